//! How far a player has come through a lesson.

use super::lesson::{Goal, Lesson, Step};
use crate::engine::board::{Cell, Mark};
use crate::engine::formats::Record;
use crate::engine::game::Session;
use crate::text::Refused;

pub struct LessonProgress {
    pub lesson: Lesson,
    /// How many steps have been done.
    pub steps_done: usize,
    /// How many moves those steps made.
    moves: usize,
    /// The player went wrong or asked for a hint, so the step's cell is shown.
    pub(super) is_pointing: bool,
}

impl LessonProgress {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            lesson,
            steps_done: 0,
            moves: 0,
            is_pointing: false,
        }
    }

    /// `None` once the lesson is done.
    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.steps_done)
    }

    pub fn pointer(&self, session: &Session) -> Option<Cell> {
        let step = self.step().filter(|_| self.is_pointing)?;
        session.parse_cell(step.goal.target()).ok()
    }

    /// "Step 2 of 3", or that it is done.
    pub fn heading(&self) -> String {
        match self.step() {
            Some(_) => format!(
                "Step {} of {}",
                self.steps_done + 1,
                self.lesson.steps.len()
            ),
            None => "Lesson done".into(),
        }
    }

    /// What the step says or, after the last, the moral.
    pub fn words(&self) -> &str {
        self.step().map_or(&self.lesson.moral, |step| &step.say)
    }

    /// A lesson takes only its own moves, so that it cannot be spoiled.
    pub(super) fn check(&mut self, command: &str, session: &Session) -> Result<(), Refused> {
        let standard = session.clone().play(command);
        match (self.step().map(|step| &step.goal), standard) {
            (Some(Goal::Play(wanted)), Ok(standard)) if *wanted == standard => return Ok(()),
            (Some(Goal::Play(_)), Err(why)) => return Err(why),
            _ => self.is_pointing = true,
        }
        Err(Refused(match self.pointer(session) {
            Some(cell) => format!(
                "Not that. This step is about {}.",
                session.labels().name(cell)
            ),
            None => "Not that. Read the step again.".into(),
        }))
    }

    pub(super) fn advance(&mut self, record: &Record, cursor: Option<Cell>) {
        while self.is_step_done(record, cursor) {
            self.steps_done += 1;
            self.moves = record.session.move_count();
            self.is_pointing = false;
        }
    }

    fn is_step_done(&self, Record { session, tags }: &Record, cursor: Option<Cell>) -> bool {
        let Some(Step { goal, .. }) = self.step() else {
            return false;
        };
        let is_crossed = |cell: &Cell| tags.pencil.at(*cell) == Some(Mark::Cross);
        match (goal, session.parse_cell(goal.target())) {
            (Goal::Play(_), _) | (_, Err(_)) => session.move_count() > self.moves,
            (Goal::Look(_), Ok(cell)) => cursor == Some(cell),
            (Goal::Flag(_), Ok(cell)) => tags.pencil.at(cell) == Some(Mark::Flag),
            (Goal::Cross(_), Ok(cell)) => is_crossed(&cell),
            (Goal::Clear(_), Ok(cell)) => session
                .reminder(cell)
                .is_some_and(|clue| clue.cleared.iter().all(is_crossed)),
        }
    }
}
