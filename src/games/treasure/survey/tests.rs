//! The rules of a survey, by example.

use super::MODE;
use crate::engine::board::{BoardSource, Cell, Drawing, Size};
use crate::engine::formats::Record;
use crate::engine::game::{Session, SetupDraft};
use crate::engine::logic::solver::{Design, Walk};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::engine::rules::Status;
use crate::engine::rules::{BoardInput, MouseButton};
use crate::games::treasure::GAME;
use crate::tests::logic::board;
use crate::text::Fault;

const SITE: &str = "Nnn*? nnnn? nnn*? *n*.+ ????";

fn drawn(lines: &str) -> Result<Session, Fault> {
    let mut draft = SetupDraft::new(&GAME, GAME.mode(MODE.name)?);
    let lines = lines.split(' ').map(String::from).collect();
    draft.board = BoardSource::Drawn(Drawing {
        figure: None,
        size: Size::new(4, 4),
        lines,
    });
    draft.start(0)
}

fn after(commands: &str) -> Session {
    let mut survey = drawn(SITE).unwrap();
    for command in commands.split_terminator(';') {
        survey.play(command).unwrap();
    }
    survey
}

fn tally(survey: &Session) -> (usize, usize) {
    (survey.mistakes().unwrap(), survey.guesses())
}

#[test]
fn an_empty_cell_uncovers_its_number_if_it_has_one() {
    assert_eq!(board(&after("")), "0.../..../..../....");
    assert_eq!(board(&after("finish A1; empty D4")), "00../00../..../...-");
}

#[test]
fn a_right_move_is_a_guess_unless_what_showed_before_it_forced_it() {
    assert_eq!(tally(&after("empty B2; empty B3")), (0, 0));
    assert_eq!(tally(&after("empty B2 B3")), (0, 1));
    assert_eq!(tally(&after("A4")), (0, 1));
    assert!(!after("A4").is_faultless());
}

#[test]
fn a_wrong_move_shows_the_truth_and_the_third_loses() {
    let survey = after("B3; empty D1");
    assert_eq!(
        (tally(&survey), board(&survey).as_str()),
        ((2, 0), "0.../..2./..../X...")
    );
    assert_eq!(after("piece A2 B1 B2 B3").mistakes(), Some(3));
    assert_eq!(
        after("piece A4 C4; empty D1; B1; empty D3").status(),
        Status::Lost
    );
    assert_eq!(after("piece A4 C4 D1; empty D3").status(), Status::Won);
}

#[test]
fn nothing_is_taken_back_and_no_run_plays() {
    for command in ["undo", "erase A1", "try", "empty A1", "empty", "piece Z9"] {
        assert!(after("").check(command).is_err(), "{command}");
    }
    let mut game = Playthrough::new(Record::new(after("")));
    let run = vec![Cell::new(1, 0), Cell::new(1, 1)];
    assert!(matches!(
        game.apply(Request::Input(BoardInput::Drag(MouseButton::Marking, run))),
        Reply::Refused(_)
    ));
}

#[test]
fn a_drawing_must_be_whole_and_need_no_guess() {
    let refusal = |lines| drawn(lines).err().unwrap().to_string();
    assert!(refusal("Nnn*? nnnn? nnn*? *n*.+").contains("not drawn"));
    assert!(refusal("N..*? ....? ...*? *.*.+ ????").contains("guess"));
}

fn walk_of(drawing: &Drawing) -> Walk {
    super::chart::read(drawing).unwrap().walk()
}

#[test]
fn each_level_has_its_hard_steps() {
    crate::tests::logic::levels::check_levels("survey", walk_of);
}

#[test]
fn each_island_needs_what_it_teaches() {
    use crate::engine::logic::solver::{ClueName, Step};
    fn has_a_line(step: &Step) -> bool {
        step.clues()
            .iter()
            .any(|clue| matches!(clue, ClueName::Line(_)))
    }
    fn is_all_numbers(step: &Step) -> bool {
        step.clues().iter().all(|clue| clue.cell().is_some())
    }
    crate::tests::logic::islands::check_voyage(
        &super::MODE,
        walk_of,
        &[
            ("tally-point", has_a_line),
            ("nesting-cay", is_all_numbers),
            ("narrow-isle", has_a_line),
            ("heart-isle", is_all_numbers),
            ("round-rock", has_a_line),
            ("horseshoe-bay", has_a_line),
            ("cross-cay", |step| step.clues().contains(&ClueName::Total)),
        ],
    );
}
