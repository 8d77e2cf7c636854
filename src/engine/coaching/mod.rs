//! What a coach can say about a position, and the mathematics that coaches share.

mod advice;
mod coach;
mod hint;
mod judgement;
mod odds;
pub mod scores;
mod sketch;

pub use advice::{Advice, Deduction, NamedMove, OddsMap};
pub use coach::{Coach, NO_COACH, NoCoach, entropy, first_best};
pub use hint::{AfterPage, Explanation, Hint, HintPage, HintStage};
pub use judgement::{Grade, Judgement, MistakeKind, Risk, TIE, sound_move};
pub use odds::{Constraints, Odds};
pub use scores::{Luck, Scores, surprise};
pub use sketch::{Inset, Shade, Sketch, SketchCell};
