//! What to offer a player whose game is over. Both front ends ask here.

use super::history::History;
use super::scorecard::scorecard;
use crate::catalog::{daily_lists, voyages};
use crate::engine::formats::Record;
use crate::engine::game::{Mode, NamedBoard, Session};
use crate::engine::review::Review;
use crate::engine::rules::Status;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Next {
    Onward(Onward),
    Replay,
    NoReplay,
    /// Another puzzle like this one, at once.
    Puzzle,
    /// The same for a game that has nothing to choose.
    Again,
    /// The move with this index.
    Retry(usize),
    Review,
    NewGame,
    Copy,
    Back,
}

/// Something new that the player's games have led up to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Onward {
    /// A daily or an island.
    Board(NamedBoard),
    Level(usize),
    Mode(&'static Mode),
}

/// Where a finished game leads, going by the player's other games. The default leads nowhere, for
/// as long as those have not been read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Prospects {
    board: Option<NamedBoard>,
    level: Option<usize>,
    /// False for a player who has been to that level, and has chosen to come back.
    is_level_new: bool,
    mode: Option<&'static Mode>,
}

impl Prospects {
    /// Takes a history that has the game in it.
    pub fn new(record: &Record, history: &History) -> Self {
        if let Some(board) = record.named_board() {
            return Self {
                board: board_after(board, history),
                ..Self::default()
            };
        }
        let (session, setup) = (&record.session, record.session.setup());
        let won_at = setup.level().filter(|_| session.status() == Status::Won);
        Self {
            board: None,
            level: won_at.and_then(|level| history.earned_level(setup.game, setup.mode, level)),
            is_level_new: won_at.is_some_and(|level| {
                history
                    .level_to_try(setup.game, setup.mode, level)
                    .is_some()
            }),
            mode: mode_after(session, history),
        }
    }

    pub fn onward(&self) -> Option<Onward> {
        let board = self.board.map(Onward::Board);
        board
            .or(self.level.map(Onward::Level))
            .or(self.mode.map(Onward::Mode))
    }

    /// The three things to list.
    pub fn choices(&self, record: &Record, review: &Review) -> [Next; 3] {
        let setup = record.session.setup();
        let onward = self.onward().map(Next::Onward);
        if replay_question(record).is_some() {
            return [
                Next::Replay,
                Next::NoReplay,
                onward.unwrap_or(Next::NewGame),
            ];
        }
        if !setup.mode.can_be_won {
            return [Next::Replay, Next::NewGame, Next::Review];
        }
        let way_on = match self.board {
            Some(board) => Next::Onward(Onward::Board(board)),
            // Once the day's puzzles are done, what is left is to share them.
            None if record.puzzle_day().is_some() => Next::Copy,
            None if record.named_board().is_some() => Next::Back,
            None if setup.level().is_some() => Next::Puzzle,
            None if !setup.game.has_choices() => Next::Again,
            None => Next::NewGame,
        };
        let way_to_improve = self
            .level
            .map(|level| Next::Onward(Onward::Level(level)))
            .or(review.decisive_mistake().map(Next::Retry))
            .or(self.mode.map(|mode| Next::Onward(Onward::Mode(mode))));
        let otherwise = if way_on == Next::Copy {
            Next::Back
        } else {
            Next::Copy
        };
        [way_on, way_to_improve.unwrap_or(otherwise), Next::Review]
    }

    /// The index of the likeliest of those.
    pub fn likeliest(&self, record: &Record) -> usize {
        if replay_question(record).is_some() {
            // A map that has been won holds no more surprises.
            return if record.session.status() == Status::Won {
                2
            } else {
                0
            };
        }
        usize::from(self.is_level_new)
    }
}

/// What can be done whether it is listed or not, and so has a key.
pub fn short_cuts(record: &Record) -> Vec<Next> {
    let mode = record.session.setup().mode;
    let mut short_cuts = vec![Next::Review];
    if mode.can_be_won {
        short_cuts.push(Next::Copy);
        short_cuts.extend(
            (mode.replay.is_some() && replay_question(record).is_none()).then_some(Next::Replay),
        );
    }
    short_cuts
}

/// The question of the original rules. Other modes replay on a key, without asking.
pub fn replay_question(record: &Record) -> Option<&'static str> {
    let (game, mode) = (record.session.setup().game, record.session.setup().mode);
    mode.replay
        .filter(|_| mode == game.original() && mode.can_be_won)
}

/// Where going back leads from a game or its result.
pub fn way_back(record: &Record) -> &'static str {
    match record.named_board() {
        Some(NamedBoard::Island(..)) => "islands",
        Some(NamedBoard::Daily(..)) => "dailies",
        None => "menu",
    }
}

impl Next {
    /// Its words in the list that follows this game.
    pub fn label(self, record: &Record) -> String {
        match self {
            Self::Onward(onward) => onward.label(record),
            Self::Replay if replay_question(record).is_some() => "Yes".into(),
            Self::Replay => record
                .session
                .setup()
                .mode
                .replay
                .expect("only a mode with a replay offers one")
                .into(),
            Self::NoReplay => "No, to the menu".into(),
            Self::Puzzle => "Next puzzle".into(),
            Self::Again => format!("{} again", record.session.setup().game.short_title()),
            Self::Retry(index) => format!("Retry move {}", index + 1),
            Self::Review => "Review".into(),
            Self::NewGame => "New game".into(),
            Self::Copy if record.puzzle_day().is_some() => "Copy the day".into(),
            Self::Copy => scorecard(record.session.setup().mode).way_to_share().into(),
            Self::Back => format!("Back to {}", way_back(record)),
        }
    }
}

impl Onward {
    /// "daily habitats", "level 3", "mode fair".
    pub fn title(self) -> String {
        match self {
            Self::Board(board) => board.title(),
            Self::Level(level) => format!("level {level}"),
            Self::Mode(mode) => format!("mode {}", mode.name),
        }
    }

    fn label(self, record: &Record) -> String {
        match self {
            Self::Level(level) => format!("On to level {level}"),
            Self::Mode(mode) => format!("Next mode: {}", mode.name),
            Self::Board(NamedBoard::Daily(_, mode, _)) => format!(
                "Next{}",
                mode.own_title
                    .map_or(" daily".into(), |title| format!(": {title}"))
            ),
            Self::Board(board) if Some(board) == record.named_board() => "Try again".into(),
            Self::Board(NamedBoard::Island(voyage, _))
                if voyage.game != record.session.setup().game =>
            {
                format!("On to {}", voyage.mode.name)
            }
            Self::Board(NamedBoard::Island(_, island)) => format!("Next: island {}", island.number),
        }
    }
}

/// The mode after this one, if the player has finished no game of it and is ready for one.
fn mode_after(session: &Session, history: &History) -> Option<&'static Mode> {
    let (game, mode) = (session.setup().game, session.setup().mode);
    let played = |mode| {
        history
            .games
            .iter()
            .filter(|own| own.is_of(game, mode))
            .count()
    };
    let next = game.modes.get(game.place_of(mode) + 1)?;
    let is_ready = played(mode) <= 1 || session.status() == Status::Won;
    (is_ready && played(next) == 0).then_some(next)
}

/// The next daily in the same list, or the next island. `None` once they are all done.
pub fn board_after(board: NamedBoard, history: &History) -> Option<NamedBoard> {
    match board {
        NamedBoard::Daily(game, mode, date) => {
            let mut left = daily_lists()
                .into_iter()
                .find(|list| list.contains(&(game, mode)))?;
            left.retain(|&(game, mode)| history.daily(game, mode, date).is_none());
            let (game, mode) = left.into_iter().find(|&own| own != (game, mode))?;
            Some(NamedBoard::Daily(game, mode, date))
        }
        NamedBoard::Island(voyage, island) => {
            let next = history.logbook(voyage).next_from(island.number);
            let same_voyage = next.map(|island| NamedBoard::Island(voyage, island));
            same_voyage.or_else(|| first_island_left(history))
        }
    }
}

/// Where the player should take up their voyages: after the island that they played last.
pub fn next_island(history: &History) -> Option<NamedBoard> {
    let last = history.games.iter().rfind(|game| game.island.is_some());
    match last.and_then(|game| game.named_board()) {
        Some(last) => board_after(last, history),
        None => first_island_left(history),
    }
}

fn first_island_left(history: &History) -> Option<NamedBoard> {
    voyages().into_iter().find_map(|voyage| {
        Some(NamedBoard::Island(
            voyage,
            history.logbook(voyage).next_from(1)?,
        ))
    })
}
