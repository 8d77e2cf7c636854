//! The solution of a logic puzzle, one explained step at a time.

use crate::engine::coaching::{Advice, Deduction};
use crate::engine::game::Session;
use crate::engine::rules::Bookkeeping;

pub struct SolutionStep {
    pub before: Session,
    pub advice: Advice,
    pub deduction: Deduction,
}

/// The steps that the coach takes from the start. Those that would only mark what
/// the board dims are left out. Empty for a game that is not solved by such steps.
pub fn walk_through(game: &Session) -> Vec<SolutionStep> {
    let (mut position, mut steps) = (game.restarted(), Vec::new());
    while let Some(advice) = position.clone().advice_for(Bookkeeping::On)
        && let Some(deduction) = advice.deduction.clone()
    {
        let before = position.clone();
        if position.play(&advice.hint.command).is_err() {
            break;
        }
        steps.push(SolutionStep {
            before,
            advice,
            deduction: *deduction,
        });
    }
    steps
}
