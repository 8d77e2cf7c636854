//! Turns the difference between two frames into the fewest escape codes.
//!
//! ratatui's own backend writes even when nothing has changed, repeats both colours when one
//! changes, and sends the sixteen basic colours in a form that needs 256.

use std::io;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::tui::frame::{Frame, width_of};

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows. It has no size when that is not known.
    shown: Frame,
    next: Frame,
}

/// The terminal's current colours and attributes.
#[derive(Default)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl Painter {
    /// The frame to draw the next picture in.
    pub fn blank_frame(&mut self, area: Rect) -> &mut Frame {
        self.next.reset(area);
        &mut self.next
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.shown.reset(Rect::ZERO);
    }

    pub fn changes(&mut self) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let area = self.next.area();
        if self.shown.area() != area {
            self.shown.reset(area);
            out.reserve(8 * area.area() as usize);
            queue!(out, Clear(ClearType::All))?;
        }
        let (mut pen, mut next, mut shown) = <(Pen, Buffer, Buffer)>::default();
        for y in (0..area.height).filter(|&y| !self.next.has_same_line(&self.shown, y)) {
            self.next.render_line(y, &mut next);
            self.shown.render_line(y, &mut shown);
            paint_line(&mut out, &mut pen, y, &next.content, &shown.content)?;
        }
        pen.change_to(&Cell::EMPTY, &mut out);
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(out)
    }
}

fn paint_line(
    out: &mut Vec<u8>,
    pen: &mut Pen,
    y: u16,
    next: &[Cell],
    shown: &[Cell],
) -> io::Result<()> {
    let mut cursor = None;
    // The ends of the wide characters that now cover, and that used to cover, the cells after them.
    let (mut covered_to, mut was_covered_to) = (0, 0);
    for (x, (cell, old)) in (0..).zip(next.iter().zip(shown)) {
        let is_due = x >= covered_to && (x < was_covered_to || cell != old);
        covered_to = covered_to.max(x + width_of(cell));
        was_covered_to = was_covered_to.max(x + width_of(old));
        if !is_due {
            continue;
        }
        if cursor != Some(x) {
            queue!(out, MoveTo(x, y))?;
        }
        pen.change_to(cell, out);
        out.extend(cell.symbol().bytes());
        // Terminals disagree about the width of much else, so the next cell is addressed anew.
        let is_narrow = |c: char| matches!(c, ' '..='¬' | '®'..='ÿ' | '─'..='▟');
        cursor = cell.symbol().parse().is_ok_and(is_narrow).then_some(x + 1);
    }
    Ok(())
}

impl Pen {
    fn change_to(&mut self, cell: &Cell, out: &mut Vec<u8>) {
        if (cell.fg, cell.bg, cell.modifier) == (self.ink, self.paper, self.modifier) {
            return;
        }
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
            write_colour(out, 30, cell.fg);
            self.ink = cell.fg;
        }
        if cell.bg != self.paper {
            write_colour(out, 40, cell.bg);
        }
        (self.paper, self.modifier) = (cell.bg, cell.modifier);
        if out.len() > start {
            // The first separator makes way for the start of the code.
            out[start] = b'[';
            out.insert(start, 0x1b);
            out.push(b'm');
        }
    }
}

/// `base` is 30 for the ink and 40 for the paper.
fn write_colour(out: &mut Vec<u8>, base: u8, colour: Color) {
    let numbers: &[u8] = match colour {
        Color::Rgb(red, green, blue) => &[base + 8, 2, red, green, blue],
        Color::Indexed(index @ ..8) => &[base + index],
        Color::Indexed(index @ ..16) => &[base + 52 + index],
        Color::Indexed(index) => &[base + 8, 5, index],
        _ => &[base + 9],
    };
    for number in numbers {
        out.push(b';');
        // A frame has thousands of these, and `write!` would be most of its cost.
        let digits = [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit);
        out.extend(&digits[usize::from(*number < 100) + usize::from(*number < 10)..]);
    }
}
