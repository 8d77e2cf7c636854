//! Why the coach would dig where it does, and the sentence that says so.

use super::analysis::{DigAnalysis, Prospect};
use super::odds::Lead;
use super::{LABELS, notation};
use crate::engine::board::Cell;
use crate::text::{count, percent, with_article};

/// Why the coach would dig where it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Promise {
    /// It is the only cell left beside this hot clue.
    LastCell { hot: Cell },
    /// It holds a treasure on every map that fits the clues.
    Proved,
    /// It is one of so many cells beside this hot clue that may hold a treasure.
    BesideHot { hot: Cell, cells: usize },
    /// It may hold a treasure, or its clue tests this many cells that may, or both.
    Chance { tests: usize },
    /// It holds nothing, but is sure to be hot, which shows the pirates.
    Sighting,
    /// It holds nothing, and every cell that might is riskier.
    Waiting,
    /// It holds nothing, and only lets the pirates move on.
    Passing,
}

pub fn promise(analysis: &DigAnalysis, dig: &Prospect) -> Promise {
    let (cell, tests) = (dig.cell, dig.tested.len());
    let mut leads = Vec::from_iter(analysis.leads.iter());
    leads.retain(|lead| lead.cells.contains(&cell));
    let possible = |lead: &Lead| {
        let chances = lead.cells.iter().map(|&cell| analysis.odds.chances[cell]);
        chances.filter(|&chance| chance > 0.0).count()
    };
    let is_riskier = |other: Cell| analysis.capture(other) > dig.risk;
    if let Some(lead) = leads.iter().find(|lead| lead.cells.len() == 1) {
        Promise::LastCell { hot: lead.hot }
    } else if analysis.is_proved(cell) {
        Promise::Proved
    } else if dig.treasure > 0.0
        // Of the hot clues beside the cell, the one with the fewest cells left says the most.
        && let Some(lead) = leads.into_iter().min_by_key(|lead| possible(lead))
    {
        Promise::BesideHot {
            hot: lead.hot,
            cells: possible(lead),
        }
    } else if dig.treasure > 0.0 || tests > 0 {
        Promise::Chance { tests }
    } else if dig.cold == 0.0 && analysis.view.crew.pirates > 0 {
        Promise::Sighting
    } else if analysis.odds.possible_cells().all(is_riskier) {
        Promise::Waiting
    } else {
        Promise::Passing
    }
}

/// The sentence that a hint gives for digging this cell.
pub fn reason(analysis: &DigAnalysis, dig: &Prospect) -> String {
    let (cell, chance) = (dig.cell, dig.treasure);
    let pirates = notation::the_pirates(analysis.view);
    let roughly = if analysis.odds.exact { "" } else { "~" };
    let figure = with_article(&format!("{roughly}{}", percent(chance)));
    let beside = |hot| format!("beside the hot clue at {}", LABELS.name(hot));
    let testing = |tests| format!("tests {} around it", count(tests, "unknown cell"));
    let promise = match promise(analysis, dig) {
        Promise::LastCell { hot } => format!("is the only cell left {}", beside(hot)),
        Promise::Proved => "holds a treasure on every map that fits".into(),
        Promise::BesideHot { hot, cells } => format!(
            "has {figure} chance as one of {cells} cells {}",
            beside(hot)
        ),
        Promise::Chance { tests: 0 } => format!("has {figure} chance of treasure"),
        Promise::Chance { tests } if chance > 0.0 => {
            format!("has {figure} chance of treasure and {}", testing(tests))
        }
        Promise::Chance { tests } => format!("holds no treasure but {}", testing(tests)),
        Promise::Sighting => {
            "holds no treasure but is sure to be hot, which gives a sighting".into()
        }
        Promise::Waiting => {
            "holds no treasure but buys time while every cell that might is riskier".into()
        }
        Promise::Passing => format!("holds no treasure but lets {pirates} move on"),
    };
    let name = LABELS.name(cell);
    format!("{name} {promise}, {}.", safety(analysis, cell))
}

/// The end of a hint's sentence, which says how safe the dig is.
fn safety(analysis: &DigAnalysis, cell: Cell) -> String {
    let (view, risk) = (analysis.view, analysis.capture(cell));
    if risk > 0.0 {
        format!("at {} risk of capture", with_article(&percent(risk)))
    } else if view.crew.pirates == 0 {
        "with no pirate to fear".into()
    } else if view.log.is_empty() && !view.crew.has_lookout() {
        "and the first dig is always safe".into()
    } else if view.whereabouts.reach().contains(cell) {
        "and it wins before any pirate moves".into()
    } else {
        format!("and {} cannot reach it", notation::the_pirates(view))
    }
}
