//! A puzzle in words and as JSON.

use serde_json::{Value, json};

use super::Clue;
use super::proof::blame_for_last_pick;
use super::rules::{MISTAKES_TO_LOSE, Refusal, Secret, Shown, View, WarmUp};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Clues, Json, Notation, Reminder, Report, Status};
use crate::text::{Phrase, Refused, Tone, count};

impl Notation for WarmUp {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        view.kind.labels.parse_move(command, view.size())
    }

    fn command(view: &View, cell: &Cell) -> String {
        view.kind.labels.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        Phrase::new(
            Tone::Accent,
            format!("Find {}.", count(view.hidden, view.kind.piece)),
        )
        .plain(" The clues are enough: you never have to guess.")
    }

    fn outcome(view: &View, &(cell, shown): &(Cell, Shown)) -> Phrase {
        let (name, piece) = (view.kind.labels.name(cell), view.kind.piece);
        let why = blame_for_last_pick(view)
            .map(|blame| blame.explain(view))
            .unwrap_or_default();
        match (view.status(), shown) {
            (Status::Won, _) => {
                let mistakes = if view.mistakes() == 0 {
                    "no mistake".into()
                } else {
                    count(view.mistakes(), "mistake")
                };
                Phrase::new(Tone::Good, "Solved!")
                    .plain(format!(" The last {piece} was at {name}, with {mistakes}."))
            }
            (Status::Lost, _) => Phrase::new(Tone::Danger, "Third mistake: you lose.")
                .plain(format!(" Not {name}. {why}")),
            (_, Shown::Found) => Phrase::new(Tone::Accent, "Found!")
                .plain(format!(" {name} was one: {} left.", view.left())),
            _ => Phrase::new(Tone::Danger, format!("Not {name}.")).plain(format!(" {why}")),
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        let labels = view.kind.labels;
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::OffTheBoard(cell) => labels.outside(cell, view.size()),
            Refusal::NotHidden(cell) => {
                let what = match view.cells[cell] {
                    Shown::Water => "is water",
                    Shown::Given(_) => "is a clue",
                    _ => "has been picked already",
                };
                format!("{} {what}. Pick another cell.", labels.name(cell))
            }
        }
    }

    fn letters(view: &View, secret: Option<&Secret>) -> Grid<String> {
        Grid::from_fn(view.size(), |cell| {
            let is_revealed = secret.is_some_and(|pieces| pieces.contains(&cell));
            (view.kind.spell)(if is_revealed {
                Shown::Found
            } else {
                view.cells[cell]
            })
        })
    }

    fn progress(view: &View) -> String {
        format!("{} of {} found", view.found().len(), view.hidden)
    }

    fn reports(view: &View, _: Option<&Secret>) -> Vec<Report> {
        vec![
            Report::new(
                "Found",
                [format!(
                    "{} of {}",
                    view.found().len(),
                    count(view.hidden, view.kind.piece)
                )
                .into()],
            ),
            Report::new(
                "Mistakes",
                [format!("{} of {MISTAKES_TO_LOSE}", view.mistakes()).into()],
            ),
        ]
    }
}

impl Json for WarmUp {
    fn json(view: &View) -> Value {
        let letter = |cell| {
            (view.kind.spell)(view.cells[cell])
                .chars()
                .next()
                .unwrap_or('?')
        };
        let clue_at = |cell: Cell| {
            Some(
                json!({ "row": cell.row, "col": cell.col, "clue": clue_json(view.cells[cell].clue()?) }),
            )
        };
        let givens = view
            .cells
            .cells_where(|shown| matches!(shown, Shown::Given(_)));
        json!({
            "board": view.cells.to_lines(letter),
            "givens": Value::from_iter(givens.filter_map(clue_at)),
            "revealed": Value::from_iter(view.picks.iter().copied().filter_map(clue_at)),
            "found": Value::from_iter(view.found().iter().map(|cell| json!([cell.row, cell.col]))),
            "hidden": view.hidden,
            "left": view.left(),
            "mistakes": view.mistakes(),
        })
    }

    fn outcome_json((_, shown): &(Cell, Shown)) -> Value {
        json!({ "hit": *shown == Shown::Found, "clue": shown.clue().map(clue_json) })
    }

    fn solution(view: &View, pieces: &Secret) -> Value {
        (view.kind.solution)(pieces)
    }
}

fn clue_json(clue: Clue) -> Value {
    match clue {
        Clue::Hot => "H".into(),
        Clue::Cold => "C".into(),
        Clue::Steps(steps) => steps.into(),
    }
}

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.cells[cell] == Shown::Unknown
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        let (kind, clue) = (self.kind, self.cells[cell].clue()?);
        let meaning = (kind.meaning)(&self.land(), cell, clue);
        let mut reminder = Reminder::new(
            format!("Clue at {}", kind.labels.name(cell)),
            (kind.describe)(clue),
        );
        reminder.cleared = meaning.clears;
        match meaning
            .group
            .iter()
            .find(|&&other| self.cells[other] == Shown::Found)
        {
            Some(&found) => reminder.lines.push(Phrase::dim(format!(
                "Spent: it is {}.",
                kind.labels.name(found)
            ))),
            None => {
                reminder.lit = meaning
                    .group
                    .into_iter()
                    .filter(|&other| self.can_mark(other))
                    .collect()
            }
        }
        Some(reminder)
    }
}
