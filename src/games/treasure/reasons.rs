//! What the coach claims about a dig, and the sentences that say it.

use super::coach::{CAPTURE, DigAnalysis, INFORMATION};
use super::{LABELS, notation, odds};
use crate::engine::board::Cell;
use crate::engine::coaching::{Grade, MistakeKind, entropy, first_best, share_in_words};
use crate::text::{a, count, percent};

pub const MISTAKE_KINDS: &[MistakeKind] =
    &[NEEDLESS_RISK, SLOW_WIN, TOLD_TOO_LITTLE, UNLIKELY_CELL];
const NEEDLESS_RISK: MistakeKind = MistakeKind::new("NeedlessRisk", "taking a needless risk");
const SLOW_WIN: MistakeKind = MistakeKind::new("SlowWin", "taking the long way to a sure win");
const TOLD_TOO_LITTLE: MistakeKind =
    MistakeKind::new("ToldTooLittle", "choosing a move that tells too little");
const UNLIKELY_CELL: MistakeKind = MistakeKind::new("UnlikelyCell", "passing over a likelier cell");

/// Why the coach would dig where it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Promise {
    /// It is the only cell left beside this hot clue.
    LastCell { hot: Cell },
    /// It holds a treasure on every map that fits the clues.
    Proved,
    /// It is one of so many cells beside this hot clue.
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

/// How a dig compares with the coach's. Each pair has the player's figure first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    /// It is the coach's dig.
    SameDig,
    /// It is another dig, worth just as much.
    AsGood,
    /// It is a certain treasure, with no risk.
    SafeAndProved,
    /// The last treasure was proved to be elsewhere.
    PassedUpAWin,
    /// It ran a needless risk of capture.
    Risky { risks: [f64; 2] },
    /// It was worth a share of the coach's, and fell short mostly in one thing.
    Worth {
        share: f64,
        lack: Option<(Measure, [f64; 2])>,
    },
}

/// The things that make up the worth of a dig.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Treasure,
    Risk,
    /// How much its clue would tell.
    Bits,
    /// The chance of a hot clue, which shows the pirates.
    Sighting,
}

pub fn claim(analysis: &DigAnalysis, played: Cell, best: Cell) -> Claim {
    let risks = [played, best].map(|cell| analysis.capture(cell));
    match analysis.grade(played, best) {
        Grade::Best if played == best => Claim::SameDig,
        Grade::Best if analysis.is_proved(played) && risks[0] == 0.0 => Claim::SafeAndProved,
        Grade::Best => Claim::AsGood,
        Grade::Reckless => Claim::Risky { risks },
        Grade::Wasteful if analysis.winning_cell().is_some() => Claim::PassedUpAWin,
        Grade::Good | Grade::Wasteful => Claim::Worth {
            share: analysis.share(played, best),
            lack: greatest_lack(analysis, played, best),
        },
    }
}

/// The measure in which the player's dig lost the most worth, with both digs' figures for it.
fn greatest_lack(analysis: &DigAnalysis, played: Cell, best: Cell) -> Option<(Measure, [f64; 2])> {
    let clues = [played, best].map(|cell| odds::clue_chances(analysis.view, &analysis.odds, cell));
    let risks = [played, best].map(|cell| analysis.capture(cell));
    let hot_chances = clues.map(|[_, hot, _]| hot);
    // Each is weighed as the grade weighs it.
    let measures = [
        (Measure::Treasure, clues.map(|[treasure, ..]| treasure), 1.0),
        (Measure::Risk, risks, -CAPTURE),
        (Measure::Bits, clues.map(entropy), INFORMATION),
        (Measure::Sighting, hot_chances, analysis.sighting_worth()),
    ];
    let lack = |&(_, [own, best], weight): &(Measure, [f64; 2], f64)| weight * (best - own);
    let greatest = first_best(measures, lack).filter(|measure| lack(measure) > 0.005)?;
    Some((greatest.0, greatest.1))
}

impl Claim {
    /// What kind of mistake it is, if it is one.
    pub fn mistake_kind(self) -> MistakeKind {
        match self {
            Self::Risky { .. } => NEEDLESS_RISK,
            Self::PassedUpAWin => SLOW_WIN,
            Self::Worth { lack, .. } => match lack {
                Some((Measure::Risk, _)) => NEEDLESS_RISK,
                Some((Measure::Treasure, _)) => UNLIKELY_CELL,
                _ => TOLD_TOO_LITTLE,
            },
            _ => TOLD_TOO_LITTLE,
        }
    }

    pub fn sentence(self, played: Cell, best: Cell) -> String {
        let (own, better) = (LABELS.name(played), LABELS.name(best));
        match self {
            Self::SameDig => format!("{own} was the coach's choice too."),
            Self::AsGood => format!("{own} was as good as the coach's {better}."),
            Self::SafeAndProved => format!("{own} was a proved treasure, and safe to dig."),
            Self::PassedUpAWin => format!(
                "{own} could not win, while {better} was proved and would have won at once."
            ),
            Self::Risky { risks } => {
                let ran = format!("{own} ran {} risk of capture", a(&percent(risks[0])));
                match risks[1] {
                    0.0 => format!("{ran} while {better} was safe."),
                    needed => format!("{ran}, and {better} only {}.", percent(needed)),
                }
            }
            Self::Worth { share, lack } => {
                let worth = format!("{own} was worth {} of {better}", share_in_words(share));
                match lack {
                    Some((measure, pair)) => format!("{worth}, which {}.", measure.compare(pair)),
                    None => format!("{worth}."),
                }
            }
        }
    }
}

impl Measure {
    fn compare(self, [own, best]: [f64; 2]) -> String {
        let (own_chance, best_chance) = (percent(own), a(&percent(best)));
        match self {
            Self::Treasure => format!("had {best_chance} chance of treasure against {own_chance}"),
            Self::Risk => format!("had {best_chance} risk against {own_chance}"),
            Self::Bits => format!("would tell {best:.2} bits against {own:.2}"),
            Self::Sighting => {
                format!("had {best_chance} chance of a sighting against {own_chance}")
            }
        }
    }
}

pub fn promise(analysis: &DigAnalysis, cell: Cell) -> Promise {
    let (view, chances) = (analysis.view, &analysis.odds.chances);
    // Of the hot clues beside the cell, the one with the fewest cells left says the most.
    let leads = analysis.leads.iter();
    let lead = leads
        .filter(|lead| lead.cells.contains(&cell))
        .min_by_key(|lead| lead.cells.len())
        .map(|lead| (lead.hot, lead.cells.len()));
    let is_surely_hot = odds::is_beside_a_find(view, cell);
    let tests = analysis.tested_by(cell).len();
    let is_riskier = |other: Cell| analysis.capture(other) > analysis.capture(cell);
    if let Some((hot, 1)) = lead {
        Promise::LastCell { hot }
    } else if analysis.is_proved(cell) {
        Promise::Proved
    } else if let Some((hot, cells)) = lead
        && chances[cell] > 0.0
    {
        Promise::BesideHot { hot, cells }
    } else if chances[cell] > 0.0 || tests > 0 {
        Promise::Chance { tests }
    } else if is_surely_hot && view.crew.pirates > 0 {
        Promise::Sighting
    } else if analysis.odds.possible_cells().all(is_riskier) {
        Promise::Waiting
    } else {
        Promise::Passing
    }
}

/// The sentence that a hint gives for digging this cell.
pub fn for_hint(analysis: &DigAnalysis, cell: Cell) -> String {
    let chance = analysis.odds.chances[cell];
    let pirates = notation::the_pirates(analysis.view);
    let roughly = if analysis.odds.exact { "" } else { "~" };
    let figure = a(&format!("{roughly}{}", percent(chance)));
    let beside = |hot| format!("beside the hot clue at {}", LABELS.name(hot));
    let testing = |tests| format!("tests {} around it", count(tests, "unknown cell"));
    let promise = match promise(analysis, cell) {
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
            format!("holds no treasure but is sure to be hot, which gives a sighting of {pirates}")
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
        format!("at {} risk of capture", a(&percent(risk)))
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
