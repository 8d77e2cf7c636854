//! A puzzle in words and as JSON.

use serde_json::{Value, json};

use super::proof::blame_for_last_pick;
use super::rules::{MISTAKES_TO_LOSE, Refusal, Secret, Shown, View, WarmUp};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{
    Aiming, BoardInput, Clues, Control, Controls, Intent, Json, Notation, Reminder, Report, Status,
    Tip, pairs,
};
use crate::text::{Phrase, Refused, Tone, count};

impl Notation for WarmUp {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        view.kind.labels.parse_move(command, view.size())
    }

    fn command(view: &View, cell: &Cell) -> String {
        view.kind.labels.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let goal = format!("Find {}.", count(view.hidden, view.kind.piece));
        Phrase::new(Tone::Accent, goal).plain(" The clues are enough: you never have to guess.")
    }

    fn outcome(view: &View, &(cell, _): &Self::Outcome) -> Phrase {
        let (name, piece) = (view.kind.labels.name(cell), view.kind.piece);
        let why = blame_for_last_pick(view)
            .map(|blame| blame.explain(view))
            .unwrap_or_default();
        match (view.status(), view.cells[cell]) {
            (Status::Won, _) => Phrase::new(Tone::Good, "Solved!")
                .plain(format!(" The last {piece} was at {name}.")),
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
                    Shown::Given => "is a clue",
                    _ => "has been picked already",
                };
                format!("{} {what}. Pick another cell.", labels.name(cell))
            }
        }
    }

    fn letters(view: &View, secret: Option<&Secret>) -> Grid<String> {
        let mut letters = Grid::from_fn(view.size(), |cell| spelling(view, cell));
        for &piece in secret.into_iter().flatten() {
            letters[piece] = view.kind.found_letter.into();
        }
        letters
    }

    fn progress(view: &View) -> String {
        format!("{} of {} found", view.found().len(), view.hidden)
    }

    fn reports(view: &View, _: Option<&Secret>) -> Vec<Report> {
        let pieces = count(view.hidden, view.kind.piece);
        let found = format!("{} of {pieces}", view.found().len());
        let mistakes = format!("{} of {MISTAKES_TO_LOSE}", view.mistakes());
        vec![
            Report::new("Found", [found.into()]),
            Report::new("Mistakes", [mistakes.into()]),
        ]
    }

    fn controls(view: &View) -> Option<&dyn Controls> {
        Some(view)
    }
}

/// It is played like a search, but has no odds to offer.
impl Controls for View {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        aiming(self).respond(input)
    }

    fn tips(&self) -> Vec<Tip> {
        let mut tips = aiming(self).tips();
        tips.retain(|&Tip(control, _)| control != Control::Odds);
        tips
    }

    fn goto_verb(&self) -> Option<&'static str> {
        aiming(self).goto_verb()
    }

    fn prompt(&self) -> String {
        aiming(self).prompt()
    }
}

fn aiming(view: &View) -> Aiming {
    Aiming {
        labels: view.kind.labels,
        verb: view.kind.verb,
    }
}

impl Json for WarmUp {
    fn json(view: &View) -> Value {
        let letter = |cell| {
            spelling(view, cell)
                .chars()
                .next()
                .expect("no cell is spelled as nothing")
        };
        let clue_at = |cell: Cell| {
            let sign = sign_json(&view.clues.get(&cell)?.sign);
            Some(json!({ "row": cell.row, "col": cell.col, "clue": sign }))
        };
        let givens = view.cells.cells_where(|&shown| shown == Shown::Given);
        json!({
            "board": view.cells.to_lines(letter),
            "givens": Value::from_iter(givens.filter_map(clue_at)),
            "revealed": Value::from_iter(view.picks.iter().copied().filter_map(clue_at)),
            "found": pairs(&view.found()),
            "hidden": view.hidden,
            "left": view.left(),
            "mistakes": view.mistakes(),
        })
    }

    fn outcome_json((_, sign): &Self::Outcome) -> Value {
        json!({ "hit": sign.is_none(), "clue": sign.as_deref().map(sign_json) })
    }

    fn solution(view: &View, pieces: &Secret) -> Value {
        (view.kind.solution)(pieces)
    }
}

/// A clue's sign in JSON: a number if it is one, and otherwise a string.
fn sign_json(sign: &str) -> Value {
    sign.parse::<usize>().map_or(sign.into(), Value::from)
}

/// A cell as the text board shows it. JSON has only its first character.
fn spelling(view: &View, cell: Cell) -> String {
    match (view.clues.get(&cell), view.cells[cell]) {
        (Some(clue), _) => format!("{}{}", view.kind.clue_prefix, clue.sign),
        (None, Shown::Found) => view.kind.found_letter.into(),
        (None, Shown::Water) => "#".into(),
        (None, _) => view.kind.unknown_letter.into(),
    }
}

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.cells[cell] == Shown::Unknown
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        let (labels, clue) = (self.kind.labels, self.clues.get(&cell)?);
        let title = format!("Clue at {}", labels.name(cell));
        let mut reminder = Reminder::new(title, clue.words.as_str());
        reminder.cleared = clue.clears.cells();
        let found = self.found();
        match found.into_iter().find(|&piece| clue.group.contains(piece)) {
            Some(piece) => {
                let spent = format!("Already found: it is {}.", labels.name(piece));
                reminder.lines.push(Phrase::dim(spent));
            }
            None => {
                reminder.lit = clue.group.cells();
                reminder.lit.retain(|&other| self.can_mark(other));
            }
        }
        Some(reminder)
    }
}
