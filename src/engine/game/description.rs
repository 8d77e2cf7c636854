//! How a game describes itself. Flags, config keys, dialogs and codes are all built from this.

use super::mode::{Mode, ModeGroup};
use crate::engine::board::Labels;
use crate::text::{Fault, capitalise, list, quote, suggest};

#[derive(Debug)]
pub struct Game {
    /// Its name in commands, config.toml and records.
    pub key: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,

    /// The heading of its harder forms, which are the modes of skill and luck.
    pub challenge: &'static str,
    /// What the player does to a cell: "dig".
    pub verb: &'static str,
    pub labels: Labels,
    /// The original first. Codes hold a mode's place in this list, so it only grows at the end.
    pub modes: &'static [Mode],

    /// Its rules. A line `# name` starts a part that is about one mode.
    pub help: &'static str,

    /// Its lessons, as the text of a file in assets/lessons.
    pub lessons: &'static str,
    /// The keys that its own menus use.
    pub keys: &'static str,
    pub collection: Option<Collection>,
}

/// Things that a player discovers over many games.
#[derive(Debug, Clone, Copy)]
pub struct Collection {
    pub title: &'static str,
    /// Follows a number: "species seen".
    pub tally: &'static str,
    /// Each one's name, and a line about it.
    pub entries: fn() -> Vec<(&'static str, &'static str)>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Game {
    /// A game with no words but its name. Every game starts from this, and fills in what it has.
    pub const fn new(key: &'static str, title: &'static str, modes: &'static [Mode]) -> Self {
        Self {
            key,
            title,
            tagline: "",
            challenge: "The challenge",
            verb: "choose",
            labels: Labels::Lettered,
            modes,
            help: "",
            lessons: "",
            keys: "",
            collection: None,
        }
    }

    /// Its name where there is room for one word.
    pub fn short_title(&self) -> String {
        capitalise(self.key)
    }

    /// Whether it has a mode or a number to choose before it starts.
    pub fn has_choices(&self) -> bool {
        self.modes.len() > 1 || self.original().parameters().next().is_some()
    }

    /// The mode that config.toml sizes.
    pub fn original(&self) -> &'static Mode {
        &self.modes[0]
    }

    pub fn mode(&self, name: &str) -> Result<&'static Mode, Fault> {
        let names = Vec::from_iter(self.modes.iter().map(|mode| mode.name));
        let missing = format!("{} has no mode", self.title);
        Ok(&self.modes[index_of_name(name, &names, &missing)?])
    }

    pub fn group_of(&self, mode: &Mode) -> ModeGroup {
        if mode == self.original() {
            ModeGroup::Original
        } else {
            mode.group
        }
    }

    /// Its modes in the order in which a player is offered them.
    pub fn modes_by_group(&self) -> Vec<&'static Mode> {
        let mut modes = Vec::from_iter(self.modes);
        modes.sort_by_key(|mode| self.group_of(mode));
        modes
    }

    /// The modes that have a board of the day. The first is the game's main daily.
    pub fn daily_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        self.modes.iter().filter(|mode| mode.daily.is_some())
    }

    pub fn is_main_daily(&self, mode: &Mode) -> bool {
        self.daily_modes()
            .next()
            .is_some_and(|main| main.name == mode.name)
    }

    /// The mode of a daily by its name, or the main daily if no name is given.
    pub fn daily_mode(&self, name: Option<&str>) -> Result<&'static Mode, Fault> {
        let names = Vec::from_iter(self.daily_modes().map(|mode| mode.name));
        let Some(main) = names.first() else {
            let cause = format!("{} has no daily", self.title);
            return Err(Fault::new(cause, "Choose another game."));
        };
        let mode = self.mode(name.unwrap_or(main))?;
        if mode.daily.is_none() {
            let cause = format!("mode {} has no daily", mode.name);
            return Err(Fault::new(cause, format!("Use {}.", list(names, "or"))));
        }
        Ok(mode)
    }

    /// The modes that have levels to climb.
    pub fn ladder_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        self.modes.iter().filter(|mode| mode.levels.is_some())
    }

    /// A short heading for a mode's ladder: "Jungle habitats".
    pub fn ladder_title(&self, mode: &Mode) -> String {
        format!("{} {}", self.short_title(), mode.name)
    }

    /// A mode's index in [`Self::modes`].
    pub fn place_of(&self, mode: &Mode) -> usize {
        let place = self.modes.iter().position(|own| own.name == mode.name);
        place.expect("a mode is only ever used with its own game")
    }

    /// The paragraphs of the rules that apply to a mode.
    pub fn rules_of(&self, mode: &Mode) -> Vec<&'static str> {
        let mut applies = true;
        let mut paragraphs = Vec::new();
        for line in self.help.lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix("# ") {
                Some(names) => applies = names.split(' ').any(|name| name == mode.name),
                None if applies => paragraphs.push(line),
                None => {}
            }
        }
        paragraphs.extend(mode.help.lines());
        paragraphs
    }
}

pub fn find_game(games: &[&'static Game], key: &str) -> Result<&'static Game, Fault> {
    let keys = Vec::from_iter(games.iter().map(|game| game.key));
    Ok(games[index_of_name(key, &keys, "there is no game")?])
}

/// Looks up a name in any letter case. If it is `missing`, the fault suggests the likeliest one.
pub fn index_of_name(typed: &str, known: &[&str], missing: &str) -> Result<usize, Fault> {
    let index = known.iter().position(|own| own.eq_ignore_ascii_case(typed));
    index.ok_or_else(|| Fault::new(format!("{missing} {}", quote(typed)), suggest(typed, known)))
}
