//! Tiers 2 and 3: comparing clues that share cells.
//!
//! One argument serves both. Some clues need more pieces than their own cells can hold, so the rest
//! must come from cells that they share with other clues. If that is all that the others can take,
//! the own cells of the first are all pieces, and those of the others are all empty.

use super::{Clue, ClueName, Marks, Reason, Step};
use crate::engine::board::Line;
use crate::engine::logic::CellSet;

/// The most clues on one side of the argument.
const MOST_ON_A_SIDE: usize = 3;
/// Nobody reasons from the grand total while more pieces than this are left.
const MOST_FROM_TOTAL: usize = 8;

/// Tier 2: one clue against another.
pub fn pairs(clues: &[Clue]) -> Vec<Step> {
    let mut steps = Vec::new();
    for needy in clues {
        for limit in clues {
            let own = needy.cells.without(limit.cells);
            // This is only a quick test of what `compare` would find.
            let may_work = if needy.count == limit.count {
                own.is_empty()
            } else {
                needy.count > limit.count && needy.cells.meets(limit.cells)
            };
            if may_work {
                steps.extend(compare(&[*needy], &[*limit]));
            }
        }
    }
    steps
}

/// Tier 3: two or three clues against one.
pub fn several_against_one(clues: &[Clue]) -> Vec<Step> {
    let mut steps = Vec::new();
    for one in clues {
        if one.name == ClueName::Total && one.count > MOST_FROM_TOTAL {
            continue;
        }
        let mut others = clues.to_vec();
        // A clue that shares a single cell says nothing about that cell by itself.
        others.retain(|other| other.name != one.name && other.cells.and(one.cells).count() > 1);
        each_group(&others, &mut Vec::new(), &mut |group| {
            steps.extend(compare(group, &[*one]));
            steps.extend(compare(&[*one], group));
        });
    }
    steps
}

/// Tier 3: two or three areas that lie within as many rows, and the like.
pub fn several_against_several(clues: &[Clue]) -> Vec<Step> {
    let kinds: [fn(&Clue) -> bool; 3] = [
        |clue| matches!(clue.name, ClueName::Area(_)),
        |clue| matches!(clue.name, ClueName::Line(Line::Row(_))),
        |clue| matches!(clue.name, ClueName::Line(Line::Col(_))),
    ];
    let families = kinds.map(|is_kind| Vec::from_iter(clues.iter().copied().filter(is_kind)));
    let mut steps = Vec::new();
    for inner in &families {
        for outer in families.iter().filter(|outer| *outer != inner) {
            let crossed_by = |cells| outer.iter().filter(move |clue| clue.cells.meets(cells));
            let mut narrow = inner.clone();
            narrow.retain(|clue| crossed_by(clue.cells).count() <= MOST_ON_A_SIDE);
            each_group(&narrow, &mut Vec::new(), &mut |group| {
                let crossed = Vec::from_iter(crossed_by(sum(group).0).copied());
                if (2..=MOST_ON_A_SIDE).contains(&crossed.len()) {
                    steps.extend(compare(group, &crossed));
                }
            });
        }
    }
    steps
}

/// Visits each way to add clues to a group, so that it has two or three that share no cell.
fn each_group(clues: &[Clue], group: &mut Vec<Clue>, visit: &mut dyn FnMut(&[Clue])) {
    if group.len() > 1 {
        visit(group);
    }
    if group.len() == MOST_ON_A_SIDE {
        return;
    }
    let (taken, _) = sum(group);
    for (place, clue) in clues.iter().enumerate() {
        if !clue.cells.meets(taken) {
            group.push(*clue);
            each_group(&clues[place + 1..], group, visit);
            group.pop();
        }
    }
}

/// The cells and the pieces of clues that share no cell.
fn sum(clues: &[Clue]) -> (CellSet, usize) {
    let (mut cells, mut count) = (CellSet::NONE, 0);
    for clue in clues {
        cells = cells.or(clue.cells);
        count += clue.count;
    }
    (cells, count)
}

fn compare(needy: &[Clue], limits: &[Clue]) -> Option<Step> {
    let ((needy_cells, needed), (limit_cells, allowed)) = (sum(needy), sum(limits));
    let marks = Marks::new(
        needy_cells.without(limit_cells),
        limit_cells.without(needy_cells),
    );
    if needed != allowed + marks.pieces.count() || marks.is_empty() {
        return None;
    }
    let (needy, limits) = (needy.to_vec(), limits.to_vec());
    Some(Step::new(Reason::Overlap { needy, limits }, marks))
}
