//! The review of a game: a grade for each move, par, the turning point and a verdict.

use super::coach::{Grade, Judgement, first_best};
use super::notation::Exhibit;
use super::rules::Status;
use super::session::Session;
use crate::text::{Phrase, Tone, count, list, percent};

/// A risk within this factor of the coach's is not clearly worse.
const SAME_RISK: f64 = 1.1;

/// One piece of a review. They come one at a time, so a long game can be shown as it fills in.
pub enum Finding {
    Move(Option<Judgement>),
    /// The coach has made one more move toward par.
    Working,
    /// How the coach does on the same board.
    Par(Status, usize),
}

/// The findings in order. Each takes one move's worth of thought, and none is worked out until it
/// is asked for.
pub fn analyse(game: &Session) -> impl Iterator<Item = Finding> {
    let is_graded = game.setup().is_contest();
    let mut replay = game.setup().clone().start();
    // Par would tell something about a board that is still being played.
    let mut coach = (is_graded && game.status().is_over()).then(|| replay.clone());

    let grades = game.moves().take_while(move |_| is_graded).map_while(move |command| {
        let judgement = replay.judge(command);
        replay.play(command).ok()?;
        Some(Finding::Move(judgement))
    });
    let par = std::iter::from_fn(move || {
        let own = coach.as_mut()?;
        if own.advise().is_some_and(|advice| own.play(&advice.choice.command).is_ok()) {
            return Some(Finding::Working);
        }
        coach.take().map(|own| Finding::Par(own.status(), own.score()))
    });
    grades.chain(par)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The move with this index was clearly worse than another.
    Avoidable(usize),
    BadLuck,
}

pub struct Review {
    pub game: Session,
    /// One for each move analysed so far.
    pub judgements: Vec<Option<Judgement>>,
    pub exhibits: Vec<Exhibit>,
    par: Option<(Status, usize)>,
}

impl Review {
    pub fn empty(game: Session) -> Self {
        Self { exhibits: game.exhibits(), game, judgements: Vec::new(), par: None }
    }

    #[cfg(test)]
    pub fn complete(game: &Session) -> Self {
        let mut review = Self::empty(game.clone());
        for finding in analyse(game) {
            review.add(finding);
        }
        review
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Move(judgement) => self.judgements.push(judgement),
            Finding::Working => {}
            Finding::Par(status, score) => self.par = Some((status, score)),
        }
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    /// The graded moves, each with its index.
    pub fn graded(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        self.judgements.iter().enumerate().filter_map(|(i, j)| Some((i, j.as_ref()?)))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        self.graded().filter(|(_, judgement)| judgement.grade.is_mistake())
    }

    pub fn is_graded(&self) -> bool {
        self.judgements.len() == self.game.move_count()
    }

    fn worst_mistake(&self) -> Option<usize> {
        let worst = self.mistakes().map(|(_, judgement)| judgement.grade).max()?;
        let equals = self.mistakes().filter(|(_, judgement)| judgement.grade == worst);
        first_best(equals, |(_, judgement)| judgement.regret).map(|(index, _)| index)
    }

    /// The move that lost, in a game where one move can.
    fn fatal_move(&self) -> Option<(usize, &Judgement)> {
        self.graded().last().filter(|(_, j)| j.risk.is_some() && self.game.status() == Status::Lost)
    }

    /// Every loss has one, once all its moves are graded.
    pub fn verdict(&self) -> Option<Verdict> {
        let blamed = match self.fatal_move() {
            Some((index, fatal)) => {
                let was_riskier =
                    fatal.risk.is_some_and(|risk| risk.taken > SAME_RISK * risk.coach);
                (was_riskier && fatal.grade != Grade::Best).then_some(index)
            }
            None => self.worst_mistake(),
        };
        let is_due = self.game.status() == Status::Lost && self.is_graded();
        is_due.then(|| blamed.map_or(Verdict::BadLuck, Verdict::Avoidable))
    }

    /// The move that lost, or else the worst mistake, or else the move that revealed the most.
    pub fn turning_point(&self) -> Option<usize> {
        let most_revealing = || {
            let pairs = self.graded().zip(self.graded().skip(1));
            let drop = |a: &Judgement, b: &Judgement| a.open_cells as f64 - b.open_cells as f64;
            first_best(pairs, |((_, a), (_, b))| drop(a, b)).map(|((index, _), _)| index)
        };
        let fatal = self.fatal_move().map(|(index, _)| index);
        fatal.or_else(|| self.worst_mistake()).or_else(most_revealing).filter(|_| self.is_graded())
    }

    /// The headings and lines of the summary, as far as they are known.
    pub fn summary(&self) -> Vec<(&'static str, Phrase)> {
        let tone = if self.game.status() == Status::Lost { Tone::Danger } else { Tone::Good };
        let mut lines =
            vec![("Result", Phrase::new(tone, crate::text::capitalise(&self.game.result())))];
        lines.extend(self.par_line().map(|line| ("Par", line)));
        lines.extend(self.grades_line().map(|line| ("Moves", line)));
        lines.extend(self.verdict_line().map(|line| ("Verdict", line)));
        lines.extend(self.turning_line().map(|line| ("Turning point", line)));
        let captions = self.exhibits.iter().map(|exhibit| exhibit.caption.as_str());
        let routes = captions.collect::<Vec<_>>().join(". ");
        lines.extend((!routes.is_empty()).then(|| ("Routes", routes.into())));
        lines
    }

    fn par_line(&self) -> Option<Phrase> {
        let (status, par) = self.par?;
        let score = self.game.setup().score(par);
        if status != Status::Won {
            return Some(format!("None: the coach loses this board after {score}").into());
        }
        let line = Phrase::from(format!("The coach wins this board in {score}"));
        let own = self.game.score();
        Some(match own.cmp(&par) {
            _ if self.game.status() != Status::Won => line,
            std::cmp::Ordering::Less => {
                line.then(Tone::Good, format!(": you were {} under par", par - own))
            }
            std::cmp::Ordering::Equal => line.then(Tone::Good, ": you made par"),
            std::cmp::Ordering::Greater => {
                line.then(Tone::Warm, format!(": you were {} over par", own - par))
            }
        })
    }

    fn grades_line(&self) -> Option<Phrase> {
        let tally = |grade| self.graded().filter(|(_, judgement)| judgement.grade == grade).count();
        let given = Grade::ALL.into_iter().filter(|&grade| tally(grade) > 0);
        let line = list(given.map(|grade| format!("{} {}", tally(grade), grade)), "and");
        (!line.is_empty()).then(|| line.into())
    }

    pub fn verdict_line(&self) -> Option<Phrase> {
        Some(match self.verdict()? {
            Verdict::Avoidable(index) => {
                let Judgement { played, coach, .. } = self.judgement(index)?;
                let (number, better, worse) = (index + 1, &coach.name, &played.name);
                Phrase::from("This loss was ")
                    .then(Tone::Danger, "avoidable")
                    .plain(format!(": {better} was better than {worse} on move {number}."))
            }
            Verdict::BadLuck => Phrase::from("This loss was ").then(Tone::Cool, "bad luck").plain(
                match self.fatal_move().and_then(|(_, fatal)| fatal.risk) {
                    Some(risk) => format!(
                        ": you took a risk of {} where the coach would have taken {}.",
                        percent(risk.taken),
                        percent(risk.coach)
                    ),
                    None => ": no move was clearly worse than the coach's.".into(),
                },
            ),
        })
    }

    fn turning_line(&self) -> Option<Phrase> {
        let index = self.turning_point()?;
        let judgement = self.judgement(index)?;
        let line = Phrase::new(Tone::Strong, format!("Move {}. ", index + 1));
        let next = self.graded().find(|(later, _)| *later > index);
        Some(match next.filter(|_| !judgement.grade.is_mistake()) {
            Some((_, next)) => line.plain(format!(
                "It narrowed the search from {} to {}.",
                count(judgement.open_cells, "cell"),
                next.open_cells
            )),
            None => line.plain(&judgement.comment),
        })
    }
}

/// A game's positions, reachable in any order without replaying it all each time.
pub struct Timeline {
    game: Session,
    /// Evenly spaced positions, from the start to the latest one visited.
    milestones: Vec<Session>,
    spacing: usize,
}

impl Timeline {
    pub fn new(game: Session) -> Self {
        let milestones = vec![game.setup().clone().start()];
        Self { spacing: (game.move_count() / 16).max(64), game, milestones }
    }

    /// The game after this many moves.
    pub fn after(&mut self, moves: usize) -> Session {
        let nearest = (moves / self.spacing).min(self.milestones.len() - 1);
        let mut position = self.milestones[nearest].clone();
        for command in self.game.moves().take(moves).skip(position.move_count()) {
            if position.play(command).is_err() {
                break;
            }
            if position.move_count() == self.milestones.len() * self.spacing {
                self.milestones.push(position.clone());
            }
        }
        position
    }
}
