//! Small games to test with.

mod claims;
mod coach;
mod rules;

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::analysis::{Plan, ShotAnalysis, opening};
use super::coach::BattleshipCoach;
use super::rules::{Reading, Refusal, Ship, Trend, View};
use super::*;
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::coaching::{Coach, Grade};
use crate::engine::game::SetupDraft;
use crate::engine::review::{Review, Verdict};
use crate::engine::rules::{Rules, Status};
use crate::tests::{seeded, start};

fn anchored(row: usize, col: usize) -> Ship {
    Ship {
        cell: Cell::new(row, col),
        heading: None,
    }
}

fn game_on(size: Size, variant: Variant, afloat: Vec<Ship>, limit: Option<usize>) -> Battleship {
    Battleship::new(
        variant,
        Secret {
            numbers: Grid::filled(size, 1),
            afloat,
            wake: Vec::new(),
        },
        limit,
    )
}

fn game(variant: Variant, afloat: &[Ship], limit: Option<usize>) -> Battleship {
    game_on(STANDARD_SIZE, variant, afloat.to_vec(), limit)
}

fn fire(game: &mut Battleship, shots: &[(usize, usize)]) -> Vec<Reading> {
    shots
        .iter()
        .map(|&(row, col)| game.play(&Cell::new(row, col)).unwrap().shot.reading)
        .collect()
}

/// Every way to place the ships of a variant.
fn placements(size: Size, variant: Variant) -> Vec<Vec<Ship>> {
    let cells: Vec<Ship> = size
        .cells()
        .map(|cell| Ship {
            cell,
            heading: None,
        })
        .collect();
    let headed = |ship: &Ship| {
        Direction::ALL.map(|way| {
            vec![Ship {
                heading: Some(way),
                ..*ship
            }]
        })
    };
    let triples =
        (0..cells.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    match variant {
        Variant::Runner => cells.iter().flat_map(headed).collect(),
        Variant::Fleet => triples
            .map(|places| places.map(|place| cells[place]).to_vec())
            .collect(),
        Variant::Classic | Variant::Warmer => cells.iter().map(|&ship| vec![ship]).collect(),
    }
}
