//! The parts of a card that are pictures. Without art or room, each falls back on text.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::Meter;
use crate::engine::coaching::Inset;
use crate::graphics::areas::length;
use crate::graphics::art::{Brush, Picture, Sprite};
use crate::graphics::theme::{Theme, Themed};
use crate::text::Phrase;

/// A count out of a total, as a row of sprites.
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
        let image = self.filled.fitting(pitch - 1, (2 * Self::LINES).into());
        (image.is_some() && theme.has_art()).then_some(pitch)
    }

    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        self.pitch(width, theme).map_or(1, |_| Self::LINES)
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
                let is_filled = place < icons.meter.filled;
                let sprite = if is_filled { icons.filled } else { icons.empty };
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
            let widths = [Length(Portrait::WIDTH), Fill(1)];
            let [face, rest] = area.layout(&Layout::horizontal(widths).spacing(1));
            Picture(theme, &portrait.paint).render(face, buffer);
            words = rest;
        }
        theme.paragraph(&portrait.lines).render(words, buffer);
    }
}

/// A picture that a game paints. It is left out without art, so the card must say the same in words.
pub struct Painting {
    /// How many lines it takes at a width.
    pub lines: Box<dyn Fn(u16) -> u16>,
    pub paint: Box<dyn Fn(&mut Brush)>,
}

impl Painting {
    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        if theme.has_art() {
            (self.lines)(width)
        } else {
            0
        }
    }
}

/// Small pictures of one size, in rows. Each has a blank line above it.
pub struct Insets(pub Vec<Inset>);

impl Insets {
    const GAP: u16 = 2;

    /// Each picture, and its place from the top left.
    fn arranged(&self, width: u16, theme: &Theme) -> Vec<(Text<'static>, Rect)> {
        let place = |(index, Inset(lines)): (u16, &Inset)| {
            let text = Text::from_iter(lines.iter().map(|line| theme.line(line)));
            let (own, height) = (length(text.width()), length(text.height()));
            let across = ((width + Self::GAP) / (own + Self::GAP)).max(1);
            let (x, y) = (
                index % across * (own + Self::GAP),
                index / across * (height + 1) + 1,
            );
            (text, Rect::new(x, y, own, height))
        };
        (0..).zip(&self.0).map(place).collect()
    }

    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        let arranged = self.arranged(width, theme);
        arranged.last().map_or(0, |(_, place)| place.bottom() + 1)
    }
}

impl Widget for Themed<'_, Insets> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (text, place) in self.0.arranged(area.width, self.1) {
            let (x, y) = (area.x + place.x, area.y + place.y);
            text.render(Rect { x, y, ..place }.intersection(area), buffer);
        }
    }
}
