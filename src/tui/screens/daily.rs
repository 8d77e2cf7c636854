//! The dailies: one day's boards, above a calendar of results.

use std::time::Instant;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::catalog::daily_boards;
use crate::config::keys::{Action, Key};
use crate::engine::game::NamedBoard;
use crate::engine::game::{Game, Mode, level_on};
use crate::engine::rules::Status;
use crate::graphics::{Theme, length};
use crate::stats::History;
use crate::text::{Phrase, Tone, count};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{
    Context, KeyTip, Keys, Message, Screen, StoredGames, Surface, Transition,
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HELP: [&str; 2] = [
    "Each day has a board and a puzzle for every game, the same for everyone. \
     The puzzles climb from level 1 on Monday to level 5 at the weekend.",
    "The calendar has a mark for each: ● won, × lost. Only your first attempt counts, \
     and only one played on its own day builds the streak.",
];

/// The words beside "Daily" on the menu, such as "●×···· today, 6 days in a row".
pub fn progress(history: &History, today: Date) -> Phrase {
    let pips = pips(history, today).then(Tone::Dim, " today");
    match history.daily_streak(today) {
        0 => pips,
        days => pips.then(Tone::Dim, format!(", {} in a row", count(days, "day"))),
    }
}

/// A mark for each of a day's boards: won, lost or not played.
fn pips(history: &History, date: Date) -> Phrase {
    let mut pips = Phrase::default();
    for (game, mode) in daily_boards() {
        pips = match history.daily(game, mode, date).map(|done| done.status) {
            Some(Status::Won) => pips.then(Tone::Good, "●"),
            Some(_) => pips.then(Tone::Danger, "×"),
            None => pips.then(Tone::Dim, "·"),
        };
    }
    pips
}

pub struct Daily {
    stored: StoredGames,
    /// The day that the player has gone back to. `None` shows today, even once midnight has passed.
    past_day: Option<Date>,
    /// The date when the screen was last drawn. Keys go by this, so that they act on the day that
    /// is shown even if the clock has jumped since, as it does when a laptop wakes.
    today: Date,
    rows: Rows,
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        Self {
            stored: StoredGames::default(),
            past_day: None,
            today: context.clock().today(),
            rows: Rows::default(),
        }
    }

    /// The day whose boards are listed.
    fn day(&self) -> Date {
        self.past_day.unwrap_or(self.today)
    }

    fn go_to(&mut self, day: Date) {
        self.past_day = (day < self.today).then_some(day);
    }

    fn open(&self, row: usize, context: &mut Context) -> Transition {
        let Some(&(game, mode)) = daily_boards().get(row) else {
            return Transition::Stay;
        };
        let daily = context
            .store
            .open(NamedBoard::Daily(game, mode, self.day()));
        Transition::enter(daily, context)
    }

    /// How one of the listed boards has gone: its result, its progress, or "not played yet".
    fn state(&self, game: &'static Game, mode: &'static Mode) -> Phrase {
        let (stored, day) = (&self.stored, self.day());
        if let Some(done) = stored.history.daily(game, mode, day) {
            let is_won = done.is_won();
            let outcome = Phrase::new(if is_won { Tone::Good } else { Tone::Warm }, done.outcome());
            return match stored.scores.of(done).and_then(|scores| scores.skill) {
                Some(skill) if !mode.is_puzzle() => {
                    outcome.then(Tone::Dim, format!(", skill {skill}"))
                }
                _ => outcome,
            };
        }
        let mut unfinished = stored.saved.iter();
        match unfinished.find(|saved| saved.is_on(NamedBoard::Daily(game, mode, day))) {
            Some(saved) => Phrase::new(Tone::Cool, saved.progress.as_deref().unwrap_or("begun")),
            None => Phrase::dim("not played yet"),
        }
    }

    fn draw_boards(&mut self, surface: &mut Surface, area: Rect) {
        let (boards, theme, mut rows) = (daily_boards(), surface.theme, self.rows);
        let widths = [Length(1), Length(15), Length(15), Fill(1)];
        rows.draw(surface, area, &widths, boards.len(), |index| {
            let (game, mode) = boards[index];
            let name = match mode.levels() {
                Some(_) => format!("{}, level {}", mode.name, level_on(self.day())),
                None => mode.name.into(),
            };
            let texts = [
                Phrase::new(Tone::Accent, (index + 1).to_string()),
                game.title.into(),
                Phrase::dim(name),
                self.state(game, mode),
            ];
            Row::new(texts.iter().map(|phrase| theme.line(phrase)))
        });
        self.rows = rows;
    }

    fn draw_calendar(&self, surface: &mut Surface, area: Rect) {
        let day = self.day();
        let inside = surface.panel(area, &day.strftime("%B %Y").to_string(), Tone::Dim);
        let width = inside.width / 7;
        let week_height = (inside.height.saturating_sub(1) / 6).clamp(1, 3);
        let place = |column: u16, line: u16| {
            Rect::new(inside.x + column * width, inside.y + line, width, 1).intersection(inside)
        };
        for (column, name) in (0..).zip(WEEKDAYS) {
            surface.text(&Phrase::dim(name), place(column, 0));
        }
        let mut week = 0;
        let dates = day.first_of_month().series(1.day());
        for date in dates.take(day.days_in_month() as usize) {
            let column = date.weekday().to_monday_zero_offset() as u16;
            let cell = place(column, 1 + week * week_height);
            surface.render(self.calendar_entry(date, width, surface.theme), cell);
            if date <= self.today {
                surface.clicks.add(cell, Message::Day(date));
            }
            week += u16::from(column == 6);
        }
    }

    /// A date's number, and the marks of its boards if it is today or any of them was played.
    fn calendar_entry(&self, date: Date, width: u16, theme: &Theme) -> Line<'static> {
        let is_to_come = date > self.today;
        let tone = if is_to_come { Tone::Dim } else { Tone::Strong };
        let mut number = theme.span(tone, format!("{:>2}", date.day()));
        if date == self.day() {
            number.style = theme.highlight();
        }
        let mut line = Line::from(number);
        let history = &self.stored.history;
        let is_played = |&(game, mode): &(&Game, &Mode)| history.daily(game, mode, date).is_some();
        if date == self.today || daily_boards().iter().any(is_played) {
            let gap = Phrase::from(if width > 8 { " " } else { "" });
            line.extend(theme.line(&gap.followed_by(pips(history, date))));
        }
        line
    }
}

impl Screen for Daily {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let (day, today) = (self.day(), self.today);
        let title = Phrase::new(Tone::Accent, "Daily")
            .then(Tone::Strong, format!(" · {}", day.strftime("%A %Y-%m-%d")));
        let status = match self.past_day {
            Some(_) => Phrase::new(Tone::Warm, "A past day builds no streak"),
            None => format!("{}-day streak", self.stored.history.daily_streak(today)).into(),
        };
        let page = page::heading(surface, area, &title, &status);
        let list_height = length(daily_boards().len()).min(page.height - 9);
        let [list, calendar] = page.layout(&Layout::vertical([Length(list_height), Max(21)]));
        self.draw_calendar(surface, calendar);
        self.draw_boards(surface, list);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let day = self.day();
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => return self.open(self.rows.chosen, context),
            Message::Row(row) => return self.open(row, context),
            Message::Key(Key::Char(digit @ '1'..='9')) => {
                return self.open(digit as usize - '1' as usize, context);
            }
            Message::Day(date) => self.go_to(date),
            Message::Action(Action::Left) => self.go_to(day.saturating_sub(1.day())),
            Message::Action(Action::Right) => self.go_to(day.saturating_add(1.day())),
            Message::Action(Action::PageUp) => self.go_to(day.saturating_sub(1.month())),
            Message::Action(Action::PageDown) => self.go_to(day.saturating_add(1.month())),
            _ => self.rows.steer(&message, daily_boards().len()),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::new(KeyTip::LEFT_RIGHT, "day"),
            KeyTip::of(Action::Select, "play"),
            KeyTip::new(Keys::Group(&[Action::PageUp, Action::PageDown]), "month"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(HELP.map(Phrase::from).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.today = context.clock().today();
        self.stored.poll(context);
        Some(context.now + context.clock().until_midnight())
    }
}
