//! Key bindings. This one table drives input, the footers and the help.

use std::fmt;

use crate::catalog::games;
use crate::engine::board::Direction;
use crate::engine::game::Game;
use crate::text::loose_toml::Entry;
use crate::text::{Fault, quote};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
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
    Flag,
    Cross,
    Undo,
    Clear,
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
    Result,
    Review,
    SavedGames,
}

struct Binding {
    action: Action,
    name: &'static str,
    scope: Scope,
    keys: &'static [Key],
    /// It is newer than some config files, so its default keys give way to theirs.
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

const fn offer(action: Action, name: &'static str, scope: Scope, keys: &'static [Key]) -> Binding {
    Binding {
        action,
        name,
        scope,
        keys,
        yields: true,
    }
}

const BINDINGS: [Binding; 29] = {
    use Key::Char;
    use Scope::Everywhere;
    [
        bind(
            Action::Up,
            "up",
            Everywhere,
            &[Key::Up, Char('w'), Char('k')],
        ),
        bind(
            Action::Down,
            "down",
            Everywhere,
            &[Key::Down, Char('s'), Char('j')],
        ),
        bind(
            Action::Left,
            "left",
            Everywhere,
            &[Key::Left, Char('a'), Char('h')],
        ),
        bind(
            Action::Right,
            "right",
            Everywhere,
            &[Key::Right, Char('d'), Char('l')],
        ),
        bind(
            Action::Select,
            "select",
            Everywhere,
            &[Key::Enter, Char(' ')],
        ),
        bind(Action::Back, "back", Everywhere, &[Key::Esc]),
        bind(
            Action::Help,
            "help",
            Everywhere,
            &[Char('?'), Key::Function(1)],
        ),
        bind(Action::Quit, "quit", Everywhere, &[Char('q')]),
        bind(Action::First, "first", Everywhere, &[Key::Home]),
        bind(Action::Last, "last", Everywhere, &[Key::End]),
        bind(Action::PageUp, "page_up", Everywhere, &[Key::PageUp]),
        bind(Action::PageDown, "page_down", Everywhere, &[Key::PageDown]),
        bind(Action::Goto, "goto", Scope::Board, &[Char('g')]),
        bind(Action::Hint, "hint", Scope::Board, &[Char('t')]),
        bind(Action::Odds, "odds", Scope::Board, &[Char('o')]),
        offer(Action::Flag, "flag", Scope::Board, &[Char('f')]),
        offer(Action::Cross, "cross", Scope::Board, &[Char('x')]),
        offer(Action::Undo, "undo", Scope::Board, &[Char('u')]),
        offer(Action::Clear, "clear", Scope::Board, &[Char('c')]),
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
        Self(
            BINDINGS
                .iter()
                .map(|binding| binding.keys.to_vec())
                .collect(),
        )
    }
}

impl Keymap {
    pub fn read(entries: &[Entry], warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let mut keymap = Self::default();
        let mut changed = Vec::new();
        for entry in entries {
            match BINDINGS
                .iter()
                .position(|binding| binding.name == entry.key)
            {
                Some(place) => {
                    keymap.0[place] = entry
                        .items()
                        .iter()
                        .map(read_key)
                        .collect::<Result<_, _>>()?;
                    changed.push((place, entry));
                }
                None => warnings.push(entry.unknown(&BINDINGS.map(|binding| binding.name))),
            }
        }
        for (place, binding) in BINDINGS.iter().enumerate() {
            if binding.yields && changed.iter().all(|&(own, _)| own != place) {
                let is_free = |key: &Key| keymap.rival(binding, *key).is_none();
                keymap.0[place] = binding.keys.iter().copied().filter(is_free).collect();
            }
        }
        for (place, entry) in changed {
            keymap
                .check(place, warnings, entry.line)
                .map_err(|fault| fault.at(entry.line))?;
        }
        Ok(keymap)
    }

    /// Another action that a key does where this one works.
    fn rival(&self, binding: &Binding, key: Key) -> Option<&'static str> {
        let mut others = self
            .bindings()
            .filter(|(other, _)| other.name != binding.name);
        others
            .find(|(other, keys)| keys.contains(&key) && other.scope.meets(binding.scope))
            .map(|(other, _)| other.name)
    }

    fn check(&self, place: usize, warnings: &mut Vec<Fault>, line: usize) -> Result<(), Fault> {
        let Binding {
            name,
            scope,
            yields,
            ..
        } = BINDINGS[place];
        if self.0[place].is_empty() && !yields {
            return Err(Fault::new(
                format!("`{name}` has no key"),
                "Give it at least one.",
            ));
        }
        for &key in &self.0[place] {
            let shown = quote(&key.to_string());
            if let Some(rival) = self.rival(&BINDINGS[place], key) {
                let cause =
                    format!("{shown} conflicts: it is bound to both `{name}` and `{rival}`");
                return Err(Fault::new(
                    cause,
                    format!("Choose another key, or also set `{rival}`."),
                ));
            }
            let uses_it = |game: &&&Game| game.keys.chars().any(|c| key == Key::Char(c));
            if scope.meets(Scope::Board)
                && let Some(game) = games().iter().find(uses_it)
            {
                let cause = format!(
                    "{shown} for `{name}` conflicts with a menu key of {}",
                    game.title
                );
                warnings.push(
                    Fault::new(cause, "Yours wins; that menu still opens with Enter.").at(line),
                );
            }
        }
        Ok(())
    }

    fn bindings(&self) -> impl Iterator<Item = (&'static Binding, &Vec<Key>)> {
        BINDINGS.iter().zip(&self.0)
    }

    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        let works_here = |own: Scope| own == Scope::Everywhere || own == scope;
        let found = self
            .bindings()
            .find(|(own, keys)| works_here(own.scope) && keys.contains(&key));
        found.map(|(binding, _)| binding.action)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.bindings()
            .find(|(binding, _)| binding.action == action)
            .map_or(&[], |(_, keys)| keys)
    }

    pub fn to_toml(&self) -> String {
        let line = |(binding, keys): (&Binding, &Vec<Key>)| {
            let keys = toml::Value::from(Vec::from_iter(keys.iter().map(Key::to_string)));
            format!("{} = {keys}\n", binding.name)
        };
        self.bindings().map(line).collect()
    }
}

impl Scope {
    fn meets(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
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

    pub fn parse(name: &str) -> Option<Self> {
        let name = match name.to_lowercase().as_str() {
            "" => "space".to_owned(),
            "escape" => "esc".to_owned(),
            "return" => "enter".to_owned(),
            name => name.to_owned(),
        };
        let single = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        let named = NAMED_KEYS
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(&name));
        let with_ctrl = name
            .strip_prefix("ctrl-")
            .or(name.strip_prefix("ctrl+"))
            .and_then(single);
        let function = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok());
        (named.map(|(_, key)| *key))
            .or(single(&name).map(Self::Char))
            .or(with_ctrl.filter(char::is_ascii_lowercase).map(Self::Ctrl))
            .or(function
                .filter(|number| (1..=12).contains(number))
                .map(Self::Function))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Char(c)) => write!(f, "{c}"),
            (_, Self::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            _ => Ok(()),
        }
    }
}
