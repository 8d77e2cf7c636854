//! Another try at one move of a finished game. Each try is graded, and nothing is ever played, so
//! the secret stays hidden and the record stays as it is.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::catalog;
use crate::config::keys::Action;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::game::Session;
use crate::engine::review::{Review, Timeline};
use crate::engine::rules::{BoardInput, Intent, Steering};
use crate::graphics::{Board, BoardLayout, Card, GameWidget, Part};
use crate::text::{Phrase, Tone};
use crate::tui::controls::cursor::Cursor;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

/// A grade that comes this quickly is in the very next frame.
const PATIENCE: Duration = Duration::from_millis(30);

pub struct Retry {
    position: Session,
    widget: Box<dyn GameWidget>,
    cursor: Cursor,
    original: Judgement,
    grading: Option<Task<Option<Judgement>>>,
    latest: Option<Judgement>,
    message: Phrase,
}

impl Retry {
    /// `None` for a move that has no grade.
    pub fn new(review: &Review, index: usize, context: &Context) -> Option<Self> {
        let original = review.judgement(index)?.clone();
        let position = Timeline::new(review.game.clone()).after(index);
        let widget = catalog::widget_of(&position, None, context.config().bookkeeping);
        let start = if position.steering() == Steering::Walk {
            widget.focus()?
        } else {
            original.played.cell
        };
        let cursor = Cursor::new(start, position.setup().size());
        Some(Self {
            message: position.message(),
            position,
            widget,
            cursor,
            original,
            grading: None,
            latest: None,
        })
    }

    /// Returns whether the input was a move.
    fn attempt(&mut self, input: BoardInput, context: &Context) -> bool {
        let Some(Intent::Play(command) | Intent::Warn { command, .. }) =
            self.position.intent_of(input)
        else {
            return false;
        };
        self.message = self.position.message();
        if let Err(why) = self.position.check(&command) {
            self.message = Phrase::new(Tone::Warm, why.0);
            return true;
        }
        let mut position = self.position.clone();
        self.grading = Some(Task::spawn(&context.waker, move || {
            position.coach().judge(&command)
        }));
        self.collect(PATIENCE);
        true
    }

    fn collect(&mut self, patience: Duration) {
        if let Some(judgement) = self.grading.as_ref().and_then(|task| task.wait(patience)) {
            (self.latest, self.grading) = (judgement, None);
        }
    }

    fn card(&self) -> Card {
        if self.grading.is_some() {
            return Card::new("Your try").with(Part::Text(Phrase::from("Grading…")));
        }
        let Some(latest) = &self.latest else {
            let Judgement { played, grade, .. } = &self.original;
            let task = Phrase::from(format!("You chose {}, which was ", played.name))
                .then(grade.tone(), grade.to_string())
                .plain(". Find a better move.");
            return Card::new("Try again")
                .toned(Tone::Accent)
                .with(Part::Text(task));
        };
        let title = if latest.grade == Grade::Best {
            "Best. Well found!".into()
        } else {
            format!("Your try: {}", latest.grade)
        };
        Card::new(title)
            .toned(latest.grade.tone())
            .with(Part::Text(Phrase::from(latest.comment.as_str())))
    }
}

impl Screen for Retry {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let setup = self.position.setup();
        let board = Board {
            cursor: (self.position.steering() != Steering::Walk).then_some(self.cursor.cell),
            advised: self.latest.as_ref().map(|latest| latest.played.cell),
            ..Board::labelled(
                &self.position,
                self.widget.as_ref(),
                self.cursor.cell,
                surface.theme,
            )
        };
        let layout = BoardLayout {
            title: "Retry",
            subtitle: setup.variant(),
            tag: "",
            status: format!("move {}", self.position.move_count() + 1),
            caption: Phrase::dim("Nothing is recorded"),
            board,
            message: self.message.clone(),
        };
        let side = surface.board(&layout, area, &mut self.cursor.board);
        let mut cards = vec![self.card()];
        cards.extend(self.widget.cards());
        surface.cards(&cards, side);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let is_walking = self.position.steering() == Steering::Walk;
        let input = match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => Some(BoardInput::Choose(self.cursor.cell)),
            Message::Click(position) => self.cursor.board.cell_at(position).map(BoardInput::Choose),
            _ => message
                .action()
                .and_then(Action::direction)
                .map(BoardInput::Direction),
        };
        if let (Some(BoardInput::Choose(cell)), false) = (input, is_walking) {
            self.cursor.cell = cell;
        }
        if !input.is_some_and(|input| self.attempt(input, context)) && !is_walking {
            self.cursor.steer(&message);
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = if self.position.steering() == Steering::Walk {
            vec![KeyTip::new(KeyTip::ARROWS, "try a step")]
        } else {
            vec![
                KeyTip::new(KeyTip::ARROWS, "move"),
                KeyTip::of(Action::Select, "try"),
            ]
        };
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec!["This is the position before your move, as you saw it. Try as many moves as you like: each is graded, and none is played.".into()])
    }

    fn update(&mut self, _: &mut Context) -> Option<Instant> {
        self.collect(Duration::ZERO);
        None
    }
}
