//! What makes a solve less of a pleasure, whatever its level. Seeds depend on it.

use super::Walk;

/// Takes a walk that has reached its solution. 0 is best.
pub fn dullness(walk: &Walk) -> usize {
    variety_lacking(walk) + 2 * pace_lacking(walk) + drought(walk)
}

/// No one technique should do more than two thirds of the work.
fn variety_lacking(walk: &Walk) -> usize {
    let mut techniques = Vec::from_iter(walk.hard_steps.iter().map(|hard| hard.step.technique()));
    techniques.sort();
    let most_used = techniques.chunk_by(|a, b| a == b).map(<[_]>::len).max();
    most_used
        .unwrap_or(0)
        .saturating_sub(2 * techniques.len() / 3)
}

/// The thinking must last: tier 1 should never find much more than half of the pieces in one go.
fn pace_lacking(walk: &Walk) -> usize {
    let hidden = walk.puzzle.hidden;
    let mut found = vec![0];
    found.extend(
        walk.hard_steps
            .iter()
            .map(|hard| hard.before.pieces.count()),
    );
    found.push(hidden);
    let longest_run = found.windows(2).map(|pair| pair[1] - pair[0]).max();
    longest_run.unwrap_or(0).saturating_sub(hidden / 2 + 1)
}

/// Finds should come along the way: no more than half of the hard steps, or four, between two.
fn drought(walk: &Walk) -> usize {
    let between_finds = walk
        .hard_steps
        .chunk_by(|a, b| a.before.pieces == b.before.pieces);
    let longest = between_finds.map(<[_]>::len).max().unwrap_or(0);
    longest.saturating_sub(walk.hard_steps.len().div_ceil(2).max(4))
}
