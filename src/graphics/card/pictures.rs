//! The parts of a card that are pictures. Without art or room, each falls back on text.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Meter;
use crate::engine::coaching::Inset;
use crate::graphics::areas::length;
use crate::graphics::art::{Brush, Picture, Sprite};
use crate::graphics::theme::{Theme, Themed};
use crate::text::{Phrase, Tone};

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
    /// Each picture, and its place from the top left. Cells are square if all fit in one row so.
    fn arranged(&self, width: u16, theme: &Theme) -> Vec<(Text<'static>, Rect)> {
        let square = self.with_cells_of(2, width, theme);
        if square.iter().all(|(_, place)| place.y == 1) {
            square
        } else {
            self.with_cells_of(1, width, theme)
        }
    }

    /// A cell takes so many `columns`, and so does the gap between two pictures.
    fn with_cells_of(&self, columns: u16, width: u16, theme: &Theme) -> Vec<(Text<'static>, Rect)> {
        let cell = |(tone, sign): (Tone, &str)| {
            theme.span(tone, format!("{sign:0$}", usize::from(columns)))
        };
        let place = |(index, Inset(lines)): (u16, &Inset)| {
            let text = Text::from_iter(
                lines
                    .iter()
                    .map(|line| Line::from_iter(line.parts().map(cell))),
            );
            let (own, height) = (length(text.width()), length(text.height()));
            let across = ((width + columns) / (own + columns)).max(1);
            let (x, y) = (
                index % across * (own + columns),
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
