//! The words of the steps that look at a single clue, and at the room that it has.

use crate::engine::board::Content;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Clue, ClueName, Marks, ShipPart, ways};
use crate::engine::logic::teaching::insets::MOST_WAYS;
use crate::engine::logic::teaching::voice::Voice;
use crate::text::{Phrase, capitalise, count};

impl Voice<'_> {
    pub(super) fn one_clue(&self, cause: &Cause, marks: Marks) -> Phrase {
        let (terms, result) = (self.terms, self.terms.statements(marks));
        let clue = match cause {
            Cause::Clue(clue) => clue,
            Cause::Touching(cell) => {
                let (piece, at) = (terms.word_for(Content::Piece), terms.labels.name(*cell));
                return format!(
                    "no {piece} may touch the one at {at}, even at a corner, so {result}."
                )
                .into();
            }
        };
        let why = match clue.name {
            ClueName::Part(_, ShipPart::Whole) => "% has water on every side".into(),
            ClueName::Part(_, ShipPart::Middle) => "a ship runs straight through %".into(),
            ClueName::Part(..) if marks.pieces.is_empty() => "% has water on three sides".into(),
            ClueName::Part(..) => "the ship goes on from %".into(),
            _ if !marks.pieces.is_empty() => {
                let open = count(clue.rest(self.sheet.marks).cells.count(), "blank cell");
                format!("% needs {} and has just {open}", self.lack(&[*clue]))
            }
            ClueName::Line(_) if clue.count == 0 => "% has a total of 0".into(),
            _ if clue.count == 0 => format!("% touches no {}", terms.piece),
            _ if clue.count == 1 => format!("% has its {}", terms.piece),
            _ => format!("% has its {}", terms.pieces(clue.count)),
        };
        Phrase::filled(&format!("{why}, so {result}."), &[self.name(clue)])
    }

    pub(super) fn crowding(&self, starved: &Clue, filled: &[Clue], cells: CellSet) -> Phrase {
        let terms = self.terms;
        let touched = if self.sheet.puzzle.fleet().is_some() {
            "at its corners"
        } else {
            "around it"
        };
        let mut words = format!(
            "{} at {} would rule out the cells {touched}",
            terms.a_piece,
            terms.cells(cells, "or")
        );
        let mut names = Vec::new();
        if !filled.is_empty() {
            let is_in_all = filled.iter().all(|clue| clue.cells.covers(cells));
            words += if is_in_all {
                ", and the rest of %"
            } else {
                ", and the rest of % if it is in that"
            };
            names.push(self.names(filled, if is_in_all { "and" } else { "or" }));
        }
        let harm = match starved.count {
            _ if starved.name.is_part() => "no way to go on".into(),
            1 => "no room".into(),
            _ => format!("no room for {}", self.lack(&[*starved])),
        };
        names.push(self.name(starved));
        let result = self.so_they_are_empty(cells);
        Phrase::filled(&format!("{words}. That leaves % {harm}, {result}."), &names)
    }

    /// Takes what is left of the clue.
    pub(super) fn placements(&self, clue: &Clue, marks: Marks) -> Phrase {
        let (terms, result) = (self.terms, self.terms.statements(marks));
        let how_many = match ways(clue.cells).len() {
            ways @ ..=MOST_WAYS => format!("They fit in {}. ", count(ways, "way")),
            _ => String::new(),
        };
        let why = if clue.count == 1 {
            format!(
                "Wherever that goes, it touches {}",
                self.touched(marks.empties)
            )
        } else if marks.pieces.count() == 2 {
            format!("They fit in just one way without touching, so {result}")
        } else if marks.pieces.is_empty() {
            format!(
                "{how_many}{} at {} would leave no room for both, {}",
                capitalise(terms.a_piece),
                terms.cells(marks.empties, "or"),
                self.so_they_are_empty(marks.empties)
            )
        } else {
            let cell = terms.start_of(marks.pieces);
            format!(
                "{how_many}Its blank cells other than {cell} all touch one another, so {result}"
            )
        };
        self.need(&[*clue]).plain(format!(". {why}."))
    }
}
