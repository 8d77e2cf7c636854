//! What to offer a player whose game is over. Both front ends ask here.

use super::history::History;
use super::scorecard::scorecard;
use crate::catalog::{daily_lists, voyages};
use crate::engine::formats::Record;
use crate::engine::game::{Mode, NamedBoard, Session, Voyage};
use crate::engine::rules::Status;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Next {
    Onward(Onward),
    Replay,
    /// Declines the replay of a board that was lost, and shows what it hid.
    Reveal,
    /// A game like this one on a new board, at once.
    Again,
    Review,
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

    /// What to list below a result, and which of it is selected at first.
    pub fn choices(&self, record: &Record, secret: Secret) -> Choices {
        let way_on = match self.board {
            Some(board) => Next::Onward(Onward::Board(board)),
            // Once the day's puzzles are done, what is left is to share them.
            None if record.puzzle_day().is_some() => Next::Copy,
            None if record.named_board().is_some() => Next::Back,
            None => Next::Again,
        };
        let (game, mode) = (record.session.setup().game, record.session.setup().mode);
        let is_won = record.session.status() == Status::Won;
        let listing = |list: &[Next], selected| Choices {
            question: None,
            list: list.to_vec(),
            selected,
        };
        let asking = |list, selected| Choices {
            question: mode.replay,
            ..listing(list, selected)
        };
        if secret == Secret::Kept {
            asking(&[Next::Replay, Next::Reveal, way_on, Next::Review], 0)
        } else if !mode.can_be_won {
            let replay = mode.replay.map(|_| Next::Replay);
            listing(&Vec::from_iter(replay.into_iter().chain([Next::Again])), 0)
        } else if is_won && mode.replay.is_some() && mode == game.original() {
            // The original rules ask even now, although the board holds no more surprises.
            asking(&[Next::Replay, Next::Again, Next::Review], 1)
        } else {
            let onward = self
                .level
                .map(Onward::Level)
                .or(self.mode.filter(|_| is_won).map(Onward::Mode));
            let otherwise = if way_on == Next::Copy {
                Next::Back
            } else {
                Next::Copy
            };
            let second = onward.map_or(otherwise, Next::Onward);
            listing(&[way_on, second, Next::Review], self.is_level_new.into())
        }
    }
}

/// Whether a finished game still hides what the player did not find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    Kept,
    Shown,
}

#[derive(Debug, Clone)]
pub struct Choices {
    /// If there is one, the first two of the list are its yes and its no.
    pub question: Option<&'static str>,
    pub list: Vec<Next>,
    pub selected: usize,
}

impl Choices {
    pub fn labels(&self, record: &Record) -> Vec<String> {
        let mut labels = Vec::from_iter(self.list.iter().map(|next| next.label(record)));
        if let (Some(_), [yes, no, ..]) = (self.question, &mut labels[..]) {
            (*yes, *no) = ("Yes".into(), format!("No, {}", no.to_lowercase()));
        }
        labels
    }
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
    fn label(self, record: &Record) -> String {
        let (setup, mode) = (record.session.setup(), record.session.setup().mode);
        let board = mode.file.map_or("board", |kind| kind.key);
        match self {
            Self::Onward(onward) => onward.label(record),
            Self::Replay => mode
                .replay
                .expect("only a mode with a replay offers one")
                .into(),
            Self::Reveal => format!("Show the {board}"),
            Self::Again if mode.levels.is_some() => "Next puzzle".into(),
            Self::Again if mode.replay.is_some() => format!("A new {board}"),
            Self::Again if setup.game.has_choices() => "Play again".into(),
            Self::Again => format!("{} again", setup.game.short_title()),
            Self::Review => "Review".into(),
            Self::Copy if record.puzzle_day().is_some() => "Copy the day".into(),
            Self::Copy => scorecard(mode).way_to_share().into(),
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
            Self::Mode(mode) => format!("Next: {}", mode.group.noun().unwrap_or(mode.name)),
            Self::Board(NamedBoard::Daily(_, mode, _)) => format!(
                "Next{}",
                mode.own_title
                    .map_or(" daily".into(), |title| format!(": {title}"))
            ),
            Self::Board(board) if Some(board) == record.named_board() => "Try again".into(),
            Self::Board(NamedBoard::Island(voyage, _))
                if voyage != Voyage::of(record.session.setup()) =>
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
    let is_ready = if mode.levels.is_some() && next.group == mode.group {
        // A harder puzzle of the same kind builds on the upper levels of this one.
        let level = session.setup().level();
        level.is_some_and(|level| 2 * level > mode.level_count())
    } else {
        played(mode) <= 1 || session.status() == Status::Won
    };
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
            let mut of_its_game = voyages();
            of_its_game.retain(|own| own.game == voyage.game);
            same_voyage.or_else(|| first_island_left([of_its_game, voyages()].concat(), history))
        }
    }
}

/// Where the player should take up their voyages: after the island that they played last.
pub fn next_island(history: &History) -> Option<NamedBoard> {
    let last = history.games.iter().rfind(|game| game.island.is_some());
    match last.and_then(|game| game.named_board()) {
        Some(last) => board_after(last, history),
        None => first_island_left(voyages(), history),
    }
}

fn first_island_left(voyages: Vec<Voyage>, history: &History) -> Option<NamedBoard> {
    voyages.into_iter().find_map(|voyage| {
        Some(NamedBoard::Island(
            voyage,
            history.logbook(voyage).next_from(1)?,
        ))
    })
}
