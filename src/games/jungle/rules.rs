//! The rules of Jungle Explorer. A game passes through the [`Phase`]s in order, and each phase
//! accepts its own moves.

use std::collections::BTreeMap;

use super::land::{CAMP, earshot};
use super::name::Name;
use crate::engine::grid::{Cell, Direction, Grid, Size};
use crate::engine::rules::{Rules, Status};
use crate::engine::setup::BoardPlan;
use crate::text::fold;

pub type Animals = BTreeMap<Cell, Name>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jungle {
    view: View,
    /// Empty while the player builds, when the animals are in plain view.
    hidden: Animals,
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
    /// In the order seen, until the player sorts them.
    pub observed: Vec<(Cell, Name)>,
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

/// What an expedition adds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quest {
    pub budget: usize,
    /// Where each step ended, and what was heard there.
    pub stops: Vec<Stop>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stop {
    pub cell: Cell,
    pub calls: Vec<Call>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    pub distance: usize,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    Insert(Cell, Name),
    Remove(Cell),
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
    SetOut(Arrival),
    Walked(Arrival),
    WentOutOfBounds(Arrival),
    Shown,
    Sorted,
    Exited,
}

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
    Water(Cell),
}

impl Rules for Jungle {
    type Move = Move;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Secret = Animals;

    fn play(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        let size = self.view.size();
        match (&mut self.view.phase, chosen) {
            (Phase::Over(_), _) => Err(Refusal::GameOver),

            (Phase::Building(animals), Move::Insert(cell, name)) => {
                insert(animals, size, *cell, name)
            }
            (Phase::Building(animals), Move::Remove(cell)) => remove(animals, size, *cell),
            (Phase::Building(animals), Move::Explore) => {
                self.hidden = std::mem::take(animals);
                Ok(self.set_out())
            }
            (Phase::Building(_), _) => Err(Refusal::StillBuilding),

            (Phase::Exploring, Move::Walk(direction)) => self.walk(*direction),
            (Phase::Exploring, Move::ShowObserved) => Ok(Outcome::Shown),
            (Phase::Exploring, Move::Sort) => {
                selection_sort(&mut self.view.observed);
                Ok(Outcome::Sorted)
            }
            (Phase::Exploring, Move::Exit) => {
                let gave_up = self.view.quest.is_some();
                self.view.phase =
                    Phase::Over(if gave_up { Status::Lost } else { Status::Finished });
                Ok(Outcome::Exited)
            }
            (Phase::Exploring, _) => Err(Refusal::AlreadyExploring),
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

    fn built(&self) -> Option<BoardPlan> {
        let animals = match &self.view.phase {
            Phase::Building(animals) => animals,
            _ => &self.hidden,
        };
        let pieces = animals.iter().map(|(&cell, name)| (cell, name.to_string())).collect();
        self.view.quest.is_none().then_some(BoardPlan { size: self.view.size(), pieces })
    }
}

impl Jungle {
    pub fn sandbox(size: Size, animals: Animals) -> Self {
        let view = View {
            phase: Phase::Building(animals),
            land: Grid::filled(size, true),
            explored: Grid::filled(size, false),
            position: CAMP,
            steps: 0,
            observed: Vec::new(),
            population: 0,
            quest: None,
        };
        Self { view, hidden: Animals::new() }
    }

    pub fn expedition(land: Grid<bool>, hidden: Animals, budget: usize) -> Self {
        let mut jungle = Self { hidden, ..Self::sandbox(land.size(), Animals::new()) };
        jungle.view.land = land;
        jungle.set_out();
        jungle.view.quest = Some(Quest { budget, stops: Vec::new() });
        jungle
    }

    fn set_out(&mut self) -> Outcome {
        self.view.phase = Phase::Exploring;
        self.view.population = self.hidden.len();
        Outcome::SetOut(self.arrive(CAMP))
    }

    fn walk(&mut self, direction: Direction) -> Result<Outcome, Refusal> {
        let next = self.view.size().step(self.view.position, direction);
        if let Some(water) = next.filter(|&cell| !self.view.land[cell]) {
            return Err(Refusal::Water(water));
        }
        self.view.steps += 1;
        Ok(match next {
            Some(cell) => Outcome::Walked(self.arrive(cell)),
            None => Outcome::WentOutOfBounds(self.arrive(CAMP)),
        })
    }

    fn arrive(&mut self, cell: Cell) -> Arrival {
        self.view.position = cell;
        let was_explored = std::mem::replace(&mut self.view.explored[cell], true);
        let encounter = match self.hidden.get(&cell).cloned() {
            None => Encounter::Nothing,
            Some(name) if was_explored => Encounter::Again(name),
            Some(name) => {
                self.view.observed.push((cell, name.clone()));
                Encounter::New(name)
            }
        };
        self.continue_quest();
        Arrival { cell, encounter, status: self.status() }
    }

    fn continue_quest(&mut self) {
        let view = &mut self.view;
        let Some(quest) = &mut view.quest else { return };
        let unexplored =
            earshot(&view.land, view.position).filter(|&(cell, _)| !view.explored[cell]);
        let call =
            |(cell, distance)| Some(Call { distance, name: self.hidden.get(&cell)?.clone() });
        let mut calls: Vec<Call> = unexplored.filter_map(call).collect();
        // The order in which they were found would give their directions away.
        calls.sort();
        quest.stops.push(Stop { cell: view.position, calls });

        if view.observed.len() == view.population {
            view.phase = Phase::Over(Status::Won);
        } else if view.steps == quest.budget {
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
    let name = animals.remove(&cell).ok_or(Refusal::Vacant(cell))?;
    Ok(Outcome::Removed(cell, name))
}

/// Sorting by hand is one of this game's rules. Letter case and accents are ignored.
fn selection_sort(observed: &mut [(Cell, Name)]) {
    let mut keys: Vec<String> = observed.iter().map(|(_, name)| fold(name.as_str())).collect();
    if keys.is_sorted() {
        return;
    }
    for place in 0..keys.len() {
        let mut smallest = place;
        for candidate in place + 1..keys.len() {
            if keys[candidate] < keys[smallest] {
                smallest = candidate;
            }
        }
        // Shifting the others along, unlike swapping, keeps equal names in the order seen.
        keys[place..=smallest].rotate_right(1);
        observed[place..=smallest].rotate_right(1);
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
        let last_stop = self.quest.as_ref().and_then(|quest| quest.stops.last());
        last_stop.map_or(&[], |stop| &stop.calls)
    }

    pub fn steps_left(&self) -> Option<usize> {
        self.quest.as_ref().map(|quest| quest.budget - self.steps)
    }
}
