//! The layout around a board: a heading, a column for cards at its side, and a message below.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Board;
use super::geometry::BoardState;
use crate::engine::board::Cell;
use crate::graphics::areas::{centred, indented, length, split_bottom, split_top};
use crate::graphics::fitting::Wrapped;
use crate::graphics::game_widget::Poster;
use crate::text::{Phrase, Tone};

/// The least and the most columns for the cards at the side.
const LEAST_SIDE: u16 = 25;
const MOST_SIDE: u16 = 44;
/// What the cards make do with, if that brings a whole board into view.
const NARROW_SIDE: u16 = 20;
/// The cards get this many lines, if the screen has them, even beside a board that is lower.
const ROOM_FOR_CARDS: u16 = 28;
const LARGEST_POSTER: Size = Size::new(104, 31);

pub struct BoardLayout<'a> {
    pub title: &'a str,
    pub subtitle: String,
    /// A word that qualifies the status, such as "assisted".
    pub tag: &'a str,
    pub status: String,
    /// Takes the place of the status, and keeps the heading above the board.
    pub score: Option<Phrase>,
    /// Stands above the cards.
    pub caption: Phrase,
    pub board: Board<'a>,
    pub message: Phrase,
    /// Keeps the message out of the side, even at the cost of smaller tiles, so that a card that
    /// teaches has room.
    pub is_teaching: bool,
}

#[derive(Default)]
pub struct LayoutState {
    pub board: BoardState,
    /// The column that the last drawing left for cards.
    pub side: Rect,
    /// Where a poster has drawn the things that can be chosen.
    pub choices: Vec<(Rect, Cell)>,
}

/// Where the heading goes. It is above the board, unless the board's tiles would be larger with
/// the heading at the side and one line less for the message.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Roomy,
    Tight,
    /// As `Tight`, and the side is narrower too.
    Narrow,
}

impl Fit {
    /// The lines above the board and below it.
    fn lines(self) -> (u16, u16) {
        match self {
            Self::Roomy => (1, 2),
            Self::Tight | Self::Narrow => (0, 1),
        }
    }

    /// The room that is left for the board.
    fn room(self, area: Rect) -> Size {
        let (above, below) = self.lines();
        let side = if self == Self::Narrow {
            NARROW_SIDE
        } else {
            LEAST_SIDE
        };
        Size::new(area.width - side - 1, area.height - above - below)
    }
}

impl StatefulWidget for &BoardLayout<'_> {
    type State = LayoutState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut LayoutState) {
        if let Some(poster) = self.board.widget.poster() {
            return self.draw_poster(poster.as_ref(), area, buffer, state);
        }
        let fit = self.fit(area);
        let board_size = self.board.size_within(fit.room(area));
        let (above, below) = fit.lines();
        let height = board_size.height.max(ROOM_FOR_CARDS) + above + below;
        let whole = centred(area, board_size.width.max(50) + 1 + MOST_SIDE, height);

        let heights = [Length(above), Fill(1), Length(below)];
        let [top, body, bottom] = whole.layout(&Layout::vertical(heights));
        let side_width = (whole.width - board_size.width - 1).min(MOST_SIDE);
        let widths = [Fill(1), Length(side_width)];
        let [board, side] = body.layout(&Layout::horizontal(widths).spacing(1));

        StatefulWidget::render(&self.board, board, buffer, &mut state.board);
        let side = match fit {
            Fit::Roomy => self.draw_heading_above(buffer, top.inner(Margin::new(1, 0)), side),
            Fit::Tight | Fit::Narrow => self.draw_heading_beside(buffer, side),
        };
        let spare = board.height.saturating_sub(board_size.height) / 2;
        state.side = self.draw_message(buffer, bottom.inner(Margin::new(1, 0)), spare, side);
    }
}

impl BoardLayout<'_> {
    fn fit(&self, area: Rect) -> Fit {
        let tile_with = |fit: Fit| self.board.tile_size(fit.room(area));
        // A puzzle with totals cannot be solved without its cards.
        let can_narrow = self.board.room_for_totals() == Size::ZERO;
        if self.is_teaching || self.score.is_some() {
            Fit::Roomy
        } else if tile_with(Fit::Tight) > tile_with(Fit::Roomy) {
            Fit::Tight
        } else if can_narrow && tile_with(Fit::Tight).is_none() && tile_with(Fit::Narrow).is_some()
        {
            Fit::Narrow
        } else {
            Fit::Roomy
        }
    }

    fn draw_poster(
        &self,
        poster: &dyn Poster,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut LayoutState,
    ) {
        let (theme, margin) = (self.board.theme, Margin::new(1, 0));
        let whole = centred(area, LARGEST_POSTER.width, LARGEST_POSTER.height).inner(margin);
        let message = theme.paragraph([&self.message]);
        // Where a line can be spared, a longer message does not move what is above it.
        let least = if whole.height < 20 { 1 } else { 2 };
        let heights = [
            Length(1),
            Fill(1),
            Length(length(message.line_count(whole.width)).max(least)),
        ];
        let [top, body, bottom] = whole.layout(&Layout::vertical(heights));
        let widths = [Fill(1), Fill(poster.shares_the_width().into())];
        let [own, side] = body.layout(&Layout::horizontal(widths));
        state.choices = poster.draw(own, buffer, self.board.cursor, theme);
        state.side = self.draw_heading_above(buffer, top, side);
        message.render(bottom, buffer);
    }

    fn title(&self) -> Phrase {
        Phrase::new(Tone::Accent, self.title.to_uppercase())
    }

    fn tagged(&self) -> Phrase {
        let gap = if self.tag.is_empty() { "" } else { "  " };
        Phrase::new(Tone::Warm, format!("{}{gap}", self.tag))
    }

    fn caption_lines(&self) -> u16 {
        u16::from(!self.caption.to_string().is_empty())
    }

    /// Draws the heading on the top line and the caption at the side. Returns the rest of the side.
    fn draw_heading_above(&self, buffer: &mut Buffer, top: Rect, side: Rect) -> Rect {
        let theme = self.board.theme;
        let title = self.title().then(Tone::Dim, format!("  {}", self.subtitle));
        let standing = self.score.clone().unwrap_or(self.status.as_str().into());
        let standing = theme.line(
            &Phrase::from("  ")
                .followed_by(self.tagged())
                .followed_by(standing),
        );
        let room = top.width.saturating_sub(length(standing.width()));
        theme.line_within(&title, room).render(top, buffer);
        standing.right_aligned().render(top, buffer);
        let [line, rest] = split_top(side, self.caption_lines());
        let caption = theme.line(&self.caption).right_aligned();
        caption.render(line.inner(Margin::new(1, 0)), buffer);
        rest
    }

    /// Draws the heading and the caption at the top of the side, and returns the rest of it.
    fn draw_heading_beside(&self, buffer: &mut Buffer, side: Rect) -> Rect {
        let title = self.title().plain("  ").followed_by(self.tagged());
        let mut lines = vec![title];
        let subtitle = Phrase::dim(&self.subtitle);
        let is_too_long = self.board.theme.line(&subtitle).width() > side.width.into();
        match self.subtitle.rsplit_once(" · ").filter(|_| is_too_long) {
            Some((first, last)) => lines.extend([first, last].map(Phrase::dim)),
            None => lines.push(subtitle),
        }
        let with_status = |line: &Phrase| line.clone().plain("  ").plain(&self.status);
        let has_room = |line: &&mut Phrase| {
            self.board.theme.line(&with_status(line)).width() <= side.width.into()
        };
        match lines.iter_mut().rfind(has_room) {
            Some(line) => *line = with_status(line),
            None => lines.push(self.status.as_str().into()),
        }
        lines.push(self.caption.clone());
        lines.retain(|line| !line.to_string().is_empty());
        let [top, rest] = split_top(side, length(lines.len()));
        for (phrase, row) in lines.iter().zip(top.rows()) {
            self.board
                .theme
                .line_within(phrase, row.width)
                .render(row, buffer);
        }
        rest
    }

    /// Draws the message on its lines, and on any of the `spare` ones under the board that it needs.
    /// If it is too long even so, it goes at the bottom of the side. Returns the rest of the side.
    fn draw_message(&self, buffer: &mut Buffer, lines: Rect, spare: u16, side: Rect) -> Rect {
        let paragraph = self.board.theme.paragraph([&self.message]);
        let extra = length(paragraph.line_count(lines.width)).saturating_sub(lines.height);
        if extra <= spare {
            let (y, height) = (lines.y - extra, lines.height + extra);
            paragraph.render(Rect { y, height, ..lines }, buffer);
            let [rest, _] = split_bottom(side, extra);
            return rest;
        }
        let height = lines.bottom() - side.y;
        let needed = length(paragraph.line_count(side.width - 1));
        let column = Rect { height, ..side };
        let [rest, below] = split_bottom(column, needed.min(height.saturating_sub(8)));
        Wrapped(paragraph).render(indented(below, 1), buffer);
        rest
    }
}
