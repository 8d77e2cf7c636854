//! Reads an answer at a menu, where a shared result of several lines may be pasted instead.

use super::console::{Console, Stop, unless_quit};
use crate::catalog::games;
use crate::engine::formats::pasted;
use crate::text::MAX_LINE;

pub enum Answer {
    Line(String),
    /// Text that should hold a code or a daily.
    Shared(String),
}

pub fn ask(console: &mut Console, prompt: &str) -> Result<Answer, Stop> {
    let mut line = console.ask(prompt)?;
    let mut text = line.clone();
    if pasted::is_unfinished(games(), &text) {
        console.say("Paste the rest of it.")?;
    }
    while pasted::is_unfinished(games(), &text) && text.len() < MAX_LINE {
        line = unless_quit(console.listen()?.unwrap_or_default())?;
        text = format!("{text}\n{line}");
    }
    if pasted::read(games(), &text).is_ok() {
        return Ok(Answer::Shared(text));
    }
    Ok(Answer::Line(line))
}
