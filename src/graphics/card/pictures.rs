//! The parts of a card that are pictures. Each has a plain form for where there is no art or no room.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::{Meter, Part};
use crate::graphics::areas::length;
use crate::graphics::art::{self, Brush, Sprite};
use crate::graphics::theme::Theme;
use crate::text::Phrase;

/// So many of so many, as a row of sprites.
pub struct Icons {
    pub meter: Meter,
    pub filled: &'static Sprite,
    pub empty: &'static Sprite,
}

impl Icons {
    const LINES: u16 = 2;

    /// The columns from one icon to the next, if they can be shown.
    fn pitch(&self, width: u16, theme: &Theme) -> Option<i32> {
        let pitch = i32::from((width + 1) / length(self.meter.total).max(1)).min(6);
        let fits = self
            .filled
            .fitting(pitch - 1, (2 * Self::LINES).into())
            .is_some();
        (fits && theme.has_art()).then_some(pitch)
    }
}

impl Part for Icons {
    fn height(&self, width: u16, theme: &Theme) -> u16 {
        if self.pitch(width, theme).is_some() {
            Self::LINES
        } else {
            1
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let Some(pitch) = self.pitch(area.width, theme) else {
            return self.meter.render(area, buffer, theme);
        };
        art::draw(area, buffer, theme, |brush| {
            let height = brush.size().1;
            for place in 0..self.meter.total {
                let sprite = if place < self.meter.filled {
                    self.filled
                } else {
                    self.empty
                };
                brush.stand(
                    sprite,
                    (place as i32 * pitch + (pitch - 1) / 2, height),
                    (pitch - 1, height),
                );
            }
        });
    }
}

/// A face with some words beside it.
pub struct Portrait {
    pub paint: Box<dyn Fn(&mut Brush)>,
    pub lines: Vec<Phrase>,
    /// The words need this many columns, or else the face is left out.
    pub text_width: u16,
}

impl Portrait {
    const WIDTH: u16 = 12;
    const LINES: u16 = 6;

    fn shows_face(&self, width: u16, theme: &Theme) -> bool {
        theme.has_art() && width > Self::WIDTH + self.text_width
    }
}

impl Part for Portrait {
    fn height(&self, width: u16, theme: &Theme) -> u16 {
        if self.shows_face(width, theme) {
            Self::LINES
        } else {
            length(theme.paragraph(&self.lines).line_count(width))
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let mut words = area;
        if self.shows_face(area.width, theme) {
            let [face, rest] = area.layout(
                &Layout::horizontal([Constraint::Length(Self::WIDTH), Constraint::Fill(1)])
                    .spacing(1),
            );
            art::draw(face, buffer, theme, &self.paint);
            words = rest;
        }
        theme.paragraph(&self.lines).render(words, buffer);
    }
}
