//! A step as colours and letters over the board.

use std::collections::BTreeMap;

use super::voice::{Voice, letter};
use crate::engine::board::{Cell, Content};
use crate::engine::coaching::{Shade, Sketch, SketchCell};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Clue, ClueName, Marks, Reason, Step};

/// The clues that are to be shown.
pub struct Drawing<'a> {
    voice: &'a Voice<'a>,
    /// The numbers of the clues that each open cell is in.
    open: BTreeMap<Cell, Vec<usize>>,
    sketch: Sketch,
}

fn sign(content: Content) -> char {
    match content {
        Content::Piece => '◆',
        Content::Empty => '×',
    }
}

/// Marks, shown by themselves.
pub fn marks_sketch(marks: Marks) -> Vec<SketchCell> {
    let cell_of = |(content, cell)| {
        let shade = if content == Content::Piece {
            Shade::Key
        } else {
            Shade::Cleared
        };
        SketchCell::new(cell, sign(content), shade)
    };
    marks.each().into_iter().map(cell_of).collect()
}

impl<'a> Drawing<'a> {
    pub fn new(voice: &'a Voice) -> Self {
        Self {
            voice,
            open: BTreeMap::new(),
            sketch: Sketch::default(),
        }
    }

    pub fn clue(&mut self, clue: &Clue) {
        let number = self.voice.number_of(clue);
        if let ClueName::Line(line) = clue.name {
            self.sketch.lines.push((line, number));
        }
        self.cells(
            CellSet::of(clue.name.cell()).or(clue.rest(self.voice.sheet.marks).cells),
            number,
        );
    }

    /// Open cells get a letter. Others only take the colour, so that they can still be read.
    fn cells(&mut self, cells: CellSet, number: usize) {
        for cell in cells.cells() {
            if self.voice.sheet.marks.at(cell).is_some() {
                self.sketch
                    .cells
                    .push(SketchCell::new(cell, "", Shade::Clues(number, None)));
            } else {
                self.open.entry(cell).or_default().push(number);
            }
        }
    }

    fn point_at(&mut self, cells: CellSet, label: &str) {
        let pointed = cells
            .cells()
            .into_iter()
            .map(|cell| SketchCell::new(cell, label, Shade::Key));
        self.sketch.cells.extend(pointed);
    }

    /// The finished sketch, with a sign on each of these marks.
    fn with_marks(mut self, marks: Marks) -> Sketch {
        self.sketch.cells.extend(marks_sketch(marks));
        for (cell, numbers) in self.open {
            let mut label = String::from_iter(numbers.iter().take(2).map(|&number| letter(number)));
            label.extend(
                marks
                    .at(cell)
                    .map(sign)
                    .or(numbers.get(2).map(|&third| letter(third))),
            );
            self.sketch.cells.push(SketchCell::new(
                cell,
                label,
                Shade::Clues(numbers[0], numbers.get(1).copied()),
            ));
        }
        self.sketch
    }

    /// The same for a page of a what-if, which starts at a cell and has led to these marks.
    pub fn with_chain(self, start: Cell, supposed: Marks, to_blame: CellSet) -> Sketch {
        let mut sketch = self.with_marks(supposed);
        for cell in &mut sketch.cells {
            if cell.cell == start {
                cell.label.push('?');
            }
            if to_blame.contains(cell.cell) {
                cell.shade = Shade::Danger;
            }
        }
        sketch
    }
}

impl Voice<'_> {
    /// Where to look.
    pub fn question_sketch(&self, step: &Step) -> Sketch {
        let mut drawing = Drawing::new(self);
        match &step.reason {
            Reason::OneClue(Cause::Touching(cell)) => drawing.point_at(CellSet::only(*cell), ""),
            Reason::OneClue(Cause::Clue(clue)) | Reason::Crowding { starved: clue, .. } => {
                drawing.clue(clue)
            }
            Reason::Overlap { needy, limits } => needy
                .iter()
                .chain(limits)
                .for_each(|clue| drawing.clue(clue)),
            Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } => {
                drawing.point_at(*hull, "")
            }
            Reason::NoShipFits { .. } => {
                drawing.point_at(CellSet::of(step.marks.empties.first()), "?")
            }
            Reason::WhatIf(chain) => {
                return drawing.with_chain(
                    chain.cell,
                    Marks::one(chain.supposed, chain.cell),
                    CellSet::NONE,
                );
            }
            Reason::FewPlaces { .. } | Reason::Search => {}
        }
        drawing.with_marks(Marks::NONE)
    }

    /// Every clue of a step, and the cells that it decides.
    pub fn argument_sketch(&self, step: &Step) -> Sketch {
        let mut drawing = Drawing::new(self);
        match &step.reason {
            Reason::FewPlaces { places, .. } => (0..)
                .zip(places)
                .for_each(|(number, &place)| drawing.cells(place, number)),
            _ => step.clues_used().iter().for_each(|clue| drawing.clue(clue)),
        }
        if let Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } = step.reason {
            drawing.point_at(hull, "");
        }
        drawing.with_marks(step.marks)
    }
}
