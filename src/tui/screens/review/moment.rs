//! One position of a reviewed game, and the move that was made from it.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{reason, summary};
use crate::catalog;
use crate::engine::board::Cell;
use crate::engine::coaching::{Advice, Grade, Shade, Sketch};
use crate::engine::game::{Hindsight, Session};
use crate::engine::review::Review;
use crate::engine::rules::Bookkeeping;
use crate::graphics::{
    Board, BoardLayout, BoardState, Card, GameWidget, Layer, Overlay, Part, heat,
};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{BackgroundCoach, Surface, Task, Waker};

/// Odds that come this quickly are in the first frame, so that stepping does not flicker.
const PATIENCE: Duration = Duration::from_millis(4);

#[derive(Debug, Clone, Copy)]
pub enum Lens {
    /// What the player knew then, with the odds.
    Knowledge,
    Truth(Hindsight),
}

pub struct ReviewedPosition {
    position: Session,
    widget: Box<dyn GameWidget>,
    is_truth: bool,
    /// What came of the move, or of the game if no move is left.
    outcome: Phrase,
    advice: Option<Advice>,
    sketching: Option<Task<[Sketch; 2]>>,
    sketches: Option<[Sketch; 2]>,
    /// The cell whose odds were asked for with a click.
    pub inspected: Option<Cell>,
}

impl ReviewedPosition {
    pub fn new(position: Session, game: &Session, lens: Lens) -> Self {
        let hindsight = match lens {
            Lens::Knowledge => None,
            Lens::Truth(hindsight) => Some(hindsight),
        };
        let mut after = position.clone();
        let outcome = match game.moves().nth(position.move_count()) {
            Some(next) if after.play(next).is_ok() => {
                Phrase::dim("Then: ").followed_by(after.message())
            }
            _ => position.message(),
        };
        let widget = catalog::widget_of(&position, hindsight, Bookkeeping::On);
        Self {
            position,
            widget,
            is_truth: hindsight.is_some(),
            outcome,
            advice: None,
            sketching: None,
            sketches: None,
            inspected: None,
        }
    }

    pub fn fetch_odds(&mut self, background_coach: &mut BackgroundCoach, waker: &Waker) {
        if self.advice.is_none() && !self.is_truth && self.position.setup().mode.can_be_won() {
            background_coach.pursue(&self.position, waker, PATIENCE);
            self.advice = background_coach.advice(&self.position).cloned();
        }
    }

    pub fn fetch_sketches(&mut self, review: &Review, waker: &Waker) {
        let (None, Some(judgement)) =
            (&self.sketches, review.judgement(self.position.move_count()))
        else {
            return;
        };
        let start = || {
            let (position, judgement) = (self.position.clone(), judgement.clone());
            Task::spawn(waker, move || reason::sketches(position, &judgement))
        };
        self.sketches = self.sketching.get_or_insert_with(start).wait(PATIENCE);
    }

    /// Whether the move made from here ended in a capture.
    pub fn is_fatal(&self, review: &Review) -> bool {
        review.was_caught() && self.position.move_count() + 1 == review.game.move_count()
    }

    pub fn draw_reason(&self, surface: &mut Surface, page: Rect, review: &Review) {
        match (review.judgement(self.position.move_count()), &self.sketches) {
            (Some(judgement), Some(sketches)) => reason::draw(
                surface,
                page,
                &self.position,
                self.widget.as_ref(),
                judgement,
                sketches,
            ),
            (Some(_), None) => {}
            (None, _) => surface.text(
                &Phrase::dim("There is no graded move here. Step to another."),
                page,
            ),
        }
    }

    /// The move and its grade, or the end of the game.
    fn move_card(&self, review: &Review) -> Card {
        let place = self.position.move_count();
        let number = format!("Move {}/{}", place + 1, review.game.move_count());
        let (title, tone, words) = match (review.judgement(place), review.game.moves().nth(place)) {
            (Some(own), _) => (
                format!("{number}: {}", own.grade),
                own.grade.tone(),
                own.comment.as_str().into(),
            ),
            (None, Some(command)) => (number, Tone::Strong, command.into()),
            (None, None) => (
                capitalise(&review.game.result()),
                Tone::Strong,
                review.verdict_line().unwrap_or("The end.".into()),
            ),
        };
        Card::new(title).toned(tone).with(Part::Text(words))
    }

    pub fn draw(
        &self,
        surface: &mut Surface,
        area: Rect,
        review: &Review,
        remark: Option<&str>,
        state: &mut BoardState,
    ) {
        let setup = self.position.setup();
        let judgement = review.judgement(self.position.move_count());
        let played = judgement.map(|own| own.played.cell);
        // On a move that lost the game, where the danger lay matters more than the odds.
        let losing_move = match &self.sketches {
            Some([own, _]) if self.is_fatal(review) && !self.is_truth => Some(own),
            _ => None,
        };
        let dangers = losing_move.map(|sketch| {
            let cells = sketch.cells.iter().filter(|own| own.shade == Shade::Danger);
            reason::covers(cells, setup.size())
        });
        let odds = self.advice.as_ref().and_then(Advice::odds);
        let overlay = |cell| {
            let cover = match &dangers {
                Some(dangers) => dangers[cell].clone(),
                None => odds.and_then(|odds| {
                    heat::cover(self.widget.tile(cell).role, cell, odds, Layer::Odds)
                }),
            };
            Overlay {
                cover,
                ..Overlay::default()
            }
        };
        let board = Board {
            overlay: &overlay,
            labels: Some(setup.game.labels),
            cursor: played,
            advised: judgement
                .filter(|own| own.grade != Grade::Best)
                .map(|own| own.coach.cell),
            focus: played.or(self.widget.focus()).unwrap_or_default(),
            ..Board::new(setup.size(), self.widget.as_ref(), surface.theme)
        };
        let remark = remark.map(|remark| Phrase::new(Tone::Warm, remark));
        let layout = BoardLayout {
            title: "Review",
            subtitle: setup.variant(),
            tag: setup.game.title,
            status: String::new(),
            caption: Phrase::new(
                Tone::Strong,
                if self.is_truth {
                    "The truth"
                } else {
                    "What you knew"
                },
            ),
            board,
            message: remark.unwrap_or_else(|| self.outcome.clone()),
        };
        let side = surface.board(&layout, area, state);

        let mut cards = vec![self.move_card(review)];
        cards.extend(
            losing_move
                .and_then(|sketch| sketch.danger.clone())
                .map(Card::text),
        );
        if let (Some(odds), Some(cell)) = (odds, self.inspected.or(played)) {
            cards.push(heat::card(odds, Layer::Odds, cell, setup.game.labels));
        }
        if review.graded().next().is_some() {
            cards.push(
                Card::new("Cells still open").with(Part::Chart(summary::uncertainty(review))),
            );
        }
        cards.extend(self.widget.cards());
        surface.cards(&cards, side);
    }
}
