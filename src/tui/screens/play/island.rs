//! The cards that teach on an island: its first steps, if it has any, and then its idea.

use crate::config::keys::Action;
use crate::engine::board::Content;
use crate::engine::game::Session;
use crate::engine::play::GuidedStep;
use crate::graphics::Card;
use crate::text::{Tone, capitalise};
use crate::tui::framework::{Context, Keys};

/// The card that goes above the board's own, and the one that goes below. Once play has begun, an
/// idea gives way to the cards that are needed to solve the board.
pub fn cards(session: &Session, context: &Context) -> (Option<Card>, Option<Card>) {
    match GuidedStep::of(session) {
        Some(guided) => (Some(step_card(&guided, context)), None),
        None if session.move_count() == 0 || has_steps(session) => (idea_card(session), None),
        None => (None, idea_card(session)),
    }
}

pub fn has_steps(session: &Session) -> bool {
    session
        .setup()
        .island
        .is_some_and(|island| !island.steps.is_empty())
}

fn step_card(guided: &GuidedStep, context: &Context) -> Card {
    let (action, effect) = match (&guided.step.finish, guided.step.mark) {
        (Some(cell), _) => (Action::Clear, format!("on {cell} finishes")),
        (None, Content::Piece) => (Action::Select, on_the_lit_cells(guided)),
        (None, Content::Empty) => (Action::Cross, on_the_lit_cells(guided)),
    };
    let how = context.prompt_for(Keys::Of(action), &effect);
    Card::new(&guided.heading)
        .toned(Tone::Accent)
        .with_lines([guided.step.say.as_str().into(), how])
}

fn on_the_lit_cells(guided: &GuidedStep) -> String {
    match guided.cells[..] {
        [_] => "on that cell".into(),
        _ => "on each lit cell".into(),
    }
}

/// `None` in a game that is not an island.
fn idea_card(session: &Session) -> Option<Card> {
    let island = session.setup().island?;
    let title = if island.steps.is_empty() {
        capitalise(&island.technique)
    } else {
        "Now on your own".into()
    };
    Some(
        Card::new(title)
            .toned(Tone::Cool)
            .with_lines([island.idea.as_str().into()]),
    )
}
