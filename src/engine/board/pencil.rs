//! Pencil marks: the player's own notes on a board. The rules know nothing of them.

use std::collections::BTreeMap;

use super::grid::{Cell, Size};
use super::labels::Labels;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mark {
    /// Something is here.
    Flag,
    /// Nothing is here.
    Cross,
}

/// One use of the pencil, which one undo takes back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stroke {
    /// `None` rubs out.
    Set(Option<Mark>, Vec<Cell>),
    Undo,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pencil {
    marks: BTreeMap<Cell, Mark>,
    /// For each stroke that can be undone, what its cells held before.
    earlier: Vec<Vec<(Cell, Option<Mark>)>>,
    strokes: Vec<Stroke>,
}

impl Pencil {
    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(&cell).copied()
    }

    pub fn cells_with(&self, wanted: Mark) -> impl Iterator<Item = Cell> {
        self.marks
            .iter()
            .filter(move |(_, mark)| **mark == wanted)
            .map(|(cell, _)| *cell)
    }

    /// All that have been made, in order.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Makes a mark, or rubs it out if it is there.
    pub fn toggle(&self, mark: Mark, cell: Cell) -> Stroke {
        let next = if self.at(cell) == Some(mark) {
            None
        } else {
            Some(mark)
        };
        Stroke::Set(next, vec![cell])
    }

    /// A flag, then a cross, then nothing.
    pub fn cycle(&self, cell: Cell) -> Stroke {
        let next = match self.at(cell) {
            None => Some(Mark::Flag),
            Some(Mark::Flag) => Some(Mark::Cross),
            Some(Mark::Cross) => None,
        };
        Stroke::Set(next, vec![cell])
    }

    pub fn apply(&mut self, stroke: Stroke) {
        match &stroke {
            Stroke::Set(mark, cells) => {
                self.earlier
                    .push(cells.iter().map(|&cell| (cell, self.at(cell))).collect());
                for &cell in cells {
                    self.set(cell, *mark);
                }
            }
            Stroke::Undo => {
                for (cell, mark) in self.earlier.pop().unwrap_or_default() {
                    self.set(cell, mark);
                }
            }
        }
        self.strokes.push(stroke);
    }

    fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.marks.insert(cell, mark),
            None => self.marks.remove(&cell),
        };
    }
}

impl Stroke {
    /// As a record holds it: "flag 3,4", "erase 0,0" or "undo".
    pub fn to_text(&self) -> String {
        let Self::Set(mark, cells) = self else {
            return "undo".into();
        };
        let mut words = vec![mark.map_or("erase".into(), |mark| mark.to_string())];
        words.extend(cells.iter().map(|&cell| Labels::Numbered.notation(cell)));
        words.join(" ")
    }

    pub fn parse(text: &str, size: Size) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mark = match words.next()?.to_lowercase().as_str() {
            "undo" => return Some(Self::Undo),
            "erase" => None,
            word => Some(word.parse().ok()?),
        };
        let cells = words
            .take(size.area())
            .map(|word| Labels::Numbered.parse_within(word, size).ok());
        Some(Self::Set(mark, cells.collect::<Option<_>>()?))
    }
}
