//! The titled boxes beside a board. A card is a column of parts, and a game may bring its own.

mod parts;
mod pictures;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::areas::length;
use super::theme::Theme;
use crate::engine::rules::Report;
use crate::text::{Phrase, Tone};

pub use parts::{KeyList, Legend, Meter};
pub use pictures::{Icons, Portrait};

/// The lines and the columns that a card's border and padding take.
const BORDER_LINES: u16 = 2;
const BORDER_COLUMNS: u16 = 4;

pub trait Part {
    fn height(&self, width: u16, theme: &Theme) -> u16;

    fn render(&self, area: Rect, buffer: &mut Buffer, theme: &Theme);

    /// The places where a click is the same as a key.
    fn keys(&self, _area: Rect) -> Vec<(Rect, char)> {
        Vec::new()
    }
}

pub struct Card {
    title: String,
    tone: Tone,
    parts: Vec<Box<dyn Part>>,
    /// Lines below the parts, of which as many are shown as there is room for.
    list: Vec<Phrase>,
    /// Stands in for it where it does not fit.
    smaller: Option<Box<Card>>,
}

impl Card {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            tone: Tone::Dim,
            parts: Vec::new(),
            list: Vec::new(),
            smaller: None,
        }
    }

    /// All of a report.
    pub fn text(report: Report) -> Self {
        Self::new(report.title).with_lines(report.lines)
    }

    /// As much of a report as there is room for.
    pub fn list(report: Report) -> Self {
        Self {
            list: report.lines,
            ..Self::new(report.title)
        }
    }

    pub fn is_list(&self) -> bool {
        !self.list.is_empty()
    }

    pub fn or(self, smaller: Self) -> Self {
        Self {
            smaller: Some(Box::new(smaller)),
            ..self
        }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn with(mut self, part: impl Part + 'static) -> Self {
        self.parts.push(Box::new(part));
        self
    }

    pub fn with_lines(self, lines: impl IntoIterator<Item = Phrase>) -> Self {
        lines.into_iter().fold(self, Self::with)
    }

    /// With one line of its list.
    pub fn least_height(&self, width: u16, theme: &Theme) -> u16 {
        let inner_width = width.saturating_sub(BORDER_COLUMNS);
        let parts = self
            .parts
            .iter()
            .map(|part| part.height(inner_width, theme));
        parts.fold(
            BORDER_LINES + u16::from(!self.list.is_empty()),
            u16::saturating_add,
        )
    }

    /// Returns the places where a click is the same as a key.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) -> Vec<(Rect, char)> {
        let block = theme.block(&self.title, self.tone);
        let mut rest = block.inner(area);
        block.render(area, buffer);
        let mut keys = Vec::new();
        for part in &self.parts {
            let height = part.height(rest.width, theme).min(rest.height);
            part.render(Rect { height, ..rest }, buffer, theme);
            keys.extend(part.keys(Rect { height, ..rest }));
            rest = Rect {
                y: rest.y + height,
                height: rest.height - height,
                ..rest
            };
        }
        let lines = self.list.iter().map(|phrase| theme.line(phrase));
        for (line, row) in lines.zip(rest.rows()) {
            Line::render(line, row, buffer);
        }
        keys
    }
}

/// Stacks cards in a column. Those that do not fit are left out, and lists share what is spare.
/// Returns the places where a click is the same as a key.
pub fn stack(cards: &[&Card], area: Rect, buffer: &mut Buffer, theme: &Theme) -> Vec<(Rect, char)> {
    let mut spare = area.height;
    let mut shown = Vec::new();
    for &card in cards {
        let card = match &card.smaller {
            Some(smaller) if card.least_height(area.width, theme) > spare => smaller,
            _ => card,
        };
        let height = card.least_height(area.width, theme);
        // The first card matters most, so some of it is better than none.
        if height <= spare || shown.is_empty() {
            shown.push((card, height.min(spare)));
            spare = spare.saturating_sub(height);
        }
    }
    let mut lists = length(shown.iter().filter(|(card, _)| card.is_list()).count());
    let mut keys = Vec::new();
    let mut y = area.y;
    for (card, mut height) in shown {
        if card.is_list() {
            let share = spare / lists;
            (height, spare, lists) = (height + share, spare - share, lists - 1);
        }
        keys.extend(card.render(Rect { y, height, ..area }, buffer, theme));
        y += height;
    }
    keys
}
