//! A proof over the board: each clue and its group get a colour and a letter of their own.

use super::rules::View;
use super::solver::{Count, Group};
use crate::engine::board::Cell;
use crate::engine::coaching::{Shade, Sketch, SketchCell};
use crate::engine::logic::cells::CellSet;
use crate::engine::logic::teaching::{letter, lettered};
use crate::text::{Phrase, list};

/// The most letters that a tile has room for.
const MOST_LETTERS: usize = 3;

/// The groups that are drawn. A group's place in the list gives its colour and its letter.
#[derive(Default)]
pub struct Diagram(Vec<Group>);

impl Diagram {
    pub fn of_count(count: &Count) -> Self {
        Self(count.groups())
    }

    pub fn add(&mut self, group: Group) {
        if self.number_of(group.clue).is_none() {
            self.0.push(group);
        }
    }

    fn number_of(&self, clue: Cell) -> Option<usize> {
        self.0.iter().position(|group| group.clue == clue)
    }

    /// A clue's name, with its colour and its letter if it is drawn.
    pub fn name(&self, view: &View, clue: Cell) -> Phrase {
        let name = view.kind.labels.name(clue);
        match self.number_of(clue) {
            Some(number) => lettered(name, number),
            None => name.into(),
        }
    }

    pub fn names(&self, view: &View, clues: impl IntoIterator<Item = Cell>) -> Phrase {
        Phrase::list(clues.into_iter().map(|clue| self.name(view, clue)), "and")
    }

    pub fn sketch(&self, view: &View) -> Sketch {
        let (mut cells, mut key) = (Vec::new(), Vec::new());
        for (number, group) in self.0.iter().enumerate() {
            cells.push(SketchCell::new(group.clue, "", Shade::Clues(number, None)));
            key.push(format!(
                "{} for {}",
                letter(number),
                view.kind.labels.name(group.clue)
            ));
        }
        for cell in CellSet::union(self.0.iter().map(|group| group.cells)).cells() {
            cells.push(self.lettered_cell(cell));
        }
        if key.is_empty() {
            return Sketch::default();
        }
        let caption = format!(
            "Letters mark the cells left in a {}: {}.",
            view.kind.group,
            list(key, "and")
        );
        Sketch::new(caption, cells)
    }

    /// Takes a cell that is in at least one of the groups.
    fn lettered_cell(&self, cell: Cell) -> SketchCell {
        let is_in = |&number: &usize| self.0[number].cells.contains(cell);
        let numbers = Vec::from_iter((0..self.0.len()).filter(is_in));
        let mut label = String::from_iter(numbers.iter().copied().map(letter));
        if label.len() > MOST_LETTERS {
            label.replace_range(MOST_LETTERS - 1.., "+");
        }
        SketchCell::new(
            cell,
            label,
            Shade::Clues(numbers[0], numbers.get(1).copied()),
        )
    }
}
