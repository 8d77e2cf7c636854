//! The parts of a shared result that lead a friend to its board.

use jiff::civil::Date;

use super::code;
use crate::engine::game::{Game, Setup};

/// Starts the text that shares all of a day's logic puzzles. The date follows it.
pub const DAY_HEADLINE: &str = "Three puzzles for";

/// The command that plays the same board. `None` for a board that has no code.
pub fn command(games: &[&'static Game], setup: &Setup, daily: Option<Date>) -> Option<String> {
    let (game, mode) = (setup.game.key, setup.mode.name);
    match daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => {
            Some(format!("arcade daily {game} --date {date}"))
        }
        Some(date) => Some(format!("arcade daily {game} --mode {mode} --date {date}")),
        None => code::encode(games, setup).map(|code| format!("arcade play {code}")),
    }
}
