//! The logic puzzles of Jungle Explorer. In `habitats` there is one animal in each row, column and
//! habitat, and in `pairs` there are two. No two animals touch.

mod board;
mod dealing;
pub mod figures;
mod file;
mod link;
pub mod pairs;
mod stars;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde_json::json;

use super::LABELS;
use super::notation::animals_json;
use super::warm_up::species_at;
use crate::engine::game::{BoardFile, Island, Links, Mode, Revision};
use crate::engine::logic::modes;
use crate::engine::logic::paper::{self, PaperKind};
use crate::engine::logic::sheet::Terms;
use stars::Stars;

pub const MODE: Mode = Mode {
    known_as: Some("also known as Queens or Star Battle"),
    commands: paper::COMMANDS,
    help: concat!(
        include_str!("../../../../assets/help/habitats.txt"),
        include_str!("../../../../assets/help/paper.txt")
    ),
    file: Some(&BoardFile {
        mode_of: Some(file::mode_of),
        ..paper::file(
            "habitats.txt",
            file::resembles,
            |text, warnings| paper::read_file(&KIND, text, warnings),
            Links {
                format: &link::FORMAT,
                write: |drawing| paper::portable(&KIND, drawing),
            },
        )
    }),
    check: |recipe| modes::check_square(recipe, 5..=12),
    deal: Some(|recipe| Ok(dealing::habitats(recipe)?.drawn_as(&KIND))),
    revisions: &[Revision {
        from: modes::SECOND_RULES_FROM,
        levels: Some(dealing::LEVELS),
    }],
    islands: Some(|| &ISLANDS),
    ..modes::mode(
        Stars::One.mode(),
        "One animal per row, column and habitat. None touch.",
        dealing::FIRST_LEVELS,
        |recipe| paper::start(&KIND, recipe),
    )
};

static ISLANDS: LazyLock<Vec<Island>> =
    LazyLock::new(|| Island::read_all(include_str!("../../../../assets/islands/habitats.toml")));

pub static KIND: PaperKind = ONE_ANIMAL;

const ONE_ANIMAL: PaperKind = PaperKind {
    terms: Terms {
        labels: LABELS,
        piece: "animal",
        a_piece: "an animal",
        empty: "empty",
        shows_totals: false,
        area_name: name_of,
    },
    goal: "One animal in each row, column and habitat. No two touch, even at a corner.",
    if_ambiguous: "Check the habitats around those cells. For two animals in each, put `stars 2` above the grid. Three stars or more are not played.",
    read: |text, _| file::read(text, Stars::One),
    write: file::rows,
    link: link::write,
    letters: |sheet, cell| {
        sheet
            .area_at(cell)
            .into_iter()
            .chain([sheet.letter_at(cell)])
            .collect()
    },
    json: |view| json!({ "habitats": file::rows(&view.sheet.puzzle), "figure": view.figure.as_deref() }),
    solution: |cells| animals_json(cells.iter().map(|&cell| (cell, species_at(cell)))),
};

/// A habitat's name starts with its letter, so that the letter alone can stand for it.
pub fn name_of(letter: char) -> &'static str {
    const NAMES: &str = "Arbour Bamboo Canopy Dune Estuary Fen Gorge Heath Islet Jetty Knoll Lagoon Marsh Nook Oasis Pool Quarry Ridge Swamp Thicket Upland Valley Waterfall Xanadu Yard Zigzag";
    NAMES
        .split(' ')
        .find(|name| name.starts_with(letter))
        .expect("a habitat is known by a capital letter")
}
