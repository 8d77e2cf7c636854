//! The daily boards: a seed that follows from the date alone.

use jiff::civil::Date;

use super::description::Game;
use super::draft::SetupDraft;
use super::mode::Mode;
use super::setup::Setup;
use crate::engine::board::{Dice, Stream, stable_hash};
use crate::text::Fault;

/// The level of the daily puzzle, from Monday to Sunday.
const LEVELS: [usize; 7] = [1, 2, 3, 3, 4, 5, 5];

pub fn level_on(date: Date) -> usize {
    LEVELS[date.weekday().to_monday_zero_offset() as usize]
}

/// Every release gives the same board for a date, so neither the names that are hashed here nor
/// the levels may ever change.
pub fn setup(game: &'static Game, mode: &'static Mode, date: Date) -> Result<Setup, Fault> {
    let mut draft = SetupDraft::standard(game, mode, Some(level_on(date)));
    draft.rules = mode.rules_on(date);
    let name = if game.is_main_daily(mode) {
        format!("{} {date}", game.key)
    } else {
        format!("{} {} {date}", game.key, mode.name)
    };
    let seed = Dice::new(stable_hash(&name), Stream::Board).below(Setup::SHORT_SEEDS);
    draft.resolve(seed as u64)
}
