//! One line of editable text. It moves and erases by what a reader sees as a character.

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use crate::config::keys::{Action, Key};
use crate::text::{MAX_LINE, Tone, clean};
use crate::tui::canvas::Canvas;
use crate::tui::screen::Message;
use crate::tui::wrap::columns;

#[derive(Debug, Clone, Default)]
pub struct TextField {
    before: String,
    after: String,
    /// The text is only a suggestion, which typing replaces.
    is_suggestion: bool,
}

impl TextField {
    pub fn suggesting(text: impl Into<String>) -> Self {
        Self { before: text.into(), after: String::new(), is_suggestion: true }
    }

    pub fn holding(text: impl Into<String>) -> Self {
        Self { is_suggestion: false, ..Self::suggesting(text) }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Returns whether the message was one for a text field.
    pub fn edit(&mut self, message: &Message) -> bool {
        let last = self.before.len() - self.before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match message {
            Message::Typed(c) => self.insert(&c.to_string()),
            Message::Paste(text) => self.insert(text),
            Message::Key(Key::Backspace) => self.before.truncate(last),
            Message::Key(Key::Delete) => self.after.replace_range(..next, ""),
            Message::Key(Key::Ctrl('u')) => self.before.clear(),
            Message::Action(Action::Left) => self.after.insert_str(0, &self.before.split_off(last)),
            Message::Action(Action::Right) => self.before.extend(self.after.drain(..next)),
            Message::Action(Action::First) => {
                self.after.insert_str(0, &std::mem::take(&mut self.before))
            }
            Message::Action(Action::Last) => self.before += &std::mem::take(&mut self.after),
            _ => return false,
        }
        self.is_suggestion = false;
        true
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            self.before.clear();
        }
        if self.before.len() + self.after.len() + text.len() <= MAX_LINE {
            self.before += &clean(text);
        }
    }

    /// Scrolls so that the caret is in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let under_caret = self.after.graphemes(true).next().unwrap_or("");
        let caret = if columns(under_caret) == 0 { " " } else { under_caret };
        let mut room = area.width.saturating_sub(columns(caret));
        let mut fits =
            |piece: &&str| room.checked_sub(columns(piece)).map(|left| room = left).is_some();
        let shown: usize =
            self.before.graphemes(true).rev().take_while(&mut fits).map(str::len).sum();

        let style = if self.is_suggestion {
            canvas.theme.highlight()
        } else {
            canvas.theme.text(Tone::Strong)
        };
        let rest = canvas.put(area, &self.before[self.before.len() - shown..], style);
        let rest = canvas.put(rest, caret, canvas.theme.highlight());
        canvas.put(rest, &self.after[under_caret.len()..], style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editing_goes_by_whole_characters() {
        let mut field = TextField::holding("虎e\u{301}👩‍👩‍👧x");
        let left = Message::Action(Action::Left);
        let erase = Message::Key(Key::Backspace);
        for message in [&left, &erase, &left, &Message::Typed('a'), &Message::Key(Key::Delete)] {
            assert!(field.edit(message));
        }
        assert_eq!(field.text(), "虎ax");
    }

    #[test]
    fn typing_replaces_a_suggestion() {
        let mut field = TextField::suggesting("0,0");
        field.edit(&Message::Typed('3'));
        field.edit(&Message::Paste(",4".into()));
        assert_eq!(field.text(), "3,4");
    }
}
