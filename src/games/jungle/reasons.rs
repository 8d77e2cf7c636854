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
    SameStep,
    AsGood,
    OffTheMap,
    /// It came nearer to where an animal that has called may be, but not to the nearest.
    TowardAnother(Name),
    /// It came nearer to none of them.
    AwayFromAll,
    /// Its best way on brings this share of the coach's into earshot, step for step.
    HeardLess {
        share: f64,
    },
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
            outward(&view.land, from)
                .find(|(cell, _)| cells.contains(cell))
                .map(|(_, steps)| steps)
        };
        let mut suspects = ranger.suspects.iter();
        match suspects.find(|(_, cells)| steps_to(own.next, cells) < steps_to(view.position, cells))
        {
            Some((name, _)) => Claim::TowardAnother(name.clone()),
            None => Claim::AwayFromAll,
        }
    }
}

/// Why the coach goes where it does.
pub fn purpose(ranger: &Ranger, route: Route) -> String {
    let (goal, steps) = (LABELS.name(route.goal), count(route.steps, "step"));
    match ranger
        .suspects
        .iter()
        .find(|(_, cells)| cells.contains(&route.goal))
    {
        Some((name, cells)) if cells.len() == 1 => {
            format!("the calls place the {name} at {goal}, {steps} away")
        }
        Some((name, cells)) => format!(
            "the {name} may be on {} cells, and the nearest is {goal}, {steps} away",
            cells.len()
        ),
        None => format!(
            "{goal}, {steps} away, brings {} into earshot",
            count(route.worth, "unheard cell")
        ),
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
        let (step, better, why) = (
            format!("Stepping {}", own.direction),
            best.direction,
            purpose(ranger, best),
        );
        let haul = |route: Route| {
            format!(
                "{} in {}",
                count(route.worth, "unheard cell"),
                count(route.steps, "step")
            )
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
                format!(
                    "{step} was worth {} of {better}: at best it reaches {}, against {}.",
                    share_in_words(*share),
                    haul(own),
                    haul(best)
                )
            }
        }
    }
}
