//! Turns the events of the Windows console into what the player did.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::tui::input::{Button, Input};

/// Nobody types this many characters in one instant.
const SHORTEST_PASTE: usize = 3;

#[derive(Debug, Default)]
pub struct ConsoleDecoder {
    /// The characters whose keys are down.
    pressed: Vec<char>,
}

impl ConsoleDecoder {
    /// Reads events that arrived together. The console sends a paste as a burst of keys.
    pub fn read(&mut self, burst: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let inputs = Vec::from_iter(burst.into_iter().filter_map(|event| self.input(event)));
        match pasted_text(&inputs) {
            Some(text) => vec![Input::Paste(text)],
            None => inputs,
        }
    }

    fn input(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(event) => self.key(event).map(Input::Key),
            Event::Mouse(event) => mouse(event),
            Event::FocusGained => Some(Input::FocusGained),
            Event::FocusLost => {
                self.pressed.clear();
                Some(Input::FocusLost)
            }
            _ => None,
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = event.code else {
            return named(event.code).filter(|_| !is_release);
        };
        if is_release {
            // A character typed by its Alt code is reported only as a release. Any other release
            // ends a press, though perhaps as another character, if Shift went up first.
            let was_pressed = self.pressed.pop().is_some();
            return (!was_pressed).then_some(Key::Char(c));
        }
        if self.pressed.last() != Some(&c) {
            self.pressed.push(c);
        }
        // AltGr is reported as Ctrl and Alt together.
        if event.modifiers.contains(KeyModifiers::CONTROL)
            && !event.modifiers.contains(KeyModifiers::ALT)
        {
            Some(Key::Ctrl(c.to_ascii_lowercase()))
        } else {
            Some(Key::Char(c))
        }
    }
}

fn pasted_text(inputs: &[Input]) -> Option<String> {
    let mut text = String::new();
    for input in inputs {
        text.push(match input {
            Input::Key(Key::Char(c)) => *c,
            Input::Key(Key::Enter) => '\n',
            Input::Key(Key::Tab) => '\t',
            _ => return None,
        });
    }
    // The repeats of a held key can arrive together too, and are no paste.
    let is_one_key = text.chars().all(|c| text.starts_with(c));
    (text.chars().count() >= SHORTEST_PASTE && !is_one_key).then_some(text)
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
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
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    let shift_or_alt = KeyModifiers::SHIFT | KeyModifiers::ALT;
    let is_sideways = event.modifiers.intersects(shift_or_alt);
    let ctrl_or_alt = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let is_marking = event.modifiers.intersects(ctrl_or_alt);
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Middle) => return None,
        MouseEventKind::Down(MouseButton::Left) if !is_marking => {
            Input::ButtonDown(Button::Choosing, position)
        }
        MouseEventKind::Down(_) => Input::ButtonDown(Button::Marking, position),
        MouseEventKind::Drag(_) => Input::Drag(position),
        MouseEventKind::Up(_) => Input::ButtonUp(position),
        MouseEventKind::ScrollUp if !is_sideways => Input::Wheel(Direction::Up),
        MouseEventKind::ScrollDown if !is_sideways => Input::Wheel(Direction::Down),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Input::Wheel(Direction::Left),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Input::Wheel(Direction::Right),
        MouseEventKind::Moved => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn taps(codes: impl IntoIterator<Item = KeyCode>) -> Vec<Input> {
        let kinds = [KeyEventKind::Press, KeyEventKind::Release];
        ConsoleDecoder::default().read(
            codes
                .into_iter()
                .flat_map(|code| kinds.map(|kind| event(code, kind))),
        )
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_burst_of_other_keys_is_not() {
        assert_eq!(
            taps("dig it".chars().map(KeyCode::Char)),
            [Input::Paste("dig it".into())]
        );
        assert_eq!(
            taps([KeyCode::Enter, KeyCode::Right, KeyCode::Enter]),
            [Key::Enter, Key::Right, Key::Enter].map(Input::Key)
        );
        assert_eq!(taps([KeyCode::Char('d'); 4]).len(), 4);
    }

    #[test]
    fn alt_codes_and_altgr_letters_type_once() {
        let mut console = ConsoleDecoder::default();
        let altgr = KeyEvent::new(
            KeyCode::Char('ą'),
            KeyModifiers::CONTROL | KeyModifiers::ALT,
        );
        let release = |c| event(KeyCode::Char(c), KeyEventKind::Release);
        assert_eq!(
            console.read([Event::Key(altgr), release('a')]),
            [Input::Key(Key::Char('ą'))]
        );
        assert_eq!(console.read([release('é')]), [Input::Key(Key::Char('é'))]);
    }
}
