//! A puzzle drawn by hand, for a lesson.

use super::coach::WarmUpCoach;
use super::rules::WarmUp;
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::game::{COLS, ROWS, Session, SetupDraft, with_coach};

/// Reads rows of `.` for land, `#` for water, `*` for a piece and `?` for a cell that shows its
/// clue. `None` if they do not make a board for this mode.
pub fn from_chart(mut draft: SetupDraft, chart: &str) -> Option<Session> {
    let kind = draft.mode.puzzle?;
    let rows: Vec<Vec<&str>> = chart
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let size = Size::new(rows.len(), rows.first()?.len());
    if rows.iter().any(|row| row.len() != size.cols)
        || size.rows.max(size.cols) > super::LARGEST_SIDE
    {
        return None;
    }
    let marks = Grid::from_fn(size, |cell| rows[cell.row][cell.col]);
    let cells_of = |wanted| -> Vec<Cell> { marks.cells_where(|&mark| mark == wanted).collect() };
    let land = Grid::from_fn(size, |cell| marks[cell] != "#");

    draft
        .chosen
        .extend([(ROWS.key, size.rows), (COLS.key, size.cols)]);
    let puzzle = WarmUp::new(kind, &land, cells_of("*"), &cells_of("?"));
    Some(Session::new(
        draft.unchecked(0).ok()?,
        with_coach(puzzle, WarmUpCoach),
    ))
}
