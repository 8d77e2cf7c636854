//! Another try at one move of a finished game. Each try is graded, and nothing is ever played, so
//! the secret stays hidden and the record stays as it is.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::catalog;
use crate::config::keys::{Action, Scope};
use crate::engine::board::Cell;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::game::Session;
use crate::engine::review::{Review, Reviewer, Timeline};
use crate::engine::rules::{BoardInput, Control, Tip};
use crate::graphics::{Board, BoardLayout, Card, GameWidget};
use crate::text::{Phrase, Tone};
use crate::tui::controls::cursor::Cursor;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};
use crate::tui::screens::goto::goto;

/// How long a try waits for its grade, so that a quick one is in the very next frame.
const PATIENCE: Duration = Duration::from_millis(30);

pub struct Retry {
    position: Session,
    widget: Box<dyn GameWidget>,
    cursor: Cursor,
    reviewer: &'static dyn Reviewer,
    /// The grade of the move that was really played.
    original: Judgement,
    grading: Option<Task<Option<Judgement>>>,
    /// The grade of the last try.
    latest: Option<Judgement>,
    message: Phrase,
}

impl Retry {
    /// Goes back to the position before the move at `index`. `None` if that move has no grade.
    pub fn new(review: &Review, index: usize, context: &Context) -> Option<Self> {
        let original = review.judgement(index)?.clone();
        let position = Timeline::new(review.game.clone()).after(index);
        let widget = catalog::widget_of(&position, None, context.config().bookkeeping);
        let start = if position.controls().has_cursor() {
            original.played.cell
        } else {
            widget.focus()?
        };
        Some(Self {
            cursor: Cursor::new(start, position.size()),
            message: position.message(),
            position,
            widget,
            original,
            reviewer: review.reviewer(),
            grading: None,
            latest: None,
        })
    }

    /// `None` where the arrows move a figure on the board instead.
    fn cursor(&self) -> Option<Cell> {
        self.position
            .controls()
            .has_cursor()
            .then_some(self.cursor.cell)
    }

    /// The move that some input would play, if its key is one of those that work here.
    fn command_for(&self, input: &BoardInput) -> Option<String> {
        let controls = self.position.controls();
        let works = match *input {
            BoardInput::Direction(_) | BoardInput::Choose(_) => true,
            BoardInput::Tool(tool, _) => controls
                .retry_tips()
                .iter()
                .any(|&Tip(control, _)| control == Control::Tool(tool)),
            _ => false,
        };
        let intent = controls.respond(input).filter(|_| works)?;
        intent.command().map(String::from)
    }

    /// Has a move graded, or says why it is not allowed.
    fn grade(&mut self, command: String, context: &Context) {
        if let Err(why) = self.position.check(&command) {
            self.message = Phrase::new(Tone::Warm, why.0);
            return;
        }
        self.message = self.position.message();
        // The move that was really made keeps its grade, which may have gone by what it found.
        if self
            .position
            .standard_form(&command)
            .is_ok_and(|own| own == self.original.played.command)
        {
            (self.latest, self.grading) = (Some(self.original.clone()), None);
            return;
        }
        let mut position = self.position.clone();
        let grade = move || position.coach().judge(&command);
        self.grading = Some(Task::spawn(&context.waker, grade));
        self.collect(PATIENCE);
    }

    /// Takes in the grade, if it comes within this time.
    fn collect(&mut self, patience: Duration) {
        if let Some(judgement) = self.grading.as_ref().and_then(|task| task.wait(patience)) {
            (self.latest, self.grading) = (judgement, None);
        }
    }

    fn card(&self) -> Card {
        if self.grading.is_some() {
            return Card::new("Your try").with_lines(["Grading…".into()]);
        }
        let Some(latest) = &self.latest else {
            let Judgement { played, grade, .. } = &self.original;
            let task = Phrase::from(format!("You chose {}, which was ", played.name))
                .then(grade.tone(), self.reviewer.word_for(*grade))
                .plain(". Find a better move.");
            return Card::new("Try again")
                .toned(Tone::Accent)
                .with_lines([task]);
        };
        let title = match latest.grade {
            Grade::Best => "Best. Well found!".into(),
            grade => format!("Your try: {}", self.reviewer.word_for(grade)),
        };
        let (tone, comment) = (latest.grade.tone(), latest.comment.as_str());
        Card::new(title).toned(tone).with_lines([comment.into()])
    }
}

impl Screen for Retry {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let (widget, cell) = (self.widget.as_ref(), self.cursor.cell);
        let board = Board {
            cursor: self.cursor(),
            advised: self.latest.as_ref().map(|latest| latest.played.cell),
            ..Board::labelled(self.position.frame(), widget, cell, surface.theme)
        };
        let layout = BoardLayout {
            title: "Retry",
            subtitle: self.position.setup().title(),
            tag: "",
            status: format!("move {}", self.position.move_count() + 1),
            score: None,
            caption: Phrase::dim("Nothing is recorded"),
            board,
            message: self.message.clone(),
            is_teaching: false,
        };
        let side = surface.board(&layout, area, &mut self.cursor.board);
        let mut cards = vec![self.card()];
        cards.extend(self.widget.cards());
        surface.cards(&cards, side);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message.action() {
            Some(Action::Back) => return Transition::Pop,
            Some(Action::Goto) if self.cursor().is_some() => {
                let verb = self.position.controls().goto_verb().map(|_| "try");
                return goto(self.position.clone(), verb);
            }
            _ => {}
        }
        let input = message.as_input(self.cursor.cell);
        if let Some(command) = input.and_then(|input| self.command_for(&input)) {
            self.grade(command, context);
        }
        match (self.cursor(), message) {
            (None, _) => {}
            (_, Message::Cell(cell)) => self.cursor.cell = cell,
            (_, message) => {
                self.cursor.steer(&message);
            }
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = self
            .position
            .controls()
            .retry_tips()
            .into_iter()
            .map(KeyTip::from);
        KeyTip::with_help_and_back(tips.collect(), "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let text = "This is the position before your move, as you saw it. \
                    Try as many moves as you like: each is graded, and none is played.";
        Some(vec![text.into()])
    }

    fn scope(&self) -> Scope {
        Scope::Board
    }

    fn update(&mut self, _: &mut Context) -> Option<Instant> {
        self.collect(Duration::ZERO);
        None
    }
}
