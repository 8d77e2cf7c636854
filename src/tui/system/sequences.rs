//! What the bytes of one key, click or report mean.

use ratatui::layout::Position;

use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::tui::app::Input;

/// An escape sequence with more bytes than this is none that the arcade knows, and is dropped.
const LONGEST: usize = 64;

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
        [] | [0x1b] | [0x1b, b'O'] | [0x1b, b'[', b'['] => None,
        // The Linux console's F1 to F5.
        [0x1b, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some((Some(Key::Function(letter - b'A' + 1)).into(), 4))
        }
        // The older form of a mouse report.
        [0x1b, b'[', b'M', ref report @ ..] => {
            let report = report.first_chunk()?;
            let [button, x, y] = report.map(|byte| u16::from(byte.saturating_sub(32)));
            Some((mouse(button, x, y), 6))
        }
        [0x1b, b'[', ref rest @ ..] => {
            let Some(end) = rest.iter().position(|byte| !(b' '..=b'?').contains(byte)) else {
                return (rest.len() > LONGEST).then_some((Parsed::Unknown, bytes.len()));
            };
            if rest[end].is_ascii_control() {
                // It broke off, and this byte is a key of its own.
                return Some((Parsed::Unknown, 2 + end));
            }
            let parameters = String::from_utf8_lossy(&rest[..end]);
            Some((control_sequence(&parameters, rest[end]), 3 + end))
        }
        [0x1b, b'O', letter, ..] if !letter.is_ascii_control() => Some((keypad(letter).into(), 3)),
        [byte, ..] if byte.is_ascii() => Some((ascii(byte).into(), 1)),
        [first, ..] => match str::from_utf8(bytes) {
            Ok(text) => {
                let c = text.chars().next()?;
                Some((Some(Key::Char(c)).into(), c.len_utf8()))
            }
            Err(error) if error.error_len().is_none() => None,
            Err(_) => Some((Parsed::Input(latin_letter(first)), 1)),
        },
    }
}

/// A byte that is not UTF-8, from a terminal with an older encoding.
pub fn latin_letter(byte: u8) -> Input {
    Input::Key(Key::Char(byte.into()))
}

fn ascii(byte: u8) -> Option<Key> {
    match byte {
        b'\r' | b'\n' => Some(Key::Enter),
        b'\t' => Some(Key::Tab),
        0x08 | 0x7f => Some(Key::Backspace),
        0x1b => Some(Key::Esc),
        1..=26 => Some(Key::Ctrl(char::from(b'a' + byte - 1))),
        b' '.. => Some(Key::Char(byte.into())),
        _ => None,
    }
}

/// The key for the letter that ends a sequence, whether that began with `Esc [` or with `Esc O`.
fn lettered(letter: u8) -> Option<Key> {
    match letter {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        b'C' => Some(Key::Right),
        b'D' => Some(Key::Left),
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
        ([200], b'~') => Parsed::PasteStart,
        (&[number, ..], b'~') => numbered(number).into(),
        ([], b'I') => Parsed::Input(Input::FocusGained),
        ([], b'O') => Parsed::Input(Input::FocusLost),
        _ => lettered(last).into(),
    }
}

fn mouse(report: u16, x: u16, y: u16) -> Parsed {
    const SHIFT_OR_ALT: u16 = 4 | 8;
    const MODIFIERS: u16 = SHIFT_OR_ALT | 16;
    let position = Position::new(x.saturating_sub(1), y.saturating_sub(1));
    let is_sideways = report & SHIFT_OR_ALT != 0;
    Parsed::Input(match (report & !MODIFIERS, is_sideways) {
        (0, _) => Input::Click(position),
        (2, _) => Input::RightClick(position),
        (64, false) => Input::Wheel(Direction::Up),
        (65, false) => Input::Wheel(Direction::Down),
        (64 | 66, _) => Input::Wheel(Direction::Left),
        (65 | 67, _) => Input::Wheel(Direction::Right),
        _ => return Parsed::Unknown,
    })
}
