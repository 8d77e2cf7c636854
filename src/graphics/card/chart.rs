//! A bar chart that fits any number of values.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::graphics::areas::length;
use crate::graphics::theme::Themed;
use crate::text::Tone;

/// Bars are whole numbers, so values are scaled to this.
const TALLEST: f64 = 1000.0;

#[derive(Debug, Clone)]
pub struct Column {
    pub value: f64,
    pub tone: Tone,
    /// Shown below it, where there is room.
    pub label: String,
    /// Where columns must share a bar, the most notable one stands for them.
    pub notability: usize,
}

#[derive(Debug, Clone)]
pub struct Chart {
    pub columns: Vec<Column>,
    /// The value at the top. `None` for the largest that there is.
    pub top: Option<f64>,
}

impl Chart {
    pub fn peak(&self) -> f64 {
        self.columns
            .iter()
            .map(|column| column.value)
            .fold(0.0, f64::max)
    }
}

impl Widget for Themed<'_, Chart> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(chart, theme) = self;
        if chart.columns.is_empty() || area.is_empty() {
            return;
        }
        let top = chart.top.unwrap_or(chart.peak()).max(f64::MIN_POSITIVE);
        let per_bar = chart.columns.len().div_ceil(area.width.into());
        let shown = chart
            .columns
            .chunks(per_bar)
            .filter_map(|some| some.iter().max_by_key(|column| column.notability));
        let pitch = (area.width / length(chart.columns.len().div_ceil(per_bar))).clamp(1, 4);
        let gap = u16::from(pitch > 1);
        let bars: Vec<Bar> = shown
            .map(|column| {
                Bar::new((column.value / top * TALLEST) as u64)
                    .text_value("")
                    .label(theme.span(
                        column.tone,
                        if length(column.label.chars().count()) <= pitch - gap {
                            column.label.as_str()
                        } else {
                            ""
                        },
                    ))
                    .style(theme.text(column.tone))
            })
            .collect();

        BarChart::new(bars)
            .max(TALLEST as u64)
            .bar_width(pitch - gap)
            .bar_gap(gap)
            .render(area, buffer);
    }
}
