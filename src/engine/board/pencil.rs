//! Pencil marks: the player's own notes on a board. The rules know nothing of them.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use super::grid::{Cell, Size};
use super::labels::Labels;
use crate::text::Refused;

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
    /// Puts a mark on some cells, or rubs their marks out if it is `None`.
    Set(Option<Mark>, Vec<Cell>),
    Undo,
}

/// The most cells that one game's strokes may mark between them.
pub const MAX_MARKS: usize = 100_000;

/// The marks on a board, and the strokes that can be undone.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pencil {
    marks: BTreeMap<Cell, Mark>,
    /// For each stroke that can be undone, what its cells held before. The latest is last.
    history: VecDeque<Vec<(Cell, Option<Mark>)>>,
    cells_in_history: usize,
    /// Counts every cell of every stroke, also those that were undone.
    marks_made: usize,
}

impl Pencil {
    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(&cell).copied()
    }

    pub fn cells_with(&self, wanted: Mark) -> impl Iterator<Item = Cell> {
        let marks = self.marks.iter();
        marks.filter_map(move |(&cell, &mark)| (mark == wanted).then_some(cell))
    }

    /// Finds the latest stroke on a cell for which `is_shown` is true. Returns how many undos reach
    /// back to it, and its shown cells. This lets an undo skip strokes that can no longer be seen.
    pub fn latest_stroke_on(&self, is_shown: impl Fn(Cell) -> bool) -> Option<(usize, Vec<Cell>)> {
        for (undos, stroke) in (1..).zip(self.history.iter().rev()) {
            let mut cells = Vec::from_iter(stroke.iter().map(|&(cell, _)| cell));
            cells.retain(|&cell| is_shown(cell));
            if !cells.is_empty() {
                return Some((undos, cells));
            }
        }
        None
    }

    /// Refuses a stroke that would take the game past [`MAX_MARKS`].
    pub fn check_room(&self, stroke: &Stroke) -> Result<(), Refused> {
        match stroke {
            Stroke::Set(_, cells) if self.marks_made + cells.len() > MAX_MARKS => {
                Err("This game has reached the limit of 100,000 pencil marks.".into())
            }
            _ => Ok(()),
        }
    }

    pub fn apply(&mut self, stroke: Stroke) {
        let Stroke::Set(mark, cells) = stroke else {
            for (cell, mark) in self.history.pop_back().unwrap_or_default() {
                self.cells_in_history -= 1;
                self.set(cell, mark);
            }
            return;
        };
        let before = cells.iter().map(|&cell| (cell, self.at(cell))).collect();
        self.history.push_back(before);
        self.cells_in_history += cells.len();
        self.marks_made += cells.len();
        for cell in cells {
            self.set(cell, mark);
        }
        // A stored record may be over the limit. It keeps its marks, and forgets its oldest undos.
        while self.cells_in_history > MAX_MARKS
            && let Some(oldest) = self.history.pop_front()
        {
            self.cells_in_history -= oldest.len();
        }
    }

    fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.marks.insert(cell, mark),
            None => self.marks.remove(&cell),
        };
    }
}

impl Stroke {
    /// Reads a stroke as a record holds it, which is how `Display` writes it.
    pub fn parse(text: &str, size: Size) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mark = match words.next()?.to_lowercase().as_str() {
            "undo" => return Some(Self::Undo),
            "erase" => None,
            word => Some(word.parse().ok()?),
        };
        let mut cells = Vec::new();
        for word in words.take(size.area()) {
            cells.push(Labels::Numbered.parse_within(word, size).ok()?);
        }
        (!cells.is_empty()).then_some(Self::Set(mark, cells))
    }
}

/// As a record holds it: "flag 3,4", "erase 0,0" or "undo".
impl fmt::Display for Stroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Set(mark, cells) = self else {
            return f.write_str("undo");
        };
        let mut words = vec![mark.map_or("erase".into(), |mark| mark.to_string())];
        words.extend(cells.iter().map(|&cell| Labels::Numbered.notation(cell)));
        f.write_str(&words.join(" "))
    }
}
