//! The board widget that every game shares: tiles, their labels, the cursor and scrolling.

mod frame;
mod geometry;
mod lettered;
mod margins;
mod painted;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::areas::{centred, length, line_at};
use super::game_widget::GameWidget;
use super::theme::Theme;
use super::tile::{Overlay, TileRole};
use crate::engine::board::{Cell, Direction, Labels, Line, Size};
use crate::engine::rules::Frame;
use crate::text::{Phrase, Tone};
use geometry::{Geometry, TileSize};

pub use frame::{BoardLayout, LayoutState};
pub use geometry::BoardState;

pub struct Board<'a> {
    pub size: Size,
    pub widget: &'a dyn GameWidget,
    /// What the screen lays over each of the widget's tiles.
    pub overlay: &'a dyn Fn(Cell) -> Overlay,
    /// `None` leaves out the names of the rows and columns.
    pub labels: Option<Labels>,
    /// The rows and columns that take the colour of a hint's clue.
    pub lit_lines: &'a [(Line, Tone)],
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
        Self {
            size,
            widget,
            overlay: &|_| Overlay::default(),
            labels: None,
            lit_lines: &[],
            cursor: None,
            advised: None,
            focus: Cell::default(),
            theme,
        }
    }

    /// A game's board with the names of its rows and columns, and with the cursor on a cell.
    pub fn labelled(
        frame: Frame,
        widget: &'a dyn GameWidget,
        cursor: Cell,
        theme: &'a Theme,
    ) -> Self {
        Self {
            labels: Some(frame.labels),
            cursor: Some(cursor),
            focus: cursor,
            ..Self::new(frame.size, widget, theme)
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
        let width = extent.width + 2 * shore.horizontal;
        layout::Size::new(width, extent.height + 2 * shore.vertical)
    }

    /// The pixels to leave above the first row, so that the middle of each tile is on a whole line.
    fn offset(&self, tile: TileSize) -> u16 {
        u16::from(self.theme.has_art() && tile.is_centred && tile.height.is_multiple_of(4))
    }

    /// The room that so many rows and columns of tiles take, with their labels.
    fn extent(&self, tile: TileSize, cells: Size) -> layout::Size {
        let margins = self.margins();
        let columns = length(cells.cols) * tile.width;
        let lines = (length(cells.rows) * tile.height + self.offset(tile)).div_ceil(2);
        let totals = self.room_for_totals();
        layout::Size::new(
            margins.width + columns + totals.width,
            margins.height + lines + totals.height,
        )
    }

    /// How far the shore reaches round the tiles. It gets only the room that they leave over.
    fn shore_within(&self, room: layout::Size, extent: layout::Size) -> Margin {
        if !self.theme.has_art() {
            return Margin::new(0, 0);
        }
        let depth = length(self.widget.shore().len());
        let across = room.width.saturating_sub(extent.width) / 2;
        let down = room.height.saturating_sub(extent.height) / 2;
        Margin::new(across.min(depth), down.min(depth / 2))
    }

    /// Decides where the tiles and the shore go. `None` if there is no room for a single tile.
    fn arrange(&self, area: Rect, state: &mut BoardState) -> Option<(Geometry, Margin)> {
        let (margins, totals) = (self.margins(), self.room_for_totals());
        let fitting = self.tile_size(area.as_size());
        let tile = fitting.unwrap_or(TileSize::SCROLLING);
        let mut in_view = self.size;
        if fitting.is_none() {
            // One line is kept to say how much is out of view.
            let rows = area
                .height
                .saturating_sub(margins.height + totals.height + 1);
            let cols = area.width.saturating_sub(margins.width + totals.width) / tile.width;
            in_view.rows = in_view.rows.min(rows.into());
            in_view.cols = in_view.cols.min(cols.into());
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
        let (x, y) = (whole.x + margins.width, whole.y + margins.height);
        let width = extent.width - margins.width - totals.width;
        let height = extent.height - margins.height - totals.height;
        let geometry = Geometry {
            tile,
            area: Rect::new(x, y, width, height),
            offset: self.offset(tile),
            board: self.size,
            first: state.scroll_to(self.focus, in_view, self.size),
            in_view,
        };
        Some((geometry, shore))
    }

    /// Says below the tiles how many rows and columns are out of view, such as "more: ↓3  →12".
    fn draw_what_is_hidden(&self, geometry: Geometry, buffer: &mut Buffer) {
        let mut counts = Vec::new();
        for (direction, count) in geometry.hidden() {
            if count > 0 {
                counts.push(format!("{}{count}", direction.arrow()));
            }
        }
        if !counts.is_empty() {
            let more = Phrase::dim(format!("more: {}", counts.join("  ")));
            let below = line_at(
                geometry.area,
                geometry.area.bottom() + self.room_for_totals().height,
            );
            self.theme.line(&more).centered().render(below, buffer);
        }
    }

    /// Whether there is a wall on this side of a cell.
    fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.size
            .step(cell, side)
            .is_some_and(|next| self.widget.is_walled(cell, next))
    }

    /// The pointer on a cell. The cursor on the advised cell takes the colour of the advice.
    fn pointer(&self, cell: Cell) -> Option<Pointer> {
        let (role, brackets) = match (self.cursor == Some(cell), self.advised == Some(cell)) {
            (true, false) => (TileRole::Cursor, ['[', ']']),
            (true, true) => (TileRole::Advised, ['[', ']']),
            (false, true) => (TileRole::Advised, ['{', '}']),
            (false, false) => return None,
        };
        Some(Pointer { role, brackets })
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
            self.draw_totals(geometry, shore, buffer);
        }
        self.draw_what_is_hidden(geometry, buffer);
    }
}

/// The columns that are free to the left of a text in the middle of a line.
fn indent(text: &str, line: Rect) -> u16 {
    line.width.saturating_sub(length(text.width())) / 2
}

fn write_centred(text: &str, line: Rect, style: Style, buffer: &mut Buffer) {
    let indent = indent(text, line);
    let room = usize::from(line.width - indent);
    buffer.set_stringn(line.x + indent, line.y, text, room, style);
}

impl Pointer {
    /// A bracket goes at each end of the line, unless it would hide some of the label.
    fn write_brackets(self, label: &str, line: Rect, style: Style, buffer: &mut Buffer) {
        let (indent, [open, close]) = (indent(label, line), self.brackets);
        if indent > 0 {
            buffer[(line.x, line.y)].set_char(open).set_style(style);
        }
        if indent + length(label.width()) < line.width {
            let end = line.right() - 1;
            buffer[(end, line.y)].set_char(close).set_style(style);
        }
    }
}

/// For a board that is only shown, and so never scrolls or takes a click.
impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(&self, area, buffer, &mut BoardState::default());
    }
}
