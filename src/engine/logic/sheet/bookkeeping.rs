//! Restating and finishing one clue at a time. Nothing here ever combines two.

use super::Sheet;
use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Clue, ClueName, Marks, Spacing};
use crate::engine::rules::Reminder;
use crate::text::{Phrase, Refused, Tone, capitalise, count, list};

impl Sheet {
    /// The clues that are written on a cell.
    fn clues_on(&self, cell: Cell) -> Vec<Clue> {
        let clues = self.puzzle.clues().iter().copied();
        clues
            .filter(|clue| clue.name.cell() == Some(cell))
            .collect()
    }

    /// The area, the row and the column that a cell is in, as far as they are clues.
    pub fn clues_through(&self, cell: Cell) -> Vec<Clue> {
        let is_through = |clue: &Clue| {
            matches!(clue.name, ClueName::Area(_) | ClueName::Line(_)) && clue.cells.contains(cell)
        };
        self.puzzle
            .clues()
            .iter()
            .copied()
            .filter(is_through)
            .collect()
    }

    /// The marks that finish the clue on a cell or, failing that, the lines through it.
    pub fn finish(&self, cell: Cell, dimmed: CellSet) -> Result<Marks, Refused> {
        let touched = self.puzzle.effect_of(&Cause::Touching(cell), self.marks);
        for clues in [self.clues_on(cell), self.clues_through(cell)] {
            let forced = clues.iter().filter_map(|clue| clue.forces(self.marks));
            let full = CellSet::union(forced.map(|marks| marks.empties));
            if !full.is_empty() {
                return Ok(Marks::all(Content::Empty, full).with(touched));
            }
            if let Some(needed) = clues.iter().find_map(|clue| self.needed_by(clue, dimmed)) {
                return Ok(needed);
            }
        }
        if touched.is_empty() {
            let name = self.terms.labels.name(cell);
            return Err(Refused(format!("No clue at {name} can be finished yet.")));
        }
        Ok(touched)
    }

    pub fn has_a_clue_to_finish(&self) -> bool {
        let mut cells = self.puzzle.size.cells();
        cells.any(|cell| self.finish(cell, CellSet::NONE).is_ok())
    }

    /// A clue's open cells, if it needs them all. Where each line has one piece, finding it is the
    /// whole game, so it is left to the player.
    fn needed_by(&self, clue: &Clue, dimmed: CellSet) -> Option<Marks> {
        let dimmed = Marks::all(Content::Empty, dimmed.and(clue.cells));
        let needed = clue.forces(self.marks.with(dimmed))?;
        (!needed.pieces.is_empty() && self.terms.shows_totals).then_some(needed.with(dimmed))
    }

    /// What the clue on a cell still needs or, if it has none, what its area and its lines need.
    pub fn reminder(&self, cell: Cell, dimmed: CellSet) -> Option<Reminder> {
        let marks = self.marks.with(Marks::all(Content::Empty, dimmed));
        let (own, through) = (self.clues_on(cell), self.clues_through(cell));
        let is_area = |clue: &&Clue| matches!(clue.name, ClueName::Area(_));
        let lit = own.iter().chain(through.iter().filter(is_area));
        let mut reminder = Reminder {
            title: format!("At {}", self.terms.labels.name(cell)),
            lit: CellSet::union(lit.map(|clue| clue.rest(marks).cells)).cells(),
            finishable: self
                .finish(cell, dimmed)
                .map_or(0, |marks| marks.cells().count()),
            ..Reminder::default()
        };
        let counting = own
            .iter()
            .chain(&through)
            .filter(|clue| !clue.name.is_part());
        reminder
            .lines
            .extend(counting.map(|clue| self.standing_of(clue, marks)));
        (!reminder.lines.is_empty()).then_some(reminder)
    }

    /// "Row 3: 2 in 5 blanks".
    fn standing_of(&self, clue: &Clue, marks: Marks) -> Phrase {
        let name = match clue.name {
            ClueName::Number(_, number) => format!("this {number}"),
            ClueName::Area(letter) => (self.terms.area_name)(letter).into(),
            name => self.terms.name(name),
        };
        let (start, rest) = (
            Phrase::from(format!("{}: ", capitalise(&name))),
            clue.rest(marks),
        );
        if clue.forces(marks).is_none() {
            let has_too_many = clue.cells.and(marks.pieces).count() > clue.count;
            start.then(
                Tone::Danger,
                if has_too_many { "too many" } else { "no room" },
            )
        } else if clue.count == 0 {
            start.then(Tone::Dim, "none")
        } else if rest.count == 0 {
            start.then(Tone::Dim, "full")
        } else {
            start.plain(format!(
                "{} in {}",
                rest.count,
                count(rest.cells.count(), "blank")
            ))
        }
    }

    /// The word `clues` asks for every clue that shows, for someone who cannot see the board.
    pub fn answer(&self, word: &str) -> Option<Vec<String>> {
        word.eq_ignore_ascii_case("clues")
            .then(|| self.clues_in_words())
    }

    fn clues_in_words(&self) -> Vec<String> {
        let (puzzle, terms) = (&self.puzzle, self.terms);
        let mut sentences = Vec::new();
        if let Spacing::Ships(fleet) = &puzzle.spacing {
            sentences.push(format!(
                "The ships are {} cells long.",
                list(fleet.lengths(), "and")
            ));
            let water = puzzle.given.empties.cells();
            sentences.extend(
                (!water.is_empty())
                    .then(|| format!("Water is given at {}.", terms.labels.names(water))),
            );
            for cell in puzzle
                .given
                .pieces
                .cells()
                .into_iter()
                .filter(|&cell| puzzle.part_at(cell).is_none())
            {
                sentences.push(format!(
                    "Some part of a ship is given at {}.",
                    terms.labels.name(cell)
                ));
            }
        }
        for same in puzzle.clues().chunk_by(|a, b| a.name == b.name) {
            sentences.push(self.clue_in_words(&same[0]));
        }
        sentences
    }

    fn clue_in_words(&self, clue: &Clue) -> String {
        let (terms, rest) = (self.terms, clue.rest(self.marks));
        let name = capitalise(&terms.name(clue.name));
        if clue.name.is_part() {
            return format!("{name} is given.");
        }
        let mut words = format!("{name} has {}", terms.pieces(clue.count));
        let found = clue.cells.and(self.marks.pieces).count();
        if found > 0 {
            words += &format!(", with {found} marked");
        }
        match (clue.name, rest.cells.cells()) {
            (_, open) if open.is_empty() => format!("{words}, and no blank cell."),
            (ClueName::Total, open) => format!("{words}, and {}.", count(open.len(), "blank cell")),
            (_, open) => format!("{words}. Blank: {}.", terms.labels.names(open)),
        }
    }
}
