//! Solitaire, the logic puzzle of Battleship: a known fleet is hidden, totals count its cells in each
//! row and column, and no two ships touch.

mod board;
mod dealing;
mod file;
mod fleet_line;
mod link;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::LABELS;
use crate::engine::board::{Cell, Content};
use crate::engine::game::{Island, Links, Mode, Revision};
use crate::engine::logic::modes;
use crate::engine::logic::paper::{self, PaperKind, PaperView};
use crate::engine::logic::sheet::{Sheet, Terms};
use crate::engine::logic::solver::Fleet;
use crate::engine::rules::pairs;

pub use board::{SOME_PART, sign_of};

pub const MODE: Mode = Mode {
    known_as: Some("also known as Battleships"),
    commands: paper::COMMANDS,
    help: concat!(
        include_str!("../../../../assets/help/solitaire.txt"),
        include_str!("../../../../assets/help/paper.txt")
    ),
    file: Some(&paper::file(
        "solitaire.txt",
        file::resembles,
        |text, warnings| paper::read_file(&KIND, text, warnings),
        Links {
            format: &link::FORMAT,
            write: |drawing| paper::portable(&KIND, drawing),
        },
    )),
    check: |recipe| modes::check_sides(recipe, 6..=12),
    deal: Some(|recipe| Ok(KIND.draw(&dealing::deal(recipe)?))),
    revisions: &[Revision {
        from: modes::SECOND_RULES_FROM,
        levels: Some(dealing::LEVELS),
    }],
    islands: Some(|| &ISLANDS),
    ..modes::mode(
        "solitaire",
        "Place a hidden fleet from the totals of its lines.",
        dealing::FIRST_LEVELS,
        |recipe| paper::start(&KIND, recipe),
    )
};

static ISLANDS: LazyLock<Vec<Island>> =
    LazyLock::new(|| Island::read_all(include_str!("../../../../assets/islands/solitaire.toml")));

pub static KIND: PaperKind = PaperKind {
    terms: Terms {
        labels: LABELS,
        piece: "ship cell",
        a_piece: "a ship",
        empty: "water",
        shows_totals: true,
        area_name: |_| "",
    },
    goal: "Ships never touch. The numbers count the ship cells in each line.",
    if_ambiguous: "Check the clues around those cells.",
    read: file::read,
    write: file::write,
    link: |puzzle| Some(link::write(puzzle)),
    letters,
    json,
    solution: |cells| json!({ "ships": pairs(cells) }),
};

fn letters(sheet: &Sheet, cell: Cell) -> String {
    let marked = match sheet.marks.at(cell) {
        None => '.',
        Some(Content::Piece) => 'X',
        Some(Content::Empty) => '~',
    };
    board::given_at(&sheet.puzzle, cell)
        .unwrap_or(marked)
        .into()
}

fn json(view: &PaperView) -> Value {
    let puzzle = &view.sheet.puzzle;
    let given = |cell: Cell| json!({ "row": cell.row, "col": cell.col, "clue": board::given_at(puzzle, cell) });
    json!({
        "fleet": puzzle.fleet().map(Fleet::lengths),
        "givens": Value::from_iter(puzzle.given.cells().cells().into_iter().map(given)),
    })
}
