//! The coach's own solution of a logic puzzle, to be paged through one step at a time.

use ratatui::layout::Rect;

use crate::catalog;
use crate::config::keys::{Action, Scope};
use crate::engine::board::Direction;
use crate::engine::coaching::Explanation;

use crate::engine::review::SolutionStep;
use crate::engine::rules::Bookkeeping;
use crate::graphics::{Board, BoardLayout, BoardState, Card, Insets, Part, overlays};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct Reasoning {
    steps: Vec<SolutionStep>,
    /// Every page of every step, as the index of the step and that of the page.
    pages: Vec<(usize, usize)>,
    shown: usize,
    board: BoardState,
}

impl Reasoning {
    /// `None` if there are no steps.
    pub fn new(steps: Vec<SolutionStep>) -> Option<Self> {
        let mut pages = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            pages.extend((0..step.deduction.argument.len()).map(|page| (index, page)));
        }
        (!pages.is_empty()).then_some(Self {
            steps,
            pages,
            shown: 0,
            board: BoardState::default(),
        })
    }

    fn is_start_of_a_hard_step(&self, index: usize) -> bool {
        let (step, page) = self.pages[index];
        page == 0 && self.steps[step].deduction.tier > 1
    }
}

impl Screen for Reasoning {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let (step, page) = self.pages[self.shown];
        let SolutionStep {
            before: position,
            advice,
            deduction,
        } = &self.steps[step];
        let (setup, Explanation { words, sketch }) = (position.setup(), &deduction.argument[page]);
        let widget = catalog::widget_of(position, None, Bookkeeping::On);
        let overlays = overlays(&sketch.cells, position.size(), widget.as_ref());
        let board = Board {
            overlay: &|cell| overlays[cell].clone(),
            lit_lines: &sketch.lines,
            cursor: None,
            ..Board::labelled(
                position.frame(),
                widget.as_ref(),
                advice.choice.cell,
                surface.theme,
            )
        };
        let layout = BoardLayout {
            title: "Reasoning",
            subtitle: setup.title(),
            tag: "",
            status: String::new(),
            score: None,
            caption: Phrase::new(
                Tone::Strong,
                format!("Step {} of {}", step + 1, self.steps.len()),
            ),
            board,
            message: Phrase::default(),
            is_teaching: false,
        };
        let side = surface.board(&layout, area, &mut self.board);
        let card = || {
            Card::new(deduction.title_of(page))
                .toned(Tone::Good)
                .with_lines([words.clone()])
        };
        let mut cards = vec![
            card()
                .with(Part::Insets(Insets(sketch.insets.clone())))
                .or(card()),
        ];
        cards.extend(widget.cards());
        surface.cards(&cards, side);
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        let last = self.pages.len() - 1;
        let is_hard = |index: &usize| self.is_start_of_a_hard_step(*index);
        let wanted = match message {
            Message::Action(Action::Back | Action::Explain) => return Transition::Pop,
            Message::Action(Action::Left) | Message::Wheel(Direction::Up) => {
                self.shown.checked_sub(1)
            }
            Message::Action(Action::Right | Action::Select)
            | Message::Wheel(Direction::Down)
            | Message::Cell(_) => Some(self.shown + 1),
            Message::Action(Action::Up) => (0..self.shown).rfind(is_hard),
            Message::Action(Action::Down) => (self.shown + 1..=last).find(is_hard),
            Message::Action(Action::First) => Some(0),
            Message::Action(Action::Last) => Some(last),
            _ => None,
        };
        self.shown = wanted.unwrap_or(self.shown).min(last);
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::LEFT_RIGHT, "step"),
            KeyTip::new(KeyTip::UP_DOWN, "hard steps only"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec!["This is how the coach would solve the puzzle from its start, always by the step that a person would see first.".into()])
    }

    fn scope(&self) -> Scope {
        Scope::Review
    }
}
