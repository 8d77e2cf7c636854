//! What every screen shares.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::Instant;

use super::task::Waker;
use super::tips::Keys;
use crate::config::Config;
use crate::config::keys::Action;
use crate::graphics::Depth;
use crate::host::{Clock, fresh_seed};
use crate::store::{ConfigFile, GameStore, UnsavedGames};
use crate::text::Fault;

pub struct Context {
    pub file: ConfigFile,
    pub store: GameStore,
    pub waker: Waker,
    /// How many colours the terminal has.
    pub depth: Depth,
    /// Screens take the time and their seeds from here, so that tests can set them.
    pub now: Instant,
    pub fresh_seed: fn() -> u64,
    pub unsaved: UnsavedGames,
    /// Shown above the footer until the next key.
    pub notices: Vec<String>,
    /// Printed once the screen has closed, where it can be copied.
    pub farewell: Vec<String>,
    /// Text that is waiting to be put on the clipboard.
    pub to_copy: Option<String>,
    reported: BTreeSet<String>,
}

impl Context {
    pub fn new(file: ConfigFile, store: GameStore, waker: Waker, depth: Depth) -> Self {
        Self {
            file,
            store,
            waker,
            depth,
            now: Instant::now(),
            fresh_seed,
            unsaved: UnsavedGames::default(),
            notices: Vec::new(),
            farewell: Vec::new(),
            to_copy: None,
            reported: BTreeSet::new(),
        }
    }

    pub fn config(&self) -> &Config {
        &self.file.config
    }

    pub fn clock(&self) -> &Clock {
        &self.store.clock
    }

    pub fn notify(&mut self, notice: impl Display) {
        self.notices.push(notice.to_string());
    }

    /// Reports faults in files, each only once however often the file is looked at.
    pub fn report(&mut self, faults: impl IntoIterator<Item = Fault>) {
        let unheard = faults
            .into_iter()
            .map(|fault| fault.to_string())
            .filter(|text| self.reported.insert(text.clone()));
        self.notices.extend(unheard);
    }

    /// The name of the key that does this.
    pub fn key_for(&self, action: Action) -> String {
        Keys::Of(action).main_name(&self.config().keys)
    }
}
