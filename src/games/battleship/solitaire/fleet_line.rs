//! The line of a solitaire that gives its fleet, such as `fleet 3 2 1` or `ships: 1x4 2x3`.

use super::board::{Chart, bent_ships};
use super::dealing;
use super::link::CLASSIC_FLEET;
use crate::engine::board::Size;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Puzzle, Solutions};
use crate::text::grid::TypedLine;
use crate::text::{Fault, quote};

const HEADINGS: [&str; 2] = ["fleet", "ships"];
const TIMES: [char; 2] = ['x', '×'];
/// No more fit on the largest board.
const MOST_SHIPS: usize = (CellSet::LARGEST_SIDE / 2).pow(2);
const REMEDY: &str = "Give the ships' lengths on one line, such as: fleet 3 2 1.";

pub fn write(lengths: &[usize]) -> String {
    let lengths = Vec::from_iter(lengths.iter().map(usize::to_string));
    format!("{} {}", HEADINGS[0], lengths.join(" "))
}

fn has_a_heading(line: &TypedLine) -> bool {
    let first = line.words().next();
    first.is_some_and(|word| HEADINGS.iter().any(|own| word.eq_ignore_ascii_case(own)))
}

/// The words after any heading, in lower case. `1 x 4` is one of them.
fn terms(line: &TypedLine) -> Vec<String> {
    let words = line
        .words()
        .skip(has_a_heading(line).into())
        .filter(|&word| word != "and");
    let text = Vec::from_iter(words)
        .join(" ")
        .to_lowercase()
        .replace(TIMES, "x");
    let text = text.replace(" x ", "x").replace("x ", "x");
    text.split_whitespace()
        .map(|term| term.trim_end_matches('.').to_owned())
        .collect()
}

/// How many ships a term gives, and their length.
fn ships_of(term: &str) -> Option<(usize, usize)> {
    let (count, length) = term.split_once('x').unwrap_or(("1", term));
    Some((count.parse().ok()?, length.parse().ok()?))
}

/// Whether a line is meant as the fleet, even a faulty one. Without a heading, `9x9` is a size.
pub fn is_meant(line: &TypedLine) -> bool {
    if !has_a_heading(line)
        && !TIMES
            .into_iter()
            .chain(['X'])
            .any(|sign| line.contains(sign))
    {
        return false;
    }
    let terms = terms(line);
    if has_a_heading(line) {
        return terms
            .first()
            .is_some_and(|term| term.starts_with(|c: char| c.is_ascii_digit()));
    }
    terms.len() > 1
        && terms
            .iter()
            .all(|term| term.contains('x') && ships_of(term).is_some())
}

fn is_whole(line: &TypedLine) -> bool {
    is_meant(line) && terms(line).iter().all(|term| ships_of(term).is_some())
}

/// "Fleet 2" alone is as likely a title.
pub fn is_certain(line: &TypedLine) -> bool {
    is_whole(line) && terms(line).len() > 1
}

/// The fault of a line that has the corner of a ship, or is a fleet that names shapes: `fleet L T`.
pub fn bent_ships_in(line: &TypedLine) -> Option<Fault> {
    let is_a_shape = |word: &String| {
        let letter = word.trim_matches(|c: char| c.is_ascii_digit());
        // In "two 2s", the letter makes a plural.
        let is_a_plural = word.ends_with('s') && word.len() > 1;
        word == "bent"
            || word.contains("omino")
            || (!is_a_plural && letter.len() == 1 && "flnpstuvwyz".contains(letter))
    };
    let is_bent = (has_a_heading(line) && terms(line).iter().any(is_a_shape))
        || ['◤', '◥', '◣', '◢']
            .into_iter()
            .any(|corner| line.contains(corner));
    is_bent.then(|| bent_ships().at(line.number))
}

/// Gives a chart the fleet of these lines, which are those that are meant as one.
pub fn add_to(
    chart: &Chart,
    mut lines: Vec<TypedLine>,
    others: &[TypedLine],
    warnings: &mut Vec<Fault>,
) -> Result<Puzzle, Fault> {
    // Beside a real fleet, "Fleet 2 puzzle" is a title. Without one, it is a faulty fleet.
    if lines.iter().any(is_whole) {
        let is_word = |word: &String| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
        lines.retain(|line| !terms(line).iter().any(is_word));
    }
    // Beside "fleet 3 2 1", "Ships 3" is a title too.
    let is_headed = |line: &TypedLine| {
        line.words()
            .next()
            .is_some_and(|word| word.eq_ignore_ascii_case(HEADINGS[0]))
    };
    if lines.iter().any(|line| is_headed(line) && is_whole(line)) {
        lines.retain(is_headed);
    }
    match &lines[..] {
        [] => match others.iter().find(|line| could_be_one(line, chart)) {
            Some(line) => {
                Err(Fault::new("this could be the fleet, or a title", REMEDY).at(line.number))
            }
            None => with_a_standard_fleet(chart, warnings),
        },
        [line] => {
            let puzzle = lengths_in(line).and_then(|lengths| chart.with_fleet(&lengths, REMEDY));
            puzzle.map_err(|fault| fault.at(line.number))
        }
        [_, second, ..] => Err(Fault::new("the fleet is given twice", REMEDY).at(second.number)),
    }
}

/// Whether a line ends in lengths from the longest down, as in "We have 3 2 2 1", that are no totals.
fn could_be_one(line: &TypedLine, chart: &Chart) -> bool {
    let words = Vec::from_iter(line.words());
    let rising = Vec::from_iter(
        words
            .iter()
            .rev()
            .map_while(|word| word.parse::<usize>().ok()),
    );
    let totals = chart.totals[chart.size.rows..].iter().rev().flatten();
    rising.len() > 2
        && rising[0] > 0
        && rising.is_sorted()
        && !totals.take(rising.len()).eq(&rising)
}

fn lengths_in(line: &TypedLine) -> Result<Vec<usize>, Fault> {
    let (mut ships, mut lengths) = (Vec::new(), Vec::new());
    for term in terms(line) {
        let cause = || {
            format!(
                "{} is not the length of a ship, nor a count and a length",
                quote(&term)
            )
        };
        let (count, length) = ships_of(&term)
            .filter(|&(count, _)| count > 0)
            .ok_or_else(|| Fault::new(cause(), REMEDY))?;
        if count > MOST_SHIPS - lengths.len() {
            return Err(Fault::new(
                format!("the fleet has more than {MOST_SHIPS} ships"),
                REMEDY,
            ));
        }
        lengths.extend(vec![length; count]);
        ships.push((count, length));
    }
    // Someone who puts the count first names each length once.
    let is_repeated = |&&(count, length): &&(usize, usize)| {
        count > 1
            && ships
                .iter()
                .filter(|(_, own)| *own == length)
                .nth(1)
                .is_some()
    };
    match ships.iter().find(is_repeated) {
        Some((count, length)) => {
            let cause = format!(
                "the length {length} comes twice, so in {count}x{length} it may be the count"
            );
            Err(Fault::new(
                cause,
                "Put each count first, as in 1x4 2x3, or list the lengths.",
            )
            .showing([write(&lengths)]))
        }
        None => Ok(lengths),
    }
}

/// A size may have two usual fleets. They differ in their number of cells, so the totals tell.
fn with_a_standard_fleet(chart: &Chart, warnings: &mut Vec<Fault>) -> Result<Puzzle, Fault> {
    let Size { rows, cols } = chart.size;
    if rows != cols || !(6..=10).contains(&rows) {
        let cause = format!(
            "the fleet is missing, and {} has no standard one",
            chart.size
        );
        return Err(Fault::new(cause, REMEDY));
    }
    let mut fleets = vec![dealing::fleet_on(chart.size)];
    fleets.extend((rows >= 8).then_some(CLASSIC_FLEET));
    let mut fitting = Vec::new();
    for lengths in &fleets {
        let puzzle = chart.with_fleet(lengths, REMEDY)?;
        if !matches!(puzzle.solutions(), Solutions::None) {
            fitting.push((write(lengths), puzzle));
        }
    }
    let how_many = match &fitting[..] {
        [(line, puzzle)] => {
            let cause = format!("no fleet is given, so this is read with the standard `{line}`");
            warnings.push(Fault::new(cause, "For another, add such a line."));
            return Ok(puzzle.clone());
        }
        [] => "no",
        _ => "more than one",
    };
    let cause = format!("the fleet is missing, and {how_many} standard fleet fits the clues");
    Err(Fault::new(cause, REMEDY).showing(fleets.into_iter().map(write).chain(chart.lines())))
}
