//! What each level asks of a board with a figure.

use crate::engine::logic::CellSet;
use crate::engine::logic::solver::Rung::{self, *};
use crate::engine::logic::solver::{Brief, Need, Step, Technique};

const COUNTING: Rung = SeveralAgainstSeveral {
    most_areas: CellSet::LARGEST_SIDE,
};

/// On a smaller board, three habitats are as easily counted from the other side.
const ROOM_FOR_WIDE_COUNTS: usize = 6;

fn is_counting(step: &Step) -> bool {
    step.technique() == Technique::Counting
}

/// From level 3, neither counting nor crowding is enough without the other.
pub fn of_habitats(level: usize, side: usize) -> Brief {
    const SIMPLE: &[Rung] = &[TwoClues, Crowding];
    const ALL: &[Rung] = &[TwoClues, Crowding, COUNTING];
    let counting = |times| Need::new(times, is_counting);
    let crowding = Need::new(1, |step| step.technique() == Technique::Crowding);
    // Three habitats and three lines, or more.
    let wide = Need::new(1, |step| is_counting(step) && step.clues().len() >= 6);
    let (rungs, needs, hard_steps) = match level {
        ..=1 => (SIMPLE, vec![], 0..=2),
        2 => (SIMPLE, vec![], 4..=5),
        3 => (ALL, vec![counting(1), crowding], 6..=8),
        4 => (ALL, vec![counting(2), crowding], 8..=11),
        5.. if side < ROOM_FOR_WIDE_COUNTS => (ALL, vec![counting(2), crowding], 10..=18),
        5.. => (ALL, vec![counting(2), wide, crowding], 10..=18),
    };
    Brief {
        rungs,
        needs,
        hard_steps,
    }
}

pub fn of_pairs(level: usize) -> Brief {
    const SIMPLE: &[Rung] = &[Placements, TwoClues, Crowding, COUNTING];
    const ALL: &[Rung] = &[
        Placements,
        TwoClues,
        Crowding,
        COUNTING,
        SeveralAgainstOne,
        TwoLines,
        Bands,
    ];
    let placements = Need::new(1, |step| step.technique() == Technique::Placements);
    let bands = Need::new(1, |step| step.technique() == Technique::Bands);
    let two_lines = Need::new(1, |step| step.technique() == Technique::TwoLines);
    let either = Need::new(1, |step| {
        matches!(step.technique(), Technique::Bands | Technique::TwoLines)
    });
    let (rungs, needs, hard_steps) = match level {
        ..=1 => (SIMPLE, vec![Need::new(1, is_counting), placements], 8..=14),
        2 => (ALL, vec![either, placements], 12..=20),
        3.. => (ALL, vec![two_lines, bands, either.shown(4)], 18..=30),
    };
    Brief {
        rungs,
        needs,
        hard_steps,
    }
}
