//! The species of the field guide.

use super::name::Name;

/// Seeds draw from this many species, so the file may grow at its end without changing them.
pub const SEEDED_SPECIES: usize = 48;

/// Each species, and its line in the field guide.
pub fn species() -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("../../../assets/species.txt").lines();
    lines.filter_map(|line| line.split_once(": ")).collect()
}

pub fn seeded_species() -> impl Iterator<Item = Name> {
    let seeded = species().into_iter().take(SEEDED_SPECIES);
    seeded.filter_map(|(name, _)| Name::new(name).ok())
}
