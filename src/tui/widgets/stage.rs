//! The layout around a board: a heading, cards at its side and a message below.

use ratatui::layout::Rect;

use super::board::{Board, TileSize, Viewport};
use super::cards::{self, Card};
use super::page;
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, line_of, take_left, take_top};
use crate::tui::wrap::{self, columns_of};

const GAP: u16 = 2;
const NARROWEST_SIDE: u16 = 25;
const WIDEST_SIDE: u16 = 36;
/// The side keeps this height beside a small board, if the window has it.
const USUAL_HEIGHT: u16 = 20;
const MESSAGE_LINES: u16 = 2;

pub struct Stage<'a> {
    pub title: &'a str,
    pub subtitle: String,
    /// A word that qualifies the status. Unlike the status, it is shown in any layout.
    pub tag: &'a str,
    pub status: String,
    /// Above the cards.
    pub caption: Phrase,
    pub board: Board<'a>,
    pub cards: Vec<Card<'a>>,
    pub message: &'a Phrase,
}

impl Stage<'_> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, viewport: &mut Viewport) {
        let (size, labels) = (self.board.tiles.size(), self.board.labels);
        let area = centred(area, area.width - 2 * u16::from(area.width > 80), area.height);
        let room = Rect { width: area.width - GAP - NARROWEST_SIDE - 1, ..area };
        let roomy = TileSize::fitting(
            canvas,
            size,
            labels,
            Rect { height: area.height - 1 - MESSAGE_LINES, ..room },
        );
        let tight =
            TileSize::fitting(canvas, size, labels, Rect { height: area.height - 1, ..room });
        // Full square tiles are worth moving the heading aside and a line of the message.
        let is_tight = roomy.height == 1 && tight.height > 1;
        let tile = if is_tight { tight } else { roomy };

        let (board_width, board_height) = tile.needs(size, labels);
        let board_width = board_width.min(room.width);
        let width = (1 + board_width + GAP + WIDEST_SIDE).max(80);
        let (heading_lines, message_lines) = if is_tight { (0, 1) } else { (1, MESSAGE_LINES) };
        let height = board_height.max(USUAL_HEIGHT) + heading_lines + message_lines;
        let spacing = u16::from(area.height >= height + 2);
        let mut below = centred(area, width, height + 2 * spacing);
        take_left(&mut below, 1);

        let heading = take_top(&mut below, heading_lines + spacing);
        let body_height = below.height - message_lines - spacing;
        let mut side = take_top(&mut below, body_height);
        take_top(&mut below, spacing);
        let for_board = side.width.saturating_sub(GAP + WIDEST_SIDE).max(board_width);
        let board_area = take_left(&mut side, for_board);
        take_left(&mut side, GAP);
        self.board.draw(canvas, board_area, tile, viewport);

        // Notation end where the frames of the cards do.
        let inset = |line: Rect| Rect { width: line.width.saturating_sub(1), ..line };
        let (title, tag) = (page::title(self.title), Phrase::new(Tone::Dim, self.tag));
        if is_tight {
            page::title_line(canvas, inset(take_top(&mut side, 1)), &title, &tag);
            canvas.text(take_top(&mut side, 1), Tone::Dim, &self.subtitle);
            canvas.phrase(inset(take_top(&mut side, 1)), &self.caption);
        } else {
            let title = title.then(Tone::Dim, format!("  {}", self.subtitle));
            let status =
                if self.status.is_empty() { tag } else { tag.plain(format!("  {}", self.status)) };
            page::title_line(canvas, inset(heading), &title, &status);
            canvas.right(inset(take_top(&mut side, 1)), &self.caption);
        }

        let lines = wrap::wrap(self.message, below.width);
        let mut cards = self.cards;
        if columns_of(lines.len()) <= below.height {
            canvas.lines(below, &lines);
        } else if wrap::width(self.message) <= 3 * below.width {
            cards.insert(0, Card::text("Message", std::slice::from_ref(self.message)));
        } else {
            canvas.lines(below, &lines);
            canvas.right(line_of(below, below.height - 1), &Phrase::new(Tone::Dim, "…"));
        }
        cards::draw(canvas, side, &cards);
    }
}
