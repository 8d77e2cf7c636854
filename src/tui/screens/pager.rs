//! A dialog of text that scrolls: the help, and any message too long for its line.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Keymap};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, line_of};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::{footer, list};
use crate::tui::wrap::{columns_of, wrap};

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
        Self { title, paragraphs, keys: Vec::new(), first_line: 0, last_first_line: usize::MAX }
    }

    pub fn help(paragraphs: Vec<Phrase>, tips: &[KeyTip], keymap: &Keymap) -> Self {
        let quit = KeyTip::of(Action::Quit, "quit");
        let tips = tips.iter().filter(|tip| tip.keys != quit.keys).chain([&quit]);
        let keys =
            tips.map(|tip| (footer::names(tip.keys, keymap).join(" "), tip.meaning)).collect();
        Self { keys, ..Self::new("Help", paragraphs) }
    }

    fn lines(&self, width: u16) -> Vec<Phrase> {
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            lines.extend(wrap(paragraph, width));
            lines.push(Phrase::default());
        }
        let room = self.keys.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
        for row in self.keys.chunks(if width >= 68 { 2 } else { 1 }) {
            lines.push(row.iter().fold(Phrase::default(), |line, (keys, meaning)| {
                let pad = 32_usize.saturating_sub(room);
                line.then(Tone::Accent, format!("{keys:<room$}  "))
                    .plain(format!("{meaning:<pad$}"))
            }));
        }
        lines.pop_if(|line| *line == Phrase::default());
        lines
    }
}

impl Screen for Pager {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let width = area.width.saturating_sub(6).min(74);
        let lines = self.lines(width);
        let inside = canvas.dialog(area, self.title, width, columns_of(lines.len()));
        self.last_first_line = lines.len().saturating_sub(inside.height.into());
        self.first_line = self.first_line.min(self.last_first_line);
        canvas.lines(inside, &lines[self.first_line..]);
        canvas.on_click(area, Message::Action(Action::Back));

        let border = |y| line_of(Rect { y, ..inside }, 0);
        if self.first_line > 0 {
            canvas.right(border(inside.y - 1), &Phrase::new(Tone::Accent, " ↑ more "));
        }
        if self.first_line < self.last_first_line {
            canvas.right(border(inside.bottom()), &Phrase::new(Tone::Accent, " ↓ more "));
        }
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        self.first_line = list::moved(self.first_line, &message)
            .unwrap_or(self.first_line)
            .min(self.last_first_line);
        match message {
            Message::Action(Action::Back | Action::Select | Action::Help) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let scroll = (self.last_first_line > 0).then(|| KeyTip::new(KeyTip::UP_DOWN, "scroll"));
        scroll.into_iter().chain([KeyTip::of(Action::Back, "close")]).collect()
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
