//! A dialog of text that scrolls: the help, and any message too long for its line.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::config::keys::{Action, Keymap, Scope};
use crate::engine::game::Portable;
use crate::graphics::{length, line_at};
use crate::text::{Phrase, Tone};
use crate::tui::controls::copying::Copying;
use crate::tui::controls::rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

/// A line of the help that starts like this is part of a picture.
const PICTURE_INDENT: &str = "  ";

pub struct Pager {
    title: &'static str,
    lines: Vec<Phrase>,
    /// A puzzle's link, which follows the lines. It is too long to select, so a key copies it.
    portable: Option<Portable>,
    copying: Copying,
    /// Each key with its meaning, shown in columns after the lines.
    keys: Vec<(String, &'static str)>,
    /// How many lines are scrolled off the top.
    scroll: usize,
    /// The scroll at which the last line is in view. It is known once the text has been drawn.
    most_scroll: usize,
}

impl Pager {
    pub fn new(title: &'static str, lines: Vec<Phrase>) -> Self {
        Self {
            title,
            lines,
            portable: None,
            copying: Copying::NotAsked,
            keys: Vec::new(),
            scroll: 0,
            most_scroll: usize::MAX,
        }
    }

    /// A screen's help page: some paragraphs, and then its keys, with Quit last.
    pub fn help(
        paragraphs: Vec<Phrase>,
        portable: Option<Portable>,
        tips: &[KeyTip],
        keymap: &Keymap,
    ) -> Self {
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            // A picture follows its paragraph without a gap.
            if paragraph.to_string().starts_with(PICTURE_INDENT) {
                lines.pop();
            }
            lines.extend([paragraph, Phrase::default()]);
        }
        let mut pager = Self::new("Help", lines);
        pager.portable = portable;
        let quit = KeyTip::of(Action::Quit, "quit");
        let others = tips.iter().filter(|tip| tip.keys != quit.keys);
        for tip in others.chain([&quit]) {
            let names = tip.keys.names(keymap).join(" ");
            pager.keys.push((names, tip.meaning));
        }
        pager
    }

    /// The whole text. The keys stand in two columns if the width allows.
    fn phrases(&self, width: u16) -> Vec<Phrase> {
        let mut phrases = self.lines.clone();
        if let Some(portable) = &self.portable {
            phrases.extend([
                portable.introduction().into(),
                Phrase::new(Tone::Accent, portable.text()),
            ]);
            phrases.extend(self.copying.remark());
            phrases.push(Phrase::default());
        }
        let key_widths = self.keys.iter().map(|(keys, _)| keys.chars().count());
        let key_width = key_widths.max().unwrap_or(0);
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
        phrases
    }
}

impl Screen for Pager {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let width = area.width.saturating_sub(6).min(74);
        let paragraph = surface.theme.paragraph(&self.phrases(width));
        let lines = paragraph.line_count(width);
        let inside = surface.dialog(area, self.title, width, length(lines));
        self.most_scroll = lines.saturating_sub(inside.height.into());
        if self.copying.remark().is_some() {
            self.scroll = surface.theme.paragraph(&self.lines).line_count(width);
        }
        self.scroll = self.scroll.min(self.most_scroll);
        surface.render(paragraph.scroll((length(self.scroll), 0)), inside);
        surface.clicks.add(area, Message::Action(Action::Back));
        surface.focus(inside.as_position());

        if self.scroll > 0 {
            let top_border = line_at(inside, inside.y - 1);
            surface.line_right(&Phrase::new(Tone::Accent, " ↑ more "), top_border);
        }
        if self.scroll < self.most_scroll {
            let bottom_border = line_at(inside, inside.bottom());
            surface.line_right(&Phrase::new(Tone::Accent, " ↓ more "), bottom_border);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.copying.put_away();
        if let (Some(Action::Copy), Some(portable)) = (message.action(), &self.portable) {
            self.copying = Copying::begin(vec![portable.text().into()], context);
        }
        if let Some(line) = rows::moved(self.scroll, &message) {
            self.scroll = line.min(self.most_scroll);
        }
        match message {
            Message::Action(Action::Back | Action::Select | Action::Help) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = vec![KeyTip::of(Action::Back, "close")];
        if let Some(portable) = &self.portable {
            let meaning = portable.link().map_or("copy the grid", |_| "copy the link");
            tips.insert(0, KeyTip::of(Action::Copy, meaning));
        }
        if self.most_scroll > 0 {
            tips.insert(0, KeyTip::new(KeyTip::UP_DOWN, "scroll"));
        }
        tips
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    fn update(&mut self, _: &mut Context) -> Option<Instant> {
        self.copying.collect(Duration::ZERO);
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn hides_the_board(&self) -> bool {
        true
    }
}

/// Makes a paragraph of each line of a text.
pub fn paragraphs(text: &str) -> Vec<Phrase> {
    text.lines().map(Phrase::from).collect()
}

/// A line of a game's rules. The letters of a picture get the colours that they would have in a hint.
pub fn help_line(line: &str) -> Phrase {
    if !line.starts_with(PICTURE_INDENT) {
        return line.into();
    }
    let mut phrase = Phrase::default();
    for word in line.split_inclusive(' ') {
        if ["a", "b", "c", "ab"].contains(&word.trim_end()) {
            for letter in word.trim_end().chars() {
                phrase = phrase.then(Tone::Clue(letter as usize - 'a' as usize), letter);
            }
            phrase = phrase.plain(&word[word.trim_end().len()..]);
        } else {
            phrase = phrase.plain(word);
        }
    }
    phrase
}
