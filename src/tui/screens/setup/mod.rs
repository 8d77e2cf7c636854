//! The screen on which the player chooses a mode of a game, and starts it.

mod choices;
mod details;
mod mode_list;
mod options;

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::pager::help_line;
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::game::{Game, LEVEL, LEVEL_COUNT, Mode, SetupDraft};
use crate::graphics::{split_bottom, split_top};
use crate::text::{Fault, Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::sample::Samples;
use crate::tui::controls::{buttons, form, page};
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};
use choices::Choices;
use details::Details;
use options::Options;

/// The panel stops growing at this height, where its picture is as large as it gets.
const TALLEST: u16 = 30;

pub struct ModeChooser {
    /// The choices for each mode, in the order of the list.
    modes: Vec<Choices>,
    rows: Rows,
    focus: Focus,
    stored: StoredGames,
    /// By the name of the mode. Each is made when it is first drawn.
    samples: Samples,
    /// Why the game could not be started. It is shown until the next key.
    complaint: Option<Fault>,
}

enum Focus {
    StartButton,
    OptionsButton,
    InOptions(Options),
}

/// Starts a mode as the chooser would if nothing were changed but, perhaps, the level.
pub fn start_usual(
    game: &'static Game,
    mode: &'static Mode,
    level: Option<usize>,
    context: &mut Context,
) -> Result<Transition, Fault> {
    let mut choices = Choices::usual(game, mode, context);
    if let Some(level) = level {
        choices.choose(&LEVEL, level);
    }
    choices.start(context)
}

impl ModeChooser {
    /// Opens on the mode of this game that was played last.
    pub fn fresh(game: &'static Game, context: &mut Context) -> Self {
        let mode = context.store.last_mode(game).unwrap_or(game.original());
        Self::on(game, mode, context)
    }

    pub fn on(game: &'static Game, mode: &'static Mode, context: &mut Context) -> Self {
        let modes = game.modes_by_group();
        Self {
            rows: Rows::starting_at(form::index_of(&modes, mode)),
            modes: modes
                .into_iter()
                .map(|mode| Choices::usual(game, mode, context))
                .collect(),
            focus: Focus::StartButton,
            stored: StoredGames::default(),
            samples: Samples::default(),
            complaint: None,
        }
    }

    /// Opens on the choices of a game that was just played, but for a new board.
    pub fn like(draft: SetupDraft, context: &mut Context) -> Self {
        let mut chooser = Self::on(draft.game, draft.mode, context);
        chooser.modes[chooser.rows.chosen] = Choices::from_draft(draft);
        chooser
    }

    fn choices(&self) -> &Choices {
        &self.modes[self.rows.chosen]
    }

    fn start(&mut self, context: &Context) -> Transition {
        self.choices().start(context).unwrap_or_else(|fault| {
            self.complaint = Some(fault);
            Transition::Stay
        })
    }

    /// Left and Right change the level. Past the last one, they reach the second button.
    fn step_sideways(&mut self, direction: Direction) {
        let level = self.choices().draft.level();
        match (&self.focus, direction, level) {
            (Focus::OptionsButton, Direction::Left, _) => self.focus = Focus::StartButton,
            (_, Direction::Right, None | Some(LEVEL_COUNT..)) => self.focus = Focus::OptionsButton,
            (_, _, Some(level)) => self.set_level(form::nudged(&LEVEL, level, direction)),
            (_, _, None) => {}
        }
    }

    fn set_level(&mut self, level: usize) {
        let choices = &mut self.modes[self.rows.chosen];
        if choices.draft.level().is_some() && LEVEL.range.contains(&level) {
            choices.choose(&LEVEL, level);
            self.focus = Focus::StartButton;
        }
    }
}

impl Screen for ModeChooser {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let choices = &self.modes[self.rows.chosen];
        let (game, mode) = (choices.draft.game, choices.draft.mode);
        let fault = self.complaint.as_ref().or(choices.file_fault.as_ref());
        let page = page::heading(surface, area, &page::title(game.title), &Phrase::default());
        let [page, _] = split_top(page, TALLEST);
        let widths = [Length((page.width * 2 / 5).min(32)), Fill(1)];
        let [list, panel] = page.layout(&Layout::horizontal(widths));
        mode_list::draw(surface, list, &self.modes, self.rows.chosen, &self.stored);

        let [inside, bottom] = split_bottom(surface.panel(panel, mode.name, Tone::Dim), 1);
        let details = Details {
            choices,
            sample: self.samples.of(game, mode),
            stored: &self.stored,
            fault,
        };
        details.draw(surface, inside, context);
        let labels = [
            ("Start", Message::Confirmed),
            ("Size and more", Message::Key(Key::Tab)),
        ];
        buttons::draw(
            surface,
            bottom,
            &labels,
            usize::from(!matches!(self.focus, Focus::StartButton)),
        );
        if let Focus::InOptions(options) = &mut self.focus {
            options.draw(surface, area, choices, fault);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.complaint = None;
        match (message, &mut self.focus) {
            (Message::Action(Action::Back), Focus::InOptions(_)) => self.focus = Focus::StartButton,
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (message, Focus::InOptions(options)) => {
                let transition =
                    options.handle(&message, &mut self.modes[self.rows.chosen], context);
                return transition.unwrap_or_else(|| self.start(context));
            }
            (Message::Key(Key::Tab), _)
            | (Message::Action(Action::Select), Focus::OptionsButton) => {
                self.focus = Focus::InOptions(Options::default());
            }
            (Message::Action(Action::Select) | Message::Confirmed, _) => {
                return self.start(context);
            }
            (Message::Row(row), _) if row == self.rows.chosen => return self.start(context),
            (Message::Key(Key::Char(digit @ '1'..='9')), _) => {
                self.set_level(digit as usize - '0' as usize)
            }
            (message, _) => match message.side() {
                Some(side) => self.step_sideways(side),
                None => {
                    self.rows.steer(&message, self.modes.len());
                    self.focus = Focus::StartButton;
                }
            },
        }
        Transition::Stay
    }

    /// The second half of a double click on the menu might land on the chosen row.
    fn needs_guard(&self, message: &Message) -> bool {
        matches!(message, Message::Row(_))
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mode = self.choices().draft.mode;
        let select = match &self.focus {
            Focus::InOptions(options) => return options.tips(mode),
            Focus::StartButton => "start",
            Focus::OptionsButton => "open",
        };
        let mut tips = vec![KeyTip::new(KeyTip::UP_DOWN, "mode")];
        tips.extend(
            self.choices()
                .draft
                .level()
                .map(|_| KeyTip::new(KeyTip::LEFT_RIGHT, "level")),
        );
        tips.extend([
            KeyTip::of(Action::Select, select),
            KeyTip::new(Keys::Fixed(Key::Tab), "size and more"),
        ]);
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let draft = &self.choices().draft;
        Some(
            draft
                .game
                .rules_of(draft.mode)
                .into_iter()
                .map(help_line)
                .collect(),
        )
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.stored.poll(context);
        None
    }
}
