//! Works out the review of a game: a grade for each move, par, the turning point and a verdict.
//! Par is the score that the coach makes on the same board.

use std::collections::BTreeMap;

use crate::engine::coaching::{Grade, Judgement, Luck, Scores, first_best, scores};
use crate::engine::game::{Grading, Session};
use crate::engine::rules::Status;

/// A risk within this factor of the coach's is not clearly worse.
const SAME_RISK: f64 = 1.1;

/// One piece of a review. They come one at a time, so a long game can be shown as it fills in.
pub enum Finding {
    /// The next move's grade and luck, where the coach can judge them.
    Move(Option<Box<Judgement>>, Option<Luck>),
    /// The coach has made one more move in its own game. This lets the caller stop or redraw.
    Working,
    /// How the coach's own game on the same board ended, and its score.
    Par(Status, usize),
}

/// Grades each move, and then lets the coach play the board to find par. The iterator is lazy, and
/// each step costs only one move's worth of thought.
pub fn analyse_game(game: &Session) -> impl Iterator<Item = Finding> {
    grade_moves(game).chain(find_par(game))
}

pub fn grade_moves(game: &Session) -> impl Iterator<Item = Finding> {
    let mut replay = game.restarted();
    let graded_moves = if game.has_grades() {
        game.move_count()
    } else {
        0
    };
    game.moves().take(graded_moves).map(move |command| {
        let judgement = replay.coach().judge_made(command);
        let luck = replay.coach().luck(command);
        replay.play(command).expect("the game has accepted it once");
        Finding::Move(judgement.map(Box::new), luck)
    })
}

pub fn find_par(game: &Session) -> impl Iterator<Item = Finding> {
    // Par would tell something about a board that is still being played.
    let mut coach_game =
        (is_judged_whole(game) && game.status().is_over()).then(|| game.restarted());
    std::iter::from_fn(move || {
        let session = coach_game.as_mut()?;
        if let Some(advice) = session.coach().advise()
            && session.play(&advice.choice.command).is_ok()
        {
            return Some(Finding::Working);
        }
        let ended = coach_game.take()?;
        Some(Finding::Par(ended.status(), ended.score()))
    })
}

/// Whether it can have a par, a verdict and a turning point. In a game with stops, each has its own.
fn is_judged_whole(game: &Session) -> bool {
    game.has_grades() && game.setup().mode.grading != Grading::Stops
}

/// Why a game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The move with this index was clearly worse than another.
    Avoidable(usize),
    BadLuck,
    /// No move was found to be a mistake, but the coach gave up its search on some of them.
    Unknown,
}

/// The findings about one game that have come in so far.
pub struct Review {
    pub game: Session,
    /// One for each move analysed so far.
    pub judgements: Vec<Option<Judgement>>,
    lucks: Vec<Option<Luck>>,
    /// The index of the first move that cost a life, in a puzzle that has lives.
    first_costly_move: Option<usize>,
    /// How the coach's own game on this board ended, and its score.
    pub(super) coach_result: Option<(Status, usize)>,
}

impl Review {
    /// The most moves whose grades are shown in a row, at one character each.
    pub const MOST_MARKS: usize = 80;

    pub fn empty(game: Session) -> Self {
        let mut replay = game.restarted();
        let is_costly = |command| replay.play(command).is_ok() && replay.has_erred();
        let has_one = game.has_erred();
        Self {
            first_costly_move: has_one.then(|| game.moves().position(is_costly)).flatten(),
            game,
            lucks: Vec::new(),
            judgements: Vec::new(),
            coach_result: None,
        }
    }

    /// Grades every move, but leaves out par. Gives up with `None` once `is_wanted` returns false.
    pub fn graded_while(game: &Session, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let mut review = Self::empty(game.clone());
        for finding in grade_moves(game) {
            if !is_wanted() {
                return None;
            }
            review.add(finding);
        }
        Some(review)
    }

    pub fn complete(game: &Session) -> Self {
        let mut review = Self::empty(game.clone());
        for finding in analyse_game(game) {
            review.add(finding);
        }
        review
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Move(judgement, luck) => {
                self.judgements.push(judgement.map(|boxed| *boxed));
                self.lucks.push(luck);
            }
            Finding::Working => {}
            Finding::Par(status, score) => self.coach_result = Some((status, score)),
        }
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    /// The graded moves, each with its index.
    pub fn graded(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        (0..self.judgements.len()).filter_map(|index| Some((index, self.judgement(index)?)))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        self.graded()
            .filter(|(_, judgement)| judgement.grade.is_mistake())
    }

    /// Whether every move has its grade, or the mode has no grades to wait for.
    pub fn is_graded(&self) -> bool {
        self.judgements.len() == self.game.move_count() || !self.game.has_grades()
    }

    /// The moves that the coach needs on the same board, if it wins there.
    pub fn par(&self) -> Option<usize> {
        let (status, score) = self.coach_result?;
        (status == Status::Won).then_some(score)
    }

    /// Whether the game was lost to a risk that the player took, such as meeting an enemy.
    pub fn was_caught(&self) -> bool {
        self.fatal_move().is_some()
    }

    /// The scores for skill and luck, and a tally of mistakes. `None` until every move is graded.
    pub fn scores(&self) -> Option<Scores> {
        if !self.is_graded() {
            return None;
        }
        let (mut grades, mut mistakes) = (Vec::new(), BTreeMap::new());
        for (_, judgement) in self.graded() {
            grades.extend(judgement.shows_skill.then_some(judgement.grade));
            if let Some(kind) = judgement.mistake_kind {
                *mistakes.entry(kind.key.to_owned()).or_default() += 1;
            }
        }
        // What a fatal move would have found was of no use to the player.
        let survived = self.lucks.len() - usize::from(self.was_caught());
        let lucks: Vec<Luck> = self.lucks[..survived].iter().flatten().copied().collect();
        Some(Scores {
            skill: scores::skill(&grades, self.was_avoidable_loss()),
            luck: scores::luck(&lucks, &self.risks(), self.was_caught()),
            mistakes: mistakes.into_iter().collect(),
        })
    }

    /// For each move, the chance that it would lose at once. Empty in a game where none can.
    pub(super) fn risks(&self) -> Vec<f64> {
        let risks = self.graded().filter_map(|(_, judgement)| judgement.risk);
        risks.map(|risk| risk.taken).collect()
    }

    pub fn was_avoidable_loss(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Avoidable(_)))
    }

    /// Each grade that was given, best first, with the number of moves that got it.
    pub fn grade_counts(&self) -> Vec<(Grade, usize)> {
        let mut counts = BTreeMap::new();
        for (_, judgement) in self.graded() {
            *counts.entry(judgement.grade).or_default() += 1;
        }
        counts.into_iter().collect()
    }

    /// The grade of each graded move, in order.
    pub fn strip(&self) -> Vec<Grade> {
        self.graded().map(|(_, judged)| judged.grade).collect()
    }

    /// The index of the mistake with the worst grade. Among equals, it is the one that cost most.
    pub fn worst_mistake(&self) -> Option<usize> {
        let worst = self.mistakes().map(|(_, judged)| judged.grade).max()?;
        let equals = self.mistakes().filter(|(_, judged)| judged.grade == worst);
        first_best(equals, |(_, judged)| judged.regret).map(|(index, _)| index)
    }

    /// The index of the mistake that mattered most: the turning point if it was one, or else the
    /// worst. `None` until every move is graded.
    pub fn decisive_mistake(&self) -> Option<usize> {
        let index = self.turning_point()?;
        if self.judgement(index)?.grade.is_mistake() {
            Some(index)
        } else {
            self.worst_mistake()
        }
    }

    /// The last move with its index, if it took a risk and so lost the game.
    pub(super) fn fatal_move(&self) -> Option<(usize, &Judgement)> {
        let (index, last) = self.graded().last()?;
        (last.risk.is_some() && self.game.status() == Status::Lost).then_some((index, last))
    }

    /// Why the game was lost. `None` if it was not, without a coach, or until every move is graded.
    /// Only a move that was graded as a mistake is ever blamed.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.game.status() != Status::Lost || !is_judged_whole(&self.game) || !self.is_graded() {
            return None;
        }
        let blamed = match self.fatal_move() {
            Some((index, fatal)) => {
                let risk = fatal.risk?;
                let was_riskier = risk.taken > SAME_RISK * risk.coach;
                (was_riskier && fatal.grade.is_mistake()).then_some(index)
            }
            None => self.decisive_mistake(),
        };
        let is_doubtful = self.graded().any(|(_, judgement)| judgement.is_doubtful);
        Some(match blamed {
            Some(index) => Verdict::Avoidable(index),
            None if is_doubtful => Verdict::Unknown,
            None => Verdict::BadLuck,
        })
    }

    /// The move that lost, or else the worst mistake, or else the move that revealed the most. In a
    /// puzzle it is the first wrong mark, or else the first guess.
    pub fn turning_point(&self) -> Option<usize> {
        if !self.is_graded() || !is_judged_whole(&self.game) {
            return None;
        }
        if self.game.setup().mode.grading != Grading::Odds {
            return self
                .first_wrong_mark()
                .or_else(|| self.first_graded(Grade::Wasteful));
        }
        let fatal = self.fatal_move().map(|(index, _)| index);
        let blamed = fatal.or_else(|| self.worst_mistake());
        blamed.or_else(|| self.most_revealing_move())
    }

    /// The index of the first move of a puzzle that was not true, whether it was a guess or not.
    pub(super) fn first_wrong_mark(&self) -> Option<usize> {
        self.first_costly_move
            .or_else(|| self.first_graded(Grade::Reckless))
    }

    pub(super) fn first_graded(&self, grade: Grade) -> Option<usize> {
        let (index, _) = self.graded().find(|(_, judged)| judged.grade == grade)?;
        Some(index)
    }

    /// The index of the move after which the number of open cells fell the most, if by a quarter.
    fn most_revealing_move(&self) -> Option<usize> {
        let mut falls = Vec::new();
        for ((index, before), (_, after)) in self.graded().zip(self.graded().skip(1)) {
            if 4 * after.open_cells <= 3 * before.open_cells {
                falls.push((index, before.open_cells - after.open_cells));
            }
        }
        first_best(falls, |&(_, fall)| fall as f64).map(|(index, _)| index)
    }
}
