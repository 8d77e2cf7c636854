//! Plays one lesson line by line.

use super::console::{Console, Stop};
use super::{game, marks};
use crate::engine::game::Session;
use crate::engine::play::{Goal, LessonProgress, Playthrough, Reply, Request};

use crate::text::first_word;

/// Returns whether the lesson was played to its end.
pub fn play(console: &mut Console, mut game: Playthrough) -> Result<bool, Stop> {
    console.say_all(position(&game))?;
    while let Some(progress) = game.lesson() {
        let words = format!("{}: {}", progress.heading(), progress.words());
        let Some(step) = progress.step() else {
            console.say(words)?;
            return Ok(true);
        };
        let line = console.ask(format!(
            "{words} {}",
            how_to(&step.goal, progress, game.session())
        ))?;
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

/// What to type. Finding the cell is the point of a step, so it is named only after a hint.
fn how_to(goal: &Goal, progress: &LessonProgress, session: &Session) -> String {
    let is_told = progress.pointer(session).is_some() || !session.controls().has_cursor();
    let command = match goal {
        Goal::Look(cell) => return format!("Type clue {cell}"),
        Goal::Clear(cell) => return format!("Type clear {cell}"),
        Goal::Flag(_) => "flag ",
        Goal::Cross(_) => "cross ",
        Goal::Play(_) => "",
    };
    match (is_told, command) {
        (true, _) => format!("Type {command}{}", goal.target()),
        (false, "") => "Type the cell, or hint.".into(),
        (false, _) => format!("Type {command}and the cell, or hint."),
    }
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
