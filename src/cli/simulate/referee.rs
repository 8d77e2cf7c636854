//! One game of a bot: the JSON protocol without the code or any help, and within limits.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::bot::{Bot, TIME_TO_EXIT};
use crate::engine::game::Session;
use crate::engine::rules::LogicPuzzle;
use crate::plain::json::{self, JsonObject};
use crate::plain::lines::{InputLine, TOO_LONG};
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
    #[error("it stopped before the game was over ({0}).")]
    Stopped(String),
    #[error("it sent {} and no legal move. The last was {last}, which got: {reply}", count(*lines, "line"))]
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

pub fn play(session: &mut Session, mut bot: Bot, timeout: Duration) -> Result<(), Forfeit> {
    let most_moves = MOST_MOVES_A_CELL * session.setup().size().area();
    let mut reply = json::said(session.message());
    while !session.status().is_over() {
        if session.move_count() >= most_moves {
            return Err(Forfeit::Endless(most_moves));
        }
        reply = get_a_move(session, &mut bot, reply, timeout)?;
    }
    bot.dismiss(json::line_of(reply, session));
    Ok(())
}

/// Talks with the bot until one of its moves has been played. Returns the reply to that move.
fn get_a_move(
    session: &mut Session,
    bot: &mut Bot,
    mut reply: JsonObject,
    timeout: Duration,
) -> Result<JsonObject, Forfeit> {
    let (moves, deadline) = (session.move_count(), Instant::now() + timeout);
    let mut forfeit = Forfeit::Hung(timeout);
    for lines in 1..=MOST_LINES_A_MOVE {
        let last;
        (last, reply) = match bot.ask(json::line_of(reply, session), deadline) {
            Ok(InputLine::Command(command)) => (quote(&command), answer(session, &command)?),
            Ok(InputLine::TooLong) => ("very long".into(), json::refused(TOO_LONG)),
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return Err(stopped(bot, forfeit)),
        };
        if session.move_count() > moves {
            return Ok(reply);
        }
        let reply = reply["message"].as_str().unwrap_or_default().to_owned();
        forfeit = Forfeit::Nonsense { lines, last, reply };
    }
    Err(forfeit)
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
    if session.puzzle().is_none() {
        return false;
    }
    let mut tried = session.clone();
    tried.play(command).is_ok() && tried.puzzle().is_some_and(LogicPuzzle::was_checked)
}

/// A bot that exits in good order after a refusal has lost by what was refused.
fn stopped(bot: &mut Bot, so_far: Forfeit) -> Forfeit {
    match (bot.process.wait_for(TIME_TO_EXIT), so_far) {
        (Some(status), nonsense @ Forfeit::Nonsense { .. }) if status.success() => nonsense,
        (Some(status), _) => Forfeit::Stopped(status.to_string()),
        (None, _) => Forfeit::Stopped("it closed its output".into()),
    }
}
