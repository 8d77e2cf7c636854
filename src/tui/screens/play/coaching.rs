//! Fetches the coach's advice during play, and shows it as a hint or as odds over the board.

use std::time::Duration;

use crate::config::keys::Action;
use crate::engine::board::Cell;
use crate::engine::coaching::{Advice, Page, first_best};
use crate::engine::play::{HintStage, Playthrough};
use crate::engine::rules::Bookkeeping;
use crate::graphics::{Card, GameWidget, Layer, Tile, heat};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{BackgroundCoach, Context};

const SILENT: &str = "The coach has no advice here.";

pub struct CoachView {
    background: BackgroundCoach,
    /// Where the cursor was when a hint was asked for that has not yet arrived.
    asked_at: Option<Cell>,
    layer: Option<Layer>,
    has_risk: bool,
}

impl CoachView {
    pub fn new(game: &Playthrough, cursor: Cell, bookkeeping: Bookkeeping) -> Self {
        Self {
            background: BackgroundCoach::with(bookkeeping),
            asked_at: game.is_hint_wanted().then_some(cursor),
            layer: (game.is_always_coached() && game.has_odds()).then_some(Layer::Odds),
            has_risk: false,
        }
    }

    /// Notes where the cursor is, if the game now waits for a hint.
    pub fn expect_hint(&mut self, game: &Playthrough, cursor: Cell) {
        self.asked_at = game.is_hint_wanted().then_some(cursor);
    }

    /// Brings the game any advice that it needs, waiting this long if a hint is due. Returns the
    /// hint's cell, once, if the cursor is still where it was when the hint was asked for.
    pub fn collect(
        &mut self,
        game: &mut Playthrough,
        patience: Duration,
        cursor: Cell,
        context: &Context,
    ) -> Option<Cell> {
        if game.advice().is_none() && (game.is_hint_wanted() || self.shows_odds()) {
            self.background
                .pursue(game.session(), &context.waker, Duration::ZERO);
            if self.asked_at.is_some() {
                self.background.collect(patience);
            }
            let advice = self.background.advice(game.session())?;
            self.has_risk = advice.odds().is_some_and(|odds| odds.risk.is_some());
            game.receive(advice.clone());
        }
        let hint = game.hint()?;
        let is_waiting_there = self.asked_at.take() == Some(cursor);
        hint.answer().filter(|_| is_waiting_there)
    }

    pub fn awaits_hint(&self) -> bool {
        self.asked_at.is_some()
    }

    pub fn shows_odds(&self) -> bool {
        self.layer.is_some()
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

    /// The figure that stands in for a game's own tile while the odds are on.
    pub fn cover(&self, game: &Playthrough, widget: &dyn GameWidget, cell: Cell) -> Option<Tile> {
        let (layer, odds) = (self.layer?, game.advice()?.odds()?);
        heat::cover(widget.tile(cell).role, cell, odds, layer)
    }

    /// The hint, or else the news of the last move. A hint that nobody asked for follows the news.
    pub fn message(&self, game: &Playthrough, news: Phrase) -> Phrase {
        let has_card = game.advice().is_some_and(|advice| advice.odds().is_none());
        if !game.is_hint_wanted() || has_card {
            return news;
        }
        let start = if game.is_always_coached() {
            news.plain(" ")
        } else {
            Phrase::default()
        };
        match game.advice() {
            Some(advice) => start.then(Tone::Good, "Hint: ").plain(&advice.reason),
            None if self.background.is_silent(game.session()) => start.then(Tone::Warm, SILENT),
            None => start.then(Tone::Good, "Hint: ").plain("thinking…"),
        }
    }

    /// The figures for a cell or, for someone who walks and has no cursor, for the likeliest.
    pub fn odds_card(&self, game: &Playthrough, cursor: Option<Cell>) -> Option<Card> {
        let layer = self.layer?;
        let Some(odds) = game.advice().and_then(Advice::odds) else {
            let is_silent = self.background.is_silent(game.session());
            let words = if is_silent { SILENT } else { "Thinking…" };
            return Some(Card::new("Odds").with_lines([words.into()]));
        };
        let likeliest = || first_best(odds.chances.size().cells(), |&cell| odds.chances[cell]);
        let cell = cursor.or_else(likeliest)?;
        Some(heat::card(odds, layer, cell, game.session().labels()))
    }
}

/// A proof needs more room than the message has.
pub fn proof_card(game: &Playthrough, context: &Context) -> Option<Card> {
    let hint = game.hint().filter(|hint| hint.advice.proof().is_some())?;
    let (page, (heading, words)) = (hint.page()?, hint.words());
    let wrong_mark = hint.about_wrong_mark(game.session().labels());
    let mut lines = Vec::from_iter(wrong_mark.map(|words| Phrase::new(Tone::Danger, words)));
    if hint.stage == HintStage::Answer {
        lines.extend([Phrase::new(Tone::Strong, words), page.words.clone()]);
    } else {
        let key = Phrase::new(Tone::Accent, context.key_for(Action::Hint));
        lines.extend([page.words.clone(), key.then(Tone::Dim, " tells more")]);
    }
    Some(Card::new(heading).toned(Tone::Good).with_lines(lines))
}

/// The hint of a logic puzzle. A chain keeps its earlier links in view, if there is room for them.
pub fn deduction_card(game: &Playthrough, context: &Context) -> Option<Card> {
    let hint = game.hint()?;
    let (deduction, page) = (hint.advice.deduction()?, hint.page()?);
    let (told, pages) = (hint.pages_told, deduction.argument.len());
    let (title, next) = match told {
        0 => ("Hint 1 of 3".into(), " says why"),
        _ if told < pages => (format!("What if: {told} of {pages}"), " goes on"),
        _ if deduction.is_correction() => ("Hint 2 of 3".into(), " erases"),
        _ => (format!("Hint: {}", deduction.technique), " makes the marks"),
    };
    let key = Phrase::new(Tone::Accent, context.key_for(Action::Hint)).then(Tone::Dim, next);
    let card = |earlier: &[Page]| {
        let earlier = earlier
            .iter()
            .map(|page| Phrase::dim(page.words.to_string()));
        Card::new(&title)
            .toned(Tone::Good)
            .with_lines(earlier.chain([page.words.clone(), key.clone()]))
    };
    Some(card(&deduction.argument[..told.saturating_sub(1)]).or(card(&[])))
}
