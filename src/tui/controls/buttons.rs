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
    let places = arrange(buttons.iter().map(|(label, _)| *label), area);
    let mut start = area.as_position();
    for (index, ((label, message), place)) in buttons.iter().zip(places).enumerate() {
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

/// Pairs each label with a message that holds its index.
pub fn numbered<'a>(labels: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, Message)> {
    labels.into_iter().zip((0..).map(Message::Button)).collect()
}

/// A place for each button, from left to right. One that does not fit starts a new line, if any.
fn arrange<'a>(labels: impl Iterator<Item = &'a str>, area: Rect) -> Vec<Rect> {
    let (mut x, mut y) = (area.x, area.y);
    let mut places = Vec::new();
    for label in labels {
        let width = length(label.len()) + 4;
        if x + width > area.right() && y + 1 < area.bottom() {
            (x, y) = (area.x, y + 1);
        }
        let place = Rect::new(x, y, width, 1).intersection(area);
        x += place.width;
        places.push(place);
    }
    places
}
