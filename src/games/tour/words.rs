//! The short lines that the tour's cards and its plain reports share.

use std::collections::BTreeSet;

use super::gear::{Gear, Price, Turn};
use super::pursuit::Turnout;
use super::rules::View;
use super::stops::Stop;
use super::visit::{End, Visit};
use crate::engine::board::Cell;
use crate::engine::rules::{Report, Status};
use crate::text::{Phrase, Tone, capitalise, count, thousands};

/// With no more supplies than this, the player is warned.
const LOW_SUPPLIES: usize = 12;
/// A shot, with the gear that makes it dearer.
const DEAREST_MOVE: usize = 5;

pub fn supplies(number: usize) -> String {
    format!(
        "{number} {}",
        if number == 1 { "supply" } else { "supplies" }
    )
}

/// "Dig up 3 chests, 6×6".
pub fn task(stop: &Stop) -> String {
    let (noun, verb) = stop.pursuit.quarry();
    format!("{verb} {}, {}", count(stop.finds, noun), stop.size())
}

/// "2 pirates, on the hunt", "It sails after each shot".
pub fn twist(stop: &Stop) -> String {
    match stop.pirates {
        0 => capitalise(&stop.briefing().twist),
        pirates => format!("{}, {}", count(pirates, "pirate"), stop.briefing().twist),
    }
}

/// "Spend about 24, earn 27 (9 each)".
pub fn terms(stop: &Stop) -> Phrase {
    let each = if stop.finds > 1 {
        format!(" ({} each)", stop.pays)
    } else {
        String::new()
    };
    Phrase::from("Spend about ")
        .then(Tone::Warm, stop.usual_cost().to_string())
        .plain(", earn ")
        .then(Tone::Good, stop.full_pay().to_string())
        .then(Tone::Dim, each)
}

/// How the gear of the stop that is being chosen is got, and its name.
pub fn prize(view: &View, gear: &Gear) -> Phrase {
    let how = if view.is_at_last_stop() {
        "Comes with "
    } else {
        "Clear it for "
    };
    Phrase::from(how).then(Tone::Good, &gear.name)
}

/// "Light spade: A cold dig is free".
pub fn gear(gear: &Gear) -> Phrase {
    Phrase::new(Tone::Strong, &gear.name).then(Tone::Dim, format!(": {}", gear.says))
}

/// What the next move could come to, on this cell or else on any.
pub struct Quote {
    /// "Dig -2 · Chest +8".
    pub supplies: Phrase,
    /// "Next scores 1,200".
    pub points: Phrase,
}

impl Quote {
    pub fn new(turn: &Turn, cursor: Option<Cell>) -> Self {
        let cells = cursor.map_or(Vec::from_iter(turn.stop.size().cells()), |cell| vec![cell]);
        let range = |turnouts: &[Turnout], figure: fn(Price) -> usize, sign: &str| {
            let prices = cells.iter().flat_map(|&cell| {
                turnouts
                    .iter()
                    .map(move |&turnout| turn.price(cell, turnout))
            });
            let figures = BTreeSet::from_iter(prices.map(figure));
            let ends = BTreeSet::from_iter(figures.first().into_iter().chain(figures.last()));
            let words = ends.into_iter().map(|&end| match end {
                0 if figures.len() == 1 => "free".into(),
                0 => "0".into(),
                _ => format!("{sign}{}", thousands(end)),
            });
            Vec::from_iter(words).join(if figures.len() > 2 { " to " } else { "/" })
        };
        let (unit, (noun, _)) = (turn.stop.mode().unit, turn.stop.pursuit.quarry());
        let (find, any) = (
            [Turnout::Find],
            [Turnout::Find, Turnout::Hot, Turnout::Cold],
        );
        Self {
            supplies: Phrase::from(format!("{} ", capitalise(unit)))
                .then(Tone::Warm, range(&any, |price| price.cost, "-"))
                .plain(format!(" · {} ", capitalise(noun)))
                .then(Tone::Good, range(&find, |price| price.pay, "+")),
            points: Phrase::from("Next scores ")
                .then(Tone::Accent, range(&find, |price| price.points, "")),
        }
    }
}

/// "Only 3 digs left!", once the supplies are low.
pub fn warning(turn: &Turn) -> Option<String> {
    let unit = turn.stop.mode().unit;
    (turn.supplies <= LOW_SUPPLIES).then(|| match turn.moves_left() {
        1 => format!("Last {unit}!"),
        moves => format!("Only {moves} {unit}s left!"),
    })
}

/// "2 chests left".
pub fn left_to_find(visit: &Visit) -> String {
    format!(
        "{} left",
        count(
            visit.stop.finds - visit.found,
            visit.stop.pursuit.quarry().0
        )
    )
}

/// "◆◆ 2 in a row!" or, where a row can outlast a move, "◆◆ 3 steps to keep it". `None` at a stop
/// that has only one thing to find.
pub fn row(turn: &Turn) -> Option<Phrase> {
    let (tone, cheer) = match turn.row {
        0 => return (turn.stop.finds > 1).then(|| Phrase::dim("None in a row yet")),
        1 => (Tone::Warm, ""),
        _ => (Tone::Accent, "!"),
    };
    let words = match turn.moves_for_the_row() {
        Some(moves) => format!("{} to keep it", count(moves, turn.stop.mode().unit)),
        None => format!("{} in a row{cheer}", turn.row),
    };
    Some(Phrase::new(
        tone,
        format!("{} {words}", "◆".repeat(turn.row)),
    ))
}

/// How a stop that has just ended went.
pub fn tally(view: &View, visit: &Visit, end: End) -> Report {
    let Visit {
        stop,
        found,
        best_row,
        spent,
        earned,
        ..
    } = visit;
    let line =
        |label: &str, tone, value: String| Phrase::dim(format!("{label:<11}")).then(tone, value);
    let mut lines = vec![
        line("Found", Tone::Plain, format!("{found} of {}", stop.finds)),
        line("In a row", Tone::Plain, best_row.to_string()),
        line("Points", Tone::Accent, thousands(visit.points)),
        line("Supplies", Tone::Warm, format!("-{spent} ")).then(Tone::Good, format!("+{earned}")),
    ];
    if view.points_of_supplies() > 0 {
        lines.push(line(
            "Home bonus",
            Tone::Accent,
            thousands(view.points_of_supplies()),
        ));
    } else if !view.status.is_over() {
        let tone = if end == End::Cleared {
            Tone::Good
        } else {
            Tone::Danger
        };
        lines.push(line("Multiplier", tone, format!("×{}", view.multiplier)));
    }
    let title = match end {
        End::Cleared if view.status == Status::Won => "Home!",
        End::Cleared => "Cleared!",
        End::Left => "Left behind",
        End::Captured => "Captured!",
        End::Stranded => "Out of supplies",
    };
    Report::new(title, lines)
}

/// What leaving the stop or a capture there costs: "15 supplies and your ×4".
pub fn setback(visit: &Visit) -> String {
    match visit.multiplier {
        1 => supplies(visit.stop.setback()),
        multiplier => format!("{} and your ×{multiplier}", supplies(visit.stop.setback())),
    }
}

/// Asks whether to leave the stop, and says what that would cost.
pub fn leaving(view: &View, visit: &Visit) -> String {
    match view.supplies.saturating_sub(visit.stop.setback()) {
        left if left == 0 || view.is_at_last_stop() => "Leave, and end the tour?".into(),
        left @ ..DEAREST_MOVE => {
            format!("Leave with only {}? That may end the tour.", supplies(left))
        }
        _ => format!("Leave, for {}?", setback(visit)),
    }
}

/// "cleared, 1,200 points".
pub fn result(visit: &Visit) -> String {
    let end = visit.end.map_or("unfinished".into(), |end| end.to_string());
    format!("{end}, {} points", thousands(visit.points))
}
