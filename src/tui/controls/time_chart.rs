//! A bar for the time of each win at a puzzle.

use crate::graphics::{Chart, Column};
use crate::stats::Times;
use crate::text::Tone;

/// The best time stands out, and the wins that were not clean are faint.
pub fn time_chart(times: &Times) -> Chart {
    let mut columns = Vec::new();
    for win in &times.wins {
        let tone = match win.is_clean {
            true if Some(win.time) == times.best => Tone::Accent,
            true => Tone::Cool,
            false => Tone::Dim,
        };
        columns.push(Column::new(win.time.0.into(), tone, win.time));
    }
    Chart { columns, top: None }
}
