//! How many animals a file puts in each habitat. Elsewhere they are stars, and so a file calls them.

use super::{file, pairs};
use crate::engine::game::Mode;
use crate::engine::logic::solver::Solutions;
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
    pub fn count(self) -> usize {
        self as usize
    }

    pub fn mode(self) -> &'static Mode {
        match self {
            Self::One => &super::MODE,
            Self::Two => &pairs::MODE,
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

/// Takes out the line that gives the stars, if there is one. Returns them, and the line's number.
pub fn take_from(lines: &mut Vec<TypedLine>) -> Result<Option<(Stars, usize)>, Fault> {
    let told = Vec::from_iter(
        lines
            .iter()
            .filter_map(|line| Some((number_in(line)?, line.clone()))),
    );
    lines.retain(|line| number_in(line).is_none());
    let remedy = "Write `stars 1` or `stars 2` once, above the grid.";
    match &told[..] {
        [] => Ok(None),
        [_, (_, second), ..] => {
            Err(Fault::new("the stars are given twice", remedy).at(second.number))
        }
        [(number, line)] => match number {
            1 => Ok(Some((Stars::One, line.number))),
            2 => Ok(Some((Stars::Two, line.number))),
            _ => {
                let number = NUMBERS
                    .get(*number)
                    .map_or(number.to_string(), |&word| word.into());
                let cause = format!("Star Battle with {number} stars is not played");
                Err(Fault::new(cause, "Choose a puzzle with one star or two.").at(line.number))
            }
        },
    }
}

/// The mode that a file is for. One that does not say stays in the `current` mode, unless only the
/// other gives it a single solution.
pub fn mode_of(
    text: &str,
    current: &Mode,
    warnings: &mut Vec<Fault>,
) -> Result<&'static Mode, Fault> {
    let grid = file::Habitats::read(text)?;
    let (own, other) = if current == Stars::Two.mode() {
        (Stars::Two, Stars::One)
    } else {
        (Stars::One, Stars::Two)
    };
    let has_one_solution = |stars| matches!(grid.puzzle(stars).solutions(), Solutions::One(_));
    Ok(match grid.stars {
        Some((stars, _)) => stars.mode(),
        None if has_one_solution(own) || !has_one_solution(other) => own.mode(),
        None => {
            let (name, line) = (other.mode().name, other.line());
            warnings.push(Fault::new(
                format!("this is read as {name}, since only then does it have a single solution"),
                format!("A line `{line}` above the grid says so."),
            ));
            other.mode()
        }
    })
}
