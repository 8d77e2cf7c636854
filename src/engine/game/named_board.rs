//! The boards that are the same for everyone: dailies and islands. One that was left unfinished is
//! resumed, and each leads on to another.

use jiff::civil::Date;

use super::description::Game;
use super::draft::SetupDraft;
use super::island::Island;
use super::mode::Mode;
use super::setup::Setup;
use crate::engine::board::{BoardSource, Dice, Stream, stable_hash};
use crate::text::Fault;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NamedBoard {
    Daily(&'static Game, &'static Mode, Date),
    Island(Voyage, &'static Island),
}

impl NamedBoard {
    /// The one that a game is played on, given its date if it is a daily.
    pub fn of(setup: &Setup, daily: Option<Date>) -> Option<Self> {
        let island = setup
            .island
            .map(|island| Self::Island(Voyage::of(setup), island));
        island.or(daily.map(|date| Self::Daily(setup.game, setup.mode, date)))
    }

    /// The daily of that date, if a setup is its very board.
    pub fn daily_on(date: Date, setup: &Setup) -> Option<Self> {
        setup.mode.daily?;
        if setup.seed != daily_seed(setup.game, setup.mode, date) {
            return None;
        }
        let daily = daily_setup(setup.game, setup.mode, date).ok()?;
        let is_from_its_seed = matches!(setup.board, BoardSource::Seed | BoardSource::Dealt(_));
        let is_alike =
            (setup.round, setup.rules) == (0, daily.rules) && setup.numbers == daily.numbers;
        (is_from_its_seed && is_alike).then_some(Self::Daily(setup.game, setup.mode, date))
    }

    pub fn setup(self) -> Result<Setup, Fault> {
        match self {
            Self::Daily(game, mode, date) => daily_setup(game, mode, date),
            Self::Island(voyage, island) => voyage.setup(island),
        }
    }

    /// "daily habitats", "survey island 4 · Nesting Cay".
    pub fn title(self) -> String {
        match self {
            Self::Daily(
                _,
                Mode {
                    own_title: Some(title),
                    ..
                },
                _,
            ) => format!("daily {title}"),
            Self::Daily(game, mode, _) => format!("daily {} {}", game.key, mode.name),
            Self::Island(voyage, island) => {
                format!("{} island {}", voyage.mode.name, island.title())
            }
        }
    }
}

/// The level of the daily puzzle, from Monday to Sunday.
const LEVELS: [usize; 7] = [1, 2, 3, 3, 4, 5, 5];

pub fn level_on(date: Date) -> usize {
    LEVELS[date.weekday().to_monday_zero_offset() as usize]
}

/// Every release gives the same board for a date, so neither the seeds nor the levels may ever change.
fn daily_setup(game: &'static Game, mode: &'static Mode, date: Date) -> Result<Setup, Fault> {
    let draft =
        SetupDraft::standard(game, mode, Some(level_on(date))).with_rules(mode.rules_on(date));
    draft.resolve(daily_seed(game, mode, date))
}

fn daily_seed(game: &'static Game, mode: &'static Mode, date: Date) -> u64 {
    let name = if game.is_main_daily(mode) {
        format!("{} {date}", game.key)
    } else {
        format!("{} {} {date}", game.key, mode.name)
    };
    Dice::new(stable_hash(&name), Stream::Board).below(Setup::SHORT_SEEDS) as u64
}

/// The islands of one mode, in order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Voyage {
    pub game: &'static Game,
    pub mode: &'static Mode,
}

impl Voyage {
    /// The voyage through a mode. It is empty unless that has islands.
    pub fn of(setup: &Setup) -> Self {
        Self {
            game: setup.game,
            mode: setup.mode,
        }
    }

    pub fn islands(self) -> &'static [Island] {
        self.mode.islands.map_or(&[], |islands| islands())
    }

    pub fn island(self, key: &str) -> Option<&'static Island> {
        self.islands().iter().find(|island| island.key == key)
    }

    pub fn setup(self, island: &'static Island) -> Result<Setup, Fault> {
        let mut draft = SetupDraft::new(self.game, self.mode);
        draft.board = BoardSource::Drawn(island.drawing());
        let mut setup = draft.resolve(0)?;
        setup.island = Some(island);
        Ok(setup)
    }
}
