//! A survey in words and as JSON.

use serde_json::{Value, json};

use super::rules::Refusal;
use super::{Outcome, Survey, SurveyView, TERMS};
use crate::engine::board::{Cell, Content, Grid, Line, Mark};
use crate::engine::logic::sheet::{Change, Edit};
use crate::engine::logic::solver::Marks;
use crate::engine::logic::{CellSet, MISTAKES_TO_LOSE};
use crate::engine::rules::{Clues, Controls, Json, Notation, Reminder, Report, Status};
use crate::games::treasure::notation::names;
use crate::text::{Phrase, Refused, Tone, count};

const FINAL: &str =
    "Each move of a survey is checked at once, so none can be taken back or tried out.";

impl Notation for Survey {
    fn parse(view: &SurveyView, command: &str) -> Result<Marks, Refused> {
        if command.parse::<Edit>().is_ok() {
            return Err(FINAL.into());
        }
        let change = view.sheet.parse(command, CellSet::NONE)?;
        if change.erased.is_empty() {
            Ok(change.marks)
        } else {
            Err(FINAL.into())
        }
    }

    fn command(view: &SurveyView, claims: &Marks) -> String {
        view.sheet.command(Change::marking(*claims))
    }

    fn welcome(view: &SurveyView) -> Phrase {
        let goal = format!("Find {}.", TERMS.pieces(view.sheet.puzzle.hidden));
        Phrase::new(Tone::Accent, goal)
            .plain(" A number counts those in the eight cells around it.")
    }

    fn outcome(view: &SurveyView, outcome: &Outcome) -> Phrase {
        let truth = format!(
            " {}.",
            TERMS.statements(outcome.shown.within(outcome.mistakes))
        );
        match view.status() {
            Status::Lost => Phrase::new(Tone::Danger, "Third mistake: you lose.").plain(truth),
            Status::Won => Phrase::new(Tone::Good, "Solved!")
                .plain(format!(" You found them all, with {}.", blemishes(view))),
            _ if !outcome.mistakes.is_empty() => {
                Phrase::new(Tone::Danger, "A mistake.").plain(truth)
            }
            _ if !outcome.guesses.is_empty() => Phrase::from(uncovered(view, outcome.shown))
                .then(Tone::Warm, " That was a guess: nothing proved it."),
            _ => uncovered(view, outcome.shown).into(),
        }
    }

    fn refusal(_: &SurveyView, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::NotHidden(cell) => {
                format!("{} is uncovered already.", TERMS.labels.name(cell))
            }
        }
    }

    fn letters(view: &SurveyView, treasures: Option<&CellSet>) -> Grid<String> {
        let is_treasure = |cell| treasures.is_some_and(|treasures| treasures.contains(cell));
        let letter = |cell| {
            if is_treasure(cell) {
                'X'
            } else {
                view.sheet.letter_at(cell)
            }
        };
        Grid::from_fn(view.sheet.puzzle.size, |cell| letter(cell).into())
    }

    fn progress(view: &SurveyView) -> String {
        format!(
            "{} of {} found",
            view.sheet.marks.pieces.count(),
            view.sheet.puzzle.hidden
        )
    }

    fn reports(view: &SurveyView, _: Option<&CellSet>) -> Vec<Report> {
        let mistakes = format!("{} of {MISTAKES_TO_LOSE}", view.mistakes.count());
        vec![
            Report::new("Treasure", [Self::progress(view).into()]),
            Report::new("Mistakes", [mistakes.into()]),
            Report::new("Guesses", [view.guesses.count().to_string().into()]),
        ]
    }

    fn controls(view: &SurveyView) -> Option<&dyn Controls> {
        Some(view)
    }
}

fn uncovered(view: &SurveyView, shown: Marks) -> String {
    let statements = TERMS.statements(shown);
    match shown.each()[..] {
        [(Content::Empty, cell)] => match view.sheet.number_at(cell) {
            Some(number) => format!("{statements}, and shows {number}."),
            None => format!("{statements}, and shows no number."),
        },
        _ => {
            let number_of = |cell| {
                Some(format!(
                    " {} shows {}.",
                    TERMS.labels.name(cell),
                    view.sheet.number_at(cell)?
                ))
            };
            format!(
                "{statements}.{}",
                String::from_iter(shown.empties.cells().into_iter().filter_map(number_of))
            )
        }
    }
}

/// "1 mistake and 2 guesses".
fn blemishes(view: &SurveyView) -> String {
    let guesses = match view.guesses.count() {
        0 => "no guess".into(),
        1 => "1 guess".into(),
        more => format!("{more} guesses"),
    };
    match view.mistakes.count() {
        0 => format!("no mistake and {guesses}"),
        made => format!("{} and {guesses}", count(made, "mistake")),
    }
}

impl Json for Survey {
    fn json(view: &SurveyView) -> Value {
        let mut json = view.sheet.json();
        json["mistakes"] = view.mistakes.count().into();
        json["guesses"] = view.guesses.count().into();
        json
    }

    fn solution(_: &SurveyView, treasures: &CellSet) -> Value {
        json!({ "treasures": names(&treasures.cells()) })
    }
}

impl Clues for SurveyView {
    fn can_mark(&self, cell: Cell) -> bool {
        self.sheet.marks.at(cell).is_none()
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        self.sheet.reminder(cell, CellSet::NONE)
    }

    fn is_open(&self, cell: Cell, _: Option<Mark>) -> bool {
        self.content_at(cell).is_none()
    }

    fn content_at(&self, cell: Cell) -> Option<Content> {
        self.sheet.marks.at(cell)
    }

    fn total(&self, line: Line) -> Option<usize> {
        self.sheet.total(line)
    }

    fn answer(&self, word: &str) -> Option<Vec<String>> {
        self.sheet.answer(word)
    }
}
