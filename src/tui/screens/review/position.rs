//! One position of a reviewed game, and the move that was made from it.

use std::time::Duration;

use ratatui::layout::Rect;

use super::why::{self, WhyPage};
use crate::catalog;
use crate::engine::board::Cell;
use crate::engine::coaching::{Advice, Grade, Shade, Sketch, SketchCell};
use crate::engine::game::{Hindsight, Session};
use crate::engine::review::{Evidence, Review};
use crate::engine::rules::Bookkeeping;
use crate::graphics::{
    Board, BoardLayout, BoardState, Card, GameWidget, Layer, Overlay, heat, overlays,
};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{BackgroundCoach, Surface, Task, Waker};

/// How long a frame waits for the coach. Quick odds are then never missing, which would flicker.
const PATIENCE: Duration = Duration::from_millis(4);

/// What the board of a review shows.
#[derive(Debug, Clone, Copy)]
pub enum Lens {
    /// What the player knew then, with the odds.
    Knowledge,
    /// What was really there.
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
    /// The coach's drawings of what the played move and its own move would each have told.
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

    /// Asks the coach for the odds, unless they have come already. Called before every frame.
    pub fn fetch_odds(&mut self, background_coach: &mut BackgroundCoach, waker: &Waker) {
        if self.advice.is_none() {
            background_coach.pursue(&self.position, waker, PATIENCE);
            self.advice = background_coach.advice(&self.position).cloned();
        }
    }

    /// Asks the coach for the sketches, once the move has its grade. Called before every frame.
    pub fn fetch_sketches(&mut self, review: &Review, waker: &Waker) {
        let judgement = review.judgement(self.position.move_count());
        let (None, Some(judgement)) = (&self.sketches, judgement) else {
            return;
        };
        let start = || {
            let (position, judgement) = (self.position.clone(), judgement.clone());
            Task::spawn(waker, move || why::sketches(position, &judgement))
        };
        self.sketches = self.sketching.get_or_insert_with(start).wait(PATIENCE);
    }

    /// What lies over the board. The truth is shown bare.
    pub fn evidence(&self, review: &Review) -> Option<Evidence> {
        let evidence = review
            .reviewer()
            .evidence(review, self.position.move_count());
        evidence.filter(|_| !self.is_truth)
    }

    /// Draws the "Why" page.
    pub fn draw_reason(&self, surface: &mut Surface, page: Rect, review: &Review) {
        let Some(judgement) = review.judgement(self.position.move_count()) else {
            let text = "There is no graded move here. Step to another.";
            return surface.text(&Phrase::dim(text), page);
        };
        if let Some(sketches) = &self.sketches {
            let reason = WhyPage {
                position: &self.position,
                widget: self.widget.as_ref(),
                judgement,
                sketches,
                reviewer: review.reviewer(),
            };
            reason.draw(surface, page);
        }
    }

    /// A card with the move and its grade or, after the last move, with how the game ended.
    fn move_card(&self, review: &Review) -> Card {
        let index = self.position.move_count();
        let number = format!("Move {}/{}", index + 1, review.game.move_count());
        if let Some(judgement) = review.judgement(index) {
            return Card::new(format!(
                "{number}: {}",
                review.reviewer().word_for(judgement.grade)
            ))
            .toned(judgement.grade.tone())
            .with_lines([judgement.comment.as_str().into()]);
        }
        let (title, words) = match review.game.moves().nth(index) {
            Some(command) => (number, command.into()),
            None => {
                let verdict = review
                    .reviewer()
                    .last_words(review)
                    .unwrap_or("The end.".into());
                (capitalise(&review.game.result()), verdict)
            }
        };
        Card::new(title).toned(Tone::Strong).with_lines([words])
    }

    /// Draws the "Move by move" page. A `remark` takes the place of the line below the board.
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
        let played = judgement.map(|judgement| judgement.played.cell);
        let improvable = judgement.filter(|judgement| judgement.grade != Grade::Best);
        let sketch_if = |wanted| match &self.sketches {
            Some([sketch, _]) if self.evidence(review) == Some(wanted) => Some(sketch),
            _ => None,
        };
        let (losing_move, proof) = (sketch_if(Evidence::Danger), sketch_if(Evidence::Sketch));
        let sketched = losing_move.or(proof).map(|sketch| {
            let is_shown = |cell: &&SketchCell| proof.is_some() || cell.shade == Shade::Danger;
            overlays(
                sketch.cells.iter().filter(is_shown),
                self.position.size(),
                self.widget.as_ref(),
            )
        });
        let odds = self.advice.as_ref().and_then(|advice| advice.odds.as_ref());
        let overlay = |cell| match (&sketched, odds) {
            (Some(sketched), _) => sketched[cell].clone(),
            (_, Some(odds)) => Overlay::with_cover(heat::cover(
                self.widget.tile(cell).role,
                cell,
                odds,
                Layer::Odds,
            )),
            _ => Overlay::default(),
        };
        let board = Board {
            overlay: &overlay,
            labels: Some(self.position.labels()),
            lit_lines: proof.map_or(&[], |sketch| &sketch.lines),
            cursor: played,
            advised: improvable.map(|judgement| judgement.coach.cell),
            focus: played.or(self.widget.focus()).unwrap_or_default(),
            ..Board::new(self.position.size(), self.widget.as_ref(), surface.theme)
        };
        let remark = remark.map(|remark| Phrase::new(Tone::Warm, remark));
        let caption = if self.is_truth {
            "The truth"
        } else {
            "What you knew"
        };
        let layout = BoardLayout {
            title: "Review",
            subtitle: setup.title(),
            tag: setup.game.title,
            status: String::new(),
            score: None,
            caption: Phrase::new(Tone::Strong, caption),
            board,
            message: remark.unwrap_or_else(|| self.outcome.clone()),
            is_teaching: false,
        };
        let side = surface.board(&layout, area, state);

        let mut cards = vec![self.move_card(review)];
        let danger = losing_move.and_then(|sketch| sketch.danger.clone());
        cards.extend(danger.map(Card::text));
        if let (Some(odds), Some(cell)) = (odds, self.inspected.or(played)) {
            cards.push(heat::card(odds, Layer::Odds, cell, self.position.labels()));
        }
        cards.extend(self.widget.cards());
        surface.cards(&cards, side);
    }
}
