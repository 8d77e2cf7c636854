//! What a coach can say. A coach is given the player's view and nothing else.

use super::scores::{Luck, MistakeKind, Worth};
use crate::engine::board::{Cell, Grid, Labels};
use crate::engine::rules::Rules;

/// A coach may remember earlier views of the same game, but only to save work.
pub trait Coach<R: Rules>: Clone + Send + Sync + 'static {
    /// `None` where there is nothing to advise on.
    fn advise(&mut self, view: &R::View) -> Option<Advice>;
    /// Grades a legal move before it is played. `None` for a move that costs nothing.
    fn judge(&mut self, view: &R::View, chosen: &R::Move) -> Option<Judgement>;

    /// How a move turned out, against how it could have. `None` where chance played no part.
    fn luck(&mut self, _before: &R::View, _chosen: &R::Move, _after: &R::View) -> Option<Luck> {
        None
    }

    /// What a legal move would tell, for drawing on the board.
    fn sketch(&mut self, _view: &R::View, _chosen: &R::Move) -> Option<Sketch> {
        None
    }
}

/// For a game that has no coach yet.
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "every shipped game has a coach")
)]
#[derive(Debug, Clone, Default)]
pub struct NoCoach;

impl<R: Rules> Coach<R> for NoCoach {
    fn advise(&mut self, _: &R::View) -> Option<Advice> {
        None
    }

    fn judge(&mut self, _: &R::View, _: &R::Move) -> Option<Judgement> {
        None
    }
}

#[derive(Debug, Clone)]
pub struct Advice {
    pub choice: NamedMove,
    /// One plain sentence.
    pub reason: String,
    /// False when the odds are estimates.
    pub exact: bool,
    /// What the odds are of: "treasure", "ship".
    pub sought: &'static str,
    pub odds: Grid<f64>,
    /// The chance of meeting an enemy on each cell, in a game that has one.
    pub risk: Option<Grid<f64>>,
    /// In a puzzle, the proof of the choice.
    pub deduction: Option<Deduction>,
}

/// A proof in two stages, which stop short of the answer.
#[derive(Debug, Clone)]
pub struct Deduction {
    /// First the clues to look at, and what to ask of them.
    pub clues: Vec<Cell>,
    pub question: String,
    /// Then the argument, with the cells that it leaves open and those that it clears.
    pub argument: String,
    pub lit: Vec<Cell>,
    pub cleared: Vec<Cell>,
}

/// How much of a hint has been told. Only a deduction has the first two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Question,
    Argument,
    Answer,
}

impl HintStage {
    pub fn next(self) -> Self {
        if self == Self::Question {
            Self::Argument
        } else {
            Self::Answer
        }
    }
}

impl Advice {
    pub fn first_stage(&self) -> HintStage {
        if self.deduction.is_some() {
            HintStage::Question
        } else {
            HintStage::Answer
        }
    }

    /// A heading, and the words of a stage.
    pub fn told(&self, stage: HintStage) -> (&'static str, String) {
        match (&self.deduction, stage) {
            (None, _) => ("Hint", self.reason.clone()),
            (Some(deduction), HintStage::Question) => ("Hint 1 of 3", deduction.question.clone()),
            (Some(deduction), HintStage::Argument) => ("Hint 2 of 3", deduction.argument.clone()),
            (Some(_), HintStage::Answer) => ("Hint 3 of 3", format!("It is {}.", self.choice.name)),
        }
    }
}

/// A move, as a command, in words and as a place on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedMove {
    pub command: String,
    pub name: String,
    pub cell: Cell,
}

impl NamedMove {
    /// The move of choosing a cell.
    pub fn of_cell(labels: Labels, cell: Cell) -> Self {
        Self {
            command: labels.notation(cell),
            name: labels.name(cell),
            cell,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Wasteful,
    Reckless,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Wasteful, Self::Reckless];

    pub fn is_mistake(self) -> bool {
        self >= Self::Wasteful
    }

    /// How it shows in a strip of moves.
    pub fn mark(self) -> char {
        match self {
            Self::Best => '★',
            Self::Good => '+',
            Self::Wasteful => '?',
            Self::Reckless => '!',
        }
    }

    /// The grade of a safe move that is worth `share` of the coach's.
    pub fn of_share(share: f64) -> Self {
        if share >= 1.0 - TIE {
            Self::Best
        } else if share >= GOOD_SHARE {
            Self::Good
        } else {
            Self::Wasteful
        }
    }
}

pub const GOOD_SHARE: f64 = 0.7;

/// A share in whole percent, rounded down so that it never seems to reach the next grade.
pub fn share_in_words(share: f64) -> String {
    format!("{}%", (share * 100.0).clamp(0.0, 99.0) as u8)
}

/// Merits closer than this differ only by rounding.
pub const TIE: f64 = 1e-9;

#[derive(Debug, Clone)]
pub struct Judgement {
    pub grade: Grade,
    /// One plain sentence.
    pub comment: String,
    pub played: NamedMove,
    pub coach: NamedMove,
    /// How much worse than the coach's the move was. It ranks the mistakes of one game.
    pub regret: f64,
    /// In a game where a single move can lose: the chance that it would.
    pub risk: Option<Risk>,
    /// How many cells could still hide something before the move.
    pub open_cells: usize,
    /// `None` for a move that says nothing about the player.
    pub worth: Option<Worth>,
    /// What kind of mistake it was, if it was one.
    pub mistake_kind: Option<MistakeKind>,
    /// A search gave up, so the move may have been worse than its grade.
    pub is_doubtful: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Sketch {
    /// One sentence.
    pub caption: String,
    pub cells: Vec<SketchCell>,
    /// Where an enemy could be.
    pub enemies: Vec<Cell>,
}

/// A cell that a move would tell about.
#[derive(Debug, Clone)]
pub struct SketchCell {
    pub cell: Cell,
    /// At most three columns wide.
    pub label: String,
    /// Cells that the move could not tell apart have the same number.
    pub group: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Risk {
    pub taken: f64,
    pub coach: f64,
}

/// The first of the options with the highest merit.
pub fn first_best<T>(
    options: impl IntoIterator<Item = T>,
    mut merit: impl FnMut(&T) -> f64,
) -> Option<T> {
    let rated = options.into_iter().map(|option| (merit(&option), option));
    rated
        .reduce(|best, next| if next.0 > best.0 + TIE { next } else { best })
        .map(|best| best.1)
}

/// How many bits an answer carries, given the chance of each possible one.
///
/// Here and elsewhere `libm` does the mathematics, so that it rounds alike on every system.
pub fn entropy(chances: impl IntoIterator<Item = f64>) -> f64 {
    chances
        .into_iter()
        .filter(|&p| p > 0.0)
        .map(|p| -p * libm::log2(p))
        .sum::<f64>()
        .max(0.0)
}
