//! The prompt in which the player types a cell.

use super::prompt::Prompt;
use crate::engine::game::Session;

use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, Message, Transition};

/// Opens the prompt. The screen below gets the answer as a [`Message::Cell`].
pub fn goto(session: Session) -> Transition {
    let example = session.example_cell();
    let question = format!("Which cell? Row and column, such as {example}.");
    let submit = move |typed: &str, _: &mut Context| {
        let cell = session.parse_cell(typed).map_err(|why| why.0)?;
        // A cell that is a move in itself is checked here, so that the player can mend a slip.
        if session.controls().is_a_move(cell) {
            session.check(typed).map_err(|why| why.0)?;
        }
        Ok(Transition::Return(Message::Cell(cell)))
    };
    Transition::push(Prompt::new("Go to", question, TextField::default(), submit))
}
