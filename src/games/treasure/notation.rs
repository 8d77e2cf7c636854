//! Treasure Hunt in words.

use super::LABELS;
use super::rules::{Aftermath, Clue, Dig, Refusal, TreasureHunt, View};
use crate::engine::grid::Cell;
use crate::engine::rules::Notation;
use crate::text::{Phrase, Tone, count, list};

impl Notation for TreasureHunt {
    fn parse(view: &View, command: &str) -> Result<Cell, String> {
        LABELS.parse(command).ok_or_else(|| LABELS.not_a_cell(command, view.size()))
    }

    fn notation(cell: &Cell) -> String {
        LABELS.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let goal =
            Phrase::new(Tone::Accent, format!("Find {}.", count(view.treasures, "treasure")));
        goal.plain(match view.in_sight() {
            [] if view.crew.pirates == 0 => " There are no pirates about.".into(),
            [] => " Dig anywhere: the first dig is always safe.".into(),
            cells => format!(" The lookout spots {}.", sighting(view, cells)),
        })
    }

    fn outcome(view: &View, dig: &Dig) -> Phrase {
        let cell = LABELS.name(dig.cell);
        let clue = match dig.clue {
            Clue::Treasure => Phrase::new(Tone::Accent, "Treasure!")
                .plain(format!(" You dig one up at {cell}: {} left.", view.left)),
            Clue::Hot => {
                Phrase::new(Tone::Warm, "Hot!").plain(format!(" A treasure lies next to {cell}."))
            }
            Clue::Cold => {
                Phrase::new(Tone::Cool, "Cold.").plain(format!(" No treasure next to {cell}."))
            }
        };
        match &dig.aftermath {
            Aftermath::Won => Phrase::new(Tone::Good, "You win!").plain(format!(
                " The last treasure was at {cell}, found in {}.",
                count(view.log.len(), "dig")
            )),
            Aftermath::Captured => Phrase::new(Tone::Danger, "Captured!").plain(format!(
                " A pirate caught you at {cell}. You lose, with {} left.",
                count(view.left, "treasure")
            )),
            Aftermath::PiratesHidden => clue,
            Aftermath::PiratesSeen(cells) => {
                let who = if dig.clue == Clue::Hot { "You spot" } else { "The lookout spots" };
                clue.plain(format!(" {who} {}.", sighting(view, cells)))
            }
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::OffTheMap(cell) => LABELS.outside(cell, view.size()),
            Refusal::AlreadyDug(cell) => {
                format!("{} is already revealed. Dig somewhere else.", LABELS.name(cell))
            }
        }
    }

    fn progress(view: &View) -> String {
        format!("{}, {} left", count(view.log.len(), "dig"), view.left)
    }
}

impl Clue {
    pub fn letter(self) -> char {
        match self {
            Self::Treasure => 'X',
            Self::Hot => 'H',
            Self::Cold => 'C',
        }
    }
}

pub fn the_pirates(view: &View) -> &'static str {
    if view.crew.pirates == 1 { "the pirate" } else { "the pirates" }
}

pub fn cells(cells: &[Cell]) -> String {
    list(cells.iter().map(|&cell| LABELS.name(cell)), "and")
}

fn sighting(view: &View, seen: &[Cell]) -> String {
    format!("{} at {}", the_pirates(view), cells(seen))
}
