//! One position of a reviewed game, and the move that was made from it.

use std::time::Duration;

use ratatui::layout::Rect;

use super::summary::{self, tone};
use crate::engine::coach::{Advice, Grade};
use crate::engine::grid::Cell;
use crate::engine::review::Review;
use crate::engine::scene::{Aids, Scene};
use crate::engine::session::{Hindsight, Session};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::adviser::Adviser;
use crate::tui::canvas::Canvas;
use crate::tui::task::Waker;
use crate::tui::widgets::board::{Board, Viewport};
use crate::tui::widgets::cards::Card;
use crate::tui::widgets::heat::{self, Layer};
use crate::tui::widgets::stage::Stage;

/// Odds that come this quickly are in the first frame, so that stepping does not flicker.
const PATIENCE: Duration = Duration::from_millis(4);

#[derive(Debug, Clone, Copy)]
pub enum Lens {
    /// What the player knew then, with the odds.
    Knowledge,
    Truth(Hindsight),
}

pub struct Moment {
    position: Session,
    scene: Scene,
    is_truth: bool,
    /// What came of the move, or of the game if no move is left.
    outcome: Phrase,
    advice: Option<Advice>,
    /// The cell whose odds were asked for with a click.
    pub inspected: Option<Cell>,
}

impl Moment {
    pub fn new(position: Session, game: &Session, lens: Lens) -> Self {
        let hindsight = match lens {
            Lens::Knowledge => None,
            Lens::Truth(hindsight) => Some(hindsight),
        };
        let mut after = position.clone();
        let has_next =
            game.moves().nth(position.move_count()).is_some_and(|next| after.play(next).is_ok());
        let outcome = Phrase::new(Tone::Dim, if has_next { "Then: " } else { "" })
            .followed_by(after.message());
        let scene = position.scene_with(hindsight, Aids::Shown);
        Self {
            position,
            scene,
            is_truth: hindsight.is_some(),
            outcome,
            advice: None,
            inspected: None,
        }
    }

    pub fn fetch_odds(&mut self, adviser: &mut Adviser, waker: &Waker) {
        if self.advice.is_none() && !self.is_truth && self.position.setup().is_contest() {
            adviser.pursue(&self.position, waker, PATIENCE);
            self.advice = adviser.advice(&self.position).cloned();
            if let Some(advice) = &self.advice {
                self.scene.board = heat::overlay(&self.scene.board, advice, Layer::Odds);
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        review: &Review,
        remark: Option<&str>,
        viewport: &mut Viewport,
    ) {
        let setup = self.position.setup();
        let (place, total) = (self.position.move_count(), review.game.move_count());
        let judgement = review.judgement(place);
        let number = format!("Move {}/{total}", place + 1);
        let (title, tone, words) = match (judgement, review.game.moves().nth(place)) {
            (Some(own), _) => (
                format!("{number}: {}", own.grade.to_string()),
                tone(own.grade),
                own.comment.as_str().into(),
            ),
            (None, Some(command)) => (number, Tone::Strong, command.into()),
            (None, None) => (
                capitalise(&review.game.result()),
                Tone::Strong,
                review.verdict_line().unwrap_or_else(|| "The end.".into()),
            ),
        };
        let words = [words];
        let (played, bars) = (judgement.map(|own| own.played.cell), summary::uncertainty(review));
        let odds = self.advice.as_ref().zip(self.inspected.or(played));
        let odds =
            odds.map(|(advice, cell)| heat::panel(advice, Layer::Odds, cell, setup.game.labels));

        let mut cards = vec![Card::text(&title, &words).toned(tone)];
        cards.extend(odds.iter().map(Card::panel));
        if bars.is_empty() {
            cards.extend(self.scene.panels.iter().map(Card::panel));
        } else {
            let current = review.graded().take_while(|(index, _)| *index < place).count();
            cards.push(Card::chart("Cells still open", &bars, current));
        }
        cards.extend(Card::legend(&self.scene.legend).filter(|_| self.is_truth));

        let board = Board {
            cursor: played,
            advised: judgement.filter(|own| own.grade != Grade::Best).map(|own| own.coach.cell),
            focus: played.or(self.scene.focus).unwrap_or_default(),
            ..Board::new(&self.scene.board, Some(setup.game.labels))
        };
        let remark = remark.map(|remark| Phrase::new(Tone::Warm, remark));
        Stage {
            title: "Review",
            subtitle: setup.variant(),
            tag: setup.game.title,
            status: String::new(),
            caption: Phrase::new(
                Tone::Strong,
                if self.is_truth { "The truth" } else { "What you knew" },
            ),
            board,
            cards,
            message: remark.as_ref().unwrap_or(&self.outcome),
        }
        .draw(canvas, area, viewport);
    }
}
