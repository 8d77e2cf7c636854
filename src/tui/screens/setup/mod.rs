//! A game's page: its original, its harder forms and its logic puzzle, and the rest under More.

mod choices;
mod drawing;
mod options;
mod shelf;

use std::time::Instant;

use ratatui::layout::Rect;

use super::choice::{ChoiceDialog, Offer};
use super::pager::help_line;
use crate::config::keys::{Action, Key};
use crate::engine::game::{Game, LEVEL, Mode};
use crate::text::{Fault, Phrase, Tone};
use crate::tui::controls::form::Digits;
use crate::tui::controls::rows;
use crate::tui::controls::sample::Samples;
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};
use choices::Choices;
use drawing::Turn;
use options::Options;
use shelf::{Dial, Shelf};

pub struct GamePage {
    game: &'static Game,
    /// The original's is first, and any that is not on the page is last.
    shelves: Vec<Shelf>,
    stop: Stop,
    digits: Digits,
    /// The dialog that is open over the page, with the index of its shelf.
    options: Option<(usize, Options)>,
    /// What can be clicked in the last frame. A click's message holds an index into this.
    targets: Vec<Target>,
    stored: StoredGames,
    samples: Samples,
    /// Why the game could not be dealt. It is shown until the next key.
    complaint: Option<Fault>,
}

/// A place that Up and Down lead to. Each `usize` here and in [`Target`] is the index of a shelf.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Stop {
    /// `None` on a shelf that has nothing to set.
    Shelf(usize, Option<Dial>),
    More,
}

#[derive(Debug, Clone, Copy)]
enum Target {
    Shelf(usize),
    Dial(usize, Dial, Turn),
    More,
}

/// Starts a new board of a mode as its page would, if nothing were changed but, perhaps, the level.
pub fn start_usual(
    game: &'static Game,
    mode: &'static Mode,
    level: Option<usize>,
    context: &Context,
) -> Result<Transition, Fault> {
    let mut choices = Choices::usual(game, mode, context);
    if let Some(level) = level {
        choices.choose(&LEVEL, level);
    }
    choices.start(context)
}

impl GamePage {
    /// Opens on the mode that was played last.
    pub fn new(game: &'static Game, context: &mut Context) -> Self {
        let mode = context.store.last_mode(game).unwrap_or(game.original());
        let mut page = Self {
            game,
            shelves: Shelf::all(game, mode, context),
            stop: Stop::More,
            digits: Digits::default(),
            options: None,
            targets: Vec::new(),
            stored: StoredGames::default(),
            samples: Samples::default(),
            complaint: None,
        };
        let has_it = |shelf: &Shelf| shelf.choices().draft.mode == mode;
        page.go_to(page.shelves.iter().position(has_it).unwrap_or(0));
        page
    }

    fn stops(&self) -> Vec<Stop> {
        let mut stops = Vec::new();
        for (index, shelf) in self
            .shelves
            .iter()
            .enumerate()
            .filter(|(_, shelf)| shelf.is_on_the_page())
        {
            let dials = shelf.dials();
            stops.extend(dials.is_empty().then_some(Stop::Shelf(index, None)));
            stops.extend(dials.into_iter().map(|dial| Stop::Shelf(index, Some(dial))));
        }
        stops.push(Stop::More);
        stops
    }

    /// Goes to the first stop of a shelf or, if that is not on the page, to More.
    fn go_to(&mut self, shelf: usize) {
        let is_on_it = |stop: &Stop| matches!(*stop, Stop::Shelf(own, _) if own == shelf);
        self.stop = self
            .stops()
            .into_iter()
            .find(is_on_it)
            .unwrap_or(Stop::More);
    }

    /// The shelf that is chosen or, from More, the one above that.
    fn shelf_in_view(&self) -> usize {
        match self.stop {
            Stop::Shelf(index, _) => index,
            Stop::More => self
                .shelves
                .iter()
                .rposition(Shelf::is_on_the_page)
                .unwrap_or(0),
        }
    }

    fn start(&mut self, shelf: usize, context: &Context) -> Transition {
        self.shelves[shelf]
            .choices()
            .start(context)
            .unwrap_or_else(|fault| {
                self.complaint = Some(fault);
                Transition::Stay
            })
    }

    fn what_is_under_more(&self) -> &'static str {
        if self.shelves.iter().all(Shelf::is_on_the_page) {
            "other settings"
        } else {
            "a warm-up, and other settings"
        }
    }

    /// Asks whose options to open. The answer is a [`Message::Row`] with the index of a shelf.
    fn more(&self) -> Transition {
        let mut shelves = Vec::from_iter(self.shelves.iter().enumerate());
        shelves.sort_by_key(|(_, shelf)| shelf.is_on_the_page());
        let offer = |(index, shelf): (usize, &Shelf)| {
            let about = if shelf.is_on_the_page() {
                options::in_brief(shelf.choices().draft.mode)
            } else {
                "a quick puzzle, with its clues given".into()
            };
            let label =
                Phrase::new(Tone::Strong, format!("{:15}", shelf.title())).then(Tone::Dim, about);
            Offer::new(None, label, Message::Row(index))
        };
        Transition::push(ChoiceDialog::new(
            "More",
            shelves.into_iter().map(offer).collect(),
        ))
    }

    fn click(&mut self, target: Target, context: &mut Context) -> Transition {
        match (target, self.stop) {
            (Target::Shelf(index), Stop::Shelf(own, _)) if own == index => {
                return self.start(index, context);
            }
            (Target::Shelf(index), _) => self.go_to(index),
            (Target::Dial(index, dial, turn), _) => {
                self.stop = Stop::Shelf(index, Some(dial));
                match turn {
                    Turn::Toward(direction) => self.shelves[index].turn(dial, direction, context),
                    Turn::To(option) => self.shelves[index].pick(dial, option, context),
                }
            }
            (Target::More, _) => {
                self.stop = Stop::More;
                return self.more();
            }
        }
        Transition::Stay
    }

    /// Takes a digit for the number that is chosen. Returns false for any other message.
    fn type_a_number(&mut self, message: &Message) -> bool {
        let Stop::Shelf(index, Some(Dial::Number(parameter))) = self.stop else {
            return false;
        };
        let choices = self.shelves[index].choices_mut();
        let Some(typed) = self.digits.edit(message, choices.draft.value(parameter)) else {
            return false;
        };
        // A level has only one digit, so each is a whole number, and a wrong one is passed over.
        if *parameter == LEVEL {
            self.digits = Digits::default();
        }
        if *parameter != LEVEL || parameter.range.contains(&typed) {
            choices.choose(parameter, typed);
        }
        true
    }

    fn steer(&mut self, message: &Message, context: &mut Context) {
        if let (Some(side), Stop::Shelf(index, Some(dial))) = (message.side(), self.stop) {
            return self.shelves[index].turn(dial, side, context);
        }
        let stops = self.stops();
        let place = stops
            .iter()
            .position(|&stop| stop == self.stop)
            .unwrap_or(0);
        if let Some(place) = rows::moved(place, message) {
            self.stop = stops[place.min(stops.len() - 1)];
        }
    }
}

impl Screen for GamePage {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        self.draw_page(surface, area);
        if let Some((index, options)) = &mut self.options {
            options.draw(
                surface,
                area,
                self.shelves[*index].choices(),
                self.complaint.as_ref(),
            );
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.complaint = None;
        if let Some((index, options)) = &mut self.options {
            let index = *index;
            if message.action() != Some(Action::Back) {
                let transition =
                    options.handle(&message, self.shelves[index].choices_mut(), context);
                self.shelves[index].follow_the_file(context);
                return transition.unwrap_or_else(|| self.start(index, context));
            }
            self.options = None;
            self.go_to(index);
            return Transition::Stay;
        }
        if self.type_a_number(&message) {
            return Transition::Stay;
        }
        match (&message, self.stop) {
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (Message::Action(Action::Select), Stop::Shelf(index, _)) => {
                return self.start(index, context);
            }
            (Message::Action(Action::Select) | Message::Key(Key::Tab), Stop::More) => {
                return self.more();
            }
            (&Message::Row(index), _) | (Message::Key(Key::Tab), Stop::Shelf(index, _)) => {
                self.options = Some((index, Options::default()))
            }
            (&Message::Button(target), _) if target < self.targets.len() => {
                return self.click(self.targets[target], context);
            }
            _ => self.steer(&message, context),
        }
        Transition::Stay
    }

    /// The second half of a double click on the menu might land on the chosen shelf.
    fn needs_guard(&self, message: &Message) -> bool {
        matches!(*message, Message::Button(target) if matches!(self.targets.get(target), Some(Target::Shelf(_))))
    }

    fn tips(&self) -> Vec<KeyTip> {
        if let Some((index, options)) = &self.options {
            return options.tips(self.shelves[*index].choices().draft.mode);
        }
        let has_a_dial = matches!(self.stop, Stop::Shelf(_, Some(_)));
        let tips = vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::new(KeyTip::LEFT_RIGHT, "change").in_footer_if(has_a_dial),
            KeyTip::of(
                Action::Select,
                if self.stop == Stop::More {
                    "open"
                } else {
                    "play"
                },
            ),
            KeyTip::new(Keys::Fixed(Key::Tab), "more for this row").in_footer_if(false),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let index = match (&self.options, self.stop) {
            (&Some((index, _)), _) | (None, Stop::Shelf(index, _)) => index,
            (None, Stop::More) => self.shelves.len() - 1,
        };
        let rules = self.game.rules_of(self.shelves[index].choices().draft.mode);
        Some(rules.into_iter().map(help_line).collect())
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.stored.poll(context);
        None
    }

    /// Keeps the original's size for next time, unless it cannot be played.
    fn close(self: Box<Self>, context: &mut Context) {
        let mut draft = context.config().draft(self.game);
        let configured = draft.size();
        draft
            .chosen
            .clone_from(&self.shelves[0].choices().draft.chosen);
        if draft.resolve(0).is_ok() {
            context
                .store
                .remember_size(self.game, draft.size(), configured);
        }
    }
}
