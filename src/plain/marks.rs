//! Pencil marks, line by line.

use crate::engine::board::Mark;
use crate::store::AutosavedGame;
use crate::text::{Refused, count, first_word};

pub const HELP: &str = "Pencil marks: flag CELL, cross CELL, undo and marks. clue CELL restates a clue, and clear CELL crosses out what it alone clears.";

/// Obeys a line if it is about marks or a clue, and returns the answer.
pub fn obey(game: &mut AutosavedGame, line: &str) -> Option<String> {
    let (word, rest) = first_word(line);
    let answer = match (word.to_lowercase().as_str(), rest) {
        ("flag", cell) => toggle(game, Mark::Flag, cell),
        ("cross", cell) => toggle(game, Mark::Cross, cell),
        ("clue", cell) => restate(game, cell),
        ("clear", cell) => clear(game, cell),
        ("undo", "") => game.undo_mark().map(|()| list(game)),
        ("marks", "") => Ok(list(game)),
        _ => return None,
    };
    Some(answer.unwrap_or_else(|why| why.0))
}

/// The marks in a sentence or two, if there are any.
pub fn summary(game: &AutosavedGame) -> Option<String> {
    let labels = game.session().labels();
    let mut sentences = Vec::new();
    for (mark, title) in [(Mark::Flag, "Flagged"), (Mark::Cross, "Crossed out")] {
        let cells = game.cells_marked(mark);
        if !cells.is_empty() {
            sentences.push(format!("{title}: {}.", labels.names(cells)));
        }
    }
    if sentences.is_empty() {
        None
    } else {
        Some(sentences.join(" "))
    }
}

fn list(game: &AutosavedGame) -> String {
    summary(game).unwrap_or("No marks.".into())
}

fn toggle(game: &mut AutosavedGame, mark: Mark, typed: &str) -> Result<String, Refused> {
    game.toggle_mark(mark, game.session().parse_cell(typed)?)?;
    Ok(list(game))
}

fn clear(game: &mut AutosavedGame, typed: &str) -> Result<String, Refused> {
    let crossed = game.cross_out_by(game.session().parse_cell(typed)?)?;
    Ok(format!(
        "That clue clears {}. {}",
        count(crossed, "cell"),
        list(game)
    ))
}

fn restate(game: &AutosavedGame, typed: &str) -> Result<String, Refused> {
    let (session, labels) = (game.session(), game.session().labels());
    let cell = session.parse_cell(typed)?;
    let reminder = session
        .reminder(cell)
        .ok_or_else(|| Refused(format!("There is no clue at {}.", labels.name(cell))))?;
    let mut sentences = vec![format!("{}.", reminder.title)];
    sentences.extend(reminder.lines.iter().map(ToString::to_string));
    for (title, cells) in [("Lit", reminder.lit), ("In reach", reminder.threatened)] {
        if !cells.is_empty() {
            sentences.push(format!("{title}: {}.", labels.names(cells)));
        }
    }
    Ok(sentences.join(" "))
}
