//! What the bytes of one key, click or report mean.

use ratatui::layout::Position;

use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::engine::rules::MouseButton;
use crate::tui::input::Input;

pub const ESC: u8 = 0x1b;
/// Stands for bytes that are not UTF-8. It does nothing, and a name that holds it is refused.
pub const BAD_BYTE: Key = Key::Char(char::REPLACEMENT_CHARACTER);
/// An escape sequence with more bytes than this is none that the arcade knows, and is dropped.
const LONGEST: usize = 64;

/// In the older form of a mouse report, this stands for any button that has come up.
const RELEASE: u16 = 3;

pub enum Parsed {
    Input(Input),
    PasteStart,
    Unknown,
}

impl From<Option<Key>> for Parsed {
    fn from(key: Option<Key>) -> Self {
        key.map_or(Self::Unknown, |key| Self::Input(Input::Key(key)))
    }
}

/// Reads the first key, click or report, and says how many bytes it took. `None` if more must come.
pub fn parse(bytes: &[u8]) -> Option<(Parsed, usize)> {
    match *bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b'[', b'['] => None,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some((Some(Key::Function(letter - b'A' + 1)).into(), 4))
        }
        // The older form of a mouse report.
        [ESC, b'[', b'M', ref report @ ..] => {
            let report = report.first_chunk()?;
            let [button, x, y] = report.map(|byte| u16::from(byte.saturating_sub(32)));
            Some((mouse(button, x, y), 6))
        }
        [ESC, b'[', ref rest @ ..] => sequence(rest, control_sequence),
        [ESC, b'O', ref rest @ ..] => sequence(rest, |_modifiers, last| keypad(last).into()),
        // rxvt's Alt with an arrow or the like. It counts as that key, as it does in other terminals.
        [ESC, ESC, b'[' | b'O', ..] => {
            match parse(&bytes[1..])? {
                (key @ Parsed::Input(Input::Key(_)), length) => Some((key, 1 + length)),
                // Alt is never sent that way with a report, so this Esc is a key of its own.
                _ => Some((Some(Key::Esc).into(), 1)),
            }
        }
        [ESC, ESC, ..] => Some((Some(Key::Esc).into(), 1)),
        [ESC, ref rest @ ..] => {
            let (key, length) = character(rest)?;
            Some((key.and_then(with_alt).into(), 1 + length))
        }
        _ => {
            let (key, length) = character(bytes)?;
            Some((key.into(), length))
        }
    }
}

/// Reads the rest of an escape sequence after its first two bytes: parameters, and a last byte.
fn sequence(rest: &[u8], read: fn(&str, u8) -> Parsed) -> Option<(Parsed, usize)> {
    // By the standard, `$` is followed by more. But rxvt ends its shifted keys with it.
    let is_last = |&byte: &u8| byte == b'$' || !(b' '..=b'?').contains(&byte);
    let Some(end) = rest.iter().position(is_last) else {
        return (rest.len() > LONGEST).then_some((Parsed::Unknown, 2 + rest.len()));
    };
    if rest[end].is_ascii_control() {
        // It broke off, and this byte is a key of its own.
        return Some((Parsed::Unknown, 2 + end));
    }
    let parameters = String::from_utf8_lossy(&rest[..end]);
    Some((read(&parameters, rest[end]), 3 + end))
}

/// Reads a key that is sent as one character, and says how many bytes it took.
fn character(bytes: &[u8]) -> Option<(Option<Key>, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() {
        return Some((ascii(first), 1));
    }
    match str::from_utf8(bytes) {
        Ok(text) => {
            let c = text.chars().next()?;
            Some(((!c.is_control()).then_some(Key::Char(c)), c.len_utf8()))
        }
        // An error has no length while the rest of a character may still come.
        Err(error) => Some((Some(BAD_BYTE), error.error_len()?)),
    }
}

/// What a key is when Alt is held with it, if it is anything.
pub fn with_alt(key: Key) -> Option<Key> {
    match key {
        Key::Char(c) => Some(Key::Alt(c)),
        Key::Backspace => Some(Key::AltBackspace),
        // This is how the Linux console sends Shift-Tab.
        Key::Tab => Some(Key::BackTab),
        // Someone who wants to get out may well press Esc and then this at once.
        Key::Ctrl('c') => Some(key),
        _ => None,
    }
}

fn ascii(byte: u8) -> Option<Key> {
    match byte {
        b'\r' | b'\n' => Some(Key::Enter),
        b'\t' => Some(Key::Tab),
        0x08 | 0x7f => Some(Key::Backspace),

        1..=26 => Some(Key::Ctrl(char::from(b'a' + byte - 1))),
        b' '.. => Some(Key::Char(byte.into())),
        _ => None,
    }
}

/// The key for the letter that ends a sequence, whether that began with `Esc [` or with `Esc O`.
fn lettered(letter: u8) -> Option<Key> {
    match letter {
        // rxvt sends the small letters when Shift or Ctrl is held.
        b'A' | b'a' => Some(Key::Up),
        b'B' | b'b' => Some(Key::Down),
        b'C' | b'c' => Some(Key::Right),
        b'D' | b'd' => Some(Key::Left),
        b'H' => Some(Key::Home),
        b'F' => Some(Key::End),
        b'Z' => Some(Key::BackTab),
        b'P'..=b'S' => Some(Key::Function(letter - b'P' + 1)),
        _ => None,
    }
}

/// The key for `Esc O` and a letter.
fn keypad(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        // The signs and the digits, 64 above their own codes.
        b'j'..=b'y' => Some(Key::Char(char::from(letter - 64))),
        _ => lettered(letter),
    }
}

/// The key for `Esc [`, a number and `~`.
fn numbered(number: u16) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        11..=15 => Some(Key::Function(number as u8 - 10)),
        17..=21 => Some(Key::Function(number as u8 - 11)),
        23..=24 => Some(Key::Function(number as u8 - 12)),
        _ => None,
    }
}

/// Reads `Esc [`, numbers with semicolons between them, and a last byte that tells the kind.
fn control_sequence(parameters: &str, last: u8) -> Parsed {
    let fields = parameters.trim_start_matches('<').split(';');
    let numbers = Vec::from_iter(fields.map_while(|field| field.parse::<u16>().ok()));
    match (numbers.as_slice(), last) {
        (&[button, x, y], b'M') if parameters.starts_with('<') => mouse(button, x, y),
        (&[0..=30, x, y], b'm') if parameters.starts_with('<') => mouse(RELEASE, x, y),
        ([200], b'~') => Parsed::PasteStart,
        // rxvt has other endings for Shift, for Ctrl, and for both.
        (&[number, ..], b'~' | b'$' | b'^' | b'@') => numbered(number).into(),
        // st's Delete. F1 ends in this letter too, but only after numbers.
        ([], b'P') => Some(Key::Delete).into(),
        ([], b'I') => Parsed::Input(Input::FocusGained),
        ([], b'O') => Parsed::Input(Input::FocusLost),
        // An arrow with Shift, as most terminals and as rxvt send it.
        ([1, 2], b'A'..=b'D') | ([], b'a'..=b'd') if !parameters.starts_with('?') => {
            lettered(last).map(Key::shifted).into()
        }
        ([] | [1, _], _) if !parameters.starts_with('?') => lettered(last).into(),
        _ => Parsed::Unknown,
    }
}

/// A report's number names a button, with a bit added for each of Shift, Alt, Ctrl and motion.
fn mouse(report: u16, x: u16, y: u16) -> Parsed {
    const SHIFT: u16 = 4;
    const ALT: u16 = 8;
    const CTRL: u16 = 16;
    let position = Position::new(x.saturating_sub(1), y.saturating_sub(1));
    let is_marking = report & (ALT | CTRL) != 0;
    let is_sideways = report & (SHIFT | ALT) != 0;
    Parsed::Input(match report & !(SHIFT | ALT | CTRL) {
        0 if !is_marking => Input::ButtonDown(MouseButton::Choosing, position),
        0 | 2 => Input::ButtonDown(MouseButton::Marking, position),
        RELEASE => Input::ButtonUp(position),
        32 | 34 => Input::Drag(position),
        64 if !is_sideways => Input::Wheel(Direction::Up),
        65 if !is_sideways => Input::Wheel(Direction::Down),
        64 | 66 => Input::Wheel(Direction::Left),
        65 | 67 => Input::Wheel(Direction::Right),
        _ => return Parsed::Unknown,
    })
}
