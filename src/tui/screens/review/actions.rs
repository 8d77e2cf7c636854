//! What the player can do in a review: step through the game, retry a move, or play on.

use super::position::Lens;
use super::reasoning::Reasoning;
use super::{AUTOPLAY_PACE, Retry, ReviewScreen, ReviewTab};
use crate::config::keys::Action;
use crate::engine::formats::{Assistance, Record};
use crate::engine::review::{Explainer, Timeline};
use crate::tui::framework::{Context, Message, Transition};
use crate::tui::screens::choice::{ChoiceDialog, Offer};

const SECRETS_KEPT: &str = "This game is unfinished, so its secrets are kept.";

impl ReviewScreen {
    /// Does what a key asks for. `was_playing` says that the key has just stopped the autoplay.
    pub(super) fn act(
        &mut self,
        action: Action,
        was_playing: bool,
        context: &mut Context,
    ) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Select if self.page == ReviewTab::Summary => self.go_to_turning_point(),
            Action::Select => return self.options(),
            Action::PlayOn => return self.play_on(context),
            Action::Retry => return self.retry(context),
            Action::Explain if self.explainer() == Explainer::Solution => {
                match Reasoning::new(self.review.reviewer().solution(&self.review.game)) {
                    Some(reasoning) => return Transition::push(reasoning),
                    None => self.remark = Some(SECRETS_KEPT),
                }
            }
            Action::Explain if self.page == ReviewTab::Why => self.page = ReviewTab::Moves,
            Action::Explain if self.has_grades() => {
                if !self.page.shows_a_move() {
                    self.go_to_turning_point();
                }
                self.page = ReviewTab::Why;
            }
            Action::Left => self.step(-1),
            Action::Right => self.step(1),
            Action::PageUp => self.step(-10),
            Action::PageDown => self.step(10),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(usize::MAX),
            Action::Mistake => self.next_mistake(),
            Action::Truth => self.switch_lens(),
            Action::Autoplay if !was_playing => {
                let is_at_end = self.played == self.review.game.move_count();
                self.go_to(if is_at_end { 0 } else { self.played });
                self.next_autoplay = Some(context.now + AUTOPLAY_PACE);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Shows the position after this many moves.
    fn go_to(&mut self, played: usize) {
        if !self.page.shows_a_move() {
            self.page = ReviewTab::Moves;
        }
        self.played = played.min(self.review.game.move_count());
        self.shown = None;
    }

    fn go_to_turning_point(&mut self) {
        self.go_to(self.review.turning_point().unwrap_or(0));
    }

    /// Goes forward or back by some moves. From a page that shows no move, it only changes page.
    pub(super) fn step(&mut self, moves: isize) {
        let moves = if self.page.shows_a_move() { moves } else { 0 };
        self.go_to(self.played.saturating_add_signed(moves));
    }

    /// Goes to the next mistake, or round to the first.
    fn next_mistake(&mut self) {
        let from = self.played + usize::from(self.page.shows_a_move());
        let mistakes: Vec<usize> = self.review.mistakes().map(|(index, _)| index).collect();
        let next = mistakes.iter().find(|&&index| index >= from);
        match next.or(mistakes.first()) {
            Some(&index) => self.go_to(index),
            None => self.remark = Some("No mistakes to show."),
        }
    }

    /// Switches between what the player knew and what was really there.
    fn switch_lens(&mut self) {
        match (
            self.lens,
            self.review.game.hindsight().or(self.whole.hindsight()),
        ) {
            (Lens::Truth(_), _) => self.lens = Lens::Knowledge,
            (_, Some(hindsight)) => self.lens = Lens::Truth(hindsight),
            (_, None) => self.remark = Some(SECRETS_KEPT),
        }
        self.go_to(self.played);
    }

    /// Starts a new game from the position in view. The reviewed game's record is left alone.
    fn play_on(&mut self, context: &mut Context) -> Transition {
        let (mut timeline, played) = (
            Timeline::new(self.whole.clone()),
            self.first_move + self.played,
        );
        let mut session = timeline.after(played);
        if session.status().is_over() {
            session = timeline.after(played.saturating_sub(1));
        }
        let mut record = Record::new(session);
        if record.session.setup().mode.can_be_won {
            record.tags.add(Assistance::Seen);
        }
        let mut autosaved = context.store.begin(record);
        autosaved.save_now();
        Transition::play(autosaved)
    }

    /// Lets the player try the move in view again or, if there is none, the worst mistake.
    fn retry(&mut self, context: &Context) -> Transition {
        let index = if self.page.shows_a_move() {
            Some(self.played)
        } else {
            self.review.worst_mistake()
        };
        match index.and_then(|index| Retry::new(&self.review, index, context)) {
            Some(retry) => return Transition::push(retry),
            None => self.remark = Some("There is no move to retry here."),
        }
        Transition::Stay
    }

    /// Opens a list of the actions, for a player who does not know their keys.
    fn options(&self) -> Transition {
        let mut offers = Vec::new();
        let mut offer =
            |label, action| offers.push(Offer::new(None, label, Message::Action(action)));
        if self.review.mistakes().next().is_some() {
            offer("Next mistake", Action::Mistake);
        }
        if self.review.judgement(self.played).is_some() {
            offer(self.explainer().label(), Action::Explain);
            offer("Retry this move", Action::Retry);
        }
        match self.lens {
            Lens::Knowledge => offer("Show the truth", Action::Truth),
            Lens::Truth(_) => offer("Show what you knew", Action::Truth),
        }
        offer("Let it play", Action::Autoplay);
        offer("Play on from here", Action::PlayOn);
        offer("Go to the start", Action::First);
        offer("Go to the end", Action::Last);
        Transition::push(ChoiceDialog::new("Review", offers))
    }
}
