//! The parts of a card that are made of text: a meter, a legend and a list of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Card, KeyPlaces, Part};
use crate::engine::board::Cell;
use crate::graphics::areas::length;
use crate::graphics::fitting::shortened;
use crate::graphics::theme::{Theme, Themed};
use crate::graphics::tile::{Tile, TileRole};
use crate::text::{Phrase, Tone};

/// A count out of a total. It is drawn as a pip for each, or as a bar if those do not fit.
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
            let x = area.x.saturating_sub(1);
            let area = Rect::new(x, area.y, area.width + 1, area.height);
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
    /// Explains only the roles that are on a board. The plainest tile of each stands for it.
    pub fn of_board<'a>(
        tiles: impl IntoIterator<Item = &'a Tile> + Clone,
        meanings: &[(TileRole, &'static str)],
    ) -> Self {
        let mut entries = Vec::new();
        for &(role, meaning) in meanings {
            let own = tiles.clone().into_iter().filter(|tile| tile.role == role);
            if let Some(example) = own.min_by_key(|tile| tile.label.len()) {
                entries.push((example.clone(), meaning));
            }
        }
        Self(entries)
    }

    /// `None` if there is nothing to explain.
    pub fn into_card(self) -> Option<Card> {
        (!self.0.is_empty()).then(|| Card::new("Legend").with(Part::Legend(self)))
    }

    pub fn as_swatches(&self, theme: &Theme) -> Self {
        let mut entries = self.0.clone();
        if theme.has_art() {
            for (tile, _) in &mut entries {
                tile.label = "  ".into();
            }
        }
        Self(entries)
    }

    fn widths(&self) -> Vec<usize> {
        let width = |(tile, meaning): &(Tile, &str)| tile.label.width() + 1 + meaning.width();
        self.0.iter().map(width).collect()
    }

    pub fn height(&self, width: u16) -> u16 {
        flow_height(&self.widths(), width)
    }
}

impl Widget for Themed<'_, Legend> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(legend, theme) = self;
        for ((tile, meaning), place) in legend.0.iter().zip(flow(&legend.widths(), area)) {
            // The board paints such a figure, so only its colour can be matched.
            let is_painted = tile.role == TileRole::Player && theme.has_art();
            let label = if is_painted {
                " ".repeat(tile.label.width())
            } else {
                tile.label.clone()
            };
            let label = Span::styled(label, theme.tile(tile.role, Cell::default()));
            let line = Line::from(vec![label, theme.span(Tone::Dim, format!(" {meaning}"))]);
            shortened(line, place.width).render(place, buffer);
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

    /// Where each key is drawn within an area.
    pub fn places(&self, area: Rect) -> KeyPlaces {
        let keys = self.0.iter().map(|(key, _)| *key);
        flow(&self.widths(), area).into_iter().zip(keys).collect()
    }
}

impl Widget for Themed<'_, KeyList> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(key_list, theme) = self;
        for ((key, label), place) in key_list.0.iter().zip(flow(&key_list.widths(), area)) {
            let phrase = Phrase::new(Tone::Accent, key.to_uppercase().to_string())
                .plain(format!(" {label}"));
            theme
                .line_within(&phrase, place.width)
                .render(place, buffer);
        }
    }
}

/// Fits entries of these widths into as many columns as it can, up to four. Returns the width of
/// each column, which includes a space after it.
fn columns(widths: &[usize], room: u16) -> Vec<u16> {
    for count in [4, 3, 2] {
        let mut columns = vec![0; count];
        for (index, &width) in widths.iter().enumerate() {
            columns[index % count] = columns[index % count].max(length(width) + 1);
        }
        if columns.iter().sum::<u16>() <= room + 1 {
            return columns;
        }
    }
    vec![room]
}

/// How many lines entries of these widths take, once they stand in columns.
fn flow_height(widths: &[usize], room: u16) -> u16 {
    length(widths.len().div_ceil(columns(widths, room).len()))
}

/// A place for each entry of these widths, in columns and in reading order.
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
