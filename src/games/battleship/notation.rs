//! Battleship in words.

use super::LABELS;
use super::rules::{Battleship, Outcome, Reading, Refusal, Secret, Shot, Trend, Variant, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Notation, Report, Status};
use crate::text::{Phrase, Refused, Tone, count};

impl Notation for Battleship {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        LABELS.parse_move(command, view.size)
    }

    fn command(_: &View, cell: &Cell) -> String {
        LABELS.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let (goal, tip) = match view.variant {
            Variant::Classic => (
                "Sink the ship.",
                " A miss tells you how many rows and columns off it was.",
            ),
            Variant::Warmer => (
                "Sink the ship.",
                " A miss is warmer or colder than the shot before.",
            ),
            Variant::Runner => (
                "Sink the runner.",
                " A miss gives its distance, and then it sails one cell.",
            ),
            Variant::Fleet => (
                "Sink three ships.",
                " A miss gives the distance to the nearest one afloat.",
            ),
        };
        Phrase::new(Tone::Accent, goal).plain(tip)
    }

    fn outcome(view: &View, &Outcome { shot, status }: &Outcome) -> Phrase {
        let cell = LABELS.name(shot.cell);
        let reading = sentence(view.variant, shot.reading);
        match status {
            Status::Won => Phrase::new(Tone::Good, "You Sunk My Battleship!").plain(format!(
                " A hit at {cell} wins in {}.",
                count(view.log.len(), "shot")
            )),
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
                format!(
                    "You already fired at {}. Pick another cell.",
                    LABELS.name(cell)
                )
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
        let fired = count(view.log.len(), "shot");
        match view.shots_left {
            Some(left) => format!("{fired}, {left} left"),
            None => fired,
        }
    }

    fn reports(view: &View, secret: Option<&Secret>) -> Vec<Report> {
        vec![shots_report(view, secret), log(view)]
    }
}

/// Follows the name of the cell.
pub fn sentence(variant: Variant, reading: Reading) -> String {
    match reading {
        Reading::Hit => "held a ship".into(),
        Reading::Off { rows, cols } => {
            format!(
                "was off by {} and {}",
                count(rows, "row"),
                count(cols, "column")
            )
        }
        Reading::Miss => "was the first shot, with nothing to compare it to".into(),
        Reading::Trend(Trend::Same) => "was the same distance as the shot before".into(),
        Reading::Trend(trend) => format!("was {} than the shot before", trend),
        Reading::Steps(steps) if variant == Variant::Fleet => {
            format!("was {} from the nearest ship", count(steps, "step"))
        }
        Reading::Steps(steps) => {
            format!(
                "was {} from the ship, which then sailed on",
                count(steps, "step")
            )
        }
    }
}

pub fn letter(reading: Option<Reading>) -> char {
    match reading {
        None => 'X',
        Some(Reading::Hit) => '0',
        Some(_) => 'M',
    }
}

pub fn shots_report(view: &View, secret: Option<&Secret>) -> Report {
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

/// The latest shot first.
pub fn log(view: &View) -> Report {
    let lines = view
        .log
        .iter()
        .enumerate()
        .rev()
        .map(|(index, shot)| log_line(view, index + 1, shot));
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
    // These readings are long, and their order does not matter.
    let number = if view.variant == Variant::Classic {
        String::new()
    } else {
        format!("{number:<2} ")
    };
    Phrase::dim(number)
        .plain(format!("{} ", LABELS.name(shot.cell)))
        .then(tone, reading)
}
