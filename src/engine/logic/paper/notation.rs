//! A paper puzzle in words and as JSON.

use serde_json::{Value, json};

use super::rules::{Move, Refusal};
use super::{Outcome, Paper, PaperView};
use crate::engine::board::Grid;
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Edit};
use crate::engine::rules::{Controls, Json, Notation, Report};
use crate::text::{Phrase, Refused, Tone, count, list};

impl Notation for Paper {
    fn parse(view: &PaperView, command: &str) -> Result<Move, Refused> {
        match command.parse() {
            Ok(edit) => Ok(Move::Edit(edit)),
            Err(_) => view.sheet.parse(command, view.dimmed()).map(Move::Change),
        }
    }

    fn command(view: &PaperView, chosen: &Move) -> String {
        match *chosen {
            Move::Change(change) => view.sheet.command(change),
            Move::Edit(edit) => edit.to_string(),
        }
    }

    fn welcome(view: &PaperView) -> Phrase {
        view.kind.goal.into()
    }

    fn outcome(view: &PaperView, outcome: &Outcome) -> Phrase {
        if view.is_solved {
            return Phrase::new(Tone::Good, "Solved!").plain(" Every clue is met.");
        }
        let news = match *outcome {
            Outcome::Changed(change) => Phrase::from(changed(view, change)),
            Outcome::Edited(edit, cells) => edited(view, edit, cells).into(),
            Outcome::Checked { .. } if !view.has_marks() => "There is no mark to check.".into(),
            Outcome::Checked { wrong: 0 } => {
                return Phrase::new(Tone::Good, "Every mark so far is right.");
            }
            Outcome::Checked { wrong: 1 } => {
                return Phrase::new(
                    Tone::Warm,
                    "One mark is wrong. Rewind to before it, or a hint shows which.",
                );
            }
            Outcome::Checked { wrong } => {
                return Phrase::new(
                    Tone::Warm,
                    format!(
                        "{wrong} marks are wrong. Rewind to before the first, or a hint shows it."
                    ),
                );
            }
        };
        match view.conflicts().first() {
            Some(conflict) => news
                .plain(" ")
                .then(Tone::Danger, view.sheet.terms.conflict(conflict)),
            None => news,
        }
    }

    fn refusal(view: &PaperView, refusal: &Refusal) -> String {
        let are = |cells: CellSet| {
            let verb = if cells.count() == 1 { "is" } else { "are" };
            format!("{} {verb}", view.sheet.terms.cells(cells, "and"))
        };
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::Given(cells) => format!("{} given, and cannot be changed.", are(cells)),
            Refusal::NoChange(cells) => format!("{} like that already.", are(cells)),
            Refusal::Needless(Edit::Restart) => "There is no mark to clear.".into(),
            Refusal::Needless(Edit::Rewind) => {
                "You can rewind only right after a check has found a wrong mark.".into()
            }
            Refusal::Needless(Edit::Try) => {
                "You are trying an idea already. Keep it or drop it first.".into()
            }
            Refusal::Needless(edit @ (Edit::Keep | Edit::Drop)) => {
                format!("There is no idea to {edit}. Try one first.")
            }
            Refusal::Needless(edit) => format!("There is nothing to {edit}."),
        }
    }

    fn letters(view: &PaperView, _: Option<&CellSet>) -> Grid<String> {
        let sheet = if view.is_solved {
            view.sheet.with_marks(view.evident())
        } else {
            view.sheet.clone()
        };
        Grid::from_fn(sheet.puzzle.size, |cell| (view.kind.letters)(&sheet, cell))
    }

    fn progress(view: &PaperView) -> String {
        let sheet = &view.sheet;
        format!(
            "{} of {}",
            sheet.marks.pieces.count(),
            sheet.terms.pieces(sheet.puzzle.hidden)
        )
    }

    fn reports(view: &PaperView, _: Option<&CellSet>) -> Vec<Report> {
        // With its fleet just below it, a board that is copied from here can be read back.
        let fleet = view.sheet.puzzle.fleet();
        let mut reports = Vec::from_iter(
            fleet.map(|own| Report::new("Fleet", [list(own.lengths(), "and").into()])),
        );
        reports.push(Report::new("Marked", [Self::progress(view).into()]));
        if let Some(left) = view.ships_left() {
            let lengths = (!left.is_empty()).then(|| list(left, "and").into());
            reports.push(Report::new("Ships left", lengths).or("none"));
        }
        if view.is_trying_an_idea() {
            let marks = count(view.tentative().count(), "mark");
            reports.push(Report::new(
                "Trying an idea",
                [format!("{marks} so far").into()],
            ));
        }
        reports
    }

    fn controls(view: &PaperView) -> Option<&dyn Controls> {
        Some(view)
    }
}

fn changed(view: &PaperView, change: Change) -> String {
    let terms = view.sheet.terms;
    let mut sentences = Vec::new();
    if !change.marks.is_empty() {
        sentences.push(format!("Marked: {}.", terms.statements(change.marks)));
    }
    if !change.erased.is_empty() {
        sentences.push(format!("Erased {}.", terms.cells(change.erased, "and")));
    }
    sentences.join(" ")
}

fn edited(view: &PaperView, edit: Edit, cells: CellSet) -> String {
    let marks = count(cells.count(), "mark");
    match edit {
        Edit::Undo | Edit::Redo if cells.is_empty() && view.is_trying_an_idea() => {
            "You are trying the idea again.".into()
        }
        Edit::Undo | Edit::Redo if cells.is_empty() => "You are no longer trying the idea.".into(),
        Edit::Undo => format!("Undone: {}.", view.sheet.terms.cells(cells, "and")),
        Edit::Redo => format!("Redone: {}.", view.sheet.terms.cells(cells, "and")),
        Edit::Restart => format!("Cleared {marks}. Undo brings them back."),
        Edit::Rewind => {
            format!("Rewound {marks}, to before the first wrong one. Undo reverses this.")
        }
        Edit::Try => {
            "Trying an idea. Mark what follows from it, and then keep it or drop it.".into()
        }
        Edit::Drop => format!("Dropped the idea, and its {marks}."),
        Edit::Keep | Edit::Check => "Kept the idea.".into(),
    }
}

impl Json for Paper {
    fn json(view: &PaperView) -> Value {
        let (mut json, own) = (view.sheet.json(), (view.kind.json)(view));
        for (field, value) in own.as_object().into_iter().flatten() {
            json[field] = value.clone();
        }
        let conflicts = view.conflicts();
        json["conflicts"] = conflicts
            .iter()
            .map(|conflict| view.sheet.terms.conflict(conflict))
            .collect();
        json["trying"] = view.is_trying_an_idea().into();
        json
    }

    fn outcome_json(outcome: &Outcome) -> Value {
        match outcome {
            Outcome::Checked { wrong } => json!({ "wrong": wrong }),
            Outcome::Changed(_) | Outcome::Edited(..) => json!({}),
        }
    }

    fn solution(view: &PaperView, pieces: &CellSet) -> Value {
        (view.kind.solution)(&pieces.cells())
    }
}
