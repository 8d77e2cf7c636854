//! The review of a game: a grade for each move, par, the turning point and a verdict.

use std::collections::BTreeMap;

use crate::engine::coaching::{Grade, Judgement, Luck, Scores, first_best, scores};
use crate::engine::game::Session;
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, count, list, percent};

/// A risk within this factor of the coach's is not clearly worse.
const SAME_RISK: f64 = 1.1;

/// One piece of a review. They come one at a time, so a long game can be shown as it fills in.
pub enum Finding {
    Move(Option<Box<Judgement>>, Option<Luck>),
    /// The coach has made one more move toward par.
    Working,
    /// How the coach does on the same board.
    Par(Status, usize),
}

/// The findings in order. Each takes one move's worth of thought, and none is worked out until it
/// is asked for.
pub fn analyse_game(game: &Session) -> impl Iterator<Item = Finding> {
    let is_graded = game.setup().mode.can_be_won();
    let mut replay = game.restarted();
    // Par would tell something about a board that is still being played.
    let mut coach = (is_graded && game.status().is_over()).then(|| replay.clone());

    let graded_moves = if is_graded { game.move_count() } else { 0 };
    let grades = game.moves().take(graded_moves).map_while(move |command| {
        let (judgement, luck) = (replay.coach().judge(command), replay.coach().luck(command));
        replay.play(command).ok()?;
        Some(Finding::Move(judgement.map(Box::new), luck))
    });
    let par = std::iter::from_fn(move || {
        let own = coach.as_mut()?;
        if own
            .coach()
            .advise()
            .is_some_and(|advice| own.play(&advice.choice.command).is_ok())
        {
            return Some(Finding::Working);
        }
        coach
            .take()
            .map(|own| Finding::Par(own.status(), own.score()))
    });
    grades.chain(par)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The move with this index was clearly worse than another.
    Avoidable(usize),
    BadLuck,
    /// No move was found wanting, but a search gave up on some.
    Unknown,
}

pub struct Review {
    pub game: Session,
    /// One for each move analysed so far.
    pub judgements: Vec<Option<Judgement>>,
    lucks: Vec<Luck>,
    par: Option<(Status, usize)>,
}

impl Review {
    pub fn empty(game: Session) -> Self {
        Self {
            game,
            lucks: Vec::new(),
            judgements: Vec::new(),
            par: None,
        }
    }

    /// With every grade, but without par. `None` if it stopped being wanted first.
    pub fn graded_while(game: &Session, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let mut review = Self::empty(game.clone());
        for finding in analyse_game(game).take(game.move_count()) {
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
                self.lucks.extend(luck);
            }
            Finding::Working => {}
            Finding::Par(status, score) => self.par = Some((status, score)),
        }
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    /// The graded moves, each with its index.
    pub fn graded(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        self.judgements
            .iter()
            .enumerate()
            .filter_map(|(i, j)| Some((i, j.as_ref()?)))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> + Clone {
        self.graded()
            .filter(|(_, judgement)| judgement.grade.is_mistake())
    }

    pub fn is_graded(&self) -> bool {
        self.judgements.len() == self.game.move_count() || !self.game.setup().mode.can_be_won()
    }

    /// The moves that the coach needs on the same board, if it wins there.
    pub fn par(&self) -> Option<usize> {
        self.par
            .and_then(|(status, score)| (status == Status::Won).then_some(score))
    }

    pub fn was_caught(&self) -> bool {
        self.fatal_move().is_some()
    }

    /// `None` until every move is graded.
    pub fn scores(&self) -> Option<Scores> {
        if !self.is_graded() {
            return None;
        }
        let judgements = || self.graded().map(|(_, judgement)| judgement);
        let risks: Vec<f64> = judgements()
            .filter_map(|judgement| Some(judgement.risk?.taken))
            .collect();
        let mut mistakes = BTreeMap::new();
        for kind in judgements().filter_map(|judgement| judgement.mistake_kind) {
            *mistakes.entry(kind.key.to_owned()).or_default() += 1;
        }
        let luck = scores::luck(&self.lucks, &risks, self.was_caught());
        Some(Scores {
            skill: scores::skill(judgements()),
            luck,
            mistakes: mistakes.into_iter().collect(),
        })
    }

    /// A few words on a luck score.
    pub fn luck_in_words(&self, luck: u8) -> &'static str {
        match luck {
            51.. if self.was_caught() => "lucky to last so long",
            ..15 => "very unlucky",
            15..40 => "a little unlucky",
            40..=60 => "about average",
            61..=85 => "a little lucky",
            _ => "very lucky",
        }
    }

    /// A mark for each graded move.
    pub fn strip(&self) -> Vec<Grade> {
        self.graded()
            .map(|(_, judgement)| judgement.grade)
            .collect()
    }

    pub fn worst_mistake(&self) -> Option<usize> {
        let worst = self
            .mistakes()
            .map(|(_, judgement)| judgement.grade)
            .max()?;
        let equals = self
            .mistakes()
            .filter(|(_, judgement)| judgement.grade == worst);
        first_best(equals, |(_, judgement)| judgement.regret).map(|(index, _)| index)
    }

    /// The move that lost, in a game where one move can.
    fn fatal_move(&self) -> Option<(usize, &Judgement)> {
        self.graded()
            .last()
            .filter(|(_, j)| j.risk.is_some() && self.game.status() == Status::Lost)
    }

    /// Every loss has one, once all its moves are graded. Only a move graded as a mistake is blamed.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.game.status() != Status::Lost || !self.is_graded() {
            return None;
        }
        let blamed = match self.fatal_move() {
            Some((index, fatal)) => {
                let was_riskier = fatal
                    .risk
                    .is_some_and(|risk| risk.taken > SAME_RISK * risk.coach);
                (was_riskier && fatal.grade.is_mistake()).then_some(index)
            }
            None => self.worst_mistake(),
        };
        let is_doubtful = self.graded().any(|(_, judgement)| judgement.is_doubtful);
        Some(match blamed {
            Some(index) => Verdict::Avoidable(index),
            None if is_doubtful => Verdict::Unknown,
            None => Verdict::BadLuck,
        })
    }

    /// The move that lost, or else the worst mistake, or else the move that revealed the most.
    pub fn turning_point(&self) -> Option<usize> {
        let most_revealing = || {
            let pairs = self.graded().zip(self.graded().skip(1));
            let drop = |a: &Judgement, b: &Judgement| a.open_cells as f64 - b.open_cells as f64;
            first_best(pairs, |((_, a), (_, b))| drop(a, b)).map(|((index, _), _)| index)
        };
        let fatal = self.fatal_move().map(|(index, _)| index);
        if self.is_graded() {
            fatal
                .or_else(|| self.worst_mistake())
                .or_else(most_revealing)
        } else {
            None
        }
    }

    /// The headings and lines of the summary, as far as they are known.
    pub fn summary(&self) -> Vec<(&'static str, Phrase)> {
        let tone = if self.game.status() == Status::Lost {
            Tone::Danger
        } else {
            Tone::Good
        };
        let mut lines = vec![(
            "Result",
            Phrase::new(tone, crate::text::capitalise(&self.game.result())),
        )];
        lines.extend(self.par_line().map(|line| ("Par", line)));
        let scores = self.scores().unwrap_or_default();
        lines.extend(
            scores
                .skill
                .map(|skill| ("Skill", format!("{skill} of 100").into())),
        );
        lines.extend(scores.luck.map(|luck| {
            (
                "Luck",
                format!("{luck} of 100: {}", self.luck_in_words(luck)).into(),
            )
        }));
        lines.extend(self.grades_line().map(|line| ("Moves", line)));
        lines.extend(self.verdict_line().map(|line| ("Verdict", line)));
        lines.extend(self.turning_line().map(|line| ("Turning point", line)));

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
        if self.game.status() != Status::Won {
            return Some(line);
        }
        Some(match own.cmp(&par) {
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
        let tally = |grade| {
            self.graded()
                .filter(|(_, judgement)| judgement.grade == grade)
                .count()
        };
        let given = Grade::ALL.into_iter().filter(|&grade| tally(grade) > 0);
        let line = list(
            given.map(|grade| format!("{} {}", tally(grade), grade)),
            "and",
        );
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
            Verdict::BadLuck => Phrase::from("This loss was ").then(Tone::Cool, "bad luck").plain(self.why_bad_luck()),
            Verdict::Unknown => "It is not known whether this loss was avoidable: the search for a sure win gave up.".into(),
        })
    }

    fn why_bad_luck(&self) -> String {
        let Some((fatal, risk)) = self
            .fatal_move()
            .and_then(|(_, fatal)| Some((fatal, fatal.risk?)))
        else {
            return ": no move was clearly worse than the coach's.".into();
        };
        let (taken, coach) = (percent(risk.taken), percent(risk.coach));
        let risks =
            format!(": you took a risk of {taken} where the coach would have taken {coach}");
        match fatal.grade {
            Grade::Best => format!("{risks}."),
            Grade::Good => format!("{risks}, and the move was still sound."),
            _ => format!(
                "{risks}. The move was {} for what it could find, not for its risk.",
                fatal.grade
            ),
        }
    }

    fn turning_line(&self) -> Option<Phrase> {
        let index = self.turning_point()?;
        let judgement = self.judgement(index)?;
        let line = Phrase::new(Tone::Strong, format!("Move {}. ", index + 1));
        let next = self.graded().find(|(later, _)| *later > index);
        Some(match next {
            Some((_, next))
                if !judgement.grade.is_mistake() && next.open_cells < judgement.open_cells =>
            {
                line.plain(format!(
                    "It narrowed the search from {} to {}.",
                    count(judgement.open_cells, "cell"),
                    next.open_cells
                ))
            }
            _ => line.plain(&judgement.comment),
        })
    }
}
