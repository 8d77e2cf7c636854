//! Gives each clue of a step its letter and its colour, and names it with them.

use crate::engine::logic::sheet::{Sheet, Terms};
use crate::engine::logic::solver::{Clue, ClueName, Step};
use crate::text::{Phrase, Tone};

pub struct Voice<'a> {
    pub sheet: &'a Sheet,
    pub terms: &'static Terms,
    /// A clue's place here is its number.
    clues: Vec<ClueName>,
}

/// The letter of the clue with this number. Any beyond the alphabet share its last.
pub fn letter(number: usize) -> char {
    ('a'..='z').nth(number).unwrap_or('z')
}

/// Some words in the colour of a clue, followed by its letter.
pub fn lettered(words: String, number: usize) -> Phrase {
    Phrase::new(Tone::Clue(number), words).then(Tone::Letter(number), letter(number))
}

impl<'a> Voice<'a> {
    pub fn new(sheet: &'a Sheet, step: &Step) -> Self {
        Self {
            sheet,
            terms: sheet.terms,
            clues: step.clues(),
        }
    }

    pub fn number_of(&self, clue: &Clue) -> usize {
        self.clues
            .iter()
            .position(|&name| name == clue.name)
            .expect("a step speaks only of its own clues")
    }

    pub fn name(&self, clue: &Clue) -> Phrase {
        lettered(self.terms.name(clue.name), self.number_of(clue))
    }

    pub fn names(&self, clues: &[Clue], conjunction: &str) -> Phrase {
        Phrase::list(clues.iter().map(|clue| self.name(clue)), conjunction)
    }

    /// A short way to name clues for the second time.
    pub fn again(&self, clues: &[Clue]) -> Phrase {
        let short = |clue: &Clue| {
            let name = match clue.name {
                ClueName::Number(cell, _) => self.terms.labels.name(cell),
                name => self.terms.name(name),
            };
            Phrase::new(Tone::Clue(self.number_of(clue)), name)
        };
        Phrase::list(clues.iter().map(short), "and")
    }

    /// What some clues lack: "an animal", "2 more treasures".
    pub fn lack(&self, clues: &[Clue]) -> String {
        let whole = self.sheet.puzzle.clues().iter();
        let mut own = whole.filter(|whole| clues.iter().any(|clue| clue.name == whole.name));
        let has_some = own.any(|whole| whole.cells.meets(self.sheet.marks.pieces));
        let lacking: usize = clues
            .iter()
            .map(|clue| clue.rest(self.sheet.marks).count)
            .sum();
        match (lacking, has_some) {
            (1, false) if !self.terms.shows_totals => self.terms.a_piece.into(),
            (_, false) => self.terms.pieces(lacking),
            (_, true) => crate::text::count(lacking, &format!("more {}", self.terms.piece)),
        }
    }
}
