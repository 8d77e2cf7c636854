//! A board as text: telling which mode a text is for, and reading it.

use std::cmp::Reverse;

use super::board_file::{BoardFile, Likeness};
use super::description::Game;
use super::draft::SetupDraft;
use super::mode::Mode;
use crate::text::{Fault, link};

pub type GameMode = (&'static Game, &'static Mode);

/// Whether a text may choose among the modes that share its format.
#[derive(Clone, Copy, PartialEq)]
pub enum ModeChoice {
    ByTheFile,
    Fixed,
}

/// The first mode that reads each format.
pub fn readers(games: &[&'static Game]) -> Vec<GameMode> {
    let mut readers: Vec<GameMode> = Vec::new();
    for &game in games {
        for mode in game.modes.iter().filter(|mode| mode.file.is_some()) {
            let is_the_same = |&(own_game, own): &GameMode| {
                own_game == game && file_of(own).key == file_of(mode).key
            };
            if !readers.iter().any(is_the_same) {
                readers.push((game, mode));
            }
        }
    }
    readers
}

pub fn largest_file_mib(games: &[&'static Game]) -> u64 {
    let limits = readers(games)
        .into_iter()
        .map(|(_, mode)| file_of(mode).limit_mib);
    limits.fold(0, u64::max)
}

/// How much a text is like the format that it is most like.
pub fn likeness(readers: &[GameMode], text: &str) -> Likeness {
    let all = readers.iter().map(|(_, mode)| file_of(mode).likeness(text));
    all.fold(Likeness::None, Likeness::max)
}

/// The reader that can read a text. If none can, it is the one that the text is most like, which
/// has the most useful complaint.
pub fn reader_of(readers: &[GameMode], text: &str) -> Result<GameMode, Fault> {
    let mut ranked = Vec::from_iter(
        readers
            .iter()
            .map(|&own| (file_of(own.1).likeness(text), own)),
    );
    ranked.sort_by_key(|&(likeness, _)| Reverse(likeness));
    match ranked[..] {
        [(Likeness::Certain, _), (Likeness::Certain, _), ..]
        | [(Likeness::Linked, _), (Likeness::Linked, _), ..] => Err(Fault::new(
            "there are two kinds of puzzle here",
            "Give one at a time.",
        )),
        [(best, reader), ..] if best < Likeness::Linked => {
            fault_of_a_link(readers, text).map_or(Ok(reader), Err)
        }
        [(_, reader), ..] => Ok(reader),
        [] => unreachable!("some mode reads a file"),
    }
}

/// Why the link in a text is of no use, given that no reader has found one of its own there.
pub fn fault_of_a_link(readers: &[GameMode], text: &str) -> Option<Fault> {
    let links = readers
        .iter()
        .filter_map(|(_, mode)| file_of(mode).links.as_ref());
    link::fault_of_another(text, &Vec::from_iter(links.map(|own| own.format)))
}

pub fn file_of(mode: &Mode) -> &'static BoardFile {
    mode.file
        .expect("a file is asked for only in a mode that reads one")
}

impl SetupDraft {
    /// Makes a map, a world or a puzzle its board. If that cannot be read, nothing changes.
    pub fn read_board(
        &mut self,
        text: &str,
        choice: ModeChoice,
        warnings: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let mode = match file_of(self.mode)
            .mode_of
            .filter(|_| choice == ModeChoice::ByTheFile)
        {
            Some(mode_of) => self.game.mode(mode_of(text, self.mode.name, warnings)?)?,
            None => self.mode,
        };
        let board = (file_of(mode).read)(text, warnings)?;
        if mode != self.mode {
            self.set_mode(mode);
        }
        self.board = board;
        Ok(())
    }
}
