//! An answer at a menu, where a shared result or a grid of several lines may be pasted instead.

use super::console::{Console, Heard, Stop, unless_quit};
use crate::catalog::games;
use crate::engine::formats::share;
use crate::text::MAX_LINE;

pub enum Answer {
    Line(String),
    /// Text that should hold a code, a daily, a link or a grid.
    Shared(String),
}

pub fn ask_or_paste(console: &mut Console, prompt: &str) -> Result<Answer, Stop> {
    let mut line = console.ask_as_typed(prompt)?;
    let mut text = line.trim().to_owned();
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
    if share::is_readable(games(), &text) {
        Ok(Answer::Shared(text))
    } else if share::is_part_of_a_grid(games(), &line) {
        rest_of_the_grid(console, line).map(Answer::Shared)
    } else if share::spells_out_a_board(games(), &line) {
        Ok(Answer::Shared(line))
    } else {
        Ok(Answer::Line(line.trim().into()))
    }
}

/// Nothing marks the end of a paste. So a grid that can be read ends at the first line that is no
/// part of it, and any other at two blank lines.
fn rest_of_the_grid(console: &mut Console, mut text: String) -> Result<String, Stop> {
    console.say("Paste the rest of the puzzle, and press Enter until it opens.")?;
    while text.len() < MAX_LINE {
        let is_whole = || share::is_readable(games(), &text);
        let line = match console.listen()? {
            Heard::Line(line) if !share::is_part_of_a_grid(games(), &line) && is_whole() => {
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
