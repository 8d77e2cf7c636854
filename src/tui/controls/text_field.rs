//! A line of text that the player edits.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use crate::config::keys::Key;
use crate::graphics::length;
use crate::text::{MAX_LINE, Tone, clean};
use crate::tui::framework::{Message, Surface};

#[derive(Debug, Clone, Default)]
pub struct TextField {
    input: Input,
    /// The text is selected, so that typing replaces it.
    is_suggestion: bool,
}

impl TextField {
    pub fn holding(text: &str) -> Self {
        Self {
            input: Input::new(clean(text)),
            is_suggestion: false,
        }
    }

    pub fn suggesting(text: &str) -> Self {
        Self {
            is_suggestion: true,
            ..Self::holding(text)
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Returns whether the message was one that edits.
    pub fn edit(&mut self, message: &Message) -> bool {
        match message {
            Message::Paste(text) => self.insert(text),
            Message::Key(Key::Char(c)) => self.insert(&c.to_string()),
            Message::Key(key) => {
                let Some(request) = request_of(*key) else {
                    return false;
                };
                self.input.handle(request);
            }
            _ => return false,
        }
        self.is_suggestion = false;
        true
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            self.input.reset();
        }
        for c in clean(text).chars() {
            if self.text().len() < MAX_LINE {
                self.input.handle(InputRequest::InsertChar(c));
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface, line: Rect) {
        let scroll = self
            .input
            .visual_scroll(usize::from(line.width.saturating_sub(1)));
        let style = if self.is_suggestion {
            surface.theme.highlight()
        } else {
            surface.theme.text(Tone::Strong)
        };
        surface.render(
            Paragraph::new(Span::styled(self.text(), style)).scroll((0, length(scroll))),
            line,
        );
        let caret = length(self.input.visual_cursor().saturating_sub(scroll));
        surface.focus(Position::new(line.x + caret, line.y));
    }
}

fn request_of(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return None,
    })
}
