//! The layout around a board: a heading, a column for cards at its side, and a message below.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use super::page;
use crate::graphics::{Board, BoardState, centred, length};
use crate::text::{Phrase, Tone};
use crate::tui::framework::Surface;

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
    pub message: &'a Phrase,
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

impl BoardLayout<'_> {
    /// Returns the column that is left for cards.
    pub fn draw(&self, surface: &mut Surface, area: Rect, state: &mut BoardState) -> Rect {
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

        surface
            .frame
            .render_stateful_widget(&self.board, board, state);
        if let Some(position) = state.position_of(self.board.focus) {
            surface.focus(position);
        }
        let side = match fit {
            Fit::Roomy => self.draw_heading_above(surface, top.inner(Margin::new(1, 0)), side),
            Fit::Tight => self.draw_heading_beside(surface, side),
        };
        self.draw_message(surface, bottom.inner(Margin::new(1, 0)), side)
    }

    fn tagged(&self) -> Phrase {
        if self.tag.is_empty() {
            Phrase::default()
        } else {
            Phrase::new(Tone::Warm, format!("{}  ", self.tag))
        }
    }

    /// This and the next two return what is left of the side.
    fn draw_heading_above(&self, surface: &mut Surface, top: Rect, side: Rect) -> Rect {
        let theme = surface.theme;
        surface.render(
            theme.line(&page::title(self.title).then(Tone::Dim, format!("  {}", self.subtitle))),
            top,
        );
        surface.render(
            theme
                .line(
                    &Phrase::from(" ")
                        .followed_by(self.tagged())
                        .plain(&self.status),
                )
                .right_aligned(),
            top,
        );
        let [caption, rest] = side.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        surface.render(
            theme.line(&self.caption).right_aligned(),
            caption.inner(Margin::new(1, 0)),
        );
        rest
    }

    fn draw_heading_beside(&self, surface: &mut Surface, side: Rect) -> Rect {
        let title = page::title(self.title)
            .plain("  ")
            .followed_by(self.tagged());
        let lines = [title, Phrase::dim(&self.subtitle), self.caption.clone()];
        let [top, rest] = side.layout(&Layout::vertical([
            Constraint::Length(3),
            Constraint::Fill(1),
        ]));
        for (phrase, row) in lines.iter().zip(top.rows()) {
            surface.render(surface.theme.line(phrase), row);
        }
        rest
    }

    /// A message that is too long for its lines takes the bottom of the side.
    fn draw_message(&self, surface: &mut Surface, lines: Rect, side: Rect) -> Rect {
        let paragraph = surface.theme.paragraph([self.message]);
        if paragraph.line_count(lines.width) <= usize::from(lines.height) {
            surface.render(paragraph, lines);
            return side;
        }
        let column = Rect {
            height: lines.bottom() - side.y,
            ..side
        };
        let height =
            length(paragraph.line_count(column.width - 1)).min(column.height.saturating_sub(8));
        let [rest, below] = column.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(height),
        ]));
        surface.render(
            paragraph,
            Rect {
                x: below.x + 1,
                width: below.width - 1,
                ..below
            },
        );
        rest
    }
}
