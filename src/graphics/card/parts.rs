//! The usual things on a card.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use crate::engine::board::Cell;
use crate::graphics::areas::length;
use crate::graphics::theme::Themed;
use crate::graphics::tile::Tile;
use crate::text::{Phrase, Tone};

/// So many of so many: pips where each has room, or else a bar.
pub struct Meter {
    pub filled: usize,
    pub total: usize,
}

impl Widget for Themed<'_, Meter> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(meter, theme) = self;
        if 2 * meter.total <= usize::from(area.width) + 1 {
            let filled = theme.span(Tone::Accent, "◆ ".repeat(meter.filled));
            let empty = theme.span(Tone::Dim, "◇ ".repeat(meter.total - meter.filled));
            Line::from(vec![filled, empty]).render(area, buffer);
        } else {
            // The gauge leaves a column free after its label, even an empty one.
            let area = Rect {
                x: area.x.saturating_sub(1),
                width: area.width + 1,
                ..area
            };
            LineGauge::default()
                .label("")
                .ratio(meter.filled as f64 / meter.total as f64)
                .filled_symbol("█")
                .filled_style(theme.text(Tone::Accent))
                .unfilled_symbol("░")
                .unfilled_style(theme.frame())
                .render(area, buffer);
        }
    }
}

/// Tiles and what they mean.
pub struct Legend(pub Vec<(Tile, &'static str)>);

impl Legend {
    fn widths(&self) -> Vec<usize> {
        self.0
            .iter()
            .map(|(tile, meaning)| tile.label.width() + 1 + meaning.width())
            .collect()
    }

    pub fn height(&self, width: u16) -> u16 {
        flow_height(&self.widths(), width)
    }
}

impl Widget for Themed<'_, Legend> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(legend, theme) = self;
        for ((tile, meaning), place) in legend.0.iter().zip(flow(&legend.widths(), area)) {
            let label = Span::styled(&tile.label, theme.tile(tile.role, Cell::default()));
            Line::from(vec![label, theme.span(Tone::Dim, format!(" {meaning}"))])
                .render(place, buffer);
        }
    }
}

/// Keys and what they do. Each can be clicked.
pub struct KeyList(pub Vec<(char, &'static str)>);

impl KeyList {
    fn widths(&self) -> Vec<usize> {
        self.0.iter().map(|(_, label)| 2 + label.width()).collect()
    }

    pub fn height(&self, width: u16) -> u16 {
        flow_height(&self.widths(), width)
    }

    /// The places where a click is the same as a key.
    pub fn places(&self, area: Rect) -> Vec<(Rect, char)> {
        flow(&self.widths(), area)
            .into_iter()
            .zip(self.0.iter().map(|(key, _)| *key))
            .collect()
    }
}

impl Widget for Themed<'_, KeyList> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(key_list, theme) = self;
        for ((key, label), place) in key_list.0.iter().zip(flow(&key_list.widths(), area)) {
            let phrase = Phrase::new(Tone::Accent, key.to_uppercase().to_string())
                .plain(format!(" {label}"));
            theme.line(&phrase).render(place, buffer);
        }
    }
}

/// The width of each column, for as many columns as the entries fit in.
fn columns(widths: &[usize], room: u16) -> Vec<u16> {
    let with = |count: usize| -> Vec<u16> {
        let widest = |column| {
            widths
                .iter()
                .skip(column)
                .step_by(count)
                .max()
                .map_or(0, |&w| length(w) + 1)
        };
        (0..count).map(widest).collect()
    };
    let fitting = (2..=4)
        .rev()
        .map(with)
        .find(|columns| columns.iter().sum::<u16>() <= room + 1);
    fitting.unwrap_or(vec![room])
}

fn flow_height(widths: &[usize], room: u16) -> u16 {
    length(widths.len().div_ceil(columns(widths, room).len()))
}

/// A place for each entry, in reading order.
fn flow(widths: &[usize], area: Rect) -> Vec<Rect> {
    let columns = columns(widths, area.width);
    let gap = (area.width.saturating_sub(columns.iter().sum()) / length(columns.len())).min(2);
    let mut places = Vec::new();
    for row in area.rows() {
        let mut x = row.x;
        for &width in &columns {
            places.push(Rect { x, width, ..row }.intersection(area));
            x += width + gap;
        }
    }
    places
}
