//! Why the coach would fire where it does, and the sentence that says so.

use super::LABELS;
use super::analysis::{Plan, ShotAnalysis};
use crate::engine::coaching::TIE;
use crate::text::{count, percent, with_article};

/// Why the coach would fire where it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Promise {
    /// A ship is there, whichever way the readings are explained.
    Certain,
    /// It starts a sure win within this many shots.
    SureWin { shots: usize },
    /// No shot leaves a better chance to win than this.
    BestChance { to_win: f64 },
    /// No cell has a better chance to hit.
    Likeliest,
    /// No shot's reading would tell more.
    TellsTheMost,
    /// It is neither the likeliest nor the most telling, but is the best mix of the two.
    BestMix,
}

pub fn promise(analysis: &ShotAnalysis, plan: Plan) -> Promise {
    let chances = &analysis.odds.chances;
    if chances[plan.cell] > 1.0 - TIE && analysis.odds.exact {
        return Promise::Certain;
    }
    if let Some(shots) = plan.sure_in {
        return Promise::SureWin { shots };
    }
    if let Some(to_win) = analysis.chance_to_win(plan.cell)
        && analysis.best_chance_to_win() == Some(to_win)
    {
        return Promise::BestChance { to_win };
    }
    let (own, all) = (chances[plan.cell], chances.values());
    let is_likeliest = all.iter().all(|&other| other <= own + TIE);
    if analysis.must_hit() && is_likeliest {
        return Promise::Likeliest;
    }
    let (tried, bits) = (analysis.tried(), analysis.split(plan.cell).bits);
    let tried_every_cell = tried.len() == analysis.view.size.area();
    if tried_every_cell && tried.iter().all(|(_, other)| other.bits <= bits + TIE) {
        Promise::TellsTheMost
    } else if is_likeliest {
        Promise::Likeliest
    } else {
        Promise::BestMix
    }
}

/// The sentence that a hint gives for the planned shot.
pub fn reason(analysis: &ShotAnalysis, plan: Plan) -> String {
    let (cell, chance) = (LABELS.name(plan.cell), analysis.odds.chances[plan.cell]);
    let about = if analysis.odds.exact { "" } else { "about " };
    let hits = if chance > 0.0 {
        format!(
            "has {about}{} chance to hit, and",
            with_article(&percent(chance))
        )
    } else {
        "cannot hit, but".into()
    };
    match promise(analysis, plan) {
        Promise::Certain => {
            format!("{cell} holds a ship in every position that fits the clues.")
        }
        Promise::SureWin { shots } => {
            format!(
                "{cell} {hits} it starts a sure win within {}.",
                count(shots, "shot")
            )
        }
        Promise::BestChance { to_win } => {
            format!(
                "{cell} {hits} it leaves the best chance to win: {}.",
                percent(to_win)
            )
        }
        Promise::Likeliest => format!("{cell} {hits} no cell has more."),
        Promise::TellsTheMost => format!("{cell} {hits} no other shot would tell you more."),
        Promise::BestMix => {
            format!("{cell} {hits} its clue would tell you a lot: the best mix of the two.")
        }
    }
}
