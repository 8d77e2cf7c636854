//! Type erasure: how the rules and the coach of any game fit behind one pointer.

use std::any::Any;

use serde_json::Value;

use super::session::Hindsight;
use crate::engine::board::{BoardPlan, Cell, Grid};
use crate::engine::coaching::{Advice, Coach, Judgement, Luck, Sketch};
use crate::engine::rules::{
    Json, MenuItem, Notation, Reminder, Report, RouteMap, Rules, Status, Visible,
};
use crate::text::{Phrase, Refused};

/// [`Rules`], [`Notation`], [`Json`] and [`Coach`], with their types taken out.
pub trait GameState: Send {
    fn duplicate(&self) -> Box<dyn GameState>;
    /// The [`Played`] inside, for code that knows which game it is.
    fn state(&self) -> &dyn Any;
    fn play(&mut self, command: &str) -> Result<String, Refused>;
    fn status(&self) -> Status;
    fn score(&self) -> usize;
    fn built(&self) -> Option<BoardPlan>;
    fn message(&self) -> Phrase;
    fn progress(&self) -> Option<String>;
    fn letters(&self, hindsight: Option<Hindsight>) -> Grid<String>;
    fn reports(&self, hindsight: Option<Hindsight>) -> Vec<Report>;
    fn menu(&self) -> Vec<MenuItem>;
    fn can_mark(&self, cell: Cell) -> bool;
    fn reminder(&self, cell: Cell) -> Option<Reminder>;
    fn discoveries(&self) -> Vec<String>;
    fn route_maps(&self, hindsight: Hindsight) -> Vec<RouteMap>;
    fn json(&self) -> Value;
    fn outcome_json(&self) -> Option<Value>;
    fn solution(&self, hindsight: Hindsight) -> Value;
    fn advise(&mut self) -> Option<Advice>;
    fn judge(&mut self, command: &str) -> Option<Judgement>;
    fn luck(&mut self, command: &str) -> Option<Luck>;
    fn sketch(&mut self, command: &str) -> Option<Sketch>;
}

#[derive(Clone)]
pub struct Played<R: Rules> {
    rules: R,
    last: Option<R::Outcome>,
}

impl<R: Rules> Played<R> {
    pub fn visible(&self, hindsight: Option<Hindsight>) -> Visible<'_, R> {
        Visible {
            view: self.rules.view(),
            secret: hindsight.map(|_proof| self.rules.secret()),
            last: self.last.as_ref(),
        }
    }
}

#[derive(Clone)]
pub struct GameWithCoach<R: Rules, C> {
    state: Played<R>,
    coach: C,
}

impl<R: Rules, C: Default> GameWithCoach<R, C> {
    pub fn new(rules: R) -> Self {
        Self {
            state: Played { rules, last: None },
            coach: C::default(),
        }
    }

    fn view(&self) -> &R::View {
        self.state.rules.view()
    }
}

impl<R: Notation + Json, C: Coach<R>> GameState for GameWithCoach<R, C> {
    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn state(&self) -> &dyn Any {
        &self.state
    }

    fn play(&mut self, command: &str) -> Result<String, Refused> {
        let chosen = R::parse(self.view(), command)?;
        match self.state.rules.play(&chosen) {
            Ok(outcome) => self.state.last = Some(outcome),
            Err(refusal) => return Err(Refused(R::refusal(self.view(), &refusal))),
        }
        Ok(R::command(self.view(), &chosen))
    }

    fn status(&self) -> Status {
        self.state.rules.status()
    }

    fn score(&self) -> usize {
        self.state.rules.score()
    }

    fn built(&self) -> Option<BoardPlan> {
        self.state.rules.built()
    }

    fn message(&self) -> Phrase {
        match &self.state.last {
            Some(outcome) => R::outcome(self.view(), outcome),
            None => R::welcome(self.view()),
        }
    }

    fn progress(&self) -> Option<String> {
        R::progress(self.view())
    }

    fn letters(&self, hindsight: Option<Hindsight>) -> Grid<String> {
        R::letters(self.view(), self.state.visible(hindsight).secret)
    }

    fn reports(&self, hindsight: Option<Hindsight>) -> Vec<Report> {
        R::reports(self.view(), self.state.visible(hindsight).secret)
    }

    fn menu(&self) -> Vec<MenuItem> {
        R::menu(self.view())
    }

    fn can_mark(&self, cell: Cell) -> bool {
        R::can_mark(self.view(), cell)
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        R::reminder(self.view(), cell)
    }

    fn discoveries(&self) -> Vec<String> {
        R::discoveries(self.view())
    }

    fn route_maps(&self, _: Hindsight) -> Vec<RouteMap> {
        R::route_maps(self.view(), self.state.rules.secret())
    }

    fn json(&self) -> Value {
        R::json(self.view())
    }

    fn outcome_json(&self) -> Option<Value> {
        self.state.last.as_ref().map(R::outcome_json)
    }

    fn solution(&self, _: Hindsight) -> Value {
        R::solution(self.view(), self.state.rules.secret())
    }

    fn advise(&mut self) -> Option<Advice> {
        self.coach.advise(self.state.rules.view())
    }

    fn judge(&mut self, command: &str) -> Option<Judgement> {
        let chosen = R::parse(self.view(), command).ok()?;
        self.coach.judge(self.state.rules.view(), &chosen)
    }

    fn luck(&mut self, command: &str) -> Option<Luck> {
        let chosen = R::parse(self.view(), command).ok()?;
        let mut after = self.state.rules.clone();
        after.play(&chosen).ok()?;
        self.coach
            .luck(self.state.rules.view(), &chosen, after.view())
    }

    fn sketch(&mut self, command: &str) -> Option<Sketch> {
        let chosen = R::parse(self.view(), command).ok()?;
        self.coach.sketch(self.state.rules.view(), &chosen)
    }
}
