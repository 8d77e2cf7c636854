//! A solitaire as a link. Its body is a list of the totals, columns first, then a list of the cells,
//! and then the fleet: a letter, or the shape of each ship.

use super::board::{Chart, SOME_PART, bent_ships, lengths_of};
use crate::engine::board::Size;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::Puzzle;
use crate::text::Fault;
use crate::text::link::{Body, LinkFormat, damaged, write_bits, write_digit};

pub static FORMAT: LinkFormat = LinkFormat {
    name: "battleship",
    title: "Battleships",
    largest_side: CellSet::LARGEST_SIDE,
};
/// The sign of a cell for each number from 0.
const SIGNS: [char; 7] = ['~', '^', 'v', '<', '>', '#', 'o'];
/// The numbers of a cell after those are the four corners of a bent ship.
const CORNERS: usize = 4;
pub const CLASSIC_FLEET: &[usize] = &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const FLEETS: [(char, &[usize]); 3] = [
    ('c', &[3, 2, 2, 1, 1, 1]),
    ('d', CLASSIC_FLEET),
    ('e', &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]),
];
/// The tetrominoes and the pentominoes.
const BENT_FLEETS: [char; 2] = ['t', 'p'];
const EMPTY_FLEET: char = 'z';
/// In a list, a digit up to this is a number. One above it is so many blanks.
const LARGEST_DIGIT: usize = 15;
const MOST_BLANKS: usize = 20;

/// One place in a list.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Blank,
    Unknown,
    Number(usize),
}

pub fn write(puzzle: &Puzzle) -> String {
    let Chart {
        size,
        signs,
        mut totals,
    } = Chart::of(puzzle);
    totals.rotate_left(size.rows);
    let totals = totals
        .into_iter()
        .map(|total| total.map_or(Slot::Blank, Slot::Number));
    let slot_of = |sign| {
        SIGNS
            .iter()
            .position(|&own| own == sign)
            .map_or(Slot::Unknown, Slot::Number)
    };
    let cells = signs
        .into_iter()
        .map(|sign| sign.map_or(Slot::Blank, slot_of));
    let body = write_list(&Vec::from_iter(totals))
        + &write_list(&Vec::from_iter(cells))
        + &write_fleet(lengths_of(puzzle));
    FORMAT.write(size.rows, size.cols, &body)
}

fn write_list(slots: &[Slot]) -> String {
    let runs = slots.chunk_by(|&a, &b| a == Slot::Blank && b == Slot::Blank);
    let text = |run: &[Slot]| match run[0] {
        Slot::Blank => write_digit(LARGEST_DIGIT + run.len()).into(),
        Slot::Unknown => ".".into(),
        Slot::Number(number @ ..=LARGEST_DIGIT) => format!("{number:x}"),
        Slot::Number(number) => format!("-{number:02x}"),
    };
    runs.flat_map(|run| run.chunks(MOST_BLANKS))
        .map(text)
        .collect()
}

fn write_fleet(lengths: &[usize]) -> String {
    if let Some((letter, _)) = FLEETS.iter().find(|(_, own)| *own == lengths) {
        return format!("//{letter}");
    }
    let shape = |&length: &usize| {
        format!(
            "/{}1{}",
            write_digit(length),
            write_bits(vec![true; length])
        )
    };
    format!(
        "/{}{}",
        lengths.len(),
        String::from_iter(lengths.iter().rev().map(shape))
    )
}

pub fn read(body: &mut Body) -> Result<Puzzle, Fault> {
    let size = Size::new(body.rows, body.cols);
    let mut chart = Chart {
        size,
        signs: vec![None; size.area()],
        totals: vec![None; size.rows + size.cols],
    };
    // A puzzle without any clue has no lists.
    if !body.skip('/') {
        let totals = read_list(body, size.cols + size.rows)?
            .into_iter()
            .map(total_of);
        chart.totals = totals.collect::<Result<_, _>>()?;
        chart.totals.rotate_left(size.cols);
        let signs = read_list(body, size.area())?.into_iter().map(sign_of);
        chart.signs = signs.collect::<Result<_, _>>()?;
        body.slash()?;
    }
    let lengths = read_fleet(body)?;
    let remedy = "Check the puzzle where it came from.";
    if lengths.is_empty() {
        return Err(Fault::new("the puzzle of this link has no ships", remedy));
    }
    chart.with_fleet(&lengths, remedy)
}

fn read_list(body: &mut Body, length: usize) -> Result<Vec<Slot>, Fault> {
    let mut slots = Vec::new();
    while slots.len() < length {
        if body.skip('.') {
            slots.push(Slot::Unknown);
        } else if body.skip('-') {
            slots.push(Slot::Number(body.digit(16)? * 16 + body.digit(16)?));
        } else {
            match body.digit(36)? {
                number @ ..=LARGEST_DIGIT => slots.push(Slot::Number(number)),
                digit => slots.resize(slots.len() + digit - LARGEST_DIGIT, Slot::Blank),
            }
        }
    }
    if slots.len() > length {
        return Err(damaged("it has more cells than its size allows"));
    }
    Ok(slots)
}

fn total_of(slot: Slot) -> Result<Option<usize>, Fault> {
    match slot {
        Slot::Blank | Slot::Unknown => Ok(None),
        Slot::Number(total @ ..=CellSet::LARGEST_SIDE) => Ok(Some(total)),
        Slot::Number(total) => Err(damaged(&format!("no line can have the total {total}"))),
    }
}

fn sign_of(slot: Slot) -> Result<Option<char>, Fault> {
    match slot {
        Slot::Blank => Ok(None),
        Slot::Unknown => Ok(Some(SOME_PART)),
        Slot::Number(number) if number < SIGNS.len() => Ok(Some(SIGNS[number])),
        Slot::Number(number) if number < SIGNS.len() + CORNERS => Err(bent_ships()),
        Slot::Number(number) => Err(damaged(&format!("{number} stands for no cell"))),
    }
}

/// Reads from after the fleet's first slash.
fn read_fleet(body: &mut Body) -> Result<Vec<usize>, Fault> {
    if !body.skip('/') {
        return (0..body.number()?).map(|_| read_ship(body)).collect();
    }
    if let Some((_, lengths)) = FLEETS.iter().find(|(letter, _)| body.skip(*letter)) {
        Ok(lengths.to_vec())
    } else if BENT_FLEETS.iter().any(|&letter| body.skip(letter)) {
        Err(bent_ships())
    } else if body.skip(EMPTY_FLEET) {
        Ok(Vec::new())
    } else {
        Err(body.unexpected())
    }
}

/// A ship is the width and the height of its box, and a bit for each cell of that box.
fn read_ship(body: &mut Body) -> Result<usize, Fault> {
    body.slash()?;
    let (width, height) = (body.digit(36)?, body.digit(36)?);
    let length = width.max(height);
    if width.min(height) != 1 || body.bits(length)?.contains(&false) {
        return Err(bent_ships());
    }
    Ok(length)
}
