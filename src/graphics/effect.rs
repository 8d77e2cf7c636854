//! Short animations. They follow a move, keep no key waiting, and end by themselves.

use std::time::{Duration, Instant};

use super::areas::length;
use super::tile::TileRole;
use crate::engine::board::Cell;

const FRAME: Duration = Duration::from_millis(50);

/// The lines that a caption rises, and how long it stays on each.
const RISE: usize = 3;
const FRAMES_A_LINE: usize = 6;

/// One animation: for a number of frames, some cells take the colour of a role.
pub struct Effect {
    frames: usize,
    role: TileRole,
    /// Whether it covers a cell in a frame.
    covers: Box<dyn Fn(Cell, usize) -> bool>,
    /// Words that rise from a cell, in the same colour.
    caption: Option<(Cell, String)>,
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
            caption: None,
        }
    }

    /// Words that rise from a cell.
    pub fn rising(from: Cell, words: String, role: TileRole) -> Self {
        Self {
            caption: Some((from, words)),
            ..Self::new(RISE * FRAMES_A_LINE, role, |_, _| false)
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

    /// The frame that is due now. `None` once it is over.
    pub fn running_frame(&self, now: Instant) -> Option<usize> {
        let frame = self.frame(now);
        self.effects
            .iter()
            .any(|effect| frame < effect.frames)
            .then_some(frame)
    }

    /// When to draw again. `None` once it is over.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        Some(self.started + FRAME * (self.running_frame(now)? as u32 + 1))
    }

    pub fn captions(&self, now: Instant) -> impl Iterator<Item = Caption<'_>> {
        let frame = self.frame(now);
        let running = self
            .effects
            .iter()
            .filter(move |effect| frame < effect.frames);
        running.filter_map(move |effect| {
            let (from, words) = effect.caption.as_ref()?;
            Some(Caption {
                words,
                role: effect.role,
                from: *from,
                lines_up: 1 + length(frame / FRAMES_A_LINE),
            })
        })
    }
}

/// Some rising words, as far as they have come.
pub struct Caption<'a> {
    pub words: &'a str,
    pub role: TileRole,
    pub from: Cell,
    pub lines_up: u16,
}
