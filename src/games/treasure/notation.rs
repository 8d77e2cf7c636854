//! Treasure Hunt in words and as JSON.

use serde_json::{Value, json};

use super::LABELS;
use super::rules::{Aftermath, Clue, Dig, Refusal, Secret, TreasureHunt, View, Watch};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Json, Notation, Report};
use crate::text::{Phrase, Refused, Tone, count};

impl Notation for TreasureHunt {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        LABELS.parse_move(command, view.size())
    }

    fn command(_: &View, cell: &Cell) -> String {
        LABELS.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        let goal = format!("Find {}.", count(view.treasures, "treasure"));
        Phrase::new(Tone::Accent, goal).plain(match view.in_sight() {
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
        let left = count(view.left, "treasure");
        match &dig.aftermath {
            Aftermath::Won => Phrase::new(Tone::Good, "You win!")
                .plain(format!(" The last treasure was at {cell}.")),
            Aftermath::Captured => Phrase::new(Tone::Danger, "Captured!").plain(format!(
                " A pirate caught you at {cell}. You lose, with {left} left."
            )),
            Aftermath::PiratesHidden => clue,
            Aftermath::PiratesSeen(cells) => {
                let who = match dig.clue {
                    Clue::Hot => "You spot",
                    _ => "The lookout spots",
                };
                clue.plain(format!(" {who} {}.", sighting(view, cells)))
            }
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::OffTheMap(cell) => LABELS.outside(cell, view.size()),
            Refusal::AlreadyDug(cell) => {
                let name = LABELS.name(cell);
                format!("{name} is already revealed. Dig somewhere else.")
            }
        }
    }

    fn letters(view: &View, secret: Option<&Secret>) -> Grid<String> {
        let mut letters = Grid::from_fn(view.size(), |cell| {
            view.clues[cell].map_or('~', Clue::letter).to_string()
        });
        let Some(secret) = secret else {
            if view.crew.watch == Watch::LookoutWithChart {
                for cell in view.cells_in_reach() {
                    letters[cell] = "!".into();
                }
            }
            for pirate in view.pirates_shown() {
                letters[pirate] = "P".into();
            }
            return letters;
        };
        for treasure in secret.treasures.marked() {
            letters[treasure] = "X".into();
        }
        for pirate in secret.pirates() {
            letters[pirate] = if secret.treasures[pirate] { "PX" } else { "P" }.into();
        }
        letters
    }

    fn progress(view: &View) -> String {
        format!("{}, {} to find", count(view.log.len(), "dig"), view.left)
    }

    fn reports(view: &View, secret: Option<&Secret>) -> Vec<Report> {
        let treasure = Report::new("Treasure", [format!("{} left to find", view.left).into()]);
        vec![treasure, pirate_report(view, secret), log(view)]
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
    match view.crew.pirates {
        1 => "the pirate",
        _ => "the pirates",
    }
}

pub fn cells(cells: &[Cell]) -> String {
    LABELS.names(cells.iter().copied())
}

fn sighting(view: &View, seen: &[Cell]) -> String {
    format!("{} at {}", the_pirates(view), cells(seen))
}

/// What is known of the pirates. With the secret, that is where they really are.
pub fn pirate_report(view: &View, secret: Option<&Secret>) -> Report {
    let title = match view.crew.pirates {
        0 => return Report::new("Pirates", [Phrase::dim("None on this map")]),
        1 => "Pirate",
        _ => "Pirates",
    };
    let revealed = match secret {
        Some(secret) => secret.pirates().collect(),
        None => Vec::from_iter(view.capture()),
    };
    if !revealed.is_empty() {
        let place = format!("At {}", cells(&revealed));
        return Report::new(title, [Phrase::new(Tone::Danger, place)]);
    }
    let Some((digs, seen)) = view.last_sighting() else {
        let lines = ["Not seen yet".into(), Phrase::dim("Shows after a hot dig")];
        return Report::new(title, lines);
    };
    let lines = match view.log.len() - digs {
        0 => [
            Phrase::new(Tone::Danger, format!("In sight at {}", cells(seen))),
            Phrase::dim("One step each dig"),
        ],
        since => [
            format!("Last seen at {}", cells(seen)).into(),
            Phrase::dim(format!("{} ago", count(since, "dig"))),
        ],
    };
    Report::new(title, lines)
}

/// The list of digs, with the latest first.
fn log(view: &View) -> Report {
    let digs = view.log.iter().enumerate().rev();
    let lines = digs.map(|(index, dig)| log_line(index + 1, dig));
    Report::new("Log", lines).or("No digs yet")
}

fn log_line(number: usize, dig: &Dig) -> Phrase {
    let start =
        Phrase::dim(format!("{number:<2} ")).plain(format!("{:<3} ", LABELS.name(dig.cell)));
    if dig.aftermath == Aftermath::Captured {
        return start.then(Tone::Danger, "Captured");
    }
    match dig.clue {
        Clue::Treasure => start.then(Tone::Accent, "Treasure!"),
        Clue::Hot => start.then(Tone::Warm, "Hot"),
        Clue::Cold => start.then(Tone::Cool, "Cold"),
    }
}

impl Json for TreasureHunt {
    fn json(view: &View) -> Value {
        json!({
            "board": view.clues.to_lines(|cell| view.clues[cell].map_or('~', Clue::letter)),
            "left": view.left,
            "pirates": names(view.in_sight()),
        })
    }

    fn outcome_json(dig: &Dig) -> Value {
        json!({ "clue": dig.clue.letter() })
    }

    fn solution(_: &View, secret: &Secret) -> Value {
        json!({
            "treasures": names(&Vec::from_iter(secret.treasures.marked())),
            "patrols": Vec::from_iter(secret.patrols.iter().map(|patrol| names(patrol))),
        })
    }
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| LABELS.notation(cell)).collect()
}
