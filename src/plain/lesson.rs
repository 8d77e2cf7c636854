//! Plays one lesson line by line.

use super::console::{Console, Stop};
use super::{game, marks};

use crate::engine::play::{Playthrough, Reply, Request};

use crate::text::first_word;

/// Returns whether the lesson was played to its end.
pub fn play(console: &mut Console, mut game: Playthrough) -> Result<bool, Stop> {
    console.say_all(position(&game))?;
    while let Some(told) = game.instruction() {
        if told.errand.is_none() {
            console.say(told.line)?;
            return Ok(true);
        }
        let line = console.ask(told.line)?;
        if line.eq_ignore_ascii_case("menu") {
            break;
        }
        console.say_all(obey(&mut game, &line))?;
        // Asking what a clue says stands in for putting the cursor on it.
        let (word, rest) = first_word(&line);
        let looked_at = game.session().parse_cell(rest).ok();
        game.look_at(looked_at.filter(|_| word.eq_ignore_ascii_case("clue")));
    }
    Ok(false)
}

fn position(game: &Playthrough) -> Vec<String> {
    let mut lines = vec![game.session().message().to_string()];
    lines.extend(game::position(game, usize::MAX));
    lines
}

fn obey(game: &mut Playthrough, line: &str) -> Vec<String> {
    if let Some(answer) = marks::obey(game, line) {
        return vec![answer];
    }
    let request = match line.to_lowercase().as_str() {
        "help" | "?" => return game::help(game.session()),
        "board" => return position(game),
        "hint" | "odds" => Request::Hint,
        _ => Request::Command(line.into()),
    };
    match game.apply(request) {
        Reply::Moved => position(game),
        Reply::Warned(warning) => vec![warning + " Type it again to play it anyway."],
        Reply::Refused(why) => vec![why.0],
        _ => Vec::new(),
    }
}
