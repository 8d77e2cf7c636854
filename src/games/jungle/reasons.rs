//! What the coach claims about a step, the grade that follows, and the sentence that says it.

use super::LABELS;
use super::land::{CAMP, after_step, earshot, outward};
use super::name::Name;
use super::ranger::{Ranger, Route};
use super::rules::View;
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::coaching::{Grade, MistakeKind};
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
    /// It is another step, with no fault that can be named.
    AsGood,
    /// It left the map far from camp, and so lost the walk so far.
    OffTheMap,
    /// It left the map from camp, and so ended where it began.
    StoodStill,
    /// It went back to a cell, with no new ground walked since the last visit there.
    WentInCircles,
    /// It heard no new ground, and came no nearer to the best place to go on to.
    GainedNothing,
    /// It came nearer to where an animal that has called may be, but not to the nearest.
    TowardAnother(Name),
    /// It came no nearer to any animal that has called.
    AwayFromAll,
    /// For each step, its best route brings only this share of the coach's new ground into earshot.
    HeardLess { share: f64 },
}

/// What a route gains with each step.
fn rate(route: Route) -> f64 {
    route.worth as f64 / route.steps as f64
}

/// A route's share of the worth of the best one.
pub fn share(own: Route, best: Route) -> f64 {
    (rate(own) / rate(best)).min(1.0)
}

/// "8", "3.3".
fn rate_in_words(route: Route) -> String {
    format!("{:.1}", rate(route)).replace(".0", "")
}

pub fn claim(ranger: &Ranger, view: &View, own: Route, best: Route) -> Claim {
    let (share, here) = (share(own, best), view.position);
    let is_tracking = !ranger.suspects.is_empty();
    let leaves_the_map = view.size().step(here, own.direction).is_none();
    let comes_nearer =
        |cells: &[Cell]| steps_to(view, own.next, cells) < steps_to(view, here, cells);
    if own.direction == best.direction {
        Claim::SameStep
    } else if own.next == here {
        Claim::StoodStill
    } else if Grade::of_share(share) == Grade::Best {
        Claim::AsGood
    } else if leaves_the_map && here.steps_to(CAMP) > 2 {
        Claim::OffTheMap
    } else if walked_since_new_ground(view).contains(&own.next) {
        Claim::WentInCircles
    } else if is_tracking {
        let mut suspects = ranger.suspects.iter();
        match suspects.find(|(_, cells)| comes_nearer(cells)) {
            Some((name, _)) => Claim::TowardAnother(name.clone()),
            None => Claim::AwayFromAll,
        }
    } else if !comes_nearer(&[own.goal])
        && !earshot(&view.land, own.next).any(|(cell, _)| ranger.unheard[cell])
    {
        Claim::GainedNothing
    } else if rate_in_words(own) == rate_in_words(best) && !Grade::of_share(share).is_mistake() {
        Claim::AsGood
    } else {
        Claim::HeardLess { share }
    }
}

/// The best route that starts with this step, even one off the edge. `None` if water is in the way.
pub fn route_after(ranger: &Ranger, view: &View, direction: Direction) -> Option<Route> {
    let next = after_step(view.size(), view.position, direction);
    if !view.land[next] {
        return None;
    }
    ranger.route(view, direction, next)
}

/// The steps on foot to the nearest of some cells.
pub fn steps_to(view: &View, from: Cell, cells: &[Cell]) -> Option<usize> {
    let (_, steps) = outward(&view.land, from).find(|(cell, _)| cells.contains(cell))?;
    Some(steps)
}

/// Where the player has stood since they last set foot on a new cell, with that cell itself.
pub fn walked_since_new_ground(view: &View) -> Vec<Cell> {
    let (mut visited, mut since) = (Grid::filled(view.size(), false), Vec::new());
    for stop in view.stops() {
        if !visited[stop.cell] {
            visited[stop.cell] = true;
            since.clear();
        }
        since.push(stop.cell);
    }
    since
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
            format!("the {name} could be on {many} cells, and the nearest is {goal}, {steps} away")
        }
    }
}

impl Claim {
    pub fn grade(&self) -> Grade {
        match *self {
            Self::SameStep | Self::AsGood => Grade::Best,
            Self::OffTheMap => Grade::Reckless,
            Self::TowardAnother(_) => Grade::Good,
            Self::StoodStill | Self::WentInCircles | Self::GainedNothing | Self::AwayFromAll => {
                Grade::Wasteful
            }
            Self::HeardLess { share } => Grade::of_share(share),
        }
    }

    pub fn mistake_kind(&self) -> Option<MistakeKind> {
        let kind = match self {
            Self::OffTheMap | Self::StoodStill => OFF_THE_MAP,
            Self::AwayFromAll => LEFT_THE_TRAIL,
            _ => OLD_GROUND,
        };
        self.grade().is_mistake().then_some(kind)
    }

    pub fn sentence(&self, ranger: &Ranger, own: Route, best: Route) -> String {
        let (way, better) = (own.direction, best.direction);
        let instead = format!("Stepping {better} was better: {}.", purpose(ranger, best));
        match self {
            Self::SameStep => format!("Stepping {way} was the coach's choice too."),
            Self::AsGood => format!("Stepping {way} was as good as the coach's step {better}."),
            Self::OffTheMap => {
                format!("Stepping {way} went off the map, and put you back at the start.")
            }
            Self::StoodStill => {
                format!("Stepping {way} went off the map, and got you nowhere. {instead}")
            }
            Self::WentInCircles => {
                format!("Stepping {way} only went back over your own tracks. {instead}")
            }
            Self::GainedNothing => {
                format!("Stepping {way} brought no new ground into earshot. {instead}")
            }
            Self::TowardAnother(name) => format!(
                "Stepping {way} led toward the {name}, but another animal was nearer. {instead}"
            ),
            Self::AwayFromAll => {
                format!("Stepping {way} led no nearer to any animal that had called. {instead}")
            }
            Self::HeardLess { .. } => {
                let (more, fewer) = (rate_in_words(best), rate_in_words(own));
                let cells = if more == "1" { "cell" } else { "cells" };
                format!(
                    "Going {better}, you would hear {more} new {cells} a step. Going {way}, {fewer} at best."
                )
            }
        }
    }
}
