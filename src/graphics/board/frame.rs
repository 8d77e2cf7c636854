//! The layout around a board: a heading, a column for cards at its side, and a message below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Board;
use super::geometry::BoardState;
use crate::graphics::areas::{centred, indented, length, split_bottom, split_top};
use crate::text::{Phrase, Tone};

const LEAST_SIDE: u16 = 25;
const MOST_SIDE: u16 = 44;
/// Lines that the cards may use even beside a lower board.
const ROOM_FOR_CARDS: u16 = 28;

pub struct BoardLayout<'a> {
    pub title: &'a str,
    pub subtitle: String,
    /// A word that qualifies the status, such as "assisted".
    pub tag: &'a str,
    pub status: String,
    /// Stands above the cards.
    pub caption: Phrase,
    pub board: Board<'a>,
    pub message: Phrase,
}

#[derive(Default)]
pub struct LayoutState {
    pub board: BoardState,
    /// The column that the last drawing left for cards.
    pub side: Rect,
}

/// The board gets the lines of the heading and one of the message if that makes its tiles larger.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Roomy,
    Tight,
}

impl Fit {
    /// The lines above the board and below it.
    fn lines(self) -> (u16, u16) {
        match self {
            Self::Roomy => (1, 2),
            Self::Tight => (0, 1),
        }
    }

    fn room(self, area: Rect) -> Size {
        let (above, below) = self.lines();
        Size::new(area.width - LEAST_SIDE - 1, area.height - above - below)
    }
}

impl StatefulWidget for &BoardLayout<'_> {
    type State = LayoutState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut LayoutState) {
        let tile_with = |fit: Fit| self.board.tile_size(fit.room(area));
        let fit = if tile_with(Fit::Tight) > tile_with(Fit::Roomy) {
            Fit::Tight
        } else {
            Fit::Roomy
        };
        let board_size = self.board.size_within(fit.room(area));
        let (above, below) = fit.lines();
        let height = board_size.height.max(ROOM_FOR_CARDS) + above + below;
        let whole = centred(area, board_size.width.max(50) + 1 + MOST_SIDE, height);

        let rows = [
            Constraint::Length(above),
            Constraint::Fill(1),
            Constraint::Length(below),
        ];
        let [top, body, bottom] = whole.layout(&Layout::vertical(rows));
        let side_width = (whole.width - board_size.width - 1).min(MOST_SIDE);
        let [board, side] = body.layout(
            &Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).spacing(1),
        );

        StatefulWidget::render(&self.board, board, buffer, &mut state.board);
        let side = match fit {
            Fit::Roomy => self.draw_heading_above(buffer, top.inner(Margin::new(1, 0)), side),
            Fit::Tight => self.draw_heading_beside(buffer, side),
        };
        state.side = self.draw_message(buffer, bottom.inner(Margin::new(1, 0)), side);
    }
}

impl BoardLayout<'_> {
    fn title(&self) -> Phrase {
        Phrase::new(Tone::Accent, self.title.to_uppercase())
    }

    fn tagged(&self) -> Phrase {
        let gap = if self.tag.is_empty() { "" } else { "  " };
        Phrase::new(Tone::Warm, format!("{}{gap}", self.tag))
    }

    /// Returns what is left of the side, as the other two `draw` functions do.
    fn draw_heading_above(&self, buffer: &mut Buffer, top: Rect, side: Rect) -> Rect {
        let theme = self.board.theme;
        let title = self.title().then(Tone::Dim, format!("  {}", self.subtitle));
        theme.line(&title).render(top, buffer);
        let status = Phrase::from(" ")
            .followed_by(self.tagged())
            .plain(&self.status);
        theme.line(&status).right_aligned().render(top, buffer);
        let [line, rest] = split_top(side, 1);
        let caption = theme.line(&self.caption).right_aligned();
        caption.render(line.inner(Margin::new(1, 0)), buffer);
        rest
    }

    fn draw_heading_beside(&self, buffer: &mut Buffer, side: Rect) -> Rect {
        let title = self.title().plain("  ").followed_by(self.tagged());
        let lines = [title, Phrase::dim(&self.subtitle), self.caption.clone()];
        let [top, rest] = split_top(side, 3);
        for (phrase, row) in lines.iter().zip(top.rows()) {
            self.board.theme.line(phrase).render(row, buffer);
        }
        rest
    }

    /// A message that is too long for its lines takes the bottom of the side.
    fn draw_message(&self, buffer: &mut Buffer, lines: Rect, side: Rect) -> Rect {
        let paragraph = self.board.theme.paragraph([&self.message]);
        if paragraph.line_count(lines.width) <= usize::from(lines.height) {
            paragraph.render(lines, buffer);
            return side;
        }
        let column = Rect {
            height: lines.bottom() - side.y,
            ..side
        };
        let height =
            length(paragraph.line_count(column.width - 1)).min(column.height.saturating_sub(8));
        let [rest, below] = split_bottom(column, height);
        paragraph.render(indented(below, 1), buffer);
        rest
    }
}
