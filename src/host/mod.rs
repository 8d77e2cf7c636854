//! What the program asks of the machine that it runs on: the time, a random seed, the locale,
//! the clipboard and signals.

mod clipboard;
mod clock;
pub mod signals;

use std::io::IsTerminal;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::game::Setup;
pub use clipboard::copy_to_clipboard;
pub use clock::Clock;

pub fn fresh_seed() -> u64 {
    let seed = SysRng
        .try_next_u64()
        .expect("every system that Rust runs on gives random numbers");
    seed % Setup::SHORT_SEEDS as u64
}

/// Whether a variable of the environment is there, and not empty.
pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Whether the terminal expects an encoding other than UTF-8, in which our signs would be garbled.
pub fn locale_needs_ascii() -> bool {
    let value = |name| std::env::var(name).unwrap_or_default();
    let values = ["LC_ALL", "LC_CTYPE", "LANG"].map(value);
    let locale = values.into_iter().find(|value| !value.is_empty());
    let locale = locale.unwrap_or_default().to_lowercase().replace('-', "");
    if locale.contains("utf8") {
        return false;
    }
    let names_an_encoding = locale.contains('.');
    // Containers often have no locale, yet a modern terminal. But these two follow the locale.
    let is_strict = value("TERM").starts_with("rxvt") || value("XTERM_LOCALE") == "C";
    let is_old = is_strict || locale == "c" || locale == "posix";
    // Scripts set the C locale to be predictable, and still want names as they were typed.
    names_an_encoding || (is_old && std::io::stdout().is_terminal())
}
