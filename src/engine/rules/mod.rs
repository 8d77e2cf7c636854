//! The traits that a game implements: its rules, its controls and its words.

mod clues;
mod controls;
mod intent;
mod json;
mod machine;
mod notation;
mod world;

pub use clues::{Bookkeeping, Clues, Reminder};
pub use controls::{
    Aiming, Banner, COACH_TIPS, Control, Controls, ControlsHelp, Guard, HeldPencil, PENCIL_TIPS,
    Tip, with_the_pencil,
};
pub use intent::{
    BoardInput, CellReader, Intent, MenuItem, MouseButton, NameReader, PencilUse, Pick, Question,
    Tool,
};
pub use json::Json;
pub(crate) use json::pairs;
pub use machine::{MAX_MOVES, Rules, Status, Visible};
pub use notation::{Frame, Notation, Report};
pub use world::{RouteMap, StopState, World};
