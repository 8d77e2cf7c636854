//! Small games to test with.

mod coach;
mod maps;
mod rules;

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::analysis::DigAnalysis;
use super::coach::TreasureCoach;
use super::hints::Promise;
use super::reasons::{Claim, Edge};
use super::rules::{Aftermath, Clue, Crew, Gait, Refusal, TreasureHunt, View, Watch};
use super::*;
use crate::engine::board::Cell;
use crate::engine::coaching::{Advice, Coach, Grade};
use crate::engine::rules::{Notation, Rules, Status};
use crate::tests::{fixture, follow_hints, seeded, start};
use crate::text::decode::decode;

const ALONE: Crew = Crew {
    pirates: 0,
    gait: Gait::Wander,
    watch: Watch::None,
};
const PIRATE: Crew = Crew {
    pirates: 1,
    ..ALONE
};
const LOOKOUT: Crew = Crew {
    watch: Watch::Lookout,
    ..PIRATE
};

fn at(name: &str) -> Cell {
    LABELS.parse(name).unwrap()
}

fn hunt(side: usize, treasures: &str, crew: Crew, seed: u64) -> TreasureHunt {
    let treasures = Grid::marking(Size::new(side, side), treasures.split(' ').map(at));
    TreasureHunt::new(
        treasures,
        crew,
        Dice::new(seed, Stream::Motion { round: 0 }),
    )
}

fn dig(game: &mut TreasureHunt, cells: &str) -> Vec<Clue> {
    cells
        .split(' ')
        .map(|cell| game.play(&at(cell)).unwrap().clue)
        .collect()
}

fn advice(view: &View) -> Advice {
    TreasureCoach::default().advise(view).unwrap()
}

/// A small game after some random digs, if it is still going.
fn random_position(seed: u64, crew: Crew, digs: usize) -> Option<TreasureHunt> {
    let mut dice = Dice::new(seed, Stream::Board);
    let size = Size::new(3 + dice.below(2), 3 + dice.below(3));
    let count = 1 + dice.below(4);
    let mut game = TreasureHunt::new(
        Grid::marking(size, dice.pick(size.cells(), count)),
        crew,
        dice.clone(),
    );
    dice.pick(size.cells(), digs)
        .iter()
        .try_for_each(|cell| game.play(cell).map(drop))
        .ok()?;
    (game.status() == Status::Playing).then_some(game)
}
