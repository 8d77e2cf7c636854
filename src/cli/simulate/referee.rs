//! One game of a bot: the JSON protocol without the code or any help, and within limits.

use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::bot::{Bot, TIME_TO_EXIT};
use crate::engine::game::Session;
use crate::plain::json::{self, JsonObject};
use crate::plain::lines::{BadLine, InputLine};
use crate::text::{count, quote};

/// Enough for a bot that tries cells at random until one is accepted.
const MOST_LINES_A_MOVE: usize = 1000;
/// Some moves cost nothing, so without a limit a game could go on for ever.
const MOST_MOVES_A_CELL: usize = 20;
const NO_HELP: &str = "A bot that is being judged gets no help.";

/// Why a bot lost a game that was not over.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Forfeit {
    #[error("it sent nothing for {} s. It must end each move with a line feed, and flush it.", .0.as_secs_f64())]
    Hung(Duration),
    #[error("it crashed ({0}).")]
    Crashed(ExitStatus),
    #[error("it exited, or closed its output, before the game was over.")]
    Stopped,
    #[error("it sent {} in a row without a legal move. The last was {last}, which got: {reply}", count(*lines, "line"))]
    Nonsense {
        lines: usize,
        last: String,
        reply: String,
    },
    #[error("it had not finished after {0} moves.")]
    Endless(usize),
    #[error("it sent quit.")]
    Quit,
}

/// The lines of a bot that were refused, over all its games. One that was meant for a log leaves
/// the bot a reply behind for the rest of its game, so the report must tell of them.
#[derive(Default)]
pub struct Refusals {
    pub count: usize,
    /// Quoted, and so fit to print.
    pub first: Option<String>,
}

pub struct Referee<'a> {
    pub session: &'a mut Session,
    pub bot: Bot,
    pub timeout: Duration,
    pub refusals: &'a mut Refusals,
}

impl Referee<'_> {
    pub fn play(mut self) -> Result<(), Forfeit> {
        let most_moves = MOST_MOVES_A_CELL * self.session.setup().size().area();
        let mut reply = json::said(self.session.message());
        while !self.session.status().is_over() {
            if self.session.move_count() >= most_moves {
                return Err(Forfeit::Endless(most_moves));
            }
            reply = self.get_a_move(reply)?;
        }
        self.bot.dismiss(json::line_of(reply, self.session));
        Ok(())
    }

    /// Talks with the bot until one of its moves has been played. Returns the reply to that move.
    fn get_a_move(&mut self, mut reply: JsonObject) -> Result<JsonObject, Forfeit> {
        let (moves, mut time_left) = (self.session.move_count(), self.timeout);
        let mut forfeit = Forfeit::Hung(self.timeout);
        for lines in 1..=MOST_LINES_A_MOVE {
            let heard = self
                .bot
                .ask(json::line_of(reply, self.session), &mut time_left);
            let last;
            (last, reply) = match heard {
                Ok(InputLine::Command(command)) => {
                    (quote(&command), answer(self.session, &command)?)
                }
                Ok(InputLine::Refused(why)) => {
                    let described = match why {
                        BadLine::TooLong => "very long",
                        BadLine::NotText => "not text",
                    };
                    (described.into(), json::refused(&why.to_string()))
                }
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.stopped(forfeit)),
            };
            if self.session.move_count() > moves {
                return Ok(reply);
            }
            if reply.contains_key("error") {
                self.refusals.count += 1;
                self.refusals.first.get_or_insert(last.clone());
            }
            let reply = reply["message"].as_str().unwrap_or_default().to_owned();
            forfeit = Forfeit::Nonsense { lines, last, reply };
        }
        // A bot can crash unnoticed, if a process that it has started keeps its output open.
        match self.bot.process.child.try_wait() {
            Ok(Some(status)) if !status.success() => Err(Forfeit::Crashed(status)),
            _ => Err(forfeit),
        }
    }

    /// Why a bot whose output has ended has lost. `so_far` is why it would have lost anyway.
    fn stopped(&mut self, so_far: Forfeit) -> Forfeit {
        match (self.bot.process.wait_for(TIME_TO_EXIT), so_far) {
            (Some(status), _) if !status.success() => Forfeit::Crashed(status),
            (_, nonsense @ Forfeit::Nonsense { .. }) => nonsense,
            _ => Forfeit::Stopped,
        }
    }
}

fn answer(session: &mut Session, command: &str) -> Result<JsonObject, Forfeit> {
    if command.eq_ignore_ascii_case("quit") {
        return Err(Forfeit::Quit);
    }
    if command.eq_ignore_ascii_case("hint") || is_a_check(session, command) {
        return Ok(json::refused(NO_HELP));
    }
    Ok(json::answer(session, command))
}

/// A check counts the wrong marks of a puzzle, so it would give the solution away cell by cell.
fn is_a_check(session: &Session, command: &str) -> bool {
    let mut tried = session.duplicate();
    tried.apply(command).is_ok() && tried.was_helped()
}
