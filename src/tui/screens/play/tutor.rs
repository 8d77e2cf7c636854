//! Leads the player through a lesson on the play screen.

use crate::engine::board::{Cell, Mark};
use crate::engine::game::{Game, Session};
use crate::engine::play::{Goal, Lesson, Step};
use crate::graphics::Card;
use crate::store::AutosavedGame;
use crate::text::{Phrase, Tone};

pub struct Tutor {
    pub game: &'static Game,
    pub lesson: Lesson,
    step: usize,
    /// The moves that the earlier steps made.
    moves: usize,
    /// The player went wrong or asked, so the cell is shown.
    pub is_pointing: bool,
}

impl Tutor {
    pub fn new(game: &'static Game, lesson: Lesson) -> Self {
        Self {
            game,
            lesson,
            step: 0,
            moves: 0,
            is_pointing: false,
        }
    }

    fn current(&self) -> Option<&Step> {
        self.lesson.steps.get(self.step)
    }

    pub fn is_done(&self) -> bool {
        self.current().is_none()
    }

    /// A lesson takes only its own moves, so that it cannot be spoiled.
    pub fn allows(&self, command: &str) -> bool {
        matches!(self.current(), Some(Step { goal: Goal::Play(wanted), .. }) if wanted == command)
    }

    pub fn pointer(&self, session: &Session) -> Option<Cell> {
        if self.is_pointing {
            session.parse_cell(self.current()?.goal.target()).ok()
        } else {
            None
        }
    }

    /// Passes every step that has been done.
    pub fn follow(&mut self, game: &AutosavedGame, cursor: Cell) {
        while self
            .current()
            .is_some_and(|step| self.is_met(&step.goal, game, cursor))
        {
            self.step += 1;
            self.moves = game.session().move_count();
            self.is_pointing = false;
        }
    }

    fn is_met(&self, goal: &Goal, game: &AutosavedGame, cursor: Cell) -> bool {
        let Ok(cell) = game.session().parse_cell(goal.target()) else {
            return game.session().move_count() > self.moves;
        };
        let is_crossed = |cell: &Cell| game.mark_at(*cell) == Some(Mark::Cross);
        match goal {
            Goal::Look(_) => cursor == cell,
            Goal::Flag(_) => game.mark_at(cell) == Some(Mark::Flag),
            Goal::Cross(_) => is_crossed(&cell),
            Goal::Clear(_) => game
                .session()
                .reminder(cell)
                .is_some_and(|clue| clue.cleared.iter().all(is_crossed)),
            Goal::Play(_) => game.session().move_count() > self.moves,
        }
    }

    pub fn card(&self) -> Card {
        let title = Phrase::new(Tone::Strong, &self.lesson.title);
        match self.current() {
            Some(step) => {
                let heading = format!("Step {} of {}", self.step + 1, self.lesson.steps.len());
                Card::new(heading)
                    .toned(Tone::Accent)
                    .with(title)
                    .with(Phrase::from(step.say.as_str()))
            }
            None => Card::new("Lesson done")
                .toned(Tone::Good)
                .with(title)
                .with(Phrase::from(self.lesson.moral.as_str())),
        }
    }
}
