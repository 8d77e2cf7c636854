//! The solver's reasoning about one position, cut down to what a person needs to follow.

use std::ops::ControlFlow;

use super::kind::PuzzleClue;
use super::rules::{Shown, View};
use super::solver::{Count, Knowledge, SearchBudget};
use crate::engine::board::Cell;
use crate::engine::logic::cells::CellSet;
use crate::text::{count, list};

/// At most this many counting arguments are compared, to find the simplest.
const MOST_COMPARED: usize = 2000;

/// What follows from the visible clues, taking each by itself.
pub struct ClueAnalysis {
    clues: Vec<PuzzleClue>,
    pub(super) knowledge: Knowledge,
}

/// Why one cell holds a piece.
pub struct Derivation {
    /// The counting arguments that are needed first, if any.
    pub counts: Vec<Count>,
    pub cell: Cell,
    /// The clue that has only this cell left. `None` if every open cell must hold a piece.
    pub clue: Option<Cell>,
}

/// How the player could have known that a cell holds no piece.
pub enum Blame {
    /// This clue says so by itself.
    Cleared(Cell),
    /// This counting argument rules it out.
    Counted(Count),
    /// Nothing rules it out yet.
    Guess,
}

pub fn analyse(view: &View) -> ClueAnalysis {
    let clues: Vec<PuzzleClue> = view.clues.values().cloned().collect();
    let mut knowledge = Knowledge::new(CellSet::of(view.land().marked()), &clues, view.hidden);
    for piece in view.found() {
        knowledge.find(piece);
    }
    ClueAnalysis { clues, knowledge }
}

/// Why the last pick was a mistake, going by the clues shown before it. `None` if it was right.
pub fn blame_for_last_pick(view: &View) -> Option<Blame> {
    let &cell = view.picks.last()?;
    let mut before = view.clone();
    before.clues.remove(&cell)?;
    before.cells[cell] = Shown::Unknown;
    before.picks.pop();
    Some(analyse(&before).blame(cell))
}

fn unlimited() -> SearchBudget {
    SearchBudget(usize::MAX)
}

/// What is known once a count has ruled its cells out.
fn after(knowledge: &Knowledge, count: &Count) -> Knowledge {
    let mut after = knowledge.clone();
    after.keep_open(count.open());
    after
}

/// Drops every overlap from a count that it does not need in order to make its point.
fn simplified(mut count: Count, makes_the_point: impl Fn(&Count) -> bool) -> Count {
    for place in (0..count.overlaps.len()).rev() {
        let dropped = count.overlaps.remove(place);
        if !makes_the_point(&count) {
            count.overlaps.insert(place, dropped);
        }
    }
    count
}

/// The count with the fewest overlaps that makes a point, or else the one that clears the most.
fn best_count(knowledge: &Knowledge, makes_the_point: impl Fn(&Count) -> bool) -> Option<Count> {
    let mut counts = Vec::new();
    knowledge.counts(&mut unlimited(), &mut |count| {
        counts.push(count);
        if counts.len() < MOST_COMPARED {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    let (enough, others): (Vec<Count>, Vec<Count>) = counts.into_iter().partition(&makes_the_point);
    if !enough.is_empty() {
        let simple = enough
            .into_iter()
            .map(|count| simplified(count, &makes_the_point));
        return simple.min_by_key(|count| count.overlaps.len());
    }
    let widest = others
        .into_iter()
        .min_by_key(|count| count.open().count())?;
    let open = widest.open();
    Some(simplified(widest, |count| count.open() == open))
}

impl ClueAnalysis {
    /// Whether a piece may be on this cell, going by each clue alone.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.knowledge.open.contains(cell)
    }

    /// Whether a clue has nothing more to tell, because a piece has been found in its group.
    pub fn is_spent(&self, clue: Cell) -> bool {
        let mut clues = self.clues.iter();
        let has_group = clues.any(|own| own.at == clue && own.has_group());
        has_group && self.knowledge.groups.iter().all(|group| group.clue != clue)
    }

    /// The pieces that are still hidden.
    pub(super) fn solution(&self) -> Option<Vec<Cell>> {
        let (pieces, _) = self.knowledge.clone().solve(usize::MAX, &mut unlimited())?;
        Some(pieces)
    }

    /// The simplest proof of a next piece.
    pub(super) fn derivation(&self) -> Option<Derivation> {
        let (mut knowledge, mut counts) = (self.knowledge.clone(), Vec::new());
        loop {
            if let Some((cell, clue)) = knowledge.last_cell() {
                return Some(Derivation { counts, cell, clue });
            }
            let finds_a_piece = |count: &Count| after(&knowledge, count).last_cell().is_some();
            let count = best_count(&knowledge, finds_a_piece)?;
            knowledge = after(&knowledge, &count);
            counts.push(count);
        }
    }

    /// Whether a cell can be proved without finding another piece first.
    pub(super) fn proves(&self, cell: Cell) -> bool {
        let mut knowledge = self.knowledge.clone();
        while let Some(count) = knowledge.first_count(&mut unlimited()) {
            knowledge.keep_open(count.open());
        }
        let only = CellSet::of([cell]);
        let are_all_pieces = knowledge.open.count() == knowledge.left && knowledge.open.meets(only);
        are_all_pieces || knowledge.groups.iter().any(|group| group.cells == only)
    }

    pub(super) fn blame(&self, cell: Cell) -> Blame {
        let clearing = self.clues.iter().filter(|clue| clue.clears.contains(cell));
        if let Some(nearest) = clearing.min_by_key(|clue| clue.at.steps_to(cell)) {
            return Blame::Cleared(nearest.at);
        }
        let clears_it = |count: &Count| !count.open().contains(cell);
        best_count(&self.knowledge, clears_it)
            .filter(clears_it)
            .map_or(Blame::Guess, Blame::Counted)
    }
}

impl Count {
    pub fn clues(&self) -> Vec<Cell> {
        let overlapping = self.overlaps.iter().map(|(group, _)| group);
        let groups = self.apart.iter().chain(overlapping);
        groups.map(|group| group.clue).collect()
    }

    /// The counting argument, in a sentence or two.
    pub fn explain(&self, view: &View) -> String {
        let (kind, labels) = (view.kind, view.kind.labels);
        let (piece, group) = (kind.piece, kind.group);
        if self.apart.len() == 1 {
            let clues = labels.names(self.clues());
            if self.overlaps.is_empty() {
                return format!("One {piece} is left, so it is in the {group} of {clues}.");
            }
            return format!("One {piece} is left, so it is where the {group}s of {clues} overlap.");
        }
        let clues = labels.names(self.apart.iter().map(|group| group.clue));
        let left = count(self.apart.len(), piece);
        let mut text = format!(
            "{left} are left, and the {group}s of {clues} share no cell: each has one, and all else is clear."
        );
        let pairs = self.overlaps.iter().map(|(other, place)| {
            let partner = labels.name(self.apart[*place].clue);
            format!("{} with {partner}", labels.name(other.clue))
        });
        if !self.overlaps.is_empty() {
            let pairs = list(pairs, "and");
            text += &format!(" Meeting no other of them, these must share one {piece}: {pairs}.");
        }
        text
    }
}

impl Derivation {
    /// The argument, without naming the cell that it ends on.
    pub fn explain(&self, view: &View) -> String {
        let (group, piece) = (view.kind.group, view.kind.piece);
        let clue = self.clue.map(|clue| view.kind.labels.name(clue));
        let conclusion = match (clue, self.counts.last()) {
            (Some(clue), None) => format!(
                "The {group} of {clue} needs its {piece}, and has only one cell that no clue clears."
            ),
            (Some(_), Some(count)) if count.open().count() == 1 => "That is a single cell.".into(),
            (Some(clue), Some(_)) => format!("That leaves one cell in the {group} of {clue}."),
            (None, _) => format!("Only as many cells are open as {piece}s are left."),
        };
        let mut sentences = Vec::from_iter(self.counts.iter().map(|count| count.explain(view)));
        sentences.push(conclusion);
        sentences.join(" ")
    }
}

impl Blame {
    /// The clues that rule the cell out.
    pub fn clues(&self) -> Vec<Cell> {
        match self {
            Self::Cleared(clue) => vec![*clue],
            Self::Counted(count) => count.clues(),
            Self::Guess => Vec::new(),
        }
    }

    pub fn explain(&self, view: &View) -> String {
        let labels = view.kind.labels;
        match self {
            Self::Cleared(clue) => format!("The clue at {} had cleared it.", labels.name(*clue)),
            Self::Counted(count) => format!("Counting had ruled it out. {}", count.explain(view)),
            Self::Guess => {
                "It was a guess: nothing proved it, and another cell could be proved.".into()
            }
        }
    }
}
