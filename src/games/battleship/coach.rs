//! Chooses and grades shots: a sure win first, and then the shot that tells the most.

use super::fleets::{Evidence, Fleet};
use super::rules::{Battleship, Ship, Variant, View};
use super::search::{Search, possible_ships};
use super::split::{Split, Tally, sample};
use super::{LABELS, STANDARD_SIZE};
use crate::engine::coach::{Advice, Choice, Coach, Grade, Judgement, TIE, first_best};
use crate::engine::grid::{Cell, Grid};
use crate::engine::odds::Odds;
use crate::text::{count, percent};

/// The readings that a search may work through: to find a sure win, and then to shorten it or
/// to test a player's shot.
const TO_FIND: usize = 7_000_000;
const TO_COMPARE: usize = 2_000_000;
/// No search looks further ahead than this.
const DEEPEST: usize = 8;
/// Past these numbers, shots and possibilities are sampled.
const MOST_SHOTS: usize = 400;
const MOST_READINGS: usize = 17_000_000;

#[derive(Debug, Clone, Default)]
pub struct Gunner;

/// A shot, and in how many shots it wins for certain, if that is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub cell: Cell,
    pub sure_in: Option<usize>,
}

/// A first shot takes seconds to work out, so it is kept ready. A test derives each one.
pub fn opening(view: &View) -> Option<Plan> {
    let (cell, shots) = match view.variant {
        _ if !view.log.is_empty() => return None,
        Variant::Classic => (Cell::new(0, 0), 2),
        _ if view.size != STANDARD_SIZE => return None,
        Variant::Warmer => (Cell::new(2, 4), 7),
        Variant::Runner => (Cell::new(0, 0), 5),
        Variant::Fleet => (Cell::new(0, 0), 11),
    };
    Some(Plan {
        cell,
        sure_in: Some(shots).filter(|&shots| view.shots_left.is_none_or(|left| shots <= left)),
    })
}

impl Coach<Battleship> for Gunner {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (choice, reason) = (Choice::of_cell(LABELS, plan.cell), survey.reason(plan));
        let Odds { chances, exact } = survey.odds;
        Some(Advice { choice, reason, exact, sought: "ship", odds: chances, risk: None })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (grade, comment) = survey.grade(played, plan);
        Some(Judgement {
            grade,
            comment,
            played: Choice::of_cell(LABELS, played),
            coach: Choice::of_cell(LABELS, plan.cell),
            regret: survey.split(plan.cell).merit() - survey.split(played).merit(),
            risk: None,
            open_cells: survey.open_cells(),
        })
    }
}

/// Every way that the ships could lie.
#[derive(Clone)]
pub enum Possible {
    Ships(Vec<Ship>),
    Fleets(Vec<Fleet>),
}

impl Possible {
    fn split(&self, view: &View, shot: Cell, tally: &mut Tally) -> Split {
        let previous = view.previous_shot();
        match self {
            Self::Ships(ships) => {
                tally.split(ships.iter().map(|s| view.variant.read(s.cell, shot, previous)))
            }
            Self::Fleets(fleets) => tally.split(fleets.iter().map(|fleet| fleet.read(shot))),
        }
    }

    /// Of the given shots, the first with the most merit.
    pub fn most_telling(&self, view: &View, shots: Vec<Cell>) -> Option<Cell> {
        let most = MOST_READINGS / shots.len().max(1);
        let sampled = match self {
            Self::Ships(ships) => Self::Ships(sample(ships, most)),
            Self::Fleets(fleets) => Self::Fleets(sample(fleets, most)),
        };
        let mut tally = Tally::new(view.size);
        first_best(shots, |&shot| sampled.split(view, shot, &mut tally).merit())
    }
}

/// All that can be worked out about one position.
struct Survey<'a> {
    view: &'a View,
    possible: Possible,
    odds: Odds,
}

impl<'a> Survey<'a> {
    fn new(view: &'a View) -> Self {
        if view.variant == Variant::Fleet {
            let evidence = Evidence::new(view);
            return Self {
                view,
                possible: Possible::Fleets(evidence.fleets()),
                odds: evidence.puzzle().odds(),
            };
        }
        let ships = possible_ships(view);
        let mut counts = Grid::filled(view.size, 0);
        ships.iter().for_each(|ship| counts[ship.cell] += 1);
        let chances = Grid::from_fn(view.size, |cell| f64::from(counts[cell]) / ships.len() as f64);
        Self { view, possible: Possible::Ships(ships), odds: Odds { chances, exact: true } }
    }

    fn open_cells(&self) -> usize {
        self.odds.chances.cells_where(|&chance| chance > 0.0).count()
    }

    fn split(&self, shot: Cell) -> Split {
        self.possible.split(self.view, shot, &mut Tally::new(self.view.size))
    }

    fn must_hit(&self) -> bool {
        self.view.shots_left.is_some_and(|shots| shots <= self.view.afloat)
    }

    fn plan(&self) -> Option<Plan> {
        opening(self.view).or_else(|| self.sure_plan()).or_else(|| {
            let cell = match self.must_hit() {
                true => first_best(self.view.size.cells(), |&cell| self.odds.chances[cell]),
                false => self.possible.most_telling(self.view, self.shots_to_try()),
            };
            Some(Plan { cell: cell?, sure_in: None })
        })
    }

    /// Finds a sure win, and then shorter ones for as long as the allowance lasts.
    fn sure_plan(&self) -> Option<Plan> {
        let Possible::Ships(ships) = &self.possible else { return None };
        let within = |search: &mut Search, shots| {
            let cell = search.sure_shot(ships, self.view.previous_shot(), shots).ok()??;
            Some(Plan { cell, sure_in: Some(shots) })
        };
        let longest = self.view.shots_left.unwrap_or(DEEPEST).min(DEEPEST);
        let found = within(&mut Search::new(self.view, TO_FIND), longest)?;
        let mut search = Search::new(self.view, TO_COMPARE);
        (1..longest).rev().map_while(|shots| within(&mut search, shots)).last().or(Some(found))
    }

    fn shots_to_try(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.view.size.cells().collect();
        if cells.len() <= MOST_SHOTS {
            return cells;
        }
        let spread = sample(&cells, MOST_SHOTS - 100);
        cells.sort_by(|&a, &b| self.odds.chances[b].total_cmp(&self.odds.chances[a]));
        cells.truncate(self.open_cells());
        cells.iter().take(20).copied().chain(sample(&cells, 80)).chain(spread).collect()
    }

    fn reason(&self, plan: Plan) -> String {
        let cell = LABELS.name(plan.cell);
        let (chance, open) = (self.odds.chances[plan.cell], self.open_cells());
        if chance > 1.0 - TIE {
            return format!("{cell} holds a ship in every position that fits the readings.");
        }
        let hits = match chance > 0.0 {
            true => format!("has a {} chance to hit", percent(chance)),
            false => "cannot hit".into(),
        };
        let and = if chance > 0.0 { "and" } else { "but" };
        match plan.sure_in {
            Some(shots) => format!(
                "{cell} {hits}, {and} it starts a sure win within {}.",
                count(shots, "shot")
            ),
            None if self.must_hit() => {
                format!("{cell} {hits}, the most of any cell, and no shot can be spared.")
            }
            None => format!(
                "{cell} {hits}, {and} its reading tells the most about the {open} cells still open."
            ),
        }
    }

    /// `None` where the search cannot tell.
    fn is_sure(&self, shot: Cell, shots: usize) -> Option<bool> {
        let Possible::Ships(ships) = &self.possible else { return None };
        Search::new(self.view, TO_COMPARE)
            .is_sure(shot, ships, self.view.previous_shot(), shots)
            .ok()
    }

    /// On an empty board, a shot is as good as its reflections.
    fn mirrors(&self, played: Cell, best: Cell) -> bool {
        let last = self.view.size.last();
        let fold =
            |cell: Cell| (cell.row.min(last.row - cell.row), cell.col.min(last.col - cell.col));
        let (a, b) = (fold(played), fold(best));
        self.view.log.is_empty() && (a == b || (last.row == last.col && a == (b.1, b.0)))
    }

    fn grade(&self, played: Cell, plan: Plan) -> (Grade, String) {
        let (own, better) = (LABELS.name(played), LABELS.name(plan.cell));
        let as_good = (Grade::Best, format!("{own} was as good as the coach's {better}."));
        if played == plan.cell {
            return (Grade::Best, format!("{own} was the coach's choice too."));
        } else if self.mirrors(played, plan.cell) {
            return as_good;
        }
        let (own_split, best_split) = (self.split(played), self.split(plan.cell));
        let sure = plan
            .sure_in
            .and_then(|shots| Some((count(shots, "shot"), self.is_sure(played, shots)?)));
        match sure {
            Some((_, true)) if own_split.mean <= best_split.mean + TIE => as_good,
            Some((shots, true)) => (
                Grade::Good,
                format!(
                    "{own} kept a sure win within {shots}, though {better} was likelier to end it sooner."
                ),
            ),
            Some((shots, false)) => {
                let limit = self.view.shots_left.filter(|&left| left <= DEEPEST);
                match limit.and_then(|left| self.is_sure(played, left)) {
                    Some(false) => (
                        Grade::Reckless,
                        format!(
                            "{own} left the game to chance, while {better} won for certain within {shots}."
                        ),
                    ),
                    _ => (
                        Grade::Wasteful,
                        format!(
                            "{own} could take longer than the {shots} in which {better} won for certain."
                        ),
                    ),
                }
            }
            None => self
                .grade_by_merit(played, plan, own_split.merit() / best_split.merit())
                .unwrap_or(as_good),
        }
    }

    /// `None` for a shot as good as the coach's.
    fn grade_by_merit(&self, played: Cell, plan: Plan, share: f64) -> Option<(Grade, String)> {
        let (own, better) = (LABELS.name(played), LABELS.name(plan.cell));
        let [own_hit, best_hit] = [played, plan.cell].map(|cell| self.odds.chances[cell]);
        let chances =
            format!("had a {} chance to hit against {}", percent(best_hit), percent(own_hit));
        let shortfall = match best_hit > own_hit + 0.02 || self.must_hit() {
            true => chances,
            false => "would have told more".into(),
        };
        let is_unproven = plan.sure_in.is_some() && self.view.variant != Variant::Fleet;
        Some(match Grade::of_share(if self.must_hit() { own_hit / best_hit } else { share }) {
            Grade::Best if is_unproven => (
                Grade::Good,
                format!("{own} told as much as {better}, which is known to win for certain."),
            ),
            Grade::Best => return None,
            Grade::Good => (Grade::Good, format!("{own} was sound, though {better} {shortfall}.")),
            _ if self.must_hit() && own_hit == 0.0 => (
                Grade::Reckless,
                format!("{own} could not hit, with no shot to spare; {better} {shortfall}."),
            ),
            grade => (grade, format!("{own} did too little: {better} {shortfall}.")),
        })
    }
}
