//! A game's own words for the parts of its logic puzzle.

use crate::engine::board::{Cell, Content, Direction, Labels, Line};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{ClueName, Conflict, Marks, ShipPart};
use crate::text::{Phrase, count, list};

pub struct Terms {
    pub labels: Labels,
    /// What clues count: "ship cell".
    pub piece: &'static str,
    /// What a cell can hold: "a ship".
    pub a_piece: &'static str,
    /// What a cell without one is: "water".
    pub empty: &'static str,
    /// False where every row and column has the same total.
    pub shows_totals: bool,
    pub area_name: fn(char) -> &'static str,
}

impl Terms {
    /// The word for a content on a key or in a command: "ship", "water".
    pub fn word_for(&self, content: Content) -> &'static str {
        match content {
            Content::Piece => self.a_piece.rsplit(' ').next().unwrap_or(self.a_piece),
            Content::Empty => self.empty,
        }
    }

    /// "2 ship cells".
    pub fn pieces(&self, number: usize) -> String {
        count(number, self.piece)
    }

    /// "B7 holds a treasure", "(1,2) and (1,3) are water". `cells` names so many of them.
    pub fn statement(&self, cells: &str, number: usize, content: Content) -> String {
        match (content, number) {
            (Content::Piece, 1) => format!("{cells} holds {}", self.a_piece),
            (Content::Piece, _) => format!("{cells} each hold {}", self.a_piece),
            (Content::Empty, 1) => format!("{cells} is {}", self.empty),
            (Content::Empty, _) => format!("{cells} are {}", self.empty),
        }
    }

    pub fn statement_of_cell(&self, cell: Cell, content: Content) -> String {
        self.statement(&self.labels.name(cell), 1, content)
    }

    /// Some cells by name, or by their number if that would be a long list.
    pub fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        const MOST_NAMED: usize = 4;
        let mut names =
            Vec::from_iter(cells.cells().into_iter().map(|cell| self.labels.name(cell)));
        if names.len() > MOST_NAMED {
            let others = names.drain(MOST_NAMED - 2..).count();
            names.push(format!("{others} others"));
        }
        list(names, conjunction)
    }

    /// What some marks say: "B7 holds a treasure, and C1 is empty".
    pub fn statements(&self, marks: Marks) -> String {
        let mut parts = Vec::new();
        for (content, cells) in [
            (Content::Piece, marks.pieces),
            (Content::Empty, marks.empties),
        ] {
            if !cells.is_empty() {
                parts.push(self.statement(&self.cells(cells, "and"), cells.count(), content));
            }
        }
        parts.join(", and ")
    }

    pub fn name(&self, clue: ClueName) -> String {
        let at = |cell| self.labels.name(cell);
        match clue {
            ClueName::Part(cell, ShipPart::Whole) => format!("the one-cell ship at {}", at(cell)),
            ClueName::Part(cell, ShipPart::Middle) => format!("the middle part at {}", at(cell)),
            ClueName::Part(cell, ShipPart::End(way)) => {
                let side = match way {
                    Direction::Up => "top",
                    Direction::Down => "bottom",
                    Direction::Left => "left",
                    Direction::Right => "right",
                };
                format!("the {side} end at {}", at(cell))
            }
            ClueName::Number(cell, number) => format!("the {number} at {}", at(cell)),
            ClueName::Area(letter) => format!("the {}", (self.area_name)(letter)),
            ClueName::Line(Line::Row(row)) => format!("row {}", self.labels.row(row)),
            ClueName::Line(Line::Col(col)) => format!("column {}", self.labels.col(col)),
            ClueName::Total => "the whole map".into(),
        }
    }

    /// The name of the first of some cells, by which a ship or a stretch of water is pointed out.
    pub fn start_of(&self, cells: CellSet) -> String {
        self.cells(CellSet::of(cells.first()), "and")
    }

    /// What is wrong, as a clause in which `%` stands for the conflict's clue.
    pub fn complaint(&self, conflict: &Conflict) -> String {
        match *conflict {
            Conflict::Touching(cells) => format!("{} touch", self.cells(cells, "and")),
            Conflict::TooMany(clue) | Conflict::NoRoom(clue) if clue.name.is_part() => {
                "% does not fit the marks beside it".into()
            }
            Conflict::TooMany(clue) if clue.count == 0 => {
                format!("% has {} and should have none", self.a_piece)
            }
            Conflict::TooMany(clue) => format!("% has more than {}", self.pieces(clue.count)),
            Conflict::NoRoom(clue) if clue.count == 1 => {
                format!("% has no room for its {}", self.piece)
            }
            Conflict::NoRoom(clue) => format!("% has no room for its {}", self.pieces(clue.count)),
            Conflict::TooLong(hull) => {
                format!(
                    "the ship at {} is longer than any that is left",
                    self.start_of(hull)
                )
            }
            Conflict::NotInFleet(hull) => format!(
                "the fleet has no ship of {} left for the one at {}",
                hull.count(),
                self.start_of(hull)
            ),
        }
    }

    /// The same as a sentence.
    pub fn conflict(&self, conflict: &Conflict) -> String {
        let clue = conflict
            .clue()
            .map(|clue| Phrase::from(self.name(clue.name)));
        format!(
            "{}.",
            Phrase::sentence(&self.complaint(conflict), clue.as_slice())
        )
    }
}
