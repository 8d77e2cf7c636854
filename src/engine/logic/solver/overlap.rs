//! Tiers 2 and 3: comparing clues that share cells.
//!
//! One argument serves both. Some clues need more pieces than their own cells can hold, so the rest
//! must come from cells that they share with other clues. If that is all that the others can take,
//! the own cells of the first are all pieces, and those of the others are all empty.

use super::{Clue, ClueName, Family, Marks, Reason, Step};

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

/// Tier 3: some areas that lie within as many rows, and the like. Where one side is areas, each side
/// has at most `most_areas` clues.
pub fn several_against_several(clues: &[Clue], most_areas: usize) -> Vec<Step> {
    let families = Family::ALL.map(|family| (family, family.among(clues)));
    let mut steps = Vec::new();
    for (own, inner) in &families {
        for (other, outer) in families.iter().filter(|(other, _)| other != own) {
            let has_areas = [own, other].contains(&&Family::Areas);
            let most = if has_areas {
                // More than half of them are counted more easily from the other side.
                most_areas.min((inner.len() / 2).max(MOST_ON_A_SIDE))
            } else {
                MOST_ON_A_SIDE
            };
            let crossings = Vec::from_iter(inner.iter().map(|clue| (*clue, crossed(clue, outer))));
            let mut counting = Counting {
                outer,
                most,
                group: Vec::new(),
                steps: &mut steps,
            };
            counting.extend(&crossings, 0);
        }
    }
    steps
}

/// A bit for each of the others that a clue shares a cell with.
fn crossed(clue: &Clue, others: &[Clue]) -> u32 {
    let met = (0..)
        .zip(others)
        .filter(|(_, other)| other.cells.meets(clue.cells));
    met.map(|(bit, _)| 1 << bit).sum()
}

/// A search for groups of one family that cross few clues of another.
struct Counting<'a> {
    outer: &'a [Clue],
    most: usize,
    group: Vec<Clue>,
    steps: &'a mut Vec<Step>,
}

impl Counting<'_> {
    /// Tries each way to add these clues to the group, which crosses the outer clues in `bits`.
    fn extend(&mut self, crossings: &[(Clue, u32)], bits: u32) {
        for (place, &(clue, own)) in crossings.iter().enumerate() {
            let bits = bits | own;
            if bits.count_ones() as usize > self.most {
                continue;
            }
            self.group.push(clue);
            let step = self.compare(bits);
            // A large group that decides something would only be repeated by those that contain it.
            let is_done = step.is_some() && self.group.len() >= MOST_ON_A_SIDE;
            self.steps.extend(step);
            if self.group.len() < self.most && !is_done {
                self.extend(&crossings[place + 1..], bits);
            }
            self.group.pop();
        }
    }

    fn compare(&self, bits: u32) -> Option<Step> {
        let limits = (0..)
            .zip(self.outer)
            .filter(|(bit, _)| bits >> bit & 1 == 1);
        let allowed: usize = limits.clone().map(|(_, clue)| clue.count).sum();
        if self.group.len() < 2 || bits.count_ones() < 2 || Clue::sum(&self.group).1 < allowed {
            return None;
        }
        compare(&self.group, &Vec::from_iter(limits.map(|(_, clue)| *clue)))
    }
}

/// Visits each way to add clues to a group, so that it has two or three that share no cell.
fn each_group(clues: &[Clue], group: &mut Vec<Clue>, visit: &mut dyn FnMut(&[Clue])) {
    if group.len() > 1 {
        visit(group);
    }
    if group.len() == MOST_ON_A_SIDE {
        return;
    }
    let (taken, _) = Clue::sum(group);
    for (place, clue) in clues.iter().enumerate() {
        if !clue.cells.meets(taken) {
            group.push(*clue);
            each_group(&clues[place + 1..], group, visit);
            group.pop();
        }
    }
}

fn compare(needy: &[Clue], limits: &[Clue]) -> Option<Step> {
    let ((needy_cells, needed), (limit_cells, allowed)) = (Clue::sum(needy), Clue::sum(limits));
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
