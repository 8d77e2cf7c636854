//! Fetches the coach's advice during play, and shows it as a hint or as odds over the board.

use std::time::Duration;

use crate::config::keys::Action;
use crate::engine::board::Cell;
use crate::engine::coaching::{AfterPage, Inset, first_best};
use crate::engine::play::Playthrough;
use crate::engine::rules::{Bookkeeping, Control};
use crate::graphics::{Card, GameWidget, Insets, Layer, Part, Tile, heat};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{BackgroundCoach, Context, Keys};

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
            layer: (game.is_always_coached() && game.controls().lists(Control::Odds))
                .then_some(Layer::Odds),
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
            self.has_risk = advice.odds.as_ref().is_some_and(|odds| odds.risk.is_some());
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
        let (layer, odds) = (self.layer?, game.odds()?);
        heat::cover(widget.tile(cell).role, cell, odds, layer)
    }

    /// The hint, or else the news of the last move. A hint that nobody asked for follows the news.
    pub fn message(&self, game: &Playthrough, news: Phrase) -> Phrase {
        let page = game.hint().map(|hint| hint.page);
        if !game.is_hint_wanted() || page.is_some_and(|page| page.sketch.is_some()) {
            return news;
        }
        let start = if game.is_always_coached() {
            news.plain(" ")
        } else {
            Phrase::default()
        };
        match page {
            Some(page) => {
                let start = start.then(Tone::Good, format!("{}: ", page.title));
                page.lines.iter().cloned().fold(start, Phrase::followed_by)
            }
            None if self.background.is_silent(game.session()) => start.then(Tone::Warm, SILENT),
            None => start.then(Tone::Good, "Hint: ").plain("thinking…"),
        }
    }

    /// The figures for a cell or, for someone who walks and has no cursor, for the likeliest.
    pub fn odds_card(&self, game: &Playthrough, cursor: Option<Cell>) -> Option<Card> {
        let layer = self.layer?;
        let Some(odds) = game.odds() else {
            let is_silent = self.background.is_silent(game.session());
            let words = if is_silent { SILENT } else { "Thinking…" };
            return Some(Card::new("Odds").with_lines([words.into()]));
        };
        let likeliest = || first_best(odds.chances.size().cells(), |&cell| odds.chances[cell]);
        let cell = cursor.or_else(likeliest)?;
        Some(heat::card(odds, layer, cell, game.session().labels()))
    }
}

/// A page of a hint that draws on the board, and so needs more room than the message has.
pub fn hint_card(game: &Playthrough, context: &Context) -> Option<Card> {
    let hint = game.hint()?;
    let page = hint.page;
    let insets = &page.sketch.as_ref()?.insets;
    let wrong_mark = hint.about_wrong_mark(game.session().labels());
    let mut lines = Vec::from_iter(wrong_mark.map(|words| Phrase::new(Tone::Danger, words)));
    lines.extend(page.lines.iter().cloned());
    let prompt = match page.after {
        AfterPage::NextPage(effect) | AfterPage::Play(effect) => {
            Some(context.prompt_for(Keys::Of(Action::Hint), effect))
        }
        AfterPage::Answer(_) => None,
    };
    let card = |recap: &[Phrase], insets: &[Inset]| {
        Card::new(&page.title)
            .toned(Tone::Good)
            .with_lines([recap, &lines].concat())
            .with(Part::Insets(Insets(insets.to_vec())))
            .with_lines(prompt.clone())
    };
    Some(card(&page.recap, insets).or(card(&[], insets).or(card(&[], &[]))))
}
