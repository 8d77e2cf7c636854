//! The daily boards: a seed that follows from the date alone.

use jiff::civil::Date;

use super::description::{Game, Mode, RulesVersion};
use super::setup::{Setup, SetupDraft};
use crate::engine::board::{Dice, Stream, stable_hash};
use crate::engine::logic::LEVEL;
use crate::text::{Fault, list};

/// The level of the daily puzzle, from Monday to Sunday.
const LEVELS: [usize; 7] = [1, 2, 3, 3, 4, 5, 5];

pub fn level_on(date: Date) -> usize {
    LEVELS[date.weekday().to_monday_zero_offset() as usize]
}

pub fn setup(game: &'static Game, mode: &'static Mode, date: Date) -> Result<Setup, Fault> {
    let mut draft = SetupDraft::new(game, mode);
    // A date gives everyone the same board, whichever release they have.
    draft.rules = RulesVersion::FIRST;
    let name = if mode.name == game.daily.name {
        format!("{} {date}", game.key)
    } else if mode.puzzle.is_some() {
        draft.chosen.insert(LEVEL.key, level_on(date));
        format!("{} {} {date}", game.key, mode.name)
    } else {
        let names = list(game.daily_modes().map(|mode| mode.name), "or");
        return Err(Fault::new(
            format!("mode {} has no daily", mode.name),
            format!("Use {names}."),
        ));
    };
    let seed = Dice::new(stable_hash(&name), Stream::Board).below(Setup::SHORT_SEEDS);
    draft.resolve(seed as u64)
}
