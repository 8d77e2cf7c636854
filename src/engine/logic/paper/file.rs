//! A paper puzzle from elsewhere, which is played only if it has exactly one solution.

use super::PaperKind;
use crate::engine::board::{BoardSource, Drawing, Line};
use crate::engine::game::{BoardFile, Likeness, Links, Portable};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::Terms;
use crate::engine::logic::solver::{Clash, ClueName, Puzzle, Solutions};
use crate::text::{Fault, list};

/// A file that could be read, and what the exact search makes of it.
pub struct Examined {
    pub puzzle: Puzzle,
    /// 0, 1, or 2 for more. `None` if the search gave up.
    pub solutions: Option<usize>,
    /// The one solution, or why there is not just one.
    pub solution: Result<CellSet, Fault>,
}

/// The kind of file for a mode. `read` should call [`read_file`], and `links` [`portable`].
pub const fn file(
    usual_name: &'static str,
    resembles: fn(&str) -> Likeness,
    read: fn(&str, &mut Vec<Fault>) -> Result<BoardSource, Fault>,
    links: Links,
) -> BoardFile {
    BoardFile {
        key: "map",
        help: "Play the puzzle in a file",
        usual_name,
        piece: "piece",
        limit_mib: 1,
        is_offered: false,
        counted_by: None,
        resembles,
        read,
        mode_of: None,
        write: None,
        of_seed: None,
        links: Some(links),
    }
}

pub fn read_file(
    kind: &PaperKind,
    text: &str,
    warnings: &mut Vec<Fault>,
) -> Result<BoardSource, Fault> {
    let Examined {
        puzzle, solution, ..
    } = examine(kind, text, warnings)?;
    if solution? == puzzle.given.pieces {
        return Err(Fault::new(
            "every piece is given, so there is nothing to play",
            "Give fewer.",
        ));
    }
    Ok(BoardSource::Drawn(kind.draw(&puzzle)))
}

pub fn portable(kind: &PaperKind, drawing: &Drawing) -> Portable {
    let puzzle = (kind.read)(&drawing.lines.join("\n"), &mut Vec::new());
    kind.portable(&puzzle.expect("a game has started from this drawing"))
}

pub fn examine(kind: &PaperKind, text: &str, warnings: &mut Vec<Fault>) -> Result<Examined, Fault> {
    let puzzle = (kind.read)(text, warnings)?;
    let (solutions, solution) = match puzzle.solutions() {
        Solutions::One(pieces) => (Some(1), Ok(pieces)),
        Solutions::None => (Some(0), Err(impossible(&kind.terms, &puzzle))),
        Solutions::Several(first, second) => (Some(2), Err(ambiguous(kind, first, second))),
        Solutions::GaveUp => {
            let cause =
                "the search gave up before it could tell whether the puzzle has one solution";
            (
                None,
                Err(Fault::new(cause, "Check that no clue was left out.")),
            )
        }
    };
    Ok(Examined {
        solution: solution.map_err(|fault| fault.showing((kind.write)(&puzzle))),
        puzzle,
        solutions,
    })
}

fn ambiguous(kind: &PaperKind, first: CellSet, second: CellSet) -> Fault {
    let terms = &kind.terms;
    let only_in = |own: CellSet, other| terms.cells(own.without(other), "and");
    let (one, another) = (only_in(first, second), only_in(second, first));
    let cause = format!(
        "the puzzle has more than one solution: one has {}s at {one}, and another at {another}",
        terms.piece
    );
    Fault::new(cause, kind.if_ambiguous)
}

fn impossible(terms: &Terms, puzzle: &Puzzle) -> Fault {
    let cause = match puzzle.clash() {
        Clash::Sums { lines, sum } => format!(
            "the {lines}' totals add up to {sum}, but the fleet has {}",
            terms.pieces(puzzle.hidden)
        ),
        Clash::Clues { clues, givens } => {
            let mut names = by_kind(terms, &clues);
            names.extend(
                givens
                    .into_iter()
                    .map(|cell| format!("the given at {}", terms.labels.name(cell))),
            );
            names.extend(puzzle.fleet().map(|_| "the fleet".into()));
            let verb = if names.len() == 1 {
                "cannot be placed"
            } else {
                "clash"
            };
            let last = names
                .pop()
                .expect("a puzzle without clues or a fleet has a solution");
            let others = String::from_iter(names.iter().map(|name| format!("{name}, ")));
            let and = if others.is_empty() { "" } else { "and " };
            format!("{others}{and}{last} {verb}")
        }
    };
    Fault::new(
        format!("the puzzle has no solution: {cause}"),
        "Check them against where it came from.",
    )
}

/// "habitats A and B", "row 3".
fn by_kind(terms: &Terms, clues: &[ClueName]) -> Vec<String> {
    let split = |clue: &ClueName| match *clue {
        ClueName::Area(letter) => Some(("habitat", letter.to_string())),
        ClueName::Line(Line::Row(row)) => Some(("row", terms.labels.row(row))),
        ClueName::Line(Line::Col(col)) => Some(("column", terms.labels.col(col))),
        _ => None,
    };
    let names = Vec::from_iter(clues.iter().filter_map(split));
    let together = |same: &[(&str, String)]| {
        let plural = if same.len() == 1 { "" } else { "s" };
        format!(
            "{}{plural} {}",
            same[0].0,
            list(same.iter().map(|(_, label)| label), "and")
        )
    };
    names.chunk_by(|a, b| a.0 == b.0).map(together).collect()
}
