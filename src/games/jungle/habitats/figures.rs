//! The figures that dealt boards are named after: one or two habitats in the shape of a fish or a tree.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::engine::board::{Cell, Dice, Size};
use crate::engine::logic::CellSet;

static SMALL: LazyLock<Vec<Figure>> =
    LazyLock::new(|| Figure::read_all(include_str!("../../../../assets/figures/small.txt")));
static LARGE: LazyLock<Vec<Figure>> =
    LazyLock::new(|| Figure::read_all(include_str!("../../../../assets/figures/large.txt")));
const LEAST_LARGE_SIDE: usize = 8;

pub struct Figure {
    pub name: &'static str,
    /// Each cell is the letter of a habitat, or a dot.
    rows: Vec<&'static str>,
}

/// The cells of a figure's habitats on a board, by their letters.
pub type Stamp = BTreeMap<char, CellSet>;

impl Figure {
    fn read_all(text: &'static str) -> Vec<Self> {
        let lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with('#')));
        let figure = |block: &[&'static str]| {
            let (name, rows) = block.split_first()?;
            let rows = rows.to_vec();
            Some(Self { name, rows })
        };
        let blocks = lines.split(|line| line.is_empty());
        blocks.filter_map(figure).collect()
    }

    /// The figures for a square board.
    pub fn all_for(side: usize) -> Vec<&'static Self> {
        let all = if side < LEAST_LARGE_SIDE {
            &SMALL
        } else {
            &LARGE
        };
        let fits = |own: &&Self| own.rows.len().max(own.rows[0].len()) <= side;
        all.iter().filter(fits).collect()
    }

    pub fn named(name: &str, side: usize) -> Option<&'static Self> {
        Self::all_for(side).into_iter().find(|own| own.name == name)
    }

    pub fn has_habitat(&self, letter: char) -> bool {
        self.rows.iter().any(|row| row.contains(letter))
    }

    /// Puts it anywhere on a board, facing either way. It is never turned, since it has a right way up.
    pub fn stamp(&self, board: Size, dice: &mut Dice) -> Stamp {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        let top = dice.below(board.rows - height + 1);
        let left = dice.below(board.cols - width + 1);
        let is_mirrored = dice.percent_chance(50);
        let mut stamp = Stamp::new();
        for (row, letters) in self.rows.iter().enumerate() {
            for (col, letter) in letters.char_indices().filter(|&(_, own)| own != '.') {
                let col = if is_mirrored { width - 1 - col } else { col };
                let cells = stamp.entry(letter).or_default();
                *cells = cells.or(CellSet::only(Cell::new(top + row, left + col)));
            }
        }
        stamp
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::board::{Drawing, Stream};
    use crate::games::jungle::habitats::pairs;
    use crate::tests::logic::dealt_anew;

    fn is_joined(cells: CellSet) -> bool {
        cells.joined_to(cells.first().unwrap()) == cells
    }

    /// The habitats of a board, by their letters.
    fn habitats(drawing: &Drawing) -> Stamp {
        let rows = &drawing.lines[drawing.lines.len() - drawing.size.rows..];
        let mut habitats = Stamp::new();
        for cell in drawing.size.cells() {
            let cells = habitats.entry(rows[cell.row].as_bytes()[cell.col].into());
            let cells = cells.or_default();
            *cells = cells.or(CellSet::only(cell));
        }
        habitats
    }

    fn shows_its_figure(drawing: &Drawing) -> bool {
        let figure = Figure::named(drawing.figure.as_ref().unwrap(), drawing.size.rows).unwrap();
        let mut own = habitats(drawing);
        own.retain(|&letter, _| figure.has_habitat(letter));
        let mut dice = Dice::new(0, Stream::Board);
        (0..2000).any(|_| figure.stamp(drawing.size, &mut dice) == own)
    }

    #[test]
    fn each_figure_is_one_or_two_whole_habitats_of_the_smallest_board_that_it_is_for() {
        assert!(Figure::all_for(LEAST_LARGE_SIDE).len() >= 30);
        for side in [5, 7, LEAST_LARGE_SIDE] {
            let mut names = BTreeSet::new();
            for figure in Figure::all_for(side) {
                let stamp = figure.stamp(Size::new(side, side), &mut Dice::new(0, Stream::Board));
                let is_sound = |(letter, &cells): (&char, &CellSet)| {
                    ('A'..).take(side).any(|own| own == *letter)
                        && cells.count() >= 3
                        && is_joined(cells)
                };
                assert!(
                    stamp.len() <= 2 && stamp.iter().all(is_sound),
                    "{}",
                    figure.name
                );
                assert!(
                    figure
                        .rows
                        .iter()
                        .all(|row| row.len() == figure.rows[0].len())
                );
                assert!(names.insert(figure.name));
            }
        }
    }

    #[test]
    fn a_dealt_board_shows_its_figure_and_has_no_tiny_habitat() {
        let levels = (1..=5).map(|level| ("habitats", level));
        for (mode, level) in levels.chain((1..=3).map(|level| ("pairs", level))) {
            let session = dealt_anew(mode, level, 20);
            let drawing = session.setup().board.drawing().unwrap();
            let least = if (mode, level) == ("habitats", 1) {
                2
            } else {
                3
            };
            let is_sound = |cells: CellSet| cells.count() >= least && is_joined(cells);
            assert!(
                habitats(drawing).into_values().all(is_sound),
                "{mode} {level}"
            );
            assert!(shows_its_figure(drawing), "{mode} {level}");
            assert_eq!(session.json()["figure"].as_str(), drawing.figure.as_deref());
        }
        for island in pairs::MODE.islands.unwrap()() {
            assert!(shows_its_figure(&island.drawing()), "{}", island.key);
        }
    }

    #[test]
    fn the_first_level_does_not_soon_repeat_itself() {
        let lines = |seed| dealt_anew("habitats", 1, seed).json()["habitats"].to_string();
        assert_eq!(BTreeSet::from_iter((0..600).map(lines)).len(), 600);
    }
}
