//! What is drawn in place of every screen: in a window that is too small, and during a pause.

use ratatui::layout::Rect;

use super::timing::Presence;
use super::{LEAST_HEIGHT, LEAST_WIDTH};
use crate::graphics::{centred, length, line_at};
use crate::text::{Phrase, Tone};
use crate::tui::framework::Surface;

pub fn draw_too_small(surface: &mut Surface, area: Rect) {
    let message = Phrase::new(Tone::Accent, "Too small: ").plain(format!(
        "needs {LEAST_WIDTH}x{LEAST_HEIGHT}, has {}x{}. Enlarge the window, or use --plain.",
        area.width, area.height
    ));
    let paragraph = surface.theme.paragraph([&message]);
    let height = length(paragraph.line_count(area.width.min(40)));
    surface.render(paragraph, centred(area, 40, height));
}

pub fn draw_pause(surface: &mut Surface, area: Rect, presence: Presence) {
    let way_on = match presence {
        Presence::Paused => "Press any key to go on.",
        Presence::Here | Presence::Away => "Come back to this window to go on.",
    };
    let inside = surface.dialog(area, "Paused", 40, 4);
    let why = Phrase::dim("The clock has stopped.");
    surface.line_centred(&way_on.into(), line_at(inside, inside.y + 1));
    surface.line_centred(&why, line_at(inside, inside.y + 2));
    surface.focus(inside.as_position());
}
