//! A bot's process, and the lines that go to it and come back.

use std::io::{BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::process::Process;
use crate::plain::lines::{InputLine, LineReader};
use crate::text::{Fault, quote};

/// How long a bot has to exit once its input has ended. It may want to save what it has learned.
pub const TIME_TO_EXIT: Duration = Duration::from_secs(1);
/// No wait counts for more than this, so a bot does not pay for the time that we are suspended.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// A bot that is this many lines behind is not listening, and misses the later ones.
const MOST_UNREAD: usize = 1000;

pub struct BotCommand {
    program: String,
    arguments: Vec<String>,
}

impl BotCommand {
    /// Splits a command into words as a shell would. No shell runs it.
    pub fn parse(typed: &str) -> Result<Self, Fault> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) {
            typed.replace('\\', "/")
        } else {
            typed.to_owned()
        };
        let words = shlex::split(&escaped).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            let cause = format!("{} is not a command", quote(typed));
            let remedy = "Close its quotes, as in --bot 'python3 bot.py'.";
            return Err(Fault::new(cause, remedy));
        };
        Ok(Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
        })
    }

    pub fn start(&self) -> Result<Bot, Fault> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process::start(&mut command).map_err(|error| {
            let cause = format!(
                "the bot {} cannot be started: {error}",
                quote(&self.program)
            );
            Fault::new(cause, "Check its path, and that it may be run.")
        })?;

        // A bot can block a write or a read for ever, so each has a thread of its own.
        let (to_bot, lines) = mpsc::sync_channel(MOST_UNREAD);
        if let Some(input) = process.child.stdin.take() {
            thread::spawn(move || write_lines(lines, input));
        }
        let (answers, from_bot) = mpsc::sync_channel(1);
        if let Some(output) = process.child.stdout.take() {
            thread::spawn(move || read_lines(output, answers));
        }
        Ok(Bot {
            process,
            to_bot,
            from_bot,
        })
    }
}

pub struct Bot {
    pub process: Process,
    to_bot: SyncSender<String>,
    from_bot: Receiver<InputLine>,
}

impl Bot {
    /// Sends a line, and waits for one. `Disconnected` means that the bot's output has ended.
    /// The wait is taken off `time_left`.
    pub fn ask(
        &self,
        line: String,
        time_left: &mut Duration,
    ) -> Result<InputLine, RecvTimeoutError> {
        // A bot that does not listen may still have moves to give.
        let _ = self.to_bot.try_send(line);
        while !time_left.is_zero() {
            let started = Instant::now();
            let answer = self.from_bot.recv_timeout(LONGEST_WAIT.min(*time_left));
            *time_left = time_left.saturating_sub(started.elapsed().min(LONGEST_WAIT));
            if !matches!(answer, Err(RecvTimeoutError::Timeout)) {
                return answer;
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    /// Sends a last line, ends the bot's input, and gives it a moment to exit.
    pub fn dismiss(mut self, line: String) {
        let _ = self.to_bot.try_send(line);
        drop(self.to_bot);
        self.process.wait_for(TIME_TO_EXIT);
    }
}

fn write_lines(lines: Receiver<String>, mut input: ChildStdin) {
    for line in lines {
        if input.write_all((line + "\n").as_bytes()).is_err() {
            return;
        }
    }
}

fn read_lines(output: ChildStdout, answers: SyncSender<InputLine>) {
    let mut output = BufReader::new(output);
    let mut lines = LineReader::new(&mut output);
    while let Ok(Some(line)) = lines.next() {
        if answers.send(line).is_err() {
            return;
        }
    }
}
