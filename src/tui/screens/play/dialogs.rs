//! The dialogs that a game opens. Each checks its answer on a copy of the game, so it can ask
//! again, and then replies with the move.

use std::rc::Rc;

use crate::engine::controls::{Controls, Effect, Question, Steering};
use crate::engine::grid::Cell;
use crate::engine::session::Session;
use crate::engine::setup::Setup;
use crate::store::boards;
use crate::tui::context::Context;
use crate::tui::screen::{Message, Transition};
use crate::tui::screens::choice::{Choice, Offer};
use crate::tui::screens::prompt::Prompt;
use crate::tui::widgets::text_field::TextField;

/// The game's commands, starting at the first that suits the cell.
pub fn menu(session: &Session, controls: &Controls, cell: Cell) -> Choice {
    let setup = session.setup();
    let commands = controls.commands.iter().enumerate();
    let offers = commands
        .map(|(index, command)| Offer::new(Some(command.key), command.label, Message::Item(index)));
    let suits = |effect: &Effect| matches!(*effect, Effect::Ask(question) if session.check_cell(question, &setup.game.labels.notation(cell)).is_ok());
    let first = controls.commands.iter().position(|command| suits(&command.effect));
    Choice::new(format!("At {}", setup.game.labels.name(cell)), offers.collect())
        .starting_at(first.unwrap_or(0))
}

fn which_cell(setup: &Setup) -> String {
    format!(
        "Which cell? Row and column, such as {}.",
        setup.game.labels.notation(setup.size().centre())
    )
}

pub fn goto(session: Session) -> Transition {
    let question = which_cell(session.setup());
    let submit = move |typed: &str, _: &mut Context| {
        let cell = session.parse_cell(typed).map_err(|why| why.0)?;
        if let Steering::Aim { .. } = session.controls().steering {
            session.check(typed).map_err(|why| why.0)?;
        }
        Ok(Transition::Reply(Message::Cell(cell)))
    };
    Transition::push(Prompt::new("Go to", question, TextField::default(), submit))
}

/// Asks for the cell, unless the player has pointed at one that will do, and then for a name.
pub fn ask(
    session: Session,
    title: &'static str,
    question: Question,
    cursor: Cell,
    is_pointed_at: bool,
) -> Transition {
    let session = Rc::new(session);
    let suggestion = session.setup().game.labels.notation(cursor);
    if is_pointed_at && session.check_cell(question, &suggestion).is_ok() {
        return Transition::push(ask_name(session, title, question, cursor));
    }
    let which = which_cell(session.setup());
    let submit = move |typed: &str, _: &mut Context| {
        let cell = session.check_cell(question, typed).map_err(|why| why.0)?;
        Ok(match question.needs_name {
            true => {
                Transition::Replace(Box::new(ask_name(Rc::clone(&session), title, question, cell)))
            }
            false => Transition::Reply(Message::Command(question.command(cell, ""))),
        })
    };
    Transition::push(Prompt::new(title, which, TextField::suggesting(suggestion), submit))
}

fn ask_name(session: Rc<Session>, title: &str, question: Question, cell: Cell) -> Prompt {
    let which = format!("What is its name? It goes at {}.", session.setup().game.labels.name(cell));
    let submit = move |name: &str, _: &mut Context| {
        let command = question.command(cell, name);
        session
            .check(&command)
            .map(|()| Transition::Reply(Message::Command(command)))
            .map_err(|why| why.0)
    };
    Prompt::new(title, which, TextField::default(), submit)
}

fn file_prompt(
    verb: &str,
    setup: &Setup,
    submit: impl FnMut(&str, &mut Context) -> Result<Transition, String> + 'static,
) -> Transition {
    let Some(kind) = setup.mode.file else { return Transition::Stay };
    Transition::push(Prompt::new(
        format!("{verb} {}", kind.key),
        "Which file?",
        TextField::suggesting(kind.usual_name),
        submit,
    ))
}

pub fn save_board(session: Session) -> Transition {
    let mut warned_about = None;
    file_prompt("Save this", &session.setup().clone(), move |typed, _| {
        let path = boards::typed_path(typed);
        if path.exists() && warned_about.replace(path.clone()).as_ref() != Some(&path) {
            return Err(
                "That file exists. Press Enter again to replace it, or type another name.".into()
            );
        }
        boards::save(&session, &path)
            .map(|news| Transition::Reply(Message::Told(news)))
            .map_err(|fault| fault.to_string())
    })
}

/// The loaded board starts a game of its own, so the present one stays saved.
pub fn load_board(setup: &Setup) -> Transition {
    let mut request = setup.request();
    file_prompt("Load a", setup, move |typed, context| {
        let mut warnings = Vec::new();
        let loaded = boards::load_typed(&mut request, &boards::typed_path(typed), &mut warnings);
        context.report(warnings);
        let setup = loaded.and_then(|()| request.resolve((context.fresh_seed)()));
        setup.map(|setup| context.start(setup)).map_err(|fault| fault.to_string())
    })
}
