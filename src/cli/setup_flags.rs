//! The flags that set a game up, such as `--rows`. They are made from the list of games, so a
//! new game's flags appear by themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use super::suggesting::Suggesting;
use super::target::BoardText;
use crate::catalog::games;
use crate::config::Config;
use crate::engine::game::board_text::{self, ModeChoice};
use crate::engine::game::{BoardFile, Game, Mode, Parameter, RulesVersion, SetupDraft};
use crate::store::{boards, files};
use crate::text::{Fault, list};

#[derive(Debug, Default, PartialEq)]
pub struct SetupFlags {
    pub seed: Option<u64>,
    pub rules: Option<u8>,
    mode: Option<String>,
    /// Flags such as `--rows 7`, by name. They stay text until the mode that reads them is known.
    numbers: BTreeMap<&'static str, String>,
    files: BTreeMap<&'static str, PathBuf>,
}

impl SetupFlags {
    /// The setup that the flags ask for, with the config filling in the rest. A flag that the mode
    /// does not take is an error, never ignored.
    pub fn draft(
        &self,
        game: &'static Game,
        config: &Config,
        warnings: &mut Vec<Fault>,
    ) -> Result<SetupDraft, Fault> {
        let mut draft = config.draft(game);
        if let Some(name) = &self.mode {
            draft.set_mode(game.mode(name)?);
        } else if let Some(mode) = game.modes.iter().find(|mode| {
            mode.file
                .is_some_and(|kind| self.files.contains_key(kind.key))
        }) {
            // A kind of file says which mode is meant.
            draft.set_mode(mode);
        }
        for (&key, path) in &self.files {
            if draft.mode.file.is_none_or(|kind| kind.key != key) {
                return Err(misplaced(key, game, draft.mode));
            }
            boards::load_into(&mut draft, path, self.mode_choice(), warnings)?;
        }
        self.with_numbers(draft)
    }

    /// The same for a board that has to tell which game it is for.
    pub fn draft_on(
        &self,
        board: &BoardText,
        config: &Config,
        warnings: &mut Vec<Fault>,
    ) -> Result<SetupDraft, Fault> {
        if let Some(key) = self.files.keys().next() {
            return Err(Fault::new(
                format!("--{key} would be a second board"),
                "Leave it out.",
            ));
        }
        let (game, reader) = board.parse(warnings, |text, _| {
            board_text::reader_of(&board_text::readers(games()), text)
        })?;
        let mode = self
            .mode
            .as_ref()
            .map_or(Ok(reader), |name| game.mode(name))?;
        let Some(kind) = mode
            .file
            .filter(|kind| kind.key == board_text::file_of(reader).key)
        else {
            let cause = format!(
                "this is a board of {}, which mode {} cannot play",
                reader.name, mode.name
            );
            return Err(Fault::new(cause, "Leave out the mode."));
        };
        let mut draft = config.draft(game);
        draft.set_mode(mode);
        board.parse(warnings, |text, own| {
            files::check_length(text.len() as u64, kind.limit_mib)?;
            draft.read_board(text, self.mode_choice(), own)
        })?;
        self.with_numbers(draft)
    }

    fn mode_choice(&self) -> ModeChoice {
        self.mode
            .as_ref()
            .map_or(ModeChoice::ByTheFile, |_| ModeChoice::Fixed)
    }

    fn with_numbers(&self, mut draft: SetupDraft) -> Result<SetupDraft, Fault> {
        let (game, mode) = (draft.game, draft.mode);
        // These are for a seed that is named. A random board has the newest, whatever a draft says.
        draft = draft.with_rules(mode.rules(self.rules.unwrap_or(RulesVersion::FIRST.0))?);
        for (&key, typed) in &self.numbers {
            let Some(parameter) = mode.parameter(key) else {
                return Err(misplaced(key, game, mode));
            };
            draft.choose(parameter, parameter.parse(typed)?)?;
        }
        Ok(draft)
    }

    /// Adds `--seed` and a flag for each of these parameters.
    pub fn add_numbers(
        mut command: Command,
        parameters: impl IntoIterator<Item = &'static Parameter>,
    ) -> Command {
        for parameter in parameters {
            let (min, max) = (parameter.range.start(), parameter.range.end());
            let help = format!("{} [{min} to {max}]", parameter.help);
            command = command.arg(number_flag(parameter.key).help(help));
        }
        let seed = number_flag("seed").value_parser(value_parser!(u64));
        command.arg(seed.help("The same seed gives the same board"))
    }

    /// Reads whichever of the flags the command has.
    pub fn read(matches: &ArgMatches) -> Self {
        fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
            matches.try_get_one(id).ok().flatten().cloned()
        }
        let number = |parameter: &Parameter| Some((parameter.key, value(matches, parameter.key)?));
        let file = |kind: &BoardFile| Some((kind.key, value(matches, kind.key)?));
        Self {
            seed: value(matches, "seed"),
            rules: value(matches, "rules"),
            mode: value(matches, "mode"),
            numbers: parameters().filter_map(number).collect(),
            files: file_kinds().filter_map(file).collect(),
        }
    }
}

/// The error for a flag that this mode does not take.
fn misplaced(key: &str, game: &Game, mode: &Mode) -> Fault {
    let (title, name) = (game.title, mode.name);
    let mut keys: Vec<&str> = mode.parameters().map(|parameter| parameter.key).collect();
    keys.extend(mode.file.map(|kind| kind.key));
    let flags = list(keys.iter().map(|key| format!("--{key}")), "and");
    let cause = format!("--{key} does not apply to {title} in mode {name}");
    let remedy = if keys.is_empty() {
        "Leave it out.".into()
    } else {
        format!("It takes {flags}.")
    };
    Fault::new(cause, remedy)
}

/// The numbers that can be set in any mode of any game, each once.
fn parameters() -> impl Iterator<Item = &'static Parameter> {
    let mut seen = BTreeSet::new();
    let modes = games().iter().flat_map(|game| game.modes);
    let all = modes.flat_map(Mode::parameters);
    all.filter(move |parameter| seen.insert(parameter.key))
}

/// The kinds of board file that any mode of any game can load, each once.
fn file_kinds() -> impl Iterator<Item = &'static BoardFile> {
    let mut seen = BTreeSet::new();
    let modes = games().iter().flat_map(|game| game.modes);
    let all = modes.filter_map(|mode| mode.file);
    all.filter(move |kind| seen.insert(kind.key))
}

fn number_flag(name: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name("N")
        .value_hint(ValueHint::Other)
        .allow_negative_numbers(true)
}

/// An argument whose value is the name of a file.
pub fn path_arg(name: &'static str) -> Arg {
    let arg = Arg::new(name).value_name("FILE");
    arg.value_parser(value_parser!(PathBuf))
}

fn file_flag(kind: &BoardFile) -> Arg {
    let flag = path_arg(kind.key).long(kind.key);
    if !kind.is_offered {
        return flag.help(kind.help);
    }
    let help = format!("{} [{} if none is named]", kind.help, kind.usual_name);
    let flag = flag.num_args(0..=1).default_missing_value(kind.usual_name);
    flag.help(help)
}

/// clap can derive this only for flags that are known at compile time.
impl clap::Args for SetupFlags {
    fn augment_args(command: Command) -> Command {
        let mut help = Vec::new();
        for game in games() {
            let modes: Vec<&str> = game.modes.iter().map(|mode| mode.name).collect();
            help.push(format!("{}: {}", game.key, modes.join(", ")));
        }
        let mode = Arg::new("mode")
            .long("mode")
            .value_name("NAME")
            .value_parser(Suggesting::modes())
            .hide_possible_values(true)
            .help(help.join(";\n"));
        let rules = number_flag("rules").value_parser(value_parser!(u8));
        let rules =
            rules.help("The version of the rules by which the seed is dealt [1 unless named]");
        Self::add_numbers(command.arg(mode), parameters())
            .arg(rules)
            .args(file_kinds().map(file_flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SetupFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self::read(matches))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::read(matches);
        Ok(())
    }
}
