//! Leads a player through the steps of a lesson or an island.
//!
//! A step that asks what some cells hold is read off the board, so it needs no saving and follows
//! an undo. Any other step is passed once, when the player does what it names.

use super::lesson::Lesson;
use crate::engine::board::{Cell, Content, Direction, Mark};
use crate::engine::formats::Record;
use crate::engine::game::{Goal, Island, ScriptStep, Session};
use crate::engine::rules::{BoardInput, Control, Pick, Tool};
use crate::text::{Refused, Tone, capitalise};

pub struct Guide {
    pub course: Course,
    /// How many steps have been passed, and how many moves they made.
    passed: usize,
    moves: usize,
    /// The player went wrong or asked for a hint, so the step's cell is shown.
    is_pointing: bool,
}

pub enum Course {
    /// It takes only its own moves, so that it cannot be spoiled, and stands in for the coach.
    Lesson(Lesson),
    /// It is a real game, so it only warns of other moves.
    Island(&'static Island),
}

/// What the guide says now.
pub struct Instruction {
    /// "Step 2 of 4".
    pub heading: String,
    pub words: String,
    pub tone: Tone,
    /// `None` once the steps are done.
    pub errand: Option<Errand>,
    /// All of that for plain mode, with what to type.
    pub line: String,
}

/// How to do a step.
pub struct Errand {
    pub control: Control,
    /// Follows the name of that key: "on B2 and B3".
    pub effect: String,
    /// The cells to point at.
    pub cells: Vec<Cell>,
}

impl Guide {
    pub fn new(course: Course) -> Self {
        Self {
            course,
            passed: 0,
            moves: 0,
            is_pointing: false,
        }
    }

    fn steps(&self) -> &[ScriptStep] {
        match &self.course {
            Course::Lesson(lesson) => &lesson.steps,
            Course::Island(island) => &island.steps,
        }
    }

    /// The step that it is waiting for, with its index.
    fn current(&self, session: &Session) -> Option<(usize, &ScriptStep)> {
        let is_done = |&(index, step): &(usize, &ScriptStep)| match unmarked(&step.goal, session) {
            Some((_, cells)) => cells.is_empty(),
            None => index < self.passed,
        };
        let steps = self.steps().iter().enumerate();
        let last_done = steps.clone().rfind(is_done).map(|(index, _)| index);
        // A player who has run ahead need not go back for empty cells, which a win can do without.
        let mut left = steps.filter(|step| !is_done(step));
        left.find(|&(index, step)| Some(index) > last_done || matches!(step.goal, Goal::Piece(_)))
    }

    /// Passes every step that has been done. `cursor` is the cell that the player is looking at.
    pub(super) fn advance(&mut self, record: &Record, cursor: Option<Cell>) {
        while let Some((index, step)) = self.current(&record.session)
            && self.has_just_done(&step.goal, record, cursor)
        {
            self.passed = index + 1;
            self.moves = record.session.move_count();
            self.is_pointing = false;
        }
    }

    fn has_just_done(
        &self,
        goal: &Goal,
        Record { session, tags }: &Record,
        cursor: Option<Cell>,
    ) -> bool {
        let has = |mark, cell| tags.pencil.at(cell) == Some(mark);
        match goal {
            Goal::Look(name) => cursor == Some(cell_named(name, session)),
            Goal::Flag(name) => has(Mark::Flag, cell_named(name, session)),
            Goal::Cross(name) => has(Mark::Cross, cell_named(name, session)),
            Goal::Play(_) => session.move_count() > self.moves,
            Goal::Piece(_) | Goal::Empty(_) => false,
        }
    }

    pub(super) fn point(&mut self) {
        self.is_pointing = true;
    }

    /// Finding a step's cell is the point of a lesson, so it is shown only to a player who is stuck.
    fn pointer(&self, goal: &Goal, session: &Session) -> Option<Cell> {
        session
            .parse_cell(goal.target())
            .ok()
            .filter(|_| self.is_pointing)
    }

    /// Refuses a move that a lesson has not asked for.
    pub(super) fn check(&mut self, command: &str, session: &Session) -> Result<(), Refused> {
        let Course::Lesson(_) = self.course else {
            return Ok(());
        };
        let goal = self.current(session).map(|(_, step)| step.goal.clone());
        if let Some(Goal::Play(wanted)) = &goal
            && *wanted == session.clone().play(command)?
        {
            return Ok(());
        }
        self.point();
        let cell = goal.as_ref().and_then(|goal| self.pointer(goal, session));
        Err(Refused(
            match (goal, cell.map(|cell| session.labels().name(cell))) {
                (Some(Goal::Flag(_)), Some(name)) => {
                    format!("Not yet. This step asks for a flag on {name}.")
                }
                (Some(Goal::Cross(_)), Some(name)) => {
                    format!("Not that. This step asks for a cross on {name}.")
                }
                (_, Some(name)) => format!("Not that. This step is about {name}."),
                (_, None) => "Not that. Read the step again.".into(),
            },
        ))
    }

    /// Warns of a move that cannot be taken back, unless it is one of the marks that are asked for.
    pub(super) fn warning_against(&self, pick: &Pick, session: &Session) -> Option<String> {
        let (content, cells) = unmarked(&self.current(session)?.1.goal, session)?;
        let is_asked_for = pick.content == content && cells.contains(&pick.cell);
        (!is_asked_for && session.can_mark(pick.cell))
            .then(|| "That is not what the step asks for.".into())
    }

    pub(super) fn instruction(&self, session: &Session) -> Instruction {
        let Some((index, step)) = self.current(session) else {
            return self.ending();
        };
        let heading = format!("Step {} of {}", index + 1, self.steps().len());
        let (errand, to_type) = self.errand(step, session);
        Instruction {
            line: format!("{heading}: {} Type {to_type}", step.say),
            heading,
            words: step.say.clone(),
            tone: Tone::Accent,
            errand: Some(errand),
        }
    }

    /// How to do a step with keys, and what to type for it.
    fn errand(&self, step: &ScriptStep, session: &Session) -> (Errand, String) {
        let (labels, target) = (session.labels(), step.goal.target());
        let (content, cells) = match unmarked(&step.goal, session) {
            Some((content, cells)) => (content.to_string(), cells),
            None => (
                String::new(),
                Vec::from_iter(self.pointer(&step.goal, session)),
            ),
        };
        let unless_untold = |word: &str| match (self.is_pointing, word) {
            (true, _) => format!("{word}{target}"),
            (false, "") => "the cell, or hint.".into(),
            (false, _) => format!("{word}and the cell, or hint."),
        };
        let marking = |control| {
            let typed = Vec::from_iter(cells.iter().map(|&cell| labels.notation(cell)));
            (
                control,
                format!("on {}", labels.names(cells.clone())),
                format!("{content} {}", typed.join(" ")),
            )
        };
        let [flag, cross, clear] = [Tool::Flag, Tool::Cross, Tool::Clear].map(Control::Tool);
        let (control, effect, to_type) = match (&step.goal, &step.finish) {
            (_, Some(cell)) => (
                clear,
                format!("on {cell} finishes"),
                format!("finish {cell}"),
            ),
            (Goal::Piece(_), _) => marking(Control::Select),
            (Goal::Empty(_), _) => marking(cross),
            (Goal::Look(_), _) => (Control::Arrows, "go there".into(), format!("clue {target}")),
            (Goal::Flag(_), _) => (flag, "flags it".into(), unless_untold("flag ")),
            (Goal::Cross(_), _) => (cross, "crosses it out".into(), unless_untold("cross ")),
            (Goal::Play(_), _) if session.parse_cell(target).is_ok() => {
                (Control::Select, "on that cell".into(), unless_untold(""))
            }
            (Goal::Play(_), _) => {
                let mut items = session.controls().menu().into_iter();
                match items.find(|item| item.intent.command() == Some(target)) {
                    Some(item) if !is_a_step(target, session) => (
                        Control::Key(item.key),
                        item.label.to_lowercase(),
                        target.into(),
                    ),
                    _ => (Control::Arrows, "walk".into(), target.into()),
                }
            }
        };
        (
            Errand {
                control,
                effect,
                cells,
            },
            to_type,
        )
    }

    /// A lesson's moral, or an island's idea.
    fn ending(&self) -> Instruction {
        let (heading, tone, start, words) = match &self.course {
            Course::Lesson(lesson) => (
                "Lesson done".into(),
                Tone::Good,
                "Lesson done".into(),
                &lesson.moral,
            ),
            Course::Island(island) => {
                let heading = if island.steps.is_empty() {
                    capitalise(&island.technique)
                } else {
                    "Now on your own".into()
                };
                (
                    heading,
                    Tone::Cool,
                    format!("{}, on {}", island.name, island.technique),
                    &island.idea,
                )
            }
        };
        Instruction {
            heading,
            words: words.clone(),
            tone,
            errand: None,
            line: format!("{start}: {words}"),
        }
    }
}

/// For a goal that asks what some cells hold: that content, and the cells that still lack it.
fn unmarked(goal: &Goal, session: &Session) -> Option<(Content, Vec<Cell>)> {
    let content = match goal {
        Goal::Piece(_) => Content::Piece,
        Goal::Empty(_) => Content::Empty,
        _ => return None,
    };
    let cells = goal
        .target()
        .split(' ')
        .map(|name| cell_named(name, session));
    Some((
        content,
        cells
            .filter(|&cell| session.clues().content_at(cell) != Some(content))
            .collect(),
    ))
}

/// Whether an arrow plays this command.
fn is_a_step(command: &str, session: &Session) -> bool {
    let intents = Direction::ALL.map(|way| session.controls().respond(&BoardInput::Direction(way)));
    intents
        .iter()
        .flatten()
        .any(|intent| intent.command() == Some(command))
}

fn cell_named(name: &str, session: &Session) -> Cell {
    session
        .parse_cell(name)
        .expect("a test follows every step that is compiled in")
}
