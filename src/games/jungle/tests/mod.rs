//! Small games to test with.

mod expeditions;
mod sandbox;

use super::coach::JungleCoach;
use super::land::{CAMP, outward};
use super::name::BadName;
use super::ranger::Ranger;
use super::reasons::Claim;
use super::rules::{Animals, Encounter, Move, Outcome, Refusal};
use super::*;
use crate::engine::board::Direction::{self, Down, Left, Right, Up};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Coach, Grade};
use crate::engine::game::Session;
use crate::engine::rules::{Rules, Status};
use crate::tests::{follow_hints, start};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn sandbox(commands: &[&str]) -> Session {
    let mut session = start(&GAME, "sandbox", 0);
    for command in commands {
        session.play(command).unwrap();
    }
    session
}

/// From rows of `.` for land, `#` for water and a letter for an animal.
fn expedition(rows: &[&str], budget: usize) -> Jungle {
    let size = Size::new(rows.len(), rows[0].len());
    let mark = |cell: Cell| &rows[cell.row][cell.col..=cell.col];
    let animals = size
        .cells()
        .filter(|&cell| !".#".contains(mark(cell)))
        .map(|cell| (cell, name(mark(cell))));
    Jungle::expedition(
        Grid::from_fn(size, |cell| mark(cell) != "#"),
        animals.collect(),
        Some(budget),
    )
}

fn walk(jungle: &mut Jungle, steps: &[Direction]) {
    steps
        .iter()
        .for_each(|&step| drop(jungle.play(&Move::Walk(step)).unwrap()));
}
