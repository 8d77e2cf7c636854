//! Which step a person sees first: one with few clues, a short argument and many cells decided.
//!
//! Weights are in no unit. A habitat within a row is 20, and a what-if of three pages about 80.
//! Seeds depend on the weights of the steps that suppose nothing. To change those for the hints, give
//! the ladders another choice.

use super::supposing::Follower;
use super::{Chain, Clue, ClueName, DeadEnd, Family, Reason, Rung, Step, Tier, Whereabouts};

/// Only so many of the lightest steps are followed, to see where they lead.
const MOST_FOLLOWED: usize = 48;
const ROUNDS_FOLLOWED: usize = 4;
/// What it takes to think of supposing anything.
const SUPPOSING: usize = 50;
/// A page of a chain.
const PAGE: usize = 12;
/// Once a chain is needed at all, any up to this weight may be worth more than the shortest.
const LONG_CHAIN: usize = 140;

impl Rung {
    /// No step of its own is lighter than this, so it need not be looked at while there is one that is.
    pub(super) fn least_weight(self) -> usize {
        match self {
            Self::WhatIf(reach) | Self::Cases(reach) => SUPPOSING + PAGE * (reach.rounds + 1),
            Self::ShortWhatIf => usize::MAX - 1,
            _ => 0,
        }
    }
}

/// Rungs whose steps all weigh this much, or more, cannot better a step.
pub fn bar_set_by(follower: &Follower, step: &Step) -> usize {
    match step.pages() {
        1 => weight(follower, step),
        _ => weight(follower, step).max(LONG_CHAIN),
    }
}

/// The step that gives the most for its weight.
pub fn plainest(follower: &Follower, mut steps: Vec<Step>) -> Option<Step> {
    let bonus = |cells: usize| 4 * cells.max(1).ilog2() as usize;
    let at_first_sight =
        |step: &Step| weight(follower, step).saturating_sub(bonus(step.marks.cells().count()));
    steps.sort_by_cached_key(at_first_sight);
    steps.truncate(MOST_FOLLOWED);
    steps.into_iter().min_by_key(|step| match step.tier() {
        // One supposition that opens the board is better than many that each decide a cell.
        Tier::WhatIf => {
            let opened = follower.opened_by(step.marks, ROUNDS_FOLLOWED);
            (SUPPOSING + PAGE + weight(follower, step) / opened.max(1)) as isize
        }
        _ => {
            let opened = follower.puzzle.opened_by(step.marks, follower.marks);
            at_first_sight(step) as isize - bonus(opened) as isize
        }
    })
}

/// How hard a step is to find and to check.
pub fn weight(follower: &Follower, step: &Step) -> usize {
    match &step.reason {
        Reason::OneClue(_) | Reason::LongestShip { .. } => 10,
        Reason::Overlap { needy, limits } => {
            let finding = if step.marks.pieces.is_empty() { 0 } else { 10 };
            let others = needy.len() + limits.len() - 2;
            20 + finding + 8 * others.min(3) + 4 * others + gaps(needy) + gaps(limits)
        }
        // Anyone looks for the long ships before they look at a ship's corners.
        Reason::Crowding { filled, .. } if follower.ships.is_some() => 56 + 3 * filled.len(),
        Reason::Crowding { starved, filled } => 25 + of_looking_at(starved) + 7 * filled.len(),
        Reason::Placements(clue) => 22 + of_looking_at(clue) + clue.cells.count(),
        Reason::Band { band, last } => {
            30 + 4 * band.clues().len() + 6 * band.partial_shares() + last.map_or(0, |_| 14)
        }
        Reason::TwoLines { filled, .. } => 50 + filled.map_or(0, |_| 8),
        Reason::ShipGrows { lines, .. } | Reason::NoShipFits { lines } => 30 + 3 * lines.len(),
        Reason::FewPlaces(whereabouts) => of_places(follower, whereabouts),
        Reason::WhatIf { told, .. } => SUPPOSING + of_chain(follower, told),
        Reason::Cases {
            whereabouts,
            struck,
        } => {
            let chains: usize = struck.iter().map(|chain| of_chain(follower, chain)).sum();
            SUPPOSING / 2 + of_places(follower, whereabouts) + chains
        }
        Reason::Search => usize::MAX,
    }
}

/// A habitat catches the eye sooner than a line.
fn of_looking_at(clue: &Clue) -> usize {
    if matches!(clue.name, ClueName::Area(_)) {
        0
    } else {
        5
    }
}

/// Lines are harder to count together if they are not side by side.
fn gaps(clues: &[Clue]) -> usize {
    let is_gap = |pair: &&[Clue]| {
        matches!(pair[0].name.family(), Some(Family::Rows | Family::Cols))
            && !pair[1].name.follows(pair[0].name)
    };
    5 * clues.windows(2).filter(is_gap).count()
}

fn of_places(follower: &Follower, whereabouts: &Whereabouts) -> usize {
    let left = follower.ships.iter().flat_map(|ships| ships.counts());
    let longer = left
        .filter(|&(length, _)| length > whereabouts.length)
        .count();
    15 + 4 * whereabouts.stretches().len() + 8 * (whereabouts.ships - 1) + 12 * longer
}

fn of_chain(follower: &Follower, chain: &Chain) -> usize {
    let of_link = |link: &Step| match link.reason {
        _ if link.is_tidying() => 2,
        Reason::OneClue(_) => PAGE,
        _ => PAGE + weight(follower, link) / 4,
    };
    let end = match &chain.end {
        DeadEnd::Broken(_) => 0,
        DeadEnd::Cramped(_) | DeadEnd::NoShip { .. } => 4,
        DeadEnd::Band(band) => 2 * band.clues().len() + 4 * band.partial_shares(),
        DeadEnd::Strip(_) => 12,
        DeadEnd::NoPlace(whereabouts) => of_places(follower, whereabouts) / 3,
    };
    chain.links.iter().map(of_link).sum::<usize>() + PAGE + end
}
