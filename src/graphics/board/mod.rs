//! The board widget that every game shares: tiles, their labels, the cursor and scrolling.

mod frame;
mod geometry;
mod lettered;
mod painted;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::areas::{centred, length};
use super::game_widget::GameWidget;
use super::theme::Theme;
use super::tile::{Overlay, TileRole};
use crate::engine::board::{Cell, Labels, Size};
use crate::engine::game::Session;
use crate::text::Tone;
use geometry::{Geometry, TileSize};

pub use frame::{BoardLayout, LayoutState};
pub use geometry::BoardState;

pub struct Board<'a> {
    pub size: Size,
    pub widget: &'a dyn GameWidget,
    pub overlay: &'a dyn Fn(Cell) -> Overlay,
    /// `None` leaves out the names of the rows and columns.
    pub labels: Option<Labels>,
    pub cursor: Option<Cell>,
    /// The cell that the coach points at.
    pub advised: Option<Cell>,
    /// A board too large for its area keeps this cell in view.
    pub focus: Cell,
    pub theme: &'a Theme,
}

/// The cursor, or the coach's pointer.
#[derive(Clone, Copy)]
struct Pointer {
    role: TileRole,
    brackets: [char; 2],
}

impl<'a> Board<'a> {
    pub fn new(size: Size, widget: &'a dyn GameWidget, theme: &'a Theme) -> Self {
        let overlay = &|_| Overlay::default();
        Self {
            size,
            widget,
            overlay,
            labels: None,
            cursor: None,
            advised: None,
            focus: Cell::default(),
            theme,
        }
    }

    /// A game's board with the names of its rows and columns, and with the cursor on a cell.
    pub fn labelled(
        session: &Session,
        widget: &'a dyn GameWidget,
        cursor: Cell,
        theme: &'a Theme,
    ) -> Self {
        Self {
            labels: Some(session.labels()),
            cursor: Some(cursor),
            focus: cursor,
            ..Self::new(session.setup().size(), widget, theme)
        }
    }

    /// The largest tiles with which the whole board fits, if there are any.
    pub fn tile_size(&self, room: layout::Size) -> Option<TileSize> {
        let fits = |tile: &TileSize| {
            let needed = self.extent(*tile, self.size);
            needed.width <= room.width && needed.height <= room.height
        };
        let sizes = if self.theme.has_art() {
            TileSize::PAINTED
        } else {
            TileSize::LETTERS
        };
        sizes.iter().copied().rfind(fits)
    }

    /// How much of this room the board would fill.
    pub fn size_within(&self, room: layout::Size) -> layout::Size {
        let Some(tile) = self.tile_size(room) else {
            return room;
        };
        let extent = self.extent(tile, self.size);
        let shore = self.shore_within(room, extent);
        layout::Size::new(
            extent.width + 2 * shore.horizontal,
            extent.height + 2 * shore.vertical,
        )
    }

    /// The room that the labels take, left of the tiles and above them.
    fn margins(&self) -> layout::Size {
        match self.labels {
            Some(labels) => layout::Size::new(length(labels.row(self.size.rows - 1).len()) + 1, 1),
            None => layout::Size::ZERO,
        }
    }

    fn offset(&self, tile: TileSize) -> u16 {
        u16::from(self.theme.has_art() && tile.height.is_multiple_of(4))
    }

    fn extent(&self, tile: TileSize, cells: Size) -> layout::Size {
        let margins = self.margins();
        let lines = (length(cells.rows) * tile.height + self.offset(tile)).div_ceil(2);
        layout::Size::new(
            margins.width + length(cells.cols) * tile.width,
            margins.height + lines,
        )
    }

    /// A shore gets only the room that the tiles leave over.
    fn shore_within(&self, room: layout::Size, extent: layout::Size) -> Margin {
        let depth = if self.theme.has_art() {
            length(self.widget.shore().len())
        } else {
            0
        };
        let across = room.width.saturating_sub(extent.width) / 2;
        let down = room.height.saturating_sub(extent.height) / 2;
        Margin::new(across.min(depth), down.min(depth / 2))
    }

    /// `None` if there is no room for a single tile.
    fn arrange(&self, area: Rect, state: &mut BoardState) -> Option<(Geometry, Margin)> {
        let margins = self.margins();
        let tile = self
            .tile_size(area.as_size())
            .unwrap_or(TileSize::SCROLLING);
        let mut in_view = self.size;
        if self.tile_size(area.as_size()).is_none() {
            // One line says how much is out of view.
            in_view.rows = in_view
                .rows
                .min(area.height.saturating_sub(margins.height + 1).into());
            in_view.cols = in_view
                .cols
                .min((area.width.saturating_sub(margins.width) / tile.width).into());
        }
        if in_view.area() == 0 {
            return None;
        }
        let extent = self.extent(tile, in_view);
        let is_whole = in_view == self.size;
        let shore = if is_whole {
            self.shore_within(area.as_size(), extent)
        } else {
            Margin::new(0, 0)
        };
        let whole = centred(area, extent.width, extent.height + u16::from(!is_whole));
        let tiles = Rect::new(
            whole.x + margins.width,
            whole.y + margins.height,
            extent.width - margins.width,
            extent.height - margins.height,
        );
        let first = state.scroll_to(self.focus, in_view, self.size);
        Some((
            Geometry {
                tile,
                area: tiles,
                offset: self.offset(tile),
                board: self.size,
                first,
                in_view,
            },
            shore,
        ))
    }

    fn draw_labels(&self, labels: Labels, geometry: Geometry, shore: Margin, buffer: &mut Buffer) {
        let (outside, first) = (geometry.area.outer(shore), geometry.first);
        let tone = |is_current| if is_current { Tone::Accent } else { Tone::Dim };
        for row in first.row..=geometry.last().row {
            let (label, line) = (
                labels.row(row),
                geometry.middle_of(Cell::new(row, first.col)),
            );
            let style = self.theme.text(tone(row == self.focus.row));
            buffer.set_string(outside.x - 1 - length(label.len()), line.y, label, style);
        }
        for col in first.col..=geometry.last().col {
            let line = Rect {
                y: outside.y - 1,
                ..geometry.middle_of(Cell::new(first.row, col))
            };
            write_centred(
                &labels.col(col),
                line,
                self.theme.text(tone(col == self.focus.col)),
                buffer,
            );
        }
    }

    fn draw_what_is_hidden(&self, geometry: Geometry, buffer: &mut Buffer) {
        let hidden = geometry
            .hidden()
            .into_iter()
            .filter(|&(_, count)| count > 0);
        let counts: Vec<String> = hidden
            .map(|(way, count)| format!("{}{count}", way.arrow()))
            .collect();
        if !counts.is_empty() {
            let line = Line::from(
                self.theme
                    .span(Tone::Dim, format!("more: {}", counts.join("  "))),
            );
            line.centered().render(
                Rect {
                    y: geometry.area.bottom(),
                    height: 1,
                    ..geometry.area
                },
                buffer,
            );
        }
    }

    fn pointer(&self, cell: Cell) -> Option<Pointer> {
        let role = if self.advised == Some(cell) {
            TileRole::Advised
        } else {
            TileRole::Cursor
        };
        if self.cursor == Some(cell) {
            Some(Pointer {
                role,
                brackets: ['[', ']'],
            })
        } else if self.advised == Some(cell) {
            Some(Pointer {
                role,
                brackets: ['>', '<'],
            })
        } else {
            None
        }
    }
}

impl StatefulWidget for &Board<'_> {
    type State = BoardState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut BoardState) {
        let arranged = self.arrange(area.intersection(buffer.area), state);
        state.remember(arranged.map(|(geometry, _)| geometry));
        let Some((geometry, shore)) = arranged else {
            return;
        };
        if self.theme.has_art() {
            painted::draw(self, geometry, shore, buffer);
        } else {
            lettered::draw(self, geometry, buffer);
        }
        if let Some(labels) = self.labels {
            self.draw_labels(labels, geometry, shore, buffer);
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
    buffer.set_stringn(
        line.x + indent,
        line.y,
        text,
        usize::from(line.width - indent),
        style,
    );
}

impl Pointer {
    /// A bracket goes at each end of the line, unless it would hide some of the label.
    fn write_brackets(self, label: &str, line: Rect, style: Style, buffer: &mut Buffer) {
        let indent = indent(label, line);
        if indent > 0 {
            buffer[(line.x, line.y)]
                .set_char(self.brackets[0])
                .set_style(style);
        }
        if indent + length(label.width()) < line.width {
            buffer[(line.right() - 1, line.y)]
                .set_char(self.brackets[1])
                .set_style(style);
        }
    }
}

/// For a board that is only shown, and so never scrolls or takes a click.
impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(&self, area, buffer, &mut BoardState::default());
    }
}
