//! The daily board: a seed that follows from the date alone.

use jiff::civil::Date;

use super::dice::{Dice, Stream, stable_hash};
use super::game::Game;
use super::setup::{Request, Setup};
use crate::text::Fault;

pub fn setup(game: &'static Game, date: Date) -> Result<Setup, Fault> {
    let hash = stable_hash(&format!("{} {date}", game.key));
    let seed = Dice::new(hash, Stream::Board).below(Setup::SHORT_SEEDS);
    Request::new(game, game.daily).resolve(seed as u64)
}
