//! The one board widget: it sizes, scrolls, draws and hit-tests every board in the program.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::engine::grid::{Cell, Direction, Grid, Size};
use crate::engine::labels::Labels;
use crate::engine::scene::{Tile, TileRole};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, line_of, take_left, take_top};
use crate::tui::screen::Message;
use crate::tui::wrap::{columns, columns_of};

/// A character is about twice as tall as it is wide, so these sizes look square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TileSize {
    width: u16,
    pub height: u16,
    /// Tiles start half a line down, which puts the mark of an even height in its middle.
    is_offset: bool,
}

impl TileSize {
    const SMALLEST: Self = Self { width: 3, height: 1, is_offset: false };

    /// Largest first.
    fn all(canvas: &Canvas) -> impl Iterator<Item = Self> + use<> {
        let has_blocks = canvas.has_blocks;
        [(11, 5), (9, 4), (7, 3), (5, 2), (4, 2), (3, 1)].into_iter().map(move |(width, height)| {
            Self { width, height, is_offset: has_blocks && height % 2 == 0 }
        })
    }

    /// The largest with which a whole board fits an area.
    pub fn fitting(canvas: &Canvas, size: Size, labels: Option<Labels>, area: Rect) -> Self {
        let fits = |tile: &Self| {
            tile.needs(size, labels).0 <= area.width && tile.needs(size, labels).1 <= area.height
        };
        Self::all(canvas).find(fits).unwrap_or(Self::SMALLEST)
    }

    /// The columns and lines that a whole board takes.
    pub fn needs(self, size: Size, labels: Option<Labels>) -> (u16, u16) {
        let lines = u16::from(self.is_offset) + columns_of(size.rows) * self.height;
        (
            margin(size, labels) + columns_of(size.cols) * self.width,
            lines + u16::from(labels.is_some()),
        )
    }

    /// The line that holds the marks of the visible row with this number.
    fn mark_line(self, row: u16) -> u16 {
        row * self.height + (self.height + u16::from(self.is_offset) - 1) / 2
    }
}

fn margin(size: Size, labels: Option<Labels>) -> u16 {
    labels.map_or(0, |labels| columns(&labels.row(size.rows - 1)) + 1)
}

/// The part of a board that is in view.
#[derive(Debug, Clone, Copy, Default)]
pub struct Viewport {
    origin: Cell,
    /// The rows and columns in view and the cell followed, as last drawn.
    drawn: Option<(Size, Cell)>,
    pub is_partial: bool,
}

impl Viewport {
    pub fn scroll(&mut self, direction: Direction, board: Size) {
        let Some((shown, _)) = self.drawn else { return };
        let origins = Size::new(board.rows - shown.rows + 1, board.cols - shown.cols + 1);
        self.origin = origins.slide(self.origin, direction, 3);
    }

    /// The nearest cell that is in view.
    pub fn confine(&mut self, cell: Cell) -> Cell {
        let Some((shown, followed)) = &mut self.drawn else { return cell };
        let Cell { row, col } = self.origin;
        *followed = Cell::new(
            cell.row.clamp(row, row + shown.rows - 1),
            cell.col.clamp(col, col + shown.cols - 1),
        );
        *followed
    }

    /// Scrolls only when the focus or the window has changed, so that the wheel can look around.
    fn follow(&mut self, focus: Cell, shown: Size, board: Size) {
        if self.drawn.replace((shown, focus)) != Some((shown, focus)) {
            let follow = |origin: usize, focus: usize, shown: usize, all: usize| {
                let lead = ((shown - 1) / 2).min(2);
                origin
                    .min(focus.saturating_sub(lead))
                    .max((focus + lead + 1).saturating_sub(shown))
                    .min(all - shown)
            };
            self.origin.row = follow(self.origin.row, focus.row, shown.rows, board.rows);
            self.origin.col = follow(self.origin.col, focus.col, shown.cols, board.cols);
        }
        self.is_partial = shown != board;
    }
}

pub struct Board<'a> {
    pub tiles: &'a Grid<Tile>,
    pub labels: Option<Labels>,
    pub cursor: Option<Cell>,
    /// The cell that the coach points at.
    pub advised: Option<Cell>,
    /// The cell to keep in view.
    pub focus: Cell,
    /// Recolours tiles for a moment.
    pub effect: &'a dyn Fn(Cell) -> Option<TileRole>,
}

impl<'a> Board<'a> {
    pub fn new(tiles: &'a Grid<Tile>, labels: Option<Labels>) -> Self {
        Self {
            tiles,
            labels,
            cursor: None,
            advised: None,
            focus: Cell::default(),
            effect: &|_| None,
        }
    }

    /// Draws the board as large as it fits.
    pub fn draw_fitted(&self, canvas: &mut Canvas, area: Rect, viewport: &mut Viewport) {
        let tile = TileSize::fitting(canvas, self.tiles.size(), self.labels, area);
        self.draw(canvas, area, tile, viewport);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, tile: TileSize, viewport: &mut Viewport) {
        let size = self.tiles.size();
        let (width, height) = tile.needs(size, self.labels);
        let mut area = centred(area, width, height + u16::from(width > area.width));
        let more = line_of(area, area.height.saturating_sub(1));
        area.height =
            area.height.saturating_sub(u16::from(width > area.width || height > area.height));
        let mut side_labels = take_left(&mut area, margin(size, self.labels));
        let top_labels = take_top(&mut area, u16::from(self.labels.is_some()));
        take_top(&mut side_labels, top_labels.height);

        let rows = usize::from(area.height.saturating_sub(tile.is_offset.into()) / tile.height)
            .min(size.rows);
        let shown = Size::new(rows, usize::from(area.width / tile.width).min(size.cols));
        if shown.area() == 0 {
            return;
        }
        viewport.follow(self.focus, shown, size);
        let origin = viewport.origin;
        for col in 0..shown.cols {
            let strip =
                Rect { x: area.x + columns_of(col) * tile.width, width: tile.width, ..area };
            self.draw_column(
                canvas,
                strip,
                tile,
                Cell::new(origin.row, origin.col + col),
                shown.rows,
            );
        }
        self.draw_labels(canvas, (top_labels, side_labels), tile, origin, shown);
        if viewport.is_partial {
            canvas.centred(more, &hidden_parts(origin, shown, size));
        }
    }

    fn draw_column(
        &self,
        canvas: &mut Canvas,
        strip: Rect,
        tile: TileSize,
        top: Cell,
        rows: usize,
    ) {
        let paper = canvas.theme.paper;
        let mut above = paper;
        let mut rest = strip;
        for row in 0..rows {
            let cell = Cell::new(top.row + row, top.col);
            let style = canvas.theme.tile(self.ink(cell), cell);
            let colour = style.bg.unwrap_or(paper);
            let mut area = take_top(&mut rest, tile.height);
            canvas.on_click(area, Message::Cell(cell));
            canvas.halves(take_top(&mut area, tile.is_offset.into()), above, colour);
            canvas.fill(area, ' ', Style::new().bg(colour));
            self.draw_mark(canvas, line_of(strip, tile.mark_line(columns_of(row))), cell, style);
            above = colour;
        }
        canvas.halves(take_top(&mut rest, tile.is_offset.into()), above, paper);
    }

    fn ink(&self, cell: Cell) -> TileRole {
        let own = self.tiles[cell].ink;
        match (self.effect)(cell) {
            _ if self.advised == Some(cell) => TileRole::Advised,
            Some(ink) => ink,
            // The colour of a clue or an enemy matters more than the colour of the cursor.
            None if self.cursor == Some(cell) && !own.stands_out() => TileRole::Cursor,
            None => own,
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, line: Rect, cell: Cell, style: Style) {
        let mark = &self.tiles[cell].mark;
        let mut room = line;
        let brackets = match Some(cell) {
            here if here == self.cursor => Some(("[", "]")),
            here if here == self.advised => Some((">", "<")),
            _ => None,
        };
        if let Some((left, right)) = brackets {
            let edge = if self.advised == Some(cell) { style } else { canvas.theme.highlight() };
            canvas.fill(line, ' ', style);
            room = canvas.put(line, left, edge);
            if columns(mark) < room.width {
                room.width -= 1;
                canvas.put(Rect { x: room.right(), width: 1, ..line }, right, edge);
            }
        }
        canvas.put(centred(room, columns(mark), 1), mark, style);
    }

    fn draw_labels(
        &self,
        canvas: &mut Canvas,
        (top, side): (Rect, Rect),
        tile: TileSize,
        origin: Cell,
        shown: Size,
    ) {
        let Some(labels) = self.labels else { return };
        let label = |text: String, is_current: bool| {
            Phrase::new(if is_current { Tone::Accent } else { Tone::Dim }, text)
        };
        for (place, col) in (0..).zip(origin.col..origin.col + shown.cols) {
            let area = Rect { x: top.x + place * tile.width, width: tile.width, ..top };
            canvas
                .centred(area, &label(labels.col(col), self.cursor.is_some_and(|c| c.col == col)));
        }
        for (place, row) in (0..).zip(origin.row..origin.row + shown.rows) {
            let area = Rect { width: side.width - 1, ..line_of(side, tile.mark_line(place)) };
            canvas.right(area, &label(labels.row(row), self.cursor.is_some_and(|c| c.row == row)));
        }
    }
}

/// "more: ↑ 3  ↓ 70  → 81".
fn hidden_parts(origin: Cell, shown: Size, board: Size) -> Phrase {
    let hidden = [
        (Direction::Left, origin.col),
        (Direction::Up, origin.row),
        (Direction::Down, board.rows - origin.row - shown.rows),
        (Direction::Right, board.cols - origin.col - shown.cols),
    ];
    let parts = hidden.into_iter().filter(|(_, count)| *count > 0);
    parts.fold(Phrase::new(Tone::Dim, "more:"), |phrase, (direction, count)| {
        phrase
            .then(Tone::Accent, format!(" {}", direction.arrow()))
            .then(Tone::Dim, format!("{count} "))
    })
}
