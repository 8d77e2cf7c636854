//! Learn: short lessons on the games, and then a voyage of islands for each logic puzzle.

mod islands;
mod lessons;

use std::time::Instant;

use ratatui::layout::Rect;

use super::dealing::open;
use crate::catalog::voyages;
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::game::{Island, NamedBoard, Voyage};
use crate::graphics::SeaChart;
use crate::stats::next::board_after;
use crate::text::{Phrase, capitalise};
use crate::tui::controls::form::index_of;
use crate::tui::controls::page;
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};
use lessons::LessonList;

const HELP: [&str; 3] = [
    "The first page has a short lesson on each original game, and then on their other modes.",
    "Each logic puzzle has a voyage of islands. The first teach its rules. Every later one is \
     built round one idea, and the last are large and hard.",
    "Nothing is locked, and an island that you leave is saved. A clean win, with no mistake, guess \
     or help, earns a ★. Any other win gets a ✓, and you can come back for the star.",
];

pub struct Learn {
    stored: StoredGames,
    page: LearnTab,
    /// The island that the player has just left, until the games have been read to find the next.
    left: Option<NamedBoard>,
}

enum LearnTab {
    /// With the chosen island.
    Islands(Voyage, &'static Island),
    Lessons(LessonList),
}

impl Learn {
    pub fn new(context: &Context) -> Self {
        Self {
            stored: StoredGames::default(),
            page: LearnTab::Lessons(LessonList::new(&context.store)),
            left: None,
        }
    }

    pub fn from_island(voyage: Voyage, island: &'static Island) -> Self {
        Self {
            stored: StoredGames::default(),
            page: LearnTab::Islands(voyage, island),
            left: Some(NamedBoard::Island(voyage, island)),
        }
    }

    /// Moves on from the island that was left, unless that is unfinished.
    fn sail_on(&mut self) {
        let finished = self
            .left
            .take()
            .filter(|&left| self.stored.saved_on(left).is_none());
        if let Some(NamedBoard::Island(voyage, island)) =
            finished.and_then(|left| board_after(left, &self.stored.history))
        {
            self.page = LearnTab::Islands(voyage, island);
        }
    }

    /// An island that has been begun comes before one that has not.
    fn page_of(&self, voyage: Voyage) -> Option<LearnTab> {
        let is_begun = |island: &&'static Island| {
            self.stored
                .saved_on(NamedBoard::Island(voyage, island))
                .is_some()
        };
        let begun = voyage.islands().iter().find(is_begun);
        let next = begun.or(self.stored.history.logbook(voyage).next_from(1));
        Some(LearnTab::Islands(
            voyage,
            next.or(voyage.islands().first())?,
        ))
    }

    fn tab(&self) -> usize {
        match &self.page {
            LearnTab::Lessons(_) => 0,
            LearnTab::Islands(voyage, _) => 1 + index_of(&voyages(), *voyage),
        }
    }

    /// Turns to the tab with this index. After the last comes the first again.
    fn turn_to(&mut self, tab: usize, context: &Context) {
        let voyages = voyages();
        let index = (tab % (voyages.len() + 1)).checked_sub(1);
        let islands = index.and_then(|index| self.page_of(voyages[index]));
        self.page = islands.unwrap_or_else(|| LearnTab::Lessons(LessonList::new(&context.store)));
    }

    fn turn_back(&mut self, context: &Context) {
        self.turn_to(self.tab() + voyages().len(), context);
    }

    /// Moves over the chart. Past its top or its bottom lies the page before or after.
    fn sail(&mut self, voyage: Voyage, from: &Island, direction: Direction, context: &Context) {
        let (all, index) = (voyage.islands(), from.number - 1);
        let per_row = SeaChart::row_length(all.len());
        let next = match direction {
            Direction::Left => index.saturating_sub(1),
            Direction::Right => (index + 1).min(all.len() - 1),
            Direction::Up if index < per_row => return self.turn_back(context),
            Direction::Up => index - per_row,
            Direction::Down => index + per_row,
        };
        match all.get(next) {
            Some(island) => self.page = LearnTab::Islands(voyage, island),
            None => self.turn_to(self.tab() + 1, context),
        }
    }

    fn handle_on_chart(
        &mut self,
        voyage: Voyage,
        chosen: &'static Island,
        message: &Message,
        context: &mut Context,
    ) -> Transition {
        let clicked = match *message {
            Message::Row(index) => voyage.islands().get(index),
            _ => None,
        };
        if message.action() == Some(Action::Select) || clicked == Some(chosen) {
            return Transition::or_notify(
                open(NamedBoard::Island(voyage, chosen), context),
                context,
            );
        }
        if let Some(island) = clicked {
            self.page = LearnTab::Islands(voyage, island);
        } else if let Some(direction) = message.direction() {
            self.sail(voyage, chosen, direction, context);
        }
        Transition::Stay
    }
}

impl Screen for Learn {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let status = match &self.page {
            LearnTab::Islands(voyage, _) => islands::status(&self.stored.history.logbook(*voyage)),
            LearnTab::Lessons(list) => list.status(&context.store),
        };
        let mut tabs = Vec::from_iter(voyages().iter().map(|voyage| capitalise(voyage.mode.name)));
        tabs.insert(0, "Games".into());
        let page = page::heading_with_tabs(surface, area, "Learn", &tabs, self.tab(), &status);
        match &mut self.page {
            LearnTab::Islands(voyage, chosen) => {
                islands::draw(surface, page, *voyage, chosen, &self.stored)
            }
            LearnTab::Lessons(list) => list.draw(surface, page, &context.store),
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if message.action() == Some(Action::Back) {
            return Transition::Pop;
        }
        if self.stored.wait(context) {
            self.sail_on();
        }
        match (&message, &mut self.page) {
            (Message::Key(Key::Tab), _)
            | (Message::Action(Action::Right), LearnTab::Lessons(_)) => {
                self.turn_to(self.tab() + 1, context)
            }
            (Message::Key(Key::BackTab), _)
            | (Message::Action(Action::Left), LearnTab::Lessons(_)) => self.turn_back(context),
            (&Message::Button(tab), _) => self.turn_to(tab, context),
            (_, LearnTab::Lessons(list)) => return list.handle(&message),
            (_, &mut LearnTab::Islands(voyage, chosen)) => {
                return self.handle_on_chart(voyage, chosen, &message, context);
            }
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, "play"),
            KeyTip::new(Keys::Fixed(Key::Tab), "page"),
        ];
        KeyTip::with_help_and_back(tips, "menu")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(HELP.map(Phrase::from).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        if self.stored.poll(context) {
            self.sail_on();
        }
        None
    }
}
