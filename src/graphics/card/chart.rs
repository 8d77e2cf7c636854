//! A bar chart that fits any number of values.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::graphics::areas::length;
use crate::graphics::theme::Themed;
use crate::text::Tone;

/// ratatui's bars have whole numbers for heights, so the top of the chart is scaled to this.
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

impl Column {
    pub fn new(value: f64, tone: Tone, label: impl ToString) -> Self {
        Self {
            value,
            tone,
            label: label.to_string(),
            notability: 0,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Chart {
    pub columns: Vec<Column>,
    /// The value at the top. `None` for the largest that there is.
    pub top: Option<f64>,
}

impl Chart {
    /// The columns that a bar and its gap need, if every label is to show.
    fn full_pitch(&self) -> u16 {
        let widths = self
            .columns
            .iter()
            .map(|column| column.label.chars().count());
        length(widths.max().unwrap_or(0)).max(2) + 1
    }

    /// Leaves out the first columns, until each of the others has room for its label.
    pub fn keep_last_that_fit(&mut self, width: u16) {
        let room = usize::from(width / self.full_pitch());
        self.columns
            .drain(..self.columns.len().saturating_sub(room));
    }

    /// The largest value.
    pub fn peak(&self) -> f64 {
        let values = self.columns.iter().map(|column| column.value);
        values.fold(0.0, f64::max)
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
        let bar_count = length(chart.columns.len().div_ceil(per_bar));
        let pitch = (area.width / bar_count).clamp(1, chart.full_pitch().max(4));
        let gap = u16::from(pitch > 1);
        let groups = chart.columns.chunks(per_bar);
        let mut bars = Vec::new();
        for column in groups.filter_map(|group| group.iter().max_by_key(|own| own.notability)) {
            let fits = length(column.label.chars().count()) <= pitch - gap;
            let label = theme.span(column.tone, if fits { &column.label } else { "" });
            let bar = Bar::new((column.value / top * TALLEST) as u64).text_value("");
            bars.push(bar.label(label).style(theme.text(column.tone)));
        }
        BarChart::new(bars)
            .max(TALLEST as u64)
            .bar_width(pitch - gap)
            .bar_gap(gap)
            .render(area, buffer);
    }
}
