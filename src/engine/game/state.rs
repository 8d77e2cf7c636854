//! How the rules and the coach of any game fit behind one pointer.
//!
//! Each game has its own types for its moves, its view and its secret. The two traits here say the
//! same things without those types, so that the rest of the program needs to know none of them.

use std::any::Any;

use serde_json::{Map, Value};

use crate::engine::board::Grid;
use crate::engine::coaching::{Advice, Coach, Judgement, Luck, Sketch};
use crate::engine::rules::{Clues, Controls, Frame, Json, Notation, Report, Rules, Status, World};
use crate::text::{Phrase, Refused};

/// A game's [`Rules`], [`Notation`] and [`Json`]. The secret shows in it only once the game is over.
pub trait GameState: AnyCoach + Send + Sync {
    fn duplicate(&self) -> Box<dyn GameState>;
    /// The [`Played`] inside, for code that knows which game it is.
    fn played(&self) -> &dyn Any;
    /// Plays a command, and returns it in its standard form.
    fn apply(&mut self, command: &str) -> Result<String, Refused>;
    /// The same, without playing it. The rules may yet refuse it.
    fn standard_form(&self, command: &str) -> Result<String, Refused>;

    fn status(&self) -> Status;
    fn score(&self) -> usize;
    fn mistakes(&self) -> Option<usize>;
    fn guesses(&self) -> usize;
    fn was_helped(&self) -> bool;
    /// What the last move did, or what to do first.
    fn message(&self) -> Phrase;
    fn progress(&self) -> String;
    /// With hindsight, these two show the secret of a game that is over.
    fn letters_with(&self, hindsight: Option<Hindsight>) -> Grid<String>;
    fn reports_with(&self, hindsight: Option<Hindsight>) -> Vec<Report>;
    fn clues(&self) -> &dyn Clues;
    fn world(&self) -> &dyn World;
    fn own_frame(&self) -> Option<Frame>;
    fn own_controls(&self) -> Option<&dyn Controls>;
    /// The game's own JSON fields for this position.
    fn json(&self) -> Map<String, Value>;
    /// The JSON fields that report the last move.
    fn outcome_json(&self) -> Map<String, Value>;
}

/// Proof that a game is over, which is what it takes to see its secret at any earlier move.
#[derive(Debug, Clone, Copy)]
pub struct Hindsight(pub(super) ());

/// A game's [`Coach`]. Each command must be legal in the position, and none is played.
pub trait AnyCoach {
    fn advise(&mut self) -> Option<Advice>;
    fn judge(&mut self, command: &str) -> Option<Judgement>;
    /// This and `luck` give away what the move would find, so they are only for moves that were
    /// really made.
    fn judge_made(&mut self, command: &str) -> Option<Judgement>;
    fn luck(&mut self, command: &str) -> Option<Luck>;
    fn sketch(&mut self, command: &str) -> Option<Sketch>;
}

pub fn with_coach<R: Notation + Json>(rules: R, coach: impl Coach<R>) -> Box<dyn GameState> {
    let played = Played { rules, last: None };
    Box::new(GameWithCoach { played, coach })
}

/// A game's state, and what its last move did.
#[derive(Clone)]
pub struct Played<R: Rules> {
    pub rules: R,
    pub last: Option<R::Outcome>,
}

impl<R: Notation> Played<R> {
    /// The move that a command means, and a copy of the game after it.
    fn tried(&self, command: &str) -> Option<(R::Move, R)> {
        let chosen = R::parse(self.rules.view(), command).ok()?;
        let mut after = self.rules.clone();
        after.play(&chosen).ok()?;
        Some((chosen, after))
    }
}

#[derive(Clone)]
struct GameWithCoach<R: Rules, C> {
    played: Played<R>,
    coach: C,
}

impl<R: Rules, C> GameWithCoach<R, C> {
    fn view(&self) -> &R::View {
        self.played.rules.view()
    }

    fn secret_if_over(&self) -> Option<&R::Secret> {
        let rules = &self.played.rules;
        rules.status().is_over().then(|| rules.secret())
    }
}

impl<R: Notation + Json, C: Coach<R>> GameState for GameWithCoach<R, C> {
    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn played(&self) -> &dyn Any {
        &self.played
    }

    fn apply(&mut self, command: &str) -> Result<String, Refused> {
        let chosen = R::parse(self.view(), command.trim())?;
        match self.played.rules.play(&chosen) {
            Ok(outcome) => self.played.last = Some(outcome),
            Err(refusal) => return Err(Refused(R::refusal(self.view(), &refusal))),
        }
        Ok(R::command(self.view(), &chosen))
    }

    fn standard_form(&self, command: &str) -> Result<String, Refused> {
        Ok(R::command(
            self.view(),
            &R::parse(self.view(), command.trim())?,
        ))
    }

    fn status(&self) -> Status {
        self.played.rules.status()
    }

    fn score(&self) -> usize {
        self.played.rules.score()
    }

    fn mistakes(&self) -> Option<usize> {
        self.played.rules.mistakes()
    }

    fn guesses(&self) -> usize {
        self.played.rules.guesses()
    }

    fn was_helped(&self) -> bool {
        self.played.rules.was_helped()
    }

    fn message(&self) -> Phrase {
        match &self.played.last {
            Some(outcome) => R::outcome(self.view(), outcome),
            None => R::welcome(self.view()),
        }
    }

    fn progress(&self) -> String {
        R::progress(self.view())
    }

    fn letters_with(&self, hindsight: Option<Hindsight>) -> Grid<String> {
        R::letters(self.view(), hindsight.and(self.secret_if_over()))
    }

    fn reports_with(&self, hindsight: Option<Hindsight>) -> Vec<Report> {
        R::reports(self.view(), hindsight.and(self.secret_if_over()))
    }

    fn clues(&self) -> &dyn Clues {
        self.view()
    }

    fn world(&self) -> &dyn World {
        self.played.rules.world()
    }

    fn own_frame(&self) -> Option<Frame> {
        R::frame(self.view())
    }

    fn own_controls(&self) -> Option<&dyn Controls> {
        R::controls(self.view())
    }

    fn json(&self) -> Map<String, Value> {
        let mut json = fields(R::json(self.view()));
        json.entry("board").or_insert_with(|| {
            R::letters(self.view(), self.secret_if_over())
                .rows()
                .map(|row| row.concat())
                .collect()
        });
        if let Some(secret) = self.secret_if_over() {
            json.insert("solution".into(), R::solution(self.view(), secret));
        }
        json
    }

    fn outcome_json(&self) -> Map<String, Value> {
        let json = self.played.last.as_ref().map(R::outcome_json);
        json.map_or(Map::new(), fields)
    }
}

impl<R: Notation, C: Coach<R>> AnyCoach for GameWithCoach<R, C> {
    fn advise(&mut self) -> Option<Advice> {
        if self.played.rules.status().is_over() {
            return None;
        }
        self.coach.advise(self.played.rules.view())
    }

    fn judge(&mut self, command: &str) -> Option<Judgement> {
        let chosen = R::parse(self.view(), command).ok()?;
        self.coach.judge(self.played.rules.view(), &chosen)
    }

    fn judge_made(&mut self, command: &str) -> Option<Judgement> {
        let (chosen, after) = self.played.tried(command)?;
        let before = self.played.rules.view();
        self.coach.judge_made(before, &chosen, after.view())
    }

    fn luck(&mut self, command: &str) -> Option<Luck> {
        let (chosen, after) = self.played.tried(command)?;
        let before = self.played.rules.view();
        self.coach.luck(before, &chosen, after.view())
    }

    fn sketch(&mut self, command: &str) -> Option<Sketch> {
        let chosen = R::parse(self.view(), command).ok()?;
        self.coach.sketch(self.played.rules.view(), &chosen)
    }
}

fn fields(object: Value) -> Map<String, Value> {
    match object {
        Value::Object(fields) => fields,
        other => unreachable!("a game's JSON is an object, not {other}"),
    }
}
