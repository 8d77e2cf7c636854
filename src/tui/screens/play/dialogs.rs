//! The dialogs that a game opens. Each asks again until the game accepts its answer.

use crate::engine::board::Cell;
use crate::engine::formats::Record;
use crate::engine::game::{BoardFile, Session, Setup, SetupDraft};
use crate::engine::rules::{CellReader, Intent, MenuItem, NameReader, Steering};
use crate::store::boards;
use crate::text::{Refused, clean, count};
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, Message, Transition};
use crate::tui::screens::Play;
use crate::tui::screens::choice::{ChoiceDialog, Offer};
use crate::tui::screens::file_picker::FilePicker;
use crate::tui::screens::prompt::Prompt;

pub fn menu(title: String, items: Vec<MenuItem>, first: usize) -> Transition {
    let offer =
        |item: MenuItem| Offer::new(Some(item.key), item.label, Message::Intent(item.intent));
    Transition::push(
        ChoiceDialog::new(title, items.into_iter().map(offer).collect()).starting_at(first),
    )
}

fn which_cell(setup: &Setup) -> String {
    let example = setup.game.labels.notation(setup.size().centre());
    format!("Which cell? Row and column, such as {example}.")
}

fn reply(answer: Result<Intent, Refused>) -> Result<Transition, String> {
    match answer {
        Ok(intent) => Ok(Transition::Reply(Message::Intent(intent))),
        Err(why) => Err(why.0),
    }
}

pub fn goto(session: Session, steering: Steering) -> Transition {
    let question = which_cell(session.setup());
    let submit = move |typed: &str, _: &mut Context| {
        let cell = session.parse_cell(typed).map_err(|why| why.0)?;
        if steering == Steering::Aim {
            session.check(typed).map_err(|why| why.0)?;
        }
        Ok(Transition::Reply(Message::Cell(cell)))
    };
    Transition::push(Prompt::new("Go to", question, TextField::default(), submit))
}

pub fn ask_cell(setup: &Setup, title: &str, cursor: Cell, read: CellReader) -> Transition {
    let (labels, size) = (setup.game.labels, setup.size());
    let submit = move |typed: &str, _: &mut Context| {
        reply(labels.parse_within(typed, size).and_then(|cell| read(cell)))
    };
    let field = TextField::suggesting(&labels.notation(cursor));
    Transition::push(Prompt::new(title, which_cell(setup), field, submit))
}

pub fn ask_name(setup: &Setup, title: &str, cell: Cell, read: NameReader) -> Transition {
    let question = format!(
        "What is its name? It goes at {}.",
        setup.game.labels.name(cell)
    );
    let submit = move |typed: &str, _: &mut Context| reply(read(typed));
    Transition::push(Prompt::new(title, question, TextField::default(), submit))
}

fn pick_file(
    verb: &str,
    kind: &'static BoardFile,
    submit: impl FnMut(&str, &mut Context) -> Result<Transition, String> + 'static,
) -> Transition {
    let title = format!("{verb} {}", kind.key);
    let prompt = Prompt::new(
        title,
        "Which file?",
        TextField::suggesting(kind.usual_name),
        submit,
    );
    Transition::push(FilePicker::new(kind, prompt))
}

pub fn save_board(session: Session) -> Transition {
    let Some(kind) = session.setup().mode.file else {
        return Transition::Stay;
    };
    let mut warned_about = None;
    pick_file("Save this", kind, move |typed, _| {
        let path = boards::typed_path(typed);
        if path.exists() && warned_about.as_ref() != Some(&path) {
            warned_about = Some(path);
            return Err(
                "That file exists. Press Enter again to replace it, or type another name.".into(),
            );
        }
        let news = boards::save(&session, &path).map_err(|fault| fault.to_string())?;
        Ok(Transition::Reply(Message::Told(news)))
    })
}

/// The loaded board starts a game of its own, so the present one stays saved.
pub fn load_board(setup: &Setup) -> Transition {
    let Some(kind) = setup.mode.file else {
        return Transition::Stay;
    };
    let mut draft = SetupDraft::like(setup);
    pick_file("Load a", kind, move |typed, context| {
        let mut warnings = Vec::new();
        let loaded = boards::load_typed(&mut draft, &boards::typed_path(typed), &mut warnings);
        context.report(warnings);
        let setup = loaded
            .and_then(|()| draft.start_fresh((context.fresh_seed)()))
            .map_err(|fault| fault.to_string())?;
        let (session, setup) = (setup.clone(), setup.setup());
        let pieces = count(
            setup.board.plan().map_or(0, |plan| plan.pieces.len()),
            kind.piece,
        );
        let news = format!("Loaded {}: {}, with {pieces}.", clean(typed), setup.size());
        let mut play = Play::new(context.store.begin(Record::new(session)));
        play.remark = Some(news.into());
        Ok(Transition::Start(Box::new(play)))
    })
}
