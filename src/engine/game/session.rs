//! One game in progress: its setup, its moves and the position that they lead to.
//!
//! This is the only place where a game's types are erased. From here up, a move is its command.

use serde_json::{Map, Value};

use super::setup::Setup;
use super::state::{GameState, GameWithCoach, Played};
use crate::engine::board::{BoardPlan, Cell, Grid};
use crate::engine::coaching::{Advice, Coach, Judgement, Luck, Sketch};
use crate::engine::rules::{
    Json, MenuItem, Notation, Reminder, Report, RouteMap, Rules, Status, Visible,
};
use crate::text::{Phrase, Refused};

/// The most moves that a game, and so a record, may have.
pub const MAX_MOVES: usize = 1_000_000;

pub struct Session {
    setup: Setup,
    /// The accepted commands, each ended by a line feed.
    moves: String,
    move_count: usize,
    position: Box<dyn GameState>,
}

/// Proof that a game is over, which is what it takes to see its secret at any earlier move.
#[derive(Debug, Clone, Copy)]
pub struct Hindsight(());

/// What a widget may see of a game, before it has said which game it draws.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    position: &'a dyn GameState,
    hindsight: Option<Hindsight>,
}

impl<'a> Sight<'a> {
    /// `None` if the game has other rules than `R`.
    pub fn of<R: Rules>(self) -> Option<Visible<'a, R>> {
        let state: &Played<R> = self.position.state().downcast_ref()?;
        Some(state.visible(self.hindsight))
    }
}

impl Session {
    pub fn new<R: Notation + Json, C: Coach<R>>(setup: Setup, rules: R) -> Self {
        let position = Box::new(GameWithCoach::<R, C>::new(rules));
        Self {
            setup,
            moves: String::new(),
            move_count: 0,
            position,
        }
    }

    /// Plays a command, and returns it in its standard form.
    pub fn play(&mut self, command: &str) -> Result<String, Refused> {
        if self.move_count >= MAX_MOVES {
            return Err(Refused(
                "This game has reached the limit of 1,000,000 moves.".into(),
            ));
        }
        let standard = self.position.play(command.trim())?;
        self.moves.push_str(&standard);
        self.moves.push('\n');
        self.move_count += 1;
        Ok(standard)
    }

    /// Reads a typed cell of this board.
    pub fn parse_cell(&self, typed: &str) -> Result<Cell, Refused> {
        self.setup
            .game
            .labels
            .parse_within(typed, self.setup.size())
    }

    /// Whether a command would be refused, without playing it.
    pub fn check(&self, command: &str) -> Result<(), Refused> {
        self.position.duplicate().play(command.trim())?;
        Ok(())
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
        result_in_words(self.status(), &self.setup.score(self.score()))
    }

    /// What the last move did, or what to do first.
    pub fn message(&self) -> Phrase {
        self.position.message()
    }

    /// How far the game has come, in a few words.
    pub fn progress(&self) -> String {
        self.position
            .progress()
            .unwrap_or_else(|| self.setup.score(self.score()))
    }

    pub fn hindsight(&self) -> Option<Hindsight> {
        self.status().is_over().then_some(Hindsight(()))
    }

    /// What the player sees and, with hindsight, the secret too.
    pub fn sight(&self, hindsight: Option<Hindsight>) -> Sight<'_> {
        Sight {
            position: self.position.as_ref(),
            hindsight,
        }
    }

    pub fn letters(&self) -> Grid<String> {
        self.position.letters(self.hindsight())
    }

    pub fn reports(&self) -> Vec<Report> {
        self.position.reports(self.hindsight())
    }

    pub fn menu(&self) -> Vec<MenuItem> {
        self.position.menu()
    }

    /// Whether a pencil mark belongs on a cell now.
    pub fn can_mark(&self, cell: Cell) -> bool {
        !self.status().is_over() && self.position.can_mark(cell)
    }

    /// What the clue on a cell says about the cells that are still hidden.
    pub fn reminder(&self, cell: Cell) -> Option<Reminder> {
        let mut reminder = self.position.reminder(cell)?;
        reminder.cleared.retain(|&cell| self.can_mark(cell));
        Some(reminder)
    }

    pub fn discoveries(&self) -> Vec<String> {
        self.position.discoveries()
    }

    pub fn route_maps(&self) -> Vec<RouteMap> {
        match self.hindsight() {
            Some(hindsight) => self.position.route_maps(hindsight),
            None => Vec::new(),
        }
    }

    /// The game's own JSON fields for this position.
    pub fn json(&self) -> Map<String, Value> {
        let mut json = fields(self.position.json());
        json.entry("board")
            .or_insert_with(|| self.letters().rows().map(|row| row.concat()).collect());
        if let Some(hindsight) = self.hindsight() {
            json.insert("solution".into(), self.position.solution(hindsight));
        }
        json
    }

    /// The JSON fields that report the last move.
    pub fn outcome_json(&self) -> Map<String, Value> {
        self.position.outcome_json().map(fields).unwrap_or_default()
    }

    pub fn advise(&mut self) -> Option<Advice> {
        if self.status().is_over() {
            return None;
        }
        self.position.advise()
    }

    /// Grades a command, which must be legal here, without playing it.
    pub fn judge(&mut self, command: &str) -> Option<Judgement> {
        self.position.judge(command)
    }

    /// How lucky a command turns out. That tells what it finds, so it is only for moves that were made.
    pub fn luck(&mut self, command: &str) -> Option<Luck> {
        self.position.luck(command)
    }

    /// What a command, which must be legal here, would tell.
    pub fn sketch(&mut self, command: &str) -> Option<Sketch> {
        self.position.sketch(command)
    }

    pub fn built(&self) -> Option<BoardPlan> {
        self.position.built()
    }

    /// The same board again, as the mode's replay question offers it.
    pub fn replay(&self) -> Option<Setup> {
        let mut draft = self.setup.draft();
        draft.rules = self.setup.rules;
        draft.plan = self.built().or(draft.plan);
        let mut setup = draft.resolve(self.setup.seed).ok()?;
        setup.round = self.setup.round.wrapping_add(1);
        Some(setup)
    }
}

/// How a game stands, given its score in words.
pub fn result_in_words(status: Status, score: &str) -> String {
    match status {
        Status::Playing => format!("unfinished after {score}"),
        Status::Won => format!("won in {score}"),
        Status::Lost | Status::Finished => format!("{status} after {score}"),
    }
}

impl Clone for Session {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            moves: self.moves.clone(),
            move_count: self.move_count,
            position: self.position.duplicate(),
        }
    }
}

fn fields(object: Value) -> Map<String, Value> {
    match object {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}
