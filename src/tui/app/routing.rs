//! Turns keys, pastes and the mouse into messages for the top screen.

use std::time::Instant;

use ratatui::layout::Position;

use super::App;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::rules::MouseButton;
use crate::text::MAX_LINE;
use crate::tui::framework::{Message, Pasted};
use crate::tui::input::{Gesture, HeldKey, Input};

#[derive(PartialEq)]
enum Meant {
    ForThePause,
    ForTheScreen,
}

impl App {
    /// Acts on one input. `context.now` is when it came.
    pub fn handle(&mut self, input: Input) {
        self.end_waits();
        if self.follow_presence(&input) == Meant::ForThePause {
            return;
        }
        let is_something_else = match input {
            Input::Key(key) => !self.held_key.is(key),
            Input::FocusGained | Input::FocusLost => false,
            _ => true,
        };
        if is_something_else && let Some(waiting) = self.held_key.take_waiting() {
            self.press(waiting);
        }
        let goes_with_gesture = matches!(
            input,
            Input::Drag(_) | Input::ButtonUp(_) | Input::FocusGained
        );
        if !goes_with_gesture
            && let Some(message) = self.gesture.take().and_then(Gesture::into_marks)
        {
            self.act_on(message);
        }
        let now = self.context.now;
        match input {
            Input::Key(Key::Ctrl('c')) => self.close_down_to(0),
            Input::Key(key) => self.key_down(key),
            Input::Paste(text) if text.len() > MAX_LINE => {
                let complaint = "That paste is too long: the limit is 4 KiB.";
                self.context.notify(complaint);
            }
            Input::Paste(text) => self.act_on(Message::Paste(Pasted::new(text))),
            Input::ButtonDown(button, position) => self.button_down(button, position),
            Input::Drag(position) => self.drag(position),
            Input::ButtonUp(position) => self.button_up(position),
            Input::Wheel(direction) => self.act_on(Message::Wheel(direction)),
            Input::FocusGained => self.stray_clicks.focus_gained(now),
            Input::FocusLost => self.stray_clicks.focus_lost(),
        }
    }

    /// Stops or starts the clock. What only ends a pause must not also act on the board behind it.
    fn follow_presence(&mut self, input: &Input) -> Meant {
        let (now, is_covered) = (self.context.now, self.is_covered());
        let is_just_uncovered = std::mem::take(&mut self.is_just_uncovered);
        match *input {
            Input::FocusLost => self.step_away(now),
            Input::FocusGained => {
                self.come_back();
                self.is_just_uncovered = is_covered;
            }
            // The wheel turns in a window that has no focus, too.
            Input::Wheel(_) if is_covered => return Meant::ForThePause,
            Input::Wheel(_) | Input::Drag(_) | Input::ButtonUp(_) => self.last_input = now,
            Input::Key(key) if is_covered && !self.quits(key) => {
                self.hear_input();
                self.held_key.pass_over(key, now);
                return Meant::ForThePause;
            }
            // The terminal may report the focus before the click that gave it.
            Input::ButtonDown(_, place) if is_covered || is_just_uncovered => {
                self.hear_input();
                if self.stray_clicks.is_stray(place, now) || is_covered {
                    self.stray_clicks.changed_the_screen(place, now);
                    return Meant::ForThePause;
                }
            }
            Input::Key(_) | Input::Paste(_) | Input::ButtonDown(..) => self.hear_input(),
        }
        Meant::ForTheScreen
    }

    fn quits(&self, key: Key) -> bool {
        key == Key::Ctrl('c') || self.message_of(key).action() == Some(Action::Quit)
    }

    pub fn takes_a_grid(&self) -> bool {
        self.stack.last().is_some_and(|top| top.takes_a_grid())
    }

    /// Takes a paste that came as keys. A line end after it counts as Enter only in a text field.
    pub fn handle_unmarked_paste(&mut self, text: String) {
        let ends_the_line = text.ends_with('\n');
        self.handle(Input::Paste(text));
        if ends_the_line && self.stack.last().is_some_and(|top| top.is_typing()) {
            self.handle(Input::Key(Key::Enter));
        }
    }

    /// Acts on a key press that was kept waiting, once it is clear that the key is not being held.
    pub fn end_waits(&mut self) {
        self.count_time();
        if let Some(key) = self.held_key.expire(self.context.now) {
            self.press(key);
        }
    }

    /// Called when the shell hands the terminal back, which takes an Enter as a launch does.
    pub fn resume(&mut self, now: Instant) {
        self.held_key = HeldKey::after_launch(now);
        self.context.now = now;
        // A stop that cannot be caught has left the board in view, so that time counts.
        self.count_time();
        self.come_back();
    }

    fn key_down(&mut self, key: Key) {
        let (message, now) = (self.message_of(key), self.context.now);
        let needs_guard = self.needs_guard(&message);
        if needs_guard && !self.is_screen_seen() {
            return self.held_key.pass_over(key, now);
        }
        // Going back neither starts a game nor ends one, so it cannot have been held into either.
        let is_going_back = message.action() == Some(Action::Back);
        if self.held_key.admit(key, now, needs_guard && !is_going_back) {
            self.act_on(message);
        }
    }

    fn press(&mut self, key: Key) {
        self.act_on(self.message_of(key));
    }

    fn button_down(&mut self, button: MouseButton, start: Position) {
        let is_stray = self.stray_clicks.is_stray(start, self.context.now);
        self.gesture = Some(Gesture::new(button, start, is_stray));
    }

    fn drag(&mut self, position: Position) {
        if let Some(gesture) = &mut self.gesture
            && let Some(message) = gesture.move_to(position, &self.clicks)
        {
            self.act_on(message);
        }
    }

    fn button_up(&mut self, end: Position) {
        self.drag(end);
        let Some(gesture) = self.gesture.take() else {
            return;
        };
        if let Some(message) = gesture.click_at(end, &self.clicks) {
            self.click(message, end, gesture.is_stray);
        } else if let Some(marks) = gesture.into_marks() {
            self.act_on(marks);
        }
    }

    fn click(&mut self, message: Message, position: Position, is_stray: bool) {
        let changes = self.changes;
        let is_stray = is_stray || !self.is_screen_seen();
        if !(is_stray && self.needs_guard(&message)) {
            self.act_on(message);
        }
        if self.changes != changes {
            self.stray_clicks
                .changed_the_screen(position, self.context.now);
        }
    }

    fn is_screen_seen(&self) -> bool {
        let top = self.stack.last();
        top.is_some_and(|screen| screen.is_seen(self.context.now))
    }

    fn needs_guard(&self, message: &Message) -> bool {
        let top = self.stack.last();
        top.is_some_and(|screen| screen.needs_guard(message))
    }

    /// What a key means on the top screen.
    fn message_of(&self, key: Key) -> Message {
        let Some(screen) = self.stack.last() else {
            return Message::Nothing;
        };
        if let (Key::Shifted(direction), Scope::Paper) = (key, screen.scope()) {
            return Message::Stretch(direction);
        }
        let key = key.unshifted();
        let is_typing = screen.is_typing() && !self.is_too_small;
        if is_typing && !matches!(key, Key::Function(_)) {
            return match key {
                Key::Enter => Message::Action(Action::Select),
                Key::Esc => Message::Action(Action::Back),
                _ => Message::Key(key),
            };
        }
        let key = key.folded();
        let action = self.context.config().keys.action(key, screen.scope());
        action.map_or(Message::Key(key), Message::Action)
    }
}
