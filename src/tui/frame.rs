//! One picture of the screen, kept as the strokes that make up each line.
//!
//! A key changes only a few lines. Comparing strokes finds them without filling and comparing
//! thousands of cells, which would be most of the work of a frame.

use compact_str::CompactString;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::text;

#[derive(Debug, Default)]
pub struct Frame {
    area: Rect,
    lines: Vec<Vec<Stroke>>,
    pub is_ascii: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    Fill(char),
    Text(CompactString),
}

#[derive(Debug, PartialEq, Eq)]
struct Stroke {
    x: u16,
    width: u16,
    look: (Color, Color, Modifier),
    mark: Mark,
}

impl Frame {
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Empties the frame, and gives it a size.
    pub fn reset(&mut self, area: Rect) {
        self.area = area;
        self.lines.resize_with(area.height.into(), Vec::new);
        self.lines.iter_mut().for_each(Vec::clear);
    }

    /// Puts a mark on each line of an area, over whatever is there.
    pub fn stroke(&mut self, area: Rect, mark: &Mark, style: Style) {
        let area = area.intersection(self.area);
        let look = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default(), style.add_modifier);
        for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
            self.lines[usize::from(y)].push(Stroke {
                x: area.x,
                width: area.width,
                look,
                mark: mark.clone(),
            });
        }
    }

    pub fn has_same_line(&self, other: &Self, y: u16) -> bool {
        self.is_ascii == other.is_ascii
            && self.lines.get(usize::from(y)) == other.lines.get(usize::from(y))
    }

    /// The cells of one line, in a buffer that is one line tall.
    pub fn render_line(&self, y: u16, line: &mut Buffer) {
        line.resize(Rect { height: 1, ..self.area });
        line.reset();
        for &Stroke { x, width, look: (ink, paper, modifier), ref mark } in
            self.lines.get(usize::from(y)).into_iter().flatten()
        {
            let (before, cells) = line.content.split_at_mut(x.into());
            // A part of a wide character cannot be shown.
            for (distance, cell) in (1..4).zip(before.iter_mut().rev()) {
                if width_of(cell) > distance {
                    cell.set_char(' ');
                }
            }
            let mut blank = Cell::EMPTY;
            (blank.fg, blank.bg, blank.modifier) = (ink, paper, modifier);
            if let Mark::Fill(symbol @ '!'..) = *mark {
                blank.set_char(symbol);
            }
            cells[..width.into()].fill(blank.clone());
            if let Mark::Text(text) = mark {
                line.set_stringn(x, 0, text, width.into(), Style::new());
                // The cells behind a wide character were reset, and show if it is replaced.
                line.set_style(Rect::new(x, 0, width, 1), blank.style());
            }
        }
        for cell in
            line.content.iter_mut().filter(|cell| self.is_ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(cell.symbol().chars().next().map_or('?', text::to_ascii));
        }
    }
}

pub fn width_of(cell: &Cell) -> u16 {
    cell.symbol().cell_width().max(1)
}
