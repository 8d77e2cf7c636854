//! Deals a solitaire puzzle. A seed gives the same one in every release, so nothing in this folder
//! may change what it draws or keeps.

mod first;
mod sea;
mod second;

use crate::engine::board::Size;
use crate::engine::game::{LEVEL, Levels, Recipe, RulesVersion};
use crate::engine::logic::modes;
use crate::engine::logic::solver::{Design, Level, Puzzle};
use crate::text::Fault;
use first::OpenSea;
use second::BusySea;

pub const FIRST_LEVELS: Levels = Levels {
    sizes: &modes::squares([6, 8, 8, 10, 10]),
    is_square: false,
    needs: modes::BY_TIER,
};

pub const LEVELS: Levels = Levels {
    needs: &[
        "a gentle start",
        "where ships fit",
        "ships and totals",
        "a larger fleet",
        "a long campaign",
    ],
    ..FIRST_LEVELS
};

/// The fleet that the newest rules deal on a size.
pub fn fleet_on(size: Size) -> &'static [usize] {
    BusySea::fleet(size)
}

pub fn deal(recipe: &Recipe) -> Result<Puzzle, Fault> {
    let size = recipe.size();
    let walk = if recipe.rules == RulesVersion::FIRST {
        let level = Level::numbered(recipe.value(&LEVEL));
        modes::deal(recipe, &level, |dice| OpenSea::random(size, dice))?.walk()
    } else {
        let brief = modes::brief_of(recipe, LEVELS, second::brief);
        modes::deal_to_brief(recipe, &brief, |dice| BusySea::random(size, dice))?.walk()
    };
    Ok(walk.puzzle)
}
