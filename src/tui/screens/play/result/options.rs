//! The three things that a result offers to do next. The rest are on keys.

use super::ResultScreen;
use crate::engine::board::Direction;
use crate::engine::game::NamedBoard;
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
    Mode(usize),
    Copy,
    Back,
}

/// The options as they were when the player began to choose. Grades that come in later must not
/// change what is under the cursor.
pub struct Steered {
    options: Vec<Next>,
    row: usize,
}

impl ResultScreen {
    /// The question of the original rules. Other modes replay on a key, without asking.
    pub(super) fn question(&self) -> Option<&'static str> {
        let setup = self.game().setup();
        let asks = setup.mode == setup.game.original() && setup.mode.can_be_won();
        setup.mode.replay.filter(|_| asks)
    }

    pub(super) fn options(&self) -> Vec<Next> {
        if let Some(steered) = &self.steered {
            return steered.options.clone();
        }
        if self.question().is_some() {
            let way_on = self.news.next_mode.map_or(Next::NewGame, Next::Mode);
            return vec![Next::Replay, Next::NoReplay, way_on];
        }
        if !self.game().setup().mode.can_be_won() {
            return vec![Next::Replay, Next::NewGame, Next::Review];
        }
        let first = self.way_on();
        let second = match self.way_to_improve() {
            Some(way) => way,
            None if first == Next::Copy => Next::Back,
            None => Next::Copy,
        };
        vec![first, second, Next::Review]
    }

    fn way_on(&self) -> Next {
        if let Some(board) = self.news.next_board {
            Next::Board(board)
        } else if self.record.puzzle_day().is_some() {
            // Once the day's puzzles are done, what is left is to share them.
            Next::Copy
        } else if self.record.named_board().is_some() {
            Next::Back
        } else if self.game().setup().level().is_some() {
            Next::Puzzle
        } else {
            Next::NewGame
        }
    }

    fn way_to_improve(&self) -> Option<Next> {
        let mistake = self.review.decisive_mistake();
        let level = self.news.next_level.map(Next::Level);
        level
            .or(mistake.map(Next::Retry))
            .or(self.news.next_mode.map(Next::Mode))
    }

    pub(super) fn chosen(&self) -> Next {
        let options = self.options();
        if let Some(steered) = &self.steered {
            return options[steered.row];
        }
        if let Some(level) = self.news.next_level.filter(|_| self.news.is_next_level_new) {
            return Next::Level(level);
        }
        // A map that has been won holds no more surprises.
        if self.question().is_some() && self.game().status() == Status::Won {
            return options[2];
        }
        options[0]
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        let options = self.options();
        let index = index_of(&options, self.chosen());
        let row = match direction {
            Direction::Up | Direction::Left => index.saturating_sub(1),
            Direction::Down | Direction::Right => (index + 1).min(options.len() - 1),
        };
        self.steered = Some(Steered { options, row });
    }

    pub(super) fn label(&self, next: Next) -> String {
        let setup = self.game().setup();
        match next {
            Next::Replay if self.question().is_some() => "Yes".into(),
            Next::Replay => setup.mode.replay.unwrap_or_default().into(),
            Next::NoReplay => "No, to the menu".into(),
            Next::Puzzle => "Next puzzle".into(),
            Next::Level(level) => format!("On to level {level}"),
            Next::Board(NamedBoard::Daily(_, mode, _)) if mode.is_logic_puzzle() => {
                format!("Next: {}", mode.name)
            }
            Next::Board(NamedBoard::Daily(..)) => "Next daily".into(),
            Next::Board(board) if Some(board) == self.record.named_board() => "Try again".into(),
            Next::Board(NamedBoard::Island(voyage, _)) if voyage.game != setup.game => {
                format!("On to {}", voyage.mode.name)
            }
            Next::Board(NamedBoard::Island(_, island)) => format!("Next: island {}", island.number),
            Next::Retry(index) => format!("Retry move {}", index + 1),
            Next::Review => "Review".into(),
            Next::NewGame => "New game".into(),
            Next::Mode(index) => format!("Next mode: {}", setup.game.modes[index].name),
            Next::Copy if self.record.puzzle_day().is_some() => "Copy the day".into(),
            Next::Copy => "Copy the result".into(),
            Next::Back => format!("Back to {}", way_back(&self.record)),
        }
    }
}
