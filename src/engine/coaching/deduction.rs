//! One step of a logic puzzle, as a hint teaches it.

use super::sketch::Sketch;
use crate::engine::board::{Cell, Grid};
use crate::text::Phrase;

#[derive(Debug, Clone)]
pub struct Deduction {
    /// The name that the help gives to this kind of argument.
    pub technique: &'static str,
    /// From 1 for one clue to 5 for a search. It is 0 for pointing out a wrong mark.
    pub tier: u8,
    /// Where to look, without giving the step away.
    pub question: Page,
    /// Why. A chain of consequences has a page for each link.
    pub argument: Vec<Page>,
    /// The cells that it decides, and the move that marks them all.
    pub pieces: Vec<Cell>,
    pub empties: Vec<Cell>,
    pub command: String,
    /// The clues that force it, as JSON names them.
    pub uses: Vec<String>,
    /// Where the pieces are, as far as the clues tell.
    pub known: Grid<Option<bool>>,
    /// How many of the other cells hold a piece.
    pub pieces_elsewhere: usize,
}

/// Some words, and what to draw over the board with them.
#[derive(Debug, Clone)]
pub struct Page {
    pub words: Phrase,
    pub sketch: Sketch,
}

impl Deduction {
    pub fn is_correction(&self) -> bool {
        self.tier == 0
    }

    /// The whole argument as bare text.
    pub fn reason(&self) -> String {
        let pages = self.argument.iter().map(|page| page.words.to_string());
        Vec::from_iter(pages).join(" ")
    }
}
