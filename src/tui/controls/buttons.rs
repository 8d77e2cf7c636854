//! A row of buttons or tabs.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::graphics::length;
use crate::text::Tone;
use crate::tui::framework::{Message, Surface};

/// Draws buttons, each with the message that a click on it sends. Returns where the label of the
/// chosen one starts.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    buttons: &[(&str, Message)],
    chosen: usize,
) -> Position {
    let (mut start, mut x) = (area.as_position(), area.x);
    for (index, (label, message)) in buttons.iter().enumerate() {
        let place = Rect::new(x, area.y, width_of(label), 1).intersection(area);
        x += place.width;
        let span = if index == chosen {
            start = Position::new(place.x + 2, place.y);
            Span::styled(format!("[ {label} ]"), surface.theme.highlight())
        } else {
            surface.theme.span(Tone::Plain, format!("  {label}  "))
        };
        surface.render(span, place);
        surface.clicks.add(place, message.clone());
    }
    start
}

fn width_of(label: &str) -> u16 {
    length(label.len()) + 4
}

pub fn width(buttons: &[(&str, Message)]) -> u16 {
    buttons.iter().map(|(label, _)| width_of(label)).sum()
}

/// Pairs each label with a message that holds its index.
pub fn numbered<'a>(labels: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, Message)> {
    labels.into_iter().zip((0..).map(Message::Button)).collect()
}
