//! How a puzzle of habitats looks.

use super::portraits::Animal;
use crate::engine::board::{Cell, Content, Grid};
use crate::engine::logic::CellSet;
use crate::engine::logic::paper::Paper;
use crate::engine::logic::solver::ClueName;
use crate::engine::rules::{Bookkeeping, Visible};
use crate::games::jungle::habitats::figures::Figure;
use crate::games::jungle::habitats::name_of;
use crate::games::jungle::warm_up::species_at;
use crate::graphics::{
    Brush, Card, Effect, GameWidget, Legend, Lettering, PaperLook, Part, Rgb, Tile, TileRole,
};
use crate::text::{Phrase, list};

/// Dark animals and light ones both show on it.
const CLEARING: Rgb = Rgb::hex(0xf2efd5);

/// The habitats round a figure fade toward this, so that it stands out.
const HAZE: Rgb = Rgb::hex(0x5c6b66);

pub struct HabitatsWidget {
    look: PaperLook,
    habitats: Vec<Habitat>,
    /// The index of each cell's habitat.
    indexes: Grid<usize>,
}

struct Habitat {
    letter: char,
    cells: CellSet,
    animals: usize,
    /// One from a file may lie in several parts, which walls alone would not tie together.
    is_scattered: bool,
    part: PartOf,
}

#[derive(Clone, Copy, PartialEq)]
enum PartOf {
    Figure,
    Backdrop,
    /// A board without a figure.
    PlainBoard,
}

impl HabitatsWidget {
    pub fn new(visible: Visible<Paper>, bookkeeping: Bookkeeping) -> Self {
        let look = PaperLook::new(visible, bookkeeping);
        let mut indexes = Grid::filled(look.sheet.puzzle.size, 0);
        let mut habitats = Vec::new();
        let name = look.view.figure.as_deref();
        let figure = name.and_then(|name| Figure::named(name, indexes.size().rows));
        for clue in look.sheet.puzzle.clues() {
            if let (ClueName::Area(letter), Some(first)) = (clue.name, clue.cells.first()) {
                clue.cells
                    .cells()
                    .into_iter()
                    .for_each(|cell| indexes[cell] = habitats.len());
                let is_scattered = clue.cells.joined_to(first) != clue.cells;
                habitats.push(Habitat {
                    letter,
                    cells: clue.cells,
                    animals: clue.count,
                    is_scattered,
                    part: match &figure {
                        Some(figure) if figure.has_habitat(letter) => PartOf::Figure,
                        Some(_) => PartOf::Backdrop,
                        None => PartOf::PlainBoard,
                    },
                });
            }
        }
        Self {
            look,
            habitats,
            indexes,
        }
    }

    fn habitat_at(&self, cell: Cell) -> &Habitat {
        &self.habitats[self.indexes[cell]]
    }

    /// A solved jungle is shown without its crosses.
    fn is_ruled_out(&self, cell: Cell) -> bool {
        !self.look.view.is_solved
            && self
                .look
                .sheet
                .marks
                .empties
                .or(self.look.dimmed)
                .contains(cell)
    }
}

impl GameWidget for HabitatsWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let (area, letter) = (
            TileRole::Area(self.indexes[cell]),
            self.habitat_at(cell).letter,
        );
        // A small letter keeps the habitat known, and is not taken for a blank cell.
        let ruled_out = |sign| Tile::new(format!("{}{sign}", letter.to_ascii_lowercase()), area);
        let own = match self.look.sheet.marks.at(cell) {
            Some(Content::Piece) => Tile::new('@', TileRole::Prize),
            Some(Content::Empty) if self.is_ruled_out(cell) => ruled_out('×'),
            None if self.is_ruled_out(cell) => ruled_out('·'),
            _ => Tile::new(letter, area),
        };
        self.look.annotated(cell, own)
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let habitat = self.habitat_at(cell);
        let mut colour = brush.colour_of(TileRole::Area(self.indexes[cell]));
        if habitat.part == PartOf::Backdrop && brush.has_fine_shades() {
            colour = colour.mixed(HAZE, 50);
        }
        // The smallest tiles have only thin walls.
        let needs_letter = habitat.is_scattered || !brush.has_room_for_walls();
        let mut lettering = Lettering::Centred;
        if self.look.sheet.marks.pieces.contains(cell) {
            brush.fill(CLEARING);
            if Animal::named(species_at(cell)).is_some_and(|animal| animal.paint(brush)) {
                lettering = Lettering::Hidden;
            }
        } else if self.is_ruled_out(cell) {
            brush.fill(colour.darker(52));
            if !self.look.is_annotated(cell) {
                lettering = if needs_letter {
                    Lettering::Faint
                } else {
                    Lettering::LastSign
                };
            }
        } else {
            paint_ground(habitat.letter, colour, brush);
            // The animals of a solved jungle stand out from it, and so does its figure.
            if self.look.view.is_solved && habitat.part != PartOf::Figure {
                brush.tint(Rgb::BLACK, 30);
            }
            if !needs_letter {
                lettering = Lettering::Hidden;
            }
        }
        self.look.tint(cell, brush);
        lettering
    }

    fn has_edges(&self) -> bool {
        !self.look.view.is_solved
    }

    fn is_walled(&self, cell: Cell, neighbour: Cell) -> bool {
        self.indexes[cell] != self.indexes[neighbour]
    }

    fn cards(&self) -> Vec<Card> {
        let pieces = self.look.sheet.marks.pieces;
        let entry = |(index, habitat): (usize, &Habitat)| {
            let tile = match habitat.cells.and(pieces).count() {
                0 => Tile::new(format!(" {} ", habitat.letter), TileRole::Area(index)),
                found if found < habitat.animals => {
                    Tile::new(format!(" {}@", habitat.letter), TileRole::Area(index))
                }
                _ => Tile::new(" @ ", TileRole::Empty),
            };
            (tile, name_of(habitat.letter))
        };
        let legend = Legend(self.habitats.iter().enumerate().map(entry).collect());
        let title = format!(
            "Animals: {} of {}",
            pieces.count(),
            self.look.sheet.puzzle.hidden
        );
        let mut card = Card::new(title).with(Part::Legend(legend));
        // Without fine shades, nothing else says where the figure is.
        let of_figure = self
            .habitats
            .iter()
            .filter(|own| own.part == PartOf::Figure);
        let letters = list(of_figure.map(|own| own.letter), "and");
        if let Some(name) = self
            .look
            .view
            .figure
            .as_deref()
            .filter(|_| !letters.is_empty())
        {
            card = card.with(Part::Text(Phrase::dim(format!("The {name} is {letters}"))));
        }
        vec![card]
    }

    fn focus(&self) -> Option<Cell> {
        self.look.focus
    }

    fn effects(&self) -> Vec<Effect> {
        self.look.effects()
    }
}

/// Gives each kind of place a texture of its own.
fn paint_ground(letter: char, base: Rgb, brush: &mut Brush) {
    let (light, dark, noise) = (base.lighter(22), base.darker(16), brush.noise());
    brush.fill(base);
    // On a small tile, flecks would make the cells hard to count.
    if !brush.has_fine_shades() || brush.size().1 <= 4 {
        return;
    }
    brush.each(|x, y| match letter {
        // Blossom.
        'A' | 'H' | 'N' | 'O' => (noise(x, y) < 9).then_some(base.lighter(45)),
        // Stalks.
        'B' | 'F' | 'M' | 'S' => (x % 2 == 1 && noise(x, y / 2) < 45).then_some(dark),
        // Ripples, of water or of sand.
        'D' | 'E' | 'L' | 'P' | 'W' => (y % 2 == 0 && noise(x / 2, y) < 35).then_some(light),
        // Rock.
        'G' | 'I' | 'J' | 'Q' | 'R' => (noise(x / 2, y) < 22).then_some(dark),
        // Leaves.
        _ => match noise(x, y) {
            ..14 => Some(base.lighter(14)),
            14..32 => Some(dark),
            _ => None,
        },
    });
}
