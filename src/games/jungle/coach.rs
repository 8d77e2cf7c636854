//! Hints and grades for an expedition. The hints are the ranger's steps, which always fit the
//! budget.

use super::land::{CAMP, earshot};
use super::name::Name;
use super::notation;
use super::ranger::Ranger;
use super::reasons::{self, GAVE_UP, purpose};
use super::rules::{Jungle, Move, View};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::coaching::{
    Advice, Basis, Coach, Grade, Judgement, Luck, NamedMove, Odds, OddsMap, Shade, Sketch,
    SketchCell, Worth, mean,
};
use crate::text::count;

/// The most placements that are tried before the odds are left to an estimate.
const MOST_TRIES: usize = 500_000;
/// The luck of stepping onto an animal that has called, against 1 for hearing a new one.
const FIND: f64 = 0.25;
/// The listening always ends on a success. Waiting times are skewed, so that flatters the median
/// game by a third of an animal.
const LAST_CALL: f64 = 1.0 / 3.0;

#[derive(Debug, Clone, Default)]
pub struct JungleCoach(Option<Ranger>);

impl JungleCoach {
    /// `None` in a sandbox.
    fn ranger(&mut self, view: &View) -> Option<&Ranger> {
        view.quest.as_ref()?;
        let ranger = self.0.get_or_insert_with(|| Ranger::new(view));
        ranger.listen(view);
        Some(ranger)
    }
}

impl Coach<Jungle> for JungleCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let ranger = self.ranger(view)?;
        let route = ranger.best_route(view)?;
        let reason = format!("Step {}: {}.", route.direction, purpose(ranger, route));
        let Odds { chances, exact } = odds(ranger, view);
        let choice = choice(route.direction, route.next);
        let odds = OddsMap {
            sought: "animal",
            chances,
            exact,
            risk: None,
        };
        Some(Advice {
            choice,
            reason,
            basis: Basis::Odds(odds),
        })
    }

    fn judge(&mut self, view: &View, chosen: &Move) -> Option<Judgement> {
        let ranger = self.ranger(view)?;
        let best = ranger.best_route(view)?;
        let route_of = |direction| ranger.route(view, direction, landing(view, direction)?);
        let worth_of = |route| {
            Worth::of(
                reasons::claim(ranger, view, route, best).grade(),
                reasons::share(route, best),
            )
        };
        let at_random = mean(
            Direction::ALL
                .into_iter()
                .filter_map(route_of)
                .map(worth_of),
        );
        let giving_up = Judgement {
            grade: Grade::Reckless,
            comment: format!(
                "You gave up with {} in hand.",
                count(view.steps_left()?, "step")
            ),
            played: NamedMove {
                command: "e".into(),
                name: "giving up".into(),
                cell: view.position,
            },
            coach: choice(best.direction, best.next),
            regret: f64::MAX,
            risk: None,
            open_cells: odds(ranger, view)
                .chances
                .cells_where(|&chance| chance > 0.0)
                .count(),
            worth: Some(Worth {
                played: 0.0,
                at_random,
            }),
            mistake_kind: Some(GAVE_UP),
            is_doubtful: false,
        };
        let own = match *chosen {
            Move::Walk(direction) => route_of(direction)?,
            Move::Exit => return Some(giving_up),
            _ => return None,
        };
        let claim = reasons::claim(ranger, view, own, best);
        Some(Judgement {
            grade: claim.grade(),
            comment: claim.sentence(ranger, own, best),
            played: choice(own.direction, own.next),
            regret: if ranger.suspects.is_empty() {
                1.0 - reasons::share(own, best)
            } else {
                own.steps as f64 - best.steps as f64
            },
            worth: Some(Worth {
                played: worth_of(own),
                at_random,
            }),
            mistake_kind: claim.mistake_kind(),
            ..giving_up
        })
    }

    fn luck(&mut self, before: &View, chosen: &Move, after: &View) -> Option<Luck> {
        let (ranger, Move::Walk(_)) = (self.ranger(before)?, chosen) else {
            return None;
        };
        let here = after.position;
        let names = after
            .calls()
            .iter()
            .map(|call| &call.name)
            .chain(after.sightings.get(&here));
        let is_new =
            |name: &&Name| !ranger.suspects.contains_key(*name) && !before.observed.contains(name);
        let newly_heard = names.filter(is_new).count() as f64;

        // The silent animals are spread over the unheard land, of which this step draws a sample.
        let (silent, unheard) = (
            silent_animals(ranger, before) as f64,
            ranger.unheard.marked().count().max(1) as f64,
        );
        let share = earshot(&before.land, here)
            .filter(|&(cell, _)| ranger.unheard[cell])
            .count() as f64
            / unheard;
        let variance =
            silent * share * (1.0 - share) * (unheard - silent) / (unheard - 1.0).max(1.0);

        let chance = if ranger.unheard[here] {
            0.0
        } else {
            odds(ranger, before).chances[here]
        };
        let was_found = chance > 0.0 && after.observed.len() > before.observed.len();
        let find = Luck::of(
            &[(chance, FIND), (1.0 - chance, 0.0)],
            FIND * f64::from(was_found),
        );
        let is_last_call = silent > 0.0 && newly_heard == silent;
        let expected = silent * share + if is_last_call { LAST_CALL } else { 0.0 };
        Some(Luck {
            surplus: newly_heard - expected + find.surplus,
            variance: variance + find.variance,
        })
    }

    /// Where a step leads: the places of the animals that have called, or else the ground to be heard.
    fn sketch(&mut self, view: &View, chosen: &Move) -> Option<Sketch> {
        let (ranger, &Move::Walk(direction)) = (self.ranger(view)?, chosen) else {
            return None;
        };
        let route = ranger.route(view, direction, landing(view, direction)?)?;

        let mut cells: Vec<SketchCell> = ranger
            .suspects
            .values()
            .flatten()
            .map(|&cell| SketchCell::new(cell, "?", Shade::Group(1)))
            .collect();
        if cells.is_empty() {
            let heard = earshot(&view.land, route.goal).filter(|&(cell, _)| ranger.unheard[cell]);
            cells.extend(heard.map(|(cell, _)| SketchCell::new(cell, "+", Shade::Group(1))));
        }
        cells.push(SketchCell::new(route.goal, route.steps, Shade::Key));
        Some(Sketch {
            caption: format!("That way, {}.", purpose(ranger, route)),
            cells,
            danger: None,
        })
    }
}

fn choice(direction: Direction, cell: Cell) -> NamedMove {
    NamedMove {
        command: notation::command(direction).into(),
        name: format!("stepping {}", direction),
        cell,
    }
}

/// Where a step ends. `None` in the water.
fn landing(view: &View, direction: Direction) -> Option<Cell> {
    Some(view.size().step(view.position, direction).unwrap_or(CAMP)).filter(|&cell| view.land[cell])
}

/// How many have neither called nor been seen.
fn silent_animals(ranger: &Ranger, view: &View) -> usize {
    view.population - view.observed.len() - ranger.suspects.len()
}

/// For each cell, the chance that an animal not yet observed is on it.
fn odds(ranger: &Ranger, view: &View) -> Odds {
    let silent = silent_animals(ranger, view);
    let share = silent as f64 / ranger.unheard.marked().count().max(1) as f64;
    let mut chances = Grid::from_fn(
        view.size(),
        |cell| if ranger.unheard[cell] { share } else { 0.0 },
    );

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
    Odds {
        chances,
        exact: total.is_some(),
    }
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
