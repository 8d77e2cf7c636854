//! `arcade simulate`: the coach plays many games, and so does a bot if one is given.

mod bot;
#[cfg(unix)]
mod group;
mod process;
mod records;
mod referee;
mod report;
mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ValueHint, value_parser};

use super::{Failure, complain, progress};
use crate::engine::game::{Session, Setup, SetupDraft};
use crate::plain::Console;
use crate::text::Fault;
use bot::BotCommand;
use referee::Referee;
use report::Results;
use tally::HintTimes;

/// A bot that fails in every game would otherwise fill the screen.
const MOST_WARNINGS: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// How many games, on the seeds from --seed (or 0) upward
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Judge a bot beside the coach. It is started for each game, reads JSON lines and prints moves
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    bot: Option<String>,
    /// How long the bot may take over one move
    #[arg(long, value_name = "SECONDS", value_hint = ValueHint::Other, requires = "bot", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Keep the record of each game, the bot's if there is one, for `arcade review`
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    records: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    match typed.parse() {
        Ok(seconds @ 0.01..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("use a number from 0.01 to 86400"),
    }
}

pub fn run(
    draft: &SetupDraft,
    first_seed: u64,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let setup = draft.resolve(first_seed)?;
    check_mode(&setup, options.bot.is_some())?;
    let bot = options.bot.as_deref().map(BotCommand::parse).transpose()?;
    if let Some(folder) = &options.records {
        records::prepare(folder, &setup, options.games)?;
    }
    let mut results = Results::new(setup, options.games, bot.is_some());

    let progress = progress::bar("Playing", options.games.into());
    for game in 0..options.games {
        progress.set_position(game.into());
        let seed = first_seed.wrapping_add(game.into());
        let start = draft.start(seed)?;
        let mut played = follow_hints(start.clone(), &mut results.hint_times);
        results.coach.add(&played);

        let mut forfeit = None;
        if let (Some(command), Some(tally)) = (&bot, &mut results.bot) {
            played = start;
            let referee = Referee {
                session: &mut played,
                bot: command.start()?,
                timeout: options.timeout,
                refusals: &mut results.refusals,
            };
            forfeit = referee.play().err();
            tally.add(&played);
        }
        if let Some(folder) = &options.records {
            records::keep(folder, played, forfeit.as_ref())?;
        }
        if let Some(forfeit) = forfeit {
            if results.forfeits.len() < MOST_WARNINGS {
                let warning = format!("warning: the bot loses seed {seed}: {forfeit}");
                progress.suspend(|| complain(&warning));
            }
            if results.forfeits.len() == MOST_WARNINGS {
                progress.suspend(|| {
                    complain("warning: from here on, such losses are only counted. Ctrl-C stops.")
                });
            }
            results.forfeits.push((seed, forfeit));
        }
    }
    drop(progress);

    if options.json {
        return Ok(writeln!(
            out,
            "{}",
            crate::text::escape(&results.to_json())
        )?);
    }
    Ok(Console::new(&mut io::empty(), out, false).say_all(results.in_words())?)
}

/// Refuses a mode in which nobody would have anything to play.
fn check_mode(setup: &Setup, has_bot: bool) -> Result<(), Fault> {
    let lack = if !setup.mode.can_be_won {
        "cannot be won"
    } else if !setup.mode.has_coach && !has_bot {
        "has no coach"
    } else {
        return Ok(());
    };
    let cause = format!(
        "mode {} {lack}, so there is nothing to simulate",
        setup.mode.name
    );
    let remedy = match setup.game.modes.iter().find(|mode| mode.has_coach) {
        Some(coached) => format!("Try --mode {}.", coached.name),
        None => "Try another game, or give a --bot.".into(),
    };
    Err(Fault::new(cause, remedy))
}

fn follow_hints(mut session: Session, times: &mut HintTimes) -> Session {
    loop {
        let asked = Instant::now();
        let Some(advice) = session.coach().advise() else {
            return session;
        };
        times.add(asked.elapsed());
        if session.play(&advice.choice.command).is_err() {
            return session;
        }
    }
}
