//! What the coach claims about a dig, the grade that follows, and the sentences that say it.

use super::LABELS;
use super::analysis::{DigAnalysis, GAME_IN_DIGS, INFORMATION, Prospect};
use super::rules::View;
use crate::engine::coaching::{Grade, MistakeKind, TIE, first_best, sound_move};
use crate::text::{count, percent, reads_higher, with_article};

pub const MISTAKE_KINDS: &[MistakeKind] =
    &[NEEDLESS_RISK, SLOW_WIN, TOLD_TOO_LITTLE, UNLIKELY_CELL];
const NEEDLESS_RISK: MistakeKind = MistakeKind::new("NeedlessRisk", "taking a needless risk");
const SLOW_WIN: MistakeKind = MistakeKind::new("SlowWin", "taking the long way to a sure win");
const TOLD_TOO_LITTLE: MistakeKind =
    MistakeKind::new("ToldTooLittle", "choosing a move that tells too little");
const UNLIKELY_CELL: MistakeKind = MistakeKind::new("UnlikelyCell", "passing over a likelier cell");

/// A dig that loses no more digs than this is too close to the coach's for any fault to be named.
const SLIGHT_COST: f64 = 0.1;
/// A dig that loses more digs than this was mostly wasted.
const WASTEFUL_COST: f64 = 0.5;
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
    PassedUpAWin { was_risky: bool },
    /// It ran a needless risk of capture, and no small one.
    Risky,
    /// It fell a little short in one thing, and may have been better in another.
    Sound { lack: Edge, strength: Option<Edge> },
    /// It fell far short, and mostly in this.
    Poor { lack: Edge },
    /// It would have been poor, but it dug up a treasure, and every treasure takes a dig.
    Find { lack: Edge },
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
    let is_far_riskier = played.risk > 1.5 * best.risk && played.risk > best.risk + RECKLESS_MARGIN;
    if analysis.winning_cell().is_some() {
        return Claim::PassedUpAWin {
            was_risky: is_far_riskier,
        };
    }
    // With a lookout the coach takes no risk, however much a dig would gain.
    let had_a_safe_cell = analysis.view.crew.has_lookout() && best.risk == 0.0;
    if is_far_riskier && (had_a_safe_cell || analysis.merit(played) < analysis.merit(best) - TIE) {
        return Claim::Risky;
    }
    let cost = analysis.cost(played, best);
    let left_safety = had_a_safe_cell && played.risk > 0.0;
    let lack = match greatest_edge(analysis, best, played) {
        Some(lack) if cost > WASTEFUL_COST => return Claim::Poor { lack },
        Some(lack) if cost > SLIGHT_COST => lack,
        _ if left_safety => Edge::LessRisk,
        _ => return Claim::AsGood,
    };
    let strength = greatest_edge(analysis, played, best);
    Claim::Sound { lack, strength }
}

/// The way in which `one` beats `other` by the most. Each is weighed as the grade weighs it.
fn greatest_edge(analysis: &DigAnalysis, one: &Prospect, other: &Prospect) -> Option<Edge> {
    let information = INFORMATION * (one.information() - other.information());
    let mut edges = vec![
        (Edge::LikelierTreasure, one.treasure - other.treasure),
        (Edge::LessRisk, GAME_IN_DIGS * (other.risk - one.risk)),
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

fn would_have_tested(dig: &Prospect) -> String {
    let cells = count(dig.tested.len(), "unknown cell");
    format!("{} would have tested {cells}.", LABELS.name(dig.cell))
}

/// A dig's risk, to follow its name.
fn danger(dig: &Prospect) -> String {
    if dig.risk > 1.0 - TIE {
        return "meant certain capture".into();
    }
    format!("ran {} risk of capture", with_article(&percent(dig.risk)))
}

/// The risk of the player's dig, beside the lesser one of the coach's.
fn riskier(played: &Prospect, best: &Prospect) -> String {
    let (own, better) = (LABELS.name(played.cell), LABELS.name(best.cell));
    let (danger, less) = (danger(played), percent(best.risk));
    if best.risk == 0.0 {
        format!("{own} {danger}, while {better} was safe.")
    } else {
        format!("{own} {danger}. At {better} the risk was {less}.")
    }
}

/// Why the dig of this name had nothing to test, though it was on open sand.
fn accounted_for(view: &View, name: &str) -> String {
    let treasures = match view.left {
        1 => "the last treasure".into(),
        2 => "both treasures that were left".into(),
        left => format!("all {left} treasures that were left"),
    };
    format!("Hot clues accounted for {treasures}, so {name} had nothing to test.")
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

    /// What the coach's dig had and the player's lacked, in a sentence or two.
    fn as_a_lack(self, played: &Prospect, best: &Prospect) -> String {
        let (own, better) = (LABELS.name(played.cell), LABELS.name(best.cell));
        let chances = |more: f64, of_what: &str, less: f64| {
            let (more, less) = (with_article(&percent(more)), percent(less));
            format!("{better} had {more} {of_what}. {own} had {less}.")
        };
        match self {
            Self::LikelierTreasure => chances(best.treasure, "chance of treasure", played.treasure),
            Self::LessRisk => riskier(played, best),
            Self::LikelierSighting => chances(best.hot, "chance to sight a pirate", played.hot),
            Self::TestsMoreCells => {
                let fewer = tested_in_words(played);
                format!("{} {own} tested {fewer}.", would_have_tested(best))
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
    /// The same claim about a dig that is known to hold a treasure. A real risk is still a fault.
    pub fn of_a_find(self) -> Self {
        match self {
            Self::Poor { lack } => Self::Find { lack },
            other => other,
        }
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::SameDig | Self::AsGood | Self::SafeAndProved => Grade::Best,
            Self::Sound { .. } | Self::Find { .. } => Grade::Good,
            Self::Poor { .. } | Self::PassedUpAWin { was_risky: false } => Grade::Wasteful,
            Self::Risky | Self::PassedUpAWin { was_risky: true } => Grade::Reckless,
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
            Self::SameDig
            | Self::AsGood
            | Self::SafeAndProved
            | Self::Sound { .. }
            | Self::Find { .. } => None,
        }
    }

    pub fn sentence(self, analysis: &DigAnalysis, played: &Prospect, best: &Prospect) -> String {
        let (own, better) = (LABELS.name(played.cell), LABELS.name(best.cell));
        let danger = danger(played);
        let is_counted_out = analysis.is_counted_out(played);
        let counted_out = accounted_for(analysis.view, &own);
        let lacked = |lack: Edge| match lack {
            _ if !is_counted_out => lack.as_a_lack(played, best),
            Edge::TestsMoreCells => format!("{counted_out} {}", would_have_tested(best)),
            _ => format!("{counted_out} {}", lack.as_a_lack(played, best)),
        };
        match self {
            Self::SameDig => format!("{own} was the coach's choice too."),
            Self::AsGood => format!("{own} was as good as the coach's {better}."),
            Self::SafeAndProved => format!("{own} was a proved treasure, and safe to dig."),
            Self::PassedUpAWin { .. } if played.risk > 1.0 - TIE => {
                format!("{own} {danger}, while {better} would have won.")
            }
            Self::PassedUpAWin { .. } => {
                let fault =
                    format!("{own} passed up the win: the last treasure had to be at {better}.");
                if played.risk > 0.0 {
                    format!("{fault} It also {danger}.")
                } else {
                    fault
                }
            }
            Self::Risky if is_counted_out => format!("{} {counted_out}", riskier(played, best)),
            Self::Risky => riskier(played, best),
            Self::Sound { lack, strength } => {
                let strength = strength.map(|edge| edge.as_a_strength(played, best));
                sound_move(&own, &lacked(lack), strength)
            }
            Self::Poor { lack }
                if lack != Edge::LessRisk && reads_higher(played.risk, best.risk) =>
            {
                format!("{} {}", lacked(lack), riskier(played, best))
            }
            Self::Poor { lack } => lacked(lack),
            Self::Find { lack } => {
                format!(
                    "{} But {own} held a treasure, so no dig was lost.",
                    lacked(lack)
                )
            }
        }
    }
}
