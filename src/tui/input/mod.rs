//! What the player did, and the filters that work out what they meant by it.

mod held_key;
mod mouse;
mod stray_clicks;
mod unmarked_paste;

use ratatui::layout::Position;

use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::engine::rules::MouseButton;

pub use held_key::HeldKey;
pub use mouse::Gesture;
pub use stray_clicks::StrayClicks;
pub use unmarked_paste::unmarked_paste;

/// Something that the player did, before the key bindings give it a meaning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// A character keeps its letter case here.
    Key(Key),
    Paste(String),
    ButtonDown(MouseButton, Position),
    /// The mouse has moved while a button is down.
    Drag(Position),
    ButtonUp(Position),
    Wheel(Direction),
    FocusGained,
    FocusLost,
}

impl Input {
    /// The character that this would be if it had been pasted.
    pub fn as_text(&self) -> Option<char> {
        match self {
            Self::Key(Key::Char(c)) => Some(*c),
            Self::Key(Key::Enter) => Some('\n'),
            Self::Key(Key::Tab) => Some('\t'),
            _ => None,
        }
    }
}
