//! A month of dailies, with a mark on each day that was played.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::stats::History;
use crate::text::{Phrase, Tone};
use crate::tui::controls::banner::chosen_panel;
use crate::tui::framework::{Message, Surface};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/// The lines of the names of the days, of six weeks, and of the border.
pub const HEIGHT: u16 = 9;

pub struct Calendar<'a> {
    /// The day whose boards are shown.
    pub day: Date,
    pub today: Date,
    pub history: &'a History,
    pub is_chosen: bool,
}

impl Calendar<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let month = self.day.strftime("%B %Y").to_string();
        let inside = chosen_panel(surface, area, &month, self.is_chosen);
        let width = inside.width / 7;
        let place = |column: u16, line: u16| {
            Rect::new(inside.x + column * width, inside.y + line, width, 1).intersection(inside)
        };
        for (column, name) in (0..).zip(WEEKDAYS) {
            surface.text(&Phrase::dim(name), place(column, 0));
        }
        let mut week = 0;
        let dates = self.day.first_of_month().series(1.day());
        for date in dates.take(self.day.days_in_month() as usize) {
            let column = date.weekday().to_monday_zero_offset() as u16;
            let cell = place(column, 1 + week);
            surface.render(self.entry(date, surface), cell);
            if date <= self.today {
                surface.clicks.add(cell, Message::Day(date));
            }
            if date == self.day && self.is_chosen {
                surface.focus(cell.as_position());
            }
            week += u16::from(column == 6);
        }
    }

    /// A date's number, and its mark.
    fn entry(&self, date: Date, surface: &Surface) -> Line<'static> {
        let theme = surface.theme;
        let tone = if date > self.today {
            Tone::Dim
        } else {
            Tone::Plain
        };
        let mut number = theme.span(tone, format!("{:>2}", date.day()));
        if date == self.day {
            number.style = theme.highlight();
        }
        let mark = if !self
            .history
            .games
            .iter()
            .any(|game| game.daily == Some(date))
        {
            ""
        } else if self
            .history
            .puzzles_of(date)
            .iter()
            .all(|own| own.is_some_and(|game| game.is_won()))
        {
            "●"
        } else {
            "◐"
        };
        Line::from(vec![number, theme.span(Tone::Good, mark)])
    }
}
