//! The mode `pairs`: two animals in each row, column and habitat. Its puzzles come from files.

use super::stars::Stars;
use super::{ONE_ANIMAL, file};
use crate::engine::board::Size;
use crate::engine::game::{BoardFile, Mode};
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
        ..paper::file("pairs.txt", |text, _| paper::read_file(&KIND, text))
    }),
    stand_in: Some(&super::MODE),
    ..modes::without_levels(
        Stars::Two.mode(),
        "Two animals per row, column and habitat. None touch.",
        Size::new(10, 10),
        |recipe| paper::start(&KIND, recipe),
    )
};

pub static KIND: PaperKind = PaperKind {
    goal: "Two animals in each row, column and habitat. No two touch, even at a corner.",
    if_ambiguous: "Check the habitats around those cells.",
    read: |text| file::read(text, Stars::Two),
    write: |puzzle| [vec![Stars::Two.line()], file::rows(puzzle)].concat(),
    ..ONE_ANIMAL
};
