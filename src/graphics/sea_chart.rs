//! A chart of a voyage: islands in two rows, and a route that joins them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::areas::length;
use super::art::{Brush, Picture, Sprite, sprite};
use super::colour::Rgb;
use super::theme::Themed;
use super::tile::TileRole;
use crate::text::Tone;

static BOAT: Sprite = sprite!("boat");
const SEA: Rgb = Rgb::hex(0x1d5a9c);
const SHALLOWS: Rgb = Rgb::hex(0x4c9fd8);
const SAND: Rgb = Rgb::hex(0xe6cb8a);
const GRASS: Rgb = Rgb::hex(0x8fd46a);
const WAKE: Rgb = Rgb::hex(0xcdeefb);
/// The columns of an island's label, which are also those that take a click.
const LABEL_WIDTH: u16 = 7;

pub struct SeaChart {
    pub islands: Vec<ChartedIsland>,
    /// The index of the island where the boat lies.
    pub chosen: usize,
}

pub struct ChartedIsland {
    /// At most five columns wide.
    pub label: String,
    /// The cells of its board. A larger one makes a larger island.
    pub area: usize,
    pub is_solved: bool,
}

impl SeaChart {
    /// How many islands there are in a row, on a chart of so many.
    pub fn row_length(islands: usize) -> usize {
        islands.div_ceil(2).max(1)
    }

    fn per_row(&self) -> usize {
        Self::row_length(self.islands.len())
    }

    /// The middle of an island, counted from the chart's corner. Every other one lies a little lower.
    fn centre(&self, index: usize, area: Rect) -> Position {
        let (row, column) = (
            length(index / self.per_row()),
            length(index % self.per_row()),
        );
        let x = area.width * (2 * column + 1) / (2 * length(self.per_row()));
        let sway = area.height / 7 * (column % 2);
        Position::new(x, area.height * (3 + 5 * row) / 11 + sway)
    }

    /// Where an island's label is.
    pub fn place(&self, index: usize, area: Rect) -> Rect {
        let centre = self.centre(index, area);
        let x = area.x + centre.x.saturating_sub(LABEL_WIDTH / 2);
        Rect::new(x, area.y + centre.y, LABEL_WIDTH, 1).intersection(area)
    }

    /// The same middle in pixels.
    fn point(&self, index: usize, area: Rect) -> (i32, i32) {
        let centre = self.centre(index, area);
        (centre.x.into(), 2 * i32::from(centre.y))
    }

    /// How far an island reaches across and down from its middle, in pixels.
    fn reach(&self, index: usize, area: Rect) -> (i32, i32) {
        let across = i32::from(area.width) / (2 * self.per_row() as i32) - 1;
        let down = i32::from(area.height) / 5;
        let percent = (55 + self.islands[index].area as i32 * 2 / 5).min(100);
        (
            (across * percent / 100).max(3),
            (down * percent / 100).max(1),
        )
    }

    fn paint(&self, brush: &mut Brush, area: Rect) {
        brush.water(0, SEA, SEA.lighter(7));
        for index in 1..self.islands.len() {
            let (from, to) = (self.point(index - 1, area), self.point(index, area));
            // The route leaves the first row on the right, and comes back in on the left.
            if index == self.per_row() {
                paint_route(brush, from, (area.width.into(), from.1));
                paint_route(brush, (0, to.1), to);
            } else {
                paint_route(brush, from, to);
            }
        }
        for (index, island) in self.islands.iter().enumerate() {
            let ((x, y), (across, down)) = (self.point(index, area), self.reach(index, area));
            // A line of text is two pixels high, so each shape is drawn on both.
            for y in [y, y + 1] {
                brush.oval((x, y), (across + 1, down + 1), SHALLOWS);
            }
            for y in [y, y + 1] {
                brush.oval((x, y), (across, down), island.colour());
            }
        }
        let (x, y) = self.point(self.chosen, area);
        let coast = y - self.reach(self.chosen, area).1;
        brush.stand(&BOAT, (x, coast.max(5).min(y)), (7, 5));
    }
}

impl ChartedIsland {
    fn colour(&self) -> Rgb {
        if self.is_solved { GRASS } else { SAND }
    }
}

fn paint_route(brush: &mut Brush, from: (i32, i32), to: (i32, i32)) {
    for x in (from.0..to.0).step_by(2) {
        let y = from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0);
        brush.dot(x, y, WAKE);
    }
}

impl Widget for Themed<'_, SeaChart> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(chart, theme) = self;
        if theme.has_art() {
            Picture(theme, |brush: &mut Brush| chart.paint(brush, area)).render(area, buffer);
        }
        for (index, island) in chart.islands.iter().enumerate() {
            let label = &island.label;
            let (text, style) = match (index == chart.chosen, theme.has_art()) {
                (true, _) => (format!("[{label:^5}]"), theme.highlight()),
                (false, true) => (
                    format!("{label:^5}"),
                    theme.letters_on(TileRole::Prize, island.colour()),
                ),
                (false, false) if island.is_solved => {
                    (format!("({label:^5})"), theme.text(Tone::Good))
                }
                (false, false) => (format!("({label:^5})"), theme.text(Tone::Plain)),
            };
            Line::from(Span::styled(text, style))
                .centered()
                .render(chart.place(index, area), buffer);
        }
    }
}
