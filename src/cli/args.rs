//! The command line of `arcade`. Help, completions and the man page all come from here.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueHint};
use jiff::civil::Date;

use super::setup_flags::SetupFlags;
use super::simulate;
use super::suggesting::Suggesting;
use crate::catalog::games;
use crate::engine::game::{Game, find_game};

/// Three games of finding what is hidden, with an honest coach
///
/// Without a command it opens the menu. Exit status: 0 for any game played, 2 for bad arguments
/// or a bad input file, 1 for any other failure.
#[derive(Debug, Parser)]
#[command(name = "arcade", version)]
pub struct Args {
    /// Take the settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Play line by line instead of full screen
    #[arg(long, global = true)]
    pub plain: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Start a new game, or that of a code, a link, a grid or a file
    Play {
        #[arg(value_name = "WHAT", help = what_to_play_help(), value_parser = Suggesting::games(), hide_possible_values = true)]
        target: String,
        #[command(flatten)]
        setup: SetupFlags,
        /// Speak JSON lines, for programs
        #[arg(long)]
        json: bool,
    },
    /// Open the three puzzles of the day, or play one of the day's boards
    Daily {
        /// Without --mode, this opens the game's board of skill and luck
        #[arg(value_parser = game_parser(with_dailies()), ignore_case = true)]
        game: Option<&'static Game>,
        #[arg(long, requires = "game", help = daily_modes_help(), value_name = "NAME", value_parser = Suggesting::daily_modes(), hide_possible_values = true)]
        mode: Option<String>,
        /// The board of another day
        #[arg(long, value_name = "YYYY-MM-DD", value_hint = ValueHint::Other)]
        date: Option<Date>,
    },
    /// Continue the latest unfinished game
    Resume,
    /// Step through the latest finished game, or a record file
    Review {
        file: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Explain the solution of a puzzle, step by step
    Solve {
        /// A file, a code, a puzz.link address, a grid, or - for standard input
        puzzle: PathBuf,
        /// Read it as this kind: solitaire, habitats or pairs
        #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
        mode: Option<String>,
        /// Stop after this many steps, and keep the solution back
        #[arg(long, value_name = "N", value_hint = ValueHint::Other, conflicts_with = "json")]
        steps: Option<usize>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print your records
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the coach play many games, or judge your own bot beside it
    Simulate {
        #[arg(value_parser = game_parser(games().iter()), ignore_case = true)]
        game: &'static Game,
        #[command(flatten)]
        setup: SetupFlags,
        #[command(flatten)]
        options: simulate::Options,
    },
    /// Print the settings in force, and where they came from
    Config,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

fn with_dailies() -> impl Iterator<Item = &'static &'static Game> {
    games()
        .iter()
        .filter(|game| game.daily_modes().next().is_some())
}

fn game_parser(
    allowed: impl Iterator<Item = &'static &'static Game>,
) -> impl TypedValueParser<Value = &'static Game> {
    PossibleValuesParser::new(allowed.map(|game| game.key)).try_map(|key| find_game(games(), &key))
}

fn what_to_play_help() -> String {
    let keys = games().iter().map(|game| game.key);
    crate::text::list(
        keys.chain(["a share code", "a puzz.link address", "a grid", "a file"]),
        "or",
    )
}

fn daily_modes_help() -> String {
    let of_game = |game: &&Game| {
        let modes = Vec::from_iter(game.daily_modes().map(|mode| mode.name));
        format!("{}: {}", game.key, modes.join(", "))
    };
    Vec::from_iter(with_dailies().map(of_game)).join(";\n")
}
