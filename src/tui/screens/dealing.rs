//! Deals a new game on another thread. If that takes long enough to notice, a dialog says so.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::config::keys::Action;
use crate::engine::formats::Record;
use crate::engine::game::{Session, Setup};
use crate::engine::play::Guidance;
use crate::text::Fault;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

/// A dialog that came and went within this time would only flicker.
const PATIENCE: Duration = Duration::from_millis(80);

pub struct Dealing {
    task: Task<Result<Session, Fault>>,
    is_coached: bool,
}

/// Goes into a new game, at once or as soon as it has been dealt.
pub fn deal(setup: Setup, is_coached: bool, context: &Context) -> Result<Transition, Fault> {
    if !setup.needs_dealing() {
        return Ok(begin(Session::start(setup)?, is_coached, context));
    }
    let task = Task::spawn(&context.waker, move || Session::start(setup));
    match task.wait(PATIENCE) {
        Some(session) => Ok(begin(session?, is_coached, context)),
        None => Ok(Transition::push(Dealing { task, is_coached })),
    }
}

fn begin(session: Session, is_coached: bool, context: &Context) -> Transition {
    let mut game = context.store.begin(Record::new(session));
    if is_coached {
        game.change(|game| game.set_guidance(Guidance::Always));
    }
    Transition::play(game)
}

impl Screen for Dealing {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let inside = surface.dialog(area, "One moment", 24, 1);
        surface.line_centred(&"Setting a puzzle…".into(), inside);
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        match message.action() {
            Some(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![KeyTip::of(Action::Back, "cancel")]
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn move_on(&mut self, context: &mut Context) -> Transition {
        match self.task.poll() {
            None => Transition::Stay,
            Some(Ok(session)) => begin(session, self.is_coached, context),
            Some(Err(fault)) => {
                context.notify(fault);
                Transition::Pop
            }
        }
    }
}
