//! Hints and the odds overlay during play.

use std::time::Duration;

use crate::engine::coach::{Advice, first_best};
use crate::engine::controls::Steering;
use crate::engine::grid::{Cell, Grid};
use crate::engine::scene::{Panel, Scene, Tile};
use crate::engine::session::Session;
use crate::store::AutosavedGame;
use crate::text::{Phrase, Tone};
use crate::tui::adviser::Adviser;
use crate::tui::context::Context;
use crate::tui::widgets::heat::{self, Layer};

/// Too short to feel, and enough for any preset mode: so the key after a hint finds the cursor
/// already on it. A longer hint arrives in the background.
const PATIENCE: Duration = Duration::from_millis(30);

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
    heat_map: Option<Grid<Tile>>,
}

impl Coaching {
    pub fn constant(autosaved: &mut AutosavedGame) -> Self {
        autosaved.mark_assisted();
        let mut coaching = Self { is_constant: true, layer: Some(Layer::Odds), ..Self::default() };
        coaching.moved(Cell::default());
        coaching
    }

    pub fn ask_for_hint(&mut self, autosaved: &mut AutosavedGame, cursor: Cell, context: &Context) {
        autosaved.mark_assisted();
        (self.wants_hint, self.asked_at) = (true, Some(cursor));
        self.adviser.pursue(autosaved.session(), &context.waker, PATIENCE);
    }

    pub fn next_layer(&mut self, autosaved: &mut AutosavedGame) {
        autosaved.mark_assisted();
        (self.layer, self.heat_map) = (self.following_layer(), None);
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
            Some(Layer::Odds) => self.has_risk.then_some(Layer::Risk),
            Some(Layer::Risk) => None,
        }
    }

    /// A hint is about one position. The odds stay on.
    pub fn moved(&mut self, cursor: Cell) {
        (self.wants_hint, self.asked_at) = (self.is_constant, self.is_constant.then_some(cursor));
        self.heat_map = None;
    }

    pub fn update(&mut self, session: &Session, scene: &Scene, context: &Context) {
        if (self.wants_hint || self.layer.is_some()) && !session.status().is_over() {
            self.adviser.pursue(session, &context.waker, Duration::ZERO);
        }
        if let (Some(advice), Some(layer), None) =
            (self.adviser.advice(session), self.layer, &self.heat_map)
        {
            self.has_risk = advice.risk.is_some();
            self.heat_map = Some(heat::overlay(&scene.board, advice, layer));
        }
    }

    /// Once for each hint: where the cursor was when it was asked for, and where it points.
    pub fn arrival(&mut self, session: &Session) -> Option<(Cell, Cell)> {
        let cell = self.hint(session)?.choice.cell;
        Some((self.asked_at.take()?, cell))
    }

    pub fn hint(&self, session: &Session) -> Option<&Advice> {
        self.adviser.advice(session).filter(|_| self.wants_hint)
    }

    pub fn heat_map(&self) -> Option<&Grid<Tile>> {
        self.heat_map.as_ref()
    }

    /// What the last move did, or the hint. A hint that nobody asked for must not hide the news.
    pub fn message(&self, session: &Session) -> Phrase {
        if !self.wants_hint || session.status().is_over() {
            return session.message();
        }
        let news = if self.is_constant { session.message().plain(" ") } else { Phrase::default() };
        let reason = self.hint(session).map_or("thinking…", |advice| &advice.reason);
        news.then(Tone::Good, "Hint: ").plain(reason)
    }

    pub fn odds_panel(&self, session: &Session, cursor: Cell) -> Option<Panel> {
        let layer = self.layer.filter(|_| !session.status().is_over())?;
        let Some(advice) = self.adviser.advice(session) else {
            return Some(Panel::new("Odds", ["Thinking…".into()]));
        };
        // Someone who walks has no cursor, and is never standing on what they seek.
        let likeliest = || first_best(advice.odds.size().cells(), |&cell| advice.odds[cell]);
        let is_walking = matches!(session.controls().steering, Steering::Walk(_));
        let cell = if is_walking { likeliest()? } else { cursor };
        Some(heat::panel(advice, layer, cell, session.setup().game.labels))
    }
}
