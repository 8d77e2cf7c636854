//! The dialogs that a game opens. Each asks again until the game accepts its answer.

use std::path::Path;

use crate::engine::game::{Mode, Session, Setup};
use crate::engine::rules::{Intent, MenuItem, Question};
use crate::store::WorkingFolder;
use crate::text::{Fault, Phrase, Refused, Tone, fold};
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, Message, Transition};
use crate::tui::screens::choice::{ChoiceDialog, Offer};
use crate::tui::screens::file_picker::{FilePicker, Purpose};
use crate::tui::screens::prompt::Prompt;

pub fn ask(question: Question, session: &Session, folder: &WorkingFolder) -> Transition {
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
        Question::Name {
            title,
            cell,
            pictured,
            read,
        } => {
            let question = format!(
                "What is its name? It goes at {}.",
                session.labels().name(cell)
            );
            let submit = move |typed: &str, _: &mut Context| reply(read(typed));
            let prompt = Prompt::new(title, question, TextField::default(), submit);
            Transition::push(prompt.with_note(move |typed| about_pictures(&pictured, typed)))
        }
        Question::FileToSave => save_board(session.clone(), folder),
        Question::FileToLoad => load_board(session.setup().clone(), folder),
    }
}

/// The names with a picture, narrowed down by what has been typed.
fn about_pictures(pictured: &[&str], typed: &str) -> Phrase {
    let typed = fold(typed);
    let mut names = pictured.to_vec();
    names.retain(|name| fold(name).contains(&typed));
    names.sort_unstable();
    if names.is_empty() {
        return Phrase::dim("Any name will do.");
    }
    Phrase::from("These have pictures: ").then(Tone::Dim, names.join(", "))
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
    folder: &WorkingFolder,
    choose: impl FnMut(&Path, &mut Context) -> Result<Transition, Fault> + 'static,
) -> Transition {
    match mode.file {
        Some(kind) => Transition::push(FilePicker::new(
            kind,
            purpose,
            kind.usual_name,
            folder,
            choose,
        )),
        None => Transition::Stay,
    }
}

fn save_board(session: Session, folder: &WorkingFolder) -> Transition {
    pick_file(
        Purpose::Save,
        session.setup().mode,
        folder,
        move |path, context| {
            let news = context.folder.save(&session, path)?;
            Ok(Transition::Return(Message::Told(news)))
        },
    )
}

/// The loaded board starts a game of its own, so the present one stays saved.
fn load_board(setup: Setup, folder: &WorkingFolder) -> Transition {
    pick_file(Purpose::Open, setup.mode, folder, move |path, context| {
        let mut warnings = Vec::new();
        let loaded = context
            .folder
            .load_like(&setup, path, (context.fresh_seed)(), &mut warnings);
        context.report(warnings);
        let (record, news) = loaded?;
        let game = Box::new(context.store.begin(record));
        Ok(Transition::Play {
            game,
            news: Some(news),
        })
    })
}
