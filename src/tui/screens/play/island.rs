//! The cards that teach on an island: its first steps, if it has any, and then its idea.

use crate::config::keys::Action;
use crate::engine::board::Content;
use crate::engine::game::{Island, Session};
use crate::engine::play::GuidedStep;
use crate::engine::rules::Tool;
use crate::graphics::Card;
use crate::text::{Tone, capitalise};
use crate::tui::framework::{Context, Keys};

/// `None` in a game that is not an island.
pub fn card(session: &Session, context: &Context) -> Option<Card> {
    match GuidedStep::of(session) {
        Some(guided) => Some(step_card(&guided, session, context)),
        None => session.setup().island.map(idea_card),
    }
}

fn step_card(guided: &GuidedStep, session: &Session, context: &Context) -> Card {
    let cells = session.labels().names(guided.cells.clone());
    let (action, effect) = match (&guided.step.finish, guided.step.mark) {
        (Some(cell), _) => (Action::Tool(Tool::Clear), format!("on {cell} finishes")),
        (None, Content::Piece) => (Action::Select, format!("on {cells}")),
        (None, Content::Empty) => (Action::Tool(Tool::Cross), format!("on {cells}")),
    };
    let how = context.prompt_for(Keys::Of(action), &effect);
    Card::new(&guided.heading)
        .toned(Tone::Accent)
        .with_lines([guided.step.say.as_str().into(), how])
}

fn idea_card(island: &Island) -> Card {
    let title = if island.steps.is_empty() {
        capitalise(&island.technique)
    } else {
        "Now on your own".into()
    };
    Card::new(title)
        .toned(Tone::Cool)
        .with_lines([island.idea.as_str().into()])
}
