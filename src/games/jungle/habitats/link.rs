//! A puzzle of habitats as a link. Its body is the stars, and then a bit for each place where a
//! wall could stand: first between the cells of each row, and then between each row and the next.

use super::stars::Stars;
use crate::engine::board::{Cell, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{ClueName, Puzzle};
use crate::text::link::{Body, LinkFormat, write_bits};
use crate::text::{Fault, count};

pub static FORMAT: LinkFormat = LinkFormat {
    name: "starbattle",
    title: "Star Battle",
    largest_side: CellSet::LARGEST_SIDE,
};

/// The pairs of neighbours, across and then down.
fn neighbours(size: Size) -> [Vec<CellSet>; 2] {
    [(0, 1), (1, 0)].map(|(down, across)| {
        let pairs = size
            .cells()
            .map(|cell| [cell, Cell::new(cell.row + down, cell.col + across)]);
        pairs
            .filter(|&[_, next]| size.contains(next))
            .map(CellSet::of)
            .collect()
    })
}

/// `None` if a habitat is in pieces, which walls cannot show.
pub fn write(puzzle: &Puzzle) -> Option<String> {
    let areas = puzzle
        .clues()
        .iter()
        .filter(|clue| matches!(clue.name, ClueName::Area(_)));
    let habitats = Vec::from_iter(areas.map(|clue| clue.cells));
    let is_whole = |cells: &CellSet| {
        cells
            .first()
            .is_some_and(|first| cells.joined_to(first) == *cells)
    };
    let is_wall = |pair: CellSet| !habitats.iter().any(|cells| cells.covers(pair));
    let Size { rows, cols } = puzzle.size;
    let walls = neighbours(puzzle.size).map(|pairs| write_bits(pairs.into_iter().map(is_wall)));
    let body = format!("{}/{}", puzzle.hidden / rows, walls.concat());
    habitats
        .iter()
        .all(is_whole)
        .then(|| FORMAT.write(rows, cols, &body))
}

/// The stars, and the habitats in the order of their first cells.
pub fn read(body: &mut Body) -> Result<(Stars, Vec<CellSet>), Fault> {
    let size = Size::new(body.rows, body.cols);
    let stars = Stars::numbered(body.field()?)?;
    let mut habitats = Vec::from_iter(size.cells().map(CellSet::only));
    for pairs in neighbours(size) {
        let walls = body.bits(pairs.len())?;
        for (pair, _) in pairs.into_iter().zip(walls).filter(|(_, is_wall)| !is_wall) {
            let joined = CellSet::union(habitats.extract_if(.., |cells| cells.meets(pair)));
            habitats.push(joined);
        }
    }
    if size.rows != size.cols || habitats.len() != size.rows {
        let cause = format!(
            "the puzzle of this link has {} on {size}",
            count(habitats.len(), "habitat")
        );
        return Err(Fault::new(
            cause,
            "Choose a square one, with as many habitats as rows.",
        ));
    }
    habitats.sort_by_key(|cells| cells.first());
    Ok((stars, habitats))
}
