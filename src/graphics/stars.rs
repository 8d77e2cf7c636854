//! A row of stars, of which some have been earned.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::art::{Brush, Picture, Sprite, sprite};
use super::colour::Rgb;
use super::theme::{Theme, Themed};
use crate::engine::review::Stars;
use crate::text::{Phrase, Tone};

static STAR: Sprite = sprite!("star");
const GOLD: Rgb = Rgb::hex(0xffb81f);
const GLINT: Rgb = Rgb::hex(0xfff3a6);
const UNEARNED: Rgb = Rgb::hex(0x6b7280);
/// The columns from one painted star to the next.
const PITCH: i32 = 8;

/// `None` has no star lit.
pub struct StarRow(pub Option<Stars>);

impl StarRow {
    /// The lines that it takes to paint them. In fewer, they are letters.
    pub fn full_height(theme: &Theme) -> u16 {
        if theme.has_art() { 4 } else { 1 }
    }
}

impl Widget for Themed<'_, StarRow> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(StarRow(stars), theme) = self;
        let earned = stars.map_or(0, Stars::count);
        if area.height == 1 {
            let row = Phrase::new(Tone::Accent, " ★".repeat(earned))
                .then(Tone::Dim, " ☆".repeat(Stars::MOST - earned));
            return theme.line(&row).centered().render(area, buffer);
        }
        let paint = |brush: &mut Brush| {
            let (width, height) = brush.size();
            let pitch = PITCH.min((width + 1) / 3);
            for (place, offset) in [-pitch, 0, pitch].into_iter().enumerate() {
                let coat = if place < earned {
                    [GOLD, GLINT]
                } else {
                    [UNEARNED; 2]
                };
                brush.coat[..2].copy_from_slice(&coat);
                brush.stand(&STAR, (width / 2 + offset, height), (pitch - 1, height));
            }
        };
        Picture(theme, paint).render(area, buffer);
    }
}
