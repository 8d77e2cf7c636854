//! Hints and grades for an expedition. The hints are the ranger's steps, which always fit the
//! budget.

use super::LABELS;
use super::land::CAMP;
use super::notation;
use super::ranger::{Ranger, Route};
use super::rules::{Jungle, Move, View};
use crate::engine::coach::{Advice, Choice, Coach, Grade, Judgement};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::odds::Odds;
use crate::text::{capitalise, count};

/// The most placements that are tried before the odds are left to an estimate.
const MOST_TRIES: usize = 500_000;

#[derive(Debug, Clone, Default)]
pub struct Tracker(Option<Ranger>);

impl Tracker {
    /// `None` in a sandbox.
    fn ranger(&mut self, view: &View) -> Option<&Ranger> {
        view.quest.as_ref()?;
        let ranger = self.0.get_or_insert_with(|| Ranger::new(view));
        ranger.listen(view);
        Some(ranger)
    }
}

impl Coach<Jungle> for Tracker {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let ranger = self.ranger(view)?;
        let route = ranger.best_route(view)?;
        let reason = format!("Step {}: {}.", route.direction, purpose(ranger, route));
        let Odds { chances, exact } = odds(ranger, view);
        let choice = choice(route.direction, route.next);
        Some(Advice {
            choice,
            reason,
            exact,
            sought: "animal",
            odds: chances,
            risk: None,
            deduction: None,
        })
    }

    fn judge(&mut self, view: &View, chosen: &Move) -> Option<Judgement> {
        let ranger = self.ranger(view)?;
        let best = ranger.best_route(view)?;
        let coach = choice(best.direction, best.next);
        let (played, grade, regret, comment) = match *chosen {
            Move::Walk(direction) => {
                let next = view.size().step(view.position, direction).unwrap_or(CAMP);
                let own = ranger.route(view, direction, next)?;
                let (grade, regret, comment) = grade(ranger, view, own, best);
                (choice(direction, next), grade, regret, comment)
            }
            Move::Exit => {
                let played =
                    Choice { command: "e".into(), name: "giving up".into(), cell: view.position };
                let left = count(view.steps_left()?, "step");
                (played, Grade::Reckless, f64::MAX, format!("You gave up with {left} in hand."))
            }
            _ => return None,
        };
        let open_cells = odds(ranger, view).chances.cells_where(|&chance| chance > 0.0).count();
        Some(Judgement { grade, comment, played, coach, regret, risk: None, open_cells })
    }
}

fn choice(direction: Direction, cell: Cell) -> Choice {
    Choice {
        command: notation::command(direction).into(),
        name: format!("stepping {}", direction),
        cell,
    }
}

fn purpose(ranger: &Ranger, route: Route) -> String {
    let (goal, steps) = (LABELS.name(route.goal), count(route.steps, "step"));
    match ranger.suspects.iter().find(|(_, cells)| cells.contains(&route.goal)) {
        Some((name, cells)) if cells.len() == 1 => {
            format!("the calls place the {name} at {goal}, {steps} away")
        }
        Some((name, cells)) => {
            format!(
                "the {name} may be on {} cells, and the nearest is {goal}, {steps} away",
                cells.len()
            )
        }
        None => format!(
            "{goal}, {steps} away, brings {} into earshot",
            count(route.worth, "unheard cell")
        ),
    }
}

/// The grade, the regret in steps, and a sentence.
fn grade(ranger: &Ranger, view: &View, own: Route, best: Route) -> (Grade, f64, String) {
    let rate = |route: Route| route.worth as f64 / route.steps as f64;
    let share = rate(own) / rate(best);
    let is_tracking = !ranger.suspects.is_empty();
    let left_the_map = view.size().step(view.position, own.direction).is_none();
    let (step, better) =
        (capitalise(&choice(own.direction, own.next).name), best.direction.to_string());
    let why = purpose(ranger, best);
    let (grade, comment) = match Grade::of_share(share) {
        Grade::Best if own.direction == best.direction => {
            (Grade::Best, format!("{step} was the coach's choice too."))
        }
        Grade::Best => (Grade::Best, format!("{step} was as good as the coach's step {better}.")),
        _ if left_the_map && view.position.steps_to(CAMP) > 2 => (
            Grade::Reckless,
            format!("{step} left the map and put you back at the start; {better} was better."),
        ),
        _ if is_tracking => (
            Grade::Wasteful,
            format!("{step} led away from the trail; {better} was better: {why}."),
        ),
        Grade::Good => {
            (Grade::Good, format!("{step} was sound, though {better} covered more: {why}."))
        }
        _ => (
            Grade::Wasteful,
            format!("{step} covered little new ground; {better} was better: {why}."),
        ),
    };
    let regret = if is_tracking { own.steps as f64 - best.steps as f64 } else { 1.0 - share };
    (grade, regret, comment)
}

/// For each cell, the chance that an animal not yet observed is on it.
fn odds(ranger: &Ranger, view: &View) -> Odds {
    let silent = view.population - view.observed.len() - ranger.suspects.len();
    let share = silent as f64 / ranger.unheard.marked().count().max(1) as f64;
    let mut chances =
        Grid::from_fn(view.size(), |cell| if ranger.unheard[cell] { share } else { 0.0 });

    let mut suspects: Vec<&[Cell]> = ranger.suspects.values().map(Vec::as_slice).collect();
    suspects.sort_by_key(|cells| cells.len());
    let mut counts = Grid::filled(view.size(), 0);
    let total = placements(&suspects, &mut Vec::new(), &mut counts, &mut { MOST_TRIES });
    for cells in suspects {
        for &cell in cells {
            chances[cell] = match total {
                Some(total) => counts[cell] as f64 / total as f64,
                None => chances[cell] + (1.0 - chances[cell]) / cells.len() as f64,
            };
        }
    }
    Odds { chances, exact: total.is_some() }
}

/// Counts the ways to give each suspect a cell of its own, and how many of them use each cell.
fn placements(
    suspects: &[&[Cell]],
    taken: &mut Vec<Cell>,
    counts: &mut Grid<usize>,
    tries: &mut usize,
) -> Option<usize> {
    let Some((cells, others)) = suspects.split_first() else { return Some(1) };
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
