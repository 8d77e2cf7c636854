//! How the keys and the pencil of every board work on a logic puzzle.

use super::Playthrough;
use crate::engine::board::{Cell, Content, Mark};
use crate::engine::play::island_guide::GuidedStep;
use crate::engine::play::request::{Reply, Request};
use crate::engine::rules::{BoardInput, ERASE, Edit, FINISH, Intent, PuzzleStyle};
use crate::text::Refused;

impl Playthrough {
    /// On paper there is no pencil besides the moves, so what would be a pencil mark is a move.
    pub(super) fn for_this_game(&self, request: Request) -> Request {
        let Some(puzzle) = self.session().puzzle() else {
            return request;
        };
        let is_on_paper = puzzle.style() == PuzzleStyle::Paper;
        let is_uncovered_ground =
            |cell| !is_on_paper && puzzle.content_at(cell) == Some(Content::Empty);
        let finish = |cell| Request::Command(self.command_on(FINISH, &[cell]));
        match request {
            Request::CrossOutBy(cell, _) => finish(cell),
            Request::Input(BoardInput::Choose(cell)) if is_uncovered_ground(cell) => finish(cell),
            _ if !is_on_paper => request,
            Request::Input(BoardInput::Choose(cell)) | Request::Mark(Mark::Flag, cell) => {
                Request::Decide(Content::Piece, vec![cell])
            }
            Request::Mark(Mark::Cross, cell) => Request::Decide(Content::Empty, vec![cell]),
            Request::Undo => Request::Edit(Edit::Undo),
            _ => request,
        }
    }

    pub(super) fn decide(&mut self, content: Content, run: &[Cell]) -> Result<Reply, Refused> {
        let (Some(puzzle), Some(&first)) = (self.session().puzzle(), run.first()) else {
            return Ok(Reply::Done);
        };
        if puzzle.style() == PuzzleStyle::Unfolding {
            return self.decide_for_good(content, run);
        }
        let is_erasing = match run {
            [_] => puzzle.content_at(first) == Some(content),
            // A run may start on a ship in order to lengthen it.
            _ => run.iter().all(|&cell| puzzle.content_at(cell).is_some()),
        };
        // A run leaves the other kind of mark alone, so that it can pass over a finished part.
        let wanted = is_erasing.then_some(content);
        let mut cells = run.to_vec();
        cells.retain(|&cell| run.len() == 1 || puzzle.content_at(cell) == wanted);
        if cells.is_empty() {
            return Err("Nothing there is left to mark.".into());
        }
        let word = if is_erasing {
            ERASE.into()
        } else {
            content.to_string()
        };
        self.play(&self.command_on(&word, &cells))
    }

    /// Such a move can cost a life, so it takes one cell, and not one that the pencil says otherwise of.
    fn decide_for_good(&mut self, content: Content, run: &[Cell]) -> Result<Reply, Refused> {
        let [cell] = *run else {
            return Err("A wrong move costs a life here, so a drag plays none.".into());
        };
        let command = self.command_on(&content.to_string(), run);
        if content == Content::Empty && self.mark_at(cell) == Some(Mark::Flag) {
            let warning = format!("You flagged {}.", self.session().labels().name(cell));
            return self.follow(Intent::Warn { warning, command });
        }
        match self.warning_of_the_guide(content, cell) {
            Some(warning) => self.follow(Intent::Warn { warning, command }),
            None => self.play(&command),
        }
    }

    /// Where a move cannot be taken back, a first island holds back one that it has not asked for.
    pub(super) fn warning_of_the_guide(&self, content: Content, cell: Cell) -> Option<String> {
        let is_for_good = self.session().puzzle_style() == Some(PuzzleStyle::Unfolding)
            && self.session().can_mark(cell);
        GuidedStep::of(self.session())
            .filter(|_| is_for_good)?
            .warning_against(content, cell)
    }

    pub(super) fn command_on(&self, word: &str, cells: &[Cell]) -> String {
        let names = cells
            .iter()
            .map(|&cell| self.session().labels().notation(cell));
        format!("{word} {}", Vec::from_iter(names).join(" "))
    }
}
