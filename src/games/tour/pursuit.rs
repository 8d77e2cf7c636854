//! The three games as the tour sees them: what a move costs, and what came of it.
//!
//! The games themselves know nothing of the tour.

use serde::Deserialize;

use crate::engine::board::{Cell, Size};
use crate::engine::game::{Game, Session, Setup};
use crate::engine::rules::{Notation, Rules, Visible};
use crate::games::{battleship, jungle, treasure};
use crate::text::Fault;

/// The game that is played at a stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pursuit {
    Treasure,
    Jungle,
    Battleship,
}

/// What a move turned up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turnout {
    Find,
    /// A hot dig, or a step on which an animal called.
    Hot,
    /// A cold dig, a step into silence, or any shot that missed.
    Cold,
}

/// What the player knows of a board that gear can put a price on. Nothing secret may be added,
/// or a price would give it away.
#[derive(Clone)]
pub struct Landmarks {
    pub size: Size,
    /// The cells that have been walked on.
    pub trail: Vec<Cell>,
    /// Where the pirates were last seen.
    pub pirates: Vec<Cell>,
}

impl Pursuit {
    pub const ALL: [Self; 3] = [Self::Treasure, Self::Jungle, Self::Battleship];

    pub fn game(self) -> &'static Game {
        match self {
            Self::Treasure => &treasure::GAME,
            Self::Jungle => &jungle::GAME,
            Self::Battleship => &battleship::GAME,
        }
    }

    /// The supplies that a move costs without gear.
    pub fn cost(self) -> usize {
        match self {
            Self::Treasure => 2,
            Self::Jungle => 1,
            Self::Battleship => 4,
        }
    }

    /// How many moves may come between two finds of a row.
    pub fn slack(self) -> usize {
        match self {
            Self::Jungle => 3,
            Self::Treasure | Self::Battleship => 0,
        }
    }

    /// What is hidden, and what the player does to it.
    pub fn quarry(self) -> (&'static str, &'static str) {
        match self {
            Self::Treasure => ("chest", "Dig up"),
            Self::Jungle => ("animal", "Track"),
            Self::Battleship => ("ship", "Sink"),
        }
    }

    /// The game's own numbers for a board, by their keys.
    pub fn numbers(self, finds: usize, pirates: usize) -> Vec<(&'static str, usize)> {
        match self {
            Self::Treasure => vec![("treasures", finds), ("pirates", pirates)],
            Self::Jungle => vec![("animals", finds)],
            Self::Battleship => vec![("shots", 0)],
        }
    }

    /// Starts a board on which only the supplies limit the moves.
    pub fn start(self, setup: Setup) -> Result<Session, Fault> {
        match self {
            Self::Jungle => Session::start_by(jungle::start_without_budget, setup),
            Self::Treasure | Self::Battleship => Session::start(setup),
        }
    }

    /// Whether a command of the game's own, in its standard form, would end it unfinished.
    pub fn gives_up(self, game: &Session, command: &str) -> bool {
        self == Self::Jungle
            && command
                == jungle::Jungle::command(seen::<jungle::Jungle>(game).view, &jungle::Move::Exit)
    }

    pub fn landmarks(self, game: &Session) -> Landmarks {
        let (mut trail, mut pirates) = (Vec::new(), Vec::new());
        match self {
            Self::Treasure => {
                let sighting = seen::<treasure::TreasureHunt>(game).view.last_sighting();
                pirates.extend(sighting.into_iter().flat_map(|(_, cells)| cells));
            }
            Self::Jungle => trail.extend(seen::<jungle::Jungle>(game).view.explored.marked()),
            Self::Battleship => {}
        }
        Landmarks {
            size: game.size(),
            trail,
            pirates,
        }
    }

    /// Where the last move was made, and what it turned up. `None` if it only listed the animals.
    pub fn last_move(self, game: &Session) -> Option<(Cell, Turnout)> {
        Some(match self {
            Self::Treasure => {
                let dig = seen::<treasure::TreasureHunt>(game).last?;
                let turnout = match dig.clue {
                    treasure::Clue::Treasure => Turnout::Find,
                    treasure::Clue::Hot => Turnout::Hot,
                    treasure::Clue::Cold => Turnout::Cold,
                };
                (dig.cell, turnout)
            }
            Self::Jungle => {
                let Visible { view, last, .. } = seen::<jungle::Jungle>(game);
                let arrival = last?.arrival()?;
                let turnout = match (&arrival.encounter, view.calls()) {
                    (jungle::Encounter::New(_), _) => Turnout::Find,
                    (_, []) => Turnout::Cold,
                    _ => Turnout::Hot,
                };
                (arrival.cell, turnout)
            }
            Self::Battleship => {
                let shot = seen::<battleship::Battleship>(game).last?.shot;
                let turnout = match shot.reading {
                    battleship::Reading::Hit => Turnout::Find,
                    _ => Turnout::Cold,
                };
                (shot.cell, turnout)
            }
        })
    }

    /// What to call out for the find on a cell: "Treasure", "Toucan" or "Sunk".
    pub fn cry(self, game: &Session, find: Cell) -> String {
        match self {
            Self::Treasure => "Treasure".into(),
            Self::Jungle => seen::<jungle::Jungle>(game).view.sightings[&find].to_string(),
            Self::Battleship => "Sunk".into(),
        }
    }
}

fn seen<R: Rules>(game: &Session) -> Visible<'_, R> {
    game.visible(None)
        .expect("a test plays every stop by the rules of its game")
}
