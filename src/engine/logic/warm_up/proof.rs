//! The solver's reasoning about one position, cut down to what a person needs to follow.

use std::ops::ControlFlow;

use super::diagram::Diagram;
use super::kind::PuzzleClue;
use super::rules::{Shown, View};
use super::solver::{Count, Group, Knowledge, SearchBudget};
use crate::engine::board::Cell;
use crate::engine::logic::cells::CellSet;
use crate::text::{Phrase, count};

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
    /// The group that has only this cell left, as it was before the last count. `None` if every
    /// open cell must hold a piece.
    pub group: Option<Group>,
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
        self.derive(Knowledge::last_cell)
    }

    /// The simplest proof of one cell. `None` if another piece has to be found first.
    pub(super) fn derivation_of(&self, cell: Cell) -> Option<Derivation> {
        let only = CellSet::of([cell]);
        self.derive(|knowledge| {
            let are_all_pieces =
                knowledge.open.count() == knowledge.left && knowledge.open.meets(only);
            match knowledge.groups.iter().find(|group| group.cells == only) {
                Some(group) => Some((cell, Some(group.clue))),
                None => are_all_pieces.then_some((cell, None)),
            }
        })
    }

    /// Counts until `proved` gives a cell, and any clue that has only that cell left.
    fn derive(
        &self,
        proved: impl Fn(&Knowledge) -> Option<(Cell, Option<Cell>)>,
    ) -> Option<Derivation> {
        let (mut knowledge, mut counts) = (self.knowledge.clone(), Vec::new());
        let mut groups = knowledge.groups.clone();
        loop {
            if let Some((cell, clue)) = proved(&knowledge) {
                let group = groups.into_iter().find(|group| Some(group.clue) == clue);
                return Some(Derivation {
                    counts,
                    cell,
                    group,
                });
            }
            let finds_a_piece = |count: &Count| proved(&after(&knowledge, count)).is_some();
            let count = best_count(&knowledge, finds_a_piece)?;
            groups.clone_from(&knowledge.groups);
            knowledge = after(&knowledge, &count);
            counts.push(count);
        }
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
    /// Those that are apart, and then those that overlap them.
    pub fn groups(&self) -> Vec<Group> {
        let overlapping = self.overlaps.iter().map(|(group, _)| group);
        self.apart.iter().chain(overlapping).copied().collect()
    }

    pub fn clues(&self) -> Vec<Cell> {
        self.groups().iter().map(|group| group.clue).collect()
    }

    /// The counting argument, in a sentence or two.
    fn explain(&self, view: &View, diagram: &Diagram) -> Phrase {
        let (piece, group) = (view.kind.piece, view.kind.group);
        if self.apart.len() == 1 {
            let place = if self.overlaps.is_empty() {
                format!("in the {group} of %")
            } else {
                format!("where the {group}s of % overlap")
            };
            let template = format!("One {piece} is left, so it is {place}.");
            return Phrase::filled(&template, &[diagram.names(view, self.clues())]);
        }

        let left = count(self.apart.len(), piece);
        let template = format!(
            "{left} are left, and the {group}s of % share no cell. So each has one, and all else is clear."
        );
        let apart = diagram.names(view, self.apart.iter().map(|group| group.clue));
        let mut words = Phrase::filled(&template, &[apart]);
        for (other, place) in &self.overlaps {
            let names = [other.clue, self.apart[*place].clue].map(|clue| diagram.name(view, clue));
            words = words.followed_by(Phrase::filled(" % can only share that of %.", &names));
        }
        words
    }
}

impl Derivation {
    /// Of several counts only the last is drawn, since it starts from what the others leave.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = self
            .counts
            .last()
            .map(Diagram::of_count)
            .unwrap_or_default();
        if let Some(group) = self.group {
            diagram.add(group);
        }
        diagram
    }

    /// The argument, without naming the cell that it ends on.
    pub fn explain(&self, view: &View) -> Phrase {
        let (group, piece, diagram) = (view.kind.group, view.kind.piece, self.diagram());
        let conclusion = match (self.group, self.counts.last()) {
            (Some(_), None) => format!(
                "The {group} of % needs its {piece}, and has only one cell that no clue clears."
            ),
            (Some(_), Some(count)) if count.open().count() == 1 => "That is a single cell.".into(),
            (Some(_), Some(_)) => format!("That leaves one cell in the {group} of %."),
            (None, _) => format!("Only as many cells could hide one as {piece}s are left."),
        };
        let mut words = Phrase::default();
        for count in &self.counts {
            words = words.followed_by(count.explain(view, &diagram)).plain(" ");
        }
        let clue = diagram.names(view, self.group.map(|group| group.clue));
        words.followed_by(Phrase::filled(&conclusion, &[clue]))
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
            Self::Counted(count) => format!(
                "Counting had ruled it out. {}",
                count.explain(view, &Diagram::default())
            ),
            Self::Guess => {
                "It was a guess: nothing proved it, and another cell could be proved.".into()
            }
        }
    }
}
