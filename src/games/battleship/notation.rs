//! Battleship in words and as JSON.

use serde_json::{Value, json};

use super::LABELS;
use super::rules::{Battleship, Outcome, Reading, Refusal, Secret, Shot, Trend, Variant, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Json, Notation, Report, Status, pairs};
use crate::text::{Phrase, Refused, Tone, count};

const WON: &str = "You Sunk My Battleship!";

impl Notation for Battleship {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        LABELS.parse_move(command, view.size)
    }

    fn command(_: &View, cell: &Cell) -> String {
        LABELS.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let goal = match view.variant {
            Variant::Classic | Variant::Warmer => "Sink the ship.",
            Variant::Runner => "Sink the runner.",
            Variant::Fleet => "Sink three ships.",
        };
        Phrase::new(Tone::Accent, goal).plain(match view.variant {
            Variant::Classic => " A miss tells you how many rows and columns off it was.",
            Variant::Warmer => " A miss is warmer or colder than the shot before.",
            Variant::Runner => " A miss gives its distance, and then it sails one cell.",
            Variant::Fleet => " A miss gives the distance to the nearest one afloat.",
        })
    }

    fn outcome(view: &View, &Outcome { shot, status }: &Outcome) -> Phrase {
        let cell = LABELS.name(shot.cell);
        let reading = sentence(view.variant, shot.reading);
        match status {
            Status::Won if view.variant == Variant::Classic => {
                Phrase::new(Tone::Good, WON).plain(format!(" The last shot hit the 0, at {cell}."))
            }
            Status::Won => {
                Phrase::new(Tone::Good, WON).plain(format!(" The last shot hit at {cell}."))
            }
            Status::Lost => Phrase::new(Tone::Danger, "Out of shots: you lose.")
                .plain(format!(" {cell} {reading}.")),
            Status::Playing if shot.reading == Reading::Hit => Phrase::new(Tone::Good, "Sunk!")
                .plain(format!(" {cell} {reading}: {} still afloat.", view.afloat)),
            _ => Phrase::new(Tone::Cool, "Miss.").plain(format!(" {cell} {reading}.")),
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::OffTheBoard(cell) => LABELS.outside(cell, view.size),
            Refusal::AlreadyShot(cell) => {
                let name = LABELS.name(cell);
                format!("You already fired at {name}. Pick another cell.")
            }
        }
    }

    fn letters(view: &View, secret: Option<&Secret>) -> Grid<String> {
        let readings = view.readings();
        Grid::from_fn(view.size, |cell| match secret {
            Some(secret) => secret.numbers[cell].to_string(),
            None => letter(readings[cell]).to_string(),
        })
    }

    fn progress(view: &View) -> String {
        let fired = view.log.len();
        match view.shots_left {
            Some(left) => format!("{fired} of {}", count(fired + left, "shot")),
            None => count(fired, "shot"),
        }
    }

    fn reports(view: &View, secret: Option<&Secret>) -> Vec<Report> {
        vec![shots_report(view, secret), log(view)]
    }
}

/// A reading in words, to follow the name of the cell: "was 3 steps from the nearest ship".
pub fn sentence(variant: Variant, reading: Reading) -> String {
    match reading {
        Reading::Hit => "held a ship".into(),
        Reading::Off { rows, cols } => format!("was off by {}", rows_and_columns(rows, cols)),
        Reading::Miss => "was the first shot, with nothing to compare it to".into(),
        Reading::Trend(Trend::Same) => "was the same distance as the shot before".into(),
        Reading::Trend(trend) => format!("was {trend} than the shot before"),
        Reading::Steps(steps) if variant == Variant::Fleet => {
            format!("was {} from the nearest ship", count(steps, "step"))
        }
        Reading::Steps(steps) => {
            let steps = count(steps, "step");
            format!("was {steps} from the ship, which then sailed on")
        }
    }
}

pub fn rows_and_columns(rows: usize, cols: usize) -> String {
    format!("{} and {}", count(rows, "row"), count(cols, "column"))
}

pub fn letter(reading: Option<Reading>) -> char {
    match reading {
        None => 'X',
        Some(Reading::Hit) => '0',
        Some(_) => 'M',
    }
}

fn shots_report(view: &View, secret: Option<&Secret>) -> Report {
    let fired = view.log.len();
    let shots = match view.shots_left {
        Some(left) => format!("{} left of {}", count(left, "shot"), left + fired),
        None => format!("{fired} fired, no limit"),
    };
    let ships = match secret {
        Some(secret) if view.afloat > 0 => {
            let cells = LABELS.names(secret.afloat.iter().map(|ship| ship.cell));
            Phrase::new(Tone::Danger, format!("Afloat at {cells}"))
        }
        _ => Phrase::dim(format!("{} afloat", count(view.afloat, "ship"))),
    };
    Report::new("Shots", [shots.into(), ships])
}

/// The list of shots, with the latest first.
pub fn log(view: &View) -> Report {
    let shots = view.log.iter().enumerate().rev();
    let lines = shots.map(|(index, shot)| log_line(view, index + 1, shot));
    Report::new("Log", lines).or("No shots yet")
}

fn log_line(view: &View, number: usize, shot: &Shot) -> Phrase {
    let (tone, reading) = match shot.reading {
        Reading::Hit => (Tone::Accent, "sunk".into()),
        Reading::Off { rows, cols } => (
            Tone::Cool,
            format!("{}, {}", count(rows, "row"), count(cols, "col")),
        ),
        Reading::Miss => (Tone::Plain, "miss".into()),
        Reading::Trend(trend @ Trend::Warmer) => (Tone::Warm, trend.to_string()),
        Reading::Trend(trend) => (Tone::Cool, trend.to_string()),
        Reading::Steps(steps) => (Tone::Cool, count(steps, "step")),
    };
    // Classic readings need the room, and their order does not matter, so they are not numbered.
    let number = match view.variant {
        Variant::Classic => String::new(),
        _ => format!("{number:<2} "),
    };
    Phrase::dim(number)
        .plain(format!("{} ", LABELS.name(shot.cell)))
        .then(tone, reading)
}

impl Json for Battleship {
    fn json(view: &View) -> Value {
        let readings = view.readings();
        json!({
            "board": readings.to_lines(|cell| super::notation::letter(readings[cell])),
            "shots_left": view.shots_left,
            "afloat": view.afloat,
        })
    }

    fn outcome_json(outcome: &Outcome) -> Value {
        match outcome.shot.reading {
            Reading::Hit => json!({ "hit": true }),
            Reading::Off { rows, cols } => {
                json!({ "hit": false, "rows_off": rows, "cols_off": cols })
            }
            Reading::Miss => json!({ "hit": false, "trend": null }),
            Reading::Trend(trend) => json!({ "hit": false, "trend": trend.to_string() }),
            Reading::Steps(steps) => json!({ "hit": false, "distance": steps }),
        }
    }

    fn solution(_: &View, secret: &Secret) -> Value {
        let starts = Vec::from_iter(secret.numbers.cells_where(|&number| number == 0));
        json!({ "numbers": Vec::from_iter(secret.numbers.rows()), "ships": pairs(&starts) })
    }
}
