//! A step in words: a question that says where to look, and a sentence or two that say why.

mod counting;
mod fleet;
mod one_clue;

use super::voice::Voice;
use crate::engine::board::Content;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Conflict, DeadEnd, Reason, Step};
use crate::text::Phrase;

impl Voice<'_> {
    pub fn question(&self, step: &Step) -> Phrase {
        let (terms, piece) = (self.terms, self.terms.word_for(Content::Piece));
        let look_at = |clues, question: &str| {
            Phrase::sentence(
                &format!("look at %. {question}"),
                &[self.names(clues, "and")],
            )
        };
        match &step.reason {
            Reason::OneClue(Cause::Touching(cell)) => {
                let at = terms.labels.name(*cell);
                format!("Look at the {piece} at {at}. What may touch it?").into()
            }
            Reason::OneClue(Cause::Clue(clue)) if clue.name.is_part() => {
                look_at(&[*clue], "What does its shape say of the cells beside it?")
            }
            Reason::OneClue(Cause::Clue(clue)) => look_at(
                &[*clue],
                "How many does it still need, and how many of its cells are blank?",
            ),
            Reason::Overlap { needy, limits } => Phrase::sentence(
                "compare % with %. How many must the shared cells hold?",
                &[self.names(needy, "and"), self.names(limits, "and")],
            ),
            Reason::Crowding { starved, .. } => look_at(
                &[*starved],
                &format!("Where would {} leave it too little room?", terms.a_piece),
            ),
            Reason::Placements(clue) => look_at(
                &[*clue],
                &format!("In which ways can its {piece}s fit, so that they do not touch?"),
            ),
            Reason::Band { band, .. } => look_at(
                &band.lines,
                &format!("How many {piece}s can each habitat have there, and how many must it?"),
            ),
            Reason::TwoLines { strip, .. } => look_at(
                &strip.lines,
                &format!("How many {piece}s fit in them together, if none touch?"),
            ),
            Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } => format!(
                "Look at the ship at {}. Which of the ships that are left can it be?",
                terms.start_of(*hull)
            )
            .into(),
            Reason::NoShipFits { .. } => format!(
                "Look at {}. Which of the ships that are left could cover it?",
                terms.start_of(step.marks.empties)
            )
            .into(),
            Reason::FewPlaces(whereabouts) => {
                format!("Where can {} still lie?", self.ships_of(whereabouts)).into()
            }
            Reason::Cases { whereabouts, .. } => format!(
                "Where can {} still lie? Try each place: which go wrong?",
                self.ships_of(whereabouts)
            )
            .into(),
            Reason::WhatIf { told, .. } => format!(
                "Suppose that {}. Follow that through: what goes wrong?",
                terms.statements(told.supposed)
            )
            .into(),
            Reason::Search => {
                "No short argument is known here. You could try an idea, and see where it leads."
                    .into()
            }
        }
    }

    /// Why a step of one page holds. It has no capital, so that it can go on from other words.
    pub fn argument(&self, step: &Step) -> Phrase {
        let marks = step.marks;
        match &step.reason {
            Reason::OneClue(cause) => self.one_clue(cause, marks),
            Reason::Crowding { starved, filled } => self.crowding(starved, filled, marks.empties),
            Reason::Placements(clue) => self.placements(clue, marks),
            Reason::Overlap { needy, limits } if marks.pieces.is_empty() => {
                self.within(needy, limits)
            }
            Reason::Overlap { needy, limits } => self.overlap(needy, limits, marks),
            Reason::Band { band, last: None } => self.exact_band(band),
            Reason::Band {
                band,
                last: Some(last),
            } => self.band_with_one_over(band, last, marks),
            Reason::TwoLines { strip, filled } => self.two_lines(strip, filled.as_ref(), marks),
            Reason::LongestShip { hull } => self.full_length(*hull, marks),
            Reason::ShipGrows { hull, lines } => self.ship_grows(*hull, lines, marks),
            Reason::NoShipFits { lines } => self.no_ship_fits(lines, marks.empties),
            Reason::FewPlaces(whereabouts) => self.few_places(whereabouts, marks),
            Reason::WhatIf { .. } | Reason::Cases { .. } | Reason::Search => format!(
                "no short argument is known here. A search of every possibility shows that {}.",
                self.terms.statements(marks)
            )
            .into(),
        }
    }

    /// What is wrong at the end of a chain, as a clause.
    pub fn dead_end(&self, end: &DeadEnd) -> Phrase {
        match end {
            DeadEnd::Broken(Conflict::NotInFleet(hull)) => self.one_too_many(*hull),
            DeadEnd::Broken(conflict) => {
                let clue = conflict.clue().map(|clue| self.name(&clue));
                Phrase::filled(&self.terms.complaint(conflict), clue.as_slice())
            }
            DeadEnd::Cramped(clue) => self
                .need(&[*clue])
                .plain(", and its blank cells all touch one another"),
            DeadEnd::Strip(strip) => self.short_strip(strip),
            DeadEnd::Band(band) => self.need_and_shares(band, "yet"),
            DeadEnd::NoPlace(whereabouts) => self.no_place(whereabouts),
            DeadEnd::NoShip { hull, lines } => self.no_ship(&self.terms.start_of(*hull), lines),
        }
    }

    fn so_they_are_empty(&self, cells: CellSet) -> String {
        let they = if cells.count() == 1 {
            "that cell"
        } else {
            "those cells"
        };
        format!(
            "so {}",
            self.terms.statement(they, cells.count(), Content::Empty)
        )
    }

    /// "(1,2) and (1,3), so those cells are empty".
    fn touched(&self, cells: CellSet) -> String {
        let touched = self.terms.cells(cells, "and");
        format!("{touched}, {}", self.so_they_are_empty(cells))
    }
}
