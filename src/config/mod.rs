//! config.toml: what it can say, and how its text is read. Finding the file is the store's job.

pub mod edit;
pub mod keys;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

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

#[derive(Debug, Clone, PartialEq)]
pub struct Config {
    /// What is set for each game and mode, by their names.
    numbers: BTreeMap<&'static str, BTreeMap<&'static str, Numbers>>,
    pub theme: ThemeName,
    pub ascii: bool,
    pub mouse: bool,
    pub animations: bool,
    pub bookkeeping: Bookkeeping,
    pub keys: Keymap,
}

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
    Switch(Switch, bool),
}

impl Setting {
    pub fn table(self) -> &'static str {
        match self {
            Self::Number(game, ..) => game.key,
            Self::Theme(_) | Self::Switch(..) => UI,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Number(_, parameter, _) => parameter.key,
            Self::Theme(_) => THEME,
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
            Self::Switch(_, on) => on.into(),
        }
    }

    /// The same key with the value that an entry gives it.
    fn read(self, entry: &Entry) -> Result<Self, Fault> {
        Ok(match self {
            Self::Number(game, parameter, _) => {
                Self::Number(game, parameter, entry.number(parameter.range.clone())?)
            }
            Self::Switch(switch, _) => Self::Switch(switch, entry.switch()?),
            Self::Theme(_) => {
                let wrong = || entry.wrong(&list(ThemeName::VARIANTS, "or"));
                let name = entry.text().ok_or_else(wrong)?;
                Self::Theme(name.parse().map_err(|_| wrong())?)
            }
        })
    }
}

/// The config.toml that ships is not compiled in, so that editing it does not cost a rebuild.
impl Default for Config {
    fn default() -> Self {
        let (numbers, keys) = (BTreeMap::new(), Keymap::default());
        Self {
            numbers,
            theme: ThemeName::Dark,
            ascii: false,
            mouse: true,
            animations: true,
            bookkeeping: Bookkeeping::On,
            keys,
        }
    }
}

impl Config {
    #[cfg(test)]
    pub fn parse(text: &str, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        Self::default().updated_by(text, warnings)
    }

    /// These settings, with those that a file sets in their place.
    pub fn updated_by(self, text: &str, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let mut config = self;
        let settings = config.settings();
        let tables: Vec<_> = games()
            .iter()
            .map(|game| game.key)
            .chain([UI, KEYS])
            .collect();
        for table in loose_toml::parse(text)? {
            if table.key == KEYS {
                config.keys = Keymap::read(table.table()?, warnings)?;
            } else if tables.contains(&table.key.as_str()) {
                let own: Vec<_> = settings
                    .iter()
                    .copied()
                    .filter(|s| s.table() == table.key)
                    .collect();
                config.read_table(&table, &own, warnings)?;
            } else if let Some(setting) = settings.iter().find(|setting| setting.key() == table.key)
            {
                let cause = format!("`{}` is ignored because it is in no table", table.key);
                warnings.push(
                    Fault::new(
                        cause,
                        format!("Put it below a line such as [{}].", setting.table()),
                    )
                    .at(table.line),
                );
            } else {
                warnings.push(table.unknown(&tables));
            }
        }
        Ok(config)
    }

    fn read_table(
        &mut self,
        table: &Entry,
        own: &[Setting],
        warnings: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let game = find_game(games(), &table.key).ok();
        let modes = game.map_or(&[][..], |game| game.modes);
        let mut last_line = table.line;
        let mut mode_tables = Vec::new();
        for entry in table.table()? {
            if let Some(setting) = own.iter().find(|setting| setting.key() == entry.key) {
                self.set(setting.read(entry)?);
                last_line = entry.line;
            } else if let Some(mode) = modes.iter().find(|mode| mode.name == entry.key) {
                mode_tables.push((mode, entry));
            } else {
                let keys = own.iter().map(|setting| setting.key());
                warnings.push(entry.unknown(&Vec::from_iter(
                    keys.chain(modes.iter().map(|mode| mode.name)),
                )));
            }
        }
        let Some(game) = game else { return Ok(()) };
        for (mode, mode_table) in mode_tables {
            self.read_mode_table(game, mode, mode_table, warnings)?;
        }
        self.check().map_err(|fault| fault.at(last_line))
    }

    /// A table such as `[game.mode]`.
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
                warnings.push(entry.unknown(&Vec::from_iter(
                    mode.parameters().map(|parameter| parameter.key),
                )));
                continue;
            };
            self.set_number(
                game,
                mode,
                parameter,
                entry.number(parameter.range.clone())?,
            );
            last_line = entry.line;
        }
        let mut draft = self.draft(game);
        draft.set_mode(mode);
        draft.resolve(0).map_err(|fault| fault.at(last_line))?;
        Ok(())
    }

    fn set_number(&mut self, game: &Game, mode: &Mode, parameter: &Parameter, value: usize) {
        let of_game = self.numbers.entry(game.key).or_default();
        of_game
            .entry(mode.name)
            .or_default()
            .insert(parameter.key, value);
    }

    /// Refuses settings that are each in range but impossible together.
    pub fn check(&self) -> Result<(), Fault> {
        games()
            .iter()
            .try_for_each(|game| self.draft(game).resolve(0).map(drop))
    }

    /// Every key with its value in force, in the order of the file.
    pub fn settings(&self) -> Vec<Setting> {
        let numbers = games().iter().flat_map(|&game| {
            let draft = self.draft(game);
            game.original()
                .parameters()
                .map(move |parameter| Setting::Number(game, parameter, draft.value(parameter)))
        });
        let ui = [
            Setting::Theme(self.theme),
            Setting::Switch(Switch::Ascii, self.ascii),
            Setting::Switch(Switch::Mouse, self.mouse),
            Setting::Switch(Switch::Animations, self.animations),
            Setting::Switch(Switch::Bookkeeping, self.bookkeeping == Bookkeeping::On),
        ];
        numbers.chain(ui).collect()
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Number(game, parameter, value) => {
                self.set_number(game, game.original(), parameter, value);
            }
            Setting::Theme(theme) => self.theme = theme,
            Setting::Switch(Switch::Ascii, on) => self.ascii = on,
            Setting::Switch(Switch::Mouse, on) => self.mouse = on,
            Setting::Switch(Switch::Animations, on) => self.animations = on,
            Setting::Switch(Switch::Bookkeeping, true) => self.bookkeeping = Bookkeeping::On,
            Setting::Switch(Switch::Bookkeeping, false) => self.bookkeeping = Bookkeeping::Off,
        }
    }

    /// A request for the game's original mode. It knows what is configured for the others too.
    pub fn draft(&self, game: &'static Game) -> SetupDraft {
        let configured = self.numbers.get(game.key).cloned().unwrap_or_default();
        SetupDraft {
            configured,
            ..SetupDraft::new(game, game.original())
        }
    }

    /// A request for another game like one that was played.
    pub fn draft_after(&self, setup: &Setup) -> SetupDraft {
        let mut draft = SetupDraft {
            configured: self.draft(setup.game).configured,
            ..SetupDraft::like(setup)
        };
        draft.forget_defaults();
        draft
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for table in self.settings().chunk_by(|a, b| a.table() == b.table()) {
            text += &format!("[{}]\n", table[0].table());
            text.extend(
                table
                    .iter()
                    .map(|setting| format!("{} = {}\n", setting.key(), setting.value())),
            );
            text += "\n";
        }
        for game in games() {
            let configured = self.draft(game).configured;
            for mode in &game.modes[1..] {
                let Some(numbers) = configured.get(mode.name) else {
                    continue;
                };
                text += &format!("[{}.{}]\n", game.key, mode.name);
                for (key, value) in numbers {
                    text += &format!("{key} = {value}\n");
                }
                text += "\n";
            }
        }
        format!("{text}[{KEYS}]\n{}", self.keys.to_toml())
    }
}

/// Whether a file that merely has the name config.toml is meant for this program. It goes by
/// lines, so that a file of ours with a syntax error is still reported.
pub fn is_ours(text: &str) -> bool {
    let is_game = |name: &str| {
        games()
            .iter()
            .any(|game| game.key == standard_key(name.trim().trim_matches(['"', '\''])))
    };
    match loose_toml::parse(text) {
        Ok(entries) => entries
            .iter()
            .any(|entry| is_game(&entry.key) && entry.table().is_ok()),
        Err(_) => text
            .lines()
            .filter_map(|line| line.trim().strip_prefix('[')?.split([']', '.']).next())
            .any(is_game),
    }
}
