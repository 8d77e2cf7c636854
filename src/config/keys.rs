//! Key bindings. This one table drives input, the footers and the help.

use std::fmt;

use crate::catalog::games;
use crate::engine::board::Direction;
use crate::engine::game::Game;
use crate::engine::rules::Tool;
use crate::text::loose_toml::Entry;
use crate::text::{Fault, quote};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// These two cannot be bound. They only edit text.
    Alt(char),
    AltBackspace,
    Function(u8),
    /// Shift with an arrow. It cannot be bound: it is that arrow, and on paper it marks a run.
    Shifted(Direction),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED_KEYS: [(&str, Key); 15] = [
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Enter", Key::Enter),
    ("Space", Key::Char(' ')),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("BackTab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

/// What a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Select,
    Back,
    Help,
    Quit,
    First,
    Last,
    PageUp,
    PageDown,
    Goto,
    Hint,
    Odds,
    Pause,
    Run,
    Tool(Tool),
    Review,
    Truth,
    Mistake,
    Autoplay,
    PlayOn,
    Explain,
    Retry,
    Copy,
    Board,
    Delete,
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Where an action works. One key may serve several actions that never work in the same place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Board,
    /// A paper puzzle, where the keys of every board work too.
    Paper,
    Result,
    Review,
    SavedGames,
}

/// An action with its default keys. `name` is what the `[keys]` table of config.toml calls it.
struct Binding {
    action: Action,
    name: &'static str,
    scope: Scope,
    keys: &'static [Key],
    /// Whether it loses a default key that the config file gives to another action. A file written
    /// before this action existed may use that key, and must not become invalid.
    yields: bool,
}

const fn bind(action: Action, name: &'static str, scope: Scope, keys: &'static [Key]) -> Binding {
    Binding {
        action,
        name,
        scope,
        keys,
        yields: false,
    }
}

const fn everywhere(action: Action, name: &'static str, keys: &'static [Key]) -> Binding {
    bind(action, name, Scope::Everywhere, keys)
}

/// A binding that [yields](Binding::yields) its default keys.
const fn offer(action: Action, name: &'static str, scope: Scope, keys: &'static [Key]) -> Binding {
    let mut binding = bind(action, name, scope, keys);
    binding.yields = true;
    binding
}

const BINDINGS: [Binding; 40] = {
    use Key::Char;
    [
        everywhere(Action::Up, "up", &[Key::Up, Char('w'), Char('k')]),
        everywhere(Action::Down, "down", &[Key::Down, Char('s'), Char('j')]),
        everywhere(Action::Left, "left", &[Key::Left, Char('a'), Char('h')]),
        everywhere(Action::Right, "right", &[Key::Right, Char('d'), Char('l')]),
        everywhere(Action::Select, "select", &[Key::Enter, Char(' ')]),
        everywhere(Action::Back, "back", &[Key::Esc]),
        everywhere(Action::Help, "help", &[Char('?'), Key::Function(1)]),
        everywhere(Action::Quit, "quit", &[Char('q')]),
        everywhere(Action::First, "first", &[Key::Home]),
        everywhere(Action::Last, "last", &[Key::End]),
        everywhere(Action::PageUp, "page_up", &[Key::PageUp]),
        everywhere(Action::PageDown, "page_down", &[Key::PageDown]),
        bind(Action::Goto, "goto", Scope::Board, &[Char('g')]),
        bind(Action::Hint, "hint", Scope::Board, &[Char('t')]),
        bind(Action::Odds, "odds", Scope::Board, &[Char('o')]),
        offer(Action::Pause, "pause", Scope::Board, &[Char('p')]),
        offer(Action::Tool(Tool::Flag), "flag", Scope::Board, &[Char('f')]),
        offer(
            Action::Tool(Tool::Cross),
            "cross",
            Scope::Board,
            &[Char('x')],
        ),
        offer(Action::Tool(Tool::Undo), "undo", Scope::Board, &[Char('u')]),
        offer(
            Action::Tool(Tool::Clear),
            "clear",
            Scope::Board,
            &[Char('c')],
        ),
        offer(
            Action::Tool(Tool::Confirm),
            "confirm",
            Scope::Board,
            &[Char('y'), Key::Tab],
        ),
        offer(
            Action::Tool(Tool::Erase),
            "erase",
            Scope::Paper,
            &[Char('e'), Key::Backspace, Key::Delete],
        ),
        offer(Action::Run, "run", Scope::Paper, &[Char('m')]),
        offer(
            Action::Tool(Tool::CrossRow),
            "cross_row",
            Scope::Paper,
            &[Char('-')],
        ),
        offer(
            Action::Tool(Tool::CrossColumn),
            "cross_column",
            Scope::Paper,
            &[Char('|'), Char('\\')],
        ),
        offer(Action::Tool(Tool::Redo), "redo", Scope::Paper, &[Char('r')]),
        offer(
            Action::Tool(Tool::Restart),
            "restart",
            Scope::Paper,
            &[Char('b')],
        ),
        offer(
            Action::Tool(Tool::Check),
            "check",
            Scope::Paper,
            &[Char('v')],
        ),
        offer(Action::Tool(Tool::Idea), "idea", Scope::Paper, &[Char('i')]),
        offer(
            Action::Tool(Tool::DropIdea),
            "drop_idea",
            Scope::Paper,
            &[Char('n')],
        ),
        bind(Action::Review, "review", Scope::Result, &[Char('r')]),
        bind(Action::Truth, "truth", Scope::Review, &[Char('v')]),
        bind(Action::Mistake, "mistake", Scope::Review, &[Char('m')]),
        bind(Action::Autoplay, "autoplay", Scope::Review, &[Char('p')]),
        bind(Action::PlayOn, "play_on", Scope::Review, &[Char('b')]),
        offer(Action::Explain, "explain", Scope::Review, &[Char('e')]),
        offer(Action::Retry, "retry", Scope::Review, &[Char('t')]),
        offer(Action::Copy, "copy", Scope::Result, &[Char('c')]),
        offer(Action::Board, "board", Scope::Result, &[Char('v')]),
        bind(
            Action::Delete,
            "delete",
            Scope::SavedGames,
            &[Key::Delete, Key::Backspace],
        ),
    ]
};

/// The keys of each binding, in the order of [`BINDINGS`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(BINDINGS.map(|binding| binding.keys.to_vec()).into())
    }
}

impl Keymap {
    /// Reads the `[keys]` table. An action that it leaves out has its default keys.
    pub fn read(entries: &[Entry], warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let mut keymap = Self::default();
        let names = BINDINGS.map(|binding| binding.name);
        let mut changed = Vec::new();
        for entry in entries {
            let Some(place) = names.iter().position(|&name| name == entry.key) else {
                warnings.push(entry.unknown(&names));
                continue;
            };
            let keys = entry.items().iter().map(read_key);
            keymap.0[place] = keys.collect::<Result<_, _>>()?;
            changed.push((place, entry.line));
        }
        for (place, binding) in BINDINGS.iter().enumerate() {
            if binding.yields && changed.iter().all(|&(own, _)| own != place) {
                let is_free = |key: &Key| keymap.rival(binding, *key).is_none();
                keymap.0[place] = binding.keys.iter().copied().filter(is_free).collect();
            }
        }
        for (place, line) in changed {
            keymap.check(place, line, warnings)?;
        }
        Ok(keymap)
    }

    /// The name of another action that has this key, and works in the same place as `binding`.
    fn rival(&self, binding: &Binding, key: Key) -> Option<&'static str> {
        for (other, keys) in self.bindings() {
            if other.name != binding.name
                && other.scope.overlaps(binding.scope)
                && keys.contains(&key)
            {
                return Some(other.name);
            }
        }
        None
    }

    /// Refuses the keys that a line of the file gave to one binding, if they conflict with another.
    fn check(&self, place: usize, line: usize, warnings: &mut Vec<Fault>) -> Result<(), Fault> {
        let (binding, keys) = (&BINDINGS[place], &self.0[place]);
        let name = binding.name;
        if keys.is_empty() && !binding.yields {
            let cause = format!("`{name}` has no key");
            return Err(Fault::new(cause, "Give it at least one.").at(line));
        }
        for &key in keys {
            let shown = quote(&key.to_string());
            if let Some(rival) = self.rival(binding, key) {
                let cause =
                    format!("{shown} conflicts: it is bound to both `{name}` and `{rival}`");
                let remedy = format!("Choose another key, or also set `{rival}`.");
                return Err(Fault::new(cause, remedy).at(line));
            }
            if Scope::Board.has_keys_of(binding.scope)
                && let Key::Char(letter) = key
                && let Some(Game { title, .. }) =
                    games().iter().find(|game| game.keys.contains(letter))
            {
                let cause = format!("{shown} for `{name}` conflicts with a menu key of {title}");
                let remedy = "Yours wins; that menu still opens with Enter.";
                warnings.push(Fault::new(cause, remedy).at(line));
            }
        }
        Ok(())
    }

    fn bindings(&self) -> impl Iterator<Item = (&'static Binding, &Vec<Key>)> {
        BINDINGS.iter().zip(&self.0)
    }

    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        let mut here = self
            .bindings()
            .filter(|(own, _)| scope.has_keys_of(own.scope));
        let (binding, _) = here.find(|(_, keys)| keys.contains(&key))?;
        Some(binding.action)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        let found = self.bindings().find(|(own, _)| own.action == action);
        found.expect("every action has a binding").1
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for (binding, keys) in self.bindings() {
            let keys: Vec<String> = keys.iter().map(Key::to_string).collect();
            text += &format!("{} = {}\n", binding.name, toml::Value::from(keys));
        }
        text
    }
}

impl Scope {
    /// The narrowest that has the keys of every board, and of these actions too.
    pub fn of_board_with(mut actions: impl Iterator<Item = Action>) -> Self {
        let is_for_paper = |action| {
            BINDINGS
                .iter()
                .any(|own| own.action == action && own.scope == Self::Paper)
        };
        if actions.any(is_for_paper) {
            Self::Paper
        } else {
            Self::Board
        }
    }

    fn overlaps(self, other: Self) -> bool {
        self.has_keys_of(other) || other.has_keys_of(self)
    }

    fn has_keys_of(self, other: Self) -> bool {
        self == other || other == Self::Everywhere || (self, other) == (Self::Paper, Self::Board)
    }
}

fn read_key(entry: &Entry) -> Result<Key, Fault> {
    let wanted = "a character, F1 to F12, Ctrl-A or the like, or a name such as Enter, Tab or Up";
    match entry.text().and_then(Key::parse) {
        // Terminals use these for signals, repainting, Backspace, Tab and Enter.
        Some(Key::Ctrl('c' | 'z' | 'l' | 'h' | 'i' | 'j' | 'm')) => {
            Err(entry.wrong("a key that the terminal does not reserve"))
        }
        Some(key) => Ok(key),
        None => Err(entry.wrong(wanted)),
    }
}

impl Key {
    /// The key as it is bound: letters are lower case, whatever Caps Lock says.
    pub fn folded(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(c.to_lowercase().next().unwrap_or(c)),
            other => other,
        }
    }

    /// The key with Shift held, if that makes it another.
    pub fn shifted(self) -> Self {
        match self {
            Self::Up => Self::Shifted(Direction::Up),
            Self::Down => Self::Shifted(Direction::Down),
            Self::Left => Self::Shifted(Direction::Left),
            Self::Right => Self::Shifted(Direction::Right),
            other => other,
        }
    }

    pub fn unshifted(self) -> Self {
        match self {
            Self::Shifted(Direction::Up) => Self::Up,
            Self::Shifted(Direction::Down) => Self::Down,
            Self::Shifted(Direction::Left) => Self::Left,
            Self::Shifted(Direction::Right) => Self::Right,
            other => other,
        }
    }

    /// Reads a key as config.toml names it: `Enter`, `g`, `Ctrl-A` or `F5`.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let name = match name.as_str() {
            "" => "space",
            "escape" => "esc",
            "return" => "enter",
            name => name,
        };
        for (known, key) in NAMED_KEYS {
            if known.eq_ignore_ascii_case(name) {
                return Some(key);
            }
        }
        if let Ok(c) = name.parse::<char>() {
            return (!c.is_control()).then_some(Self::Char(c));
        }
        if let Some(rest) = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+")) {
            let letter: char = rest.parse().ok()?;
            return letter.is_ascii_lowercase().then_some(Self::Ctrl(letter));
        }
        let number = name.strip_prefix('f')?.parse().ok()?;
        (1..=12).contains(&number).then_some(Self::Function(number))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Char(c)) => write!(f, "{c}"),
            (_, Self::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Shifted(_)) => write!(f, "Shift-{}", self.unshifted()),
            _ => Ok(()),
        }
    }
}
