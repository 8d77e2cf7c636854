//! Hints, grades and luck for Battleship.

use super::LABELS;
use super::analysis::ShotAnalysis;
use super::reasons::{self, Claim};
use super::rules::{Battleship, Reading, Trend, Variant, View};
use crate::engine::board::Cell;
use crate::engine::coaching::{
    Advice, Basis, Coach, Judgement, Luck, NamedMove, Odds, OddsMap, Shade, Sketch, SketchCell,
    Worth, mean, surprise,
};
use crate::text::{a, percent};

/// More regret than any difference in merit.
const FORFEIT: f64 = 100.0;
/// The luck of a hit in bits: on top of its surprise, and when nothing else will do.
const HIT: f64 = 1.0;
const NEEDED_HIT: f64 = 3.0;

#[derive(Debug, Clone, Default)]
pub struct BattleshipCoach;

impl Coach<Battleship> for BattleshipCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = ShotAnalysis::new(view);
        let plan = analysis.plan()?;
        let (choice, reason) = (
            NamedMove::of_cell(LABELS, plan.cell),
            reasons::for_hint(&analysis, plan),
        );
        let Odds { chances, exact } = analysis.odds;
        let odds = OddsMap {
            sought: "ship",
            chances,
            exact,
            risk: None,
        };
        Some(Advice {
            choice,
            reason,
            basis: Basis::Odds(odds),
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = ShotAnalysis::new(view);
        let plan = analysis.plan()?;
        let (claim, is_doubtful) = reasons::claim(&analysis, played, plan);
        let (own, best) = (analysis.split(played), analysis.split(plan.cell));
        let mut comment = claim.sentence(played, plan.cell);
        if is_doubtful {
            comment += " Whether it left a sure win is not known: the search gave up.";
        }
        let worth = || Worth {
            played: Worth::of(claim.grade(), reasons::share(&analysis, own, best)),
            at_random: mean(
                analysis
                    .tried()
                    .iter()
                    .map(|&(_, other)| reasons::share(&analysis, other, best)),
            ),
        };
        Some(Judgement {
            grade: claim.grade(),
            comment,
            played: NamedMove::of_cell(LABELS, played),
            coach: NamedMove::of_cell(LABELS, plan.cell),
            regret: match claim {
                // A lost game turned on the last sure win that was given up.
                Claim::GaveUpSureWin { .. } => FORFEIT + view.log.len() as f64,
                _ => best.merit() - own.merit(),
            },
            risk: None,
            open_cells: analysis.open_cells(),
            worth: is_scored(&analysis).then(worth),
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
                NEEDED_HIT * hit
            } else {
                surprise(chance) + HIT * hit
            }
        };
        let outcomes: Vec<(f64, f64)> = chances
            .iter()
            .map(|(&reading, &chance)| (chance, value(reading, chance)))
            .collect();
        let real = after.log.last()?.reading;
        Some(Luck::of(&outcomes, value(real, *chances.get(&real)?)))
    }

    /// Each cell where a ship may be, with the reading that it would give.
    fn sketch(&mut self, view: &View, &shot: &Cell) -> Option<Sketch> {
        let analysis = ShotAnalysis::new(view);
        let split = analysis.split(shot);
        let labelled = |cell: Cell| {
            let (label, group) = match view.variant.read(cell, shot, view.previous_shot()) {
                Reading::Hit => ("hit".into(), 0),
                Reading::Miss => ("M".into(), 1),
                Reading::Trend(Trend::Warmer) => ("+".into(), 1),
                Reading::Trend(Trend::Same) => ("=".into(), 2),
                Reading::Trend(Trend::Colder) => ("-".into(), 3),
                Reading::Steps(steps) => (steps.to_string(), steps),
                Reading::Off { rows, cols } => {
                    (format!("{}{}", rows % 10, cols % 10), 2 * rows + cols)
                }
            };
            let shade = if group == 0 {
                Shade::Key
            } else {
                Shade::Group(group)
            };
            SketchCell::new(cell, label, shade)
        };
        Some(Sketch {
            caption: format!(
                "It tells {:.1} bits, with {} chance to hit. Each cell shows what a ship there would read.",
                split.bits,
                a(&percent(split.hit))
            ),
            cells: analysis
                .odds
                .chances
                .cells_where(|&chance| chance > 0.0)
                .map(labelled)
                .collect(),
            danger: None,
        })
    }
}

/// The original is over in two shots, which says nothing about anybody.
fn is_scored(analysis: &ShotAnalysis) -> bool {
    analysis.view.variant != Variant::Classic && !analysis.is_hopeless()
}
