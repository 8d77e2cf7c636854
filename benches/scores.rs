//! Measures whether skill tells two scripted players apart, and whether luck is even-handed.
//!
//! `cargo bench --bench scores`

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use grid_arcade::{Game, Hint, Setup};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::User;

/// None of these seeds played a part in choosing the formulas.
const SEEDS: std::ops::Range<u64> = 930_000..930_600;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Player {
    Decent,
    Careless,
}

fn main() {
    for (game, mode, side) in [
        ("battleship", "fleet", 10),
        ("treasure", "fair", 9),
        ("jungle", "expedition", 12),
    ] {
        let scores = |player| -> Vec<[f64; 2]> {
            SEEDS
                .map(|seed| play(game, mode, side, seed, player))
                .collect()
        };
        let (decent, careless) = (scores(Player::Decent), scores(Player::Careless));
        let ranked_right = decent
            .iter()
            .zip(&careless)
            .filter(|(one, other)| one[0] > other[0])
            .count();
        println!(
            "{mode}: the decent player has more skill on {ranked_right} of {} boards",
            decent.len()
        );
        for (name, games) in [("decent", decent), ("careless", careless)] {
            let mean = |part: usize| {
                games.iter().map(|scores| scores[part]).sum::<f64>() / games.len() as f64
            };
            println!(
                "  {name}: mean skill {:.1}, mean luck {:.1}",
                mean(0),
                mean(1)
            );
        }
    }
}

/// The skill and the luck of one game.
fn play(name: &str, mode: &str, side: usize, seed: u64, player: Player) -> [f64; 2] {
    let mut game: Game = Setup::new(name).mode(mode).seed(seed).start().unwrap();
    let mut random = Random::seed_from_u64(2 * seed + player as u64);
    let mut commands = String::new();
    let mut untried: Vec<(usize, usize)> = (0..side * side)
        .map(|index| (index / side, index % side))
        .collect();
    while let Some(hint) = game.hint() {
        let command = if name == "jungle" {
            choose_step(&hint, player, &mut random)
        } else {
            let (row, col) = choose_cell(&hint, untried.clone(), player, &mut random);
            untried.retain(|&cell| cell != (row, col));
            if name == "treasure" {
                format!("{}{}", char::from(b'A' + row as u8), col + 1)
            } else {
                format!("{row},{col}")
            }
        };
        if game.play(&command).is_ok() {
            commands += &format!("{command}\n");
        }
    }
    let user = User::new();
    user.arcade(
        &format!("play {name} --mode {mode} --seed {seed}"),
        &commands,
    );
    let review = &user.json("review", "")[0];
    // A game in which no chance was taken has no luck, which is to say neither good nor bad.
    [
        review["skill"].as_f64().unwrap(),
        review["luck"].as_f64().unwrap_or(50.0),
    ]
}

/// A decent player takes one of the likelier cells among the safest. A careless one does so a
/// third of the time, and otherwise takes any cell.
fn choose_cell(
    hint: &Hint,
    mut cells: Vec<(usize, usize)>,
    player: Player,
    random: &mut Random,
) -> (usize, usize) {
    let odds = |&(row, col): &(usize, usize)| hint.odds(row, col).unwrap_or(0.0);
    let risk = |&(row, col): &(usize, usize)| hint.risk(row, col).unwrap_or(0.0);
    if player == Player::Decent || random.random_ratio(1, 3) {
        cells.retain(|cell| odds(cell) > 0.0);
        let least_risk = cells.iter().map(risk).fold(1.0, f64::min);
        cells.retain(|cell| risk(cell) <= least_risk);
        let best_odds = cells.iter().map(odds).fold(0.0, f64::max);
        cells.retain(|cell| odds(cell) >= 0.7 * best_odds);
    }
    *cells.choose(random).unwrap()
}

/// A decent player strays from the hint on one step in seven, and a careless one on every other.
fn choose_step(hint: &Hint, player: Player, random: &mut Random) -> String {
    let strays = random.random_ratio(1, if player == Player::Decent { 7 } else { 2 });
    if strays {
        ["w", "a", "s", "d"].choose(random).unwrap().to_string()
    } else {
        hint.command().to_owned()
    }
}
