//! The daily board: a seed that follows from the date alone.

use jiff::civil::Date;

use super::dice::{Dice, Stream, stable_hash};
use super::game::{Game, RulesVersion};
use super::setup::{Request, Setup};
use crate::text::Fault;

pub fn setup(game: &'static Game, date: Date) -> Result<Setup, Fault> {
    let hash = stable_hash(&format!("{} {date}", game.key));
    let seed = Dice::new(hash, Stream::Board).below(Setup::SHORT_SEEDS);
    let mut request = Request::new(game, game.daily);
    // A date gives everyone the same board, whichever release they have.
    request.rules = RulesVersion::FIRST;
    request.resolve(seed as u64)
}
