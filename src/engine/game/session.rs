//! One game in progress: its setup, its moves and the position that they lead to.

use std::ops::Deref;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::mode::{Grading, Start};
use super::setup::Setup;
use super::state::{AnyCoach, GameState, Hindsight, Played};
use crate::engine::board::{BoardSource, Cell, Labels, Size};
use crate::engine::coaching::Advice;
use crate::engine::rules::{
    Aiming, Bookkeeping, Controls, Frame, MAX_MOVES, Reminder, Rules, Status, Visible,
};
use crate::text::{Fault, Refused};

/// From here up, a move is only its command, so keys, clicks, typed lines and JSON all play alike.
pub struct Session {
    setup: Setup,
    /// The accepted commands, each ended by a line feed.
    moves: String,
    move_count: usize,
    state: Box<dyn GameState>,
    /// The position before the first move. It is kept because dealing a board can be slow.
    opening: Arc<dyn GameState>,
    aiming: Aiming,
    /// Whether the player knew the board beforehand. Only a review asks.
    is_board_known: bool,
}

/// This lets `session.status()` and the like go straight to the state. It gives no way to change
/// the state, so every move has to pass through [`Session::play`], which writes it down.
impl Deref for Session {
    type Target = dyn GameState;

    fn deref(&self) -> &Self::Target {
        self.state.as_ref()
    }
}

impl Session {
    /// Deals the board, if the setup does not hold it yet. That can be slow, and can fail.
    pub fn start(setup: Setup) -> Result<Self, Fault> {
        let start = setup.mode.start;
        Self::start_by(start, setup)
    }

    /// Starts a mode in some other way than its own. The setup then no longer tells the whole game,
    /// so this is only for a part of another game, which has no record of its own.
    pub fn start_by(start: Start, mut setup: Setup) -> Result<Self, Fault> {
        if let (Some(deal), BoardSource::Seed) = (setup.mode.deal, &setup.board) {
            setup.board = BoardSource::Dealt(deal(&setup)?);
        }
        let opening = start(&setup)?;
        Ok(Self::new(setup, opening.into()))
    }

    fn new(setup: Setup, opening: Arc<dyn GameState>) -> Self {
        Self {
            aiming: Aiming {
                labels: setup.game.labels,
                verb: setup.game.verb,
            },
            setup,
            moves: String::new(),
            move_count: 0,
            state: opening.duplicate(),
            opening,
            is_board_known: false,
        }
    }

    /// The same game before its first move.
    pub fn restarted(&self) -> Self {
        Self::new(self.setup.clone(), Arc::clone(&self.opening))
    }

    /// The same game, as played by someone who did or did not know its board beforehand.
    pub fn with_board_known(self, is_board_known: bool) -> Self {
        Self {
            is_board_known,
            ..self
        }
    }

    pub fn is_board_known(&self) -> bool {
        self.is_board_known
    }

    /// Odds say nothing about a player who knew the answers. A proof is as good as ever.
    pub fn has_grades(&self) -> bool {
        let mode = self.setup.mode;
        let rests_on_odds = matches!(mode.grading, Grading::Odds | Grading::Stops);
        mode.has_coach && !(self.is_board_known && rests_on_odds)
    }

    /// Plays a command, and returns it in its standard form.
    pub fn play(&mut self, command: &str) -> Result<String, Refused> {
        if self.move_count >= MAX_MOVES {
            return Err("This game has reached the limit of 1,000,000 moves.".into());
        }
        let standard = self.state.apply(command)?;
        self.moves.push_str(&standard);
        self.moves.push('\n');
        self.move_count += 1;
        Ok(standard)
    }

    /// Whether a command would be refused, without playing it.
    pub fn check(&self, command: &str) -> Result<(), Refused> {
        self.state.duplicate().apply(command)?;
        Ok(())
    }

    pub fn coach(&mut self) -> &mut dyn AnyCoach {
        self.state.as_mut()
    }

    /// The coach's advice for a player who sees the board with or without its bookkeeping. There is no
    /// point in telling them to mark what it has dimmed.
    pub fn advice_for(mut self, bookkeeping: Bookkeeping) -> Option<Advice> {
        let advice = self.coach().advise()?;
        match &advice.goes_without_saying {
            Some(dimmed) if bookkeeping == Bookkeeping::On => {
                self.play(dimmed).ok()?;
                self.coach().advise()
            }
            _ => Some(advice),
        }
    }

    /// Whether it has gone without a mistake or a guess.
    pub fn is_faultless(&self) -> bool {
        !self.has_erred() && self.guesses() == 0
    }

    pub fn has_erred(&self) -> bool {
        self.mistakes().is_some_and(|made| made > 0)
    }

    /// What the player has seen that belongs in the game's collection.
    pub fn discoveries(&self) -> Vec<String> {
        self.world().discoveries()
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

    /// The board in play.
    pub fn frame(&self) -> Frame {
        self.own_frame().unwrap_or(Frame {
            number: 0,
            size: self.setup.size(),
            labels: self.setup.game.labels,
            is_a_board: true,
        })
    }

    pub fn size(&self) -> Size {
        self.frame().size
    }

    pub fn labels(&self) -> Labels {
        self.frame().labels
    }

    /// A cell to name as an example of how one is typed.
    pub fn example_cell(&self) -> String {
        self.labels().notation(self.size().centre())
    }

    /// Reads a typed cell of this board.
    pub fn parse_cell(&self, typed: &str) -> Result<Cell, Refused> {
        self.labels().parse_within(typed, self.size())
    }

    /// "won in 21 digs", "lost after 3 shots".
    pub fn result(&self) -> String {
        self.setup.mode.result(self.status(), self.score())
    }

    /// The fields of the JSON protocol that describe the position.
    pub fn protocol_fields(&self) -> Map<String, Value> {
        let mut fields = self.json();
        fields.extend([
            ("game".into(), self.setup.game.key.into()),
            ("mode".into(), self.setup.mode.name.into()),
            ("status".into(), self.status().to_string().into()),
            ("moves".into(), self.move_count.into()),
        ]);
        fields
    }

    pub fn hindsight(&self) -> Option<Hindsight> {
        self.status().is_over().then_some(Hindsight(()))
    }

    /// Whether it was lost on a board that the player may try again, and so must not see yet.
    pub fn keeps_its_secret(&self) -> bool {
        self.status() == Status::Lost && self.setup.mode.replay.is_some()
    }

    /// The hindsight that a player gets without asking for it.
    pub fn hindsight_at_once(&self) -> Option<Hindsight> {
        self.hindsight().filter(|_| !self.keeps_its_secret())
    }

    /// What the player sees and, with hindsight, the secret too. `None` if the rules are not `R`.
    pub fn visible<R: Rules>(&self, hindsight: Option<Hindsight>) -> Option<Visible<'_, R>> {
        let played: &Played<R> = self.played().downcast_ref()?;
        Some(Visible {
            view: played.rules.view(),
            secret: hindsight.map(|_proof| played.rules.secret()),
            last: played.last.as_ref(),
        })
    }

    pub fn controls(&self) -> &dyn Controls {
        self.own_controls().unwrap_or(&self.aiming)
    }

    /// Whether a pencil mark belongs on a cell now.
    pub fn can_mark(&self, cell: Cell) -> bool {
        !self.status().is_over() && self.size().contains(cell) && self.clues().can_mark(cell)
    }

    /// What the clue on a cell says about the cells that are still hidden.
    pub fn reminder(&self, cell: Cell) -> Option<Reminder> {
        if !self.size().contains(cell) {
            return None;
        }
        let mut reminder = self.clues().reminder(cell)?;
        reminder.cleared.retain(|&cell| self.can_mark(cell));
        // To light a single cell, or to cross out all the others, would give the answer away.
        if reminder.lit.len() == 1 {
            reminder.lit.clear();
            let hidden = self.size().cells().filter(|&cell| self.can_mark(cell));
            if hidden.count() <= reminder.cleared.len() + 1 {
                reminder.cleared.clear();
            }
        }
        Some(reminder)
    }
}

impl Clone for Session {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            moves: self.moves.clone(),
            move_count: self.move_count,
            state: self.state.duplicate(),
            opening: Arc::clone(&self.opening),
            aiming: self.aiming,
            is_board_known: self.is_board_known,
        }
    }
}
