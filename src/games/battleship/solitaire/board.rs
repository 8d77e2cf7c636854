//! The clues of a solitaire, and the sign of each given cell.

use crate::engine::board::{Cell, Content, Direction, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Fleet, Puzzle, ShipPart, Spacing};
use crate::text::{Fault, count};

const WATER: char = '~';
/// A part of a ship whose shape is not told.
pub const SOME_PART: char = '*';
const PARTS: [(char, ShipPart); 6] = [
    ('o', ShipPart::Whole),
    ('#', ShipPart::Middle),
    ('<', ShipPart::End(Direction::Left)),
    ('>', ShipPart::End(Direction::Right)),
    ('^', ShipPart::End(Direction::Up)),
    ('v', ShipPart::End(Direction::Down)),
];

pub fn sign_of(part: ShipPart) -> char {
    let sign = PARTS.iter().find(|(_, own)| *own == part);
    sign.expect("every part has a sign").0
}

/// The sign of a given cell.
pub fn given_at(puzzle: &Puzzle, cell: Cell) -> Option<char> {
    Some(match puzzle.given.at(cell)? {
        Content::Empty => WATER,
        Content::Piece => puzzle.part_at(cell).map_or(SOME_PART, sign_of),
    })
}

pub fn lengths_of(puzzle: &Puzzle) -> &[usize] {
    puzzle.fleet().expect("a solitaire has a fleet").lengths()
}

pub fn bent_ships() -> Fault {
    Fault::new(
        "Battleships with bent ships is not played",
        "Choose a puzzle whose ships are all straight.",
    )
}

/// All of a puzzle but its fleet, as a grid or a link has it.
pub struct Chart {
    pub size: Size,
    /// In reading order. Any sign that is not a ship's is water.
    pub signs: Vec<Option<char>>,
    /// Those of the rows, and then those of the columns.
    pub totals: Vec<Option<usize>>,
}

impl Chart {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size;
        let total = |line| puzzle.total(line).map(|total| total.count);
        Self {
            size,
            signs: size.cells().map(|cell| given_at(puzzle, cell)).collect(),
            totals: size.lines().map(total).collect(),
        }
    }

    /// Each row with its total, and then the totals of the columns.
    pub fn lines(&self) -> Vec<String> {
        let word = |total: &Option<usize>| total.map_or("?".into(), |total| total.to_string());
        let (of_rows, of_cols) = self.totals.split_at(self.size.rows);
        let mut lines = Vec::new();
        for (signs, total) in self.signs.chunks(self.size.cols).zip(of_rows) {
            let signs = String::from_iter(signs.iter().map(|sign| sign.unwrap_or('.')));
            lines.push(format!("{signs} {}", word(total)));
        }
        lines.push(Vec::from_iter(of_cols.iter().map(word)).join(" "));
        lines
    }

    /// `remedy` is for a fleet that does not fit.
    pub fn with_fleet(&self, lengths: &[usize], remedy: &str) -> Result<Puzzle, Fault> {
        let size = self.size;
        let fits = |length: &&usize| (1..=size.rows.max(size.cols)).contains(*length);
        if let Some(length) = lengths.iter().find(|length| !fits(length)) {
            return Err(Fault::new(
                format!("a ship of {length} does not fit on {size}"),
                remedy,
            ));
        }
        if Fleet::corner_points(lengths) > CellSet::whole(size).corner_points() {
            let cause = format!("{} do not fit on {size}", count(lengths.len(), "ship"));
            return Err(Fault::new(cause, remedy));
        }
        let spacing = Spacing::Ships(Fleet::new(size, lengths));
        let mut puzzle = Puzzle::new(size, lengths.iter().sum(), spacing);
        for (line, &total) in size.lines().zip(&self.totals) {
            if let Some(total) = total {
                puzzle.add(Clue::line(size, line, total));
            }
        }
        for (cell, &sign) in size.cells().zip(&self.signs) {
            match sign {
                Some(SOME_PART) => puzzle.give_piece(cell),
                Some(sign) => {
                    let part = PARTS.iter().find(|(own, _)| *own == sign);
                    puzzle.give(cell, part.map(|(_, part)| *part));
                }
                None => {}
            }
        }
        Ok(puzzle)
    }
}
