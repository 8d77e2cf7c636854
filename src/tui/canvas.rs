//! The surface that screens draw on. It clips everything, so no size can make drawing panic,
//! and it remembers what a click on each part should do.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;

use super::frame::{Frame, Mark};
use super::screen::Message;
use super::theme::Theme;
use super::wrap::{self, columns, columns_of};
use crate::text::{Phrase, Tone};

pub struct Canvas<'a> {
    frame: &'a mut Frame,
    pub theme: &'a Theme,
    /// Whether half-block characters may be used to draw finer than a line.
    pub has_blocks: bool,
    pub clicks: Vec<(Rect, Message)>,
}

/// Line `index` of an area; empty if the area is not that tall.
pub fn line_of(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// Cuts the top lines off an area and returns them.
pub fn take_top(area: &mut Rect, height: u16) -> Rect {
    let top = Rect { height: height.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Cuts the left columns off an area and returns them.
pub fn take_left(area: &mut Rect, width: u16) -> Rect {
    let left = Rect { width: width.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

/// A rectangle of at most this size, in the middle of an area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame, theme: &'a Theme) -> Self {
        let (area, has_blocks) = (frame.area(), theme.has_colour() && !frame.is_ascii);
        let mut canvas = Self { frame, theme, has_blocks, clicks: Vec::new() };
        canvas.clear(area);
        canvas
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', Style::new().bg(self.theme.paper));
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        self.frame.stroke(area, &Mark::Fill(symbol), style);
    }

    /// Fills a line whose upper and lower halves have different colours.
    pub fn halves(&mut self, line: Rect, upper: Color, lower: Color) {
        self.fill(line, if upper == lower { ' ' } else { '▄' }, Style::new().fg(lower).bg(upper));
    }

    /// Writes on the first line of an area, and returns the rest of that line.
    pub fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut line = line_of(area, 0);
        self.frame.stroke(take_left(&mut line, columns(text)), &Mark::Text(text.into()), style);
        line
    }

    pub fn text(&mut self, area: Rect, tone: Tone, text: &str) -> Rect {
        let overflows = columns(text.trim_end()) > area.width && area.width > 0;
        let room = Rect { width: area.width - u16::from(overflows), ..area };
        let rest = self.put(room, text, self.theme.text(tone));
        if overflows {
            self.put(Rect { width: 1, ..rest }, "…", self.theme.text(Tone::Dim));
            return Rect { width: 0, ..rest };
        }
        rest
    }

    /// One line, cut short with an ellipsis if it is too long.
    pub fn phrase(&mut self, area: Rect, phrase: &Phrase) -> Rect {
        phrase.parts().fold(area, |rest, (tone, text)| self.text(rest, tone, text))
    }

    pub fn centred(&mut self, area: Rect, phrase: &Phrase) {
        self.phrase(centred(line_of(area, 0), wrap::width(phrase), 1), phrase);
    }

    pub fn right(&mut self, mut area: Rect, phrase: &Phrase) {
        let gap = area.width.saturating_sub(wrap::width(phrase));
        take_left(&mut area, gap);
        self.phrase(area, phrase);
    }

    /// One line of a table: the width, tone and text of each column.
    pub fn columns(
        &mut self,
        mut line: Rect,
        columns: impl IntoIterator<Item = (u16, Tone, String)>,
    ) {
        for (width, tone, text) in columns {
            let is_last = width >= line.width;
            let column = take_left(&mut line, width);
            self.text(
                Rect { width: column.width.saturating_sub(u16::from(!is_last)), ..column },
                tone,
                &text,
            );
        }
    }

    pub fn lines<'p>(&mut self, area: Rect, lines: impl IntoIterator<Item = &'p Phrase>) {
        for (index, line) in (0..area.height).zip(lines) {
            self.phrase(line_of(area, index), line);
        }
    }

    /// Wraps a phrase onto the top of an area, and takes those lines off it.
    pub fn paragraph(&mut self, area: &mut Rect, phrase: &Phrase) {
        let lines = wrap::wrap(phrase, area.width);
        self.lines(take_top(area, columns_of(lines.len())), &lines);
    }

    /// Draws a titled border, and returns the room inside it.
    pub fn frame(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        let style = if tone == Tone::Accent { self.theme.text(tone) } else { self.theme.frame };
        let set = border::ROUNDED;
        let inner_lines = area.inner(Margin::new(0, 1));
        let bottom = area.height.saturating_sub(1);
        for (mut strip, symbols) in [
            (line_of(area, 0), [set.top_left, set.horizontal_top, set.top_right]),
            (inner_lines, [set.vertical_left, "", set.vertical_right]),
            (line_of(area, bottom), [set.bottom_left, set.horizontal_bottom, set.bottom_right]),
        ] {
            for (symbol, width) in symbols.into_iter().zip([1, area.width.saturating_sub(2), 1]) {
                let part = take_left(&mut strip, width);
                symbol.chars().for_each(|symbol| self.fill(part, symbol, style));
            }
        }
        self.text(area.inner(Margin::new(2, 0)), tone, &format!(" {title} "));
        area.inner(Margin::new(2, 1))
    }

    /// Opens a dialog with this much room inside it. Nothing behind it can be clicked.
    pub fn dialog(&mut self, within: Rect, title: &str, width: u16, height: u16) -> Rect {
        let area = centred(within, width + 6, height + 2);
        self.clicks.clear();
        self.clear(centred(within, area.width + 2, area.height));
        self.frame(area, title, Tone::Accent).inner(Margin::new(1, 0))
    }

    /// A row of a list, marked by a character as well as by colour when it is the chosen one.
    pub fn row(&mut self, area: Rect, is_chosen: bool, click: Message) -> Rect {
        self.on_click(line_of(area, 0), click);
        self.text(area, Tone::Accent, if is_chosen { "▶ " } else { "  " })
    }

    /// Returns the rest of the line.
    pub fn button(&mut self, area: Rect, label: &str, is_chosen: bool, click: Message) -> Rect {
        let (text, style) = match is_chosen {
            true => (format!("[ {label} ]"), self.theme.highlight()),
            false => (format!("  {label}  "), self.theme.text(Tone::Dim)),
        };
        let mut rest = self.put(area, &text, style);
        self.on_click(
            Rect { width: area.width - rest.width.min(area.width), ..line_of(area, 0) },
            click,
        );
        take_left(&mut rest, 1);
        rest
    }

    pub fn on_click(&mut self, area: Rect, message: Message) {
        self.clicks.push((area, message));
    }
}

/// What a click does. Whatever was drawn last is on top.
pub fn clicked(clicks: &[(Rect, Message)], at: Position) -> Option<Message> {
    clicks.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, message)| message.clone())
}
