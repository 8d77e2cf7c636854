//! The board widget that every game shares: tiles, their labels, the cursor and scrolling.

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::geometry::{BoardState, Geometry, TileSize};
use super::theme::Theme;
use super::tile::{Tile, TileRole};
use super::{centred, length};
use crate::engine::grid::{Cell, Size};
use crate::engine::labels::Labels;
use crate::text::Tone;

pub struct Board<'a> {
    pub size: Size,
    pub tile: &'a dyn Fn(Cell) -> Tile,
    /// `None` leaves out the names of the rows and columns.
    pub labels: Option<Labels>,
    pub cursor: Option<Cell>,
    /// The cell that the coach points at.
    pub advised: Option<Cell>,
    /// A board too large for its area keeps this cell in view.
    pub focus: Cell,
    pub theme: &'a Theme,
}

impl<'a> Board<'a> {
    pub fn new(size: Size, tile: &'a dyn Fn(Cell) -> Tile, theme: &'a Theme) -> Self {
        Self {
            size,
            tile,
            labels: None,
            cursor: None,
            advised: None,
            focus: Cell::default(),
            theme,
        }
    }

    /// The largest tiles with which the whole board fits, if there are any.
    pub fn tile_size(&self, room: layout::Size) -> Option<TileSize> {
        let fits = |tile: &TileSize| {
            let needed = self.extent(*tile, self.size);
            needed.width <= room.width && needed.height <= room.height
        };
        TileSize::LETTERS.iter().copied().rfind(fits)
    }

    /// How much of this room the board would fill.
    pub fn size_within(&self, room: layout::Size) -> layout::Size {
        match self.tile_size(room) {
            Some(tile) => self.extent(tile, self.size),
            None => room,
        }
    }

    /// The room that the labels take, left of the tiles and above them.
    fn margins(&self) -> layout::Size {
        match self.labels {
            Some(labels) => layout::Size::new(length(labels.row(self.size.rows - 1).len()) + 1, 1),
            None => layout::Size::ZERO,
        }
    }

    fn extent(&self, tile: TileSize, cells: Size) -> layout::Size {
        let margins = self.margins();
        let lines = (length(cells.rows) * tile.height).div_ceil(2);
        layout::Size::new(margins.width + length(cells.cols) * tile.width, margins.height + lines)
    }

    /// `None` if there is no room for a single tile.
    fn arrange(&self, area: Rect, state: &mut BoardState) -> Option<Geometry> {
        let margins = self.margins();
        let (tile, in_view) = match self.tile_size(area.as_size()) {
            Some(tile) => (tile, self.size),
            None => {
                let tile = TileSize::SCROLLING;
                // One line says how much is out of view.
                let rows = area.height.saturating_sub(margins.height + 1);
                let cols = area.width.saturating_sub(margins.width) / tile.width;
                (tile, Size::new(self.size.rows.min(rows.into()), self.size.cols.min(cols.into())))
            }
        };
        if in_view.area() == 0 {
            return None;
        }
        let extent = self.extent(tile, in_view);
        let whole = centred(area, extent.width, extent.height + u16::from(in_view != self.size));
        let tiles = Rect::new(
            whole.x + margins.width,
            whole.y + margins.height,
            extent.width - margins.width,
            extent.height - margins.height,
        );
        let first = state.scroll_to(self.focus, in_view, self.size);
        Some(Geometry { tile, area: tiles, offset: 0, board: self.size, first, in_view })
    }

    fn draw_labels(&self, labels: Labels, geometry: Geometry, buffer: &mut Buffer) {
        let Geometry { area, first, .. } = geometry;
        let tone = |is_current| if is_current { Tone::Accent } else { Tone::Dim };
        for row in first.row..=geometry.last().row {
            let (label, line) = (labels.row(row), geometry.middle_of(Cell::new(row, first.col)));
            let style = self.theme.text(tone(row == self.focus.row));
            buffer.set_string(area.x - 1 - length(label.len()), line.y, label, style);
        }
        for col in first.col..=geometry.last().col {
            let line = Rect { y: area.y - 1, ..geometry.middle_of(Cell::new(first.row, col)) };
            write_centred(
                &labels.col(col),
                line,
                self.theme.text(tone(col == self.focus.col)),
                buffer,
            );
        }
    }

    fn draw_what_is_hidden(&self, geometry: Geometry, buffer: &mut Buffer) {
        let hidden = geometry.hidden().into_iter().filter(|&(_, count)| count > 0);
        let counts: Vec<String> =
            hidden.map(|(way, count)| format!("{}{count}", way.arrow())).collect();
        if !counts.is_empty() {
            let line =
                Line::from(self.theme.span(Tone::Dim, format!("more: {}", counts.join("  "))));
            line.centered()
                .render(Rect { y: geometry.area.bottom(), height: 1, ..geometry.area }, buffer);
        }
    }

    /// The role and the brackets of the cursor or the coach's pointer, if either is on a cell.
    fn pointer(&self, cell: Cell) -> Option<(TileRole, [char; 2])> {
        if self.cursor == Some(cell) {
            let role =
                if self.advised == Some(cell) { TileRole::Advised } else { TileRole::Cursor };
            Some((role, ['[', ']']))
        } else if self.advised == Some(cell) {
            Some((TileRole::Advised, ['>', '<']))
        } else {
            None
        }
    }

    fn draw_letters(&self, geometry: Geometry, buffer: &mut Buffer) {
        for cell in geometry.cells() {
            let Tile { label, role } = (self.tile)(cell);
            let pointer = self.pointer(cell);
            let style = self.theme.tile(pointer.map_or(role, |(role, _)| role), cell);
            let (pixels, line) = (geometry.pixels_of(cell), geometry.middle_of(cell));
            let area =
                Rect { y: geometry.area.y + pixels.y / 2, height: pixels.height / 2, ..line };
            buffer.set_style(area, style);
            write_centred(&label, line, style, buffer);
            if let Some((_, brackets)) = pointer {
                write_brackets(brackets, &label, line, style, buffer);
            }
        }
    }
}

impl StatefulWidget for &Board<'_> {
    type State = BoardState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut BoardState) {
        let geometry = self.arrange(area.intersection(buffer.area), state);
        state.remember(geometry);
        let Some(geometry) = geometry else { return };
        self.draw_letters(geometry, buffer);
        if let Some(labels) = self.labels {
            self.draw_labels(labels, geometry, buffer);
        }
        self.draw_what_is_hidden(geometry, buffer);
    }
}

/// The columns that a text leaves free to its left on a line.
fn indent(text: &str, line: Rect) -> u16 {
    line.width.saturating_sub(length(text.width())) / 2
}

fn write_centred(text: &str, line: Rect, style: Style, buffer: &mut Buffer) {
    let indent = indent(text, line);
    buffer.set_stringn(line.x + indent, line.y, text, usize::from(line.width - indent), style);
}

/// A bracket goes at each end of the line, unless it would hide some of the label.
fn write_brackets(
    [open, close]: [char; 2],
    label: &str,
    line: Rect,
    style: Style,
    buffer: &mut Buffer,
) {
    let indent = indent(label, line);
    if indent > 0 {
        buffer[(line.x, line.y)].set_char(open).set_style(style);
    }
    if indent + length(label.width()) < line.width {
        buffer[(line.right() - 1, line.y)].set_char(close).set_style(style);
    }
}
