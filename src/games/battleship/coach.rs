//! Hints, grades and luck for Battleship.

use super::analysis::ShotAnalysis;
use super::reasons::{self, Claim};
use super::rules::{Battleship, Reading, Trend, Variant, View};
use super::{LABELS, hints};
use crate::engine::board::Cell;
use crate::engine::coaching::{
    Advice, Coach, Judgement, Luck, NamedMove, Shade, Sketch, SketchCell, surprise,
};
use crate::text::percent;

/// The regret of giving up a sure win, which is more than that of any other mistake.
const FORFEIT: f64 = 100.0;
/// The luck of a hit, in bits, on top of how surprising it was.
const HIT_LUCK: f64 = 1.0;
/// The luck of a hit when there is no shot to spare.
const NEEDED_HIT_LUCK: f64 = 3.0;

#[derive(Debug, Clone, Default)]
pub struct BattleshipCoach;

impl Coach<Battleship> for BattleshipCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = ShotAnalysis::new(view);
        let plan = analysis.plan()?;
        let choice = NamedMove::of_cell(LABELS, plan.cell);
        let reason = hints::reason(&analysis, plan);
        let odds = analysis.odds;
        Some(Advice::from_odds(choice, reason, "ship", odds, None))
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = ShotAnalysis::new(view);
        if analysis.is_hopeless() {
            return None;
        }
        let plan = analysis.plan()?;
        let (claim, is_doubtful) = reasons::claim(&analysis, played, plan);
        let (own, best) = (analysis.split(played), analysis.split(plan.cell));
        let mut comment = claim.sentence(played, plan.cell);
        if is_doubtful {
            comment += " Whether it left a sure win is not known: the search gave up.";
        }
        Some(Judgement {
            grade: claim.grade(),
            comment,
            played: NamedMove::of_cell(LABELS, played),
            coach: NamedMove::of_cell(LABELS, plan.cell),
            regret: match claim {
                // Of several sure wins given up, the last ranks worst: it decided the game.
                Claim::GaveUpSureWin { .. } => FORFEIT + view.log.len() as f64,
                Claim::WinsLessOften { chances } => FORFEIT * (chances[1] - chances[0]),
                _ => best.merit() - own.merit(),
            },
            risk: None,
            open_cells: analysis.odds.possible_cells().count(),
            shows_skill: is_scored(&analysis),
            mistake_kind: claim.mistake_kind(),
            is_doubtful,
        })
    }

    fn luck(&mut self, before: &View, &shot: &Cell, after: &View) -> Option<Luck> {
        let analysis = ShotAnalysis::new(before);
        if !is_scored(&analysis) {
            return None;
        }
        let chances = analysis.readings(shot);
        let value = |reading: Reading, chance: f64| {
            let hit = f64::from(reading == Reading::Hit);
            if analysis.must_hit() {
                NEEDED_HIT_LUCK * hit
            } else {
                surprise(chance) + HIT_LUCK * hit
            }
        };
        let mut outcomes = Vec::new();
        for (&reading, &chance) in &chances {
            outcomes.push((chance, value(reading, chance)));
        }
        let real = after.log.last()?.reading;
        Some(Luck::of(&outcomes, value(real, *chances.get(&real)?)))
    }

    /// Each cell where a ship may be, with the reading that it would give.
    fn sketch(&mut self, view: &View, &shot: &Cell) -> Option<Sketch> {
        let analysis = ShotAnalysis::new(view);
        let split = analysis.split(shot);
        let labelled = |cell: Cell| {
            let (label, group) = match view.variant.read(cell, shot, view.previous_shot()) {
                Reading::Hit => return SketchCell::new(cell, "hit", Shade::Key),
                Reading::Miss => ("M".into(), 1),
                Reading::Trend(Trend::Warmer) => ("+".into(), 1),
                Reading::Trend(Trend::Same) => ("=".into(), 2),
                Reading::Trend(Trend::Colder) => ("-".into(), 3),
                Reading::Steps(steps) => (steps.to_string(), steps),
                Reading::Off { rows, cols } => {
                    (format!("{}{}", rows % 10, cols % 10), 2 * rows + cols)
                }
            };
            SketchCell::new(cell, label, Shade::Group(group))
        };
        let hit = percent(split.hit);
        let caption =
            format!("Chance to hit: {hit}. Each cell shows the clue that a ship there would give.");
        let cells = analysis.odds.possible_cells().map(labelled);
        Some(Sketch::new(caption, cells.collect()))
    }
}

/// Whether a shot counts toward skill and luck. A classic game is over in two shots, which shows
/// neither, and nor does a game that can no longer be won.
fn is_scored(analysis: &ShotAnalysis) -> bool {
    analysis.view.variant != Variant::Classic && !analysis.is_hopeless()
}
