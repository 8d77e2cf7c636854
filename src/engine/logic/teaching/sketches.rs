//! A step as colours and letters over the board.

use std::collections::BTreeMap;

use super::insets::ways_to_fit;
use super::voice::{Voice, letter};
use crate::engine::board::{Cell, Content};
use crate::engine::coaching::{Shade, Sketch, SketchCell};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{
    Cause, Clue, ClueName, Conflict, DeadEnd, Marks, Reason, Step, Strip, Whereabouts,
};
use crate::text::Tone;

/// The clues that are to be shown.
pub struct Drawing<'a> {
    voice: &'a Voice<'a>,
    /// The marks that are really on the board. The voice's others follow from what is `supposed`.
    real: Marks,
    supposed: Marks,
    /// The colours of the clues that each cell is in.
    tones: BTreeMap<Cell, Vec<Tone>>,
    blocks: Vec<CellSet>,
    /// Cells that are pointed at, over everything else.
    pointed: Vec<(CellSet, Shade)>,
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

/// The shade of a cell that is in clues of these colours.
fn shade_of(tones: &[Tone]) -> Shade {
    let area = tones.iter().find_map(|tone| match tone {
        Tone::Area(number) => Some(*number),
        _ => None,
    });
    match (area, tones) {
        (Some(number), _) => Shade::Area {
            number,
            is_in_a_line: tones.contains(&Tone::Line),
        },
        (_, &[Tone::Clue(first), Tone::Clue(second), ..]) => Shade::Clues(first, Some(second)),
        (_, &[Tone::Clue(only)]) => Shade::Clues(only, None),
        _ => Shade::Line,
    }
}

impl<'a> Drawing<'a> {
    pub fn new(voice: &'a Voice) -> Self {
        Self::supposing(voice, voice.sheet.marks, Marks::NONE)
    }

    pub fn supposing(voice: &'a Voice, real: Marks, supposed: Marks) -> Self {
        Self {
            voice,
            real,
            supposed,
            tones: BTreeMap::new(),
            blocks: Vec::new(),
            // A ship that is tried may take in parts that are really there.
            pointed: vec![(supposed.pieces.and(real.pieces), Shade::Key)],
            sketch: Sketch::default(),
        }
    }

    /// Where to look for a step.
    pub fn question(&mut self, step: &Step) {
        match &step.reason {
            Reason::OneClue(Cause::Touching(cell)) => self.point_at(CellSet::only(*cell)),
            Reason::OneClue(Cause::Clue(clue))
            | Reason::Crowding { starved: clue, .. }
            | Reason::Placements(clue) => self.clues(&[*clue]),
            Reason::Overlap { .. } => self.step(step),
            Reason::Band { band, .. } => self.clues(&band.lines),
            Reason::TwoLines { strip, .. } => self.clues(&strip.lines),
            Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } => self.point_at(*hull),
            Reason::NoShipFits { .. } => self.point_at(CellSet::of(step.marks.empties.first())),
            Reason::WhatIf { told, .. } => self.supposed = told.supposed,
            Reason::FewPlaces(_) | Reason::Cases { .. } | Reason::Search => {}
        }
    }

    /// All that a step of one page speaks of.
    pub fn step(&mut self, step: &Step) {
        match &step.reason {
            Reason::OneClue(Cause::Touching(cell)) => self.point_at(CellSet::only(*cell)),
            Reason::FewPlaces(whereabouts) => self.stretches(whereabouts),
            Reason::NoShipFits { lines } => self.margins(lines),
            Reason::LongestShip { hull } | Reason::ShipGrows { hull, .. } => {
                self.margins(&step.clues_used());
                self.point_at(*hull);
            }
            Reason::TwoLines { strip, filled } => {
                self.strip(strip);
                self.clues(filled.as_slice());
            }
            Reason::Placements(clue) => {
                self.clues(&[*clue]);
                self.sketch.insets = ways_to_fit(clue, self.voice.tone(clue));
            }
            _ => self.clues(&step.clues_used()),
        }
    }

    pub fn dead_end(&mut self, end: &DeadEnd) {
        match end {
            DeadEnd::Broken(Conflict::NotInFleet(hull)) => {
                let alike = self.voice.sheet.complete_ships(hull.count());
                self.pointed.push((CellSet::union(alike), Shade::Danger));
            }
            DeadEnd::Broken(conflict) if conflict.clue().is_none() => {
                self.pointed
                    .push((conflict.cells(self.voice.sheet.marks), Shade::Danger));
            }
            DeadEnd::NoShip { hull, lines } => {
                self.margins(lines);
                self.pointed.push((*hull, Shade::Danger));
            }
            DeadEnd::NoPlace(whereabouts) => self.stretches(whereabouts),
            DeadEnd::Strip(strip) => self.strip(strip),
            _ => self.clues(&end.clues_used()),
        }
    }

    pub fn stretches(&mut self, whereabouts: &Whereabouts) {
        for (number, stretch) in whereabouts.stretches().into_iter().enumerate() {
            self.colour(stretch, Tone::Clue(number));
        }
    }

    fn strip(&mut self, strip: &Strip) {
        self.clues(&strip.lines);
        self.blocks.clone_from(&strip.blocks);
    }

    /// A clue may have been cut down to its open cells. An area, or a line among areas, shows whole.
    pub fn clues(&mut self, clues: &[Clue]) {
        self.margins(clues);
        for clue in clues {
            let tone = self.voice.tone(clue);
            let cells = match tone {
                Tone::Clue(_) => CellSet::of(clue.name.cell()).or(clue.rest(self.real).cells),
                _ => self.voice.sheet.puzzle.whole(clue).cells,
            };
            self.colour(cells, tone);
        }
    }

    /// Colours the names and the totals of those that are lines.
    fn margins(&mut self, clues: &[Clue]) {
        for clue in clues {
            if let ClueName::Line(line) = clue.name {
                self.sketch.lines.push((line, self.voice.tone(clue)));
            }
        }
    }

    fn colour(&mut self, cells: CellSet, tone: Tone) {
        for cell in cells.cells() {
            self.tones.entry(cell).or_default().push(tone);
        }
    }

    fn point_at(&mut self, cells: CellSet) {
        self.pointed.push((cells, Shade::Key));
    }

    /// What an open cell is called: the number of its block, its area's letter, or those of its clues.
    fn label(&self, cell: Cell, tones: &[Tone]) -> String {
        if let Some(index) = self.blocks.iter().position(|block| block.contains(cell)) {
            return (index + 1).to_string();
        }
        let letters = tones.iter().filter_map(|tone| match tone {
            Tone::Clue(number) => Some(letter(*number)),
            _ => None,
        });
        self.voice
            .sheet
            .area_at(cell)
            .into_iter()
            .chain(letters)
            .take(3)
            .collect()
    }

    /// The finished sketch, with a sign on each of these marks.
    pub fn with_marks(mut self, marks: Marks) -> Sketch {
        let mut cells = marks_sketch(marks);
        for (&cell, tones) in &self.tones {
            // A cell that is decided only takes the colour, so that it can still be read.
            let label = match (self.real.at(cell), marks.at(cell)) {
                (Some(_), _) => String::new(),
                (None, None) => self.label(cell, tones),
                (None, Some(content)) => self
                    .label(cell, tones)
                    .chars()
                    .take(2)
                    .chain([sign(content)])
                    .collect(),
            };
            cells.push(SketchCell::new(cell, label, shade_of(tones)));
        }
        cells.extend(self.suppositions());
        for &(pointed, shade) in &self.pointed {
            for cell in pointed.cells() {
                let is_drawn = self.real.at(cell).is_none();
                let label = match self.voice.sheet.marks.at(cell) {
                    Some(content) if is_drawn => sign(content).to_string(),
                    None if is_drawn => "?".into(),
                    _ => String::new(),
                };
                cells.push(SketchCell::new(cell, label, shade));
            }
        }
        self.sketch.cells = cells;
        self.sketch
    }

    /// The same for a dead end. These marks do not follow from the supposition, so they go over it.
    pub fn with_others(self, marks: Marks) -> Sketch {
        let mut sketch = self.with_marks(Marks::NONE);
        sketch.cells.extend(marks_sketch(marks));
        sketch
    }

    /// What is supposed, with a question mark, and all that has followed from it.
    fn suppositions(&self) -> Vec<SketchCell> {
        let unreal = self
            .voice
            .sheet
            .marks
            .with(self.supposed)
            .without(self.real.cells());
        let start = self.supposed.pieces_or_else_empties().cells();
        let mut cells = marks_sketch(unreal);
        for drawn in &mut cells {
            if start.contains(drawn.cell) {
                drawn.label.push('?');
            } else if drawn.shade == Shade::Cleared {
                let area = self.voice.sheet.area_at(drawn.cell);
                drawn.label = String::from_iter(area).to_lowercase() + &drawn.label;
                drawn.shade = Shade::Struck;
            }
        }
        cells
    }
}
