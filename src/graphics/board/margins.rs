//! What stands round a board: the names of its rows and columns, and their totals.

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Margin};
use ratatui::style::{Modifier, Style};

use super::geometry::Geometry;
use super::{Board, write_centred};
use crate::engine::board::{Cell, Labels, Line};
use crate::graphics::areas::{length, line_at};
use crate::graphics::tile::{Standing, TileRole};
use crate::text::Tone;

/// A gap and a digit. A longer total takes the gap too.
const TOTAL_COLUMNS: u16 = 2;

impl Board<'_> {
    /// The room that the labels take, left of the tiles and above them.
    pub(super) fn margins(&self) -> layout::Size {
        match self.labels {
            Some(labels) => layout::Size::new(length(labels.row(self.size.rows - 1).len()) + 1, 1),
            None => layout::Size::ZERO,
        }
    }

    /// The room that any totals take, right of the tiles and below them.
    pub(super) fn room_for_totals(&self) -> layout::Size {
        let has_totals = self.labels.is_some()
            && self
                .size
                .lines()
                .any(|line| self.widget.total(line).is_some());
        if has_totals {
            layout::Size::new(TOTAL_COLUMNS, 1)
        } else {
            layout::Size::ZERO
        }
    }

    /// The style of a line that a hint has lit.
    fn lit_style(&self, line: Line) -> Option<Style> {
        let &(_, tone) = self.lit_lines.iter().find(|(own, _)| *own == line)?;
        Some(self.theme.text(tone))
    }

    /// Draws the names of the rows and the columns. Those of the focus stand out.
    pub(super) fn draw_labels(
        &self,
        labels: Labels,
        geometry: Geometry,
        shore: Margin,
        buffer: &mut Buffer,
    ) {
        let (outside, first) = (geometry.area.outer(shore), geometry.first);
        let style = |line: Line| {
            let tone = if line.contains(self.focus) {
                Tone::Accent
            } else {
                Tone::Dim
            };
            self.lit_style(line).unwrap_or(self.theme.text(tone))
        };
        for row in first.row..=geometry.last().row {
            let label = labels.row(row);
            let y = geometry.middle_of(Cell::new(row, first.col)).y;
            buffer.set_string(
                outside.x - 1 - length(label.len()),
                y,
                label,
                style(Line::Row(row)),
            );
        }
        for col in first.col..=geometry.last().col {
            let line = line_at(geometry.middle_of(Cell::new(first.row, col)), outside.y - 1);
            write_centred(&labels.col(col), line, style(Line::Col(col)), buffer);
        }
    }

    pub(super) fn draw_totals(&self, geometry: Geometry, shore: Margin, buffer: &mut Buffer) {
        let (outside, first) = (geometry.area.outer(shore), geometry.first);
        for row in first.row..=geometry.last().row {
            if let Some((figure, style)) = self.total_of(Line::Row(row)) {
                let y = geometry.middle_of(Cell::new(row, first.col)).y;
                let x = outside.right() + TOTAL_COLUMNS.saturating_sub(length(figure.len()));
                buffer.set_stringn(x, y, figure, TOTAL_COLUMNS.into(), style);
            }
        }
        for col in first.col..=geometry.last().col {
            if let Some((figure, style)) = self.total_of(Line::Col(col)) {
                let line = line_at(
                    geometry.middle_of(Cell::new(first.row, col)),
                    outside.bottom(),
                );
                write_centred(&figure, line, style, buffer);
            }
        }
    }

    /// A line's total as it is written. Those of the cursor's lines are lit.
    fn total_of(&self, line: Line) -> Option<(String, Style)> {
        let (total, theme) = (self.widget.total(line)?, self.theme);
        let is_at_the_cursor = self.cursor.is_some_and(|cursor| line.contains(cursor));
        let of_role = |role| theme.tile(role, Cell::default());
        let style = match total.standing {
            Standing::Unmet if is_at_the_cursor => of_role(TileRole::Cursor),
            Standing::Unmet => theme.text(Tone::Strong),
            Standing::Met if is_at_the_cursor => of_role(TileRole::Player),
            Standing::Met => theme.text(Tone::Good).remove_modifier(Modifier::BOLD),
            Standing::Finished => theme.frame(),
            Standing::Broken => {
                return Some((format!("{}!", total.count), of_role(TileRole::Enemy)));
            }
        };
        Some((
            total.count.to_string(),
            self.lit_style(line).unwrap_or(style),
        ))
    }
}
