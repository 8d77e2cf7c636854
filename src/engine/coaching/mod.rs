//! What a coach can say about a position, and the mathematics that coaches share.

mod coach;
mod odds;
pub mod scores;

pub use coach::{
    Advice, Coach, Deduction, GOOD_SHARE, Grade, HintStage, Judgement, NamedMove, NoCoach, Risk,
    Sketch, SketchCell, TIE, entropy, first_best, share_in_words,
};
pub use odds::{Constraints, Odds};
pub use scores::{Luck, MistakeKind, Scores, Worth, mean, surprise};
