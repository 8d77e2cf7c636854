//! Battleship: find a ship from what each miss tells you.

mod analysis;
mod coach;
mod endgame;
mod fleets;
mod hints;

mod notation;
mod reasons;
mod reminders;
mod rules;
mod search;
mod small_search;
mod solitaire;
mod split;
#[cfg(test)]
mod tests;
mod warm_up;
mod widget;

use crate::engine::board::{Dice, Labels, Size, Stream};
use crate::engine::game::Standard::{Always, OnOwnSize};
use crate::engine::game::{DailyRank, Game, GameState, Mode, Parameter, Recipe, with_coach};
use crate::engine::logic::MOST_PIECES;
use crate::text::Fault;
use rules::{Secret, Variant};

pub use rules::{Battleship, Reading};
pub use solitaire::{KIND as PAPER_KIND, MODE as PAPER_MODE};
pub use widget::ENTRY;

const LABELS: Labels = Labels::Numbered;
const VERB: &str = "fire";
const STANDARD_SIZE: Size = Size::new(10, 10);

pub static GAME: Game = Game {
    tagline: "Range it and sink it.",
    challenge: "The hunt",
    verb: VERB,
    labels: LABELS,
    help: include_str!("../../../assets/help/battleship.txt"),
    lessons: include_str!("../../../assets/lessons/battleship.toml"),
    ..Game::new("battleship", "Battleship", &MODES)
};

static SHOTS: Parameter = Parameter {
    key: "shots",
    label: "Shots",
    help: "The shot limit; 0 for none",
    range: 0..=9999,
    zero: Some("no limit"),
};

static SHIPS: Parameter = Parameter {
    key: "ships",
    label: "Ships",
    help: "Ships hidden in a puzzle",
    range: 1..=MOST_PIECES,
    zero: None,
};

const CLASSIC: Mode = Mode {
    unit: "shot",
    commands: "a row and a column to fire at, such as 3,4",
    has_coach: true,
    mistake_kinds: reasons::MISTAKE_KINDS,
    counts: &[(&SHOTS, Always(0))],
    ..Mode::new(
        "classic",
        "Find the ship. A miss says how far off it was.",
        STANDARD_SIZE,
        |recipe| start(recipe, Variant::Classic),
    )
};

static MODES: [Mode; 6] = [
    CLASSIC,
    Mode {
        name: "warmer",
        summary: "Few shots. A miss says only warmer or colder.",
        counts: &[(&SHOTS, OnOwnSize(7))],
        start: |recipe| start(recipe, Variant::Warmer),
        ..CLASSIC
    },
    Mode {
        name: "runner",
        summary: "Few shots, and a ship that sails on after each.",
        counts: &[(&SHOTS, OnOwnSize(5))],
        start: |recipe| start(recipe, Variant::Runner),
        ..CLASSIC
    },
    Mode {
        name: "fleet",
        daily: Some(DailyRank::Listed),
        summary: "Three ships. A miss says how far the nearest is.",
        counts: &[(&SHOTS, OnOwnSize(11))],
        check: enough_shots_for_a_fleet,
        start: |recipe| start(recipe, Variant::Fleet),
        ..CLASSIC
    },
    warm_up::MODE,
    solitaire::MODE,
];

fn enough_shots_for_a_fleet(recipe: &Recipe) -> Result<(), Fault> {
    let ships = Variant::Fleet.ships();
    if (1..ships).contains(&recipe.value(&SHOTS)) {
        let cause = format!("{ships} ships cannot be sunk with fewer than {ships} shots");
        return Err(Fault::new(cause, "Allow more shots, or 0 for no limit."));
    }
    Ok(())
}

fn start(recipe: &Recipe, variant: Variant) -> Result<Box<dyn GameState>, Fault> {
    let mut dice = Dice::new(recipe.seed, Stream::Board);
    let secret = Secret::random(recipe.size(), variant, &mut dice);
    let limit = Some(recipe.value(&SHOTS)).filter(|&shots| shots > 0);
    let battleship = Battleship::new(variant, secret, limit);
    Ok(with_coach(battleship, coach::BattleshipCoach))
}
