//! The dialog in which the player chooses a mode, a size and so on, and then starts a game.

use std::path::{Path, PathBuf};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::dealing::deal;
use super::file_picker::{FilePicker, Purpose};
use super::pager::help_line;
use crate::config::keys::Action;
use crate::engine::board::{BoardSource, Direction};
use crate::engine::game::{BoardFile, Game, LEVEL, Mode, Parameter, SetupDraft};
use crate::graphics::length;
use crate::store::boards;
use crate::text::{Fault, Phrase, Tone, capitalise, clean};
use crate::tui::controls::buttons;
use crate::tui::controls::form::{self, Digits, Field};
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct SetupDialog {
    draft: SetupDraft,
    /// The file that the board comes from, if any.
    file: Option<PathBuf>,
    /// Why that file cannot be played.
    file_fault: Option<Fault>,
    is_coached: bool,
    rows: Rows,
    digits: Digits,
    /// Why the game could not be started. It is shown until the next key.
    complaint: Option<Fault>,
}

#[derive(Clone, Copy)]
enum SetupRow {
    Mode,
    Number(&'static Parameter),
    File(&'static BoardFile),
    Coach,
}

fn rows_of(mode: &Mode) -> Vec<SetupRow> {
    let mut rows = vec![SetupRow::Mode];
    // The level comes first, since the other numbers follow it.
    let mut parameters = Vec::from_iter(mode.parameters());
    parameters.sort_by_key(|parameter| **parameter != LEVEL);
    rows.extend(parameters.into_iter().map(SetupRow::Number));
    rows.extend(mode.file.map(SetupRow::File));
    if mode.has_coach {
        rows.push(SetupRow::Coach);
    }
    rows
}

impl SetupDialog {
    /// Opens on the mode of this game that was played last.
    pub fn fresh(game: &'static Game, context: &mut Context) -> Self {
        let mut draft = context.config().draft(game);
        let mode = context.store.last_mode(game).unwrap_or(game.original());
        context.store.enter_mode(&mut draft, mode);
        let mut dialog = Self::new(draft);
        dialog.offer_file(context);
        dialog
    }

    /// Opens on the choices of a game that was just played, but for a new board.
    pub fn new(mut draft: SetupDraft) -> Self {
        draft.board = BoardSource::Seed;
        Self {
            draft,
            file: None,
            file_fault: None,
            is_coached: false,
            rows: Rows::default(),
            digits: Digits::default(),
            complaint: None,
        }
    }

    fn chosen_row(&self) -> SetupRow {
        let rows = rows_of(self.draft.mode);
        *rows.get(self.rows.chosen).unwrap_or(&SetupRow::Mode)
    }

    /// Fills in the usual board file if there is one, but only for the game's original mode.
    /// The other modes have their own sizes, which a file would override unasked.
    fn offer_file(&mut self, context: &mut Context) {
        let is_original = self.draft.game.place_of(self.draft.mode) == 0;
        let offered = boards::offered(self.draft.mode).filter(|_| is_original);
        self.use_file(offered, context);
    }

    /// Loads a board file into the draft. `None` goes back to a board dealt from a seed.
    fn use_file(&mut self, file: Option<PathBuf>, context: &mut Context) {
        self.draft.board = BoardSource::Seed;
        self.file_fault = None;
        if let Some(path) = &file {
            let mut warnings = Vec::new();
            self.file_fault = boards::load_typed(&mut self.draft, path, &mut warnings).err();
            context.report(warnings);
        }
        self.file = file;
    }

    /// Empty if there is no file.
    fn file_name(&self) -> String {
        clean(&self.file.clone().unwrap_or_default().to_string_lossy())
    }

    /// Asks for a file's name in a dialog of its own, because in this one letters move the choice.
    fn pick_file(&self, kind: &'static BoardFile, start: &str) -> Transition {
        let reply = |path: &Path, _: &mut Context| {
            let file = Some(path.to_owned()).filter(|_| path != Path::new(""));
            Ok(Transition::Return(Message::File(file)))
        };
        Transition::push(FilePicker::new(kind, Purpose::OpenOrNone, start, reply))
    }

    /// Changes the value in the chosen row, after a press of Left or Right.
    fn nudge(&mut self, direction: Direction, context: &mut Context) {
        match self.chosen_row() {
            SetupRow::Mode => {
                let game = self.draft.game;
                let places: Vec<usize> = (0..game.modes.len()).collect();
                let next = form::cycled(&places, game.place_of(self.draft.mode), direction);
                context.store.enter_mode(&mut self.draft, &game.modes[next]);
                self.offer_file(context);
            }
            SetupRow::Number(parameter) => {
                let value = form::nudged(parameter, self.draft.value(parameter), direction);
                self.choose(parameter, value);
            }
            SetupRow::File(kind) if self.file.is_none() => {
                self.use_file(Some(kind.usual_name.into()), context)
            }
            SetupRow::File(_) => self.use_file(None, context),
            SetupRow::Coach => self.is_coached = !self.is_coached,
        }
    }

    /// Sets a number. If the board file had decided that number, the file is dropped.
    fn choose(&mut self, parameter: &Parameter, value: usize) {
        if self.draft.fixed_by_board(parameter).is_some() || self.draft.board.is_drawn() {
            self.file = None;
            self.draft.board = BoardSource::Seed;
        }
        self.draft.chosen.insert(parameter.key, value);
    }

    fn start(&mut self, context: &Context) -> Result<Transition, Fault> {
        if let Some(fault) = &self.file_fault {
            return Err(fault.clone());
        }
        let setup = self.draft.resolve_fresh((context.fresh_seed)())?;
        deal(setup, self.is_coached && self.draft.mode.has_coach, context)
    }

    fn field(&self, row: SetupRow) -> Field {
        match row {
            SetupRow::Mode => Field::new("Mode", self.draft.mode.name),
            SetupRow::Number(parameter) => {
                let value = parameter.show(self.draft.value(parameter));
                let field = Field::new(parameter.label, value);
                let is_fixed = self.draft.fixed_by_board(parameter).is_some();
                if is_fixed { field.dimmed() } else { field }
            }
            SetupRow::File(kind) => {
                let label = format!("{} file", capitalise(kind.key));
                match self.file {
                    None => Field::new(label, "none").dimmed(),
                    Some(_) => Field::new(label, self.file_name()),
                }
            }
            SetupRow::Coach if self.is_coached => Field::new("Coach", "always"),
            SetupRow::Coach => Field::new("Coach", "on request"),
        }
    }

    /// The text below the rows: what is wrong, or else what the chosen row is for.
    fn explanation(&self) -> Phrase {
        if let Some(fault) = self.complaint.as_ref().or(self.file_fault.as_ref()) {
            return Phrase::new(Tone::Danger, fault.to_string());
        }
        match self.chosen_row() {
            SetupRow::Mode => self.mode_list(),
            SetupRow::Number(parameter) => match self.draft.mode.levels() {
                Some(levels) if *parameter == LEVEL => Phrase::dim(levels.explanation),
                _ => Phrase::dim(form::explain(parameter)),
            },
            SetupRow::File(_) => {
                Phrase::dim("Enter chooses a file. ← and → switch the usual one on and off.")
            }
            SetupRow::Coach => Phrase::dim(
                "Always shows the odds and a hint before every move. \
                 A game played with the coach's help sets no best.",
            ),
        }
    }

    fn mode_list(&self) -> Phrase {
        let mut list = Phrase::dim("Modes:");
        for mode in self.draft.game.modes {
            let is_chosen = mode.name == self.draft.mode.name;
            let tone = if is_chosen { Tone::Strong } else { Tone::Dim };
            list = list.then(tone, format!("  {}", mode.name));
        }
        list
    }
}

impl Screen for SetupDialog {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        // There is room for the mode with the most rows, so that the dialog keeps its size.
        let (game, mode) = (self.draft.game, self.draft.mode);
        let most_rows = game.modes.iter().map(|mode| rows_of(mode).len()).max();
        let list_height = length(most_rows.unwrap_or(0));
        let inside = surface.dialog(area, game.title, 70, list_height + 7);
        let heights = [
            Length(2),
            Length(list_height),
            Fill(1),
            Length(3),
            Length(1),
        ];
        let [summary, list, _, explanation, bottom] = inside.layout(&Layout::vertical(heights));
        surface.text(&mode.summary.into(), summary);
        let fields = Vec::from_iter(rows_of(mode).into_iter().map(|row| self.field(row)));
        form::draw(surface, list, &mut self.rows, &fields);
        surface.text(&self.explanation(), explanation);
        let back = Message::Action(Action::Back);
        let choices = [("Start", Message::Confirmed), ("Back", back)];
        buttons::draw(surface, bottom, &choices, 0);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.complaint = None;
        if let SetupRow::Number(parameter) = self.chosen_row()
            && let Some(typed) = self.digits.edit(&message, self.draft.value(parameter))
        {
            self.choose(parameter, typed);
            return Transition::Stay;
        }
        match (&message, self.chosen_row()) {
            (Message::Action(Action::Select), SetupRow::File(kind)) => {
                return self.pick_file(kind, &self.file_name());
            }
            (Message::Paste(name), SetupRow::File(kind)) => return self.pick_file(kind, name),
            (Message::Action(Action::Select) | Message::Confirmed, _) => {
                match self.start(context) {
                    Ok(transition) => return transition,
                    Err(fault) => self.complaint = Some(fault),
                }
            }
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (Message::File(file), _) => {
                self.use_file(file.clone(), context);
                // Enter on the file's row would ask again. On the first row it starts the game.
                self.rows.chosen = 0;
            }
            _ => match message.side() {
                Some(side) => self.nudge(side, context),
                None => self.rows.steer(&message, rows_of(self.draft.mode).len()),
            },
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        match self.chosen_row() {
            SetupRow::File(_) => form::tips(Some("choose a file")),
            _ => form::tips(Some("start")),
        }
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let rules = self.draft.game.rules_of(self.draft.mode);
        Some(rules.into_iter().map(help_line).collect())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
