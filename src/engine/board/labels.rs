//! How cells are named, and how typed names are read.

use unicode_normalization::UnicodeNormalization;

use super::grid::{Cell, Size};
use crate::text::Refused;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    /// Rows A to Z, AA and on; columns from 1: `B7`.
    Lettered,
    /// Rows and columns from 0: `3,4`.
    Numbered,
}

impl Labels {
    pub fn row(self, row: usize) -> String {
        match self {
            Self::Numbered => row.to_string(),
            Self::Lettered => {
                let letter = char::from(b'A' + (row % 26) as u8);
                let before = (row / 26).checked_sub(1).map(|rest| self.row(rest));
                format!("{}{letter}", before.unwrap_or_default())
            }
        }
    }

    pub fn col(self, col: usize) -> String {
        (col + self.first_col()).to_string()
    }

    /// The cell as a command: `B7` or `3,4`.
    pub fn notation(self, cell: Cell) -> String {
        let comma = if self == Self::Numbered { "," } else { "" };
        format!("{}{comma}{}", self.row(cell.row), self.col(cell.col))
    }

    /// The cell in a sentence: `B7` or `(3,4)`.
    pub fn name(self, cell: Cell) -> String {
        match self {
            Self::Lettered => self.notation(cell),
            Self::Numbered => format!("({})", self.notation(cell)),
        }
    }

    /// "rows A to I and columns 1 to 9".
    fn extent(self, size: Size) -> String {
        let Cell { row, col } = size.last();
        let (top, left) = (self.row(0), self.col(0));
        format!(
            "rows {top} to {} and columns {left} to {}",
            self.row(row),
            self.col(col)
        )
    }

    /// The reply to a cell that the board does not have.
    pub fn outside(self, cell: Cell, size: Size) -> String {
        format!(
            "{} is outside the board, which has {}.",
            self.name(cell),
            self.extent(size)
        )
    }

    /// "B7, C2 and D4".
    pub fn names(self, cells: impl IntoIterator<Item = Cell>) -> String {
        crate::text::list(cells.into_iter().map(|cell| self.name(cell)), "and")
    }

    /// Reads a typed cell, which must be on a board of this size.
    pub fn parse_within(self, text: &str, size: Size) -> Result<Cell, Refused> {
        match self.parse(text) {
            Some(cell) if size.contains(cell) => Ok(cell),
            Some(cell) => Err(Refused(self.outside(cell, size))),
            None => Err(Refused(self.not_a_cell(text, size))),
        }
    }

    /// Reads a typed cell, and leaves it to the rules to refuse one that is off the board.
    pub fn parse_move(self, text: &str, size: Size) -> Result<Cell, Refused> {
        self.parse(text)
            .ok_or_else(|| Refused(self.not_a_cell(text, size)))
    }

    /// The reply to text that names no cell.
    fn not_a_cell(self, text: &str, size: Size) -> String {
        if self
            .parse_row(text.trim())
            .is_some_and(|row| row >= size.rows)
        {
            return format!(
                "Row {} is outside the board, which has {}.",
                text.trim(),
                self.extent(size)
            );
        }
        format!(
            "{} is not a cell here. Give the row and then the column, such as {}: there are {}.",
            crate::text::quote(text),
            self.notation(size.centre()),
            self.extent(size),
        )
    }

    /// Reads `B7`, `b 7` and `b,7`, or `3,4`, `3 4` and `(3, 4)`. The cell may be off the board.
    pub fn parse(self, text: &str) -> Option<Cell> {
        // Input methods for wide scripts type wide digits and commas.
        let text: String = text.nfkc().collect();
        let text = text.trim_matches(|c: char| c.is_whitespace() || "()[]".contains(c));
        let in_row = |c: char| match self {
            Self::Lettered => c.is_ascii_alphabetic(),
            Self::Numbered => c.is_ascii_digit(),
        };
        let (row, rest) = text.split_at(text.find(|c| !in_row(c))?);
        let col = rest
            .trim_start()
            .trim_start_matches([',', ';'])
            .trim_start();
        Some(Cell::new(
            self.parse_row(row)?,
            number(col)?.checked_sub(self.first_col())?,
        ))
    }

    pub fn parse_row(self, text: &str) -> Option<usize> {
        match self {
            Self::Numbered => number(text),
            Self::Lettered if text.len() > 2 => None,
            Self::Lettered => text
                .bytes()
                .try_fold(0, |row, letter| {
                    let place = letter
                        .to_ascii_uppercase()
                        .checked_sub(b'A')
                        .filter(|&n| n < 26)?;
                    Some(row * 26 + usize::from(place) + 1)
                })?
                .checked_sub(1),
        }
    }

    fn first_col(self) -> usize {
        usize::from(self == Self::Lettered)
    }
}

fn number(text: &str) -> Option<usize> {
    if text.starts_with('+') {
        return None;
    }
    text.parse::<u16>().ok().map(usize::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aa_follows_z() {
        assert_eq!(
            [0, 25, 26, 98].map(|row| Labels::Lettered.row(row)),
            ["A", "Z", "AA", "CU"]
        );
    }

    #[test]
    fn every_cell_name_reads_back() {
        for labels in [Labels::Lettered, Labels::Numbered] {
            for cell in Size::new(99, 99).cells() {
                assert_eq!(labels.parse(&labels.name(cell)), Some(cell));
            }
        }
    }

    #[test]
    fn cells_are_read_as_people_type_them() {
        for text in ["B7", "b 7", "b,7", " (B, 7) ", "Ｂ７"] {
            assert_eq!(
                Labels::Lettered.parse(text),
                Some(Cell::new(1, 6)),
                "{text}"
            );
        }
        for text in ["3,4", "3 4", "(3, 4)", "３，４"] {
            assert_eq!(
                Labels::Numbered.parse(text),
                Some(Cell::new(3, 4)),
                "{text}"
            );
        }
        for text in [
            "", "B", "B0", "7B", "B7x", "B-1", "34", "-1,2", "3+4", "1,2,3",
        ] {
            assert_eq!(
                Labels::Lettered
                    .parse(text)
                    .or(Labels::Numbered.parse(text)),
                None
            );
        }
    }
}
