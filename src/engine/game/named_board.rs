//! The boards that are the same for everyone. One that was left unfinished is resumed, and each
//! leads on to another.

use jiff::civil::Date;

use super::daily;
use super::description::Game;
use super::island::Island;
use super::mode::Mode;
use super::setup::Setup;
use super::voyage::Voyage;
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

    pub fn setup(self) -> Result<Setup, Fault> {
        match self {
            Self::Daily(game, mode, date) => daily::setup(game, mode, date),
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
