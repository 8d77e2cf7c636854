//! Hints and the odds overlay during play.

use std::time::Duration;

use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Advice, HintStage, first_best};
use crate::engine::game::Session;
use crate::graphics::{Card, GameWidget, Layer, Tile, TileRole, heat};
use crate::store::AutosavedGame;
use crate::text::{Phrase, Tone};
use crate::tui::background_coach::{Answer, BackgroundCoach};
use crate::tui::framework::Context;

/// Too short to feel, and enough for any preset mode: so the key after a hint finds the cursor
/// already on it. A longer hint arrives in the background.
const PATIENCE: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const SILENT: &str = "The coach has no advice here.";

#[derive(Default)]
pub struct Coaching {
    background_coach: BackgroundCoach,
    /// How many times a hint has been asked for in this position.
    presses: usize,
    /// Every position gets a hint, unasked.
    is_constant: bool,
    /// Where the cursor was when a hint was asked for that has not yet arrived.
    asked_at: Option<Cell>,
    layer: Option<Layer>,
    has_risk: bool,
}

impl Coaching {
    pub fn constant(has_odds: bool) -> Self {
        let mut coaching = Self {
            is_constant: true,
            layer: has_odds.then_some(Layer::Odds),
            ..Self::default()
        };
        coaching.moved(Cell::default());
        coaching
    }

    pub fn ask_for_hint(&mut self, session: &Session, cursor: Cell, context: &Context) {
        self.presses += 1;
        self.asked_at = Some(cursor);
        self.background_coach
            .pursue(session, &context.waker, PATIENCE);
    }

    /// Waits a while for a hint that was asked for and has not come yet.
    pub fn await_hint(&mut self, session: &Session, context: &Context) {
        if self.asked_at.is_some() {
            self.background_coach
                .pursue(session, &context.waker, Duration::ZERO);
            self.background_coach.collect(LONGEST_WAIT);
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
        self.presses = usize::from(self.is_constant);
        self.asked_at = self.is_constant.then_some(cursor);
    }

    pub fn update(&mut self, session: &Session, context: &Context) {
        if (self.presses > 0 || self.layer.is_some()) && !session.status().is_over() {
            self.background_coach
                .pursue(session, &context.waker, Duration::ZERO);
        }
        if let Some(advice) = self.background_coach.advice(session) {
            self.has_risk = advice.odds().is_some_and(|odds| odds.risk.is_some());
        }
    }

    /// Once for each press: where the cursor was then, and where the hint now points, if it does.
    pub fn arrival(&mut self, game: &AutosavedGame) -> Option<(Cell, Cell)> {
        self.background_coach.advice(game.session())?;
        let asked_at = self.asked_at.take()?;
        Some((asked_at, self.pointer(game)?))
    }

    /// The advice that was asked for, and how much of it has been told.
    fn hint(&self, session: &Session) -> Option<(&Advice, HintStage)> {
        let advice = self.background_coach.advice(session)?;
        let further_presses = self.presses.checked_sub(1)?.min(2);
        Some((
            advice,
            (0..further_presses).fold(advice.first_stage(), |stage, _| stage.next()),
        ))
    }

    /// The cell of the hint once that has been told, and until then of a wrong mark.
    pub fn pointer(&self, game: &AutosavedGame) -> Option<Cell> {
        match self.hint(game.session())? {
            (advice, HintStage::Answer) => Some(advice.choice.cell),
            (advice, _) => game.wrong_mark(advice).map(|(cell, _)| cell),
        }
    }

    /// Draws a deduction on the board, as far as it has been told.
    pub fn tints(&self, session: &Session) -> Option<Grid<Option<TileRole>>> {
        let (advice, stage) = self.hint(session)?;
        let deduction = advice.proof()?;
        let mut layers = vec![(&deduction.clues, TileRole::Advised)];
        if stage > HintStage::Question {
            layers.extend([
                (&deduction.cleared, TileRole::Empty),
                (&deduction.lit, TileRole::Lit),
            ]);
        }
        Some(super::marking::tinting(session.setup().size(), layers))
    }

    /// A deduction needs more room than the message has.
    pub fn deduction_card(&self, game: &AutosavedGame, key: &str) -> Option<Card> {
        let (advice, stage) = self.hint(game.session())?;
        let deduction = advice.proof()?;
        let (heading, words) = advice.told(stage);
        let mut card = Card::new(heading).toned(Tone::Good);
        if let Some((_, sentence)) = game.wrong_mark(advice) {
            card = card.with(Phrase::new(Tone::Danger, sentence));
        }
        Some(match stage {
            HintStage::Answer => card
                .with(Phrase::new(Tone::Strong, words))
                .with(Phrase::dim(&deduction.argument)),
            _ => card
                .with(Phrase::from(words))
                .with(Phrase::new(Tone::Accent, key).then(Tone::Dim, " tells more")),
        })
    }

    /// The figure that stands in for a game's own tile while the odds are on.
    pub fn cover(&self, session: &Session, widget: &dyn GameWidget, cell: Cell) -> Option<Tile> {
        heat::cover(
            widget.tile(cell).role,
            cell,
            self.background_coach.advice(session)?.odds()?,
            self.layer?,
        )
    }

    pub fn shows_odds(&self) -> bool {
        self.layer.is_some()
    }

    /// What the last move did, or the hint. A hint that nobody asked for must not hide the news.
    pub fn message(&self, session: &Session) -> Phrase {
        if self.presses == 0 || session.status().is_over() {
            return session.message();
        }
        let news = if self.is_constant {
            session.message().plain(" ")
        } else {
            Phrase::default()
        };
        match self.background_coach.answer(session) {
            Answer::Thinking => news.then(Tone::Good, "Hint: ").plain("thinking…"),
            Answer::Silent => news.then(Tone::Warm, SILENT),
            Answer::Ready(advice) if advice.proof().is_some() => session.message(),
            Answer::Ready(advice) => news.then(Tone::Good, "Hint: ").plain(&advice.reason),
        }
    }

    /// The figures for a cell or, for someone who walks and has no cursor, for the likeliest.
    pub fn odds_card(&self, session: &Session, cursor: Option<Cell>) -> Option<Card> {
        let layer = self.layer?;
        if session.status().is_over() {
            return None;
        }
        match self.background_coach.answer(session) {
            Answer::Thinking => Some(Card::new("Odds").with(Phrase::from("Thinking…"))),
            Answer::Silent => Some(Card::new("Odds").with(Phrase::from(SILENT))),
            Answer::Ready(advice) => {
                let odds = advice.odds()?;
                let cell = cursor.or_else(|| {
                    first_best(odds.chances.size().cells(), |&cell| odds.chances[cell])
                })?;
                Some(heat::card(odds, layer, cell, session.labels()))
            }
        }
    }
}
