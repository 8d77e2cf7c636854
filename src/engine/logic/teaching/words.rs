//! A step in words: a question that says where to look, and a sentence or two that say why.

use super::voice::{Voice, lettered};
use crate::engine::board::{Cell, Content, Line};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Clue, ClueName, Marks, Reason, ShipPart, Step};
use crate::text::{Phrase, count, list};

impl Voice<'_> {
    pub fn question(&self, step: &Step) -> Phrase {
        let terms = self.terms;
        match &step.reason {
            Reason::OneClue(Cause::Touching(cell)) => {
                let piece = terms.word_for(Content::Piece);
                format!(
                    "Look at the {piece} at {}. What may touch it?",
                    terms.labels.name(*cell)
                )
                .into()
            }
            Reason::OneClue(Cause::Clue(clue)) if clue.name.is_part() => Phrase::sentence(
                "look at %. What does its shape say of the cells beside it?",
                &[self.name(clue)],
            ),
            Reason::OneClue(Cause::Clue(clue)) => Phrase::sentence(
                "look at %. How many does it still need, and how many of its cells are blank?",
                &[self.name(clue)],
            ),
            Reason::Overlap { needy, limits } => {
                let sides = [self.names(needy, "and"), self.names(limits, "and")];
                Phrase::sentence(
                    "compare % with %. How many must the shared cells hold?",
                    &sides,
                )
            }
            Reason::Crowding { starved, .. } => {
                let words = format!(
                    "look at %. Where would {} leave it too little room?",
                    terms.a_piece
                );
                Phrase::sentence(&words, &[self.name(starved)])
            }
            Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } => format!(
                "Look at the ship at {}. Which of the ships that are left can it be?",
                self.terms.start_of(*hull)
            )
            .into(),
            Reason::NoShipFits { .. } => format!(
                "Look at {}. Which of the ships that are left could cover it?",
                self.terms.start_of(step.marks.empties)
            )
            .into(),
            Reason::FewPlaces { ships, places, .. } => {
                format!("Where can {} still lie?", ships_of(*ships, places)).into()
            }
            Reason::WhatIf(chain) => format!(
                "{} Follow that through: what goes wrong?",
                self.supposition(chain)
            )
            .into(),
            Reason::Search => {
                "No short argument is known here. You could try an idea, and see where it leads."
                    .into()
            }
        }
    }

    /// The argument of any step but a what-if, which has a page for each link.
    pub fn argument(&self, step: &Step) -> Phrase {
        let (terms, marks) = (self.terms, step.marks);
        match &step.reason {
            Reason::OneClue(cause) => self.one_clue(cause, marks).capitalised(),
            Reason::Overlap { needy, limits } if marks.pieces.is_empty() => {
                self.within(needy, limits)
            }
            Reason::Overlap { needy, limits } => self.overlap(needy, limits, marks),
            Reason::Crowding { starved, filled } => self.crowding(starved, filled, marks.empties),
            Reason::LongestShip { hull } => format!(
                "No ship that is left is longer than {}, so the one at {} is complete: {}.",
                hull.count(),
                self.terms.start_of(*hull),
                terms.statements(marks)
            )
            .into(),
            Reason::ShipGrows { hull, lines } => {
                let claim = format!(
                    "Any that covers {}% must go on to {}.",
                    terms.cells(*hull, "and"),
                    terms.cells(marks.pieces, "and")
                );
                self.about_ships_left(&claim, lines)
            }
            Reason::NoShipFits { lines } => {
                let (cells, water) = (
                    terms.cells(marks.empties, "or"),
                    self.so_they_are_empty(marks.empties),
                );
                self.about_ships_left(&format!("None fits over {cells}%, {water}."), lines)
            }
            Reason::FewPlaces {
                ships,
                places,
                lines,
            } => self.few_places(*ships, places, !lines.is_empty(), marks),
            Reason::WhatIf(_) | Reason::Search => format!(
                "No short argument is known here. A search of every possibility shows that {}.",
                terms.statements(marks)
            )
            .into(),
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

    /// What one cause leads to in the position of this voice's sheet, without a capital.
    pub fn one_clue(&self, cause: &Cause, marks: Marks) -> Phrase {
        let (terms, result) = (self.terms, self.terms.statements(marks));
        let clue = match cause {
            Cause::Touching(cell) => return self.no_touching(*cell, &result),
            Cause::Clue(clue) => clue,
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

    fn no_touching(&self, cell: Cell, result: &str) -> Phrase {
        let (piece, at) = (
            self.terms.word_for(Content::Piece),
            self.terms.labels.name(cell),
        );
        format!("no {piece} may touch the one at {at}, even at a corner, so {result}.").into()
    }

    /// "% needs 2 treasures", "% need 3 animals in all".
    fn need(&self, needy: &[Clue]) -> String {
        match needy {
            [_] => format!("% needs {}", self.lack(needy)),
            _ => format!("% need {} in all", self.lack(needy)),
        }
    }

    fn within(&self, needy: &[Clue], limits: &[Clue]) -> Phrase {
        if matches!(
            limits,
            [Clue {
                name: ClueName::Total,
                ..
            }]
        ) {
            let words = format!(
                "{}, and % has no more than that left. So every other cell is empty.",
                self.need(needy)
            );
            return Phrase::sentence(
                &words,
                &[self.names(needy, "and"), self.names(limits, "and")],
            );
        }
        let lie_in = match limits {
            [
                Clue {
                    name: ClueName::Number(..),
                    ..
                },
            ] => "also touch",
            _ if limits.iter().any(|clue| clue.name.cell().is_some()) => "also belong to",
            _ => "lie in",
        };
        let (need, empty) = (self.need(needy), self.terms.empty);
        let result = match limits {
            [_] => format!("That is all that % can take, so its other cells are {empty}."),
            _ => format!(
                "That fills those {}, so their other cells are {empty}.",
                kind_of(limits)
            ),
        };
        let own = if needy.len() == 1 { "its" } else { "their" };
        let names = [
            self.names(needy, "and"),
            self.names(limits, "and"),
            self.again(limits),
        ];
        Phrase::sentence(
            &format!("{need}, and all {own} blank cells {lie_in} %. {result}"),
            &names,
        )
    }

    fn overlap(&self, needy: &[Clue], limits: &[Clue], marks: Marks) -> Phrase {
        let allowed: usize = limits.iter().map(|clue| clue.count).sum();
        let pieces = self
            .terms
            .statements(Marks::all(Content::Piece, marks.pieces));
        let mut words = format!(
            "{}, but can get only {allowed} from the cells of %. So {pieces}",
            self.need(needy)
        );
        let mut names = vec![self.names(needy, "and"), self.names(limits, "and")];
        if !marks.empties.is_empty() {
            let empties = self
                .terms
                .statements(Marks::all(Content::Empty, marks.empties));
            words += &format!(", the shared cells fill %, and {empties}");
            names.push(self.again(limits));
        }
        Phrase::sentence(&(words + "."), &names)
    }

    fn crowding(&self, starved: &Clue, filled: &[Clue], cells: CellSet) -> Phrase {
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
        Phrase::sentence(
            &format!(
                "{words}. That leaves % {harm}, {}.",
                self.so_they_are_empty(cells)
            ),
            &names,
        )
    }

    /// Says which ships are left, and then a claim in which `%` stands for the totals that it needs.
    fn about_ships_left(&self, claim: &str, lines: &[Clue]) -> Phrase {
        let fleet = self.sheet.puzzle.fleet();
        let mut left = fleet.map_or(Vec::new(), |fleet| {
            fleet.left(&fleet.hulls(self.sheet.marks))
        });
        let ships = if left.len() == 1 {
            "ship that is left has"
        } else {
            "ships that are left have"
        };
        left.dedup();
        let cells = if left == [1] { "cell" } else { "cells" };
        let totals = match lines {
            [] => Phrase::default(),
            _ => Phrase::from(" without overfilling ").followed_by(self.names(lines, "or")),
        };
        Phrase::sentence(
            &format!("the {ships} {} {cells}. {claim}", list(left, "or")),
            &[totals],
        )
    }

    fn few_places(
        &self,
        ships: usize,
        places: &[CellSet],
        needs_totals: bool,
        marks: Marks,
    ) -> Phrase {
        let labels = self.terms.labels;
        let named = places
            .iter()
            .enumerate()
            .map(|(number, place)| match place.cells()[..] {
                [first, .., last] => lettered(
                    format!("{} to {}", labels.name(first), labels.name(last)),
                    number,
                ),
                _ => lettered(self.terms.start_of(*place), number),
            });
        let given = if needs_totals {
            "Going by the totals, "
        } else {
            ""
        };
        let (who, have) = (
            ships_of(ships, places),
            if ships == 1 { "has" } else { "have" },
        );
        let mut effects = Vec::new();
        for (verb, cells) in [("cover", marks.pieces), ("touch", marks.empties)] {
            effects.extend(
                (!cells.is_empty()).then(|| format!("{verb} {}", self.terms.cells(cells, "and"))),
            );
        }
        let result = match (ships, places.len() - ships) {
            (1, 0) => "So it lies there, with water all round".into(),
            (_, 0) => "So they lie there, with water all round".into(),
            (1, _) => format!("In each it would {}", effects.join(", and ")),
            _ => format!("Any {ships} of them would {}", effects.join(", and ")),
        };
        let words = format!(
            "{given}{who} {have} only {} left: %. {}.",
            count(places.len(), "place"),
            result
        );
        Phrase::sentence(&words, &[Phrase::list(named, "and")])
    }
}

/// "the last ship of 4", "the 2 ships of 3".
fn ships_of(ships: usize, places: &[CellSet]) -> String {
    let length = places.first().map_or(0, |place| place.count());
    match ships {
        1 => format!("the last ship of {length}"),
        _ => format!("the {ships} ships of {length}"),
    }
}

/// What to call some clues together.
fn kind_of(clues: &[Clue]) -> &'static str {
    let kind = |clue: &Clue| match clue.name {
        ClueName::Area(_) => "habitats",
        ClueName::Line(Line::Row(_)) => "rows",
        ClueName::Line(Line::Col(_)) => "columns",
        _ => "clues",
    };
    let mut kinds = clues.iter().map(kind);
    kinds
        .next()
        .filter(|first| kinds.all(|other| other == *first))
        .unwrap_or("clues")
}
