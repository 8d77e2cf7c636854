//! A puzzle of habitats as text: a line for each row, with the name of each cell's habitat, or a link.

use std::collections::BTreeMap;

use super::board::{bare_board, with_habitats};
use super::link;
use super::stars::{self, Stars};
use crate::engine::board::{Cell, Grid};
use crate::engine::game::Likeness;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{ClueName, Puzzle, Solutions};
use crate::text::Fault;
use crate::text::grid::{self, Format, TypedLine};

const FORMAT: Format = Format {
    noun: "puzzle",
    how_to_write: "Write one line a row, with a letter or a number for each cell's habitat.",
    largest_side: CellSet::LARGEST_SIDE,
};

/// The letter of each cell's habitat, row by row.
pub fn rows(puzzle: &Puzzle) -> Vec<String> {
    let mut letters = Grid::filled(puzzle.size, '?');
    for clue in puzzle.clues() {
        if let ClueName::Area(letter) = clue.name {
            clue.cells
                .cells()
                .into_iter()
                .for_each(|cell| letters[cell] = letter);
        }
    }
    letters.to_lines(|cell| letters[cell])
}

/// What a file holds.
struct Habitats {
    /// The stars, and the line that gives them unless a link does.
    stars: Option<(Stars, Option<usize>)>,
    habitats: Vec<(char, CellSet)>,
}

impl Habitats {
    fn read(text: &str) -> Result<Self, Fault> {
        Self::read_grid(lines_of(text)).or_else(|fault| {
            let has_rows = grid::has_rows_of_names(&lines_of(text));
            // A link above faulty rows only says where they were copied from.
            let linked = link::FORMAT.read(text, link::read).filter(|_| !has_rows);
            let (stars, habitats) = linked.ok_or(fault)??;
            Ok(Self {
                stars: Some((stars, None)),
                habitats: ('A'..).zip(habitats).collect(),
            })
        })
    }

    fn read_grid(mut lines: Vec<TypedLine>) -> Result<Self, Fault> {
        let stars = stars::take_from(&mut lines)?.map(|(stars, line)| (stars, Some(line)));
        let rows = FORMAT.read_names(&lines, "habitat")?;
        let mut habitats: BTreeMap<(usize, &str), CellSet> = BTreeMap::new();
        for (row, names) in rows.iter().enumerate() {
            for (col, name) in names.iter().enumerate() {
                // Going by length first puts 10 after 9.
                let cells = habitats.entry((name.len(), name)).or_default();
                *cells = cells.or(CellSet::only(Cell::new(row, col)));
            }
        }
        let letters = letters_for(&Vec::from_iter(habitats.keys().map(|&(_, name)| name)));
        let habitats = letters.into_iter().zip(habitats.into_values()).collect();
        Ok(Self { stars, habitats })
    }

    fn puzzle(&self, stars: Stars) -> Puzzle {
        with_habitats(
            bare_board(self.habitats.len(), stars),
            self.habitats.clone(),
        )
    }
}

/// Plain mode prints each cell as its letter and its mark, such as `A.` or `BX`. The marks are dropped.
fn lines_of(text: &str) -> Vec<TypedLine> {
    fn letter_in(word: &str) -> Option<&str> {
        let letter = word.strip_suffix(['.', '-', 'X'])?;
        letter
            .parse()
            .is_ok_and(|c: char| c.is_ascii_uppercase())
            .then_some(letter)
    }
    let without_marks = |line: TypedLine| {
        let is_marked =
            line.words().count() > 3 && line.words().skip(1).all(|word| letter_in(word).is_some());
        if !is_marked {
            return line;
        }
        line.with_words(|word| letter_in(word).unwrap_or(word).into())
    };
    grid::lines(text).into_iter().map(without_marks).collect()
}

pub fn resembles(text: &str) -> Likeness {
    let lines = lines_of(text);
    match Habitats::read_grid(lines.clone()) {
        Ok(_) => Likeness::Certain,
        Err(_) if grid::has_rows_of_names(&lines) => Likeness::Faulty,
        Err(_) if grid::has_names_on_one_line(&lines) => Likeness::OneLine,
        Err(_) if lines.iter().any(stars::is_given_by) => Likeness::Heading,
        // Any word could be a row of habitats.
        Err(_) => Likeness::Possible,
    }
}

/// The puzzle of a file that has these stars, or does not say.
pub fn read(text: &str, stars: Stars) -> Result<Puzzle, Fault> {
    let file = Habitats::read(text)?;
    match file.stars {
        Some((own, line)) if own != stars => {
            let (own, wanted) = (own.mode(), stars.mode());
            let cause = format!("this is a puzzle of {own}, not of {wanted}");
            Err(match line {
                Some(line) => Fault::new(cause, "Leave out the mode, or this line.").at(line),
                None => Fault::new(cause, "Leave out the mode."),
            })
        }
        _ => Ok(file.puzzle(stars)),
    }
}

/// Habitats keep their own letters if they can. Otherwise they are lettered in order.
fn letters_for(names: &[&str]) -> Vec<char> {
    let own = names
        .iter()
        .map(|name| name.parse().ok().filter(char::is_ascii_uppercase));
    own.collect::<Option<_>>()
        .unwrap_or_else(|| ('A'..).take(names.len()).collect())
}

/// The mode that a file is for. One that does not say stays in the `current` mode, unless only the
/// other gives it a single solution.
pub fn mode_of(
    text: &str,
    current: &str,
    warnings: &mut Vec<Fault>,
) -> Result<&'static str, Fault> {
    let grid = Habitats::read(text)?;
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
            let (name, line) = (other.mode(), other.line());
            warnings.push(Fault::new(
                format!("this is read as {name}, since only then does it have a single solution"),
                format!("To say so yourself, put `{line}` above the grid."),
            ));
            other.mode()
        }
    })
}
