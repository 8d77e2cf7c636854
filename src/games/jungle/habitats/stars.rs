//! How many animals a file puts in each habitat. Elsewhere they are stars, and so a file calls them.

use crate::text::Fault;
use crate::text::grid::TypedLine;

const STARS: &str = "stars";
const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stars {
    One = 1,
    Two,
}

impl Stars {
    pub fn numbered(number: usize) -> Result<Self, Fault> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => {
                let number = NUMBERS
                    .get(number)
                    .map_or(number.to_string(), |&word| word.into());
                let cause = format!("Star Battle with {number} stars is not played");
                Err(Fault::new(cause, "Choose a puzzle with one star or two."))
            }
        }
    }

    pub fn count(self) -> usize {
        self as usize
    }

    /// The name of the mode that has so many.
    pub const fn mode(self) -> &'static str {
        match self {
            Self::One => "habitats",
            Self::Two => "pairs",
        }
    }

    /// The line of a file that says so.
    pub fn line(self) -> String {
        format!("{STARS} {}", self.count())
    }
}

/// The number of a line such as `stars 2` or `Stars: two`.
fn number_in(line: &TypedLine) -> Option<usize> {
    match Vec::from_iter(line.words())[..] {
        [word, number] if word.eq_ignore_ascii_case(STARS) => {
            let spelled = || {
                NUMBERS
                    .iter()
                    .position(|own| own.eq_ignore_ascii_case(number))
            };
            number.parse().ok().or_else(spelled)
        }
        _ => None,
    }
}

pub fn is_given_by(line: &TypedLine) -> bool {
    number_in(line).is_some()
}

/// Takes out the line that gives the stars, if there is one. Returns them, and the line's number.
pub fn take_from(lines: &mut Vec<TypedLine>) -> Result<Option<(Stars, usize)>, Fault> {
    let told = Vec::from_iter(
        lines
            .iter()
            .filter_map(|line| Some((number_in(line)?, line.clone()))),
    );
    lines.retain(|line| !is_given_by(line));
    let remedy = "Write `stars 1` or `stars 2` once, above the grid.";
    match &told[..] {
        [] => Ok(None),
        [_, (_, second), ..] => {
            Err(Fault::new("the stars are given twice", remedy).at(second.number))
        }
        [(number, line)] => {
            let stars = Stars::numbered(*number).map_err(|fault| fault.at(line.number))?;
            Ok(Some((stars, line.number)))
        }
    }
}
