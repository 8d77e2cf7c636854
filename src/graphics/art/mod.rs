//! Pixel art. A half block gives each character two pixels, one above the other.

mod brush;
mod font;
mod sprite;

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::colour::{Depth, Rgb};
use super::theme::{Theme, Themed};

pub use brush::Brush;
pub use sprite::Sprite;
pub(crate) use sprite::sprite;

/// A rectangle of pixels, row by row.
pub struct Pixels {
    width: usize,
    /// `None` lets the theme's paper show.
    colours: Vec<Option<Rgb>>,
}

impl Pixels {
    /// Unpainted pixels for an area of the screen: two for each character.
    pub fn covering(area: Rect) -> Self {
        Self {
            width: area.width.into(),
            colours: vec![None; 2 * area.area() as usize],
        }
    }

    pub fn at(&self, x: usize, y: usize) -> Option<Rgb> {
        *self.colours.get(y * self.width + x)?
    }
}

impl Widget for Themed<'_, Pixels> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(pixels, theme) = self;
        // Finding the nearest of 256 colours is slow and a picture has few, so they are cached.
        let mut known = HashMap::new();
        let mut shown = |pixel: Option<Rgb>| {
            let nearest = || theme.depth.colour(pixel);
            match pixel {
                None => theme.paper(),
                Some(_) if theme.depth == Depth::Rgb => nearest(),
                Some(colour) => *known.entry(colour).or_insert_with(nearest),
            }
        };
        for position in area.intersection(buffer.area).positions() {
            let x = usize::from(position.x - area.x);
            let y = 2 * usize::from(position.y - area.y);
            let (top, bottom) = (shown(pixels.at(x, y)), shown(pixels.at(x, y + 1)));
            let symbol = if top == bottom { " " } else { "▀" };
            let style = Style::reset().fg(top).bg(bottom);
            buffer[position].set_symbol(symbol).set_style(style);
        }
    }
}

/// A picture that a function paints to fill its area.
pub struct Picture<'a, F: FnOnce(&mut Brush)>(pub &'a Theme, pub F);

impl<F: FnOnce(&mut Brush)> Widget for Picture<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Picture(theme, paint) = self;
        let mut pixels = Pixels::covering(area);
        let whole = Rect::new(0, 0, area.width, 2 * area.height);
        paint(&mut Brush::new(&mut pixels, whole, theme));
        Themed(&pixels, theme).render(area, buffer);
    }
}
