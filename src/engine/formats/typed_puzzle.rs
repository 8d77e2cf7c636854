//! A puzzle that is pasted or typed as a link or a grid, and says itself which game it is for.

use crate::engine::game::board_text::{self, GameMode, ModeChoice, file_of};
use crate::engine::game::{Game, Likeness, SetupDraft};
use crate::text::{Fault, grid};

/// Maps and worlds come only as files.
fn readers(games: &[&'static Game]) -> Vec<GameMode> {
    let mut readers = board_text::readers(games);
    readers.retain(|(_, mode)| file_of(mode).links.is_some());
    readers
}

pub fn likeness(games: &[&'static Game], text: &str) -> Likeness {
    board_text::likeness(&readers(games), text)
}

/// Whether a text has a link to anything but such a puzzle.
pub fn has_another_link(games: &[&'static Game], text: &str) -> bool {
    board_text::fault_of_a_link(&readers(games), text).is_some()
}

pub fn read(
    games: &[&'static Game],
    text: &str,
    warnings: &mut Vec<Fault>,
) -> Result<SetupDraft, Fault> {
    let (game, mode) = board_text::reader_of(&readers(games), text)?;
    let mut draft = SetupDraft::new(game, mode);
    draft.read_board(text, ModeChoice::ByTheFile, warnings)?;
    Ok(draft)
}

/// Whether a line could be one of the lines of a grid.
pub fn could_have(games: &[&'static Game], line: &str) -> bool {
    grid::is_like_a_row(line) || likeness(games, line) == Likeness::Heading
}
