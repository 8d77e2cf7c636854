//! One game in progress: its setup, its moves and the position that they lead to.
//!
//! This is the only place where a game's types are erased. From here up, a move is its command.

use serde_json::{Map, Value};

use super::coach::{Advice, Coach, Judgement};
use super::controls::{Controls, Question};
use super::grid::Cell;
use super::rules::{Json, Looks, Notation, Status};
use super::scene::{Aids, Cue, Exhibit, Scene};
use super::setup::{BoardPlan, Setup};
use crate::text::Phrase;

/// The most moves that a game, and so a record, may have.
pub const MAX_MOVES: usize = 1_000_000;

pub struct Session {
    setup: Setup,
    /// The accepted commands, each ended by a line feed.
    moves: String,
    move_count: usize,
    position: Box<dyn Position>,
}

/// A sentence that says why a command changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);

/// Proof that a game is over, which is what it takes to see its secret at any earlier move.
#[derive(Debug, Clone, Copy)]
pub struct Hindsight(());

impl Session {
    pub fn new<R: Notation + Looks + Json, C: Coach<R>>(setup: Setup, rules: R) -> Self {
        let position = Box::new(Typed { rules, coach: C::default(), last: None });
        Self { setup, moves: String::new(), move_count: 0, position }
    }

    /// Plays a command, and returns it in its standard form.
    pub fn play(&mut self, command: &str) -> Result<String, Refused> {
        if self.move_count >= MAX_MOVES {
            return Err(Refused("This game has reached the limit of 1,000,000 moves.".into()));
        }
        let notation = self.position.play(command.trim())?;
        self.moves.extend([notation.as_str(), "\n"]);
        self.move_count += 1;
        Ok(notation)
    }

    /// Reads a typed cell of this board.
    pub fn parse_cell(&self, typed: &str) -> Result<Cell, Refused> {
        let (labels, size) = (self.setup.game.labels, self.setup.size());
        match labels.parse(typed) {
            Some(cell) if size.contains(cell) => Ok(cell),
            Some(cell) => Err(Refused(labels.outside(cell, size))),
            None => Err(Refused(labels.not_a_cell(typed, size))),
        }
    }

    /// Tries the cell of a question, so that a wrong one is caught before a name is asked for.
    pub fn check_cell(&self, question: Question, typed: &str) -> Result<Cell, Refused> {
        let cell = self.parse_cell(typed)?;
        let any_name = if question.needs_name { "name" } else { "" };
        self.check(&question.command(cell, any_name)).map(|()| cell)
    }

    /// Whether a command would be refused, without playing it.
    pub fn check(&self, command: &str) -> Result<(), Refused> {
        self.position.duplicate().play(command.trim()).map(drop)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.lines()
    }

    pub fn move_count(&self) -> usize {
        self.move_count
    }

    pub fn status(&self) -> Status {
        self.position.status()
    }

    pub fn score(&self) -> usize {
        self.position.score()
    }

    /// "won in 21 digs", "lost after 3 shots".
    pub fn result(&self) -> String {
        result(self.status(), &self.setup.score(self.score()))
    }

    /// What the last move did, or what to do first.
    pub fn message(&self) -> Phrase {
        self.position.message()
    }

    pub fn progress(&self) -> String {
        self.position.progress()
    }

    pub fn discoveries(&self) -> Vec<String> {
        self.position.discoveries()
    }

    pub fn hindsight(&self) -> Option<Hindsight> {
        self.status().is_over().then_some(Hindsight(()))
    }

    /// What the player sees. The end of a game reveals everything.
    pub fn scene(&self, aids: Aids) -> Scene {
        self.scene_with(self.hindsight(), aids)
    }

    pub fn scene_with(&self, hindsight: Option<Hindsight>, aids: Aids) -> Scene {
        self.position.scene(hindsight, aids)
    }

    pub fn controls(&self) -> Controls {
        self.position.controls()
    }

    pub fn cues(&self) -> Vec<Cue> {
        self.position.cues()
    }

    pub fn exhibits(&self) -> Vec<Exhibit> {
        self.hindsight().map(|_| self.position.exhibits()).unwrap_or_default()
    }

    /// The game's own JSON fields for this position.
    pub fn json(&self) -> Map<String, Value> {
        let mut facts = fields(self.position.json());
        facts.extend(self.hindsight().map(|_| ("solution".into(), self.position.solution())));
        facts
    }

    /// The JSON fields that report the last move.
    pub fn outcome_json(&self) -> Map<String, Value> {
        self.position.outcome_json().map(fields).unwrap_or_default()
    }

    pub fn advise(&mut self) -> Option<Advice> {
        self.hindsight().is_none().then(|| self.position.advise()).flatten()
    }

    /// Grades a command, which must be legal here, without playing it.
    pub fn judge(&mut self, command: &str) -> Option<Judgement> {
        self.position.judge(command)
    }

    pub fn built(&self) -> Option<BoardPlan> {
        self.position.built()
    }

    /// The same board again, as the mode's replay question offers it.
    pub fn replay(&self) -> Option<Setup> {
        let mut request = self.setup.request();
        request.rules = self.setup.rules;
        request.plan = self.built().or(request.plan);
        let mut setup = request.resolve(self.setup.seed).ok()?;
        setup.round = self.setup.round.wrapping_add(1);
        Some(setup)
    }
}

/// How a game stands, given its score in words.
pub fn result(status: Status, score: &str) -> String {
    match status {
        Status::Playing => format!("unfinished after {score}"),
        Status::Won => format!("won in {score}"),
        Status::Lost | Status::Finished => format!("{} after {score}", status.to_string()),
    }
}

impl Clone for Session {
    fn clone(&self) -> Self {
        let (setup, moves) = (self.setup.clone(), self.moves.clone());
        Self { setup, moves, move_count: self.move_count, position: self.position.duplicate() }
    }
}

fn fields(object: Value) -> Map<String, Value> {
    match object {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

/// The traits of [`super::rules`] and the coach, with their types taken out.
trait Position: Send {
    fn duplicate(&self) -> Box<dyn Position>;
    fn play(&mut self, command: &str) -> Result<String, Refused>;
    fn status(&self) -> Status;
    fn score(&self) -> usize;
    fn built(&self) -> Option<BoardPlan>;
    fn message(&self) -> Phrase;
    fn progress(&self) -> String;
    fn discoveries(&self) -> Vec<String>;
    fn scene(&self, hindsight: Option<Hindsight>, aids: Aids) -> Scene;
    fn controls(&self) -> Controls;
    fn cues(&self) -> Vec<Cue>;
    fn exhibits(&self) -> Vec<Exhibit>;
    fn json(&self) -> Value;
    fn outcome_json(&self) -> Option<Value>;
    fn solution(&self) -> Value;
    fn advise(&mut self) -> Option<Advice>;
    fn judge(&mut self, command: &str) -> Option<Judgement>;
}

#[derive(Clone)]
struct Typed<R: Notation, C> {
    rules: R,
    coach: C,
    last: Option<R::Outcome>,
}

impl<R: Notation + Looks + Json, C: Coach<R>> Position for Typed<R, C> {
    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn play(&mut self, command: &str) -> Result<String, Refused> {
        let chosen = R::parse(self.rules.view(), command).map_err(Refused)?;
        let played = self.rules.play(&chosen);
        self.last = Some(played.map_err(|why| Refused(R::refusal(self.rules.view(), &why)))?);
        Ok(R::notation(&chosen))
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn score(&self) -> usize {
        self.rules.score()
    }

    fn built(&self) -> Option<BoardPlan> {
        self.rules.built()
    }

    fn message(&self) -> Phrase {
        let view = self.rules.view();
        self.last.as_ref().map_or_else(|| R::welcome(view), |last| R::outcome(view, last))
    }

    fn progress(&self) -> String {
        R::progress(self.rules.view())
    }

    fn discoveries(&self) -> Vec<String> {
        R::discoveries(self.rules.view())
    }

    fn scene(&self, hindsight: Option<Hindsight>, aids: Aids) -> Scene {
        R::scene(self.rules.view(), hindsight.map(|_| self.rules.secret()), aids)
    }

    fn controls(&self) -> Controls {
        R::controls(self.rules.view())
    }

    fn cues(&self) -> Vec<Cue> {
        self.last.as_ref().map(R::cues).unwrap_or_default()
    }

    fn exhibits(&self) -> Vec<Exhibit> {
        R::exhibits(self.rules.view(), self.rules.secret())
    }

    fn json(&self) -> Value {
        R::json(self.rules.view())
    }

    fn outcome_json(&self) -> Option<Value> {
        self.last.as_ref().map(R::outcome_json)
    }

    fn solution(&self) -> Value {
        R::solution(self.rules.secret())
    }

    fn advise(&mut self) -> Option<Advice> {
        self.coach.advise(self.rules.view())
    }

    fn judge(&mut self, command: &str) -> Option<Judgement> {
        let chosen = R::parse(self.rules.view(), command).ok()?;
        self.coach.judge(self.rules.view(), &chosen)
    }
}
