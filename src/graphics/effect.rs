//! Short animations. They follow a move, change only colours, and end by themselves.

use std::time::{Duration, Instant};

use super::tile::TileRole;
use crate::engine::board::Cell;

const FRAME: Duration = Duration::from_millis(50);

/// One animation: for a number of frames, some cells take the colour of a role.
pub struct Effect {
    frames: usize,
    role: TileRole,
    /// Whether it covers a cell in a frame.
    covers: Box<dyn Fn(Cell, usize) -> bool>,
}

impl Effect {
    pub fn new(
        frames: usize,
        role: TileRole,
        covers: impl Fn(Cell, usize) -> bool + 'static,
    ) -> Self {
        Self {
            frames,
            role,
            covers: Box::new(covers),
        }
    }

    /// One cell lights up, twice.
    pub fn blink(centre: Cell, role: TileRole) -> Self {
        Self::new(6, role, move |cell, frame| cell == centre && frame % 4 < 2)
    }

    /// A ring spreads from a cell, one step a frame.
    pub fn ripple(centre: Cell, role: TileRole, steps: usize) -> Self {
        let is_on_ring = move |cell: Cell, frame| cell.steps_to(centre) == frame;
        Self::new(steps + 1, role, is_on_ring)
    }
}

/// The effects of one move, while they run.
pub struct Animation {
    effects: Vec<Effect>,
    started: Instant,
}

impl Animation {
    pub fn new(effects: Vec<Effect>, started: Instant) -> Self {
        Self { effects, started }
    }

    fn frame(&self, now: Instant) -> usize {
        (now.saturating_duration_since(self.started).as_millis() / FRAME.as_millis()) as usize
    }

    /// The colour that a cell takes now, if any.
    pub fn role_at(&self, cell: Cell, now: Instant) -> Option<TileRole> {
        let frame = self.frame(now);
        let covers = |effect: &&Effect| frame < effect.frames && (effect.covers)(cell, frame);
        self.effects.iter().find(covers).map(|effect| effect.role)
    }

    /// When to draw again. `None` once it is over.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let frame = self.frame(now);
        let is_running = self.effects.iter().any(|effect| frame < effect.frames);
        is_running.then(|| self.started + FRAME * (frame as u32 + 1))
    }
}
