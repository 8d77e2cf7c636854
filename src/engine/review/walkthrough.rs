//! The solution of a logic puzzle, one explained step at a time.

use crate::engine::coaching::Advice;
use crate::engine::game::Session;
use crate::engine::rules::Bookkeeping;

/// Each position from the start, with the step that the coach takes there. With bookkeeping, the
/// steps that would only mark what the board dims are left out.
pub fn walk_through(game: &Session, bookkeeping: Bookkeeping) -> Vec<(Session, Advice)> {
    let (mut position, mut steps) = (game.restarted(), Vec::new());
    while let Some(advice) = position.clone().advice_for(bookkeeping) {
        let before = position.clone();
        if advice
            .deduction()
            .is_none_or(|step| position.play(&step.command).is_err())
        {
            break;
        }
        steps.push((before, advice));
    }
    steps
}
