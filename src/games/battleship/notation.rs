//! Battleship in words.

use super::LABELS;
use super::rules::{Battleship, Outcome, Reading, Refusal, Trend, Variant, View};
use crate::engine::grid::Cell;
use crate::engine::rules::{Notation, Status};
use crate::text::{Phrase, Tone, count};

impl Notation for Battleship {
    fn parse(view: &View, command: &str) -> Result<Cell, String> {
        LABELS.parse(command).ok_or_else(|| LABELS.not_a_cell(command, view.size))
    }

    fn notation(cell: &Cell) -> String {
        LABELS.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let (goal, tip) = match view.variant {
            Variant::Classic => {
                ("Sink the ship.", " A miss tells you how many rows and columns off it was.")
            }
            Variant::Warmer => {
                ("Sink the ship.", " A miss is warmer or colder than the shot before.")
            }
            Variant::Runner => {
                ("Sink the runner.", " A miss gives its distance, and then it sails one cell.")
            }
            Variant::Fleet => {
                ("Sink three ships.", " A miss gives the distance to the nearest one afloat.")
            }
        };
        Phrase::new(Tone::Accent, goal).plain(tip)
    }

    fn outcome(view: &View, &Outcome { shot, status }: &Outcome) -> Phrase {
        let cell = LABELS.name(shot.cell);
        let reading = sentence(view.variant, shot.reading);
        match status {
            Status::Won => Phrase::new(Tone::Good, "You Sunk My Battleship!")
                .plain(format!(" A hit at {cell} wins in {}.", count(view.log.len(), "shot"))),
            Status::Lost => Phrase::new(Tone::Danger, "Out of shots: you lose.")
                .plain(format!(" {cell} {reading}.")),
            _ if shot.reading == Reading::Hit => Phrase::new(Tone::Good, "Sunk!")
                .plain(format!(" {cell} {reading}: {} still afloat.", view.afloat)),
            _ => Phrase::new(Tone::Cool, "Miss.").plain(format!(" {cell} {reading}.")),
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::OffTheBoard(cell) => LABELS.outside(cell, view.size),
            Refusal::AlreadyShot(cell) => {
                format!("You already fired at {}. Pick another cell.", LABELS.name(cell))
            }
        }
    }

    fn progress(view: &View) -> String {
        let left = view.shots_left.map(|shots| format!(", {shots} left"));
        format!("{}{}", count(view.log.len(), "shot"), left.unwrap_or_default())
    }
}

/// Follows the name of the cell.
pub fn sentence(variant: Variant, reading: Reading) -> String {
    match reading {
        Reading::Hit => "held a ship".into(),
        Reading::Off { rows, cols } => {
            format!("was off by {} and {}", count(rows, "row"), count(cols, "column"))
        }
        Reading::Miss => "was the first shot, with nothing to compare it to".into(),
        Reading::Trend(Trend::Same) => "was the same distance as the shot before".into(),
        Reading::Trend(trend) => format!("was {} than the shot before", trend.to_string()),
        Reading::Steps(steps) if variant == Variant::Fleet => {
            format!("was {} from the nearest ship", count(steps, "step"))
        }
        Reading::Steps(steps) => {
            format!("was {} from the ship, which then sailed on", count(steps, "step"))
        }
    }
}
