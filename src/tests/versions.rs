//! A mode whose rules have changed still plays its old seeds, codes, records and dailies.

use jiff::civil::{Date, date};

use crate::engine::board::{Cell, Dice, Grid, Stream};
use crate::engine::coaching::NoCoach;
use crate::engine::formats::{Record, code};
use crate::engine::game::{
    DailyRank, Game, GameState, Mode, NamedBoard, Recipe, Revision, RulesVersion, Session,
    SetupDraft, Standard, replay, with_coach,
};
use crate::engine::rules::Status;
use crate::games::skeleton::{self, Yard};
use crate::text::Fault;

const REVISED_ON: Date = date(2027, 6, 1);

/// The skeleton with a daily, and with enough digs for every cell.
const YARD: Mode = Mode {
    daily: Some(DailyRank::Listed),
    counts: &[(&skeleton::DIGS, Standard::Always(25))],
    ..skeleton::YARD
};
static FIRST: Game = Game::new("skeleton", "Skeleton", &[YARD]);

/// The same as a later release might have it: under rules 2 the bone is always in the last row.
static REVISED: Game = Game::new(
    "skeleton",
    "Skeleton",
    &[Mode {
        revisions: &[Revision {
            from: REVISED_ON,
            levels: None,
        }],
        start,
        ..YARD
    }],
);

fn start(setup: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    if setup.rules == RulesVersion::FIRST {
        return (YARD.start)(setup);
    }
    let size = setup.size();
    let col = Dice::new(setup.seed, Stream::Board).below(size.cols);
    Ok(with_coach(
        Yard::new(size, Cell::new(size.rows - 1, col), size.area()),
        NoCoach,
    ))
}

fn draft(game: &'static Game) -> SetupDraft {
    SetupDraft::new(game, game.original())
}

/// Digs every cell in reading order until it finds the bone.
fn dug_up(mut session: Session) -> Session {
    for cell in session.setup().size().cells() {
        let _ = session.play(&session.labels().notation(cell));
    }
    assert_eq!(session.status(), Status::Won);
    session
}

fn daily_board(game: &'static Game, day: Date) -> Grid<String> {
    let setup = NamedBoard::Daily(game, game.original(), day)
        .setup()
        .unwrap();
    dug_up(Session::start(setup).unwrap()).letters()
}

#[test]
fn codes_and_records_play_by_the_rules_that_they_name() {
    let old = dug_up(draft(&FIRST).start_fresh(7).unwrap());
    let new = dug_up(draft(&REVISED).start_fresh(7).unwrap());
    assert!(old.score() <= 20 && new.score() > 20);
    assert_ne!(old.setup().board_ids(), new.setup().board_ids());

    for played in [old, new] {
        let code = code::encode(&[&REVISED], played.setup()).unwrap();
        let from_code = Session::start(code::decode(&[&REVISED], &code).unwrap());
        assert_eq!(dug_up(from_code.unwrap()).letters(), played.letters());

        let text = Record::new(played.clone()).to_text();
        let replayed = Record::parse(&[&REVISED], &text, &mut Vec::new())
            .unwrap()
            .session;
        assert_eq!(
            (replayed.status(), replayed.letters()),
            (Status::Won, played.letters())
        );
        assert_eq!(
            dug_up(replay(&replayed).unwrap()).letters(),
            played.letters()
        );
    }
}

#[test]
fn a_seed_that_the_player_names_keeps_its_board() {
    let board = |game| dug_up(draft(game).start(7).unwrap()).letters();
    assert_eq!(board(&REVISED), board(&FIRST));
}

#[test]
fn a_daily_has_the_rules_of_its_date() {
    let eve = REVISED_ON.yesterday().unwrap();
    assert_eq!(daily_board(&REVISED, eve), daily_board(&FIRST, eve));
    assert_ne!(
        daily_board(&REVISED, REVISED_ON),
        daily_board(&FIRST, REVISED_ON)
    );
}

#[test]
fn an_older_release_says_that_newer_rules_need_an_upgrade() {
    let new = draft(&REVISED).start_fresh(7).unwrap();
    let code = code::encode(&[&REVISED], new.setup()).unwrap();
    let refusals = [
        code::decode(&[&FIRST], &code).err(),
        Record::parse(&[&FIRST], &Record::new(new).to_text(), &mut Vec::new()).err(),
    ];
    for refusal in refusals {
        assert!(refusal.unwrap().to_string().contains("newer grid-arcade"));
    }
}
