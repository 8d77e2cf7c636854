//! The keys and the mouse on a logic puzzle, where they differ from those of other boards.

use super::Playing;
use crate::config::keys::Action;
use crate::engine::board::Content;
use crate::engine::play::{Playthrough, Request};
use crate::engine::rules::{Edit, LogicPuzzle, PuzzleStyle};
use crate::graphics::Card;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Button, Context, KeyTip, Message};

impl Playing {
    /// `None` for a message that means what it does on any board.
    pub(super) fn puzzle_request(
        &mut self,
        message: &Message,
        game: &Playthrough,
    ) -> Option<Request> {
        let (puzzle, cursor) = (game.session().puzzle()?, self.pane.cursor.cell);
        let is_on_paper = puzzle.style() == PuzzleStyle::Paper;
        if let Message::Marked(button, cells) = message {
            self.run.clear();
            self.pane.cursor.cell = cells.last().copied().unwrap_or(cursor);
            // Nobody places pieces in a run unless they can stand side by side.
            let is_laying = *button == Button::Choosing && puzzle.has_long_pieces();
            let content = if is_laying {
                Content::Piece
            } else {
                Content::Empty
            };
            return Some(Request::Decide(content, cells.clone()));
        }
        Some(match message.action()? {
            Action::Cross => Request::Decide(Content::Empty, vec![cursor]),
            Action::Flag if !is_on_paper => Request::CycleMark(cursor),
            Action::Hint if is_argued(game) => {
                self.pane.cursor.cell = game.advice()?.choice.cell;
                Request::TakeHint
            }
            Action::Erase => Request::Erase(cursor),
            Action::Redo => Request::Edit(Edit::Redo),
            Action::Restart => Request::Edit(Edit::Restart),
            Action::Check => Request::Edit(Edit::Check),
            Action::Confirm | Action::Idea if puzzle.is_trying_an_idea() => {
                Request::Edit(Edit::Keep)
            }
            Action::Idea => Request::Edit(Edit::Try),
            Action::DropIdea => Request::Edit(Edit::Drop),
            _ => return None,
        })
    }
}

fn is_argued(game: &Playthrough) -> bool {
    game.hint().is_some_and(|hint| hint.is_ready_to_play())
}

/// `None` for a message that is guarded as on any board.
pub fn needs_guard(message: &Message, game: &Playthrough) -> Option<bool> {
    match (game.session().puzzle_style()?, message) {
        // A held key must not play out the whole puzzle.
        (_, Message::Action(Action::Hint)) => Some(is_argued(game)),
        (PuzzleStyle::Unfolding, Message::Action(Action::Cross) | Message::Marked(..)) => {
            Some(true)
        }
        (PuzzleStyle::Unfolding, _) => None,
        // Every mark can be undone, but the key that opened the puzzle should not make the first.
        (PuzzleStyle::Paper, Message::Action(Action::Select) | Message::Cell(_)) => {
            Some(game.session().move_count() == 0)
        }
        (PuzzleStyle::Paper, _) => Some(false),
    }
}

pub fn tips(puzzle: &dyn LogicPuzzle, is_warning: bool) -> Vec<KeyTip> {
    let mut tips = vec![
        KeyTip::of(Action::Select, puzzle.word_for(Content::Piece)),
        KeyTip::of(Action::Cross, puzzle.word_for(Content::Empty)),
    ];
    if puzzle.is_trying_an_idea() {
        tips.extend([
            KeyTip::of(Action::Confirm, "keep"),
            KeyTip::of(Action::DropIdea, "drop"),
        ]);
    }
    tips.extend(is_warning.then(|| KeyTip::of(Action::Confirm, "do it anyway")));
    tips.extend([
        KeyTip::of(Action::Clear, "finish"),
        KeyTip::of(Action::Hint, "hint"),
    ]);
    let own: &[(Action, &str)] = match puzzle.style() {
        PuzzleStyle::Unfolding => &[(Action::Flag, "pencil note"), (Action::Undo, "undo a note")],
        PuzzleStyle::Paper => &[
            (Action::Undo, "undo"),
            (Action::Idea, "idea"),
            (Action::Check, "check"),
            (Action::Redo, "redo"),
            (Action::Erase, "erase"),
            (Action::Restart, "restart"),
        ],
    };
    tips.extend(
        own.iter()
            .map(|&(action, meaning)| KeyTip::of(action, meaning)),
    );
    tips.extend([
        KeyTip::new(KeyTip::ARROWS, "move"),
        KeyTip::of(Action::Goto, "go to"),
    ]);
    tips
}

/// Says how to end an idea, for as long as one is being tried.
pub fn idea_card(game: &Playthrough, context: &Context) -> Option<Card> {
    game.session()
        .puzzle()
        .filter(|puzzle| puzzle.is_trying_an_idea())?;
    let offer = |action, words| Phrase::new(Tone::Accent, context.key_for(action)).plain(words);
    let offers = [
        offer(Action::Confirm, " keeps its marks"),
        offer(Action::DropIdea, " takes them back"),
    ];
    Some(
        Card::new("Trying an idea")
            .toned(Tone::Warm)
            .with_lines(offers),
    )
}
