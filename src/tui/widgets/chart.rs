//! A bar chart with a line of marks below it, so that no meaning rests on its colours.

use ratatui::layout::Rect;

use crate::text::Tone;
use crate::tui::canvas::{Canvas, line_of};
use crate::tui::wrap::columns_of;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Debug, Clone)]
pub struct Bar {
    pub value: f64,
    pub tone: Tone,
    pub mark: String,
    /// Where several bars share a column, the most notable one stands for them.
    pub notability: usize,
}

pub fn draw(canvas: &mut Canvas, area: Rect, bars: &[Bar], current: Option<usize>) {
    if area.width == 0 || area.height < 2 || bars.is_empty() {
        return;
    }
    let per_column = bars.len().div_ceil(area.width.into());
    let pitch = (area.width / columns_of(bars.len().div_ceil(per_column))).min(4);
    let tallest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let height = area.height - 1;
    for (column, group) in (0..).zip(bars.chunks(per_column)) {
        let Some(bar) = group.iter().max_by_key(|bar| bar.notability) else { continue };
        let is_current = current.is_some_and(|current| current / per_column == usize::from(column));
        let tone = if is_current { Tone::Strong } else { bar.tone };
        let strip = Rect { x: area.x + column * pitch, width: (pitch - 1).max(1), ..area };
        let eighths = libm::ceil(bar.value / tallest * f64::from(height * 8)) as u16;
        for level in 0..height {
            let symbol = EIGHTHS[usize::from(eighths.saturating_sub(level * 8).min(8))];
            canvas.fill(line_of(strip, height - 1 - level), symbol, canvas.theme.text(tone));
        }
        canvas.text(line_of(strip, height), tone, if is_current { "▴" } else { &bar.mark });
    }
}
