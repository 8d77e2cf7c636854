//! The controller that both front ends play through.

use proptest::prelude::*;

use super::properties::any_setup;
use super::{random_command, seeded, start};
use crate::catalog::games;
use crate::engine::board::{Cell, Dice, Grid, MAX_MARKS, Mark, Stream};
use crate::engine::formats::Record;
use crate::engine::game::Session;
use crate::engine::play::{Playthrough, Reply, Request};
use crate::engine::rules::{BoardInput, MouseButton, Tool};
use crate::text::Fault;

fn playing(session: Session) -> Playthrough {
    Playthrough::new(Record::new(session))
}

fn hunt() -> Playthrough {
    playing(start(games()[0], "classic", 5))
}

const A1: Cell = Cell::new(0, 0);
const A2: Cell = Cell::new(0, 1);

fn choose(cell: Cell) -> Request {
    Request::Input(BoardInput::Choose(cell))
}

fn mark(mark: Mark, cell: Cell) -> Request {
    Request::Input(BoardInput::Mark(mark, cell))
}

fn tool(tool: Tool, cell: Cell) -> Request {
    Request::Input(BoardInput::Tool(tool, cell))
}

fn drag(cells: Vec<Cell>) -> Request {
    Request::Input(BoardInput::Drag(MouseButton::Marking, cells))
}

fn refusal(reply: Reply) -> String {
    match reply {
        Reply::Refused(why) => why.0,
        _ => panic!("it was not refused"),
    }
}

fn reread(text: &str, warnings: &mut Vec<Fault>) -> Record {
    Record::parse(games(), text, warnings).unwrap()
}

#[test]
fn a_crossed_out_cell_is_played_only_when_confirmed_at_once() {
    for again in [Request::Command("a1".into()), Request::Confirm] {
        let mut game = hunt();
        game.apply(mark(Mark::Cross, A1));
        assert!(matches!(game.apply(choose(A1)), Reply::Warned(_)));
        game.apply(Request::Cancel);
        assert!(matches!(game.apply(Request::Confirm), Reply::Done));
        assert!(matches!(game.apply(choose(A1)), Reply::Warned(_)));
        assert!(matches!(game.apply(choose(A1)), Reply::Warned(_)));
        assert!(matches!(game.apply(again), Reply::Moved));
    }
}

#[test]
fn a_cell_that_is_chosen_again_at_once_waits_but_one_that_is_typed_again_does_not() {
    let mut game = playing(start(games()[2], "fleet", 1));
    assert!(matches!(game.apply(choose(A1)), Reply::Moved));
    for _ in 0..13 {
        assert!(matches!(game.apply(choose(A1)), Reply::Warned(_)));
    }
    assert!(matches!(game.apply(Request::Confirm), Reply::Moved));
    assert!(matches!(game.apply(choose(A1)), Reply::Warned(_)));
    for request in [choose(A2), Request::Cancel, choose(A2), choose(A1)] {
        game.apply(request);
    }
    game.apply(Request::Command("0,0".into()));
    game.apply(Request::Command("0,0".into()));
    assert_eq!(game.session().move_count(), 7);

    // What the rules forbid is refused, and not offered for confirming.
    let mut game = hunt();
    game.apply(choose(A1));
    assert!(refusal(game.apply(choose(A1))).contains("already"));
}

#[test]
fn undo_passes_over_marks_on_cells_that_have_been_played() {
    let mut game = hunt();
    for request in [mark(Mark::Cross, A1), mark(Mark::Flag, A2), choose(A2)] {
        game.apply(request);
    }
    assert!(
        matches!(game.apply(tool(Tool::Undo, A1)), Reply::Undone(words, A1) if words.contains("A1"))
    );
    assert_eq!(game.mark_at(A1), None);
    assert!(refusal(game.apply(tool(Tool::Undo, A1))).contains("no mark to undo"));
}

#[test]
fn only_help_that_is_given_counts_and_no_advice_shows_without_it() {
    let mut puzzle = playing(start(games()[0], "puzzle", 1));
    assert!(refusal(puzzle.apply(Request::Odds)).contains("no odds"));
    puzzle.receive(puzzle.session().clone().coach().advise().unwrap());
    assert!(puzzle.advice().is_none() && !puzzle.record().tags.is_assisted());

    for uncoached in [
        start(games()[1], "sandbox", 0),
        start(&crate::games::skeleton::GAME, "yard", 0),
    ] {
        let mut game = playing(uncoached);
        assert!(refusal(game.apply(Request::Hint)).contains("nothing to give"));
        assert!(!game.record().tags.is_assisted());
    }
    for request in [Request::Hint, Request::Odds] {
        let mut game = hunt();
        game.apply(request);
        assert!(game.text().ends_with("assisted coach\n"));
    }
}

#[test]
fn marks_have_a_limit_and_a_stored_record_over_it_still_opens_whole() {
    let many = "#pencil flag 0,0\n#pencil erase 0,0\n".repeat(MAX_MARKS);
    let text = format!("{}#pencil cross 0,1\n{many}", hunt().text());
    let mut game = Playthrough::resumed(reread(&text, &mut Vec::new()), text);
    assert_eq!(game.mark_at(A2), Some(Mark::Cross));
    assert!(refusal(game.apply(mark(Mark::Flag, A1))).contains("limit of 100,000"));

    let mut undos = 0;
    while let Reply::Undone(..) = game.apply(tool(Tool::Undo, A1)) {
        undos += 1;
    }
    assert_eq!(undos, MAX_MARKS);
    assert!(matches!(game.apply(choose(A1)), Reply::Moved));
}

#[test]
fn a_note_that_cannot_be_read_gets_a_warning_and_a_comment_none() {
    let warnings_about = |line: &str| {
        let mut warnings = Vec::new();
        reread(&format!("{}{line}\n", hunt().text()), &mut warnings);
        Vec::from_iter(warnings.iter().map(Fault::to_string))
    };
    for line in [
        "#pencil flg 0,0",
        "#pencil flag 0,9",
        "#pencil",
        "#pencl flag 0,0",
        "#begun soon",
    ] {
        let expected = format!(
            "line 12: \"{line}\" cannot be read, so it was passed over. Mend the line or remove it."
        );
        assert_eq!(warnings_about(line), [expected]);
    }
    for line in [
        "#Pencil Flag 0,0",
        "# pencil ideas",
        "#good game",
        "#end of day one",
        "#pen",
        "#",
    ] {
        assert_eq!(warnings_about(line), [""; 0]);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_text_always_reads_back_as_the_game_and_every_undo_shows(setup in any_setup(), seed: u64) {
        let (size, mut dice) = (setup.size(), Dice::new(seed, Stream::Board));
        let mut game = playing(Session::start(setup).unwrap());
        let marks = |game: &Playthrough| Grid::from_fn(size, |cell| game.mark_at(cell));
        for _ in 0..60 {
            let (before, cell) = (marks(&game), size.cell_at(dice.below(size.area())));
            let request = match dice.below(8) {
                0 | 1 => Request::Command(random_command(game.session(), &mut dice)),
                2 => Request::Input(BoardInput::RightClick(cell)),
3 => drag(size.cells().skip(size.index(cell)).take(3).collect()),
                4 => tool(Tool::Clear, cell),
                5 => tool(Tool::Undo, A1),
                6 => Request::Confirm,
                _ => Request::Hint,
            };
            if let Reply::Undone(..) = game.apply(request) {
                prop_assert_ne!(marks(&game), before);
            }
        }
        let record = reread(game.text(), &mut Vec::new());
        prop_assert_eq!(&record.tags, &game.record().tags);
        prop_assert_eq!(record.session.json(), game.session().json());
    }
}
