//! The fleets that fit the readings so far.

use super::rules::{Reading, Variant, View};
use crate::engine::board::{Cell, Dice, Grid, Stream};
use crate::engine::coaching::Constraints;

/// Enough for every fleet on the standard board.
const MOST_LISTED: usize = 170_000;
const SAMPLE_ATTEMPTS: usize = 20_000;

/// The ships afloat, as rows and columns. With fewer than three, one is repeated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShipCells([[u8; 2]; Variant::Fleet.ships()]);

impl ShipCells {
    pub fn of(ships: &[Cell]) -> Self {
        let cells = std::array::from_fn(|place| ships[place % ships.len()]);
        Self(cells.map(|cell| [cell.row as u8, cell.col as u8]))
    }

    /// The cells of its ships. One may come more than once.
    pub fn cells(self) -> [Cell; Variant::Fleet.ships()] {
        self.0.map(|[row, col]| Cell::new(row.into(), col.into()))
    }

    /// The ships that are afloat after a shot. `None` if it sinks the last.
    pub fn after(self, shot: Cell) -> Option<Self> {
        let cells = self.cells();
        let survivor = cells.into_iter().find(|&cell| cell != shot)?;
        Some(Self::of(
            &cells.map(|cell| if cell == shot { survivor } else { cell }),
        ))
    }

    /// What a shot would tell if this were the fleet.
    pub fn read(self, shot: Cell) -> Reading {
        let steps =
            |[row, col]: [u8; 2]| row.abs_diff(shot.row as u8) + col.abs_diff(shot.col as u8);
        let [a, b, c] = self.0;
        match steps(a).min(steps(b)).min(steps(c)) {
            0 => Reading::Hit,
            steps => Reading::Steps(steps.into()),
        }
    }
}

/// Fleets that fit the readings.
pub struct FleetList {
    pub fleets: Vec<ShipCells>,
    /// False if there were too many to list, so that these are only a sample.
    pub is_complete: bool,
}

/// A miss at distance d means no ship nearer, and at least one on the ring exactly d away.
struct Ring {
    centre: Cell,
    steps: usize,
    /// Its cells that may hold a ship.
    cells: Vec<Cell>,
}

/// What the readings so far say about the ships that are still afloat.
pub struct Evidence {
    open: Grid<bool>,
    open_cells: Vec<Cell>,
    /// The rings that no ship sunk since then explains, smallest first.
    rings: Vec<Ring>,
    afloat: usize,
}

impl Ring {
    fn holds(&self, cell: Cell) -> bool {
        cell.steps_to(self.centre) == self.steps
    }
}

impl Evidence {
    pub fn new(view: &View) -> Self {
        let mut open = Grid::filled(view.size, true);
        let mut open_cells: Vec<Cell> = view.size.cells().collect();
        let mut rings: Vec<Ring> = Vec::new();
        for shot in &view.log {
            let steps = match shot.reading {
                Reading::Steps(steps) => steps,
                _ => 0,
            };
            open_cells.retain(|&cell| {
                open[cell] = cell.steps_to(shot.cell) >= steps.max(1);
                open[cell]
            });
            let is_this_ring = |ring: &Ring| (ring.centre, ring.steps) == (shot.cell, steps);
            if shot.reading == Reading::Hit {
                rings.retain(|ring| !ring.holds(shot.cell));
            } else if !rings.iter().any(is_this_ring) {
                rings.push(Ring {
                    centre: shot.cell,
                    steps,
                    cells: Vec::new(),
                });
            }
        }
        for ring in &mut rings {
            let on_ring = open_cells.iter().filter(|&&cell| ring.holds(cell));
            ring.cells = on_ring.copied().collect();
        }
        rings.sort_by(|a, b| (a.cells.len(), &a.cells).cmp(&(b.cells.len(), &b.cells)));
        rings.dedup_by(|a, b| a.cells == b.cells);
        Self {
            open,
            open_cells,
            rings,
            afloat: view.afloat,
        }
    }

    pub fn constraints(&self) -> Constraints {
        let clauses = self.rings.iter().map(|ring| ring.cells.clone()).collect();
        Constraints {
            open: self.open.clone(),
            clauses,
            hidden: self.afloat,
        }
    }

    pub fn fleets(&self) -> FleetList {
        let mut fleets = Vec::new();
        self.list(&mut Vec::new(), &mut self.open.clone(), &mut fleets);
        let is_complete = fleets.len() < MOST_LISTED;
        if !is_complete {
            let mut dice = Dice::new(0, Stream::Board);
            let sampled = Vec::from_iter((0..SAMPLE_ATTEMPTS).filter_map(|_| self.draw(&mut dice)));
            if !sampled.is_empty() {
                fleets = sampled;
            }
        }
        FleetList {
            fleets,
            is_complete,
        }
    }

    /// The smallest ring that has none of these ships on it.
    fn unmet_ring(&self, ships: &[Cell]) -> Option<&Ring> {
        let is_unmet = |ring: &&Ring| !ships.iter().any(|&ship| ring.holds(ship));
        self.rings.iter().find(is_unmet)
    }

    /// Where the next ship must go: on a ring that has none yet, or else anywhere.
    fn options(&self, ships: &[Cell]) -> &[Cell] {
        self.unmet_ring(ships)
            .map_or(&self.open_cells, |ring| &ring.cells)
    }

    /// Adds to `fleets` every way to complete `ships` from the cells that are `free`.
    fn list(&self, ships: &mut Vec<Cell>, free: &mut Grid<bool>, fleets: &mut Vec<ShipCells>) {
        if ships.len() == self.afloat {
            return fleets.extend(
                self.unmet_ring(ships)
                    .is_none()
                    .then(|| ShipCells::of(ships)),
            );
        }
        // A cell stays taken for the later options, so that no fleet is listed in two orders.
        let mut options = self.options(ships).to_vec();
        options.retain(|&cell| free[cell]);
        for &cell in &options {
            if fleets.len() < MOST_LISTED {
                free[cell] = false;
                ships.push(cell);
                self.list(ships, free, fleets);
                ships.pop();
            }
        }
        options.into_iter().for_each(|cell| free[cell] = true);
    }

    /// One try at a random fleet. `None` if it does not fit the readings.
    fn draw(&self, dice: &mut Dice) -> Option<ShipCells> {
        let mut ships = Vec::new();
        for _ in 0..self.afloat {
            let options = self.options(&ships);
            let cell = options.get(dice.below(options.len()));
            ships.push(*cell.filter(|cell| !ships.contains(cell))?);
        }
        self.unmet_ring(&ships)
            .is_none()
            .then(|| ShipCells::of(&ships))
    }
}
