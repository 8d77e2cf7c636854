//! A solitaire puzzle as a file: the fleet, each row with its total, and the totals of the columns.

use crate::engine::board::{Cell, Content, Direction, Line, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::paper::Likeness;
use crate::engine::logic::solver::{Clue, Fleet, Puzzle, ShipPart, Spacing};
use crate::text::grid::{self, Format, SignGrid, Signs, Totals};
use crate::text::{Fault, count, quote};

const FLEET: &str = "fleet";
const OPEN: char = '.';
const WATER: char = '~';
/// A part of a ship whose shape is not told.
pub const SOME_PART: char = '*';
const NO_TOTAL: &str = "?";
const PARTS: [(char, ShipPart); 6] = [
    ('o', ShipPart::Whole),
    ('#', ShipPart::Middle),
    ('<', ShipPart::End(Direction::Left)),
    ('>', ShipPart::End(Direction::Right)),
    ('^', ShipPart::End(Direction::Up)),
    ('v', ShipPart::End(Direction::Down)),
];
const FORMAT: Format = Format {
    noun: "puzzle",
    how_to_write: "Write each row with . ~ o # < > ^ v or * for its cells, and then its total or ?.",
    largest_side: CellSet::LARGEST_SIDE,
};
const SIGNS: Signs = Signs {
    blanks: "._-",
    others: "~o#<>^v*",
    totals: Totals::OfLines,
};

/// Stars decorate titles too, so they are cells only in a file that has one in a whole row.
fn signs_of(lines: &[grid::TypedLine]) -> Signs<'static> {
    let others = if SIGNS.has_a_row_with(SOME_PART, lines) {
        SIGNS.others
    } else {
        SIGNS.others.trim_end_matches(SOME_PART)
    };
    Signs { others, ..SIGNS }
}

pub fn sign_of(part: ShipPart) -> char {
    let sign = PARTS.iter().find(|(_, own)| *own == part);
    sign.expect("every part has a sign").0
}

/// The sign of a given cell.
pub fn given_at(puzzle: &Puzzle, cell: Cell) -> Option<char> {
    Some(match puzzle.given.at(cell)? {
        Content::Empty => WATER,
        Content::Piece => puzzle.part_at(cell).map_or(SOME_PART, sign_of),
    })
}

pub fn write(puzzle: &Puzzle) -> Vec<String> {
    let Size { rows, cols } = puzzle.size;
    let total = |line| {
        puzzle
            .total(line)
            .map_or(NO_TOTAL.into(), |total| total.count.to_string())
    };
    let fleet = puzzle.fleet().expect("a solitaire has a fleet");
    let lengths = fleet.lengths().iter();
    let mut lines = vec![lengths.fold(FLEET.to_owned(), |line, length| format!("{line} {length}"))];
    for row in 0..rows {
        let signs = (0..cols).map(|col| given_at(puzzle, Cell::new(row, col)).unwrap_or(OPEN));
        lines.push(format!(
            "{} {}",
            String::from_iter(signs),
            total(Line::Row(row))
        ));
    }
    lines.push(Vec::from_iter((0..cols).map(|col| total(Line::Col(col)))).join(" "));
    lines
}

pub fn resembles(text: &str) -> Likeness {
    let lines = grid::lines(text);
    // "Fleet 2" alone is as likely a title.
    let has_ships = |line| is_whole_fleet(line) && line.words().count() > 2;
    match (
        lines.iter().any(has_ships),
        signs_of(&lines).has_rows_in(&lines),
    ) {
        (true, true) => Likeness::Certain,
        (true, false) | (false, true) => Likeness::Likely,
        (false, false) => Likeness::None,
    }
}

pub fn read(text: &str) -> Result<Puzzle, Fault> {
    read_straight_ships(text).map_err(|fault| {
        match grid::lines(text).iter().find(|line| has_bent_ships(line)) {
            Some(line) => Fault::new(
                "Battleships with bent ships is not played",
                "Choose a puzzle whose ships are all straight.",
            )
            .at(line.number),
            None => fault,
        }
    })
}

/// Whether a line has the corner of a ship, or is a fleet that names shapes: `fleet L T`.
fn has_bent_ships(line: &grid::TypedLine) -> bool {
    let is_a_shape = |word: &str| {
        let word = word.to_lowercase();
        let letter = word.trim_matches(|c: char| c.is_ascii_digit());
        word == "bent"
            || word.contains("omino")
            || (letter.len() == 1 && "flnpstuvwyz".contains(letter))
    };
    let mut words = line.words();
    let is_a_fleet = words
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case(FLEET));
    (is_a_fleet && words.any(is_a_shape))
        || line.words().any(|word| word.contains(['◤', '◥', '◣', '◢']))
}

fn read_straight_ships(text: &str) -> Result<Puzzle, Fault> {
    let (fleets, lines): (Vec<_>, Vec<_>) =
        grid::lines(text).into_iter().partition(starts_as_a_fleet);
    let SignGrid { rows, totals } = FORMAT.read_signs(&lines, &signs_of(&lines))?;
    let size = Size::new(rows.len(), rows[0].len());
    let lengths = read_fleet(fleets, size)?;
    let mut puzzle = Puzzle::new(
        size,
        lengths.iter().sum(),
        Spacing::Ships(Fleet::new(size, &lengths)),
    );
    for (line, total) in size.lines().zip(totals) {
        if let Some(total) = total {
            puzzle.add(Clue::line(size, line, total));
        }
    }
    for cell in size.cells() {
        match rows[cell.row][cell.col] {
            Some(SOME_PART) => puzzle.give_piece(cell),
            Some(sign) => {
                let part = PARTS.iter().find(|(own, _)| *own == sign);
                puzzle.give(cell, part.map(|(_, part)| *part));
            }
            None => {}
        }
    }
    Ok(puzzle)
}

fn starts_as_a_fleet(line: &grid::TypedLine) -> bool {
    let mut words = line.words();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    words
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case(FLEET))
        && words.next().is_some_and(is_number)
}

fn is_whole_fleet(line: &grid::TypedLine) -> bool {
    starts_as_a_fleet(line)
        && line
            .words()
            .skip(1)
            .all(|word| word.parse::<usize>().is_ok())
}

fn read_fleet(mut lines: Vec<grid::TypedLine>, size: Size) -> Result<Vec<usize>, Fault> {
    let remedy = "Give the ships' lengths on one line, such as: fleet 3 2 1.";
    // Beside a real fleet, "Fleet 2 puzzle" is a title. Without one, it is a faulty fleet.
    if lines.iter().any(is_whole_fleet) {
        lines.retain(|line| {
            let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
            !line.words().skip(1).any(is_word)
        });
    }
    let line = match &lines[..] {
        [line] => line,
        [] => return Err(Fault::new("the fleet is missing", remedy)),
        [_, second, ..] => {
            return Err(Fault::new("the fleet is given twice", remedy).at(second.number));
        }
    };
    let mut lengths = Vec::new();
    for word in line.words().skip(1) {
        let length = word
            .parse()
            .ok()
            .filter(|length| (1..=size.rows.max(size.cols)).contains(length));
        let cause = || format!("{} is not the length of a ship on {size}", quote(word));
        lengths.push(length.ok_or_else(|| Fault::new(cause(), remedy).at(line.number))?);
    }
    if Fleet::corner_points(&lengths) > CellSet::whole(size).corner_points() {
        let cause = format!("{} do not fit on {size}", count(lengths.len(), "ship"));
        return Err(Fault::new(cause, remedy).at(line.number));
    }
    Ok(lengths)
}
