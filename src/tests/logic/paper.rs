//! The rules of the paper puzzles, and the controller over them.

use super::{board, dealt, loaded, steps};
use crate::engine::board::{BoardPlan, BoardSource, Cell, Mark, Size};
use crate::engine::formats::Record;
use crate::engine::game::{Session, SetupDraft};
use crate::engine::play::{Playthrough, Request};
use crate::engine::review::Review;
use crate::engine::rules::{BoardInput, Bookkeeping, Status};
use crate::engine::rules::{MouseButton, Tool};

const JUNGLE: &str = "ABBBB\nAACCC\nDDECE\nDDEEE\nDDDEE\n";
const SEA: &str = "fleet 3 2 1\n..... 3\n..~.. 0\n....^ 2\n..... 1\n..... 0\n2 1 1 0 2\n";
const BLANK: &str = "...../...../...../...../.....";

fn after(mode: &str, text: &str, commands: &str) -> Session {
    let mut session = loaded(mode, text).unwrap();
    for command in commands.split_terminator(';') {
        session.play(command).unwrap();
    }
    session
}

fn jungle(commands: &str) -> Session {
    after("habitats", JUNGLE, commands)
}

fn sea(commands: &str) -> Session {
    after("solitaire", SEA, commands)
}

#[test]
fn the_right_pieces_win_whatever_else_is_marked() {
    let almost = sea("piece 0,0 0,1 0,2; 2 0; water 4,4");
    assert_eq!(almost.status(), Status::Playing);
    assert_eq!(
        sea("piece 0,0 0,1 0,2; 2 0; ship (3, 4)").status(),
        Status::Won
    );
    assert_eq!(
        sea("4,2; piece 0,0 0,1 0,2 2,0 3,4").status(),
        Status::Playing
    );
    assert_eq!(
        sea("4,2; piece 0,0 0,1 0,2 2,0 3,4; erase 4,2").status(),
        Status::Won
    );
}

#[test]
fn undo_and_redo_reach_every_move_and_a_new_one_ends_the_redoing() {
    let moves = "0,0; empty 1,1 1,2; erase 0,0; restart;";
    assert_eq!(board(&jungle(moves)), BLANK);
    assert_eq!(
        board(&jungle(&format!("{moves}undo; undo"))),
        "X..../.--../...../...../....."
    );
    let all_undone = format!("{moves}{}", "undo;".repeat(4));
    assert!(jungle(&all_undone).check("undo").is_err());
    assert_eq!(
        board(&jungle(&format!("{all_undone}redo"))),
        "X..../...../...../...../....."
    );
    assert!(jungle("0,0; undo; 1,1").check("redo").is_err());
}

#[test]
fn an_idea_is_kept_or_dropped_as_a_whole() {
    let tried = "0,0; try; 1,2; erase 0,0;";
    assert_eq!(
        board(&jungle(&format!("{tried}drop"))),
        board(&jungle("0,0"))
    );
    assert_eq!(
        board(&jungle(&format!("{tried}keep"))),
        board(&jungle("1,2"))
    );
    assert_eq!(jungle(&format!("{tried}drop; undo")).json()["trying"], true);
    assert!(jungle(tried).check("try").is_err() && jungle("0,0").check("keep").is_err());
}

#[test]
fn givens_cannot_change_and_a_run_passes_over_them() {
    assert!(sea("").check("erase 2,4").unwrap_err().0.contains("given"));
    assert_eq!(
        board(&sea("empty 1,4 2,4 3,4")),
        "...../..-.-/....X/....-/....."
    );
}

#[test]
fn what_breaks_a_visible_rule_is_said_at_once_and_nothing_else_is() {
    for (session, words) in [
        (jungle("0,0; 1,1"), "(0,0) and (1,1) touch."),
        (jungle("0,0; 0,4"), "Row 0 has more than 1 animal."),
        (
            jungle("empty 0,1 0,2 0,3 0,4"),
            "The Bamboo has no room for its animal.",
        ),
        (
            sea("empty 3,4"),
            "The top end at (2,4) does not fit the marks beside it.",
        ),
        (
            sea("piece 0,0 0,2 empty 0,1 1,0 0,3"),
            "The fleet has no ship of 1 left for the one at (0,2).",
        ),
    ] {
        assert_eq!(session.json()["conflicts"][0], words);
        assert!(session.message().to_string().ends_with(words));
    }
    // This is wrong, but only the solution says so.
    assert_eq!(jungle("4,0").json()["conflicts"], serde_json::json!([]));
}

#[test]
fn a_ship_too_many_is_never_one_that_was_given() {
    let text = SEA.replace("..... 1", "....v 1");
    let session = after("solitaire", &text, "piece 0,0 0,1 empty 0,2 1,4 4,4");
    assert!(
        session
            .message()
            .to_string()
            .contains("no ship of 2 left for the one at (0,0)")
    );
}

#[test]
fn a_file_stays_with_the_mode_that_read_it_and_its_size_does_not_outlive_it() {
    assert!(SetupDraft::like(sea("").setup()).start(0).is_ok());
    let game = jungle("").setup().game;
    let mut draft = SetupDraft::new(game, game.original());
    draft.board = BoardSource::Placed(BoardPlan {
        size: Size::new(6, 8),
        pieces: [].into(),
    });
    draft.set_mode(game.mode("habitats").unwrap());
    assert!(draft.start(0).is_ok());
}

#[test]
fn a_crowding_hint_claims_a_line_only_for_the_cells_that_are_in_it() {
    let hints = (0..12).flat_map(|seed| steps(dealt("habitats", 3, seed), true));
    let reasons = hints.map(|(_, hint)| hint["reason"].as_str().unwrap().to_owned());
    let with_a_line = Vec::from_iter(reasons.filter(|reason| reason.contains("if it is in that")));
    assert!(!with_a_line.is_empty());
    // A single cell is in every line that is named for it.
    assert!(
        with_a_line
            .iter()
            .all(|reason| reason.split(" would ").next().unwrap().contains(" or "))
    );
}

#[test]
fn finishing_marks_what_one_satisfied_clue_leaves() {
    assert_eq!(board(&sea("finish 4,0")), "...../..-../....X/...../-----");
    assert_eq!(
        board(&sea("empty 0,3 0,4; finish 0,0")),
        "XXX--/..-../....X/...../....."
    );
    assert_eq!(
        board(&jungle("0,0; finish 0,0")),
        "X----/--.../-..../-..../-...."
    );
    assert!(jungle("").check("finish 0,0").is_err());
}

#[test]
fn bookkeeping_never_leaves_only_the_answer_undimmed() {
    let start = dealt("habitats", 3, 0);
    let mut session = start.clone();
    let animals = steps(start, true)
        .into_iter()
        .filter_map(|(_, hint)| hint["move"].as_str().map(String::from));
    for (placed, command) in (1..8).zip(animals.filter(|command| command.starts_with("piece"))) {
        session.play(&command).unwrap();
        let mut dimmed = session.clone();
        let advice = dimmed.coach().advise().unwrap();
        dimmed.play(&advice.goes_without_saying.unwrap()).unwrap();
        assert!(board(&dimmed).matches('.').count() > 8 - placed);
    }
}

#[test]
fn a_hint_shows_the_earliest_wrong_mark_first_and_passes_over_what_is_dimmed() {
    let advice = jungle("4,0; empty 1,0; 0,0")
        .advice_for(Bookkeeping::On)
        .unwrap();
    assert_eq!(advice.choice.command, "erase 4,0");
    let marked = sea("finish 2,4; 3,4");
    let next = |bookkeeping| {
        marked
            .clone()
            .advice_for(bookkeeping)
            .unwrap()
            .deduction
            .unwrap()
            .technique
    };
    assert_eq!(
        (next(Bookkeeping::Off), next(Bookkeeping::On)),
        ("no touching", "one clue")
    );
}

#[test]
fn marks_that_are_brought_back_keep_their_order() {
    for (commands, first) in [
        ("erase 0,4; undo", "0,4"),
        ("empty 0,4; undo", "0,4"),
        ("erase 0,4; piece 0,4; undo; undo", "0,4"),
        ("erase 0,4; piece 0,4; undo; undo; redo; redo", "4,0"),
        ("erase 0,4; undo; undo; redo", "0,4"),
        ("restart; piece 4,0; piece 0,4; undo; undo; undo", "0,4"),
        ("try; erase 0,4; drop", "0,4"),
        ("try; erase 0,4; piece 0,4; drop", "0,4"),
        ("try; erase 0,4; piece 0,4; drop; undo", "4,0"),
        ("try; erase 0,4; piece 0,4; drop; undo; drop", "0,4"),
        ("try; erase 0,4; piece 0,4; keep", "4,0"),
    ] {
        let session = jungle(&format!("piece 0,4; piece 4,0; {commands}"));
        let advice = session.advice_for(Bookkeeping::On).unwrap();
        assert_eq!(
            advice.choice.command,
            format!("erase {first}"),
            "{commands}"
        );
    }
}

#[test]
fn a_board_that_is_blank_again_has_nothing_to_restart() {
    assert!(jungle("0,0; erase 0,0").check("restart").is_err());
}

#[test]
fn a_check_counts_the_wrong_marks_and_is_help() {
    let mut game = Playthrough::new(Record::new(jungle("4,0; 0,0")));
    game.apply(Request::Input(BoardInput::Tool(
        Tool::Undo,
        Cell::default(),
    )));
    assert!(!game.record().tags.is_assisted());
    game.apply(Request::Command("check".into()));
    assert_eq!(game.session().outcome_json()["wrong"], 1);
    assert!(game.text().ends_with("undo\ncheck\nassisted coach\n"));
}

#[test]
fn choosing_a_mark_again_erases_it_and_a_run_leaves_the_other_kind_alone() {
    let mut game = Playthrough::new(Record::new(jungle("")));
    let row = Vec::from_iter((0..5).map(|col| Cell::new(0, col)));
    let mut top_row_after = |request| {
        game.apply(request);
        board(game.session())[..5].to_owned()
    };
    let drag = || Request::Input(BoardInput::Drag(MouseButton::Marking, row.clone()));
    let choose = |col| Request::Input(BoardInput::Choose(Cell::new(0, col)));
    assert_eq!(top_row_after(choose(1)), ".X...");
    assert_eq!(top_row_after(choose(1)), ".....");
    assert_eq!(top_row_after(choose(2)), "..X..");
    assert_eq!(top_row_after(drag()), "--X--");
    assert_eq!(
        top_row_after(Request::Input(BoardInput::Mark(Mark::Cross, row[4]))),
        "--X-."
    );
    assert_eq!(top_row_after(drag()), "--X--");
    assert_eq!(top_row_after(drag()), "..X..");
}

#[test]
fn the_review_finds_the_first_wrong_mark_and_does_not_blame_an_idea_that_was_dropped() {
    let game =
        sea("try; 4,2; drop; finish 4,0; 0,4; empty 2,0; undo; undo; piece 0,0 0,1 0,2 2,0 3,4");
    let review = Review::complete(&game);
    assert_eq!(
        review
            .mistakes()
            .map(|(index, _)| index)
            .collect::<Vec<_>>(),
        [4, 5]
    );
    let (heading, line) = review.summary().pop().unwrap();
    assert_eq!(heading, "First mistake");
    assert!(
        line.to_string()
            .starts_with("Move 5. The mark at (0,4) is wrong."),
        "{line}"
    );
}
