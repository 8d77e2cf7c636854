//! Turns the difference between two frames into the fewest escape codes.
//!
//! ratatui's own backend writes even when nothing has changed, repeats both colours when one
//! changes, and sends the sixteen basic colours in a form that needs 256.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::tui::canvas::is_wide;

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows. Empty when that is not known.
    shown: Buffer,
    next: Buffer,
}

/// The terminal's current colours and attributes.
#[derive(Default)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl Painter {
    /// The buffer to draw the next frame in.
    pub fn blank_frame(&mut self, area: Rect) -> &mut Buffer {
        self.next.resize(area);
        &mut self.next
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    pub fn changes(&mut self) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.shown.area != self.next.area {
            self.shown = Buffer::empty(self.next.area);
            queue!(out, Clear(ClearType::All))?;
        }
        let width = usize::from(self.next.area.width).max(1);
        let mut pen = Pen::default();
        let rows = self.next.content.chunks(width).zip(self.shown.content.chunks(width));
        for (y, (next, shown)) in (0..).zip(rows).filter(|(_, (next, shown))| next != shown) {
            paint_row(&mut out, &mut pen, y, next, shown)?;
        }
        pen.change_to(&Cell::EMPTY, &mut out)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(out)
    }
}

fn paint_row(
    out: &mut Vec<u8>,
    pen: &mut Pen,
    y: u16,
    next: &[Cell],
    shown: &[Cell],
) -> io::Result<()> {
    let mut cursor = None;
    for (x, cell) in (0..).zip(next) {
        let (here, left) = (usize::from(x), usize::from(x).checked_sub(1));
        let is_covered = left.is_some_and(|left| is_wide(&next[left]));
        let was_covered = left.is_some_and(|left| is_wide(&shown[left]));
        if is_covered || (*cell == shown[here] && !was_covered) {
            continue;
        }
        if cursor != Some(x) {
            queue!(out, MoveTo(x, y))?;
        }
        pen.change_to(cell, out)?;
        out.extend(cell.symbol().bytes());
        // Terminals disagree about wide and joined characters, so the next cell is addressed anew.
        cursor = (!is_wide(cell) && cell.symbol().chars().count() == 1).then_some(x + 1);
    }
    Ok(())
}

impl Pen {
    fn change_to(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let start = out.len();
        let is_plain = (cell.fg, cell.bg, cell.modifier) == Default::default();
        if !cell.modifier.contains(self.modifier) || (is_plain && self.paper != cell.bg) {
            out.extend(b";0");
            *self = Self::default();
        }
        for (modifier, code) in [(Modifier::BOLD, b";1"), (Modifier::REVERSED, b";7")] {
            out.extend(code.iter().filter(|_| (cell.modifier - self.modifier).contains(modifier)));
        }
        let needs_ink =
            cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED) || is_plain;
        if needs_ink && cell.fg != self.ink {
            write_colour(out, 30, cell.fg)?;
            self.ink = cell.fg;
        }
        if cell.bg != self.paper {
            write_colour(out, 40, cell.bg)?;
        }
        (self.paper, self.modifier) = (cell.bg, cell.modifier);
        if out.len() > start {
            out.splice(start..=start, *b"\x1b[");
            out.push(b'm');
        }
        Ok(())
    }
}

/// `base` is 30 for the ink and 40 for the paper.
fn write_colour(out: &mut Vec<u8>, base: u8, colour: Color) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index @ ..8) => write!(out, ";{}", base + index),
        Color::Indexed(index @ ..16) => write!(out, ";{}", base + 52 + index),
        Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8),
        _ => write!(out, ";{}", base + 9),
    }
}
