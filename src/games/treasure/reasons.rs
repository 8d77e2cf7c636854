//! What the coach claims about a dig, the grade that follows, and the sentences that say it.

use super::LABELS;
use super::analysis::{CAPTURE, DigAnalysis, INFORMATION, Prospect};
use crate::engine::coaching::{Grade, MistakeKind, TIE, first_best, sound_move};
use crate::text::{count, percent, reads_higher, with_article};

pub const MISTAKE_KINDS: &[MistakeKind] =
    &[NEEDLESS_RISK, SLOW_WIN, TOLD_TOO_LITTLE, UNLIKELY_CELL];
const NEEDLESS_RISK: MistakeKind = MistakeKind::new("NeedlessRisk", "taking a needless risk");
const SLOW_WIN: MistakeKind = MistakeKind::new("SlowWin", "taking the long way to a sure win");
const TOLD_TOO_LITTLE: MistakeKind =
    MistakeKind::new("ToldTooLittle", "choosing a move that tells too little");
const UNLIKELY_CELL: MistakeKind = MistakeKind::new("UnlikelyCell", "passing over a likelier cell");

/// This much more risk than the coach would take makes a dig reckless.
const RECKLESS_MARGIN: f64 = 0.025;
/// A clue that is at least this likely can be called easy to foresee.
const FOREGONE: f64 = 0.6;
/// An edge that is worth less than this many treasures is not mentioned.
const LEAST_EDGE: f64 = 0.01;

/// How a dig compares with the coach's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    /// It is the coach's dig.
    SameDig,
    /// It is another dig, with no fault that can be named.
    AsGood,
    /// It is a certain treasure, with no risk.
    SafeAndProved,
    /// The last treasure was proved to be elsewhere.
    PassedUpAWin { took_a_risk: bool },
    /// It ran a needless risk of capture.
    Risky,
    /// It fell a little short in one thing, and may have been better in another.
    Sound { lack: Edge, strength: Option<Edge> },
    /// It fell far short, and mostly in this.
    Poor { lack: Edge },
}

/// A way in which one dig is better than another, that a player can see or be told in a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    LikelierTreasure,
    LessRisk,
    TestsMoreCells,
    /// The other dig's clue is more of a foregone conclusion, so it tells less.
    HarderToForesee,
    /// It has a better chance of a hot clue, which shows the pirates.
    LikelierSighting,
}

pub fn claim(analysis: &DigAnalysis, played: &Prospect, best: &Prospect) -> Claim {
    if played.cell == best.cell {
        return Claim::SameDig;
    }
    // A proved treasure has to be dug sooner or later, so a safe moment is never wrong.
    if analysis.is_proved(played.cell) && played.risk == 0.0 {
        return Claim::SafeAndProved;
    }
    if analysis.winning_cell().is_some() {
        return Claim::PassedUpAWin {
            took_a_risk: played.risk > 0.0,
        };
    }
    let share = analysis.share(played, best);
    let ignored_a_safe_cell =
        analysis.view.crew.has_lookout() && best.risk == 0.0 && played.risk > 0.0;
    let is_far_riskier = played.risk > 1.5 * best.risk && played.risk > best.risk + RECKLESS_MARGIN;
    if ignored_a_safe_cell || (is_far_riskier && share < 1.0 - TIE) {
        return Claim::Risky;
    }
    match (
        Grade::of_share(share),
        greatest_edge(analysis, best, played),
    ) {
        (Grade::Best, _) | (_, None) => Claim::AsGood,
        (Grade::Good, Some(lack)) => {
            let strength = greatest_edge(analysis, played, best);
            Claim::Sound { lack, strength }
        }
        (_, Some(lack)) => Claim::Poor { lack },
    }
}

/// The way in which `one` beats `other` by the most. Each is weighed as the grade weighs it.
fn greatest_edge(analysis: &DigAnalysis, one: &Prospect, other: &Prospect) -> Option<Edge> {
    let information = INFORMATION * (one.information() - other.information());
    let mut edges = vec![
        (Edge::LikelierTreasure, one.treasure - other.treasure),
        (Edge::LessRisk, CAPTURE * (other.risk - one.risk)),
        (Edge::TestsMoreCells, information),
        (Edge::HarderToForesee, information),
        (
            Edge::LikelierSighting,
            analysis.sighting_worth() * (one.hot - other.hot),
        ),
    ];
    edges.retain(|&(edge, worth)| worth > LEAST_EDGE && edge.shows(one, other));
    first_best(edges, |&(_, worth)| worth).map(|(edge, _)| edge)
}

/// Whichever of cold and hot is likelier for a dig, and its chance. A likely treasure is no fault.
fn likelier_clue(dig: &Prospect) -> (&'static str, f64) {
    if dig.cold >= dig.hot {
        ("cold", dig.cold)
    } else {
        ("hot", dig.hot)
    }
}

fn tested_in_words(dig: &Prospect) -> String {
    match dig.tested.len() {
        0 => "none".into(),
        cells => cells.to_string(),
    }
}

impl Edge {
    /// Whether the figures that its words quote would be seen to favour `one`.
    fn shows(self, one: &Prospect, other: &Prospect) -> bool {
        match self {
            Self::LikelierTreasure => reads_higher(one.treasure, other.treasure),
            Self::LessRisk => reads_higher(other.risk, one.risk),
            Self::TestsMoreCells => one.tested.len() > other.tested.len(),
            Self::HarderToForesee => {
                let [(_, less_sure), (_, sure)] = [one, other].map(likelier_clue);
                sure >= FOREGONE && sure > less_sure
            }
            Self::LikelierSighting => reads_higher(one.hot, other.hot),
        }
    }

    /// What the coach's dig had and the player's lacked, in two sentences.
    fn as_a_lack(self, played: &Prospect, best: &Prospect) -> String {
        let (own, better) = (LABELS.name(played.cell), LABELS.name(best.cell));
        let chances = |more: f64, of_what: &str, less: f64| {
            let (more, less) = (with_article(&percent(more)), percent(less));
            format!("{better} had {more} {of_what}. {own} had {less}.")
        };
        match self {
            Self::LikelierTreasure => chances(best.treasure, "chance of treasure", played.treasure),
            Self::LessRisk => chances(best.risk, "risk of capture", played.risk),
            Self::LikelierSighting => chances(best.hot, "chance to sight a pirate", played.hot),
            Self::TestsMoreCells => {
                let more = count(best.tested.len(), "unknown cell");
                let fewer = tested_in_words(played);
                format!("{better} would have tested {more}. {own} tested {fewer}.")
            }
            Self::HarderToForesee => {
                let (clue, chance) = likelier_clue(played);
                if chance > 1.0 - TIE {
                    return format!(
                        "{own} was sure to be {clue}, so it told you nothing about the treasure. {better} was better."
                    );
                }
                format!(
                    "{own} was {} sure to be {clue}, so it told you less than {better}.",
                    percent(chance)
                )
            }
        }
    }

    /// What the player's dig had in its favour, to follow its name.
    fn as_a_strength(self, played: &Prospect, best: &Prospect) -> String {
        let chances = |own: f64, of_what: &str, other: f64| {
            format!(
                "had {} {of_what}, against {}",
                with_article(&percent(own)),
                percent(other)
            )
        };
        match self {
            Self::LikelierTreasure => chances(played.treasure, "chance of treasure", best.treasure),
            Self::LessRisk => chances(played.risk, "risk of capture", best.risk),
            Self::LikelierSighting => chances(played.hot, "chance to sight a pirate", best.hot),
            Self::TestsMoreCells => {
                let more = count(played.tested.len(), "unknown cell");
                format!("tested {more}, against {}", tested_in_words(best))
            }
            Self::HarderToForesee => "had a clue that was harder to foresee".into(),
        }
    }
}

impl Claim {
    pub fn grade(self) -> Grade {
        match self {
            Self::SameDig | Self::AsGood | Self::SafeAndProved => Grade::Best,
            Self::Sound { .. } => Grade::Good,
            Self::Poor { .. } | Self::PassedUpAWin { took_a_risk: false } => Grade::Wasteful,
            Self::Risky | Self::PassedUpAWin { took_a_risk: true } => Grade::Reckless,
        }
    }

    pub fn mistake_kind(self) -> Option<MistakeKind> {
        match self {
            Self::Risky
            | Self::Poor {
                lack: Edge::LessRisk,
            } => Some(NEEDLESS_RISK),
            Self::PassedUpAWin { .. } => Some(SLOW_WIN),
            Self::Poor {
                lack: Edge::LikelierTreasure,
            } => Some(UNLIKELY_CELL),
            Self::Poor { .. } => Some(TOLD_TOO_LITTLE),
            Self::SameDig | Self::AsGood | Self::SafeAndProved | Self::Sound { .. } => None,
        }
    }

    pub fn sentence(self, played: &Prospect, best: &Prospect) -> String {
        let (own, better) = (LABELS.name(played.cell), LABELS.name(best.cell));
        let is_certain = played.risk > 1.0 - TIE;
        let danger = if is_certain {
            "meant certain capture".into()
        } else {
            format!(
                "ran {} risk of capture",
                with_article(&percent(played.risk))
            )
        };
        match self {
            Self::SameDig => format!("{own} was the coach's choice too."),
            Self::AsGood => format!("{own} was as good as the coach's {better}."),
            Self::SafeAndProved => format!("{own} was a proved treasure, and safe to dig."),
            Self::PassedUpAWin { .. } if is_certain => {
                format!("{own} {danger}, while {better} would have won.")
            }
            Self::PassedUpAWin { took_a_risk } => {
                let fault =
                    format!("{own} passed up the win: the last treasure had to be at {better}.");
                if took_a_risk {
                    format!("{fault} It also {danger}.")
                } else {
                    fault
                }
            }
            Self::Risky if best.risk == 0.0 => format!("{own} {danger}, while {better} was safe."),
            Self::Risky => format!(
                "{own} {danger}. At {better} the risk was {}.",
                percent(best.risk)
            ),
            Self::Sound { lack, strength } => {
                let strength = strength.map(|edge| edge.as_a_strength(played, best));
                sound_move(&own, &lack.as_a_lack(played, best), strength)
            }
            Self::Poor { lack } => lack.as_a_lack(played, best),
        }
    }
}
