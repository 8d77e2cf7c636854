//! The dialog that sets a game up.

use ratatui::layout::{Constraint, Layout, Rect};

use super::file_picker::FilePicker;
use super::prompt::Prompt;
use crate::config::keys::Action;
use crate::engine::board::{BoardSource, Direction};
use crate::engine::formats::Record;
use crate::engine::game::{BoardFile, Game, LEVEL, Mode, Parameter, SetupDraft};
use crate::engine::play::Guidance;
use crate::graphics::length;
use crate::store::boards;
use crate::text::{Fault, Phrase, Tone, capitalise, clean};
use crate::tui::controls::buttons;
use crate::tui::controls::form::{self, Digits, Field};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct SetupDialog {
    draft: SetupDraft,
    /// The name of the board file. Empty for none.
    file: String,
    file_fault: Option<Fault>,
    is_coached: bool,
    rows: Rows,
    digits: Digits,
    complaint: Option<Fault>,
}

#[derive(Clone, Copy)]
enum SetupRow {
    Mode,
    Number(&'static Parameter),
    File(&'static BoardFile),
    Coach,
}

fn items_of(mode: &Mode) -> Vec<SetupRow> {
    let mut items = vec![SetupRow::Mode];
    // The level comes first, since the other numbers follow it.
    let (level, others): (Vec<_>, Vec<_>) = mode
        .parameters()
        .partition(|parameter| **parameter == LEVEL);
    items.extend(level.into_iter().chain(others).map(SetupRow::Number));
    items.extend(mode.file.map(SetupRow::File));
    if mode.has_coach {
        items.push(SetupRow::Coach);
    }
    items
}

impl SetupDialog {
    pub fn fresh(game: &'static Game, context: &mut Context) -> Self {
        let mut draft = context.config().draft(game);
        context.store.enter_mode(
            &mut draft,
            context.store.last_mode(game).unwrap_or(game.original()),
        );
        let mut dialog = Self::new(draft);
        dialog.offer_file(context);
        dialog
    }

    /// For another game like one that was just played, on a new board.
    pub fn new(mut draft: SetupDraft) -> Self {
        draft.board = BoardSource::Seed;
        Self {
            draft,
            file: String::new(),
            file_fault: None,
            is_coached: false,
            rows: Rows::default(),
            digits: Digits::default(),
            complaint: None,
        }
    }

    fn item(&self) -> SetupRow {
        items_of(self.draft.mode)
            .get(self.rows.chosen)
            .copied()
            .unwrap_or(SetupRow::Mode)
    }

    /// The other modes have their own sizes, which a file would override unasked.
    fn offer_file(&mut self, context: &mut Context) {
        let is_original = self.draft.game.place_of(self.draft.mode) == 0;
        match boards::offered(self.draft.mode) {
            Some(path) if is_original => self.use_file(&path.to_string_lossy(), context),
            _ => self.use_file("", context),
        }
    }

    fn use_file(&mut self, name: &str, context: &mut Context) {
        self.file = name.to_owned();
        self.draft.board = BoardSource::Seed;
        self.file_fault = None;
        if !name.is_empty() {
            let mut warnings = Vec::new();
            self.file_fault =
                boards::load_typed(&mut self.draft, &boards::typed_path(name), &mut warnings).err();
            context.report(warnings);
        }
    }

    /// Letters steer in this dialog, so the name is typed in one of its own.
    fn pick_file(&self, kind: &'static BoardFile, start: &str) -> Transition {
        let reply =
            |typed: &str, _: &mut Context| Ok(Transition::Reply(Message::File(typed.to_owned())));
        let title = format!("Play a {}", kind.key);
        let prompt = Prompt::new(
            title,
            "Which file? Leave it empty for none.",
            TextField::suggesting(start),
            reply,
        );
        Transition::push(FilePicker::new(kind, prompt))
    }

    fn nudge(&mut self, direction: Direction, context: &mut Context) {
        match self.item() {
            SetupRow::Mode => {
                let game = self.draft.game;
                let places: Vec<usize> = (0..game.modes.len()).collect();
                let next = form::cycled(&places, game.place_of(self.draft.mode), direction);
                context.store.enter_mode(&mut self.draft, &game.modes[next]);
                self.offer_file(context);
            }
            SetupRow::Number(parameter) => self.choose(
                parameter,
                form::nudged(parameter, self.draft.value(parameter), direction),
            ),
            SetupRow::File(kind) => self.use_file(
                if self.file.is_empty() {
                    kind.usual_name
                } else {
                    ""
                },
                context,
            ),
            SetupRow::Coach => self.is_coached = !self.is_coached,
        }
    }

    /// Changing what the file decides means doing without the file.
    fn choose(&mut self, parameter: &Parameter, value: usize) {
        if self.draft.fixed_by_board(parameter).is_some() {
            self.file.clear();
            self.draft.board = BoardSource::Seed;
        }
        self.draft.chosen.insert(parameter.key, value);
    }

    fn start(&mut self, context: &Context) -> Result<Transition, Fault> {
        if let Some(fault) = &self.file_fault {
            return Err(fault.clone());
        }
        let session = self.draft.start_fresh((context.fresh_seed)())?;
        let mut game = context.store.begin(Record::new(session));
        if self.is_coached && self.draft.mode.has_coach {
            game.change(|game| game.set_guidance(Guidance::Always));
        }
        Ok(Transition::play(game))
    }

    fn field(&self, item: SetupRow) -> Field {
        match item {
            SetupRow::Mode => Field::new("Mode", self.draft.mode.name),
            SetupRow::Number(parameter) => {
                let field =
                    Field::new(parameter.label, parameter.show(self.draft.value(parameter)));
                if self.draft.fixed_by_board(parameter).is_some() {
                    field.dimmed()
                } else {
                    field
                }
            }
            SetupRow::File(kind) => {
                let label = format!("{} file", capitalise(kind.key));
                if self.file.is_empty() {
                    Field::new(label, "none").dimmed()
                } else {
                    Field::new(label, clean(&self.file))
                }
            }
            SetupRow::Coach => Field::new(
                "Coach",
                if self.is_coached {
                    "always"
                } else {
                    "on request"
                },
            ),
        }
    }

    fn explanation(&self) -> Phrase {
        if let Some(fault) = self.complaint.as_ref().or(self.file_fault.as_ref()) {
            return Phrase::new(Tone::Danger, fault.to_string());
        }
        match self.item() {
            SetupRow::Mode => self.mode_list(),
            SetupRow::Number(parameter) => match self.draft.mode.levels() {
                Some(levels) if *parameter == LEVEL => Phrase::dim(levels.explanation),
                _ => Phrase::dim(form::explain(parameter)),
            },
            SetupRow::File(_) => {
                Phrase::dim("Enter chooses a file. ← and → switch the usual one on and off.")
            }
            SetupRow::Coach => Phrase::dim(
                "Always shows the odds and a hint before every move. A game played with the coach's help sets no best.",
            ),
        }
    }

    fn mode_list(&self) -> Phrase {
        let mut list = Phrase::dim("Modes:");
        for mode in self.draft.game.modes {
            let tone = if mode.name == self.draft.mode.name {
                Tone::Strong
            } else {
                Tone::Dim
            };
            list = list.then(tone, format!("  {}", mode.name));
        }
        list
    }
}

impl Screen for SetupDialog {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        // The dialog keeps its size as the mode changes.
        let most_items = self
            .draft
            .game
            .modes
            .iter()
            .map(|mode| items_of(mode).len())
            .max();
        let list_height = length(most_items.unwrap_or(0));
        let inside = surface.dialog(area, self.draft.game.title, 70, list_height + 7);
        let [summary, list, _, explanation, bottom] = inside.layout(&Layout::vertical([
            Constraint::Length(2),
            Constraint::Length(list_height),
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(1),
        ]));
        surface.text(&self.draft.mode.summary.into(), summary);
        let fields: Vec<Field> = items_of(self.draft.mode)
            .into_iter()
            .map(|item| self.field(item))
            .collect();
        let (theme, chosen) = (surface.theme, self.rows.chosen);
        let line = self
            .rows
            .draw(surface, list, &form::WIDTHS, fields.len(), |index| {
                fields[index].row(index == chosen, theme)
            });
        self.field(self.item()).add_clicks(surface, line);
        surface.text(&self.explanation(), explanation);
        buttons::draw(
            surface,
            bottom,
            [
                ("Start", Message::Confirmed),
                ("Back", Message::Action(Action::Back)),
            ],
            0,
        );
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.complaint = None;
        if let SetupRow::Number(parameter) = self.item()
            && let Some(typed) = self.digits.edit(&message, self.draft.value(parameter))
        {
            self.choose(parameter, typed);
            return Transition::Stay;
        }
        match (&message, self.item()) {
            (Message::Action(Action::Select), SetupRow::File(kind)) => {
                return self.pick_file(kind, &self.file);
            }
            (Message::Paste(name), SetupRow::File(kind)) => return self.pick_file(kind, name),
            (Message::Action(Action::Select) | Message::Confirmed, _) => {
                match self.start(context) {
                    Ok(transition) => return transition,
                    Err(fault) => self.complaint = Some(fault),
                }
            }
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (Message::File(name), _) => {
                self.use_file(name, context);
                // From there the next Enter starts the game.
                self.rows.chosen = 0;
            }
            _ => match message.side() {
                Some(side) => self.nudge(side, context),
                None => {
                    self.rows.steer(&message, items_of(self.draft.mode).len());
                }
            },
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        form::tips(Some(if matches!(self.item(), SetupRow::File(_)) {
            "choose a file"
        } else {
            "start"
        }))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(
            self.draft
                .game
                .rules_of(self.draft.mode)
                .into_iter()
                .map(Phrase::from)
                .collect(),
        )
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
