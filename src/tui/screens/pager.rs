//! A dialog of text that scrolls: the help, and any message too long for its line.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Keymap};
use crate::graphics::length;
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct Pager {
    title: &'static str,
    paragraphs: Vec<Phrase>,
    /// Each key with its meaning, shown in columns after the paragraphs.
    keys: Vec<(String, &'static str)>,
    first_line: usize,
    last_first_line: usize,
}

impl Pager {
    pub fn new(title: &'static str, paragraphs: Vec<Phrase>) -> Self {
        Self {
            title,
            paragraphs,
            keys: Vec::new(),
            first_line: 0,
            last_first_line: usize::MAX,
        }
    }

    pub fn help(paragraphs: Vec<Phrase>, tips: &[KeyTip], keymap: &Keymap) -> Self {
        let quit = KeyTip::of(Action::Quit, "quit");
        let tips = tips
            .iter()
            .filter(|tip| tip.keys != quit.keys)
            .chain([&quit]);
        let keys = tips
            .map(|tip| (tip.keys.names(keymap).join(" "), tip.meaning))
            .collect();
        Self {
            keys,
            ..Self::new("Help", paragraphs)
        }
    }

    fn phrases(&self, width: u16) -> Vec<Phrase> {
        let mut phrases = Vec::new();
        for paragraph in &self.paragraphs {
            phrases.extend([paragraph.clone(), Phrase::default()]);
        }
        let key_width = self
            .keys
            .iter()
            .map(|(keys, _)| keys.chars().count())
            .max()
            .unwrap_or(0);
        let meaning_width = 31_usize.saturating_sub(key_width);
        for row in self.keys.chunks(if width >= 68 { 2 } else { 1 }) {
            let mut line = Phrase::default();
            for (keys, meaning) in row {
                line = line
                    .then(Tone::Accent, format!("{keys:<key_width$}  "))
                    .plain(format!("{meaning:<meaning_width$} "));
            }
            phrases.push(line);
        }
        phrases.pop_if(|phrase| *phrase == Phrase::default());
        phrases
    }
}

impl Screen for Pager {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let width = area.width.saturating_sub(6).min(74);
        let paragraph = surface.theme.paragraph(&self.phrases(width));
        let lines = paragraph.line_count(width);
        let inside = surface.dialog(area, self.title, width, length(lines));
        self.last_first_line = lines.saturating_sub(inside.height.into());
        self.first_line = self.first_line.min(self.last_first_line);
        surface.render(paragraph.scroll((length(self.first_line), 0)), inside);
        surface.clicks.add(area, Message::Action(Action::Back));
        surface.focus(inside.as_position());

        let mut write_on_border = |y, text| {
            let line = surface.theme.line(&Phrase::new(Tone::Accent, text));
            surface.render(
                line.right_aligned(),
                Rect {
                    y,
                    height: 1,
                    ..inside
                },
            );
        };
        if self.first_line > 0 {
            write_on_border(inside.y - 1, " ↑ more ");
        }
        if self.first_line < self.last_first_line {
            write_on_border(inside.bottom(), " ↓ more ");
        }
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        self.first_line = rows::moved(self.first_line, &message)
            .unwrap_or(self.first_line)
            .min(self.last_first_line);
        match message {
            Message::Action(Action::Back | Action::Select | Action::Help) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let scroll = (self.last_first_line > 0).then(|| KeyTip::new(KeyTip::UP_DOWN, "scroll"));
        scroll
            .into_iter()
            .chain([KeyTip::of(Action::Back, "close")])
            .collect()
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
