//! The dialog one step further in, with a mode's size, its other numbers, its file and its coach.

use std::path::Path;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::choices::Choices;
use crate::config::keys::Action;
use crate::engine::board::Direction;
use crate::engine::game::{BoardFile, COLS, LEVEL, Mode, Parameter, ROWS};
use crate::graphics::length;
use crate::text::{Fault, Phrase, Tone, capitalise};
use crate::tui::controls::buttons;
use crate::tui::controls::form::{self, Digits, Field};
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Context, KeyTip, Message, Surface, Transition};
use crate::tui::screens::file_picker::{FilePicker, Purpose};

#[derive(Default)]
pub struct Options {
    rows: Rows,
    digits: Digits,
}

#[derive(Clone, Copy)]
enum OptionRow {
    Number(&'static Parameter),
    File(&'static BoardFile),
    Coach,
}

fn rows_of(mode: &Mode) -> Vec<OptionRow> {
    // The level comes first, since the other numbers follow it.
    let mut parameters = Vec::from_iter(mode.parameters());
    parameters.sort_by_key(|parameter| **parameter != LEVEL);
    let mut rows = Vec::from_iter(parameters.into_iter().map(OptionRow::Number));
    rows.extend(mode.file.map(OptionRow::File));
    if mode.has_coach {
        rows.push(OptionRow::Coach);
    }
    rows
}

/// What the dialog of a mode can set beyond its page: "size, shots, coach".
pub fn in_brief(mode: &Mode) -> String {
    let name = |row| match row {
        OptionRow::Number(parameter) if *parameter == ROWS => Some("size"),
        OptionRow::Number(parameter) if [&COLS, &LEVEL].contains(&parameter) => None,
        OptionRow::Number(parameter) => Some(parameter.key),
        OptionRow::File(_) => Some("file"),
        OptionRow::Coach => Some("coach"),
    };
    Vec::from_iter(rows_of(mode).into_iter().filter_map(name)).join(", ")
}

impl Options {
    fn chosen_row(&self, mode: &Mode) -> OptionRow {
        rows_of(mode)[self.rows.chosen]
    }

    /// `fault` is why the game cannot be started.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        choices: &Choices,
        fault: Option<&Fault>,
    ) {
        let mode = choices.draft.mode;
        let fields = Vec::from_iter(rows_of(mode).into_iter().map(|row| row.field(choices)));
        let title = format!("{} · {}", choices.draft.game.title, mode.name);
        let inside = surface.dialog(area, &title, 66, length(fields.len()) + 6);
        let heights = [
            Length(1),
            Length(length(fields.len())),
            Fill(1),
            Length(3),
            Length(1),
        ];
        let [_, list, _, explanation, bottom] = inside.layout(&Layout::vertical(heights));
        form::draw(surface, list, &mut self.rows, &fields);
        let words = match fault.or(choices.file_fault.as_ref()) {
            Some(fault) => Phrase::new(Tone::Danger, fault.to_string()),
            None => Phrase::dim(self.chosen_row(mode).purpose()),
        };
        surface.text(&words, explanation);
        let back = Message::Action(Action::Back);
        buttons::draw(
            surface,
            bottom,
            &[("Start", Message::Confirmed), ("Back", back)],
            0,
        );
    }

    /// `None` for a message that asks to start the game.
    pub fn handle(
        &mut self,
        message: &Message,
        choices: &mut Choices,
        context: &mut Context,
    ) -> Option<Transition> {
        let row = self.chosen_row(choices.draft.mode);
        if let OptionRow::Number(parameter) = row
            && let Some(typed) = self.digits.edit(message, choices.draft.value(parameter))
        {
            choices.choose(parameter, typed);
            return Some(Transition::Stay);
        }
        match (message, row) {
            (Message::Action(Action::Select), OptionRow::File(kind)) => {
                return Some(pick_file(kind, &choices.file_name(), context));
            }
            (Message::Paste(name), OptionRow::File(kind)) => {
                return Some(pick_file(kind, &name.line(), context));
            }
            (Message::Action(Action::Select) | Message::Confirmed, _) => return None,
            (Message::File(file), _) => {
                choices.use_file(file.clone(), context);
                // Enter on the file's row would ask again. On the first row it starts the game.
                self.rows.chosen = 0;
            }
            _ => match message.side() {
                Some(side) => row.nudge(side, choices, context),
                None => self.rows.steer(message, rows_of(choices.draft.mode).len()),
            },
        }
        Some(Transition::Stay)
    }

    pub fn tips(&self, mode: &Mode) -> Vec<KeyTip> {
        match self.chosen_row(mode) {
            OptionRow::File(_) => form::tips(Some("choose a file")),
            _ => form::tips(Some("start")),
        }
    }
}

impl OptionRow {
    /// Changes its value, after a press of Left or Right.
    fn nudge(self, direction: Direction, choices: &mut Choices, context: &mut Context) {
        match self {
            Self::Number(parameter) => {
                let value = form::nudged(parameter, choices.draft.value(parameter), direction);
                choices.choose(parameter, value);
            }
            Self::File(kind) if choices.file.is_none() => {
                choices.use_file(Some(kind.usual_name.into()), context)
            }
            Self::File(_) => choices.use_file(None, context),
            Self::Coach => choices.is_coached = !choices.is_coached,
        }
    }

    fn field(self, choices: &Choices) -> Field {
        match self {
            Self::Number(parameter) => {
                let field = Field::new(
                    parameter.label,
                    parameter.show(choices.draft.value(parameter)),
                );
                let is_fixed = choices.draft.fixed_by_board(parameter).is_some();
                if is_fixed { field.dimmed() } else { field }
            }
            Self::File(kind) => {
                let label = format!("{} file", capitalise(kind.key));
                match choices.file {
                    None => Field::new(label, "none").dimmed(),
                    Some(_) => Field::new(label, choices.file_name()),
                }
            }
            Self::Coach if choices.is_coached => Field::new("Coach", "always"),
            Self::Coach => Field::new("Coach", "on request"),
        }
    }

    fn purpose(self) -> String {
        match self {
            Self::Number(parameter) => form::explain(parameter),
            Self::File(_) => {
                "Enter chooses a file. ← and → switch the usual one on and off.".into()
            }
            Self::Coach => "Always shows the odds and a hint before every move. \
                 A game played with the coach's help sets no best."
                .into(),
        }
    }
}

/// Asks for a file's name in a dialog of its own, because in this one letters move the choice.
fn pick_file(kind: &'static BoardFile, start: &str, context: &Context) -> Transition {
    let reply = |path: &Path, _: &mut Context| {
        let file = Some(path.to_owned()).filter(|_| path != Path::new(""));
        Ok(Transition::Return(Message::File(file)))
    };
    Transition::push(FilePicker::new(
        kind,
        Purpose::OpenOrNone,
        start,
        &context.folder,
        reply,
    ))
}
