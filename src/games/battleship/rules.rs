//! The rules of Battleship. [`Battleship::play`] is one shot, step by step.

use std::cmp::Ordering;

use crate::engine::dice::Dice;
use crate::engine::grid::{Cell, Direction, Grid, Size};
use crate::engine::rules::{Rules, Status};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battleship {
    view: View,
    secret: Secret,
}

/// What the player knows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub variant: Variant,
    pub size: Size,
    pub log: Vec<Shot>,
    pub afloat: usize,
    /// `None` without a limit.
    pub shots_left: Option<usize>,
}

/// What the player does not know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    /// From 1 to 100, and 0 where a ship starts.
    pub numbers: Grid<usize>,
    pub afloat: Vec<Ship>,
    /// The cells that a ship has sailed from, in order.
    pub wake: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Classic,
    Warmer,
    Runner,
    Fleet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub cell: Cell,
    /// `None` for a ship at anchor.
    pub heading: Option<Direction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub reading: Reading,
}

/// What a shot tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Hit,
    Off {
        rows: usize,
        cols: usize,
    },
    /// A miss with no earlier shot to compare.
    Miss,
    Trend(Trend),
    Steps(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    Warmer,
    Same,
    Colder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffTheBoard(Cell),
    AlreadyShot(Cell),
}

/// A shot, and how the game stands after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub shot: Shot,
    pub status: Status,
}

impl Rules for Battleship {
    type Move = Cell;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Secret = Secret;

    fn play(&mut self, &cell: &Cell) -> Result<Outcome, Refusal> {
        self.view.check(cell)?;
        let nearest = self.secret.nearest_ship(cell).ok_or(Refusal::GameOver)?;
        let reading = self.view.variant.read(nearest, cell, self.view.previous_shot());
        if reading == Reading::Hit {
            self.secret.afloat.retain(|ship| ship.cell != cell);
            self.view.afloat -= 1;
        } else {
            self.secret.sail(self.view.size);
        }

        let shot = Shot { cell, reading };
        self.view.log.push(shot);
        self.view.shots_left = self.view.shots_left.map(|shots| shots - 1);
        Ok(Outcome { shot, status: self.status() })
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn score(&self) -> usize {
        self.view.log.len()
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Secret {
        &self.secret
    }
}

impl Battleship {
    pub fn new(variant: Variant, secret: Secret, limit: Option<usize>) -> Self {
        let (size, afloat) = (secret.numbers.size(), secret.afloat.len());
        Self { view: View { variant, size, log: Vec::new(), afloat, shots_left: limit }, secret }
    }
}

impl Variant {
    pub const fn ships(self) -> usize {
        match self {
            Self::Fleet => 3,
            Self::Classic | Self::Warmer | Self::Runner => 1,
        }
    }

    /// What a shot tells when the nearest ship is on `ship`.
    pub fn read(self, ship: Cell, shot: Cell, previous_shot: Option<Cell>) -> Reading {
        match (self, previous_shot) {
            _ if ship == shot => Reading::Hit,
            (Self::Classic, _) => Reading::Off {
                rows: ship.row.abs_diff(shot.row),
                cols: ship.col.abs_diff(shot.col),
            },
            (Self::Warmer, None) => Reading::Miss,
            (Self::Warmer, Some(previous)) => {
                Reading::Trend(match ship.steps_to(shot).cmp(&ship.steps_to(previous)) {
                    Ordering::Less => Trend::Warmer,
                    Ordering::Equal => Trend::Same,
                    Ordering::Greater => Trend::Colder,
                })
            }
            (Self::Runner | Self::Fleet, _) => Reading::Steps(ship.steps_to(shot)),
        }
    }
}

impl Ship {
    /// One cell on along its heading, turning round first at an edge.
    pub fn sailed(self, size: Size) -> Self {
        let Some(heading) = self.heading else { return self };
        let sail =
            |heading| Some(Self { cell: size.step(self.cell, heading)?, heading: Some(heading) });
        sail(heading).or_else(|| sail(heading.opposite())).unwrap_or(self)
    }
}

impl Secret {
    pub fn random(size: Size, variant: Variant, dice: &mut Dice) -> Self {
        let cells = dice.pick(size.cells(), variant.ships());
        let heading =
            dice.choose(Direction::ALL.into_iter()).filter(|_| variant == Variant::Runner);
        let numbers =
            Grid::from_fn(size, |cell| if cells.contains(&cell) { 0 } else { 1 + dice.below(100) });
        let afloat = cells.into_iter().map(|cell| Ship { cell, heading }).collect();
        Self { numbers, afloat, wake: Vec::new() }
    }

    fn nearest_ship(&self, shot: Cell) -> Option<Cell> {
        self.afloat.iter().map(|ship| ship.cell).min_by_key(|cell| cell.steps_to(shot))
    }

    fn sail(&mut self, size: Size) {
        for ship in self.afloat.iter_mut().filter(|ship| ship.heading.is_some()) {
            self.wake.push(ship.cell);
            *ship = ship.sailed(size);
        }
    }
}

impl View {
    pub fn status(&self) -> Status {
        match (self.afloat, self.shots_left) {
            (0, _) => Status::Won,
            (_, Some(0)) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// Each cell's first reading. A wreck is a wreck, whatever was read there before.
    pub fn readings(&self) -> Grid<Option<Reading>> {
        let mut readings = Grid::filled(self.size, None);
        for shot in &self.log {
            if readings[shot.cell].is_none() || shot.reading == Reading::Hit {
                readings[shot.cell] = Some(shot.reading);
            }
        }
        readings
    }

    pub fn previous_shot(&self) -> Option<Cell> {
        self.log.last().map(|shot| shot.cell)
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.status().is_over() {
            Err(Refusal::GameOver)
        } else if !self.size.contains(cell) {
            Err(Refusal::OffTheBoard(cell))
        } else if self.variant == Variant::Classic && self.log.iter().any(|shot| shot.cell == cell)
        {
            Err(Refusal::AlreadyShot(cell))
        } else {
            Ok(())
        }
    }
}
