//! The Grand Tour: nine stops of the other three games, on one purse and for a score.

mod coach;
mod controls;
mod gear;
mod json;
mod notation;
mod pursuit;
mod route;
mod rules;
mod stops;
#[cfg(test)]
mod tests;
mod visit;
mod widget;
mod words;
mod world;

use crate::engine::board::Size;
use crate::engine::game::{Game, Grading, Measure, Mode, with_coach};
pub use widget::ENTRY;

pub static GAME: Game = Game {
    tagline: "Nine stops, three games, one purse.",
    help: include_str!("../../../assets/help/tour.txt"),
    keys: "12e",
    ..Game::new("tour", "Grand Tour", &MODES)
};

static MODES: [Mode; 1] = [Mode {
    measure: Measure::Points,
    can_be_sized: false,
    unit: "point",
    commands: "go 1 or go 2 to choose a stop, the moves of its game, or leave",
    has_coach: true,
    grading: Grading::Stops,
    ..Mode::new(
        "classic",
        "Play nine small boards of the three games on one purse, for a high score.",
        Size::new(9, 9),
        |recipe| Ok(with_coach(rules::Tour::new(recipe.seed), coach::TourCoach)),
    )
}];
