//! Reads a square of names from one line, with nothing to show where its rows end.

use std::collections::BTreeSet;

use super::FEWEST_IN_A_GRID;
use crate::text::Fault;
use crate::text::grid::joined::{has_a_stack, without_a_stop};
use crate::text::grid::name::{is_name, repeats, upper};
use crate::text::grid::{Format, TypedLine};

/// Enough names in a row to be a grid, and the line that has them.
pub struct Run<'a> {
    line: &'a TypedLine,
    names: Vec<String>,
}

impl Run<'_> {
    fn is_whole(&self) -> bool {
        BTreeSet::from_iter(&self.names).len().pow(2) == self.names.len()
    }
}

impl Format {
    /// `None` if no line holds a grid by itself.
    pub(super) fn read_one_line(
        &self,
        lines: &[TypedLine],
        named: &str,
    ) -> Result<Option<Vec<Vec<String>>>, Fault> {
        let runs = grids_in(lines);
        let mut whole = runs.iter().filter(|run| run.is_whole());
        let Some(Run { line, names }) = whole.next().or(runs.first()) else {
            return Ok(None);
        };
        if let Some(second) = whole.find(|run| run.names != *names) {
            return Err(self.second_grid(second.line));
        }
        let side = names.len().isqrt();
        if side * side != names.len() {
            let (found, fewer, more) = (names.len(), side.pow(2), (side + 1).pow(2));
            let cause = format!("this has {found} cells, and a square has {fewer} or {more}");
            let fault = Fault::new(cause, "Check for a missing or extra cell.");
            let rows = names.chunks(if found - fewer < more - found {
                side
            } else {
                side + 1
            });
            return Err(fault.at(line.number).showing(rows.map(|row| row.join(" "))));
        }
        self.check_size(side, side)?;
        self.check_names(&Vec::from_iter(names.chunks(side)), named)?;
        Ok(Some(names.chunks(side).map(<[_]>::to_vec).collect()))
    }
}

/// Among rows that stand above each other there is none: a row of 16 is not a square of 4.
pub fn grids_in(lines: &[TypedLine]) -> Vec<Run<'_>> {
    if has_a_stack(lines) {
        return Vec::new();
    }
    let mut runs = Vec::new();
    for line in lines.iter().filter(|line| !line.is_comment()) {
        let words = Vec::from_iter(line.words().map(without_a_stop));
        let spaced = words.split(|word| !is_name(word)).map(<[_]>::to_vec);
        let run_together = words
            .iter()
            .map(|word| word.split_inclusive(|_| true).collect());
        // A word such as "a" may stand beside a list that has no spaces.
        let lists = line
            .text
            .split_whitespace()
            .map(|word| without_a_stop(word).split(',').collect());
        for names in lists.chain(run_together).chain(spaced) {
            let names: Vec<&str> = names;
            if names.len() >= FEWEST_IN_A_GRID.pow(2) && names.iter().all(|name| is_name(name)) {
                let names = names.into_iter().map(upper).collect();
                runs.push(Run { line, names });
            }
        }
    }
    runs.retain(|run| run.is_whole() || repeats(&run.names));
    runs
}
