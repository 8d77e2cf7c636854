//! Turns crossterm's events into what the player meant.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::config::keys::Key;
use crate::engine::grid::Direction;
use crate::text::MAX_LINE;
use crate::tui::app::Input;

/// How long an Esc waits to learn whether it is the first byte of another key.
const ESC_WAIT: Duration = Duration::from_millis(75);
/// How long after that the rest of such a key is still kept from being read as letters.
const STRAGGLER_WAIT: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Decoder {
    pending: Option<(Pending, Instant)>,
    esc_sent_at: Option<Instant>,
}

/// On a slow link an arrow key can arrive as Esc, `[` and `A`, and `A` would be a move.
#[derive(Debug)]
enum Pending {
    Esc,
    /// What has followed Esc and `[`.
    Sequence(String),
    /// A paste whose opening marker was split. Its closing one is lost, so a pause ends it.
    Paste(String),
}

impl Decoder {
    pub fn deadline(&self) -> Option<Instant> {
        self.pending.as_ref().map(|(_, deadline)| *deadline)
    }

    pub fn expire(&mut self, now: Instant) -> Option<Input> {
        let (pending, _) = self.pending.take_if(|(_, deadline)| now >= *deadline)?;
        self.esc_sent_at = matches!(pending, Pending::Esc).then_some(now);
        pending.give_up()
    }

    pub fn feed(&mut self, event: Event, now: Instant) -> Vec<Input> {
        let inputs = match event {
            Event::Key(key) => keys(key).into_iter().flatten().map(Input::Key).collect(),
            Event::Mouse(mouse) => Vec::from_iter(mouse_input(mouse)),
            Event::Paste(text) => vec![Input::Paste(text)],
            _ => Vec::new(),
        };
        inputs.into_iter().flat_map(|input| self.join(input, now)).flatten().collect()
    }

    fn join(&mut self, input: Input, now: Instant) -> [Option<Input>; 2] {
        let is_straggler = self.esc_sent_at.take().is_some_and(|sent| now < sent + STRAGGLER_WAIT);
        let pending = self.pending.take().map(|(pending, _)| pending);
        let mut wait_for = |pending, wait| self.pending = Some((pending, now + wait));
        match (pending, input) {
            (Some(Pending::Esc), Input::Key(Key::Char('[' | 'O'))) => {
                wait_for(Pending::Sequence(String::new()), STRAGGLER_WAIT)
            }
            (None, Input::Key(Key::Char('['))) if is_straggler => {
                wait_for(Pending::Sequence(String::new()), STRAGGLER_WAIT)
            }
            (Some(Pending::Sequence(so_far)), Input::Key(Key::Char(c))) if so_far.len() < 32 => {
                match (so_far.as_str(), c) {
                    ("200", '~') => wait_for(Pending::Paste(String::new()), STRAGGLER_WAIT),
                    (_, '@'..='~') => return [sequence_key(&so_far, c).map(Input::Key), None],
                    _ => wait_for(Pending::Sequence(format!("{so_far}{c}")), STRAGGLER_WAIT),
                }
            }
            (Some(Pending::Paste(mut text)), Input::Key(key)) => {
                text.extend((text.len() <= MAX_LINE).then_some(if let Key::Char(c) = key {
                    c
                } else {
                    ' '
                }));
                wait_for(Pending::Paste(text), ESC_WAIT);
            }
            (pending, Input::Key(Key::Esc)) => {
                wait_for(Pending::Esc, ESC_WAIT);
                return [pending.and_then(Pending::give_up), None];
            }
            (pending, input) => return [pending.and_then(Pending::give_up), Some(input)],
        }
        [None, None]
    }
}

impl Pending {
    fn give_up(self) -> Option<Input> {
        match self {
            Self::Esc => Some(Input::Key(Key::Esc)),
            Self::Sequence(_) => None,
            Self::Paste(text) => Some(Input::Paste(text)),
        }
    }
}

fn sequence_key(parameters: &str, last: char) -> Option<Key> {
    Some(match (parameters, last) {
        (_, 'A') => Key::Up,
        (_, 'B') => Key::Down,
        (_, 'C') => Key::Right,
        (_, 'D') => Key::Left,
        (_, 'H') | ("1", '~') => Key::Home,
        (_, 'F') | ("4", '~') => Key::End,
        ("3", '~') => Key::Delete,
        ("5", '~') => Key::PageUp,
        ("6", '~') => Key::PageDown,
        _ => return None,
    })
}

/// One event can be two keys: Esc and a letter that arrive together look like Alt and the letter.
fn keys(event: KeyEvent) -> [Option<Key>; 2] {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return [None, None],
        // The other byte for Backspace, and a line feed for Enter.
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char('j') if ctrl => Key::Enter,
        // Windows reports AltGr as Ctrl and Alt together.
        KeyCode::Char(c) if ctrl && alt && !matches!(c, 'c' | 'z') => {
            return [Some(Key::Char(c)), None];
        }
        KeyCode::Char(c) if ctrl => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return [None, None],
    };
    let follows_esc = cfg!(unix) && alt && matches!(key, Key::Char(_) | Key::Enter);
    [follows_esc.then_some(Key::Esc), Some(key)]
}

fn mouse_input(event: MouseEvent) -> Option<Input> {
    let sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Input::Click(Position::new(event.column, event.row))
        }
        MouseEventKind::ScrollUp if !sideways => Input::Wheel(Direction::Up),
        MouseEventKind::ScrollDown if !sideways => Input::Wheel(Direction::Down),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Input::Wheel(Direction::Left),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Input::Wheel(Direction::Right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(code, modifiers))
    }

    fn decode(events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        let mut inputs: Vec<_> =
            events.into_iter().flat_map(|event| decoder.feed(event, now)).collect();
        inputs.extend(decoder.expire(now + STRAGGLER_WAIT));
        inputs
    }

    fn after_esc(text: &str) -> Vec<Input> {
        let codes = [KeyCode::Esc].into_iter().chain(text.chars().map(KeyCode::Char));
        decode(codes.map(|code| press(code, KeyModifiers::NONE)))
    }

    #[test]
    fn split_sequences_are_put_together_or_dropped() {
        assert_eq!(after_esc("[A"), [Input::Key(Key::Up)]);
        assert_eq!(after_esc("OD"), [Input::Key(Key::Left)]);
        assert_eq!(after_esc("[<0;5;5M"), []);
        assert_eq!(after_esc("[200~wasd q"), [Input::Paste("wasd q".into())]);
        assert_eq!(after_esc("q"), [Input::Key(Key::Esc), Input::Key(Key::Char('q'))]);
        assert_eq!(after_esc(""), [Input::Key(Key::Esc)]);
    }

    #[test]
    fn the_rest_of_a_very_late_arrow_is_not_a_letter() {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        decoder.feed(press(KeyCode::Esc, KeyModifiers::NONE), start);
        assert_eq!(decoder.expire(start + ESC_WAIT), Some(Input::Key(Key::Esc)));
        let mut late =
            |c| decoder.feed(press(KeyCode::Char(c), KeyModifiers::NONE), start + 4 * ESC_WAIT);
        assert_eq!([late('['), late('D')], [vec![], vec![Input::Key(Key::Left)]]);
    }

    #[test]
    fn windows_releases_are_dropped_and_altgr_letters_type() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        let altgr = press(KeyCode::Char('ą'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(decode([Event::Key(release), altgr]), [Input::Key(Key::Char('ą'))]);
    }
}
