//! A row of buttons or tabs.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::graphics::length;
use crate::text::Tone;
use crate::tui::framework::{Message, Surface};

/// Returns where the label of the chosen one starts.
pub fn draw<'a>(
    surface: &mut Surface,
    area: Rect,
    buttons: impl IntoIterator<Item = (&'a str, Message)>,
    chosen: usize,
) -> Position {
    let (mut x, mut y) = (area.x, area.y);
    let mut start = area.as_position();
    for (place, (label, message)) in buttons.into_iter().enumerate() {
        if x + width_of(label) > area.right() && y + 1 < area.bottom() {
            (x, y) = (area.x, y + 1);
        }
        let span = if place == chosen {
            start = Position::new(x + 2, y);
            Span::styled(format!("[ {label} ]"), surface.theme.highlight())
        } else {
            surface.theme.span(Tone::Plain, format!("  {label}  "))
        };
        let button = Rect::new(x, y, width_of(label), 1).intersection(area);
        surface.render(span, button);
        surface.clicks.add(button, message);
        x += button.width;
    }
    start
}

fn width_of(label: &str) -> u16 {
    length(label.len()) + 4
}

/// How many lines some buttons need.
pub fn height<'a>(labels: impl IntoIterator<Item = &'a str>, width: u16) -> u16 {
    let (mut lines, mut used) = (1, 0);
    for label in labels {
        if used + width_of(label) > width {
            (lines, used) = (lines + 1, 0);
        }
        used += width_of(label);
    }
    lines
}

/// Buttons that answer a click with their index.
pub fn numbered<'a>(
    labels: impl IntoIterator<Item = &'a str>,
) -> impl Iterator<Item = (&'a str, Message)> {
    labels.into_iter().zip((0..).map(Message::Button))
}
