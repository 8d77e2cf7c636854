//! A game's board on the screen, with its cursor, its heading and its short animations.

use std::time::Instant;

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::catalog::{self, games};
use crate::engine::board::Cell;
use crate::engine::formats::{Record, code};
use crate::engine::game::{Island, Session};
use crate::engine::rules::{Bookkeeping, ControlsHelp, Frame};
use crate::graphics::{
    Animation, Board, BoardLayout, Card, GameWidget, Heading, Theme, TileRole, length,
};
use crate::text::{Phrase, Tone};
use crate::tui::controls::cursor::Cursor;
use crate::tui::framework::{Context, Surface};
use crate::tui::screens::pager::help_line;

pub struct BoardPane {
    /// These two follow from the position, and are kept so that moving the cursor is cheap.
    pub widget: Box<dyn GameWidget>,
    pub cards: Vec<Card>,
    pub frame: Frame,
    pub cursor: Cursor,
    pub bookkeeping: Bookkeeping,
    pub subtitle: String,
    pub code: Option<String>,
    animation: Option<Animation>,
}

impl BoardPane {
    pub fn new(Record { session, tags }: &Record, bookkeeping: Bookkeeping) -> Self {
        let setup = session.setup();
        let widget = catalog::widget_of(session, session.hindsight_at_once(), bookkeeping);
        let subtitle = match (tags.daily, setup.level()) {
            (Some(date), Some(level)) => setup.named(format!("level {level} · daily {date}")),
            (Some(date), None) => format!("{} · daily {date}", setup.mode.name),
            (None, _) => setup.island.map_or(setup.title(), Island::title),
        };
        // The corner of an island may be sea.
        let first_open = || {
            setup
                .island
                .and(session.size().cells().find(|&cell| session.can_mark(cell)))
        };
        Self {
            cursor: Cursor::new(
                widget.focus().or_else(first_open).unwrap_or_default(),
                session.size(),
            ),
            frame: session.frame(),
            cards: widget.cards(),
            widget,
            bookkeeping,
            subtitle,
            code: code::encode(games(), setup),
            animation: None,
        }
    }

    /// Shows the position after a move.
    pub fn show_move(&mut self, session: &Session, context: &Context) {
        self.widget = catalog::widget_of(session, session.hindsight_at_once(), self.bookkeeping);
        self.cards = self.widget.cards();
        if session.frame() != self.frame {
            self.frame = session.frame();
            self.cursor = Cursor::new(Cell::default(), session.size());
        }
        self.return_cursor();
        self.animate(context);
    }

    /// Shows what a finished game has kept hidden.
    pub fn reveal(&mut self, session: &Session) {
        self.widget = catalog::widget_of(session, session.hindsight(), self.bookkeeping);
        self.cards = self.widget.cards();
    }

    /// A pane for the board that the last move has ended, if the game has gone on to something else.
    pub fn finished_board(&self, context: &Context) -> Option<Self> {
        let (frame, widget) = self.widget.finished_board()?;
        let mut pane = Self {
            cards: widget.cards(),
            cursor: Cursor::new(widget.focus().unwrap_or_default(), frame.size),
            widget,
            frame,
            bookkeeping: self.bookkeeping,
            subtitle: self.subtitle.clone(),
            code: self.code.clone(),
            animation: None,
        };
        pane.animate(context);
        Some(pane)
    }

    /// Takes over from the pane in which the last move was made, without a jump.
    pub fn follow_on_from(&mut self, earlier: &Self, context: &Context) {
        self.cursor = earlier.cursor;
        self.animate(context);
    }

    /// Puts the cursor back where the last move was made.
    pub fn return_cursor(&mut self) {
        self.cursor.cell = self.widget.focus().unwrap_or(self.cursor.cell);
    }

    fn animate(&mut self, context: &Context) {
        if context.config().animations {
            self.animation = Some(Animation::new(self.widget.effects(), context.now));
        }
    }

    /// The colour that an animation gives a cell now, if any.
    pub fn effect_at(&self, cell: Cell, now: Instant) -> Option<TileRole> {
        self.animation.as_ref()?.role_at(cell, now)
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.animation.as_ref()?.next_frame(now)
    }

    /// Draws the words that are rising from the board, once that has been drawn.
    pub fn draw_captions(&self, surface: &mut Surface, now: Instant) {
        for caption in self.animation.iter().flat_map(|own| own.captions(now)) {
            if let Some(Position { x, y }) = self.cursor.board.position_of(caption.from) {
                let words = Span::styled(
                    caption.words,
                    surface.theme.tile(caption.role, Cell::default()),
                );
                let width = length(words.width());
                // The top line has the score.
                let y = y.saturating_sub(caption.lines_up).max(1);
                surface.render(words, Rect::new(x.saturating_sub(width / 2), y, width, 1));
            }
        }
    }

    /// The board with its heading and the game's own message, for a screen to add to.
    pub fn layout<'a>(
        &'a self,
        record: &Record,
        theme: &'a Theme,
        now: Instant,
    ) -> BoardLayout<'a> {
        let (session, cursor) = (&record.session, self.cursor.cell);
        let tick = self
            .animation
            .as_ref()
            .and_then(|own| own.running_frame(now));
        let (subtitle, score) = match self.widget.heading(tick) {
            Some(Heading { subtitle, score }) => (subtitle, Some(score)),
            None => (self.subtitle.clone(), None),
        };
        BoardLayout {
            title: session.setup().game.title,
            subtitle,
            tag: if record.tags.is_assisted() {
                "assisted"
            } else {
                ""
            },
            status: session.progress(),
            score,
            caption: Phrase::default(),
            board: Board::labelled(self.frame, self.widget.as_ref(), cursor, theme),
            message: session.message(),
            is_teaching: session.setup().is_guided(),
        }
    }

    pub fn help(&self, session: &Session) -> Vec<Phrase> {
        let setup = session.setup();
        let ControlsHelp {
            first, on_screen, ..
        } = session.controls().help(setup.mode.has_coach);
        let paragraphs = setup.game.rules_of(setup.mode).into_iter().chain(on_screen);
        let idea = setup.island.map(|island| {
            Phrase::new(Tone::Accent, format!("{}: ", island.name)).plain(&island.idea)
        });
        let mut paragraphs = Vec::from_iter(
            idea.into_iter()
                .chain(first.iter().map(|line| help_line(line)))
                .chain(paragraphs.map(help_line)),
        );
        if let Some(code) = &self.code {
            paragraphs
                .push(Phrase::from("Share this board: arcade play ").then(Tone::Accent, code));
        }
        paragraphs
    }
}
