//! The coach's sentences, and the grades that they explain.

use super::LABELS;
use super::rules::{Variant, View};
use super::survey::{DEEPEST, Plan, Survey};
use crate::engine::coach::{Grade, TIE};
use crate::engine::grid::Cell;
use crate::text::{a, count, percent};

pub fn for_hint(survey: &Survey, plan: Plan) -> String {
    let (cell, chance) = (LABELS.name(plan.cell), survey.odds.chances[plan.cell]);
    if chance > 1.0 - TIE && survey.odds.exact {
        return format!("{cell} holds a ship in every position that fits the readings.");
    }
    let about = if survey.odds.exact { "" } else { "about " };
    let hits = match chance > 0.0 {
        true => format!("has {about}{} chance to hit, and", a(&percent(chance))),
        false => "cannot hit, but".into(),
    };
    let merit = match plan.sure_in {
        Some(shots) => format!("it starts a sure win within {}", count(shots, "shot")),
        None if survey.must_hit() => "no cell has more, with no shot to spare".into(),
        None => format!("its reading tells the most about the {} open cells", survey.open_cells()),
    };
    format!("{cell} {hits} {merit}.")
}

/// A grade, and the sentence that explains it.
pub fn grade(survey: &Survey, played: Cell, plan: Plan) -> (Grade, String) {
    let (grade, comment) = if played == plan.cell {
        (Grade::Best, "was the coach's choice too".into())
    } else if is_reflection(survey.view, played, plan.cell) {
        as_good(plan)
    } else {
        by_certainty(survey, played, plan).unwrap_or_else(|| by_merit(survey, played, plan))
    };
    (grade, format!("{} {comment}.", LABELS.name(played)))
}

fn as_good(plan: Plan) -> (Grade, String) {
    (Grade::Best, format!("was as good as the coach's {}", LABELS.name(plan.cell)))
}

/// On an empty board, a shot is as good as its reflections.
fn is_reflection(view: &View, played: Cell, best: Cell) -> bool {
    let last = view.size.last();
    let fold = |Cell { row, col }| (row.min(last.row - row), col.min(last.col - col));
    let (own, (row, col)) = (fold(played), fold(best));
    view.log.is_empty() && (own == (row, col) || (last.row == last.col && own == (col, row)))
}

/// `None` unless the coach has a sure win, and the search can tell whether the shot keeps it.
fn by_certainty(survey: &Survey, played: Cell, plan: Plan) -> Option<(Grade, String)> {
    let (better, shots) = (LABELS.name(plan.cell), plan.sure_in?);
    let within = format!("within {}", count(shots, "shot"));
    let limit = survey.view.shots_left.filter(|&left| left <= DEEPEST);
    Some(match survey.is_sure(played, shots)? {
        true if survey.split(played).mean <= survey.split(plan.cell).mean + TIE => as_good(plan),
        true => (Grade::Good, format!("kept a sure win {within}, but {better} told more")),
        false
            if limit.is_some_and(|left| {
                left == shots || survey.is_sure(played, left) == Some(false)
            }) =>
        {
            (
                Grade::Reckless,
                format!("left the game to chance, while {better} was a sure win {within}"),
            )
        }
        false => (Grade::Wasteful, format!("could take longer than {better}, a sure win {within}")),
    })
}

fn by_merit(survey: &Survey, played: Cell, plan: Plan) -> (Grade, String) {
    let better = LABELS.name(plan.cell);
    let [own_hit, best_hit] = [played, plan.cell].map(|cell| survey.odds.chances[cell]);
    let share = match survey.must_hit() {
        true => own_hit / best_hit,
        false => survey.split(played).merit() / survey.split(plan.cell).merit(),
    };
    let shortfall = match best_hit > own_hit + 0.02 || survey.must_hit() {
        true => format!("had {} chance to hit against {}", a(&percent(best_hit)), percent(own_hit)),
        false => "would have told more".into(),
    };
    // A fleet's sure win comes from merit alone, so there equal merit is equally sure.
    let is_unproven = plan.sure_in.is_some() && survey.view.variant != Variant::Fleet;
    match Grade::of_share(share) {
        Grade::Best if is_unproven => {
            (Grade::Good, format!("told as much as {better}, which was a sure win"))
        }
        Grade::Best => as_good(plan),
        Grade::Good => (Grade::Good, format!("was sound, though {better} {shortfall}")),
        _ if survey.must_hit() && own_hit == 0.0 && best_hit >= 0.5 && !survey.is_hopeless() => {
            (Grade::Reckless, format!("could not hit, with no shot to spare; {better} {shortfall}"))
        }
        grade => (grade, format!("did too little: {better} {shortfall}")),
    }
}
