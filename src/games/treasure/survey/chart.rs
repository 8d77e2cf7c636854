//! A survey as a drawing, for records.
//!
//! `*` is a treasure, `.` an empty cell without a number, `n` one with a number, and `N` one whose
//! number shows from the start. `~` is sea. Each row ends in `+` if it has a total, and otherwise in
//! `?`. A last line does the same for the columns.

use super::site::Site;
use crate::engine::board::{Cell, Drawing, Line, Size};
use crate::engine::logic::CellSet;
use crate::text::Fault;

pub fn draw(site: &Site) -> Drawing {
    let Size { rows, cols } = site.size;
    let total = |line| {
        if site.totals.contains(&line) {
            '+'
        } else {
            '?'
        }
    };
    let sign = |cell| {
        let kinds = [
            (site.treasures, '*'),
            (site.sea, '~'),
            (site.uncovered, 'N'),
            (site.numbered, 'n'),
        ];
        kinds
            .into_iter()
            .find(|(cells, _)| cells.contains(cell))
            .map_or('.', |(_, sign)| sign)
    };
    let row_of = |row| {
        (0..cols)
            .map(|col| sign(Cell::new(row, col)))
            .chain([total(Line::Row(row))])
            .collect()
    };
    let mut lines: Vec<String> = (0..rows).map(row_of).collect();
    lines.push((0..cols).map(|col| total(Line::Col(col))).collect());
    Drawing::new(site.size, lines)
}

pub fn read(drawing: &Drawing) -> Result<Site, Fault> {
    let size = drawing.size;
    let misdrawn = || {
        Fault::new(
            format!("the board is not drawn as a survey of {size}"),
            "Start another.",
        )
    };
    if size.rows.max(size.cols) > CellSet::LARGEST_SIDE {
        return Err(misdrawn());
    }
    let sign = |row: usize, col| {
        drawing
            .lines
            .get(row)
            .and_then(|line| line.chars().nth(col))
    };
    let cells_with = |wanted| {
        CellSet::of(
            size.cells()
                .filter(|cell| sign(cell.row, cell.col) == Some(wanted)),
        )
    };
    let has_total = |line: &Line| match *line {
        Line::Row(row) => sign(row, size.cols) == Some('+'),
        Line::Col(col) => sign(size.rows, col) == Some('+'),
    };
    let site = Site {
        size,
        treasures: cells_with('*'),
        sea: cells_with('~'),
        numbered: cells_with('n').or(cells_with('N')),
        uncovered: cells_with('N'),
        totals: size.lines().filter(has_total).collect(),
    };
    // Whatever was not understood shows as a difference when it is drawn again.
    if draw(&site) != *drawing || site.treasures.is_empty() {
        return Err(misdrawn());
    }
    Ok(site)
}
