//! The animals in pixels. assets/sprites/portraits.txt gives each species a shape and a coat.

use std::sync::LazyLock;

use crate::graphics::{Brush, Rgb, Sprite, sprite};
use crate::text::fold;

static SMALL_BEAST: Sprite = sprite!("animals/small-beast");
static SMALL_BIRD: Sprite = sprite!("animals/small-bird");
static SMALL_REPTILE: Sprite = sprite!("animals/small-reptile");

/// Each shape's name, its portrait, and what stands in for that on a small tile.
static SHAPES: [(&str, Sprite, &Sprite); 22] = [
    ("ape", sprite!("animals/ape"), &SMALL_BEAST),
    ("armoured", sprite!("animals/armoured"), &SMALL_REPTILE),
    ("bat", sprite!("animals/bat"), &SMALL_BEAST),
    ("bear", sprite!("animals/bear"), &SMALL_BEAST),
    ("big-bill", sprite!("animals/big-bill"), &SMALL_BIRD),
    ("bird", sprite!("animals/bird"), &SMALL_BIRD),
    ("caiman", sprite!("animals/caiman"), &SMALL_REPTILE),
    ("cat", sprite!("animals/cat"), &SMALL_BEAST),
    ("eagle", sprite!("animals/eagle"), &SMALL_BIRD),
    ("elephant", sprite!("animals/elephant"), &SMALL_BEAST),
    ("frog", sprite!("animals/frog"), &SMALL_REPTILE),
    ("hoofed", sprite!("animals/hoofed"), &SMALL_BEAST),
    ("lizard", sprite!("animals/lizard"), &SMALL_REPTILE),
    ("mandrill", sprite!("animals/mandrill"), &SMALL_BEAST),
    ("monkey", sprite!("animals/monkey"), &SMALL_BEAST),
    ("night-eyes", sprite!("animals/night-eyes"), &SMALL_BEAST),
    ("parrot", sprite!("animals/parrot"), &SMALL_BIRD),
    ("round-face", sprite!("animals/round-face"), &SMALL_BEAST),
    ("sloth", sprite!("animals/sloth"), &SMALL_BEAST),
    ("snake", sprite!("animals/snake"), &SMALL_REPTILE),
    ("snout", sprite!("animals/snout"), &SMALL_BEAST),
    ("striped-cat", sprite!("animals/striped-cat"), &SMALL_BEAST),
];

/// Dark animals and light ones both show on it.
const BACKDROP: Rgb = Rgb::hex(0xa9cf8e);

#[derive(Clone, Copy)]
pub struct Animal {
    portrait: &'static Sprite,
    small: &'static Sprite,
    coat: [Rgb; 3],
}

const PORTRAITS: &str = include_str!("../../../../assets/sprites/portraits.txt");

/// Each species, by its name without letter case or accents.
static SPECIES: LazyLock<Vec<(String, Animal)>> =
    LazyLock::new(|| PORTRAITS.lines().filter_map(read_species).collect());

fn read_species(line: &str) -> Option<(String, Animal)> {
    let (name, looks) = line.split_once(": ")?;
    let [shape, first, second, third] = looks.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (_, portrait, small) = SHAPES.iter().find(|(own, ..)| *own == shape)?;
    let [first, second, third] = [first, second, third].map(|colour| colour.parse().ok());
    let animal = Animal {
        portrait,
        small,
        coat: [first?, second?, third?],
    };
    Some((fold(name), animal))
}

impl Animal {
    /// The species of this name, or else one with the same last word, such as any other parrot.
    pub fn named(name: &str) -> Option<Self> {
        let name = fold(name);
        let kind = name.rsplit(' ').next();
        let exact = SPECIES.iter().find(|(own, _)| *own == name);
        let is_same_kind = |(own, _): &&(String, Animal)| own.rsplit(' ').next() == kind;
        let (_, animal) = exact.or_else(|| SPECIES.iter().find(is_same_kind))?;
        Some(*animal)
    }

    /// Draws it with its feet on `foot`, as large as fits in the width and height of `room`.
    pub fn stand(self, foot: (i32, i32), room: (i32, i32), brush: &mut Brush) {
        brush.coat = self.coat;
        let has_room = self.portrait.fitting(room.0, room.1).is_some();
        let sprite = if has_room { self.portrait } else { self.small };
        brush.stand(sprite, foot, room);
    }

    /// Draws it in the middle, as large as fits. Returns whether it fits at all.
    pub fn paint(self, brush: &mut Brush) -> bool {
        brush.coat = self.coat;
        brush.sprite(self.portrait) || brush.sprite(self.small)
    }
}

pub fn portrait(name: &str, brush: &mut Brush) {
    brush.grain(BACKDROP, BACKDROP.darker(8), 20, 2);
    if let Some(animal) = Animal::named(name) {
        animal.paint(brush);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_species_has_a_portrait_and_so_has_a_known_name_in_any_form() {
        for (name, _) in super::super::super::species::species() {
            assert!(SPECIES.iter().any(|(own, _)| *own == fold(name)), "{name}");
        }
        assert_eq!(
            ["TIGER", "snow leopard", "Parrot", "Unicorn"]
                .map(|name| Animal::named(name).is_some()),
            [true, true, true, false]
        );
    }
}
