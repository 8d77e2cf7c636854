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
    LastCell {
        hot: Cell,
    },
    Proved,
    BesideHot {
        hot: Cell,
        cells: usize,
    },
    /// It may hold a treasure, or its clue speaks of so many cells that may, or both.
    Chance {
        tests: usize,
    },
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
    SameDig,
    AsGood,
    SafeAndProved,
    PassedUpAWin,
    Risky {
        risks: [f64; 2],
    },
    /// It was worth a share of the coach's, and fell short mostly in one thing.
    Worth {
        share: f64,
        lack: Option<(Measure, [f64; 2])>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Treasure,
    Risk,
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

/// Each measure is weighed as the grade weighs it.
fn greatest_lack(analysis: &DigAnalysis, played: Cell, best: Cell) -> Option<(Measure, [f64; 2])> {
    let clues = [played, best].map(|cell| odds::clue_chances(analysis.view, &analysis.odds, cell));
    let measures = [
        (Measure::Treasure, clues.map(|[treasure, ..]| treasure), 1.0),
        (
            Measure::Risk,
            [played, best].map(|cell| analysis.capture(cell)),
            -CAPTURE,
        ),
        (Measure::Bits, clues.map(entropy), INFORMATION),
        (
            Measure::Sighting,
            clues.map(|[_, hot, _]| hot),
            analysis.sighting_worth(),
        ),
    ];
    let lack = |&(_, [own, best], weight): &(Measure, [f64; 2], f64)| weight * (best - own);
    let greatest = first_best(measures, lack).filter(|measure| lack(measure) > 0.005)?;
    Some((greatest.0, greatest.1))
}

impl Claim {
    /// What kind of mistake it is, if it is one.
    pub fn mistake_kind(self) -> MistakeKind {
        match self {
            Self::Risky { .. }
            | Self::Worth {
                lack: Some((Measure::Risk, _)),
                ..
            } => NEEDLESS_RISK,
            Self::PassedUpAWin => SLOW_WIN,
            Self::Worth {
                lack: Some((Measure::Treasure, _)),
                ..
            } => UNLIKELY_CELL,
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
            Self::Risky {
                risks: [taken, 0.0],
            } => {
                format!(
                    "{own} ran {} risk of capture while {better} was safe.",
                    a(&percent(taken))
                )
            }
            Self::Risky {
                risks: [taken, needed],
            } => {
                format!(
                    "{own} ran {} risk of capture, and {better} only {}.",
                    a(&percent(taken)),
                    percent(needed)
                )
            }
            Self::Worth { share, lack } => {
                let lack =
                    lack.map(|(measure, figures)| format!(", which {}", measure.compare(figures)));
                format!(
                    "{own} was worth {} of {better}{}.",
                    share_in_words(share),
                    lack.unwrap_or_default()
                )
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
    let leads = analysis
        .leads
        .iter()
        .filter(|lead| lead.cells.contains(&cell));
    let lead = leads
        .min_by_key(|lead| lead.cells.len())
        .map(|lead| (lead.hot, lead.cells.len()));
    let is_surely_hot = odds::is_beside_a_find(view, cell);
    let tests = if is_surely_hot {
        0
    } else {
        view.size()
            .around(cell)
            .filter(|&near| chances[near] > 0.0)
            .count()
    };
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
    } else if chances.cells_where(|&chance| chance > 0.0).all(is_riskier) {
        Promise::Waiting
    } else {
        Promise::Passing
    }
}

pub fn for_hint(analysis: &DigAnalysis, cell: Cell) -> String {
    let (chance, pirates) = (
        analysis.odds.chances[cell],
        notation::the_pirates(analysis.view),
    );
    let figure = a(&format!(
        "{}{}",
        if analysis.odds.exact { "" } else { "~" },
        percent(chance)
    ));
    let promise = match promise(analysis, cell) {
        Promise::LastCell { hot } => {
            format!(
                "is the only cell left beside the hot clue at {}",
                LABELS.name(hot)
            )
        }
        Promise::Proved => "holds a treasure on every map that fits".into(),
        Promise::BesideHot { hot, cells } => format!(
            "has {figure} chance as one of {cells} cells beside the hot clue at {}",
            LABELS.name(hot)
        ),
        Promise::Chance { tests: 0 } => format!("has {figure} chance of treasure"),
        Promise::Chance { tests } if chance > 0.0 => format!(
            "has {figure} chance of treasure and tests {} around it",
            count(tests, "unknown cell")
        ),
        Promise::Chance { tests } => {
            format!(
                "holds no treasure but tests {} around it",
                count(tests, "unknown cell")
            )
        }
        Promise::Sighting => {
            format!("holds no treasure but is sure to be hot, which gives a sighting of {pirates}")
        }
        Promise::Waiting => {
            "holds no treasure but buys time while every cell that might is riskier".into()
        }
        Promise::Passing => format!("holds no treasure but lets {pirates} move on"),
    };
    format!(
        "{} {promise}, {}.",
        LABELS.name(cell),
        safety(analysis, cell)
    )
}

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
