//! The tour's rules by example, and its data against what the rules and the screens need.

mod gear;
mod route;
mod rules;

use super::rules::{Tour, View};
use crate::engine::game::Session;

fn view(session: &Session) -> &View {
    session.visible::<Tour>(None).unwrap().view
}
