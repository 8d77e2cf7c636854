//! The islands of one logic puzzle, in order.

use super::description::Game;
use super::draft::SetupDraft;
use super::island::Island;
use super::mode::Mode;
use super::setup::Setup;
use crate::engine::board::BoardSource;
use crate::text::Fault;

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
