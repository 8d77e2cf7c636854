//! What the coach claims about a shot, the grade that follows, and the sentences that say it.

use super::LABELS;
use super::analysis::{DEEPEST, Plan, ShotAnalysis};
use super::rules::{Variant, View};
use super::split::HIT;
use crate::engine::board::Cell;
use crate::engine::coaching::{Grade, MistakeKind, TIE, sound_move};
use crate::text::{count, percent, reads_higher, with_article};

pub const MISTAKE_KINDS: &[MistakeKind] =
    &[GAVE_UP_SURE_WIN, SLOW_WIN, TOLD_TOO_LITTLE, UNLIKELY_CELL];
const GAVE_UP_SURE_WIN: MistakeKind = MistakeKind::new("GaveUpSureWin", "giving up a sure win");
const SLOW_WIN: MistakeKind = MistakeKind::new("SlowWin", "taking the long way to a sure win");
const TOLD_TOO_LITTLE: MistakeKind =
    MistakeKind::new("ToldTooLittle", "choosing a move that tells too little");
const UNLIKELY_CELL: MistakeKind = MistakeKind::new("UnlikelyCell", "passing over a likelier cell");

/// How many shots ahead a person can see: one for a clue, and one to hit. A win that lies further
/// off takes a search, so it is not the player's to give up.
pub const FORESIGHT: usize = 2;
/// A clue of this many bits halves the sea, or nearly: it parts it no worse than two to one.
const HALVING: f64 = 0.9;
/// Throwing away a smaller chance to win than this is wasteful, but not reckless.
const REAL_CHANCE: f64 = 0.2;
/// An edge is clear if the smaller of its figures is at most this share of the larger.
const CLEAR_RATIO: f64 = 0.75;
/// Two chances to hit must also be this far apart.
const CLEAR_HIT_GAP: f64 = 0.05;

/// How a shot compares with the coach's. Each pair has the player's figure first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    /// It is the coach's shot.
    SameShot,
    /// It is another shot, with no fault that can be named.
    AsGood,
    /// It is as good by what it tells, though the coach's may be better by a deep search.
    LookedAsGood,
    /// Both win within so many shots, but the coach's is likely to win sooner.
    KeptSureWin { shots: usize, lack: Edge },
    /// The coach's wins within so many shots, and this one may take more.
    SlowerWin { shots: usize },
    /// The coach's wins within so many shots, and after this one the limit may not be enough.
    GaveUpSureWin { shots: usize },
    /// Neither is sure to win, but the coach's has the better chance.
    WinsLessOften { chances: [f64; 2] },
    /// With no shot to spare, only the chance to hit counts.
    MustHit { hits: [f64; 2] },
    /// It could not hit, and its reading was known beforehand.
    ToldNothing,
    /// It fell a little short in one thing, and may have been better in another.
    Sound { lack: Edge, strength: Option<Edge> },
    /// It fell short of the coach's, but halved the sea, which is all that warmer or colder can do.
    Halved { lack: Edge },
    /// It fell far short, and mostly in this.
    Poor { lack: Edge },
}

/// A way in which one shot is better than another. Each pair has the better figure first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edge {
    LikelierHit([f64; 2]),
    /// The most cells that could hold a ship after it.
    FewerCellsLeft([usize; 2]),
    /// The share of the ways for the ships to lie that it leaves on average.
    LeavesLess([f64; 2]),
}

/// How the player's shot compares with the plan, and whether a search gave up on a win that a person
/// might have seen.
pub fn claim(analysis: &ShotAnalysis, played: Cell, plan: Plan) -> (Claim, bool) {
    let is_doubtful = plan.is_doubtful && is_near_the_end(analysis.view);
    if played == plan.cell {
        return (Claim::SameShot, is_doubtful);
    }
    if is_reflection(analysis.view, played, plan.cell) {
        return (Claim::AsGood, is_doubtful);
    }
    if analysis.view.variant.ships() > 1 {
        return (in_a_fleet(analysis, played, plan), false);
    }
    match plan.sure_in {
        None => (by_merit(analysis, played, plan.cell), is_doubtful),
        Some(shots @ ..=FORESIGHT) => match by_certainty(analysis, played, plan.cell, shots) {
            Some(claim) => (claim, false),
            None => (by_merit(analysis, played, plan.cell), true),
        },
        Some(shots) => (beside_a_deep_win(analysis, played, plan.cell, shots), false),
    }
}

/// Whether a person could think through all the shots that are left.
fn is_near_the_end(view: &View) -> bool {
    view.shots_left.is_some_and(|left| left <= FORESIGHT)
}

/// On an empty board, a shot is as good as its reflections.
fn is_reflection(view: &View, played: Cell, best: Cell) -> bool {
    let last = view.size.last();
    let fold = |Cell { row, col }| (row.min(last.row - row), col.min(last.col - col));
    let (own, (row, col)) = (fold(played), fold(best));
    view.log.is_empty() && (own == (row, col) || (last.row == last.col && own == (col, row)))
}

/// Judges a shot at a fleet. Its chance to win, where that is known, counts against it only near the end.
fn in_a_fleet(analysis: &ShotAnalysis, played: Cell, plan: Plan) -> Claim {
    let on_its_face = || by_merit(analysis, played, plan.cell);
    let chances = [played, plan.cell].map(|cell| analysis.chance_to_win(cell));
    let [Some(own), Some(best)] = chances else {
        return on_its_face();
    };
    match plan.sure_in {
        Some(_) if own >= best => on_its_face(),
        None if own >= best => Claim::AsGood,
        _ if !is_near_the_end(analysis.view) => on_its_face().short_of_a_search(),
        Some(shots) => Claim::GaveUpSureWin { shots },
        None => Claim::WinsLessOften {
            chances: [own, best],
        },
    }
}

/// Judges a shot where the coach has a sure win within `shots`, in plain sight. `None` if the search
/// gives up.
fn by_certainty(analysis: &ShotAnalysis, played: Cell, best: Cell, shots: usize) -> Option<Claim> {
    if analysis.is_sure(played, shots)? {
        return Some(as_sure(analysis, played, best, shots));
    }
    match analysis.view.shots_left {
        Some(left) if left <= DEEPEST && (left == shots || !analysis.is_sure(played, left)?) => {
            Some(Claim::GaveUpSureWin { shots })
        }
        _ => Some(Claim::SlowerWin { shots }),
    }
}

/// Judges a shot where only a search finds the coach's sure win. That may clear it, but never faults it.
fn beside_a_deep_win(analysis: &ShotAnalysis, played: Cell, best: Cell, shots: usize) -> Claim {
    let claim = by_merit(analysis, played, best);
    if analysis.is_sure(played, shots) != Some(true) {
        claim.short_of_a_search()
    } else if claim == Claim::AsGood {
        claim
    } else {
        as_sure(analysis, played, best, shots)
    }
}

/// Judges a shot that wins within `shots`, as the coach's does.
fn as_sure(analysis: &ShotAnalysis, played: Cell, best: Cell, shots: usize) -> Claim {
    let leaves_more = analysis.split(played).mean > analysis.split(best).mean + TIE;
    match edges(analysis, best, played).first() {
        Some(&lack) if leaves_more => Claim::KeptSureWin { shots, lack },
        _ => Claim::AsGood,
    }
}

/// Judges a shot by its chance to hit and by how much it tells.
fn by_merit(analysis: &ShotAnalysis, played: Cell, best: Cell) -> Claim {
    let [own, coach] = [played, best].map(|cell| analysis.split(cell));
    if analysis.must_hit() {
        return match Grade::of_share(own.hit / coach.hit) {
            Grade::Best => Claim::AsGood,
            _ => Claim::MustHit {
                hits: [own.hit, coach.hit],
            },
        };
    }
    if own.tells_nothing() {
        return Claim::ToldNothing;
    }
    let grade = Grade::of_share(own.merit() / coach.merit());
    let lacks = edges(analysis, best, played);
    // A shot is called a mistake only if two figures plainly show why.
    if grade.is_mistake()
        && let Some(&lack) = lacks.iter().find(|lack| lack.is_clear())
    {
        // A distance can tell far more, so in the other variants halving is a poor return.
        let halves = analysis.view.variant == Variant::Warmer && own.bits >= HALVING;
        return if halves {
            Claim::Halved { lack }
        } else {
            Claim::Poor { lack }
        };
    }
    match lacks.first() {
        Some(&lack) if grade != Grade::Best => {
            // One reading may be better at worst and the other on average, which would only confuse.
            let is_other_kind = |edge: &Edge| edge.is_about_hits() != lack.is_about_hits();
            let strength = edges(analysis, played, best)
                .first()
                .copied()
                .filter(is_other_kind);
            Claim::Sound { lack, strength }
        }
        _ => Claim::AsGood,
    }
}

/// The ways in which the figures show one shot to beat another. The greatest comes first.
fn edges(analysis: &ShotAnalysis, one: Cell, other: Cell) -> Vec<Edge> {
    let (first, second) = (analysis.split(one), analysis.split(other));
    let mut edges = Vec::new();
    if let Some(fewer) = analysis.most_cells_left(one)
        && let Some(more) = analysis.most_cells_left(other)
        && fewer < more
    {
        edges.push(Edge::FewerCellsLeft([fewer, more]));
    }
    if reads_higher(second.share_left, first.share_left) {
        edges.push(Edge::LeavesLess([first.share_left, second.share_left]));
    }
    if reads_higher(first.hit, second.hit) {
        let matters_most = HIT * (first.hit - second.hit) > first.bits - second.bits;
        let place = if matters_most { 0 } else { edges.len() };
        edges.insert(place, Edge::LikelierHit([first.hit, second.hit]));
    }
    edges
}

/// The grade of a shot that had a smaller chance than the coach's, to hit or to win.
fn grade_of_less(own: f64, best: f64) -> Grade {
    if own == 0.0 && best >= REAL_CHANCE {
        Grade::Reckless
    } else if Grade::of_share(own / best).is_mistake() {
        Grade::Wasteful
    } else {
        Grade::Good
    }
}

impl Edge {
    fn is_clear(self) -> bool {
        match self {
            Self::LikelierHit([more, less]) => {
                less <= CLEAR_RATIO * more && more - less >= CLEAR_HIT_GAP
            }
            Self::FewerCellsLeft([fewer, more]) => fewer as f64 <= CLEAR_RATIO * more as f64,
            Self::LeavesLess([less, more]) => less <= CLEAR_RATIO * more,
        }
    }

    fn is_about_hits(self) -> bool {
        matches!(self, Self::LikelierHit(_))
    }

    /// What the shot named `better` had and the player's lacked, in two sentences.
    fn as_a_lack(self, own: &str, better: &str) -> String {
        match self {
            Self::LikelierHit([more, less]) => {
                let (more, less) = (with_article(&percent(more)), percent(less));
                format!("{better} had {more} chance to hit. {own} had {less}.")
            }
            Self::FewerCellsLeft([1, more]) => format!(
                "After {better} you would know the ship's cell. After {own}, {more} could be left."
            ),
            Self::FewerCellsLeft([fewer, more]) => format!(
                "After {better}, at most {fewer} cells could hold a ship. After {own}, {more} could."
            ),
            Self::LeavesLess([less, more]) => {
                let (less, more) = (percent(less), percent(more));
                format!(
                    "On average, {better} leaves {less} of the possibilities, and {own} {more}."
                )
            }
        }
    }

    /// What the player's shot had in its favour, to follow its name.
    fn as_a_strength(self) -> String {
        match self {
            Self::LikelierHit([more, less]) => {
                format!(
                    "had {} chance to hit, against {}",
                    with_article(&percent(more)),
                    percent(less)
                )
            }
            Self::FewerCellsLeft([fewer, more]) => {
                format!("left at most {} open, against {more}", count(fewer, "cell"))
            }
            Self::LeavesLess([less, more]) => format!(
                "left {} of the possibilities, against {}",
                percent(less),
                percent(more)
            ),
        }
    }
}

impl Claim {
    /// The same claim, where a deep search prefers the coach's shot.
    fn short_of_a_search(self) -> Self {
        match self {
            Self::AsGood => Self::LookedAsGood,
            other => other,
        }
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::SameShot | Self::AsGood | Self::LookedAsGood => Grade::Best,
            Self::KeptSureWin { .. } | Self::Sound { .. } | Self::Halved { .. } => Grade::Good,
            Self::SlowerWin { .. } | Self::ToldNothing | Self::Poor { .. } => Grade::Wasteful,
            Self::GaveUpSureWin { .. } => Grade::Reckless,
            Self::WinsLessOften { chances } => grade_of_less(chances[0], chances[1]),
            Self::MustHit { hits } => grade_of_less(hits[0], hits[1]),
        }
    }

    pub fn mistake_kind(self) -> Option<MistakeKind> {
        let kind = match self {
            Self::GaveUpSureWin { .. } => GAVE_UP_SURE_WIN,
            Self::SlowerWin { .. } => SLOW_WIN,
            Self::MustHit { .. } | Self::WinsLessOften { .. } => UNLIKELY_CELL,
            Self::Poor { lack } if lack.is_about_hits() => UNLIKELY_CELL,
            _ => TOLD_TOO_LITTLE,
        };
        self.grade().is_mistake().then_some(kind)
    }

    pub fn sentence(self, played: Cell, best: Cell) -> String {
        let (own, better) = (LABELS.name(played), LABELS.name(best));
        match self {
            Self::SameShot => format!("{own} was the coach's choice too."),
            Self::AsGood => format!("{own} was as good as the coach's {better}."),
            Self::LookedAsGood => {
                format!("{own} was as good as the coach's {better}, as far as anyone could see.")
            }
            Self::KeptSureWin { shots, lack } => {
                let (shots, lack) = (count(shots, "shot"), lack.as_a_lack(&own, &better));
                format!("{lack} But {own} still kept a sure win within {shots}.")
            }
            Self::SlowerWin { shots: 1 } | Self::GaveUpSureWin { shots: 1 } => {
                format!("{own} passed up the win: the ship had to be at {better}.")
            }
            Self::SlowerWin { shots } => {
                format!(
                    "{better} was sure to win within {shots} shots. After {own} it could take longer."
                )
            }
            Self::GaveUpSureWin { shots } => {
                format!(
                    "{own} gave up a sure win. {better} would have won within {shots} shots, whatever the clues."
                )
            }
            Self::WinsLessOften {
                chances: [0.0, best],
            } => {
                format!(
                    "{own} could not hit, and there was no shot to spare. {better} left {} chance to win.",
                    with_article(&percent(best))
                )
            }
            Self::WinsLessOften {
                chances: [less, more],
            } => {
                let (more, less) = (with_article(&percent(more)), percent(less));
                format!("{better} left {more} chance to win the game. {own} left {less}.")
            }
            Self::MustHit { hits: [less, more] } => {
                let lack = Edge::LikelierHit([more, less]).as_a_lack(&own, &better);
                format!("There was no shot to spare. {lack}")
            }
            Self::ToldNothing => {
                format!(
                    "{own} could not hit, and its clue could tell you nothing new. {better} was better."
                )
            }
            Self::Sound { lack, strength } => {
                let lack = lack.as_a_lack(&own, &better);
                sound_move(&own, &lack, strength.map(Edge::as_a_strength))
            }
            Self::Halved { lack } => {
                let lack = lack.as_a_lack(&own, &better);
                format!("{lack} But {own} about halved the search, which is a good shot.")
            }
            Self::Poor { lack } => lack.as_a_lack(&own, &better),
        }
    }
}
