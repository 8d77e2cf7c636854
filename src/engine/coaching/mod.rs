//! What a coach can say about a position, and the mathematics that coaches share.

mod coach;
mod odds;
pub mod scores;

#[cfg(test)]
pub use coach::NoCoach;
pub use coach::{
    Advice, Coach, Deduction, GOOD_SHARE, Grade, HintStage, Judgement, NamedMove, Risk, Sketch,
    SketchCell, TIE, entropy, first_best, share_in_words,
};
pub use odds::{Constraints, Odds};
pub use scores::{Luck, MistakeKind, Scores, Worth, mean, surprise};
