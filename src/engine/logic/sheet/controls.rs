//! What the controls of all the logic puzzles have in common.

use super::Sheet;
use super::commands::{ERASE, FINISH};
use crate::engine::board::{Cell, Content};
use crate::engine::rules::{Control, ControlsHelp, Tip, Tool};

pub const PROMPT: &str = "Your move?";

const TYPED_HELP: &str = "One move may name several cells. finish marks what a satisfied number or line through a cell leaves, clues lists every clue in words, clue CELL gives those of one cell, and menu leaves the game for later.";

/// On the screen, a puzzle's rules say all that there is to say.
pub fn help() -> ControlsHelp {
    ControlsHelp {
        first: Vec::new(),
        on_screen: Vec::new(),
        typed: vec![TYPED_HELP],
    }
}

impl Sheet {
    /// The command that marks some cells or, with no content, erases them.
    pub fn command_to_mark(&self, content: Option<Content>, cells: &[Cell]) -> String {
        let mut words = vec![content.map_or(ERASE.into(), |content| content.to_string())];
        words.extend(cells.iter().map(|&cell| self.terms.labels.notation(cell)));
        words.join(" ")
    }

    pub fn command_to_finish(&self, cell: Cell) -> String {
        format!("{FINISH} {}", self.terms.labels.notation(cell))
    }

    /// The tips of every puzzle, with some that are `urgent` and some that are a puzzle's `own`.
    pub fn tips(&self, urgent: &[Tip], own: &[Tip]) -> Vec<Tip> {
        let helpers = [
            Tip(Control::Tool(Tool::Clear), "finish"),
            Tip(Control::Hint, "hint"),
        ];
        let moving = [Tip(Control::Arrows, "move"), Tip(Control::Goto, "go to")];
        [&self.marking_tips(), urgent, &helpers, own, &moving].concat()
    }

    pub fn retry_tips(&self) -> Vec<Tip> {
        [&[Tip(Control::Arrows, "move")], &self.marking_tips()[..]].concat()
    }

    fn marking_tips(&self) -> [Tip; 2] {
        [
            Tip(Control::Select, self.terms.word_for(Content::Piece)),
            Tip(
                Control::Tool(Tool::Cross),
                self.terms.word_for(Content::Empty),
            ),
        ]
    }
}
