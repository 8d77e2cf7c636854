//! The dialog that sets a game up. Enter starts it from any row.

use ratatui::layout::Rect;

use super::Play;
use crate::config::keys::Action;
use crate::engine::game::{BoardFile, Game, Kind, Mode, Parameter};
use crate::engine::grid::Direction;
use crate::engine::record::Record;
use crate::engine::setup::Request;
use crate::store::boards;
use crate::text::{Fault, Phrase, Tone, capitalise};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::form::{self, Digits};
use crate::tui::widgets::list::List;
use crate::tui::widgets::text_field::TextField;
use crate::tui::wrap::{columns_of, wrap};

/// The lines inside the dialog that the smallest window has room for.
const TALLEST: u16 = 13;

pub struct SetupDialog {
    request: Request,
    /// The name of the board file. Empty for none.
    file: TextField,
    file_fault: Option<Fault>,
    is_coached: bool,
    list: List,
    digits: Digits,
    complaint: Option<Fault>,
}

#[derive(Clone, Copy)]
enum Row {
    Mode,
    Number(&'static Parameter),
    File(&'static BoardFile),
    Coach,
}

impl SetupDialog {
    pub fn fresh(game: &'static Game, context: &mut Context) -> Self {
        let mut dialog = Self::new(context.config().request(game));
        dialog.offer_file(context);
        dialog
    }

    /// For another game like one that was just played, on a new board.
    pub fn new(mut request: Request) -> Self {
        request.plan = None;
        let (file, list, digits) = Default::default();
        Self { request, file, file_fault: None, is_coached: false, list, digits, complaint: None }
    }

    fn rows(&self) -> Vec<Row> {
        rows_of(self.request.mode)
    }

    fn row(&self) -> Row {
        self.rows().get(self.list.chosen).copied().unwrap_or(Row::Mode)
    }

    /// The other modes have their own sizes, which a file would override unasked.
    fn offer_file(&mut self, context: &mut Context) {
        let is_original = self.request.game.place_of(self.request.mode) == 0;
        let path = boards::offered(self.request.mode).filter(|_| is_original);
        self.file =
            TextField::suggesting(path.map(|path| path.display().to_string()).unwrap_or_default());
        self.load_file(context);
    }

    fn load_file(&mut self, context: &mut Context) {
        let path = boards::typed_path(&self.file.text());
        let mut warnings = Vec::new();
        self.request.plan = None;
        self.file_fault = match path.as_os_str().is_empty() {
            true => None,
            false => boards::load_typed(&mut self.request, &path, &mut warnings).err(),
        };
        context.report(warnings);
    }

    fn nudge(&mut self, direction: Direction, context: &mut Context) {
        match self.row() {
            Row::Mode => {
                let modes = self.request.game.modes;
                let next = form::cycled(
                    self.request.game.place_of(self.request.mode),
                    modes.len(),
                    direction,
                );
                self.request.set_mode(&modes[next]);
                self.offer_file(context);
            }
            Row::Number(parameter) => self.choose(
                parameter,
                form::nudged(parameter, self.request.value(parameter), direction),
            ),
            Row::File(kind) => {
                let name = if self.file.text().is_empty() { kind.usual_name } else { "" };
                self.file = TextField::suggesting(name);
                self.load_file(context);
            }
            Row::Coach => self.is_coached = !self.is_coached,
        }
    }

    /// Changing what the file decides means doing without the file.
    fn choose(&mut self, parameter: &Parameter, value: usize) {
        if self.request.fixed_by_file(parameter).is_some() {
            (self.file, self.request.plan) = Default::default();
        }
        self.request.chosen.insert(parameter.key, value);
    }

    fn start(&mut self, context: &Context) -> Result<Transition, Fault> {
        self.file_fault.clone().map_or(Ok(()), Err)?;
        let setup = self.request.resolve((context.fresh_seed)())?;
        let play = if self.is_coached && setup.is_contest() { Play::coached } else { Play::new };
        Ok(Transition::Start(Box::new(play(context.store.begin(Record::new(setup))))))
    }

    fn label_and_value(&self, row: Row) -> (String, Phrase) {
        match row {
            Row::Mode => ("Mode".into(), Phrase::new(Tone::Strong, self.request.mode.name)),
            Row::Number(parameter) => {
                let tone = if self.request.fixed_by_file(parameter).is_some() {
                    Tone::Dim
                } else {
                    Tone::Strong
                };
                (
                    parameter.label.into(),
                    Phrase::new(tone, parameter.show(self.request.value(parameter))),
                )
            }
            Row::File(kind) => {
                let name = Some(self.file.text()).filter(|name| !name.is_empty());
                let value = name
                    .map_or(Phrase::new(Tone::Dim, "none"), |name| Phrase::new(Tone::Strong, name));
                (format!("{} file", capitalise(kind.key)), value)
            }
            Row::Coach => {
                let value = if self.is_coached { "always" } else { "on request" };
                ("Coach".into(), Phrase::new(Tone::Strong, value))
            }
        }
    }

    fn explanation(&self) -> Phrase {
        // A name that is still being typed is not wrong yet.
        let file_fault = self.file_fault.as_ref().filter(|_| !matches!(self.row(), Row::File(_)));
        match (self.complaint.as_ref().or(file_fault), self.row()) {
            (Some(fault), _) => Phrase::new(Tone::Danger, fault.to_string()),
            (None, Row::Mode) => Phrase::new(Tone::Dim, mode_list(&self.request)),
            (None, Row::Number(parameter)) => Phrase::new(Tone::Dim, form::explain(parameter)),
            (None, Row::Coach) => Phrase::new(
                Tone::Dim,
                "Always shows the odds and a hint before every move. A game played with the coach's help sets no best.",
            ),
            (None, Row::File(_)) => {
                Phrase::new(Tone::Dim, "Type the name of a file. ← and → switch it on and off.")
            }
        }
    }
}

fn rows_of(mode: &Mode) -> Vec<Row> {
    let coach = (mode.kind == Kind::Contest).then_some(Row::Coach);
    let numbers = mode.parameters().map(Row::Number);
    [Row::Mode].into_iter().chain(numbers).chain(mode.file.map(Row::File)).chain(coach).collect()
}

fn mode_list(request: &Request) -> String {
    format!(
        "Modes: {}",
        request.game.modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(" · ")
    )
}

impl Screen for SetupDialog {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let rows = self.rows();
        let most_rows = self.request.game.modes.iter().map(|mode| rows_of(mode).len()).max();
        let rows_height = columns_of(most_rows.unwrap_or(0));
        let height = (rows_height + 7).min(TALLEST);
        let mut inside = canvas.dialog(area, self.request.game.title, 72, height);
        take_top(&mut inside, height.saturating_sub(rows_height + 6));
        canvas.paragraph(&mut take_top(&mut inside, 2), &self.request.mode.summary.into());
        for (index, line) in self.list.rows(take_top(&mut inside, rows_height), rows.len()) {
            let (label, value) = self.label_and_value(rows[index]);
            form::row(canvas, line, index, index == self.list.chosen, &label, &value);
        }
        let explanation = wrap(&self.explanation(), inside.width);
        let mut below_rows = take_top(&mut inside, 3);
        take_top(&mut below_rows, u16::from(explanation.len() < 3));
        canvas.lines(below_rows, &explanation);
        let rest = canvas.button(inside, "Start", true, Message::Action(Action::Select));
        canvas.button(rest, "Back", false, Message::Action(Action::Back));
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.complaint = None;
        let typed_number = match self.row() {
            Row::Number(parameter) => self
                .digits
                .edit(&message, self.request.value(parameter))
                .map(|value| (parameter, value)),
            _ => None,
        };
        match (&message, message.direction(), typed_number) {
            (.., Some((parameter, value))) => self.choose(parameter, value),
            (Message::Action(Action::Select), ..) => match self.start(context) {
                Ok(step) => return step,
                Err(fault) => self.complaint = Some(fault),
            },
            (Message::Action(Action::Back), ..) => return Transition::Pop,
            (Message::Item(row), ..) => self.list.chosen = *row,
            (_, Some(side @ (Direction::Left | Direction::Right)), _) => self.nudge(side, context),
            _ if self.list.steer(&message, self.rows().len()) => {}
            _ if matches!(self.row(), Row::File(_)) && self.file.edit(&message) => {
                self.load_file(context)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        form::tips(Some("start"))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.request.game.rules_of(self.request.mode).into_iter().map(Phrase::from).collect())
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        matches!(self.row(), Row::File(_))
    }
}
