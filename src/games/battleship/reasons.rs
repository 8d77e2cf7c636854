//! What the coach claims about a shot, the grade that follows, and the sentence that says it.

use super::LABELS;
use super::analysis::{DEEPEST, Plan, ShotAnalysis};
use super::rules::View;
use super::split::{HIT, Split};
use crate::engine::board::Cell;
use crate::engine::coaching::{Grade, MistakeKind, TIE, share_in_words};
use crate::text::{a, count, percent};

pub const MISTAKE_KINDS: &[MistakeKind] =
    &[GAVE_UP_SURE_WIN, SLOW_WIN, TOLD_TOO_LITTLE, UNLIKELY_CELL];
const GAVE_UP_SURE_WIN: MistakeKind = MistakeKind::new("GaveUpSureWin", "giving up a sure win");
const SLOW_WIN: MistakeKind = MistakeKind::new("SlowWin", "taking the long way to a sure win");
const TOLD_TOO_LITTLE: MistakeKind =
    MistakeKind::new("ToldTooLittle", "choosing a move that tells too little");
const UNLIKELY_CELL: MistakeKind = MistakeKind::new("UnlikelyCell", "passing over a likelier cell");

/// Why the coach would fire where it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Promise {
    /// A ship is there, whichever way the readings are explained.
    Certain,
    /// It starts a sure win within this many shots.
    SureWin { shots: usize },
    /// No cell has a better chance to hit.
    Likeliest,
    /// No shot's reading would tell more.
    TellsTheMost { bits: f64 },
    /// It is neither the likeliest nor the most telling, but is the best mix of the two.
    BestMix { bits: f64 },
}

/// How a shot compares with the coach's. Each pair has the player's figure first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    /// It is the coach's shot.
    SameShot,
    /// It is another shot, worth just as much.
    AsGood,
    /// Too few shots were left for any to matter.
    TooLate,
    /// Both win within so many shots, but the coach's leaves fewer possibilities on average.
    KeptSureWin { shots: usize, leaves: [f64; 2] },
    /// The coach's wins within so many shots, and this one may take more.
    SlowerWin { shots: usize },
    /// The coach's wins within so many shots, and after this one the limit may not be enough.
    GaveUpSureWin { shots: usize },
    /// With no shot to spare, only the chance to hit counts.
    MustHit { hits: [f64; 2] },
    /// It was worth a share of the coach's, and fell short mostly in its chance to hit.
    LessLikely { share: f64, hits: [f64; 2] },
    /// It was worth a share of the coach's, and fell short mostly in how much it would tell.
    ToldLess { share: f64, bits: [f64; 2] },
}

pub fn promise(analysis: &ShotAnalysis, plan: Plan) -> Promise {
    let chances = &analysis.odds.chances;
    if chances[plan.cell] > 1.0 - TIE && analysis.odds.exact {
        return Promise::Certain;
    }
    if let Some(shots) = plan.sure_in {
        return Promise::SureWin { shots };
    }
    let (own, all) = (chances[plan.cell], chances.values());
    let is_likeliest = all.iter().all(|&other| other <= own + TIE);
    if analysis.must_hit() && is_likeliest {
        return Promise::Likeliest;
    }
    let (tried, bits) = (analysis.tried(), analysis.split(plan.cell).bits);
    let tried_every_cell = tried.len() == analysis.view.size.area();
    if tried_every_cell && tried.iter().all(|(_, other)| other.bits <= bits + TIE) {
        Promise::TellsTheMost { bits }
    } else if is_likeliest {
        Promise::Likeliest
    } else {
        Promise::BestMix { bits }
    }
}

/// The sentence that a hint gives for the planned shot.
pub fn for_hint(analysis: &ShotAnalysis, plan: Plan) -> String {
    let (cell, chance) = (LABELS.name(plan.cell), analysis.odds.chances[plan.cell]);
    let about = if analysis.odds.exact { "" } else { "about " };
    let hits = if chance > 0.0 {
        format!("has {about}{} chance to hit, and", a(&percent(chance)))
    } else {
        "cannot hit, but".into()
    };
    match promise(analysis, plan) {
        Promise::Certain => {
            format!("{cell} holds a ship in every position that fits the readings.")
        }
        Promise::SureWin { shots } => format!("{cell} {hits} it starts {}.", sure_win(shots)),
        Promise::Likeliest => format!("{cell} {hits} no cell has more."),
        Promise::TellsTheMost { bits } => {
            format!("{cell} {hits} no reading tells more than its {bits:.1} bits.")
        }
        Promise::BestMix { bits } => {
            format!("{cell} {hits} its reading tells {bits:.1} bits: the best mix of the two.")
        }
    }
}

fn sure_win(shots: usize) -> String {
    format!("a sure win within {}", count(shots, "shot"))
}

/// How the player's shot compares with the plan, and whether a search gave up while finding out.
pub fn claim(analysis: &ShotAnalysis, played: Cell, plan: Plan) -> (Claim, bool) {
    if played == plan.cell {
        return (Claim::SameShot, plan.is_doubtful);
    }
    if is_reflection(analysis.view, played, plan.cell) {
        return (Claim::AsGood, plan.is_doubtful);
    }
    if analysis.is_hopeless() {
        return (Claim::TooLate, false);
    }
    match plan.sure_in {
        // A fleet's sure win is that of following the hints, which no search can test.
        Some(shots) if analysis.view.variant.ships() == 1 => {
            match by_certainty(analysis, played, plan.cell, shots) {
                Some(claim) => (claim, false),
                None => (by_merit(analysis, played, plan.cell), true),
            }
        }
        _ => (by_merit(analysis, played, plan.cell), plan.is_doubtful),
    }
}

/// On an empty board, a shot is as good as its reflections.
fn is_reflection(view: &View, played: Cell, best: Cell) -> bool {
    let last = view.size.last();
    let fold = |Cell { row, col }| (row.min(last.row - row), col.min(last.col - col));
    let (own, (row, col)) = (fold(played), fold(best));
    view.log.is_empty() && (own == (row, col) || (last.row == last.col && own == (col, row)))
}

/// Judges a shot where the coach has a sure win within `shots`. `None` if the search gives up.
fn by_certainty(analysis: &ShotAnalysis, played: Cell, best: Cell, shots: usize) -> Option<Claim> {
    if analysis.is_sure(played, shots)? {
        let leaves = [played, best].map(|cell| analysis.split(cell).mean);
        if leaves[0] <= leaves[1] + TIE {
            return Some(Claim::AsGood);
        }
        return Some(Claim::KeptSureWin { shots, leaves });
    }
    match analysis.view.shots_left {
        Some(left) if left <= DEEPEST && (left == shots || !analysis.is_sure(played, left)?) => {
            Some(Claim::GaveUpSureWin { shots })
        }
        _ => Some(Claim::SlowerWin { shots }),
    }
}

/// A shot's share of the worth of the coach's.
pub fn share(analysis: &ShotAnalysis, own: Split, best: Split) -> f64 {
    let (own, best) = if analysis.must_hit() {
        (own.hit, best.hit)
    } else {
        (own.merit(), best.merit())
    };
    if best > 0.0 {
        (own / best).min(1.0)
    } else {
        1.0
    }
}

/// Judges a shot by its chance to hit and by how much it tells.
fn by_merit(analysis: &ShotAnalysis, played: Cell, best: Cell) -> Claim {
    let [own, coach] = [played, best].map(|cell| analysis.split(cell));
    let (share, hits) = (share(analysis, own, coach), [own.hit, coach.hit]);
    if Grade::of_share(share) == Grade::Best {
        Claim::AsGood
    } else if analysis.must_hit() {
        Claim::MustHit { hits }
    } else if HIT * (coach.hit - own.hit) > coach.bits - own.bits {
        Claim::LessLikely { share, hits }
    } else {
        let bits = [own.bits, coach.bits];
        Claim::ToldLess { share, bits }
    }
}

impl Claim {
    pub fn grade(self) -> Grade {
        match self {
            Self::SameShot | Self::AsGood | Self::TooLate => Grade::Best,
            Self::KeptSureWin { .. } => Grade::Good,
            Self::SlowerWin { .. } => Grade::Wasteful,
            Self::GaveUpSureWin { .. } => Grade::Reckless,
            Self::MustHit { hits: [own, best] } if own == 0.0 && best >= 0.5 => Grade::Reckless,
            Self::MustHit { hits: [own, best] } => Grade::of_share(own / best),
            Self::LessLikely { share, .. } | Self::ToldLess { share, .. } => Grade::of_share(share),
        }
    }

    pub fn mistake_kind(self) -> Option<MistakeKind> {
        let kind = match self {
            Self::GaveUpSureWin { .. } => GAVE_UP_SURE_WIN,
            Self::SlowerWin { .. } => SLOW_WIN,
            Self::MustHit { .. } | Self::LessLikely { .. } => UNLIKELY_CELL,
            _ => TOLD_TOO_LITTLE,
        };
        self.grade().is_mistake().then_some(kind)
    }

    pub fn sentence(self, played: Cell, best: Cell) -> String {
        let (own, better) = (LABELS.name(played), LABELS.name(best));
        let worth = |share| format!("{own} was worth {} of {better}", share_in_words(share));
        let chances = |[own, best]: [f64; 2]| {
            let (own, best) = (percent(own), a(&percent(best)));
            format!("had {best} chance to hit against {own}")
        };
        match self {
            Self::SameShot => format!("{own} was the coach's choice too."),
            Self::AsGood => format!("{own} was as good as the coach's {better}."),
            Self::TooLate => format!("{own} made no difference: too few shots were left."),
            Self::KeptSureWin { shots, leaves } => {
                let (win, [more, fewer]) = (sure_win(shots), leaves);
                format!(
                    "{own} kept {win}, but left {more:.2} possibilities on average, and {better} {fewer:.2}."
                )
            }
            Self::SlowerWin { shots } => {
                let win = sure_win(shots);
                format!("{own} could take longer than {better}, {win}.")
            }
            Self::GaveUpSureWin { shots } => {
                let win = sure_win(shots);
                format!("{own} left the game to chance, while {better} was {win}.")
            }
            Self::MustHit { hits } => {
                let had_more = chances(hits);
                format!("{own} had to hit, with no shot to spare, and {better} {had_more}.")
            }
            Self::LessLikely { share, hits } => {
                format!("{}, which {}.", worth(share), chances(hits))
            }
            Self::ToldLess { share, bits } => {
                let (worth, [fewer, more]) = (worth(share), bits);
                format!("{worth}, whose reading tells {more:.2} bits against {fewer:.2}.")
            }
        }
    }
}
