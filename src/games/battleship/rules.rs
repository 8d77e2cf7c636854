//! The rules of Battleship.
//!
//! Ships of one cell each hide on a grid, and the player fires at one cell at a time.
//! A hit sinks a ship. A miss gives a [`Reading`], which tells something about where the nearest
//! ship is: how much depends on the [`Variant`]. In one variant the ship then sails on.
//! Sinking the last ship wins, and running out of shots loses.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("battleship").seed(5).start()?;
//! game.play("0,0")?;
//! assert_eq!(game.view().message(), "Miss. (0,0) was off by 5 rows and 8 columns.");
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use std::cmp::Ordering;

use crate::engine::board::{Cell, Dice, Direction, Grid, Size};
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
    /// Every shot so far, oldest first.
    pub log: Vec<Shot>,
    pub afloat: usize,
    /// `None` if there is no limit on shots.
    pub shots_left: Option<usize>,
}

/// What the player does not know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    /// The number under each cell, shown when the game ends: 0 where a ship starts, else 1 to 100.
    pub numbers: Grid<usize>,
    pub afloat: Vec<Ship>,
    /// The cells that a ship has sailed from, in order.
    pub wake: Vec<Cell>,
}

/// The ways to play, which differ mostly in what a miss tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// A miss tells how many rows and columns off it was.
    Classic,
    /// A miss tells only whether it was nearer than the shot before.
    Warmer,
    /// A miss tells the distance, and then the ship sails one cell.
    Runner,
    /// There are three ships, and a miss tells the distance to the nearest.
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
    /// It sank a ship.
    Hit,
    /// It missed by this many rows and columns.
    Off { rows: usize, cols: usize },
    /// It missed, with no earlier shot to compare.
    Miss,
    /// It missed, and this is how it compares with the shot before.
    Trend(Trend),
    /// It missed the nearest ship by this many steps along rows and columns.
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
        let Some(nearest) = self.secret.nearest_ship(cell) else {
            return Err(Refusal::GameOver);
        };
        let previous_shot = self.view.previous_shot();
        let reading = self.view.variant.read(nearest, cell, previous_shot);
        if reading == Reading::Hit {
            self.secret.afloat.retain(|ship| ship.cell != cell);
            self.view.afloat -= 1;
        } else {
            self.secret.sail(self.view.size);
        }

        let shot = Shot { cell, reading };
        self.view.log.push(shot);
        if let Some(shots) = self.view.shots_left {
            self.view.shots_left = Some(shots - 1);
        }
        let status = self.status();
        Ok(Outcome { shot, status })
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
        let view = View {
            variant,
            size: secret.numbers.size(),
            log: Vec::new(),
            afloat: secret.afloat.len(),
            shots_left: limit,
        };
        Self { view, secret }
    }
}

impl Variant {
    pub const fn ships(self) -> usize {
        match self {
            Self::Fleet => 3,
            Self::Classic | Self::Warmer | Self::Runner => 1,
        }
    }

    pub fn ship_sails(self) -> bool {
        self == Self::Runner
    }

    /// What a shot tells when the nearest ship is on `ship`.
    pub fn read(self, ship: Cell, shot: Cell, previous_shot: Option<Cell>) -> Reading {
        if ship == shot {
            return Reading::Hit;
        }
        match self {
            Self::Classic => Reading::Off {
                rows: ship.row.abs_diff(shot.row),
                cols: ship.col.abs_diff(shot.col),
            },
            Self::Warmer => match previous_shot {
                Some(previous) => Reading::Trend(trend(ship, previous, shot)),
                None => Reading::Miss,
            },
            Self::Runner | Self::Fleet => Reading::Steps(ship.steps_to(shot)),
        }
    }
}

fn trend(ship: Cell, previous_shot: Cell, shot: Cell) -> Trend {
    let steps_before = ship.steps_to(previous_shot);
    let steps_now = ship.steps_to(shot);
    match steps_now.cmp(&steps_before) {
        Ordering::Less => Trend::Warmer,
        Ordering::Equal => Trend::Same,
        Ordering::Greater => Trend::Colder,
    }
}

impl Ship {
    /// The ship after it has sailed one cell. At an edge it turns round first.
    pub fn sailed(self, size: Size) -> Self {
        let Some(heading) = self.heading else {
            return self;
        };
        for direction in [heading, heading.opposite()] {
            if let Some(cell) = size.step(self.cell, direction) {
                let heading = Some(direction);
                return Self { cell, heading };
            }
        }
        self
    }
}

impl Secret {
    pub fn random(size: Size, variant: Variant, dice: &mut Dice) -> Self {
        let cells = dice.pick(size.cells(), variant.ships());
        // Drawn in every mode, so that a seed gives the same numbers whichever is played.
        let drawn = dice.choose(Direction::ALL);
        let heading = if variant.ship_sails() { drawn } else { None };

        let mut numbers = Grid::filled(size, 0);
        for cell in size.cells() {
            if !cells.contains(&cell) {
                numbers[cell] = 1 + dice.below(100);
            }
        }
        let mut afloat = Vec::new();
        for cell in cells {
            afloat.push(Ship { cell, heading });
        }
        Self {
            numbers,
            afloat,
            wake: Vec::new(),
        }
    }

    fn nearest_ship(&self, shot: Cell) -> Option<Cell> {
        let cells = self.afloat.iter().map(|ship| ship.cell);
        cells.min_by_key(|cell| cell.steps_to(shot))
    }

    fn sail(&mut self, size: Size) {
        for ship in &mut self.afloat {
            if ship.heading.is_some() {
                self.wake.push(ship.cell);
                *ship = ship.sailed(size);
            }
        }
    }
}

impl View {
    pub fn status(&self) -> Status {
        if self.afloat == 0 {
            Status::Won
        } else if self.shots_left == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The reading to show on each cell: the first one taken there, unless a later shot hit.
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

    pub fn was_shot_at(&self, cell: Cell) -> bool {
        self.log.iter().any(|shot| shot.cell == cell)
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.status().is_over() {
            Err(Refusal::GameOver)
        } else if !self.size.contains(cell) {
            Err(Refusal::OffTheBoard(cell))
        } else if self.variant == Variant::Classic && self.was_shot_at(cell) {
            Err(Refusal::AlreadyShot(cell))
        } else {
            Ok(())
        }
    }
}
