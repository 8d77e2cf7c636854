//! A line of text that the player edits.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use crate::config::keys::Key;
use crate::graphics::length;
use crate::text::{MAX_LINE, Tone, clean, clean_typed};
use crate::tui::framework::{Message, Surface};

#[derive(Debug, Clone, Default)]
pub struct TextField {
    input: Input,
    /// The text is selected, so that typing replaces it.
    is_suggestion: bool,
}

impl TextField {
    /// A field with text that typing adds to.
    pub fn holding(text: &str) -> Self {
        Self {
            input: Input::new(clean(text)),
            is_suggestion: false,
        }
    }

    /// A field with text that typing replaces.
    pub fn suggesting(text: &str) -> Self {
        Self {
            is_suggestion: true,
            ..Self::holding(text)
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Types, pastes, deletes or moves the caret. Any other message is ignored.
    pub fn edit(&mut self, message: &Message) {
        match message {
            Message::Paste(text) => self.insert(&text.line()),
            Message::Key(Key::Char(c)) => self.insert(&c.to_string()),
            Message::Key(key) => {
                let Some(request) = request_of(*key) else {
                    return;
                };
                self.input.handle(request);
            }
            _ => return,
        }
        self.is_suggestion = false;
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            self.input.reset();
        }
        for c in clean_typed(text).chars() {
            if self.text().len() < MAX_LINE {
                self.input.handle(InputRequest::InsertChar(c));
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface, line: Rect) {
        let room = usize::from(line.width.saturating_sub(1));
        let scroll = self.input.visual_scroll(room);
        let style = if self.is_suggestion {
            surface.theme.highlight()
        } else {
            surface.theme.text(Tone::Strong)
        };
        let text = Paragraph::new(Span::styled(clean(self.text()), style));
        surface.render(text.scroll((0, length(scroll))), line);
        let caret = length(self.input.visual_cursor().saturating_sub(scroll));
        surface.focus(Position::new(line.x + caret, line.y));
    }
}

/// The edit that a key makes. The Ctrl and Alt keys are those of a Unix shell.
fn request_of(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Alt('b') => InputRequest::GoToPrevWord,
        Key::Alt('f') => InputRequest::GoToNextWord,
        Key::Alt('d') => InputRequest::DeleteNextWord,
        Key::Ctrl('w') | Key::AltBackspace => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return None,
    })
}
