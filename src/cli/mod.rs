//! The command lines of `arcade` and the map generator: from arguments to an exit status.

mod args;
mod commands;
mod manual;
pub mod mapgen;
mod progress;
mod setup_flags;
mod simulate;
mod solve;
mod stats;
mod suggesting;
mod target;

use std::io::{self, ErrorKind, Write};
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

/// Parses the arguments and runs a program. Then prints its warnings, and its error if it failed.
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
        // Output was piped to a program such as `head`, which has read all that it wanted.
        Failure::Io(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Io(error) if error.kind() == ErrorKind::InvalidData => 2,
        Failure::BadInput(_) => 2,
        Failure::Unable(_) | Failure::Io(_) => 1,
    };
    complain(&format!("error: {failure}"));
    if let Failure::BadInput(fault) = &failure {
        fault.lines().iter().skip(1).for_each(|line| complain(line));
    }
    ExitCode::from(status)
}

/// Prints the warnings gathered so far.
fn warn(warnings: &mut Vec<Fault>) {
    for warning in warnings.drain(..) {
        complain(&format!("warning: {warning}"));
    }
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic when the terminal has gone.
fn complain(line: &str) {
    let mut line = line.to_owned();
    if locale_needs_ascii() {
        line = text::ascii(&line);
    }
    let _ = writeln!(io::stderr(), "{}", clean(&line));
}
