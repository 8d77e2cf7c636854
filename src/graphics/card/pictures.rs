//! The parts of a card that are pictures. Each has a plain form for where there is no art or no room.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::Meter;
use crate::graphics::areas::length;
use crate::graphics::art::{Brush, Picture, Sprite};
use crate::graphics::theme::{Theme, Themed};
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

    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        if self.pitch(width, theme).is_some() {
            Self::LINES
        } else {
            1
        }
    }
}

impl Widget for Themed<'_, Icons> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(icons, theme) = self;
        let Some(pitch) = icons.pitch(area.width, theme) else {
            return Themed(&icons.meter, theme).render(area, buffer);
        };
        let paint = |brush: &mut Brush| {
            let height = brush.size().1;
            for place in 0..icons.meter.total {
                let sprite = if place < icons.meter.filled {
                    icons.filled
                } else {
                    icons.empty
                };
                let foot = (place as i32 * pitch + (pitch - 1) / 2, height);
                brush.stand(sprite, foot, (pitch - 1, height));
            }
        };
        Picture(theme, paint).render(area, buffer);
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

    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        if self.shows_face(width, theme) {
            Self::LINES
        } else {
            length(theme.paragraph(&self.lines).line_count(width))
        }
    }
}

impl Widget for Themed<'_, Portrait> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(portrait, theme) = self;
        let mut words = area;
        if portrait.shows_face(area.width, theme) {
            let [face, rest] = area.layout(
                &Layout::horizontal([Constraint::Length(Portrait::WIDTH), Constraint::Fill(1)])
                    .spacing(1),
            );
            Picture(theme, &portrait.paint).render(face, buffer);
            words = rest;
        }
        theme.paragraph(&portrait.lines).render(words, buffer);
    }
}
