//! The mode `pairs`: two animals in each row, column and habitat.

use std::sync::LazyLock;

use super::stars::Stars;
use super::{ONE_ANIMAL, dealing, file, link};
use crate::engine::game::{BoardFile, Island, Links, Mode, Parameter, Standard};
use crate::engine::logic::modes;
use crate::engine::logic::paper::{self, PaperKind};

pub const MODE: Mode = Mode {
    known_as: Some("also known as two-star Star Battle"),
    commands: paper::COMMANDS,
    help: concat!(
        include_str!("../../../../assets/help/pairs.txt"),
        include_str!("../../../../assets/help/paper.txt")
    ),
    file: Some(&BoardFile {
        mode_of: Some(file::mode_of),
        ..paper::file(
            "pairs.txt",
            file::resembles,
            |text, warnings| paper::read_file(&KIND, text, warnings),
            Links {
                format: &link::FORMAT,
                write: |drawing| paper::portable(&KIND, drawing),
            },
        )
    }),
    counts: &[(&ONE_OF_THREE_LEVELS, Standard::Always(1))],
    // On 8×8 the animals can stand in only two ways.
    check: |recipe| modes::check_square(recipe, 9..=11),
    deal: Some(|recipe| Ok(dealing::pairs(recipe)?.drawn_as(&KIND))),
    daily: None,
    islands: Some(|| &ISLANDS),
    ..modes::mode(
        Stars::Two.mode(),
        "Two animals per row, column and habitat. None touch.",
        dealing::PAIRS_LEVELS,
        |recipe| paper::start(&KIND, recipe),
    )
};

static ONE_OF_THREE_LEVELS: Parameter = Parameter::level(dealing::PAIRS_LEVELS.sizes.len());

static ISLANDS: LazyLock<Vec<Island>> =
    LazyLock::new(|| Island::read_all(include_str!("../../../../assets/islands/pairs.toml")));

pub static KIND: PaperKind = PaperKind {
    goal: "Two animals in each row, column and habitat. No two touch, even at a corner.",
    if_ambiguous: "Check the habitats around those cells.",
    read: |text, _| file::read(text, Stars::Two),
    write: |puzzle| [vec![Stars::Two.line()], file::rows(puzzle)].concat(),
    ..ONE_ANIMAL
};
