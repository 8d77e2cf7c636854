//! Generates an expedition: its land, its animals and its budget of steps.

use super::land::{CAMP, outward};
use super::ranger::Ranger;
use super::rules::{Animals, Jungle, Move};
use super::species::seeded_species;
use crate::engine::board::{Dice, Grid, Size};
use crate::engine::rules::Rules;

const WATER_PERCENT: usize = 15;
/// The fewest cells of land that an expedition has: 100 on 12×12, and in proportion on other sizes.
fn least_land(size: Size) -> usize {
    (size.area() * 100).div_ceil(144)
}

/// One cell of the land is the camp.
pub fn most_animals(size: Size) -> usize {
    least_land(size) - 1
}

/// Hides the animals, and allows half as many steps again as the ranger needs to find them.
pub fn generate(size: Size, animals: usize, dice: &mut Dice) -> Jungle {
    let trial = without_budget(size, animals, dice);
    let (land, hidden) = (trial.view().land.clone(), trial.secret().clone());
    let budget = (ranger_steps(trial) * 3).div_ceil(2);
    Jungle::expedition(land, hidden, Some(budget))
}

pub fn without_budget(size: Size, animals: usize, dice: &mut Dice) -> Jungle {
    let land = terrain(size, dice);
    let cells = dice.pick(land.marked().filter(|&cell| cell != CAMP), animals);
    let hidden: Animals = cells
        .into_iter()
        .zip(dice.pick(seeded_species(), animals))
        .collect();

    Jungle::expedition(land, hidden, None)
}

/// Scatters water until enough land can be reached from camp. The rest becomes water too.
fn terrain(size: Size, dice: &mut Dice) -> Grid<bool> {
    loop {
        let is_dry = |cell| cell == CAMP || !dice.percent_chance(WATER_PERCENT);
        let dry = Grid::from_fn(size, is_dry);
        let connected = Grid::marking(size, outward(&dry, CAMP).map(|(cell, _)| cell));
        if connected.marked().count() >= least_land(size) {
            return connected;
        }
    }
}

fn ranger_steps(mut jungle: Jungle) -> usize {
    let mut ranger = Ranger::new(jungle.view());
    while let Some(route) = ranger.best_route(jungle.view()) {
        if jungle.play(&Move::Walk(route.direction)).is_err() {
            break;
        }
        ranger.listen(jungle.view());
    }
    jungle.score()
}
