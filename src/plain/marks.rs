//! Pencil marks, line by line.

use crate::engine::board::{Cell, Mark};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::engine::rules::{BoardInput, Tool};

use crate::text::{Refused, count, first_word};

/// Obeys a line if it is about marks or a clue, and returns the answer.
pub fn obey(game: &mut Playthrough, line: &str) -> Option<String> {
    let (word, rest) = first_word(line);
    let cell = game.session().parse_cell(rest);
    let input = match (word.to_lowercase().as_str(), rest) {
        ("flag", _) => cell.map(|cell| BoardInput::Mark(Mark::Flag, cell)),
        ("cross", _) => cell.map(|cell| BoardInput::Mark(Mark::Cross, cell)),
        ("clear", _) => cell.map(|cell| BoardInput::Tool(Tool::Clear, cell)),
        // There is no cursor here, and an undo needs none.
        ("undo", "") => Ok(BoardInput::Tool(Tool::Undo, Cell::default())),
        ("marks", "") => return Some(list(game)),
        ("clue", _) => {
            let words = cell.and_then(|cell| restate(game, cell));
            return Some(words.unwrap_or_else(|why| why.0));
        }
        _ => return None,
    };
    Some(match input.map(|input| game.apply(Request::Input(input))) {
        Err(why) | Ok(Reply::Refused(why)) => why.0,
        Ok(Reply::CrossedOut(cells)) => {
            format!("That clue clears {}. {}", count(cells, "cell"), list(game))
        }
        Ok(_) => list(game),
    })
}

/// The marks in a sentence or two, if there are any.
pub fn summary(game: &Playthrough) -> Option<String> {
    let flagged = cell_list(game, "Flagged", game.cells_marked(Mark::Flag));
    let crossed = cell_list(game, "Crossed out", game.cells_marked(Mark::Cross));
    let sentences: Vec<String> = flagged.into_iter().chain(crossed).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn list(game: &Playthrough) -> String {
    summary(game).unwrap_or("No marks.".into())
}

/// What the clue on a cell says, and which cells it is about.
fn restate(game: &Playthrough, cell: Cell) -> Result<String, Refused> {
    let reminder = game.restate(cell)?;
    let mut sentences = vec![format!("{}.", reminder.title)];
    sentences.extend(reminder.lines.iter().map(ToString::to_string));
    sentences.extend(cell_list(game, "Lit", reminder.lit));
    sentences.extend(cell_list(game, "In reach", reminder.threatened));
    Ok(sentences.join(" "))
}

/// "Flagged: A1 and B2.", or `None` for no cells.
fn cell_list(game: &Playthrough, title: &str, cells: Vec<Cell>) -> Option<String> {
    (!cells.is_empty()).then(|| format!("{title}: {}.", game.session().labels().names(cells)))
}
