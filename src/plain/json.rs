//! The front end for programs: one JSON object at the start, and one for each command.

use std::io::{self, BufRead, Write};

use serde_json::{Map, Value, json};

use super::game::commands;
use super::lines::{InputLine, LineReader};
use crate::catalog::games;
use crate::engine::board::Grid;
use crate::engine::coaching::{Advice, NO_COACH};
use crate::engine::formats::code;
use crate::engine::game::Session;
use crate::engine::rules::pairs;

pub type JsonObject = Map<String, Value>;

pub fn play(
    mut session: Session,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let code = code::encode(games(), session.setup());
    let mut lines = LineReader::new(input);
    let mut reply = said(session.message());
    let mut has_quit = false;
    loop {
        reply.insert("code".into(), code.clone().into());
        writeln!(output, "{}", line_of(reply, &session))?;
        output.flush()?;
        if has_quit || session.status().is_over() {
            return Ok(());
        }
        reply = match lines.next()? {
            None => return Ok(()),
            Some(InputLine::Refused(why)) => refused(&why.to_string()),
            Some(InputLine::Command(command)) => {
                has_quit = command.eq_ignore_ascii_case("quit");
                answer(&mut session, &command)
            }
        };
    }
}

/// A reply together with the position, as one line of the protocol.
pub fn line_of(mut reply: JsonObject, session: &Session) -> String {
    reply.extend(session.protocol_fields());
    crate::text::escape(&Value::Object(reply))
}

pub fn answer(session: &mut Session, command: &str) -> JsonObject {
    if let Some(lines) = session.clues().answer(command) {
        return said(lines.join(" "));
    }
    match command.to_lowercase().as_str() {
        "quit" => said("Goodbye."),
        "help" => said(commands(session)),
        "board" => said(session.progress()),
        "hint" => match session.coach().advise() {
            Some(advice) => hinted(advice),
            None => refused(NO_COACH),
        },
        _ => {
            if let Err(why) = session.play(command) {
                return refused(&why.0);
            }
            let mut reply = said(session.message());
            reply.extend(session.outcome_json());
            reply
        }
    }
}

/// A reply that holds only a `message`.
pub fn said(message: impl ToString) -> JsonObject {
    JsonObject::from_iter([("message".into(), message.to_string().into())])
}

/// A reply that gives the reason both as its `message` and as its `error`.
pub fn refused(why: &str) -> JsonObject {
    JsonObject::from_iter(["message", "error"].map(|field| (field.into(), why.into())))
}

fn hinted(advice: Advice) -> JsonObject {
    let rows = |grid: &Grid<f64>| json!(Vec::from_iter(grid.rows()));
    let mut hint = step(&advice);
    if let Some(odds) = &advice.odds {
        hint["exact"] = odds.exact.into();
        hint["odds"] = rows(&odds.chances);
        if let Some(risk) = &odds.risk {
            hint["risk"] = rows(risk);
        }
    }
    let mut reply = said(advice.reason);
    reply.insert("hint".into(), hint);
    reply
}

/// A hint without its odds.
pub fn step(advice: &Advice) -> Value {
    let mut step = json!({ "move": advice.choice.command, "reason": advice.reason });
    if let Some(deduction) = &advice.deduction {
        step["tier"] = deduction.tier.into();
        step["technique"] = deduction.technique.into();
        step["pieces"] = pairs(&deduction.pieces);
        step["empties"] = pairs(&deduction.empties);
        step["uses"] = deduction.uses.clone().into();
    }
    step
}
