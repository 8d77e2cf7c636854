//! What the coach claims about a step, the grade that follows, and the sentence that says it.

use super::LABELS;
use super::land::{CAMP, outward};
use super::name::Name;
use super::ranger::{Ranger, Route};
use super::rules::View;
use crate::engine::board::Cell;
use crate::engine::coaching::{GOOD_SHARE, Grade, MistakeKind, share_in_words};
use crate::text::count;

pub const MISTAKE_KINDS: &[MistakeKind] = &[LEFT_THE_TRAIL, OLD_GROUND, OFF_THE_MAP, GAVE_UP];
const LEFT_THE_TRAIL: MistakeKind = MistakeKind::new("LeftTheTrail", "walking away from a call");
const OLD_GROUND: MistakeKind = MistakeKind::new("OldGround", "going over ground already heard");
const OFF_THE_MAP: MistakeKind = MistakeKind::new("OffTheMap", "walking off the map");
pub const GAVE_UP: MistakeKind = MistakeKind::new("GaveUp", "giving up");

/// How a step compares with the coach's.
#[derive(Debug, Clone, PartialEq)]
pub enum Claim {
    /// It is the coach's step.
    SameStep,
    /// It is another step, worth just as much.
    AsGood,
    /// It left the map far from camp, and so lost the walk so far.
    OffTheMap,
    /// It came nearer to where an animal that has called may be, but not to the nearest.
    TowardAnother(Name),
    /// It came no nearer to any animal that has called.
    AwayFromAll,
    /// For each step, its best route brings only this share of the coach's new ground into earshot.
    HeardLess { share: f64 },
}

/// A route's share of the worth of the best one.
pub fn share(own: Route, best: Route) -> f64 {
    let rate = |route: Route| route.worth as f64 / route.steps as f64;
    (rate(own) / rate(best)).min(1.0)
}

pub fn claim(ranger: &Ranger, view: &View, own: Route, best: Route) -> Claim {
    let share = share(own, best);
    let leaves_the_map = view.size().step(view.position, own.direction).is_none();
    if own.direction == best.direction {
        Claim::SameStep
    } else if Grade::of_share(share) == Grade::Best {
        Claim::AsGood
    } else if leaves_the_map && view.position.steps_to(CAMP) > 2 {
        Claim::OffTheMap
    } else if ranger.suspects.is_empty() {
        Claim::HeardLess { share }
    } else {
        let steps_to = |from: Cell, cells: &[Cell]| {
            let nearest = outward(&view.land, from).find(|(cell, _)| cells.contains(cell));
            nearest.map(|(_, steps)| steps)
        };
        for (name, cells) in &ranger.suspects {
            if steps_to(own.next, cells) < steps_to(view.position, cells) {
                return Claim::TowardAnother(name.clone());
            }
        }
        Claim::AwayFromAll
    }
}

/// Why the coach goes where it does.
pub fn purpose(ranger: &Ranger, route: Route) -> String {
    let (goal, steps) = (LABELS.name(route.goal), count(route.steps, "step"));
    let mut suspects = ranger.suspects.iter();
    let Some((name, cells)) = suspects.find(|(_, cells)| cells.contains(&route.goal)) else {
        let unheard = count(route.worth, "unheard cell");
        return format!("{goal}, {steps} away, brings {unheard} into earshot");
    };
    match cells.len() {
        1 => format!("the calls place the {name} at {goal}, {steps} away"),
        many => {
            format!("the {name} may be on {many} cells, and the nearest is {goal}, {steps} away")
        }
    }
}

impl Claim {
    pub fn grade(&self) -> Grade {
        match *self {
            Self::SameStep | Self::AsGood => Grade::Best,
            Self::OffTheMap => Grade::Reckless,
            Self::TowardAnother(_) => Grade::Good,
            Self::AwayFromAll => Grade::Wasteful,
            Self::HeardLess { share } => Grade::of_share(share),
        }
    }

    pub fn mistake_kind(&self) -> Option<MistakeKind> {
        match *self {
            Self::OffTheMap => Some(OFF_THE_MAP),
            Self::AwayFromAll => Some(LEFT_THE_TRAIL),
            Self::HeardLess { share } if share < GOOD_SHARE => Some(OLD_GROUND),
            _ => None,
        }
    }

    pub fn sentence(&self, ranger: &Ranger, own: Route, best: Route) -> String {
        let step = format!("Stepping {}", own.direction);
        let (better, why) = (best.direction, purpose(ranger, best));
        let haul = |route: Route| {
            let unheard = count(route.worth, "unheard cell");
            format!("{unheard} in {}", count(route.steps, "step"))
        };
        match self {
            Self::SameStep => format!("{step} was the coach's choice too."),
            Self::AsGood => format!("{step} was as good as the coach's step {better}."),
            Self::OffTheMap => {
                format!("{step} left the map and put you back at the start; {better} was better.")
            }
            Self::TowardAnother(name) => {
                format!("{step} led toward the {name}, but {better} led to a nearer one: {why}.")
            }
            Self::AwayFromAll => {
                format!("{step} led no nearer to any animal that had called; {better} did: {why}.")
            }
            Self::HeardLess { share } => {
                let (share, less, more) = (share_in_words(*share), haul(own), haul(best));
                format!(
                    "{step} was worth {share} of {better}: at best it reaches {less}, against {more}."
                )
            }
        }
    }
}
