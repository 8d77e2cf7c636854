//! Fills a sandbox with animals, for a player who would rather explore than build.

use std::collections::BTreeMap;

use super::land::CAMP;
use super::name::Name;
use super::species::seeded_species;
use crate::engine::board::{Cell, Dice, Size};

/// Records hold only the word `scatter`, so this number, like all else here, may never change.
const CELLS_FOR_EACH: usize = 8;

/// Puts animals on some vacant cells away from camp, and returns how many. `None` if there is no room.
pub fn scatter(animals: &mut BTreeMap<Cell, Name>, size: Size, dice: &mut Dice) -> Option<usize> {
    let wanted = size.area().div_ceil(CELLS_FOR_EACH);
    let vacant = size
        .cells()
        .filter(|cell| *cell != CAMP && !animals.contains_key(cell));
    let cells = dice.pick(vacant, wanted);
    // Picking from nothing rolls no dice, so a refused move leaves them as they were.
    if cells.is_empty() {
        return None;
    }
    let mut names = dice.pick(seeded_species(), usize::MAX);
    // Species that the world lacks come first.
    names.sort_by_cached_key(|name| animals.values().any(|own| own == name));
    let placed = cells.len();
    animals.extend(cells.into_iter().zip(names.into_iter().cycle()));
    Some(placed)
}
