//! What a result offers to do next.

use crate::engine::game::NamedBoard;

use super::{ResultScreen, Showing};
use crate::engine::board::Direction;
use crate::engine::rules::Status;

use crate::tui::controls::form::index_of;
use crate::tui::screens::play::pane::way_back;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Next {
    Replay,
    NoReplay,
    Puzzle,
    Level(usize),
    /// A daily or an island.
    Board(NamedBoard),
    /// The move with this index.
    Retry(usize),
    Review,
    NewGame,
    /// The game's mode with this index.
    Try(usize),
    Copy,
    LookAround,
    Menu,
}

impl ResultScreen {
    pub(super) fn options(&self) -> Vec<Next> {
        let setup = self.game().setup();
        let mut options = Vec::new();
        if setup.mode.replay.is_some() {
            options.extend([Next::Replay, Next::NoReplay]);
        }
        match (self.record.named_board(), setup.level()) {
            (Some(_), _) => options.extend(self.news.next_board.map(Next::Board)),
            (None, Some(_)) => options.push(Next::Puzzle),
            (None, None) => options.push(Next::NewGame),
        }
        options.extend(self.news.next_level.map(Next::Level));
        options.extend(self.news.next_mode.map(Next::Try));
        if self.review.is_graded() {
            options.extend(self.review.worst_mistake().map(Next::Retry));
        }
        options.push(Next::Review);
        if setup.mode.can_be_won() {
            options.push(Next::Copy);
        }
        if self.pane.cursor.board.is_partial() && self.showing != Showing::Card {
            options.push(Next::LookAround);
        }
        if setup.mode.replay.is_none() {
            options.push(Next::Menu);
        }
        options
    }

    pub(super) fn chosen(&self) -> Next {
        let mut options = self.options();
        if let Some(chosen) = self.chosen.filter(|chosen| options.contains(chosen)) {
            return chosen;
        }
        if let Some(level) = self.news.next_level.filter(|_| self.news.is_next_level_new) {
            return Next::Level(level);
        }
        // Once the day's puzzles are done, what is left is to share them.
        if self.record.puzzle_day().is_some()
            && self.history.is_some()
            && self.news.next_board.is_none()
        {
            return Next::Copy;
        }
        // A board that has been won holds no more surprises, and nor does a daily.
        if self.game().status() == Status::Won || self.record.tags.daily.is_some() {
            options.retain(|option| ![Next::Replay, Next::NoReplay].contains(option));
        }
        options[0]
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        let options = self.options();
        let index = index_of(&options, self.chosen());
        let next = match direction {
            Direction::Up | Direction::Left => index.saturating_sub(1),
            Direction::Down | Direction::Right => index + 1,
        };
        self.chosen = options.get(next).copied().or(self.chosen);
    }

    pub(super) fn label(&self, next: Next) -> String {
        let setup = self.game().setup();
        match next {
            Next::Replay => "Yes".into(),
            Next::NoReplay if self.showing == Showing::Card => "No".into(),
            Next::NoReplay => "No, to the menu".into(),
            Next::Puzzle => "Next puzzle".into(),
            Next::Level(level) => format!("Try level {level}"),
            Next::Board(NamedBoard::Daily(_, mode, _)) if mode.is_logic_puzzle() => {
                format!("Next: {}", mode.name)
            }
            Next::Board(NamedBoard::Daily(..)) => "Next daily".into(),
            Next::Board(board) if Some(board) == self.record.named_board() => "Try again".into(),
            Next::Board(NamedBoard::Island(voyage, _)) if voyage.game != setup.game => {
                format!("On to {}", voyage.mode.name)
            }
            Next::Board(NamedBoard::Island(_, island)) => format!("Next: island {}", island.number),
            Next::Retry(index) => format!("Retry {} {}", setup.mode.unit, index + 1),
            Next::Review => "Review".into(),
            Next::NewGame => "New game".into(),
            Next::Try(index) => format!("Try {}", setup.game.modes[index].name),
            Next::Copy if self.record.puzzle_day().is_some() => "Copy the day".into(),
            Next::Copy => "Copy".into(),
            Next::LookAround => "Look around".into(),
            Next::Menu if self.record.named_board().is_some() => {
                format!("Back to {}", way_back(&self.record))
            }
            Next::Menu => "Menu".into(),
        }
    }
}
