//! A row of buttons or tabs.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::text::Tone;
use crate::tui::message::Message;
use crate::tui::surface::Surface;
use crate::ui::length;

/// Returns where the label of the chosen one starts.
pub fn draw<'a>(
    surface: &mut Surface,
    area: Rect,
    buttons: impl IntoIterator<Item = (&'a str, Message)>,
    chosen: usize,
) -> Position {
    let mut x = area.x;
    let mut start = area.as_position();
    for (place, (label, message)) in buttons.into_iter().enumerate() {
        let span = if place == chosen {
            start.x = x + 2;
            Span::styled(format!("[ {label} ]"), surface.theme.highlight())
        } else {
            surface.theme.span(Tone::Plain, format!("  {label}  "))
        };
        let button = Rect::new(x, area.y, length(span.width()), 1).intersection(area);
        surface.render(span, button);
        surface.clicks.add(button, message);
        x += button.width + 1;
    }
    start
}
