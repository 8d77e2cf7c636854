//! Today: the day's three logic puzzles above a calendar. Its other boards are one key further in.

mod boards;
mod calendar;

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};

use super::dealing::open;
use crate::catalog::{daily_boards, daily_puzzles, other_dailies};
use crate::config::keys::{Action, Key, Scope};
use crate::engine::board::Direction;
use crate::engine::game::{Game, LEVEL_COUNT, Mode, NamedBoard, level_on};
use crate::graphics::{line_at, split_top};
use crate::stats::History;
use crate::text::{Phrase, Tone, capitalise, count};
use crate::tui::controls::copying::Copying;
use crate::tui::controls::rows::Rows;
use crate::tui::controls::sample::Samples;
use crate::tui::controls::{banner, page};
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};
use boards::{DayBoards, LEAST_CARD_HEIGHT, MOST_CARD_HEIGHT};
use calendar::Calendar;

const HELP: [&str; 3] = [
    "Each day has three logic puzzles, the same for everyone. They climb from level 1 on Monday \
     to level 5 at the weekend. Copying the day gives all three times, and nothing of the boards.",
    "Only your first attempt at a board counts. Any one board that you finish on its own day keeps \
     your streak going, the six others too.",
    "On the calendar, ● is a day with all three solved, and ◐ one with anything finished.",
];

pub struct Today {
    stored: StoredGames,
    /// The day that the player has asked for. `None` shows today, even once midnight has passed.
    other_day: Option<Date>,
    /// The date at the last frame or key.
    today: Date,
    /// `None` until the player moves, which stands for the first puzzle that is left.
    moved_to: Option<Pane>,
    others: Rows,
    /// A picture for each puzzle. They are made when they are first drawn.
    samples: Samples,
    copying: Copying,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    /// The logic puzzle with this index.
    Puzzle(usize),
    Calendar,
    /// The line that leads to the other boards, and the list of them.
    More,
    Others,
}

/// A few words for the menu, such as "1 of 3 done · 6-day streak". `None` if there is nothing to tell.
pub fn progress(history: &History, today: Date) -> Option<String> {
    let (puzzles, days) = (history.puzzles_of(today), history.daily_streak(today));
    let done = puzzles.iter().flatten().count();
    let mut parts = Vec::from_iter((done > 0).then(|| format!("{done} of {} done", puzzles.len())));
    parts.extend((days > 0).then(|| format!("{days}-day streak")));
    (!parts.is_empty()).then(|| parts.join(" · "))
}

impl Today {
    pub fn on(date: Date, context: &Context) -> Self {
        let today = context.clock().today();
        Self {
            stored: StoredGames::default(),
            other_day: (date != today).then_some(date),
            today,
            moved_to: None,
            others: Rows::default(),
            samples: Samples::default(),
            copying: Copying::NotAsked,
        }
    }

    /// For a player who comes back from one of the day's boards.
    pub fn from_board(
        game: &'static Game,
        mode: &'static Mode,
        date: Date,
        context: &Context,
    ) -> Self {
        let mut screen = Self::on(date, context);
        if let Some(row) = other_dailies().iter().position(|&own| own == (game, mode)) {
            (screen.moved_to, screen.others.chosen) = (Some(Pane::Others), row);
        }
        screen
    }

    /// The day whose boards are shown.
    fn day(&self) -> Date {
        self.other_day.unwrap_or(self.today)
    }

    fn go_to(&mut self, day: Date) {
        self.other_day = (day < self.today).then_some(day);
    }

    fn place(&self) -> Pane {
        self.moved_to.unwrap_or_else(|| self.first_puzzle_left())
    }

    /// A puzzle that has been begun comes before one that has not.
    fn first_puzzle_left(&self) -> Pane {
        let day = self.day();
        let is_begun = |&(game, mode): &_| {
            self.stored
                .saved_on(NamedBoard::Daily(game, mode, day))
                .is_some()
        };
        let unplayed = self
            .stored
            .history
            .puzzles_of(day)
            .iter()
            .position(Option::is_none);
        Pane::Puzzle(
            daily_puzzles()
                .iter()
                .position(is_begun)
                .or(unplayed)
                .unwrap_or(0),
        )
    }

    /// The index of the chosen board, with the puzzles first. The calendar has none.
    fn chosen_board(&self) -> Option<usize> {
        match self.place() {
            Pane::Puzzle(index) => Some(index),
            Pane::Calendar | Pane::More => None,
            Pane::Others => Some(daily_puzzles().len() + self.others.chosen),
        }
    }

    fn play(&self, index: usize, context: &mut Context) -> Transition {
        let Some(&(game, mode)) = daily_boards().get(index) else {
            return Transition::Stay;
        };
        Transition::or_notify(
            open(NamedBoard::Daily(game, mode, self.day()), context),
            context,
        )
    }

    /// Down leads from the puzzles to the calendar, and from there to the other boards.
    fn steer(&mut self, direction: Direction) {
        use Direction::{Down, Left, Right, Up};
        let (place, day) = (self.place(), self.day());
        self.moved_to = Some(place);
        match (place, direction) {
            (Pane::Puzzle(index), Left) => {
                self.moved_to = Some(Pane::Puzzle(index.saturating_sub(1)))
            }
            (Pane::Puzzle(index), Right) if index + 1 < daily_puzzles().len() => {
                self.moved_to = Some(Pane::Puzzle(index + 1))
            }
            (Pane::Puzzle(_), Down) | (Pane::More, Up) => self.moved_to = Some(Pane::Calendar),
            (Pane::Calendar, Up) => self.moved_to = None,
            (Pane::Calendar, Left) => self.go_to(day.saturating_sub(1.day())),
            (Pane::Calendar, Right) if day < self.today => self.go_to(day.saturating_add(1.day())),
            (Pane::Calendar, Down) => self.moved_to = Some(Pane::More),
            (Pane::Others, Up) => self.others.chosen = self.others.chosen.saturating_sub(1),
            (Pane::Others, Down) => {
                self.others.chosen = (self.others.chosen + 1).min(other_dailies().len() - 1)
            }
            _ => {}
        }
    }

    fn status(&self) -> Phrase {
        match (
            self.day().cmp(&self.today),
            self.stored.history.daily_streak(self.today),
        ) {
            (Ordering::Less, _) => Phrase::dim("builds no streak"),
            (Ordering::Greater, _) => Phrase::new(Tone::Warm, "early: practice"),
            (Ordering::Equal, 0) => Phrase::default(),
            (Ordering::Equal, days) => {
                Phrase::new(Tone::Warm, format!("{} in a row", count(days, "day")))
            }
        }
    }
}

impl Screen for Today {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let (day, place) = (self.day(), self.place());
        let name = if day == self.today { "Today" } else { "Daily" };
        let date = format!(
            "  {} · level {} of {LEVEL_COUNT}",
            day.strftime("%A %-d %B"),
            level_on(day)
        );
        let page = page::heading(
            surface,
            area,
            &page::title(name).plain(date),
            &self.status(),
        );
        let heights = [Min(LEAST_CARD_HEIGHT), Length(calendar::HEIGHT), Length(1)];
        let [page, _] = split_top(page, MOST_CARD_HEIGHT + calendar::HEIGHT);
        let [cards, month, more] = page.layout(&Layout::vertical(heights));
        let boards = DayBoards {
            day,
            stored: &self.stored,
        };
        banner::link(
            surface,
            more,
            "More boards",
            boards.others_in_brief(),
            place == Pane::More,
        );
        surface.clicks.add(more, Message::Confirmed);
        let is_chosen = place == Pane::Calendar;
        Calendar {
            day,
            today: self.today,
            history: &self.stored.history,
            is_chosen,
        }
        .draw(surface, month);

        let puzzles = daily_puzzles();
        let areas = Layout::horizontal(vec![Fill(1); puzzles.len()]).split(cards);
        for (index, (&card, (game, mode))) in areas.iter().zip(puzzles).enumerate() {
            let title = format!("{} {}", index + 1, capitalise(mode.name));
            let inside = banner::chosen_panel(surface, card, &title, place == Pane::Puzzle(index));
            boards.draw_puzzle(surface, inside, index, self.samples.of(game, mode));
            surface.clicks.add(card, Message::Button(index));
        }
        if let Some(remark) = self.copying.remark() {
            surface.line(&remark, line_at(page, page.y - 1));
        }
        if place == Pane::Others {
            boards.draw_others(surface, area, &mut self.others);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match (message.action(), self.moved_to) {
            (Some(Action::Back), Some(Pane::Others)) => self.moved_to = Some(Pane::More),
            (Some(Action::Back), _) => return Transition::Pop,
            _ => {}
        }
        self.stored.wait(context);
        self.copying.put_away();
        // A laptop may have slept past midnight since the last frame. Only a copy is of what is shown.
        if message.action() != Some(Action::Copy) {
            self.today = context.clock().today();
        }
        let day = self.day();
        match message {
            Message::Action(Action::Select) => match self.chosen_board() {
                Some(index) => return self.play(index, context),
                None if self.place() == Pane::More => self.moved_to = Some(Pane::Others),
                None => self.moved_to = None,
            },
            Message::Confirmed => self.moved_to = Some(Pane::Others),
            Message::Button(index) => return self.play(index, context),
            Message::Row(row) => return self.play(daily_puzzles().len() + row, context),
            Message::Key(Key::Char(digit @ '1'..='9')) => {
                return self.play(digit as usize - '1' as usize, context);
            }
            Message::Action(Action::Copy) => {
                self.copying = Copying::begin(self.stored.history.day_lines(day), context)
            }
            Message::Day(date) => self.go_to(date),
            Message::Action(Action::PageUp) => self.go_to(day.saturating_sub(1.month())),
            Message::Action(Action::PageDown) => self.go_to(day.saturating_add(1.month())),
            _ => {
                if let Some(direction) = message.direction() {
                    self.steer(direction);
                }
            }
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let select = match self.place() {
            Pane::Calendar => "this day",
            Pane::More => "open",
            Pane::Puzzle(index) if self.stored.history.puzzles_of(self.day())[index].is_some() => {
                "practise"
            }
            Pane::Puzzle(_) | Pane::Others => "play",
        };
        let has_results = self
            .stored
            .history
            .puzzles_of(self.day())
            .iter()
            .any(Option::is_some);
        let months = Keys::Group(&[Action::PageUp, Action::PageDown]);
        let tips = vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, select),
            KeyTip::of(Action::Copy, "copy the day").in_footer_if(has_results),
            KeyTip::new(months, "month").in_footer_if(self.place() == Pane::Calendar),
        ];
        KeyTip::with_help_and_back(
            tips,
            if self.place() == Pane::Others {
                "back"
            } else {
                "menu"
            },
        )
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(HELP.map(Phrase::from).into())
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.today = context.clock().today();
        self.stored.poll(context);
        self.copying.collect(Duration::ZERO);
        Some(context.now + context.clock().until_midnight()?)
    }
}
