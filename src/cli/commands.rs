//! What each command of `arcade` does.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use clap::{ArgMatches, FromArgMatches};

use super::args::{Args, Command};
use super::setup_flags::SetupFlags;
use super::{Failure, manual, simulate, stats, warn};
use crate::catalog::games;
use crate::config::Config;
use crate::engine::formats::{Record, code};
use crate::engine::game::{Session, find_game};
use crate::host::{Clock, fresh_seed};
use crate::plain::{self, Arcade, Console, Stop};
use crate::store::{ConfigFile, GameStore, UnsavedGames, read_record};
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
    // The full screen writes past this buffer, to a terminal that may have closed since.
    if out.buffer().is_empty() {
        Ok(())
    } else {
        Ok(out.flush()?)
    }
}

fn run_configured(
    args: Args,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> Result<(), Failure> {
    let file = ConfigFile::load(args.config.as_deref(), warnings)?;
    let (config, store) = (&file.config, GameStore::of_user(Clock::system()));
    let opening = match args.command {
        Some(Command::Play { json: true, .. }) if args.plain => {
            return Err(
                Fault::new("--json and --plain are different front ends", "Choose one.").into(),
            );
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
            Opening::game(store.begin(Record::new(session)))
        }
        Some(Command::Daily { game, mode, date }) => {
            let mode = game.daily_mode(mode.as_deref())?;
            let date = date.unwrap_or_else(|| store.clock.today());

            Opening::game(store.daily(game, mode, date).map_err(Failure::Unable)?)
        }
        Some(Command::Resume) => {
            Opening::game(store.resume_latest(warnings).map_err(Failure::Unable)?)
        }
        Some(Command::Review { file, json }) => {
            let game = to_review(file.as_deref(), &store, warnings)?.session;
            if file.is_some()
                && let Some(news) = store.note_review_of(game.setup())
            {
                warnings.push(news);
            }
            if json {
                return Ok(writeln!(out, "{}", escape(&plain::review::to_json(&game)))?);
            }
            Opening::Review(game)
        }
        Some(Command::Stats { json }) => {
            return Ok(stats::print(&store, json, config, out, warnings)?);
        }
        Some(Command::Simulate {
            game,
            setup,
            games,
            json,
        }) => {
            let draft = setup.draft(game, config, warnings)?;
            return simulate::run(&draft, setup.seed.unwrap_or(0), games, json, out);
        }
        Some(Command::Config) => {
            let source = file
                .path
                .as_ref()
                .map(|path| format!("{}, and the defaults", path.display()));
            let source = clean(
                source
                    .as_deref()
                    .unwrap_or("the built-in defaults: no config file was found"),
            );
            return Ok(write!(
                out,
                "# From {source}\n\n{}",
                escape(&config.to_toml())
            )?);
        }
        _ => Opening::Menu,
    };

    if !args.plain && has_a_screen() {
        return Ok(tui::run(opening, file, store, std::mem::take(warnings))?);
    }
    warn(warnings);
    let mut input = io::stdin().lock();
    let mut console = Console::new(&mut input, out, config.ascii);
    let first_game = match opening {
        Opening::Review(game) => {
            return Ok(plain::review::print(&mut console, &game)?);
        }
        Opening::Game(autosaved) => Some(*autosaved),
        Opening::Menu => None,
    };
    match (Arcade {
        console,
        config,
        store: &store,
        unsaved: UnsavedGames::default(),
    })
    .run(first_game)
    {
        Stop::Quit => Ok(()),
        Stop::Failed(error) => Err(error.into()),
    }
}

fn has_a_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

fn session_of(
    target: &str,
    flags: &SetupFlags,
    config: &Config,
    warnings: &mut Vec<Fault>,
) -> Result<Session, Fault> {
    match find_game(games(), target) {
        Ok(game) => {
            let draft = flags.draft(game, config, warnings)?;
            match flags.seed {
                Some(seed) => draft.start(seed),
                None => draft.start_fresh(fresh_seed()),
            }
        }
        Err(_) if code::resembles(target) => {
            let setup = code::decode(games(), target)?;
            if *flags != SetupFlags::default() {
                return Err(Fault::new(
                    "a code already decides the whole setup",
                    "Leave out the setup flags.",
                ));
            }
            Session::start(setup)
        }
        Err(unknown_game) => Err(unknown_game),
    }
}

fn to_review(
    file: Option<&Path>,
    store: &GameStore,
    warnings: &mut Vec<Fault>,
) -> Result<Record, Failure> {
    if let Some(path) = file {
        return Ok(read_record(path, warnings)?);
    }
    let history = store.history(warnings);
    let none = || {
        Failure::Unable(Fault::new(
            "there is no finished game to review",
            "Play one to its end first.",
        ))
    };
    Ok(read_record(
        &store.path_of(history.games.last().ok_or_else(none)?),
        warnings,
    )?)
}
