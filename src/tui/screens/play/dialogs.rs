//! The dialogs that a game opens. Each asks again until the game accepts its answer.

use std::path::Path;

use crate::engine::game::{Mode, Session, Setup};
use crate::engine::rules::{Intent, MenuItem, Question};
use crate::store::boards;
use crate::text::{Fault, Refused};
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, Message, Transition};
use crate::tui::screens::choice::{ChoiceDialog, Offer};
use crate::tui::screens::file_picker::{FilePicker, Purpose};
use crate::tui::screens::prompt::Prompt;

pub fn ask(question: Question, session: &Session) -> Transition {
    match question {
        Question::YesOrNo { question, command } => {
            let if_yes = Message::Intent(Intent::Play(command));
            Transition::push(ChoiceDialog::confirm(question, if_yes))
        }
        Question::Menu {
            title,
            items,
            first,
        } => {
            let offer = |item: MenuItem| {
                Offer::new(Some(item.key), item.label, Message::Intent(item.intent))
            };
            let offers = items.into_iter().map(offer).collect();
            Transition::push(ChoiceDialog::new(title, offers).starting_at(first))
        }
        // The cursor answers this one, so it never gets here.
        Question::Cell(_) => Transition::Stay,
        Question::Name { title, cell, read } => {
            let question = format!(
                "What is its name? It goes at {}.",
                session.labels().name(cell)
            );
            let submit = move |typed: &str, _: &mut Context| reply(read(typed));
            Transition::push(Prompt::new(title, question, TextField::default(), submit))
        }
        Question::FileToSave => save_board(session.clone()),
        Question::FileToLoad => load_board(session.setup().clone()),
    }
}

fn reply(answer: Result<Intent, Refused>) -> Result<Transition, String> {
    match answer {
        Ok(intent) => Ok(Transition::Return(Message::Intent(intent))),
        Err(why) => Err(why.0),
    }
}

fn pick_file(
    purpose: Purpose,
    mode: &Mode,
    choose: impl FnMut(&Path, &mut Context) -> Result<Transition, Fault> + 'static,
) -> Transition {
    match mode.file {
        Some(kind) => Transition::push(FilePicker::new(kind, purpose, kind.usual_name, choose)),
        None => Transition::Stay,
    }
}

fn save_board(session: Session) -> Transition {
    pick_file(Purpose::Save, session.setup().mode, move |path, _| {
        let news = boards::save(&session, path)?;
        Ok(Transition::Return(Message::Told(news)))
    })
}

/// The loaded board starts a game of its own, so the present one stays saved.
fn load_board(setup: Setup) -> Transition {
    pick_file(Purpose::Open, setup.mode, move |path, context| {
        let mut warnings = Vec::new();
        let loaded = boards::load_like(&setup, path, (context.fresh_seed)(), &mut warnings);
        context.report(warnings);
        let (record, news) = loaded?;
        let game = Box::new(context.store.begin(record));
        Ok(Transition::Play {
            game,
            news: Some(news),
        })
    })
}
