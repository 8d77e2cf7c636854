//! Undoes the line breaks that a program puts inside a row when it prints an array.

use super::line::without_a_point;
use super::name::is_name;

/// Each line with its number, counted from 1. An array that was wrapped comes as one line.
pub fn unwrapped(lines: &[String]) -> impl Iterator<Item = (usize, String)> {
    let mut unwrapped = Vec::new();
    let mut rest = (1..).zip(lines);
    while let Some((number, line)) = rest.next() {
        let (mut first, mut line) = (number, line.as_str());
        let mut last = number;
        // The line that closes one array may open the next.
        while let Some(array) = Wrapped::after(line, &lines[last..]) {
            unwrapped.push((first, array.before.to_owned()));
            unwrapped.push((first, format!("[{}]", array.cells.join(", "))));
            rest.nth(array.breaks - 1);
            last += array.breaks;
            (first, line) = (last, array.after);
        }
        unwrapped.push((first, line.to_owned()));
    }
    unwrapped.into_iter()
}

/// An array of cells that runs over several lines, and what stands outside its brackets.
struct Wrapped<'a> {
    before: &'a str,
    cells: Vec<&'a str>,
    after: &'a str,
    breaks: usize,
}

impl<'a> Wrapped<'a> {
    /// The array that a line leaves open, and that one of the lines `below` closes.
    fn after(line: &'a str, below: &'a [String]) -> Option<Self> {
        let (before, start) = line.rsplit_once('[')?;
        let mut parts = vec![cells_in(start)?];
        for (breaks, line) in (1..).zip(below) {
            let Some((end, after)) = line.split_once(']') else {
                parts.push(cells_in(line)?);
                continue;
            };
            parts.push(cells_in(end)?);
            parts.retain(|part| !part.is_empty());
            // Lines of one length are the rows of a whole grid.
            let length = parts.first()?.len();
            let are_rows = length > 1 && parts.iter().all(|part| part.len() == length);
            let (cells, after) = (parts.concat(), after.trim_start_matches(','));
            return (!are_rows).then_some(Self {
                before,
                cells,
                after,
                breaks,
            });
        }
        None
    }
}

/// `None` if it holds anything but single cells.
fn cells_in(part: &str) -> Option<Vec<&str>> {
    let items = part
        .split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty());
    let cell = |item| {
        let cell = without_a_point(str::trim_matches(item, ['"', '\'']));
        let is_a_sign = cell.chars().count() == 1 && !cell.contains(['[', ']']);
        (is_a_sign || is_name(cell)).then_some(cell)
    };
    items.map(cell).collect()
}
