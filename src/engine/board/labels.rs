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
        let (top, bottom) = (self.row(0), self.row(row));
        let (left, right) = (self.col(0), self.col(col));
        format!("rows {top} to {bottom} and columns {left} to {right}")
    }

    /// The reply to a cell that the board does not have.
    pub fn outside(self, cell: Cell, size: Size) -> String {
        let (name, extent) = (self.name(cell), self.extent(size));
        format!("{name} is outside the board, which has {extent}.")
    }

    /// "B7, C2 and D4".
    pub fn names(self, cells: impl IntoIterator<Item = Cell>) -> String {
        crate::text::list(cells.into_iter().map(|cell| self.name(cell)), "and")
    }

    /// Reads a typed cell, which must be on a board of this size.
    pub fn parse_within(self, text: &str, size: Size) -> Result<Cell, Refused> {
        match self.parse_move(text, size)? {
            cell if size.contains(cell) => Ok(cell),
            cell => Err(Refused(self.outside(cell, size))),
        }
    }

    /// Reads a typed cell, and leaves it to the rules to refuse one that is off the board.
    pub fn parse_move(self, text: &str, size: Size) -> Result<Cell, Refused> {
        self.parse(text)
            .ok_or_else(|| Refused(self.not_a_cell(text, size)))
    }

    /// The reply to text that names no cell.
    fn not_a_cell(self, text: &str, size: Size) -> String {
        let (trimmed, extent) = (text.trim(), self.extent(size));
        if self.parse_row(trimmed).is_some_and(|row| row >= size.rows) {
            return format!("Row {trimmed} is outside the board, which has {extent}.");
        }
        let (typed, example) = (crate::text::quote(text), self.notation(size.centre()));
        let advice = format!("Give the row and then the column, such as {example}");
        format!("{typed} is not a cell here. {advice}: there are {extent}.")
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
        let after_comma = rest.trim_start().trim_start_matches([',', ';']);
        let col = number(after_comma.trim_start())?.checked_sub(self.first_col())?;
        Some(Cell::new(self.parse_row(row)?, col))
    }

    pub fn parse_row(self, text: &str) -> Option<usize> {
        let place = |letter: u8| match letter {
            b'A'..=b'Z' => Some(usize::from(letter - b'A')),
            _ => None,
        };
        match (self, text.to_ascii_uppercase().as_bytes()) {
            (Self::Numbered, _) => number(text),
            (Self::Lettered, &[letter]) => place(letter),
            (Self::Lettered, &[first, second]) => Some((place(first)? + 1) * 26 + place(second)?),
            (Self::Lettered, _) => None,
        }
    }

    fn first_col(self) -> usize {
        usize::from(self == Self::Lettered)
    }
}

/// Reads digits only. `parse` alone would take a plus sign too.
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
