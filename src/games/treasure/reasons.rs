//! The coach's sentences, each drawn from the position.

use super::coach::Survey;
use super::{LABELS, notation, odds};
use crate::engine::coach::{Grade, TIE};
use crate::engine::grid::Cell;
use crate::text::{a, count, percent};

pub fn for_hint(survey: &Survey, cell: Cell) -> String {
    format!("{} {}, {}.", LABELS.name(cell), promise(survey, cell), safety(survey, cell))
}

pub fn for_grade(survey: &Survey, grade: Grade, played: Cell, best: Cell) -> String {
    let (own, better) = (LABELS.name(played), LABELS.name(best));
    let risk = |cell| percent(survey.capture(cell));
    let chance = |cell| survey.odds.chances[cell];
    let shortfall = if chance(best) > chance(played) + 0.02 {
        format!(
            "had {} chance of treasure against {}",
            a(&figure(survey, best)),
            figure(survey, played)
        )
    } else if survey.capture(played) > survey.capture(best) + 0.001 {
        format!("had a risk of {} against {}", risk(best), risk(played))
    } else if unknown_neighbours(survey, best) > unknown_neighbours(survey, played) {
        let [more, fewer] = [best, played].map(|cell| unknown_neighbours(survey, cell));
        format!("would have tested {} against {fewer}", count(more, "unknown cell"))
    } else {
        "promised a more useful clue".into()
    };
    match grade {
        Grade::Best if played == best => format!("{own} was the coach's choice too."),
        Grade::Best => format!("{own} was as good as the coach's {better}."),
        Grade::Good => format!("{own} was sound, though {better} {shortfall}."),
        Grade::Wasteful if chance(played) == 0.0 => {
            format!("{own} could not hold a treasure, and {better} {shortfall}.")
        }
        Grade::Wasteful => format!("{own} did too little: {better} {shortfall}."),
        Grade::Reckless if survey.capture(best) == 0.0 => {
            format!("{own} ran {} risk of capture while {better} was safe.", a(&risk(played)))
        }
        Grade::Reckless => {
            format!(
                "{own} ran {} risk of capture, and {better} only {}.",
                a(&risk(played)),
                risk(best)
            )
        }
    }
}

fn figure(survey: &Survey, cell: Cell) -> String {
    format!("{}{}", if survey.odds.exact { "" } else { "~" }, percent(survey.odds.chances[cell]))
}

/// How many uncertain cells a clue here would speak about.
fn unknown_neighbours(survey: &Survey, cell: Cell) -> usize {
    let around = survey.view.size().around(cell);
    let unknown = around.filter(|&near| survey.odds.chances[near] > 0.0).count();
    if odds::is_beside_a_find(survey.view, cell) { 0 } else { unknown }
}

fn promise(survey: &Survey, cell: Cell) -> String {
    let leads = survey.leads.iter().filter(|lead| lead.cells.contains(&cell));
    let lead = leads.min_by_key(|lead| lead.cells.len());
    let (chance, figure) = (survey.odds.chances[cell], a(&figure(survey, cell)));
    let tested = count(unknown_neighbours(survey, cell), "unknown cell");
    match lead.map(|lead| (LABELS.name(lead.hot), lead.cells.len())) {
        Some((hot, 1)) => format!("is the only cell left beside the hot clue at {hot}"),
        _ if chance > 1.0 - TIE && survey.odds.exact => {
            "holds a treasure on every map that fits".into()
        }
        Some((hot, cells)) => {
            format!("has {figure} chance as one of {cells} cells beside the hot clue at {hot}")
        }
        None => match (chance > 0.0, unknown_neighbours(survey, cell) > 0) {
            (true, true) => {
                format!("has {figure} chance of treasure and tests {tested} around it")
            }
            (true, false) => format!("has {figure} chance of treasure"),
            (false, true) => format!("holds no treasure but tests {tested} around it"),
            (false, false) => {
                "holds no treasure but buys time while the good cells are risky".into()
            }
        },
    }
}

fn safety(survey: &Survey, cell: Cell) -> String {
    let view = survey.view;
    match survey.capture(cell) {
        risk if risk > 0.0 => format!("at {} risk of capture", a(&percent(risk))),
        _ if view.crew.pirates == 0 => "with no pirate to fear".into(),
        _ if view.log.is_empty() && !view.crew.has_lookout() => {
            "and the first dig is always safe".into()
        }
        _ if view.whereabouts.reach().contains(cell) => {
            "and it wins before any pirate moves".into()
        }
        _ => format!("and {} cannot reach it", notation::the_pirates(view)),
    }
}
