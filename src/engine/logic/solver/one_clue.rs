//! Tier 1: what one clue, or one piece, decides by itself.

use super::{Marks, Puzzle, Reason, Step};

impl Puzzle {
    pub fn one_clue_steps(&self, marks: Marks) -> Vec<Step> {
        let step = |cause| Step::new(Reason::OneClue(cause), self.effect_of(&cause, marks));
        self.causes(marks).into_iter().map(step).collect()
    }
}
