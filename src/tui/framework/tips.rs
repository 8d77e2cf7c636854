//! The keys that a screen lists in its footer and its help, and what they are called.

use crate::config::keys::{Action, Key, Keymap};
use crate::engine::rules::{Control, Tip};

/// A key as the footer and the help show it.
#[derive(Debug, Clone)]
pub struct KeyTip {
    pub keys: Keys,
    pub meaning: &'static str,
    /// Whether it is left to the help, which lists every key.
    pub is_only_in_help: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Of(Action),
    /// Several actions that belong together, such as the four directions.
    Group(&'static [Action]),
    Fixed(Key),
}

impl KeyTip {
    pub const ARROWS: Keys = Keys::Group(&[Action::Left, Action::Up, Action::Down, Action::Right]);
    pub const UP_DOWN: Keys = Keys::Group(&[Action::Up, Action::Down]);
    pub const LEFT_RIGHT: Keys = Keys::Group(&[Action::Left, Action::Right]);

    pub fn new(keys: Keys, meaning: &'static str) -> Self {
        Self {
            keys,
            meaning,
            is_only_in_help: false,
        }
    }

    /// Keeps it out of the footer, unless it is of use now.
    pub fn in_footer_if(self, is_of_use: bool) -> Self {
        Self {
            is_only_in_help: !is_of_use,
            ..self
        }
    }

    pub fn of(action: Action, meaning: &'static str) -> Self {
        Self::new(Keys::Of(action), meaning)
    }

    /// Adds the two keys that nearly every screen has. `back` says where Esc leads.
    pub fn with_help_and_back(mut tips: Vec<Self>, back: &'static str) -> Vec<Self> {
        tips.extend([Self::of(Action::Help, "help"), Self::of(Action::Back, back)]);
        tips
    }
}

impl From<Tip> for KeyTip {
    fn from(Tip(control, meaning): Tip) -> Self {
        Self::new(control.into(), meaning)
    }
}

impl From<Control> for Keys {
    fn from(control: Control) -> Self {
        match control {
            Control::Arrows => KeyTip::ARROWS,
            Control::Select => Self::Of(Action::Select),
            Control::Goto => Self::Of(Action::Goto),
            Control::Hint => Self::Of(Action::Hint),
            Control::Odds => Self::Of(Action::Odds),
            Control::Run => Self::Of(Action::Run),
            Control::Tool(tool) => Self::Of(Action::Tool(tool)),
            Control::Key(key) => Self::Fixed(Key::Char(key)),
        }
    }
}

impl Keys {
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Of(action) => Some(action),
            Self::Group(_) | Self::Fixed(_) => None,
        }
    }

    /// The main name first, and then that of each alternative.
    pub fn names(self, keymap: &Keymap) -> Vec<String> {
        match self {
            Self::Fixed(key) => vec![name(key)],
            Self::Of(action) => keymap.keys(action).iter().copied().map(name).collect(),
            Self::Group(actions) => (0..)
                .map_while(|place| set_name(actions, place, keymap))
                .collect(),
        }
    }

    /// Empty if no key is bound.
    pub fn main_name(self, keymap: &Keymap) -> String {
        self.names(keymap).into_iter().next().unwrap_or_default()
    }
}

/// The keys that have the same place among those of each action: "wasd".
fn set_name(actions: &[Action], place: usize, keymap: &Keymap) -> Option<String> {
    let mut set = Vec::new();
    for &action in actions {
        set.push(name(*keymap.keys(action).get(place)?));
    }
    let is_letters = set.iter().all(|key| key.chars().count() == 1);
    let joined = set.join(if is_letters { "" } else { "/" });
    // Players know these two sets in this order.
    Some(joined.replace("awsd", "wasd").replace("hkjl", "hjkl"))
}

fn name(key: Key) -> String {
    match key {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        _ => key.to_string(),
    }
}
