//! The two programs: from arguments to a front end, and from a failure to an exit status.

mod args;
mod commands;
mod manual;
pub mod mapgen;
mod progress;
mod setup_flags;
mod simulate;
mod stats;
mod suggesting;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory};

use crate::host::locale_needs_ascii;
use crate::text::{self, Fault, clean};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(#[from] Fault),
    /// The input was fine, but what it asks for cannot be done.
    #[error("{0}")]
    Unable(Fault),
    #[error("{0}")]
    Io(#[from] io::Error),
}

pub fn arcade() -> ExitCode {
    run(args::Args::command(), commands::run)
}

fn run(
    command: clap::Command,
    program: fn(&ArgMatches, &mut Vec<Fault>) -> Result<(), Failure>,
) -> ExitCode {
    // Past a limit on file size, a write should fail like any other instead of killing the game.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let args = match command.try_get_matches() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            error.to_string().lines().for_each(complain);
            return ExitCode::from(2);
        }
        Err(help) => {
            let _ = help.print();
            return ExitCode::SUCCESS;
        }
    };
    let mut warnings = Vec::new();
    let outcome = program(&args, &mut warnings);
    warn(&mut warnings);
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    let status = match &failure {
        // The reader has all that it wanted.
        Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Io(error) if error.kind() == io::ErrorKind::InvalidData => 2,
        Failure::BadInput(_) => 2,
        Failure::Unable(_) | Failure::Io(_) => 1,
    };
    complain(&format!("error: {failure}"));
    ExitCode::from(status)
}

/// Prints the warnings gathered so far.
fn warn(warnings: &mut Vec<Fault>) {
    warnings
        .drain(..)
        .for_each(|warning| complain(&format!("warning: {warning}")));
}

/// Unlike `eprintln!`, this does not panic when the terminal has gone.
fn complain(line: &str) {
    let line = if locale_needs_ascii() {
        text::ascii(line)
    } else {
        line.to_owned()
    };
    let _ = writeln!(io::stderr(), "{}", clean(&line));
}
