//! Names the clues of one page of a hint, each in the colour that it has on the board.
//!
//! An area keeps its own colour and letter, and the lines among areas share one colour. Any other clue
//! is given a colour and a small letter for the page.

use crate::engine::board::Line;
use crate::engine::logic::sheet::{Sheet, Terms};
use crate::engine::logic::solver::{Clue, ClueName, Family};
use crate::text::{Phrase, Tone, count, list};

pub struct Voice<'a> {
    pub sheet: &'a Sheet,
    pub terms: &'static Terms,
    /// In both lists, a clue's place is its number.
    clues: Vec<ClueName>,
    areas: Vec<Clue>,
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
    /// For a page that speaks of these clues.
    pub fn new(sheet: &'a Sheet, clues: &[Clue]) -> Self {
        Self {
            sheet,
            terms: sheet.terms,
            clues: Clue::names(clues),
            areas: Family::Areas.among(sheet.puzzle.clues()),
        }
    }

    pub fn tone(&self, clue: &Clue) -> Tone {
        if let Some(number) = self.areas.iter().position(|area| area.name == clue.name) {
            return Tone::Area(number);
        }
        if !self.areas.is_empty() {
            return Tone::Line;
        }
        let number = self.clues.iter().position(|&name| name == clue.name);
        Tone::Clue(number.expect("a page speaks only of its own clues"))
    }

    pub fn name(&self, clue: &Clue) -> Phrase {
        let name = self.terms.name(clue.name);
        match self.tone(clue) {
            Tone::Clue(number) => lettered(name, number),
            tone => Phrase::new(tone, name),
        }
    }

    pub fn names(&self, clues: &[Clue], conjunction: &str) -> Phrase {
        match clues {
            [first, _, ..] if self.tone(first) == Tone::Line && family_of(clues).is_some() => {
                Phrase::new(Tone::Line, self.lines(clues, conjunction))
            }
            [_, _, _, ..] if family_of(clues) == Some(Family::Areas) => {
                Phrase::from("habitats ").followed_by(self.letters(clues, conjunction))
            }
            _ => Phrase::list(clues.iter().map(|clue| self.name(clue)), conjunction),
        }
    }

    /// "rows 2 to 5", "columns 0 and 3".
    fn lines(&self, lines: &[Clue], conjunction: &str) -> String {
        let label = |clue: &Clue| match clue.name {
            ClueName::Line(Line::Row(row)) => self.terms.labels.row(row),
            ClueName::Line(Line::Col(col)) => self.terms.labels.col(col),
            name => self.terms.name(name),
        };
        let mut labels = Vec::new();
        for run in lines.chunk_by(|before, after| after.name.follows(before.name)) {
            match run {
                [first, _, .., last] => labels.push(format!("{} to {}", label(first), label(last))),
                _ => labels.extend(run.iter().map(label)),
            }
        }
        format!("{} {}", kind_of(lines), list(labels, conjunction))
    }

    /// "A, B and E", for some areas.
    pub fn letters(&self, areas: &[Clue], conjunction: &str) -> Phrase {
        let letter = |area: &Clue| match area.name {
            ClueName::Area(letter) => Phrase::new(self.tone(area), letter),
            _ => self.name(area),
        };
        Phrase::list(areas.iter().map(letter), conjunction)
    }

    /// A short way to name clues, without their letters.
    pub fn again(&self, clues: &[Clue], conjunction: &str) -> Phrase {
        let short = |clue: &Clue| {
            let name = match clue.name {
                ClueName::Number(cell, _) => self.terms.labels.name(cell),
                name => self.terms.name(name),
            };
            Phrase::new(self.tone(clue), name)
        };
        Phrase::list(clues.iter().map(short), conjunction)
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
            (_, true) => count(lacking, &format!("more {}", self.terms.piece)),
        }
    }

    /// "row 3 needs 2 treasures", "rows 0 and 1 need 3 animals in all".
    pub fn need(&self, needy: &[Clue]) -> Phrase {
        let lack = self.lack(needy);
        self.names(needy, "and").plain(match needy {
            [_] => format!(" needs {lack}"),
            _ => format!(" need {lack} in all"),
        })
    }
}

/// The family that all these clues are of, if there is one.
fn family_of(clues: &[Clue]) -> Option<Family> {
    let first = clues.first()?.name.family();
    first.filter(|_| clues.iter().all(|clue| clue.name.family() == first))
}

/// What to call some clues together.
pub fn kind_of(clues: &[Clue]) -> &'static str {
    match family_of(clues) {
        Some(Family::Areas) => "habitats",
        Some(Family::Rows) => "rows",
        Some(Family::Cols) => "columns",
        None => "clues",
    }
}
