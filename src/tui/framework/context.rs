//! What every screen shares.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::Instant;

use super::task::{Task, Waker};
use super::tips::Keys;
use crate::catalog;
use crate::config::Config;
use crate::config::keys::Action;
use crate::graphics::{Depth, GameEntry};
use crate::host::{Clock, copy_to_clipboard, fresh_seed};
use crate::store::{ConfigFile, GameStore, UnsavedGames, WorkingFolder};
use crate::text::{Fault, Phrase, Tone};

pub struct Context {
    pub file: ConfigFile,
    pub store: GameStore,
    pub folder: WorkingFolder,
    pub waker: Waker,
    /// How many colours the terminal has.
    pub depth: Depth,
    /// Screens take the time, their seeds and the clipboard from here, so that tests can set them.
    pub now: Instant,
    pub fresh_seed: fn() -> u64,
    pub clipboard: fn(&str) -> bool,
    /// The games that have a card on the menu. Tests can set these too.
    pub games: Vec<&'static GameEntry>,
    /// Whether the time that passes counts as spent on the screen.
    pub is_watched: bool,
    pub unsaved: UnsavedGames,
    /// Shown above the footer until the next key.
    pub notices: Vec<String>,
    /// The result that was last copied, and that of the last daily. Both are printed once the
    /// screen has closed, for a player whose clipboard did not work.
    pub copied: Vec<String>,
    pub farewell: Vec<String>,
    /// Text that the terminal has yet to be asked to copy.
    pub to_copy: Option<String>,
    reported: BTreeSet<String>,
}

impl Context {
    pub fn new(
        file: ConfigFile,
        store: GameStore,
        folder: WorkingFolder,
        waker: Waker,
        depth: Depth,
    ) -> Self {
        Self {
            file,
            store,
            folder,
            waker,
            depth,
            now: Instant::now(),
            fresh_seed,
            clipboard: copy_to_clipboard,
            games: catalog::cards(),
            is_watched: true,
            unsaved: UnsavedGames::default(),
            notices: Vec::new(),
            copied: Vec::new(),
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

    /// Copies by way of both the terminal and the system. The task says whether it surely worked.
    pub fn copy(&mut self, lines: Vec<String>) -> Task<bool> {
        let (text, clipboard) = (lines.join("\n"), self.clipboard);
        (self.copied, self.to_copy) = (lines, Some(text.clone()));
        Task::spawn(&self.waker, move || clipboard(&text))
    }

    /// Tells the player which of their keys to press: "f flags it". If they have left the action
    /// without a key, it says where to give it one.
    pub fn prompt_for(&self, keys: Keys, effect: &str) -> Phrase {
        match keys.main_name(&self.config().keys) {
            name if name.is_empty() => Phrase::new(Tone::Warm, "It has no key: see config.toml"),
            name => Phrase::new(Tone::Accent, name).then(Tone::Dim, format!(" {effect}")),
        }
    }

    /// The name of the key that does this.
    pub fn key_for(&self, action: Action) -> String {
        Keys::Of(action).main_name(&self.config().keys)
    }
}
