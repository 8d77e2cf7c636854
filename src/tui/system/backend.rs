//! A thin ratatui backend over crossterm's commands.
//!
//! The stock one sends the sixteen basic colours in a form that needs 256, trusts the terminal to
//! agree about the width of every character, and writes even when nothing has changed.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::graphics::length;

pub struct AnsiBackend<W> {
    pub out: W,
    pub size: Size,
    /// The frame so far. It goes out in one write.
    pending: Vec<u8>,
    /// Where the terminal's cursor is. `None` if that is not known.
    cursor: Option<Position>,
    is_cursor_shown: bool,
    /// Whether ratatui has asked for a blank screen before the next frame.
    is_clear_due: bool,
}

/// The terminal's current colours and attributes.
#[derive(Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl<W> AnsiBackend<W> {
    pub fn new(out: W, size: Size) -> Self {
        Self {
            out,
            size,
            pending: Vec::new(),
            cursor: None,
            is_cursor_shown: false,
            is_clear_due: false,
        }
    }

    fn move_to(&mut self, position: Position) -> io::Result<()> {
        if self.cursor != Some(position) {
            queue!(self.pending, MoveTo(position.x, position.y))?;
            self.cursor = Some(position);
        }
        Ok(())
    }

    fn change_pen(&mut self, pen: &mut Pen, cell: &Cell) -> io::Result<()> {
        let mut codes = Vec::new();
        let shows_ink = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        // The Linux console makes an ink bright by making it bold, and stays bold until a reset.
        let gets_darker = shows_ink && is_bright(pen.ink) && !is_bright(cell.fg);
        if gets_darker || !cell.modifier.contains(pen.modifier) {
            codes.push(0);
            *pen = Pen::default();
        }
        for (modifier, code) in [
            (Modifier::BOLD, 1),
            (Modifier::UNDERLINED, 4),
            (Modifier::REVERSED, 7),
        ] {
            if cell.modifier.contains(modifier) && !pen.modifier.contains(modifier) {
                codes.push(code);
            }
        }
        if shows_ink && cell.fg != pen.ink {
            push_colour(&mut codes, 30, cell.fg);
            pen.ink = cell.fg;
        }
        if cell.bg != pen.paper {
            push_colour(&mut codes, 40, cell.bg);
        }
        (pen.paper, pen.modifier) = (cell.bg, cell.modifier);

        let Some((first, rest)) = codes.split_first() else {
            return Ok(());
        };
        write!(self.pending, "\x1b[{first}")?;
        for code in rest {
            write!(self.pending, ";{code}")?;
        }
        self.pending.write_all(b"m")
    }
}

fn is_bright(colour: Color) -> bool {
    matches!(colour, Color::Indexed(8..16))
}

/// Adds the ANSI codes that select a colour. `base` is 30 for the ink and 40 for the paper.
fn push_colour(codes: &mut Vec<u8>, base: u8, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => codes.extend([base + 8, 2, red, green, blue]),
        Color::Indexed(index @ ..8) => codes.push(base + index),
        Color::Indexed(index @ ..16) => codes.push(base + 52 + index),
        Color::Indexed(index) => codes.extend([base + 8, 5, index]),
        _ => codes.push(base + 9),
    }
}

fn covers(content: &[(u16, u16, &Cell)], size: Size) -> bool {
    let columns: usize = content.iter().map(|(.., cell)| cell.symbol().width()).sum();
    columns >= usize::from(size.width) * usize::from(size.height)
}

/// Whether every terminal draws this symbol one column wide.
fn is_narrow_everywhere(symbol: &str) -> bool {
    matches!(symbol.parse(), Ok(' '..='¬' | '®'..='ÿ' | '─'..='▟'))
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let content = Vec::from_iter(content);
        // Clearing shows the terminal's own colour, which flashes if that is white. So it is left
        // out when the frame covers the whole screen anyway.
        if std::mem::take(&mut self.is_clear_due) && !covers(&content, self.size) {
            queue!(self.pending, terminal::Clear(terminal::ClearType::All))?;
        }
        let mut pen = Pen::default();
        // The second half of the last wide character.
        let mut covered = None;
        for (x, y, cell) in content {
            let position = Position::new(x, y);
            if covered == Some(position) {
                continue;
            }
            // A visible cursor would be seen to run over the screen.
            self.hide_cursor()?;
            self.move_to(position)?;
            self.change_pen(&mut pen, cell)?;
            if is_narrow_everywhere(cell.symbol()) {
                self.pending.extend(cell.symbol().bytes());
                self.cursor = Some(Position::new(x + 1, y));
                continue;
            }
            // Terminals disagree about the width of the rest. Blanking its place first leaves no
            // stale letter where one draws it narrower, and the next cell is addressed anew.
            let width = cell.symbol().width();
            if width > 1 {
                write!(self.pending, "{:width$}", "")?;
                queue!(self.pending, MoveTo(x, y))?;
                covered = Some(Position::new(x + length(width) - 1, y));
            }
            self.pending.extend(cell.symbol().bytes());
            self.cursor = None;
        }
        if pen != Pen::default() {
            self.pending.write_all(b"\x1b[m")?;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if self.is_cursor_shown {
            queue!(self.pending, Hide)?;
            self.is_cursor_shown = false;
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        if !self.is_cursor_shown {
            queue!(self.pending, Show)?;
            self.is_cursor_shown = true;
        }
        Ok(())
    }

    /// Answers from memory, because asking the terminal could block for seconds.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_to(position.into())
    }

    /// Whatever made a repaint necessary may have changed the cursor too.
    fn clear(&mut self) -> io::Result<()> {
        (self.cursor, self.is_cursor_shown) = (None, false);
        self.is_clear_due = true;
        queue!(self.pending, Hide)
    }

    /// A full-screen terminal only ever clears all of itself.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size,
            pixels: Size::ZERO,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() {
            // Terminals that know these two show all that lies between them at once.
            let mut frame = Vec::new();
            queue!(frame, BeginSynchronizedUpdate)?;
            frame.append(&mut self.pending);
            queue!(frame, EndSynchronizedUpdate)?;
            self.out.write_all(&frame)?;
        }
        self.out.flush()
    }
}
