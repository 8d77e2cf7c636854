//! The moves that mark cells, as commands: `piece 3,4`, `empty B1 B2`, `erase 0,0` or `finish C3`.

use super::Sheet;
use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::Marks;

use crate::text::{Refused, first_word};

/// The words of the moves that are followed by cells, besides those of [`Content`].
pub(super) const ERASE: &str = "erase";
pub(super) const FINISH: &str = "finish";

/// The moves on paper that name no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Edit {
    Undo,
    Redo,
    Restart,
    Check,
    /// Goes back to before the first wrong mark, right after a check has found one.
    Rewind,
    /// Starts an idea, whose marks are then either kept or dropped together.
    Try,
    Keep,
    Drop,
}

/// One move, which may change many cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Change {
    pub marks: Marks,
    pub erased: CellSet,
}

impl Change {
    pub fn marking(marks: Marks) -> Self {
        Self {
            marks,
            erased: CellSet::NONE,
        }
    }

    pub fn erasing(erased: CellSet) -> Self {
        Self {
            marks: Marks::NONE,
            erased,
        }
    }

    pub fn cells(self) -> CellSet {
        self.marks.cells().or(self.erased)
    }

    pub fn applied_to(self, marks: Marks) -> Marks {
        marks.without(self.cells()).with(self.marks)
    }
}

/// What a word of a command is.
#[derive(PartialEq)]
enum Word {
    Mark(Content),
    Erase,
    /// A cell, or a part of one.
    Cell,
}

impl Sheet {
    /// Cells that follow no word are pieces. `dimmed` are the cells that `finish` takes to be empty.
    pub fn parse(&self, command: &str, dimmed: CellSet) -> Result<Change, Refused> {
        let (word, rest) = first_word(command);
        if word.eq_ignore_ascii_case(FINISH) {
            let cell = self.terms.labels.parse_within(rest, self.puzzle.size)?;
            return self.finish(cell, dimmed).map(Change::marking);
        }
        let words = Vec::from_iter(command.split_whitespace());
        let mut change = Change::default();
        for part in words.chunk_by(|_, next| self.meaning_of(next) == Word::Cell) {
            let own = match self.meaning_of(part[0]) {
                Word::Mark(content) => {
                    Change::marking(Marks::all(content, self.parse_cells(&part[1..])?))
                }
                Word::Erase => Change::erasing(self.parse_cells(&part[1..])?),
                Word::Cell => Change::marking(Marks::all(Content::Piece, self.parse_cells(part)?)),
            };
            change = Change {
                marks: own.applied_to(change.marks),
                erased: change.erased.without(own.cells()).or(own.erased),
            };
        }
        if change.cells().is_empty() {
            return Err(self.no_cell());
        }
        Ok(change)
    }

    fn meaning_of(&self, word: &str) -> Word {
        if word.eq_ignore_ascii_case(ERASE) {
            return Word::Erase;
        }
        let is_its_word =
            |&content: &Content| word.eq_ignore_ascii_case(self.terms.word_for(content));
        let own = [Content::Piece, Content::Empty]
            .into_iter()
            .find(is_its_word);
        own.or(word.parse().ok()).map_or(Word::Cell, Word::Mark)
    }

    fn parse_cells(&self, words: &[&str]) -> Result<CellSet, Refused> {
        let (labels, size, whole) = (self.terms.labels, self.puzzle.size, words.join(" "));
        if words.is_empty() {
            return Err(self.no_cell());
        }
        // One cell may have spaces in it, and so may be several words.
        if labels.parse(&whole).is_some() || labels.parse(words[0]).is_none() {
            return labels.parse_within(&whole, size).map(CellSet::only);
        }
        let cells: Result<Vec<Cell>, Refused> = words
            .iter()
            .map(|word| labels.parse_within(word, size))
            .collect();
        cells.map(CellSet::of)
    }

    fn no_cell(&self) -> Refused {
        let example = self.terms.labels.notation(self.puzzle.size.centre());
        Refused(format!(
            "Name a cell, as in piece {example} or empty {example}."
        ))
    }

    /// The standard command for a change, which [`Self::parse`] reads back.
    pub fn command(&self, change: Change) -> String {
        let parts = [
            (Content::Piece.to_string(), change.marks.pieces),
            (Content::Empty.to_string(), change.marks.empties),
            (ERASE.into(), change.erased),
        ];
        let mut words = Vec::new();
        for (word, cells) in parts.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            words.push(word);
            words.extend(
                cells
                    .cells()
                    .into_iter()
                    .map(|cell| self.terms.labels.notation(cell)),
            );
        }
        words.join(" ")
    }
}
