//! The prompt in which the player types a cell.

use super::prompt::Prompt;
use crate::engine::game::Session;

use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, Message, Transition};

/// Opens the prompt. With a `verb` for what is done to the cell, the screen below gets the answer as
/// a [`Message::Cell`]. Without one it gets a [`Message::MoveTo`].
pub fn goto(session: Session, verb: Option<&'static str>) -> Transition {
    let example = session.example_cell();
    let question = format!("Which cell? Row and column, such as {example}.");
    let submit = move |typed: &str, _: &mut Context| {
        let cell = session.parse_cell(typed).map_err(|why| why.0)?;
        if verb.is_none() {
            return Ok(Transition::Return(Message::MoveTo(cell)));
        }
        // A cell that is a move in itself is checked here, so that the player can mend a slip.
        if session.controls().is_a_move(cell) {
            session.check(typed).map_err(|why| why.0)?;
        }
        Ok(Transition::Return(Message::Cell(cell)))
    };
    let title = verb.map_or("Go to".into(), |verb| format!("Go to a cell and {verb}"));
    let prompt = Prompt::new(title, question, TextField::default(), submit);
    Transition::push(prompt.with_verb(verb.unwrap_or("go")))
}
