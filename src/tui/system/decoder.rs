//! Turns the bytes that a Unix terminal sends into what the player did.
//!
//! crossterm's reader cannot be used for this: it blocks on a sequence that it does not know,
//! waits for ever for the end of a paste, and cannot tell a split arrow key from Esc.

use std::time::{Duration, Instant};

use super::sequences::{self, BAD_BYTE, ESC, Parsed};
use crate::config::keys::Key;
use crate::text::MAX_LINE;
use crate::text::decode::decode_typed;
use crate::tui::input::Input;

const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long an Esc waits to learn whether it is the first byte of another key.
const ESC_WAIT: Duration = Duration::from_millis(75);
/// How long a longer sequence, or a paste, waits for the rest of its bytes.
const STRAGGLER_WAIT: Duration = Duration::from_secs(1);

/// Each of these starts a longer sequence, and is also all that some key sends: Esc, Alt-[,
/// Alt-Shift-O, and Ctrl-Delete in st.
const AMBIGUOUS: [&[u8]; 5] = [b"\x1b", b"\x1b\x1b", b"\x1b[", b"\x1bO", b"\x1b[M"];

#[derive(Debug, Default)]
pub struct Decoder {
    /// The start of a key, or the last bytes of a paste.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    deadline: Option<Instant>,
    /// The ambiguous bytes that were last taken as a whole key because nothing followed, and when.
    given_up: Option<(Vec<u8>, Instant)>,
    is_after_return: bool,
}

impl Decoder {
    /// When to call [`Self::expire`].
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes bytes from the terminal, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        // On a slow link an arrow can arrive as Esc and, much later, `[A`. Put the Esc back, or
        // the `A` would be taken for a key.
        if let Some((start, at)) = self.given_up.take()
            && now < at + STRAGGLER_WAIT
            && completes(&start, bytes)
        {
            self.pending = start;
        }
        // Alt with a key comes in one piece. So a key that comes after a lone Esc is its own.
        if self.paste.is_none() && self.pending == [ESC] && !matches!(bytes, [b'[' | b'O', ..]) {
            self.pending.clear();
            inputs.push(Input::Key(Key::Esc));
        }
        for &byte in bytes {
            // Some terminals send both of these for one press of Enter.
            let was_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            if was_after_return && byte == b'\n' {
                continue;
            }
            self.pending.push(byte);
            if self.paste.is_some() {
                self.continue_paste(&mut inputs);
            } else {
                self.read_pending(&mut inputs);
            }
        }
        // Ctrl-C must get out of a paste that never ends. Pasted text may hold that byte too, but
        // only a typed one comes last.
        if self.paste.is_some() && bytes.ends_with(&[CTRL_C]) {
            (self.paste, self.pending) = (None, Vec::new());
            inputs.push(Input::Key(Key::Ctrl('c')));
        }
        self.deadline = match (&self.paste, self.pending.as_slice()) {
            (None, []) => None,
            (None, [_]) => Some(now + ESC_WAIT),
            (None, start) if AMBIGUOUS.contains(&start) => Some(now + ESC_WAIT),
            _ => Some(now + STRAGGLER_WAIT),
        };
        inputs
    }

    /// Once the deadline has passed, stops waiting for more bytes and reads those that came.
    pub fn expire(&mut self, now: Instant) -> Vec<Input> {
        if self.deadline.take_if(|deadline| now >= *deadline).is_none() {
            return Vec::new();
        }

        let pending = std::mem::take(&mut self.pending);
        if let Some(text) = self.paste.take() {
            return vec![Input::Paste(decode_typed(&text))];
        }
        if AMBIGUOUS.contains(&pending.as_slice()) {
            self.given_up = Some((pending.clone(), now));
        }
        let keys = match pending.as_slice() {
            [ESC] | [ESC, ESC] => vec![Key::Esc; pending.len()],
            [] | [ESC, ..] => Vec::new(),
            _ => vec![BAD_BYTE],
        };
        keys.into_iter().map(Input::Key).collect()
    }

    fn read_pending(&mut self, inputs: &mut Vec<Input>) {
        while let Some((parsed, length)) = sequences::parse(&self.pending) {
            self.pending.drain(..length);
            match parsed {
                Parsed::Input(input) => inputs.push(input),
                Parsed::PasteStart => self.paste = Some(Vec::new()),
                Parsed::Unknown => {}
            }
        }
    }

    fn continue_paste(&mut self, inputs: &mut Vec<Input>) {
        let Some(text) = &mut self.paste else { return };
        while !PASTE_END.starts_with(&self.pending) {
            let byte = self.pending.remove(0);
            // A little past the limit is enough to have it refused.
            if text.len() < 2 * MAX_LINE + 2 {
                text.push(byte);
            }
        }
        if self.pending == PASTE_END {
            inputs.push(Input::Paste(decode_typed(text)));
            (self.paste, self.pending) = (None, Vec::new());
        }
    }
}

/// Whether late bytes are more likely the rest of a sequence than a key that was typed.
fn completes(start: &[u8], late: &[u8]) -> bool {
    if start.ends_with(&[ESC]) {
        // The rest of an arrow is `[A` or `OA`.
        return matches!(late, [b'[', ..] | [b'O', b'A'..=b'Z', ..]);
    }
    match late {
        // A sequence of its own.
        [ESC, ..] => false,
        // After `Esc [`, an `A` ends an arrow, but a `t` was typed.
        [only] => start.len() == 2 && only.is_ascii_uppercase(),
        // Nobody types several keys in one instant.
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::engine::rules::MouseButton;

    fn in_pieces_of(size: usize, bytes: &[u8]) -> Vec<Input> {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        let pieces = bytes.chunks(size);
        let mut inputs = Vec::from_iter(pieces.flat_map(|piece| decoder.feed(piece, now)));
        inputs.extend(decoder.expire(now + STRAGGLER_WAIT));
        inputs
    }

    fn in_one_write(bytes: &[u8]) -> Vec<Input> {
        in_pieces_of(usize::MAX, bytes)
    }

    /// The result, which must not depend on how the bytes were cut into pieces.
    fn inputs_of(bytes: &[u8]) -> Vec<Input> {
        assert_eq!(in_pieces_of(1, bytes), in_one_write(bytes));
        in_one_write(bytes)
    }

    fn keys<const N: usize>(keys: [Key; N]) -> [Input; N] {
        keys.map(Input::Key)
    }

    #[test]
    fn every_spelling_of_a_key_is_read() {
        assert_eq!(inputs_of(b"\x1b[A\x1bOA\x1b[1;5A"), keys([Key::Up; 3]));
        assert_eq!(inputs_of(b"\r\n\n\x1bOM"), keys([Key::Enter; 3]));
        assert_eq!(inputs_of(b"\x7f\x08"), keys([Key::Backspace; 2]));
        assert_eq!(
            inputs_of(b"\x1bOP\x1b[11~\x1b[[A"),
            keys([Key::Function(1); 3])
        );
        assert_eq!(
            inputs_of(b"\x1b[24~\x1bOs"),
            keys([Key::Function(12), Key::Char('3')])
        );
        assert_eq!(
            inputs_of(b"\x1b[P\x1b[3$\x1b[3^\x1b[3;5~"),
            keys([Key::Delete; 4])
        );
        assert_eq!(
            inputs_of(b"\x1bO2Q\x1b[1;2Q\x1bO1;2Q"),
            keys([Key::Function(2); 3])
        );
        assert_eq!(inputs_of(b"\x1bOd"), keys([Key::Left]));
        assert_eq!(
            inputs_of(b"\x1b[d\x1b[1;2D"),
            keys([Key::Left.shifted(); 2])
        );
    }

    #[test]
    fn alt_with_a_key_is_neither_esc_nor_that_key() {
        assert_eq!(
            in_one_write("\x1bq\x1b\x7f\x1bé\x1b\r\x1b\t\x1b\x1b[D".as_bytes()),
            keys([
                Key::Alt('q'),
                Key::AltBackspace,
                Key::Alt('é'),
                Key::BackTab,
                Key::Left
            ])
        );
        assert_eq!(in_pieces_of(1, b"\x1bq"), keys([Key::Esc, Key::Char('q')]));
        assert_eq!(inputs_of(b"\x1b\x1b\x1b"), keys([Key::Esc; 3]));
        assert_eq!(
            in_one_write(b"\x1b\x1b[O"),
            [Input::Key(Key::Esc), Input::FocusLost]
        );
        assert_eq!(in_one_write(b"\x1b\x03"), keys([Key::Ctrl('c')]));
    }

    #[test]
    fn a_key_that_looks_like_the_start_of_a_sequence_does_not_eat_the_next() {
        for start in [&b"\x1b["[..], b"\x1bO", b"\x1b[M"] {
            let (mut decoder, now) = (Decoder::default(), Instant::now());
            assert_eq!(decoder.feed(start, now), []);
            assert_eq!(decoder.expire(now + ESC_WAIT), []);
            assert_eq!(
                decoder.feed(b"t", now + 2 * ESC_WAIT),
                keys([Key::Char('t')])
            );
        }
    }

    #[test]
    fn letters_are_read_in_utf8_and_a_bad_byte_is_no_letter() {
        assert_eq!(
            inputs_of("é虎".as_bytes()),
            keys([Key::Char('é'), Key::Char('虎')])
        );
        assert_eq!(
            inputs_of(b"\xe9a\xe4"),
            keys([BAD_BYTE, Key::Char('a'), BAD_BYTE])
        );
        assert_eq!(
            inputs_of(b"\x1b[200~\xe9 \xc3\xa9\x1b[201~"),
            [Input::Paste("\u{fffd} é".into())]
        );
    }

    #[test]
    fn an_unknown_or_broken_sequence_is_dropped_and_the_next_key_is_read() {
        assert_eq!(
            inputs_of(b"\x1b[Ed\x1b[?1;2cd\x1b[12"),
            keys([Key::Char('d'); 2])
        );
        assert_eq!(inputs_of(b"\x1b[1;\x03"), keys([Key::Ctrl('c')]));
    }

    #[test]
    fn the_mouse_is_read_in_both_forms() {
        let (place, next) = (Position::new(4, 0), Position::new(5, 0));
        let click = [
            Input::ButtonDown(MouseButton::Choosing, place),
            Input::ButtonUp(place),
        ];
        assert_eq!(inputs_of(b"\x1b[<0;5;0M\x1b[<0;5;1m"), click);
        assert_eq!(inputs_of(b"\x1b[M %!\x1b[M#%!"), click);
        // The right button, and the left one with Alt and with Ctrl.
        for button in [2, 8, 16] {
            let moving = button + 32;
            let run = format!("\x1b[<{button};5;1M\x1b[<{moving};6;1M\x1b[<{button};6;1m");
            let down = Input::ButtonDown(MouseButton::Marking, place);
            assert_eq!(
                inputs_of(run.as_bytes()),
                [down, Input::Drag(next), Input::ButtonUp(next)]
            );
        }
    }

    #[test]
    fn a_paste_is_text_even_if_it_never_ends() {
        assert_eq!(
            inputs_of(b"\x1b[200~wasd \x1b[Aq\x1b[201~"),
            [Input::Paste("wasd \x1b[Aq".into())]
        );
        assert_eq!(inputs_of(b"\x1b[200~wasd"), [Input::Paste("wasd".into())]);
        assert_eq!(inputs_of(b"\x1b[200~wasd\x03"), keys([Key::Ctrl('c')]));
    }

    #[test]
    fn the_rest_of_a_very_late_arrow_is_not_a_letter() {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        decoder.feed(b"\x1b", start);
        assert_eq!(decoder.expire(start + ESC_WAIT), keys([Key::Esc]));
        assert_eq!(decoder.feed(b"[D", start + 4 * ESC_WAIT), keys([Key::Left]));

        decoder.feed(b"\x1b[", start);
        decoder.expire(start + ESC_WAIT);
        assert_eq!(decoder.feed(b"D", start + 4 * ESC_WAIT), keys([Key::Left]));
    }
}
