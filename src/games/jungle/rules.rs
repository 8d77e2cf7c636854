//! The rules of Jungle Explorer.
//!
//! A game passes through the [`Phase`]s in order, and each phase accepts its own moves.
//! In a sandbox the player first places animals, and then walks about to observe them.
//! On an expedition they are already hidden, and call when the player comes near.
//! Observing them all wins it, and running out of steps loses.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("jungle").start()?;
//! for command in ["insert 0 1 Tiger", "insert 5 5 Owl", "explore", "d"] {
//!     game.play(command)?;
//! }
//! assert_eq!(game.view().message(), "You encountered Tiger! Observed: Tiger.");
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use std::collections::BTreeMap;

use super::land::{CAMP, earshot};
use super::name::Name;
use super::observed::Observed;
use super::scatter::scatter;
use crate::engine::board::{Cell, Dice, Direction, Grid, Size};
use crate::engine::rules::{Rules, Status};

pub type Animals = BTreeMap<Cell, Name>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jungle {
    view: View,
    /// Empty while the player builds, when the animals are in plain view.
    hidden: Animals,
    /// They scatter animals in a sandbox. An expedition has none.
    dice: Option<Dice>,
}

/// What the player knows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub phase: Phase,
    /// False on water.
    pub land: Grid<bool>,
    pub explored: Grid<bool>,
    pub position: Cell,
    pub steps: usize,
    pub observed: Observed,
    /// The observed animals, by the cell where each was found.
    pub sightings: Animals,
    /// How many animals there are to observe.
    pub population: usize,
    /// `None` in a sandbox.
    pub quest: Option<Quest>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    Building(Animals),
    Exploring,
    Over(Status),
}

/// What an expedition has and a sandbox lacks: a limit on steps, and the animals' calls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quest {
    /// How many steps are allowed in all. `None` for no limit.
    pub budget: Option<usize>,
    /// Where each step ended, and what was heard there.
    pub stops: Vec<Waypoint>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Waypoint {
    pub cell: Cell,
    pub calls: Vec<Call>,
}

/// An animal that was heard, and how many steps away it was.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    pub distance: usize,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    Insert(Cell, Name),
    Remove(Cell),
    Scatter,
    Explore,
    Walk(Direction),
    ShowObserved,
    Sort,
    Exit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Inserted(Cell, Name),
    Removed(Cell, Name),
    /// With how many.
    Scattered(usize),
    SetOut(Arrival),
    Walked(Arrival),
    WentOutOfBounds(Arrival),
    Shown,
    Sorted,
    Exited,
}

/// Where a step ended, who was there, and how the game stands after it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arrival {
    pub cell: Cell,
    pub encounter: Encounter,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Encounter {
    Nothing,
    New(Name),
    Again(Name),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    StillBuilding,
    AlreadyExploring,
    OutsideTheWorld(Cell),
    Occupied(Cell, Name),
    Vacant(Cell),
    NoAnimals,
    NoRoom,
    Water(Cell),
}

impl Rules for Jungle {
    type Move = Move;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Secret = Animals;

    fn play(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        match self.view.phase {
            Phase::Building(_) => self.build(chosen),
            Phase::Exploring => self.explore(chosen),
            Phase::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn score(&self) -> usize {
        self.view.steps
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Animals {
        &self.hidden
    }
}

impl Jungle {
    pub fn sandbox(size: Size, animals: Animals, dice: Dice) -> Self {
        Self::unexplored(size, animals, Some(dice))
    }

    fn unexplored(size: Size, animals: Animals, dice: Option<Dice>) -> Self {
        let view = View {
            phase: Phase::Building(animals),
            land: Grid::filled(size, true),
            explored: Grid::filled(size, false),
            position: CAMP,
            steps: 0,
            observed: Observed::default(),
            sightings: Animals::new(),
            population: 0,
            quest: None,
        };
        let hidden = Animals::new();
        Self { view, hidden, dice }
    }

    pub fn expedition(land: Grid<bool>, hidden: Animals, budget: Option<usize>) -> Self {
        let mut jungle = Self::unexplored(land.size(), Animals::new(), None);
        jungle.hidden = hidden;
        jungle.view.land = land;
        jungle.set_out();
        // The quest begins after setting out, so that nothing is heard before the first step.
        let stops = Vec::new();
        jungle.view.quest = Some(Quest { budget, stops });
        jungle
    }

    fn build(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        let size = self.view.size();
        let (Phase::Building(animals), Some(dice)) = (&mut self.view.phase, &mut self.dice) else {
            return Err(Refusal::AlreadyExploring);
        };
        match chosen {
            Move::Insert(cell, name) => insert(animals, size, *cell, name),
            Move::Remove(cell) => remove(animals, size, *cell),
            Move::Scatter => scatter(animals, size, dice)
                .map(Outcome::Scattered)
                .ok_or(Refusal::NoRoom),
            Move::Explore => {
                self.hidden = animals.clone();
                Ok(self.set_out())
            }
            Move::Walk(_) | Move::ShowObserved | Move::Sort | Move::Exit => {
                Err(Refusal::StillBuilding)
            }
        }
    }

    fn explore(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        match chosen {
            Move::Walk(direction) => self.walk(*direction),
            Move::ShowObserved => Ok(Outcome::Shown),
            Move::Sort => {
                self.view.observed.sort();
                Ok(Outcome::Sorted)
            }
            Move::Exit => {
                self.view.phase = match self.view.quest {
                    // Leaving an expedition early is giving up.
                    Some(_) => Phase::Over(Status::Lost),
                    None => Phase::Over(Status::Finished),
                };
                Ok(Outcome::Exited)
            }
            Move::Insert(..) | Move::Remove(_) | Move::Scatter | Move::Explore => {
                Err(Refusal::AlreadyExploring)
            }
        }
    }

    fn set_out(&mut self) -> Outcome {
        self.view.phase = Phase::Exploring;
        self.view.population = self.hidden.len();
        Outcome::SetOut(self.arrive(CAMP))
    }

    fn walk(&mut self, direction: Direction) -> Result<Outcome, Refusal> {
        let Some(next) = self.view.size().step(self.view.position, direction) else {
            self.view.steps += 1;
            return Ok(Outcome::WentOutOfBounds(self.arrive(CAMP)));
        };
        if !self.view.land[next] {
            return Err(Refusal::Water(next));
        }
        self.view.steps += 1;
        Ok(Outcome::Walked(self.arrive(next)))
    }

    fn arrive(&mut self, cell: Cell) -> Arrival {
        self.view.position = cell;
        let was_explored = self.view.explored[cell];
        self.view.explored[cell] = true;
        let encounter = match self.hidden.get(&cell).cloned() {
            None => Encounter::Nothing,
            Some(name) if was_explored => Encounter::Again(name),
            Some(name) => {
                self.view.observed.add(name.clone());
                self.view.sightings.insert(cell, name.clone());
                Encounter::New(name)
            }
        };
        self.continue_quest();
        Arrival {
            cell,
            encounter,
            status: self.status(),
        }
    }

    /// On an expedition, notes the calls heard here, and ends the game if it is won or lost.
    fn continue_quest(&mut self) {
        let view = &mut self.view;
        let Some(quest) = &mut view.quest else { return };
        let mut calls = Vec::new();
        for (cell, distance) in earshot(&view.land, view.position) {
            if let Some(name) = self.hidden.get(&cell)
                && !view.explored[cell]
            {
                let name = name.clone();
                calls.push(Call { distance, name });
            }
        }
        // The order in which they were found would give their directions away.
        calls.sort();
        let cell = view.position;
        quest.stops.push(Waypoint { cell, calls });

        if view.observed.len() == view.population {
            view.phase = Phase::Over(Status::Won);
        } else if Some(view.steps) == quest.budget {
            view.phase = Phase::Over(Status::Lost);
        }
    }
}

/// Whether an animal could be put on this cell.
pub fn check_vacant(animals: &Animals, size: Size, cell: Cell) -> Result<(), Refusal> {
    if !size.contains(cell) {
        return Err(Refusal::OutsideTheWorld(cell));
    }
    match animals.get(&cell) {
        Some(resident) => Err(Refusal::Occupied(cell, resident.clone())),
        None => Ok(()),
    }
}

fn insert(animals: &mut Animals, size: Size, cell: Cell, name: &Name) -> Result<Outcome, Refusal> {
    check_vacant(animals, size, cell)?;
    animals.insert(cell, name.clone());
    Ok(Outcome::Inserted(cell, name.clone()))
}

fn remove(animals: &mut Animals, size: Size, cell: Cell) -> Result<Outcome, Refusal> {
    if animals.is_empty() {
        return Err(Refusal::NoAnimals);
    }
    if !size.contains(cell) {
        return Err(Refusal::OutsideTheWorld(cell));
    }
    match animals.remove(&cell) {
        Some(name) => Ok(Outcome::Removed(cell, name)),
        None => Err(Refusal::Vacant(cell)),
    }
}

impl Outcome {
    /// `None` for a move that took the player nowhere.
    pub fn arrival(&self) -> Option<&Arrival> {
        match self {
            Self::SetOut(arrival) | Self::Walked(arrival) | Self::WentOutOfBounds(arrival) => {
                Some(arrival)
            }
            _ => None,
        }
    }
}

impl View {
    pub fn size(&self) -> Size {
        self.land.size()
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over(status) => status,
            Phase::Building(_) | Phase::Exploring => Status::Playing,
        }
    }

    /// The animals placed so far, while the player is building.
    pub fn building(&self) -> Option<&Animals> {
        match &self.phase {
            Phase::Building(animals) => Some(animals),
            Phase::Exploring | Phase::Over(_) => None,
        }
    }

    /// What was heard after the last step, nearest first.
    pub fn calls(&self) -> &[Call] {
        match self.stops().last() {
            Some(stop) => &stop.calls,
            None => &[],
        }
    }

    /// Where each step of an expedition ended, and what was heard there.
    pub fn stops(&self) -> &[Waypoint] {
        match &self.quest {
            Some(quest) => &quest.stops,
            None => &[],
        }
    }

    pub fn steps_left(&self) -> Option<usize> {
        Some(self.quest.as_ref()?.budget? - self.steps)
    }
}
