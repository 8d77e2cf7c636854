//! A line taken as a row of signs, with whatever stands in its margins.

use crate::text::grid::TypedLine;
use crate::text::grid::labels::is_label;
use crate::text::grid::line::is_separator;
use crate::text::grid::signs::Signs;
use crate::text::grid::signs::layout::is_in_a_total;

pub const NOT_GIVEN: &str = "?";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A sign, a number or a spreadsheet's empty field, and where it stands.
#[derive(Clone)]
pub struct Slot {
    pub text: String,
    pub field: usize,
    /// How many characters of the line are before its last.
    pub column: usize,
}

pub struct Row<'a> {
    pub line: &'a TypedLine,
    pub label: Option<Slot>,
    /// A number, which may yet turn out to be a label.
    left: Option<Slot>,
    pub cells: Vec<Slot>,
    pub right: Option<Slot>,
}

impl Slot {
    pub fn is_total(&self) -> bool {
        !self.text.is_empty() && self.text.chars().all(is_in_a_total)
    }

    pub fn is_blank(&self, signs: &Signs) -> bool {
        self.text.chars().all(|c| signs.is_blank(c))
    }
}

/// A slot for each character, and for each empty field.
pub fn characters(line: &TypedLine) -> Vec<Slot> {
    let mut typed = line.text.chars().enumerate();
    let mut slots = Vec::new();
    for (field, word) in line.fields.iter().enumerate() {
        if word.is_empty() && line.is_sheet_row {
            slots.push(Slot {
                text: String::new(),
                field,
                column: 0,
            });
        }
        let mut next_column = || {
            typed
                .find(|&(_, c)| !is_separator(c) && c != '=')
                .map_or(0, |(column, _)| column)
        };
        slots.extend(word.chars().map(|c| Slot {
            text: c.into(),
            field,
            column: next_column(),
        }));
    }
    slots
}

/// The same, but the digits of a number share one slot.
pub fn slots(line: &TypedLine) -> Vec<Slot> {
    let are_digits = |a: &Slot, b: &Slot| {
        a.field == b.field
            && [a, b]
                .iter()
                .all(|own| own.text.starts_with(|c: char| c.is_ascii_digit()))
    };
    let as_one = |run: &[Slot]| Slot {
        text: run.iter().map(|slot| slot.text.as_str()).collect(),
        ..run[run.len() - 1].clone()
    };
    characters(line).chunk_by(are_digits).map(as_one).collect()
}

impl<'a> Row<'a> {
    pub fn of(line: &'a TypedLine, signs: &Signs) -> Option<Self> {
        let is_cell = |slot: &Slot| slot.text.chars().all(|c| signs.has(c));
        let mut cells = slots(line);
        let last = cells.iter().rposition(|slot| !slot.text.is_empty())?;
        let mut right = None;
        if last > 1 && cells[last].is_total() {
            cells.truncate(last + 1);
            right = cells.pop();
        }
        let start = cells
            .iter()
            .rposition(|slot| !is_cell(slot))
            .map_or(0, |last| last + 1);
        let mut margin = Vec::from_iter(cells.drain(..start));
        let left = margin.pop_if(|slot| slot.is_total());
        margin.retain(|slot| !slot.text.is_empty());
        let label = margin.pop_if(|slot| is_label(&slot.text));
        let row = Self {
            line,
            label,
            left,
            cells,
            right,
        };
        (margin.is_empty() && row.cells.len() > 1).then_some(row)
    }

    pub fn could_be_decoration(&self) -> bool {
        !self.has_a_number() && (self.line.is_comment() || self.line.is_ruler())
    }

    pub fn has_a_number(&self) -> bool {
        self.left.is_some() || self.right.is_some()
    }

    pub fn total(&self, side: Side) -> Option<&str> {
        let slot = match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        };
        slot.as_ref().map(|slot| slot.text.as_str())
    }

    /// The row without what stands for a blank total. `None` unless that leaves `width` cells.
    pub fn fitted(
        mut self,
        side: Side,
        width: usize,
        is_labelled: bool,
        signs: &Signs,
    ) -> Option<Self> {
        if self.label.is_none() && (side == Side::Right || is_labelled) {
            self.label = self.left.take();
        }
        if self.total(side).is_none() && self.cells.len() > width {
            let (spare, beside) = match side {
                Side::Left => (0, 1),
                Side::Right => (width, width - 1),
            };
            if self.cells[spare].is_blank(signs)
                && self.cells[spare].field != self.cells[beside].field
            {
                self.cells.remove(spare);
            }
            while self.cells.len() > width
                && self.cells.pop_if(|slot| slot.text.is_empty()).is_some()
            {}
        }
        let is_at_odds = side == Side::Left
            && self.right.is_some()
            && self.total(Side::Right) != self.total(side);
        (self.cells.len() == width && !is_at_odds).then_some(self)
    }

    /// Whether it is all one sign, with no number, just below a title.
    pub fn could_underline(&self, title: &TypedLine) -> bool {
        let is_one_stroke = self
            .cells
            .iter()
            .all(|cell| cell.text == self.cells[0].text);
        is_one_stroke
            && !self.has_a_number()
            && self.label.is_none()
            && title.number + 1 == self.line.number
    }

    /// Its label, its cells and then its total.
    pub fn standard_fields(&self, side: Side) -> Vec<String> {
        let mut fields = Vec::from_iter(self.label.iter().map(|label| label.text.clone()));
        let words = self.cells.chunk_by(|a, b| a.field == b.field);
        fields.extend(words.map(|word| word.iter().map(|cell| cell.text.as_str()).collect()));
        fields.push(self.total(side).unwrap_or(NOT_GIVEN).into());
        fields
    }
}
