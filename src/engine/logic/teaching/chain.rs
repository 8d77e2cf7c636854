//! A what-if, told link by link.

use super::sketches::Drawing;
use super::voice::Voice;
use crate::engine::coaching::Explanation;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Chain, Marks, Step};
use crate::text::Phrase;

impl Voice<'_> {
    pub fn supposition(&self, chain: &Chain) -> String {
        format!(
            "Suppose that {}.",
            self.terms.statement_of_cell(chain.cell, chain.supposed)
        )
    }

    /// A page for each link, and one for the conflict that the chain ends in.
    pub fn chain_pages(&self, step: &Step, chain: &Chain) -> Vec<Explanation> {
        let mut supposed = Marks::one(chain.supposed, chain.cell);
        // Everything that has followed, also what the argument has no use for.
        let mut reached = self.sheet.marks.with(supposed);
        let mut start = Phrase::from(self.supposition(chain) + " ");
        let mut pages = Vec::new();
        for ((cause, effect), needed) in chain.links.iter().zip(self.needed_effects(chain)) {
            let sheet = self.sheet.with_marks(reached);
            let words = Voice::new(&sheet, step).one_clue(cause, needed);
            (supposed, reached) = (supposed.with(needed), reached.with(*effect));
            let mut drawing = Drawing::new(self);
            if let Cause::Clue(clue) = cause {
                drawing.clue(clue);
            }
            let sketch = drawing.with_chain(chain.cell, supposed, CellSet::NONE);
            pages.push(Explanation {
                words: std::mem::take(&mut start).plain("Then ").followed_by(words),
                sketch,
            });
        }
        let (conflict, mut drawing) = (chain.conflict, Drawing::new(self));
        let complaint = format!(
            "But then {}. So {}.",
            self.terms.complaint(&conflict),
            self.terms.statements(step.marks)
        );
        let clue = conflict.clue().inspect(|clue| drawing.clue(clue));
        let words = Phrase::sentence(&complaint, clue.map(|clue| self.name(&clue)).as_slice());
        let to_blame = if clue.is_some() {
            CellSet::NONE
        } else {
            conflict.cells(reached)
        };
        pages.push(Explanation {
            words: start.followed_by(words),
            sketch: drawing.with_chain(chain.cell, supposed, to_blame),
        });
        pages
    }

    /// Cuts each link's marks down to those that a later link, or the conflict, turns on.
    fn needed_effects(&self, chain: &Chain) -> Vec<Marks> {
        let all = chain
            .links
            .iter()
            .fold(self.sheet.marks, |all, (_, effect)| all.with(*effect));
        let mut wanted = chain.conflict.cells(all);
        if chain.conflict.is_about_the_fleet() {
            // Any ship that the chain completes may be what uses up the fleet.
            wanted = all
                .pieces
                .or(all.pieces.sides())
                .or(CellSet::only(chain.cell).sides());
        }
        let mut needed = Vec::new();
        for (cause, effect) in chain.links.iter().rev() {
            needed.push(if effect.cells().meets(wanted) {
                effect.within(wanted)
            } else {
                *effect
            });
            wanted = wanted.or(match cause {
                Cause::Touching(cell) => CellSet::only(*cell),
                // A clue fills its cells because of empty ones, and empties them because of pieces.
                Cause::Clue(clue) if effect.pieces.is_empty() => clue.cells.and(all.pieces),
                Cause::Clue(clue) => clue.cells.and(all.empties),
            });
        }
        needed.reverse();
        needed
    }
}
