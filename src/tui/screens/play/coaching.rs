//! Hints and the odds overlay during play.

use crate::ui::game_widget::GameWidget;
use std::time::Duration;

use crate::engine::coach::{Advice, first_best};
use crate::engine::grid::Cell;
use crate::engine::session::Session;
use crate::text::{Phrase, Tone};
use crate::tui::adviser::{Adviser, Answer};
use crate::tui::context::Context;
use crate::tui::widgets::heat::{self, Layer};
use crate::ui::card::Card;
use crate::ui::tile::Tile;

/// Too short to feel, and enough for any preset mode: so the key after a hint finds the cursor
/// already on it. A longer hint arrives in the background.
const PATIENCE: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const SILENT: &str = "The coach has no advice here.";

#[derive(Default)]
pub struct Coaching {
    adviser: Adviser,
    wants_hint: bool,
    /// Every position gets a hint, unasked.
    is_constant: bool,
    /// Where the cursor was when a hint was asked for that has not yet arrived.
    asked_at: Option<Cell>,
    layer: Option<Layer>,
    has_risk: bool,
}

impl Coaching {
    pub fn constant() -> Self {
        let mut coaching = Self { is_constant: true, layer: Some(Layer::Odds), ..Self::default() };
        coaching.moved(Cell::default());
        coaching
    }

    pub fn ask_for_hint(&mut self, session: &Session, cursor: Cell, context: &Context) {
        self.wants_hint = true;
        self.asked_at = Some(cursor);
        self.adviser.pursue(session, &context.waker, PATIENCE);
    }

    /// Waits a while for a hint that was asked for and has not come yet.
    pub fn await_hint(&mut self, session: &Session, context: &Context) {
        if self.asked_at.is_some() {
            self.adviser.pursue(session, &context.waker, Duration::ZERO);
            self.adviser.collect(LONGEST_WAIT);
        }
    }

    pub fn next_layer(&mut self) {
        self.layer = self.following_layer();
    }

    pub fn next_layer_name(&self) -> &'static str {
        match self.following_layer() {
            Some(Layer::Odds) => "odds",
            Some(Layer::Risk) => "risk",
            None => "hide",
        }
    }

    fn following_layer(&self) -> Option<Layer> {
        match self.layer {
            None => Some(Layer::Odds),
            Some(Layer::Odds) if self.has_risk => Some(Layer::Risk),
            Some(_) => None,
        }
    }

    /// A hint is about one position. The odds stay on.
    pub fn moved(&mut self, cursor: Cell) {
        self.wants_hint = self.is_constant;
        self.asked_at = self.is_constant.then_some(cursor);
    }

    pub fn update(&mut self, session: &Session, context: &Context) {
        if (self.wants_hint || self.layer.is_some()) && !session.status().is_over() {
            self.adviser.pursue(session, &context.waker, Duration::ZERO);
        }
        if let Some(advice) = self.adviser.advice(session) {
            self.has_risk = advice.risk.is_some();
        }
    }

    /// Once for each hint: where the cursor was when it was asked for, and where it points.
    pub fn arrival(&mut self, session: &Session) -> Option<(Cell, Cell)> {
        let cell = self.hint(session)?.choice.cell;
        Some((self.asked_at.take()?, cell))
    }

    pub fn hint(&self, session: &Session) -> Option<&Advice> {
        if self.wants_hint { self.adviser.advice(session) } else { None }
    }

    /// The figure that stands in for a game's own tile while the odds are on.
    pub fn cover(&self, session: &Session, widget: &dyn GameWidget, cell: Cell) -> Option<Tile> {
        heat::cover(widget.tile(cell).role, cell, self.adviser.advice(session)?, self.layer?)
    }

    pub fn shows_odds(&self) -> bool {
        self.layer.is_some()
    }

    /// What the last move did, or the hint. A hint that nobody asked for must not hide the news.
    pub fn message(&self, session: &Session) -> Phrase {
        if !self.wants_hint || session.status().is_over() {
            return session.message();
        }
        let news = if self.is_constant { session.message().plain(" ") } else { Phrase::default() };
        match self.adviser.answer(session) {
            Answer::Thinking => news.then(Tone::Good, "Hint: ").plain("thinking…"),
            Answer::Silent => news.then(Tone::Warm, SILENT),
            Answer::Ready(advice) => news.then(Tone::Good, "Hint: ").plain(&advice.reason),
        }
    }

    /// The figures for a cell or, for someone who walks and has no cursor, for the likeliest.
    pub fn odds_card(&self, session: &Session, cursor: Option<Cell>) -> Option<Card> {
        let layer = self.layer?;
        if session.status().is_over() {
            return None;
        }
        match self.adviser.answer(session) {
            Answer::Thinking => Some(Card::new("Odds").with(Phrase::from("Thinking…"))),
            Answer::Silent => Some(Card::new("Odds").with(Phrase::from(SILENT))),
            Answer::Ready(advice) => {
                let cell = cursor.or_else(|| {
                    first_best(advice.odds.size().cells(), |&cell| advice.odds[cell])
                })?;
                Some(heat::card(advice, layer, cell, session.setup().game.labels))
            }
        }
    }
}
