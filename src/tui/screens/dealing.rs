//! Deals a new game on another thread. If that takes long enough to notice, a dialog says so.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::config::keys::Action;
use crate::engine::game::{NamedBoard, Session, Setup, SetupDraft};
use crate::engine::play::Playthrough;
use crate::store::AutosavedGame;
use crate::text::Fault;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

/// A dialog that came and went within this time would only flicker.
const PATIENCE: Duration = Duration::from_millis(80);

pub struct Dealing {
    task: Task<Result<AutosavedGame, Fault>>,
    is_coached: bool,
}

/// Goes into a new game on a random board, at once or as soon as it has been dealt.
pub fn deal(draft: SetupDraft, is_coached: bool, context: &Context) -> Result<Transition, Fault> {
    let (store, seed) = (context.store.clone(), (context.fresh_seed)());
    let is_slow = draft.resolve(seed)?.needs_dealing();
    let begin = move || store.start(draft.start_fresh(seed)?);
    if is_slow {
        in_background(begin, is_coached, context)
    } else {
        Ok(enter(begin()?, is_coached))
    }
}

/// The same for the board of a code.
pub fn open_code(setup: Setup, context: &Context) -> Result<Transition, Fault> {
    let store = context.store.clone();
    in_background(move || store.start(Session::start(setup)?), false, context)
}

/// The same for a daily or an island.
pub fn open(board: NamedBoard, context: &Context) -> Result<Transition, Fault> {
    let store = context.store.clone();
    in_background(move || store.open(board), false, context)
}

fn in_background(
    begin: impl FnOnce() -> Result<AutosavedGame, Fault> + Send + 'static,
    is_coached: bool,
    context: &Context,
) -> Result<Transition, Fault> {
    let task = Task::spawn(&context.waker, begin);
    match task.wait(PATIENCE) {
        Some(game) => Ok(enter(game?, is_coached)),
        None => Ok(Transition::push(Dealing { task, is_coached })),
    }
}

fn enter(mut game: AutosavedGame, is_coached: bool) -> Transition {
    if is_coached {
        game.change(Playthrough::coach_always);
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
            Some(Ok(game)) => enter(game, self.is_coached),
            Some(Err(fault)) => {
                context.notify(fault);
                Transition::Pop
            }
        }
    }
}
