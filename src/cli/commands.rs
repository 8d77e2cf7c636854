//! What each command of `arcade` does.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use clap::{ArgMatches, FromArgMatches};

use super::args::{Args, Command};
use super::setup_flags::SetupFlags;
use super::target::Target;
use super::{Failure, manual, simulate, solve, stats, warn};
use crate::catalog::games;
use crate::config::Config;
use crate::engine::board::BoardSource;
use crate::engine::formats::{Record, code};
use crate::engine::game::{NamedBoard, Session, Setup, board_text, find_game};
use crate::host::{Clock, fresh_seed};
use crate::plain::{self, Arcade, Console, Stop};
use crate::store::{ConfigFile, GameStore, UnsavedGames, WorkingFolder, read_record};
use crate::text::{Fault, clean, escape};
use crate::tui::{self, Opening};

pub fn run(matches: &ArgMatches, warnings: &mut Vec<Fault>) -> Result<(), Failure> {
    let args = Args::from_arg_matches(matches).map_err(io::Error::other)?;
    let mut out = BufWriter::new(io::stdout());
    // These two must work while installing, whatever state a config file is in.
    match args.command {
        Some(Command::Completions { shell }) => manual::completions(shell, &mut out)?,
        Some(Command::Man) => manual::page(&mut out)?,
        _ => run_configured(args, &mut out, warnings)?,
    }
    // The full screen does not use this buffer, and a flush would fail if its terminal has closed.
    if !out.buffer().is_empty() {
        out.flush()?;
    }
    Ok(())
}

/// Runs a command that needs the settings. It either prints its answer or opens a front end.
fn run_configured(
    args: Args,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> Result<(), Failure> {
    let folder = WorkingFolder::current();
    let file = ConfigFile::load(args.config.as_deref(), &folder, warnings)?;
    let (config, store) = (&file.config, GameStore::of_user(Clock::system()));
    let opening = match args.command {
        Some(Command::Play { json: true, .. }) if args.plain => {
            let cause = "--json and --plain are different front ends";
            return Err(Fault::new(cause, "Choose one.").into());
        }
        Some(Command::Play {
            target,
            setup,
            json,
        }) => {
            let session = session_of(&target, &setup, config, warnings)?;
            if json {
                warn(warnings);
                return Ok(plain::json::play(session, &mut io::stdin().lock(), out)?);
            }
            // Someone who gives a code or a board has asked for that very board.
            let is_named = find_game(games(), &target).is_ok();
            let news = about_an_unused_file(session.setup(), &folder).filter(|_| is_named);
            let game = Box::new(store.start(session).map_err(Failure::Unable)?);
            Opening::Game { game, news }
        }
        Some(Command::Daily {
            game: None, date, ..
        }) => Opening::Day(date.unwrap_or_else(|| store.clock.today())),
        Some(Command::Daily {
            game: Some(game),
            mode,
            date,
        }) => {
            let mode = game.daily_mode(mode.as_deref())?;
            let date = date.unwrap_or_else(|| store.clock.today());
            Opening::game(
                store
                    .open(NamedBoard::Daily(game, mode, date))
                    .map_err(Failure::Unable)?,
            )
        }
        Some(Command::Resume) => {
            Opening::game(store.resume_latest(warnings).map_err(Failure::Unable)?)
        }
        Some(Command::Review { file, json }) => {
            let game = record_to_review(file.as_deref(), &store, warnings)?.to_review();
            if file.is_some() {
                warnings.extend(store.note_review_of(game.setup()));
            }
            if json {
                return Ok(writeln!(out, "{}", escape(&plain::review::to_json(&game)))?);
            }
            Opening::Review(Box::new(game))
        }
        Some(Command::Solve {
            puzzle,
            mode,
            steps,
            json,
        }) => {
            let output = if json {
                solve::Output::Json
            } else {
                solve::Output::Text {
                    steps,
                    is_ascii: config.ascii,
                }
            };
            return solve::run(&puzzle, mode.as_deref(), output, &store, out, warnings);
        }
        Some(Command::Stats { json }) => {
            warnings.extend(Clock::fault_of_system());
            return Ok(stats::print(&store, json, config, out, warnings)?);
        }
        Some(Command::Simulate {
            game,
            setup,
            options,
        }) => {
            let draft = setup.draft(game, config, warnings)?;
            return simulate::run(&draft, setup.seed.unwrap_or(0), &options, out);
        }
        Some(Command::Config) => return Ok(print_config(&file, out)?),
        _ => Opening::Menu,
    };

    warnings.extend(Clock::fault_of_system());
    if !args.plain && has_a_screen() {
        return Ok(tui::run(
            opening,
            file,
            store,
            folder,
            std::mem::take(warnings),
        )?);
    }
    warn(warnings);
    Ok(run_plain(opening, config, &store, &folder, out)?)
}

fn run_plain(
    opening: Opening,
    config: &Config,
    store: &GameStore,
    folder: &WorkingFolder,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut arcade = Arcade {
        console: Console::new(&mut input, out, config.ascii),
        config,
        store,
        folder,
        unsaved: UnsavedGames::default(),
    };
    let stop = match opening {
        Opening::Review(game) => return plain::review::print(&mut arcade.console, &game),
        Opening::Game { game, news } => {
            arcade.console.say_all(news)?;
            arcade.run(Some(*game))
        }
        Opening::Day(date) => arcade.run_from_day(date),
        Opening::Menu => arcade.run(None),
    };
    match stop {
        Stop::Quit => Ok(()),
        Stop::Failed(error) => Err(error),
    }
}

fn print_config(file: &ConfigFile, out: &mut dyn Write) -> io::Result<()> {
    let source = match &file.path {
        Some(path) => clean(&format!("{}, and the defaults", path.display())),
        None => "the built-in defaults: no config file was found.\n\
                 # One in the current folder counts only if it has a table for a game."
            .into(),
    };
    write!(out, "# From {source}\n\n{}", escape(&file.config.to_toml()))
}

fn has_a_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Starts the game that `arcade play` was given.
fn session_of(
    target: &str,
    flags: &SetupFlags,
    config: &Config,
    warnings: &mut Vec<Fault>,
) -> Result<Session, Fault> {
    let game = find_game(games(), target);
    // A game's name or a code means the same whatever files there are.
    let other = if game.is_ok() {
        None
    } else if let Ok(setup) = code::decode(games(), target) {
        Some(Target::Code(Box::new(setup)))
    } else {
        Target::of(Path::new(target), board_text::largest_file_mib(games()))?
    };
    let draft = match other {
        None => flags.draft(game?, config, warnings)?,
        Some(Target::Board(board)) => flags.draft_on(&board, config, warnings)?,
        Some(Target::Code(setup)) if *flags == SetupFlags::default() => {
            return Session::start(*setup);
        }
        Some(Target::Code(_)) => {
            let cause = "a code already decides the whole setup";
            return Err(Fault::new(cause, "Leave out the setup flags."));
        }
    };
    match flags.seed {
        Some(seed) => draft.start(seed),
        None if flags.rules.is_some() => Err(Fault::new(
            "--rules is for a seed that you name, since a random board has the newest rules",
            "Add --seed, or leave it out.",
        )),
        None => draft.start_fresh(fresh_seed()),
    }
}

/// Says how to play the map in the current folder, if this game has passed it over.
fn about_an_unused_file(setup: &Setup, folder: &WorkingFolder) -> Option<String> {
    let (path, kind) = (folder.offered(setup.mode)?, setup.mode.file?);
    let mut command = format!("arcade play {} --{}", setup.game.key, kind.key);
    if setup.mode != setup.game.original() {
        command += &format!(" --mode {}", setup.mode.name);
    }
    let news = format!(
        "This board is random. To play {}, run: {command}",
        path.display()
    );
    (setup.board == BoardSource::Seed).then_some(news)
}

/// The record in the file that was named, or else that of the latest finished game.
fn record_to_review(
    file: Option<&Path>,
    store: &GameStore,
    warnings: &mut Vec<Fault>,
) -> Result<Record, Failure> {
    if let Some(path) = file {
        return Ok(read_record(path, warnings)?);
    }
    let history = store.history(warnings);
    let Some(latest) = history.games.last() else {
        let cause = "there is no finished game to review";
        let fault = Fault::new(cause, "Play one to its end first.");
        return Err(Failure::Unable(fault));
    };
    Ok(store.record_of(latest, warnings)?)
}
