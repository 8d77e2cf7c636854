//! Learn: a voyage of islands for each logic puzzle, and a last page of short lessons.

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
use crate::stats::next::{board_after, next_island};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::form::index_of;
use crate::tui::controls::page;
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};
use lessons::LessonList;

const HELP: [&str; 3] = [
    "Each game has a logic puzzle, and each of those has twelve islands. The first two teach its \
     rules. Every later one is built round one idea, and the last are large and hard.",
    "Nothing is locked, and an island that you leave is saved. A clean win, with no mistake, guess \
     or help, earns a ★. Any other win gets a ✓, and you can come back for the star.",
    "The lessons, on the last page, are about the warm-ups and the original games.",
];

#[derive(Default)]
pub struct Learn {
    stored: StoredGames,
    /// `None` until the games have been read, which tell where to start.
    page: Option<LearnTab>,
    /// The island that the player has just left, if they came from one.
    left: Option<NamedBoard>,
}

enum LearnTab {
    /// With the chosen island.
    Islands(Voyage, &'static Island),
    Lessons(LessonList),
}

/// The words beside "Learn" on the menu.
pub fn progress(stored: &StoredGames) -> Phrase {
    let is_new = stored.history.games.is_empty() && stored.saved.is_empty();
    let logbooks = voyages()
        .into_iter()
        .map(|voyage| stored.history.logbook(voyage));
    let (mut solved, mut stars, mut all) = (0, 0, 0);
    for logbook in logbooks {
        solved += logbook.solved();
        stars += logbook.stars();
        all += logbook.voyage.islands().len();
    }
    match solved {
        0 if is_new => Phrase::new(Tone::Good, "New here? Start here"),
        0 => Phrase::dim(format!("{all} islands")),
        _ => Phrase::dim(format!("{solved} of {all} islands, {stars} ★")),
    }
}

impl Learn {
    pub fn from_island(island: NamedBoard) -> Self {
        Self {
            left: Some(island),
            ..Self::default()
        }
    }

    /// Opens the page of the island that is next, or else the first page.
    fn find_the_way(&mut self, context: &Context) {
        match self.next_island() {
            Some(NamedBoard::Island(voyage, island)) => {
                self.page = Some(LearnTab::Islands(voyage, island))
            }
            _ => self.turn_to(0, context),
        }
    }

    /// An island that is unfinished comes before the one after the last that was played.
    fn next_island(&self) -> Option<NamedBoard> {
        let history = &self.stored.history;
        match self.left {
            Some(left) if self.stored.saved_on(left).is_some() => Some(left),
            Some(left) => board_after(left, history).or(Some(left)),
            None => {
                let mut saved = self.stored.saved.iter();
                let begun = saved.find_map(|saved| NamedBoard::of(&saved.setup, None));
                begun.or_else(|| next_island(history))
            }
        }
    }

    fn page_of(&self, voyage: Voyage) -> Option<LearnTab> {
        let next = self.stored.history.logbook(voyage).next_from(1);
        Some(LearnTab::Islands(
            voyage,
            next.or(voyage.islands().first())?,
        ))
    }

    fn tab(&self) -> usize {
        match &self.page {
            Some(LearnTab::Islands(voyage, _)) => index_of(&voyages(), *voyage),
            Some(LearnTab::Lessons(_)) => voyages().len(),
            None => 0,
        }
    }

    /// Turns to the tab with this index. After the last comes the first again.
    fn turn_to(&mut self, tab: usize, context: &Context) {
        let voyages = voyages();
        self.page = match voyages.get(tab % (voyages.len() + 1)) {
            Some(&voyage) => self.page_of(voyage),
            None => Some(LearnTab::Lessons(LessonList::new(&context.store))),
        };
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
            Some(island) => self.page = Some(LearnTab::Islands(voyage, island)),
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
            self.page = Some(LearnTab::Islands(voyage, island));
        } else if let Some(direction) = message.direction() {
            self.sail(voyage, chosen, direction, context);
        }
        Transition::Stay
    }
}

impl Screen for Learn {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let status = match &self.page {
            Some(LearnTab::Islands(voyage, _)) => {
                islands::status(&self.stored.history.logbook(*voyage))
            }
            Some(LearnTab::Lessons(list)) => list.status(&context.store),
            None => Phrase::default(),
        };
        let mut tabs = Vec::from_iter(voyages().iter().map(|voyage| capitalise(voyage.mode.name)));
        tabs.push("Lessons".into());
        let page = page::heading_with_tabs(surface, area, "Learn", &tabs, self.tab(), &status);
        match &mut self.page {
            Some(LearnTab::Islands(voyage, chosen)) => {
                islands::draw(surface, page, *voyage, chosen, &self.stored)
            }
            Some(LearnTab::Lessons(list)) => list.draw(surface, page, &context.store),
            None => {}
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if message.action() == Some(Action::Back) {
            return Transition::Pop;
        }
        if self.stored.wait(context) {
            self.find_the_way(context);
        }
        match (&message, &mut self.page) {
            (Message::Key(Key::Tab), _)
            | (Message::Action(Action::Right), Some(LearnTab::Lessons(_))) => {
                self.turn_to(self.tab() + 1, context)
            }
            (Message::Key(Key::BackTab), _)
            | (Message::Action(Action::Left), Some(LearnTab::Lessons(_))) => {
                self.turn_back(context)
            }
            (&Message::Button(tab), _) => self.turn_to(tab, context),
            (Message::Action(Action::Up), Some(LearnTab::Lessons(list)))
                if list.is_at_the_top() =>
            {
                self.turn_back(context)
            }
            (_, Some(LearnTab::Lessons(list))) => return list.handle(&message),
            (_, &mut Some(LearnTab::Islands(voyage, chosen))) => {
                return self.handle_on_chart(voyage, chosen, &message, context);
            }
            (_, None) => {}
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
            self.find_the_way(context);
        }
        None
    }
}
