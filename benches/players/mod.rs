//! The scripted players. The benchmarks and a test share them, and each uses a part.

#![allow(dead_code, clippy::unwrap_used)]

use grid_arcade::{Game, Hint, Setup};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;

pub const STEPS: [&str; 4] = ["w", "a", "s", "d"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Skill {
    Coach,
    /// Draws half of its digs and shots by the odds, among the safest cells, and takes one step in
    /// seven at random.
    Decent,
    /// Takes any cell that is not ruled out, and one time in three any at all. One step in three is random.
    Careless,
}

impl Skill {
    /// Plays a whole game, and returns its commands, one a line.
    pub fn play(self, name: &str, mode: &str, seed: u64) -> String {
        let mut game = Setup::new(name).mode(mode).seed(seed).start().unwrap();
        let mut random = Random::seed_from_u64(3 * seed + self as u64);
        let mut commands = String::new();
        while let Some(hint) = game.hint() {
            let command = self.choose_move(name, &game, &hint, &mut random);
            if game.play(&command).is_ok() {
                commands += &format!("{command}\n");
            }
        }
        commands
    }

    /// `name` is that of the game whose board is in play. The rules may refuse the move.
    pub fn choose_move(self, name: &str, game: &Game, hint: &Hint, random: &mut Random) -> String {
        let strays = match (self, name == "jungle") {
            (Self::Coach, _) => false,
            (Self::Decent, true) => random.random_ratio(1, 7),
            (Self::Decent, false) => random.random_ratio(1, 2),
            (Self::Careless, true) => random.random_ratio(1, 3),
            (Self::Careless, false) => true,
        };
        if !strays {
            return hint.command().into();
        }
        if name == "jungle" {
            return STEPS.choose(random).unwrap().to_string();
        }

        let side = (0..).take_while(|&row| hint.odds(row, 0).is_some()).count();
        let mut cells = Vec::from_iter((0..side * side).map(|index| (index / side, index % side)));
        let odds = |&(row, col): &(usize, usize)| hint.odds(row, col).unwrap();
        let risk = |&(row, col): &(usize, usize)| hint.risk(row, col).unwrap_or(0.0);
        let board = game.view().board();
        cells.retain(|&(row, col)| name != "treasure" || board[row].as_bytes()[col] == b'~');
        if self == Self::Decent || random.random_ratio(2, 3) {
            cells.retain(|cell| odds(cell) > 0.0);
        }
        let chosen = if self == Self::Decent {
            cells.retain(|cell| risk(cell) == 0.0);
            cells.choose_weighted(random, odds).ok()
        } else {
            cells.choose(random)
        };
        match (chosen, name) {
            (None, _) => hint.command().into(),
            (Some(&(row, col)), "treasure") => {
                format!("{}{}", char::from(b'A' + row as u8), col + 1)
            }
            (Some((row, col)), _) => format!("{row},{col}"),
        }
    }
}
