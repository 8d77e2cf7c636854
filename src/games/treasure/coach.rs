//! Hints, grades and luck for Treasure Hunt.

use super::analysis::{DigAnalysis, INFORMATION};
use super::odds;
use super::risk::PirateTracker;
use super::rules::{Clue, TreasureHunt, View};
use super::{LABELS, hints, reasons};
use crate::engine::board::Cell;
use crate::engine::coaching::{
    Advice, Coach, Judgement, Luck, NamedMove, Risk, Shade, Sketch, SketchCell, surprise,
};
use crate::engine::rules::Report;
use crate::text::{Phrase, Tone, count, percent};

#[derive(Debug, Clone, Default)]
pub struct TreasureCoach(PirateTracker);

impl TreasureCoach {
    fn judge_dig(&mut self, view: &View, cell: Cell, found_treasure: bool) -> Option<Judgement> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let (played, best) = (analysis.prospect(cell), analysis.best()?);
        let mut claim = reasons::claim(&analysis, &played, &best);
        if found_treasure || analysis.is_proved(cell) {
            claim = claim.of_a_find();
        }
        Some(Judgement {
            grade: claim.grade(),
            comment: claim.sentence(&analysis, &played, &best),
            played: NamedMove::of_cell(LABELS, cell),
            coach: NamedMove::of_cell(LABELS, best.cell),
            regret: analysis.cost(&played, &best),
            risk: Some(Risk {
                taken: played.risk,
                coach: best.risk,
            }),
            open_cells: analysis.odds.possible_cells().count(),
            shows_skill: true,
            mistake_kind: claim.mistake_kind(),
            is_doubtful: false,
        })
    }
}

impl Coach<TreasureHunt> for TreasureCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let best = analysis.best()?;
        let (cell, reason) = (best.cell, hints::reason(&analysis, &best));
        let (mut odds, risk) = (analysis.odds, Some(analysis.risk));
        for found in view.cells_showing(Clue::Treasure) {
            odds.chances[found] = 1.0;
        }
        let choice = NamedMove::of_cell(LABELS, cell);
        Some(Advice::from_odds(choice, reason, "treasure", odds, risk))
    }

    fn judge(&mut self, view: &View, &cell: &Cell) -> Option<Judgement> {
        self.judge_dig(view, cell, false)
    }

    fn judge_made(&mut self, before: &View, &cell: &Cell, after: &View) -> Option<Judgement> {
        self.judge_dig(before, cell, after.clues[cell] == Some(Clue::Treasure))
    }

    fn luck(&mut self, before: &View, &cell: &Cell, after: &View) -> Option<Luck> {
        let odds = odds::treasure_odds(before, odds::open_cells(before));
        let [treasure, hot, cold] = odds::clue_chances(before, &odds, cell);
        let outcomes = [(treasure, 1.0), (hot, 0.0), (cold, 0.0)]
            .map(|(chance, find)| (chance, find + INFORMATION * surprise(chance)));
        let (_, real) = match after.clues[cell]? {
            Clue::Treasure => outcomes[0],
            Clue::Hot => outcomes[1],
            Clue::Cold => outcomes[2],
        };
        Some(Luck::of(&outcomes, real))
    }

    /// Labels the dug cell, and those that its clue would test, with their chances of treasure.
    fn sketch(&mut self, view: &View, &cell: &Cell) -> Option<Sketch> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let chance = |cell: Cell| analysis.odds.chances[cell];
        let prospect = analysis.prospect(cell);
        let (treasure, risk) = (percent(prospect.treasure), percent(prospect.risk));
        let tests = match prospect.tested.len() {
            0 => "no unknown cell".into(),
            cells => count(cells, "unknown cell"),
        };
        let mut caption = format!("Treasure {treasure}, risk {risk}. It tests {tests}.");
        let is_hidden = view.crew.pirates > 0 && view.in_sight().is_empty();
        if is_hidden {
            caption += " P? marks where a pirate could be.";
        }
        let labelled = |cell: Cell| {
            let label = format!("{:.0}%", 100.0 * chance(cell).min(0.99));
            SketchCell::new(cell, label, Shade::Group(1))
        };
        let tested = prospect.tested.into_iter().chain([cell]).map(labelled);
        let mut sketch = Sketch::new(caption, tested.collect());
        if is_hidden {
            let key =
                Phrase::new(Tone::Danger, "P?").plain(" marks where a pirate could have been.");
            sketch.danger = Some(Report::new("The capture", [key]));
            sketch.cells = with_pirates(view, sketch.cells);
        } else {
            // The board shows the pirates who are in sight.
            sketch
                .cells
                .retain(|labelled| !view.in_sight().contains(&labelled.cell));
        }
        Some(sketch)
    }
}

/// Adds the cells where a pirate could be to those of a sketch.
fn with_pirates(view: &View, tested: Vec<SketchCell>) -> Vec<SketchCell> {
    let mut cells: Vec<Cell> = view.size().cells().collect();
    cells.retain(|&cell| view.whereabouts.contains(cell));
    let labelled = |&cell| SketchCell::new(cell, "P?", Shade::Danger);
    let pirates: Vec<SketchCell> = cells.iter().map(labelled).collect();
    // Where he could be almost anywhere, his labels would hide those of the tested cells.
    if cells.len() > view.size().area() / 3 {
        [pirates, tested].concat()
    } else {
        [tested, pirates].concat()
    }
}
