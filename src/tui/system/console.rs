//! Turns the events of the Windows console into what the player did.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::sequences::with_alt;
use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::engine::rules::MouseButton as Button;
use crate::tui::input::Input;

/// The keys of a paste come closer together than this, and those of a person do not.
const BURST_GAP: Duration = Duration::from_millis(15);
/// Nobody types this many characters in one burst.
const SHORTEST_PASTE: usize = 3;
/// An endless burst is passed on in pieces of this many keys.
const LONGEST_BURST: usize = 1 << 16;

/// The console sends a paste as a burst of keys, so keys that could be text wait for a moment.
#[derive(Debug, Default)]
pub struct ConsoleDecoder {
    /// The characters whose keys are down.
    pressed: Vec<char>,
    burst: Vec<Input>,
    deadline: Option<Instant>,
}

impl ConsoleDecoder {
    /// When to call [`Self::expire`]. Only a key puts it off, however much the mouse moves.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes an event from the console, and returns the inputs that are now complete.
    pub fn feed(&mut self, event: Event, now: Instant) -> Vec<Input> {
        let mut inputs = self.expire(now);
        let Some(input) = self.input(event) else {
            return inputs;
        };
        if input.as_text().is_some() && self.burst.len() < LONGEST_BURST {
            self.burst.push(input);
            self.deadline = Some(now + BURST_GAP);
        } else {
            inputs.extend(self.end_burst());
            inputs.push(input);
        }
        inputs
    }

    /// Once the deadline has passed, returns the keys that were waiting.
    pub fn expire(&mut self, now: Instant) -> Vec<Input> {
        match self.deadline {
            Some(deadline) if now >= deadline => self.end_burst(),
            _ => Vec::new(),
        }
    }

    fn end_burst(&mut self) -> Vec<Input> {
        self.deadline = None;
        let keys = std::mem::take(&mut self.burst);
        let text: String = keys.iter().filter_map(Input::as_text).collect();
        // The repeats of a held key can arrive together too, and are no paste.
        let is_one_key = text.chars().all(|c| text.starts_with(c));
        if keys.len() >= SHORTEST_PASTE && !is_one_key {
            return vec![Input::Paste(text)];
        }
        keys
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
        let key = match event.code {
            KeyCode::Char(c) if is_release => return self.release(c),
            KeyCode::Char(c) => {
                if !self.pressed.contains(&c) {
                    self.pressed.push(c);
                }
                Key::Char(c)
            }
            _ if is_release => return None,
            code if event.modifiers == KeyModifiers::SHIFT => named(code)?.shifted(),
            code => named(code)?,
        };
        let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = event.modifiers.contains(KeyModifiers::ALT);
        match key {
            // AltGr is reported as Ctrl and Alt together.
            _ if has_ctrl == has_alt => Some(key),
            Key::Char(c) if has_ctrl => Some(Key::Ctrl(c.to_ascii_lowercase())),
            Key::Char(_) | Key::Backspace | Key::Enter if has_alt => with_alt(key),
            _ => Some(key),
        }
    }

    /// A character that is typed by its Alt code is reported only as a release.
    fn release(&mut self, c: char) -> Option<Key> {
        // In fast typing keys overlap, and come up in any order.
        if self.pressed.contains(&c) {
            self.pressed.retain(|&own| own != c);
            return None;
        }
        // If Shift came up first, the key is now another character. And a letter or a digit needs
        // no code, so it went down before the window had the focus.
        let was_pressed = self.pressed.pop().is_some() || c.is_ascii_alphanumeric();
        (!was_pressed).then_some(Key::Char(c))
    }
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

    /// The inputs for events that come so many milliseconds apart.
    fn inputs_of(events: impl IntoIterator<Item = Event>, gap: u64) -> Vec<Input> {
        let (mut console, mut now) = (ConsoleDecoder::default(), Instant::now());
        let mut inputs = Vec::new();
        for event in events {
            now += Duration::from_millis(gap);
            inputs.extend(console.feed(event, now));
        }
        inputs.extend(console.expire(console.deadline().unwrap_or(now)));
        inputs
    }

    fn taps(codes: impl IntoIterator<Item = KeyCode>) -> Vec<Input> {
        let tap = |code| {
            [
                event(code, KeyEventKind::Press),
                event(code, KeyEventKind::Release),
            ]
        };
        inputs_of(codes.into_iter().flat_map(tap), 0)
    }

    fn down(c: char) -> Event {
        event(KeyCode::Char(c), KeyEventKind::Press)
    }

    fn up(c: char) -> Event {
        event(KeyCode::Char(c), KeyEventKind::Release)
    }

    fn typed(text: &str) -> Vec<Input> {
        text.chars().map(Key::Char).map(Input::Key).collect()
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
    fn alt_codes_and_altgr_letters_type_once_and_alt_types_nothing() {
        let with = |c, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers));
        let altgr = with('ą', KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(inputs_of([altgr, up('a'), up('é')], 40), typed("ąé"));
        let alt = with('q', KeyModifiers::ALT);
        assert_eq!(inputs_of([alt, up('q')], 40), [Input::Key(Key::Alt('q'))]);
    }

    #[test]
    fn keys_that_overlap_count_once_each() {
        let events = [down('w'), down('d'), up('w'), down('w'), up('d'), up('w')];
        assert_eq!(inputs_of(events, 40), typed("wdw"));
        assert_eq!(inputs_of([up('w')], 40), []);
    }

    #[test]
    fn a_moving_mouse_neither_holds_up_keys_nor_joins_them_into_a_paste() {
        let motion = MouseEvent {
            kind: MouseEventKind::Moved,
            column: 1,
            row: 1,
            modifiers: KeyModifiers::NONE,
        };
        let (mut console, mut now) = (ConsoleDecoder::default(), Instant::now());
        for c in "wasd".chars() {
            let mut inputs = console.feed(down(c), now);
            for _ in 0..4 {
                now += Duration::from_millis(5);
                inputs.extend(console.feed(Event::Mouse(motion), now));
            }
            assert_eq!(inputs, [Input::Key(Key::Char(c))]);
        }
    }
}
