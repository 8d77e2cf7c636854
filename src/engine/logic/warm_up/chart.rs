//! A warm-up puzzle as a drawing, for lessons and records.
//!
//! Each row is a line: `.` is land, `#` water, `*` a piece and `?` a cell that shows its clue.

use super::MOST_PIECES;
use super::generator::MOST_SEARCH;
use super::kind::WarmUpKind;
use super::proof::analyse;
use super::rules::{Shown, WarmUp};
use super::solver::SearchBudget;
use crate::engine::board::{Drawing, Grid};
use crate::engine::logic::cells::CellSet;
use crate::engine::rules::Rules;
use crate::text::{Fault, count, quote};

pub fn draw(puzzle: &WarmUp) -> Drawing {
    let cells = &puzzle.view().cells;
    let signs = Grid::from_fn(cells.size(), |cell| match cells[cell] {
        Shown::Water => "#",
        Shown::Given => "?",
        _ if puzzle.secret().contains(&cell) => "*",
        _ => ".",
    });
    Drawing::new(
        cells.size(),
        signs.rows().map(|row| row.join(" ")).collect(),
    )
}

pub fn read(kind: &'static WarmUpKind, drawing: &Drawing) -> Result<WarmUp, Fault> {
    let size = drawing.size;
    let lines = drawing.lines.iter();
    let rows = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace())));
    if rows.len() != size.rows || rows.iter().any(|row| row.len() != size.cols) {
        let cause = format!("the board is not drawn as {size} cells");
        let remedy = "Give each row a line, with spaces between its cells.";
        return Err(Fault::new(cause, remedy));
    }
    let signs = Grid::from_fn(size, |cell| rows[cell.row][cell.col]);
    let known = if kind.terrain.is_some() {
        ". * ? #"
    } else {
        ". * ?"
    };
    let is_stray = |sign: &&str| !known.split(' ').any(|own| own == *sign);
    if let Some(sign) = rows.concat().into_iter().find(is_stray) {
        let cause = format!("{} is not a cell of this puzzle", quote(sign));
        return Err(Fault::new(cause, format!("Use one of {known}")));
    }
    let cells_with = |wanted| Vec::from_iter(signs.cells_where(|&sign| sign == wanted));
    let pieces = cells_with("*");
    if !(1..=MOST_PIECES).contains(&pieces.len()) {
        let cause = format!("the board has {}", count(pieces.len(), kind.piece));
        return Err(Fault::new(cause, format!("Draw from 1 to {MOST_PIECES}.")));
    }
    let land = Grid::from_fn(size, |cell| signs[cell] != "#");
    // A wrong pick shows its cell's clue, so every cell must have a true one.
    for cell in land.marked().filter(|cell| !pieces.contains(cell)) {
        let clue = (kind.clue_at)(&land, cell, &pieces);
        if clue.has_group() && !clue.group.meets(CellSet::of(pieces.clone())) {
            let cause = format!(
                "no {} can be reached from {}",
                kind.piece,
                kind.labels.name(cell)
            );
            return Err(Fault::new(cause, "Join its land to the rest."));
        }
    }
    let puzzle = WarmUp::new(kind, &land, pieces, &cells_with("?"));
    // The coach proves every hint, so it could not help with a board that needs a guess.
    let knowledge = analyse(puzzle.view()).knowledge;
    let solved = knowledge.solve(MOST_PIECES, &mut SearchBudget(MOST_SEARCH));
    if solved.is_none_or(|(found, _)| CellSet::of(found) != CellSet::of(puzzle.secret().clone())) {
        let cause = "the board cannot be solved without a guess";
        return Err(Fault::new(cause, "Give it more clues."));
    }
    Ok(puzzle)
}
