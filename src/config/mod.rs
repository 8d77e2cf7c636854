//! config.toml: what it can say, and how its text is read. Finding the file is the store's job.

pub mod edit;
pub mod keys;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use strum::VariantArray;

use crate::catalog::games;
use crate::engine::game::{Game, Mode, Numbers, Parameter, Setup, SetupDraft, find_game};
use crate::engine::rules::Bookkeeping;
use crate::graphics::ThemeName;
use crate::text::loose_toml::{self, Entry, standard_key};
use crate::text::{Fault, list};
use keys::Keymap;

const UI: &str = "ui";
const KEYS: &str = "keys";
const THEME: &str = "theme";

/// The settings in force: the defaults, with whatever config.toml changes.
#[derive(Debug, Clone, PartialEq)]
pub struct Config {
    /// The sizes and counts that the file sets, by the game's key and then the mode's name.
    numbers: BTreeMap<&'static str, BTreeMap<&'static str, Numbers>>,
    pub theme: ThemeName,
    pub ascii: bool,
    pub mouse: bool,
    pub animations: bool,
    pub bookkeeping: Bookkeeping,
    pub clock: ClockShown,
    pub keys: Keymap,
}

/// When the time of a puzzle is shown. It is recorded all the same.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ClockShown {
    Result,
    Running,
    Never,
}

/// A setting that is either on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    Ascii,
    Mouse,
    Animations,
    Bookkeeping,
}

/// One key of config.toml, apart from the key bindings, with its value.
#[derive(Debug, Clone, Copy)]
pub enum Setting {
    Number(&'static Game, &'static Parameter, usize),
    Theme(ThemeName),
    Clock(ClockShown),
    Switch(Switch, bool),
}

impl Setting {
    /// The name of the table that holds the setting: `ui` for `[ui]`.
    pub fn table(self) -> &'static str {
        match self {
            Self::Number(game, ..) => game.key,
            Self::Theme(_) | Self::Clock(_) | Self::Switch(..) => UI,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Number(_, parameter, _) => parameter.key,
            Self::Theme(_) => THEME,
            Self::Clock(_) => "clock",
            Self::Switch(Switch::Ascii, _) => "ascii",
            Self::Switch(Switch::Mouse, _) => "mouse",
            Self::Switch(Switch::Animations, _) => "animations",
            Self::Switch(Switch::Bookkeeping, _) => "bookkeeping",
        }
    }

    fn value(self) -> toml::Value {
        match self {
            Self::Number(.., number) => (number as i64).into(),
            Self::Theme(theme) => theme.to_string().into(),
            Self::Clock(shown) => shown.to_string().into(),
            Self::Switch(_, on) => on.into(),
        }
    }

    /// This setting, with its value replaced by the one in an entry of the file.
    fn read(self, entry: &Entry) -> Result<Self, Fault> {
        Ok(match self {
            Self::Number(game, parameter, _) => {
                Self::Number(game, parameter, entry.number(parameter.range.clone())?)
            }
            Self::Switch(switch, _) => Self::Switch(switch, entry.switch()?),
            Self::Theme(_) => Self::Theme(one_of(entry)?),
            Self::Clock(_) => Self::Clock(one_of(entry)?),
        })
    }
}

/// Reads an entry whose value is the name of one of an enum's variants.
fn one_of<T: VariantArray + FromStr + Display>(entry: &Entry) -> Result<T, Fault> {
    let variant = entry.text().and_then(|name| name.parse().ok());
    variant.ok_or_else(|| entry.wrong(&list(T::VARIANTS, "or")))
}

/// These are written out, and not read from the config.toml that ships, so that editing that file
/// does not cost a rebuild.
impl Default for Config {
    fn default() -> Self {
        Self {
            numbers: BTreeMap::new(),
            theme: ThemeName::Dark,
            ascii: false,
            mouse: true,
            animations: true,
            bookkeeping: Bookkeeping::On,
            clock: ClockShown::Result,
            keys: Keymap::default(),
        }
    }
}

impl Config {
    #[cfg(test)]
    pub fn parse(text: &str, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        Self::default().updated_by(text, warnings)
    }

    /// Reads the text of a config file over these settings. What it leaves out stays as it is.
    pub fn updated_by(mut self, text: &str, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let settings = self.settings();
        let mut tables: Vec<&str> = games().iter().map(|game| game.key).collect();
        tables.extend([UI, KEYS]);
        for entry in loose_toml::parse(text)? {
            let key = entry.key.as_str();
            if key == KEYS {
                self.keys = Keymap::read(entry.table()?, warnings)?;
            } else if tables.contains(&key) {
                self.read_table(&entry, warnings)?;
            } else if let Some(setting) = settings.iter().find(|setting| setting.key() == key) {
                let cause = format!("`{key}` is ignored because it is in no table");
                let remedy = format!("Put it below a line such as [{}].", setting.table());
                warnings.push(Fault::new(cause, remedy).at(entry.line));
            } else {
                warnings.push(entry.unknown(&tables));
            }
        }
        Ok(self)
    }

    /// Reads `[ui]`, or the table of one game.
    fn read_table(&mut self, table: &Entry, warnings: &mut Vec<Fault>) -> Result<(), Fault> {
        let mut settings = self.settings();
        settings.retain(|setting| setting.table() == table.key);
        let game = find_game(games(), &table.key).ok();
        let modes = game.map_or(Vec::new(), Game::modes_by_group);
        let mut last_line = table.line;
        let mut mode_tables = Vec::new();
        for entry in table.table()? {
            if let Some(setting) = settings.iter().find(|setting| setting.key() == entry.key) {
                self.set(setting.read(entry)?);
                last_line = entry.line;
            } else if let Some(mode) = modes.iter().find(|mode| mode.name == entry.key) {
                mode_tables.push((*mode, entry));
            } else {
                let mut known: Vec<&str> = settings.iter().map(|setting| setting.key()).collect();
                known.extend(modes.iter().map(|mode| mode.name));
                warnings.push(entry.unknown(&known));
            }
        }
        let Some(game) = game else { return Ok(()) };
        for (mode, mode_table) in mode_tables {
            self.read_mode_table(game, mode, mode_table, warnings)?;
        }
        self.check().map_err(|fault| fault.at(last_line))
    }

    /// Reads the table of one mode, such as `[treasure.fair]`.
    fn read_mode_table(
        &mut self,
        game: &'static Game,
        mode: &'static Mode,
        table: &Entry,
        warnings: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let mut last_line = table.line;
        for entry in table.table()? {
            let Some(parameter) = mode.parameter(&entry.key) else {
                let known: Vec<&str> = mode.parameters().map(|parameter| parameter.key).collect();
                warnings.push(entry.unknown(&known));
                continue;
            };
            let value = entry.number(parameter.range.clone())?;
            self.set_number(game, mode, parameter, value);
            last_line = entry.line;
        }
        let mut draft = self.draft(game);
        draft.set_mode(mode);
        let setup = draft.resolve(0).map_err(|fault| fault.at(last_line))?;
        // Only dealing a board can tell whether one with unusual counts exists.
        if setup.needs_dealing() && !draft.has_standard_counts() {
            draft.start_fresh(0).map_err(|fault| fault.at(last_line))?;
        }
        Ok(())
    }

    fn set_number(&mut self, game: &Game, mode: &Mode, parameter: &Parameter, value: usize) {
        let of_game = self.numbers.entry(game.key).or_default();
        let of_mode = of_game.entry(mode.name).or_default();
        of_mode.insert(parameter.key, value);
    }

    /// Refuses settings that are each in range but impossible together.
    pub fn check(&self) -> Result<(), Fault> {
        for game in games() {
            self.draft(game).resolve(0)?;
        }
        Ok(())
    }

    /// Every key with its value in force, in the order of the file.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        for game in games() {
            let draft = self.draft(game);
            for parameter in game.original().parameters() {
                settings.push(Setting::Number(game, parameter, draft.value(parameter)));
            }
        }
        settings.extend([
            Setting::Theme(self.theme),
            Setting::Switch(Switch::Ascii, self.ascii),
            Setting::Switch(Switch::Mouse, self.mouse),
            Setting::Switch(Switch::Animations, self.animations),
            Setting::Switch(Switch::Bookkeeping, self.bookkeeping == Bookkeeping::On),
            Setting::Clock(self.clock),
        ]);
        settings
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Number(game, parameter, value) => {
                self.set_number(game, game.original(), parameter, value);
            }
            Setting::Theme(theme) => self.theme = theme,
            Setting::Clock(shown) => self.clock = shown,
            Setting::Switch(Switch::Ascii, on) => self.ascii = on,
            Setting::Switch(Switch::Mouse, on) => self.mouse = on,
            Setting::Switch(Switch::Animations, on) => self.animations = on,
            Setting::Switch(Switch::Bookkeeping, true) => self.bookkeeping = Bookkeeping::On,
            Setting::Switch(Switch::Bookkeeping, false) => self.bookkeeping = Bookkeeping::Off,
        }
    }

    pub fn shows_times(&self) -> bool {
        self.clock != ClockShown::Never
    }

    /// The setup that a new game starts from: its original mode, with the configured numbers.
    /// The draft carries those of the other modes too, in case the player switches.
    pub fn draft(&self, game: &'static Game) -> SetupDraft {
        let mut draft = SetupDraft::new(game, game.original()).with_newest_rules();
        draft.configured = self.numbers.get(game.key).cloned().unwrap_or_default();
        draft
    }

    /// The setup for another game like one that was just played, on a new board.
    pub fn draft_after(&self, setup: &Setup) -> SetupDraft {
        let mut draft = SetupDraft::like(setup);
        draft.leave_the_board();
        draft.configured = self.draft(setup.game).configured;
        draft.forget_defaults();
        draft
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for table in self.settings().chunk_by(|a, b| a.table() == b.table()) {
            text += &format!("[{}]\n", table[0].table());
            for setting in table {
                text += &format!("{} = {}\n", setting.key(), setting.value());
            }
            text += "\n";
        }
        for game in games() {
            let configured = self.draft(game).configured;
            for mode in &game.modes[1..] {
                if let Some(numbers) = configured.get(mode.name) {
                    text += &format!("[{}.{}]\n", game.key, mode.name);
                    for (key, value) in numbers {
                        text += &format!("{key} = {value}\n");
                    }
                    text += "\n";
                }
            }
        }
        format!("{text}[{KEYS}]\n{}", self.keys.to_toml())
    }
}

/// Whether a file that is named config.toml is meant for this program: it has a table for a game.
pub fn is_ours(text: &str) -> bool {
    let is_game = |name: &str| {
        let key = standard_key(name.trim().trim_matches(['"', '\'']));
        games().iter().any(|game| game.key == key)
    };
    if let Ok(entries) = loose_toml::parse(text) {
        let mut tables = entries.iter().filter(|entry| entry.table().is_ok());
        return tables.any(|table| is_game(&table.key));
    }
    // Go by its headings instead, so that a file of ours with a syntax error is still reported.
    text.lines()
        .filter_map(|line| line.trim().strip_prefix('[')?.split([']', '.']).next())
        .any(is_game)
}
