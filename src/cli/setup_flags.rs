//! The flags that set a game up. Which ones exist follows from the catalog.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use super::suggesting::Suggesting;
use crate::catalog::games;
use crate::config::Config;
use crate::engine::game::{BoardFile, Game, Parameter, SetupDraft};
use crate::store::boards;
use crate::text::{Fault, list};

#[derive(Debug, Default, PartialEq)]
pub struct SetupFlags {
    pub seed: Option<u64>,
    mode: Option<String>,
    /// As typed, by the parameter's key.
    numbers: BTreeMap<&'static str, String>,
    files: BTreeMap<&'static str, PathBuf>,
}

impl SetupFlags {
    /// Flags beat the config. One that does not apply is an error, never ignored.
    pub fn draft(
        &self,
        game: &'static Game,
        config: &Config,
        warnings: &mut Vec<Fault>,
    ) -> Result<SetupDraft, Fault> {
        let mut draft = config.draft(game);
        if let Some(name) = &self.mode {
            draft.set_mode(game.mode(name)?);
        }
        let mode = draft.mode;
        let misplaced = |key: &str| {
            let own = mode
                .parameters()
                .map(|parameter| parameter.key)
                .chain(mode.file.map(|kind| kind.key));
            let cause = format!(
                "--{key} does not apply to {} in mode {}",
                game.title, mode.name
            );
            Fault::new(
                cause,
                format!(
                    "It takes {}.",
                    list(own.map(|key| format!("--{key}")), "and")
                ),
            )
        };
        for (&key, path) in &self.files {
            mode.file
                .filter(|kind| kind.key == key)
                .ok_or_else(|| misplaced(key))?;
            boards::load_into(&mut draft, path, warnings)?;
        }
        for (&key, typed) in &self.numbers {
            let parameter = mode.parameter(key).ok_or_else(|| misplaced(key))?;
            draft.choose(parameter, parameter.parse(typed)?)?;
        }
        Ok(draft)
    }

    /// Adds `--seed` and a flag for each of these parameters.
    pub fn add_numbers(
        command: Command,
        parameters: impl IntoIterator<Item = &'static Parameter>,
    ) -> Command {
        let number = |id: &'static str| {
            Arg::new(id)
                .long(id)
                .value_name("N")
                .value_hint(ValueHint::Other)
                .allow_negative_numbers(true)
        };
        let parameter_flag = |parameter: &Parameter| {
            number(parameter.key).help(format!(
                "{} [{} to {}]",
                parameter.help,
                parameter.range.start(),
                parameter.range.end()
            ))
        };
        let seed = number("seed")
            .value_parser(value_parser!(u64))
            .help("The same seed gives the same board");
        command
            .args(parameters.into_iter().map(parameter_flag))
            .arg(seed)
    }

    /// Reads whichever of the flags the command has.
    pub fn read(matches: &ArgMatches) -> Self {
        fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
            matches.try_get_one(id).ok().flatten().cloned()
        }
        Self {
            seed: value(matches, "seed"),
            mode: value(matches, "mode"),
            numbers: parameters()
                .iter()
                .filter_map(|k| Some((k.key, value(matches, k.key)?)))
                .collect(),
            files: files()
                .iter()
                .filter_map(|f| Some((f.key, value(matches, f.key)?)))
                .collect(),
        }
    }
}

fn parameters() -> Vec<&'static Parameter> {
    let all = games()
        .iter()
        .flat_map(|game| game.modes)
        .flat_map(|mode| mode.parameters());
    distinct(all, |parameter| parameter.key)
}

fn files() -> Vec<&'static BoardFile> {
    distinct(
        games()
            .iter()
            .flat_map(|game| game.modes)
            .filter_map(|mode| mode.file),
        |kind| kind.key,
    )
}

fn distinct<T>(items: impl Iterator<Item = T>, key: fn(&T) -> &'static str) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.filter(|item| seen.insert(key(item))).collect()
}

impl clap::Args for SetupFlags {
    fn augment_args(command: Command) -> Command {
        let modes = games().iter().map(|game| {
            format!(
                "{}: {}",
                game.key,
                game.modes
                    .iter()
                    .map(|mode| mode.name)
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        });
        let mode = Arg::new("mode")
            .long("mode")
            .value_name("NAME")
            .value_parser(Suggesting::modes())
            .hide_possible_values(true)
            .help(modes.collect::<Vec<_>>().join(";\n"));
        let file_flag = |kind: &BoardFile| {
            let flag = Arg::new(kind.key)
                .long(kind.key)
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf));
            if !kind.is_offered {
                return flag.help(kind.help);
            }
            let help = format!("{} [{} if none is named]", kind.help, kind.usual_name);
            flag.num_args(0..=1)
                .default_missing_value(kind.usual_name)
                .help(help)
        };
        Self::add_numbers(command.arg(mode), parameters()).args(files().into_iter().map(file_flag))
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
