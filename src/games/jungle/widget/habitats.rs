//! How a puzzle of habitats looks.

use super::portraits::Animal;
use crate::engine::board::{Cell, Content, Grid};
use crate::engine::logic::CellSet;
use crate::engine::logic::paper::Paper;
use crate::engine::logic::solver::ClueName;
use crate::engine::rules::{Bookkeeping, Visible};
use crate::games::jungle::habitats::name_of;
use crate::games::jungle::warm_up::species_at;
use crate::graphics::{
    Brush, Card, Effect, GameWidget, Legend, Lettering, PaperLook, Part, Rgb, Tile, TileRole,
};

/// Dark animals and light ones both show on it.
const CLEARING: Rgb = Rgb::hex(0xf2efd5);

pub struct HabitatsWidget {
    look: PaperLook,
    habitats: Vec<Habitat>,
    /// The index of each cell's habitat.
    indexes: Grid<usize>,
}

struct Habitat {
    letter: char,
    cells: CellSet,
    /// One from a file may lie in several parts, which walls alone would not tie together.
    is_scattered: bool,
}

impl HabitatsWidget {
    pub fn new(visible: Visible<Paper>, bookkeeping: Bookkeeping) -> Self {
        let look = PaperLook::new(visible, bookkeeping);
        let mut indexes = Grid::filled(look.sheet.puzzle.size, 0);
        let mut habitats = Vec::new();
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
                    is_scattered,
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
        let area = TileRole::Area(self.indexes[cell]);
        let own = match self.look.sheet.marks.at(cell) {
            Some(Content::Piece) => Tile::new('@', TileRole::Prize),
            Some(Content::Empty) if self.is_ruled_out(cell) => Tile::new('×', area),
            None if self.is_ruled_out(cell) => Tile::new('·', area),
            _ => Tile::new(self.habitat_at(cell).letter, area),
        };
        self.look.annotated(cell, own)
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let habitat = self.habitat_at(cell);
        let colour = brush.colour_of(TileRole::Area(self.indexes[cell]));
        let mut lettering = Lettering::Centred;
        if self.look.sheet.marks.pieces.contains(cell) {
            brush.fill(CLEARING);
            if Animal::named(species_at(cell)).is_some_and(|animal| animal.paint(brush)) {
                lettering = Lettering::Hidden;
            }
        } else if self.is_ruled_out(cell) {
            brush.fill(colour.darker(52));
        } else {
            paint_ground(habitat.letter, colour, cell, brush);
            // The animals of a solved jungle stand out from it.
            if self.look.view.is_solved {
                brush.tint(Rgb::BLACK, 30);
            }
            // The smallest tiles have no walls.
            if !habitat.is_scattered && brush.size().1 >= 3 {
                lettering = Lettering::Hidden;
            }
        }
        self.look.tint(cell, brush);
        lettering
    }

    fn is_walled(&self, cell: Cell, neighbour: Cell) -> bool {
        self.indexes[cell] != self.indexes[neighbour]
    }

    fn cards(&self) -> Vec<Card> {
        let pieces = self.look.sheet.marks.pieces;
        let entry = |(index, habitat): (usize, &Habitat)| {
            let tile = if habitat.cells.meets(pieces) {
                Tile::new(" @ ", TileRole::Empty)
            } else {
                Tile::new(format!(" {} ", habitat.letter), TileRole::Area(index))
            };
            (tile, name_of(habitat.letter))
        };
        let legend = Legend(self.habitats.iter().enumerate().map(entry).collect());
        let title = format!("Animals: {} of {}", pieces.count(), self.habitats.len());
        vec![Card::new(title).with(Part::Legend(legend))]
    }

    fn focus(&self) -> Option<Cell> {
        self.look.focus
    }

    fn effects(&self) -> Vec<Effect> {
        self.look.effects()
    }
}

/// Gives each kind of place a texture of its own. Alternate cells are a shade apart, to be counted by.
fn paint_ground(letter: char, colour: Rgb, cell: Cell, brush: &mut Brush) {
    let is_odd = (cell.row + cell.col) % 2 == 1;
    let base = if is_odd && brush.has_fine_shades() {
        colour.darker(9)
    } else {
        colour
    };
    let (light, dark, noise) = (base.lighter(22), base.darker(16), brush.noise());
    brush.fill(base);
    if !brush.has_fine_shades() {
        // A dot in each cell does for the shades.
        let (width, height) = brush.size();
        return brush.dot((width - 1) / 2, (height - 1) / 2, colour.darker(35));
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
