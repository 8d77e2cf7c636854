//! A solitaire puzzle as a file: the fleet, each row with its total, and the totals of the columns.

use crate::engine::board::{Cell, Direction, Line, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Fleet, Puzzle, ShipPart, Spacing};
use crate::text::typed_rows::{TypedRow, are_labels, typed_rows, uneven_row, usual_length};
use crate::text::{Fault, count, quote};

const FLEET: &str = "fleet";
const OPEN: [char; 3] = ['.', '_', '-'];
const WATER: char = '~';
const NO_TOTAL: &str = "?";
const PARTS: [(char, ShipPart); 6] = [
    ('o', ShipPart::Whole),
    ('#', ShipPart::Middle),
    ('<', ShipPart::End(Direction::Left)),
    ('>', ShipPart::End(Direction::Right)),
    ('^', ShipPart::End(Direction::Up)),
    ('v', ShipPart::End(Direction::Down)),
];
const HOW_TO_WRITE: &str =
    "Write each row with . ~ o # < > ^ or v for its cells, and then its total or ?.";

pub fn sign_of(part: ShipPart) -> char {
    PARTS
        .iter()
        .find(|(_, own)| *own == part)
        .map_or(WATER, |(sign, _)| *sign)
}

/// The sign of a given cell.
pub fn given_at(puzzle: &Puzzle, cell: Cell) -> Option<char> {
    puzzle
        .given
        .at(cell)
        .map(|_| puzzle.part_at(cell).map_or(WATER, sign_of))
}

pub fn write(puzzle: &Puzzle) -> Vec<String> {
    let Size { rows, cols } = puzzle.size;
    let total = |line| {
        puzzle
            .total(line)
            .map_or(NO_TOTAL.into(), |total| total.count.to_string())
    };
    let lengths = puzzle.fleet().map_or(&[][..], Fleet::lengths).iter();
    let mut lines = vec![lengths.fold(FLEET.to_owned(), |line, length| format!("{line} {length}"))];
    for row in 0..rows {
        let signs = (0..cols).map(|col| given_at(puzzle, Cell::new(row, col)).unwrap_or(OPEN[0]));
        lines.push(format!(
            "{} {}",
            String::from_iter(signs),
            total(Line::Row(row))
        ));
    }
    lines.push(Vec::from_iter((0..cols).map(|col| total(Line::Col(col)))).join(" "));
    lines
}

pub fn resembles(text: &str) -> bool {
    let lines = typed_rows(text);
    let has_open_cells =
        |line: &&TypedRow| line.words.concat().matches(OPEN).count() > 1 && is_row(line);
    lines.iter().any(is_fleet) || lines.iter().filter(has_open_cells).count() > 1
}

pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let (fleets, lines): (Vec<TypedRow>, Vec<TypedRow>) =
        typed_rows(text).into_iter().partition(is_fleet);
    let (rows, below) = rows_among(&lines)?;
    let cols = usual_length(rows.iter().map(|row| row.signs.len()));
    if let Some(odd) = rows.iter().find(|row| row.signs.len() != cols) {
        return Err(uneven_row(odd.signs.len(), cols).at(odd.number));
    }
    let size = Size::new(rows.len(), cols);
    let sides = Size::MIN_SIDE..=CellSet::LARGEST_SIDE;
    if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        let cause = format!(
            "the puzzle has {} and {}",
            count(size.rows, "row"),
            count(cols, "column")
        );
        return Err(Fault::new(
            cause,
            format!("It can have 2 to {} of each.", sides.end()),
        ));
    }
    let lengths = read_fleet(&fleets, size)?;
    let mut puzzle = Puzzle::new(
        size,
        lengths.iter().sum(),
        Spacing::Ships(Fleet::new(size, &lengths)),
    );
    let totals = rows
        .iter()
        .map(|row| row.total)
        .chain(column_totals(below, cols)?);
    for (line, total) in size.lines().zip(totals) {
        if let Some(total) = total {
            puzzle.add(Clue::line(size, line, total));
        }
    }
    for cell in size.cells() {
        let sign = rows[cell.row].signs[cell.col];
        if !OPEN.contains(&sign) {
            puzzle.give(
                cell,
                PARTS
                    .iter()
                    .find(|(own, _)| *own == sign)
                    .map(|(_, part)| *part),
            );
        }
    }
    Ok(puzzle)
}

fn is_sign(c: char) -> bool {
    c == WATER || OPEN.contains(&c) || PARTS.iter().any(|(sign, _)| *sign == c)
}

/// A line that starts with the word and goes on with a number. Any other is only a title.
fn is_fleet(line: &TypedRow) -> bool {
    let mut words = line.words.iter().filter(|word| !word.is_empty());
    words.next().is_some_and(|word| word == FLEET)
        && words
            .next()
            .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether most of a line is cells, which may be the empty ones of a spreadsheet.
fn is_row(line: &TypedRow) -> bool {
    let (text, blanks) = (
        line.words.concat(),
        line.words.iter().filter(|word| word.is_empty()).count(),
    );
    let others = text
        .chars()
        .filter(|&c| !is_sign(c) && !c.is_ascii_digit())
        .count();
    let cells = text.chars().filter(|&c| is_sign(c)).count();
    let is_only_totals = cells == 0 && line.words.len() - blanks > 1;
    cells + blanks > others.max(1) && !is_only_totals
}

fn read_fleet(lines: &[TypedRow], size: Size) -> Result<Vec<usize>, Fault> {
    let remedy = "Give the ships' lengths on one line, such as: fleet 3 2 1.";
    let line = match lines {
        [line] => line,
        [] => return Err(Fault::new("the fleet is missing", remedy)),
        [_, second, ..] => {
            return Err(Fault::new("the fleet is given twice", remedy).at(second.number));
        }
    };
    let mut lengths = Vec::new();
    for word in line.words.iter().filter(|word| !word.is_empty()).skip(1) {
        let length = word
            .parse()
            .ok()
            .filter(|length| (1..=size.rows.max(size.cols)).contains(length));
        let cause = || format!("{} is not the length of a ship on {size}", quote(word));
        lengths.push(length.ok_or_else(|| Fault::new(cause(), remedy).at(line.number))?);
    }
    // With the water along two of its sides, a ship takes twice its length and two cells more.
    if lengths.iter().map(|length| 2 * length + 2).sum::<usize>()
        > (size.rows + 1) * (size.cols + 1)
    {
        let cause = format!("{} do not fit on {size}", count(lengths.len(), "ship"));
        return Err(Fault::new(cause, remedy).at(line.number));
    }
    Ok(lengths)
}

struct Row {
    number: usize,
    signs: Vec<char>,
    total: Option<usize>,
}

/// The rows, without any titles or labels, and the line below them.
fn rows_among(lines: &[TypedRow]) -> Result<(Vec<Row>, &TypedRow), Fault> {
    let (Some(first), Some(last)) = (
        lines.iter().position(is_row),
        lines.iter().rposition(is_row),
    ) else {
        return Err(Fault::new("there is no puzzle here", HOW_TO_WRITE));
    };
    let rows = &lines[first..=last];
    let has_labels = are_labels(rows.iter().map(|row| row.words[0].as_str()));
    let has_open_signs = rows.iter().any(|row| row.words.concat().contains(OPEN));
    let read = |row: &TypedRow| {
        read_row(row, usize::from(has_labels), has_open_signs).map_err(|fault| fault.at(row.number))
    };
    let read_rows = rows.iter().map(read).collect::<Result<_, _>>()?;
    let no_totals = || {
        Fault::new(
            "the totals of the columns are missing",
            "Write them on the line below the last row.",
        )
        .at(lines[last].number)
    };
    Ok((read_rows, lines.get(last + 1).ok_or_else(no_totals)?))
}

/// An empty word is an open cell, unless the file has a sign for those.
fn read_row(row: &TypedRow, skipped: usize, has_open_signs: bool) -> Result<Row, Fault> {
    let filled = |word: &String| {
        if word.is_empty() && !has_open_signs {
            OPEN[0].into()
        } else {
            word.clone()
        }
    };
    let words = Vec::from_iter(row.words.iter().skip(skipped).map(filled));
    let last = words.last().map_or("", String::as_str);
    let total = last.trim_start_matches(is_sign);
    let text = words.concat();
    let signs = Vec::from_iter(text[..text.len() - total.len()].chars());
    if let Some(stray) = signs.iter().find(|&&sign| !is_sign(sign)) {
        return Err(Fault::new(
            format!("{} is not a cell", quote(&stray.to_string())),
            HOW_TO_WRITE,
        ));
    }
    if total.is_empty() {
        return Err(Fault::new("this row has no total", HOW_TO_WRITE));
    }
    Ok(Row {
        number: row.number,
        signs,
        total: read_total(total)?,
    })
}

fn read_total(word: &str) -> Result<Option<usize>, Fault> {
    match word.parse() {
        Ok(total) if total <= CellSet::LARGEST_SIDE => Ok(Some(total)),
        _ if word == NO_TOTAL => Ok(None),
        _ => Err(Fault::new(
            format!("{} is not a total", quote(word)),
            "Write a number, or ? where there is none.",
        )),
    }
}

fn column_totals(line: &TypedRow, cols: usize) -> Result<Vec<Option<usize>>, Fault> {
    let mut words = line.words.clone();
    words.retain(|word| !word.is_empty());
    if let [together] = &words[..] {
        words = together.chars().map(String::from).collect();
    }
    let totals: Result<Vec<_>, Fault> = words.iter().map(|word| read_total(word)).collect();
    let totals = totals.map_err(|fault| fault.at(line.number))?;
    if totals.len() != cols {
        let cause = format!(
            "there are {} for {}",
            count(totals.len(), "total"),
            count(cols, "column")
        );
        return Err(Fault::new(cause, "Give each column a number, or ?.").at(line.number));
    }
    Ok(totals)
}
