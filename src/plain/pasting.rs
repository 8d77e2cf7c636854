//! An answer at a menu, where a shared result or a grid of several lines may be pasted instead.

use super::console::{Console, Heard, Stop, unless_quit};
use crate::catalog::games;
use crate::engine::formats::{Shared, share, typed_puzzle};
use crate::text::{Fault, MAX_LINE};

pub enum Answer {
    Line(String),
    Shared(Shared),
    /// A link or a grid was refused, and the player has been told why.
    Refused,
}

/// `is_a_command` knows the lines that are surely meant for the menu, whatever else they spell.
pub fn ask_or_paste(
    console: &mut Console,
    prompt: &str,
    is_a_command: impl Fn(&str) -> bool,
) -> Result<Answer, Stop> {
    let mut line = console.ask_as_typed(prompt)?;
    let mut text = line.trim().to_owned();
    if is_a_command(&text) {
        return Ok(Answer::Line(text));
    }
    if share::is_unfinished(games(), &text) {
        console.say("Paste the rest of it.")?;
    }
    while share::is_unfinished(games(), &text) && text.len() < MAX_LINE {
        match console.listen()? {
            Heard::Line(next) => line = unless_quit(next)?,
            Heard::Blank | Heard::Refused => continue,
            Heard::End => return Err(Stop::Quit),
        }
        text = format!("{text}\n{}", line.trim());
    }
    let (mut shared, mut faults) = read(&text);
    if shared.is_none() {
        if typed_puzzle::could_have(games(), &line) {
            (shared, faults) = read(&rest_of_the_grid(console, line, is_a_command)?);
        } else if !share::is_a_typed_puzzle(games(), &text) {
            return Ok(Answer::Line(line.trim().into()));
        }
    }
    console.say_all(faults.iter().flat_map(Fault::lines))?;
    Ok(shared.map_or(Answer::Refused, Answer::Shared))
}

/// What a text leads to, if anything, and what is doubtful or wrong in it.
fn read(text: &str) -> (Option<Shared>, Vec<Fault>) {
    let mut faults = Vec::new();
    let shared = share::read(games(), text, &mut faults).map_err(|fault| faults.push(fault));
    (shared.ok(), faults)
}

/// Nothing marks the end of a paste. So a grid that can be read ends at the first line that is no
/// part of it, and any other at a command of the menu or at two blank lines.
fn rest_of_the_grid(
    console: &mut Console,
    mut text: String,
    is_a_command: impl Fn(&str) -> bool,
) -> Result<String, Stop> {
    console.say("Paste the rest of the puzzle, and press Enter until it opens.")?;
    while text.len() < MAX_LINE {
        let is_whole = || share::is_readable(games(), &text);
        let is_past_it = |line: &str| {
            !typed_puzzle::could_have(games(), line) && (is_a_command(line) || is_whole())
        };
        let line = match console.listen()? {
            Heard::Line(line) if is_past_it(&line) => {
                console.put_back(line);
                break;
            }
            Heard::Line(line) => unless_quit(line)?,
            Heard::Blank if !text.ends_with('\n') && !is_whole() => String::new(),
            Heard::Blank | Heard::Refused | Heard::End => break,
        };
        text = format!("{text}\n{line}");
    }
    Ok(text)
}
