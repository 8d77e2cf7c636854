//! Hints and grades for an expedition. The hints are the ranger's steps, which always fit the
//! budget.

use super::land::{CAMP, earshot};
use super::name::Name;
use super::notation;
use super::ranger::{Ranger, Route};
use super::reasons::{self, GAVE_UP, purpose, route_after, steps_to};
use super::rules::{Jungle, Move, View};
use super::trail::Trail;
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Coach, Grade, Judgement, Luck, NamedMove, Odds, Shade, Sketch, SketchCell,
};
use crate::text::count;

/// The most placements that are tried before the odds are left to an estimate.
const MOST_TRIES: usize = 500_000;
/// The luck of stepping onto an animal that has called, against 1 for hearing a new one.
const FIND: f64 = 0.25;
/// Taken off the luck of hearing the last silent animal. A search always stops on a success, which
/// would otherwise make the median game look lucky by about a third of an animal.
const LAST_CALL: f64 = 1.0 / 3.0;

#[derive(Debug, Clone, Default)]
pub struct JungleCoach {
    ranger: Option<Ranger>,
    trail: Option<Trail>,
}

impl JungleCoach {
    /// The ranger, once he has heard all that the player has.
    fn ranger(&mut self, view: &View) -> &Ranger {
        let ranger = self.ranger.get_or_insert_with(|| Ranger::new(view));
        ranger.listen(view);
        ranger
    }
}

impl Coach<Jungle> for JungleCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let ranger = self.ranger(view);
        let route = ranger.best_route(view)?;
        let reason = format!("Step {}: {}.", route.direction, purpose(ranger, route));
        let (choice, odds) = (first_step(route), odds(ranger, view));
        Some(Advice::from_odds(choice, reason, "animal", odds, None))
    }

    fn judge(&mut self, view: &View, chosen: &Move) -> Option<Judgement> {
        let ranger = self.ranger(view);
        if is_hopeless(ranger, view) {
            return None;
        }
        let best = ranger.best_route(view)?;
        let in_hand = view
            .steps_left()
            .map(|left| format!(" with {} in hand", count(left, "step")));
        let giving_up = Judgement {
            grade: Grade::Reckless,
            comment: format!("You gave up{}.", in_hand.unwrap_or_default()),
            played: NamedMove {
                command: "e".into(),
                name: "giving up".into(),
                cell: view.position,
            },
            coach: first_step(best),
            regret: f64::MAX,
            risk: None,
            open_cells: odds(ranger, view).possible_cells().count(),
            shows_skill: true,
            mistake_kind: Some(GAVE_UP),
            is_doubtful: false,
        };
        let own = match *chosen {
            Move::Walk(direction) => route_after(ranger, view, direction)?,
            Move::Exit => return Some(giving_up),
            _ => return None,
        };
        let claim = reasons::claim(ranger, view, own, best);
        Some(Judgement {
            grade: claim.grade(),
            comment: claim.sentence(ranger, own, best),
            played: first_step(own),
            regret: if ranger.suspects.is_empty() {
                1.0 - reasons::share(own, best)
            } else {
                own.steps as f64 - best.steps as f64
            },
            mistake_kind: claim.mistake_kind(),
            ..giving_up
        })
    }

    /// The way back from a mistake is the right way to go, so it is no second mistake. But it is no
    /// credit either, or pacing to and fro would be best every other step.
    fn judge_made(&mut self, before: &View, chosen: &Move, _: &View) -> Option<Judgement> {
        let judgement = self.judge(before, chosen)?;
        if let (&Move::Walk(direction), false) = (chosen, judgement.grade.is_mistake()) {
            let trail = self.trail.get_or_insert_with(|| Trail::new(before));
            trail.follow(before);
            if trail.only_regains_ground(direction) {
                return None;
            }
        }
        Some(judgement)
    }

    /// Luck has two parts: hearing more new animals than expected, and stepping onto one.
    fn luck(&mut self, before: &View, chosen: &Move, after: &View) -> Option<Luck> {
        let (ranger, Move::Walk(_)) = (self.ranger(before), chosen) else {
            return None;
        };
        let here = after.position;
        let callers = after.calls().iter().map(|call| &call.name);
        let names = callers.chain(after.sightings.get(&here));
        let is_new =
            |name: &&Name| !ranger.suspects.contains_key(*name) && !before.observed.contains(name);
        let newly_heard = names.filter(is_new).count() as f64;

        // The silent animals are spread over the unheard land, of which this step draws a sample.
        let silent = silent_animals(ranger, before) as f64;
        let unheard = ranger.unheard.marked().count().max(1) as f64;
        let sampled = earshot(&before.land, here).filter(|&(cell, _)| ranger.unheard[cell]);
        let share = sampled.count() as f64 / unheard;
        let variance =
            silent * share * (1.0 - share) * (unheard - silent) / (unheard - 1.0).max(1.0);

        let chance = if ranger.unheard[here] {
            0.0
        } else {
            odds(ranger, before).chances[here]
        };
        let was_found = chance > 0.0 && after.observed.len() > before.observed.len();
        let outcomes = [(chance, FIND), (1.0 - chance, 0.0)];
        let find = Luck::of(&outcomes, FIND * f64::from(was_found));
        let is_last_call = silent > 0.0 && newly_heard == silent;
        let expected = silent * share + if is_last_call { LAST_CALL } else { 0.0 };
        Some(Luck {
            surplus: newly_heard - expected + find.surplus,
            variance: variance + find.variance,
        })
    }

    /// Marks where the animals that have called may be, or else the ground that would be heard.
    fn sketch(&mut self, view: &View, chosen: &Move) -> Option<Sketch> {
        let (ranger, &Move::Walk(direction)) = (self.ranger(view), chosen) else {
            return None;
        };
        let route = route_after(ranger, view, direction)?;
        let mut cells = Vec::new();
        for &cell in ranger.suspects.values().flatten() {
            cells.push(SketchCell::new(cell, "?", Shade::Group(1)));
        }
        if cells.is_empty() {
            let heard = earshot(&view.land, route.goal).filter(|&(cell, _)| ranger.unheard[cell]);
            cells.extend(heard.map(|(cell, _)| SketchCell::new(cell, "+", Shade::Group(1))));
        }
        cells.push(SketchCell::new(route.goal, route.steps, Shade::Key));
        let caption = format!("That way, {}.", purpose(ranger, route));
        Some(Sketch::new(caption, cells))
    }
}

fn first_step(route: Route) -> NamedMove {
    NamedMove {
        command: notation::command(route.direction).into(),
        name: format!("stepping {}", route.direction),
        cell: route.next,
    }
}

/// Whether too few steps are left, even if every animal is as near as it can be.
fn is_hopeless(ranger: &Ranger, view: &View) -> bool {
    let left = view.steps_left().unwrap_or(usize::MAX);
    let is_within = |from, steps, cells| steps_to(view, from, cells).is_some_and(|to| to <= steps);
    // A step off the map is a short cut to camp.
    let is_in_reach = |cells| {
        is_within(view.position, left, cells) || is_within(CAMP, left.saturating_sub(1), cells)
    };
    left < view.population - view.observed.len()
        || !ranger.suspects.values().all(|cells| is_in_reach(cells))
}

/// How many animals have neither called nor been seen.
fn silent_animals(ranger: &Ranger, view: &View) -> usize {
    view.population - view.observed.len() - ranger.suspects.len()
}

/// For each cell, the chance that an animal not yet observed is on it.
fn odds(ranger: &Ranger, view: &View) -> Odds {
    let silent = silent_animals(ranger, view);
    let share = silent as f64 / ranger.unheard.marked().count().max(1) as f64;
    let mut chances = Grid::filled(view.size(), 0.0);
    for cell in ranger.unheard.marked() {
        chances[cell] = share;
    }

    let mut suspects: Vec<&[Cell]> = ranger.suspects.values().map(Vec::as_slice).collect();
    suspects.sort_by_key(|cells| cells.len());
    let mut counts = Grid::filled(view.size(), 0);
    let mut tries = MOST_TRIES;
    let total = placements(&suspects, &mut Vec::new(), &mut counts, &mut tries);
    for cells in suspects {
        for &cell in cells {
            chances[cell] = match total {
                Some(total) => counts[cell] as f64 / total as f64,
                None => chances[cell] + (1.0 - chances[cell]) / cells.len() as f64,
            };
        }
    }
    let exact = total.is_some();
    Odds { chances, exact }
}

/// Counts the ways to give each suspect a cell of its own, and how many of them use each cell.
fn placements(
    suspects: &[&[Cell]],
    taken: &mut Vec<Cell>,
    counts: &mut Grid<usize>,
    tries: &mut usize,
) -> Option<usize> {
    let Some((cells, others)) = suspects.split_first() else {
        return Some(1);
    };
    let mut total = 0;
    for &cell in *cells {
        *tries = tries.checked_sub(1)?;
        if !taken.contains(&cell) {
            taken.push(cell);
            let ways = placements(others, taken, counts, tries)?;
            taken.pop();
            counts[cell] += ways;
            total += ways;
        }
    }
    Some(total)
}
