//! Hints and grades on a tour. At a stop they are those of its own game's coach.

use std::cmp::Reverse;

use super::controls::go;
use super::gear::{Change, Gear};
use super::route::{Offer, STOPS};
use super::rules::{Move, Tour, View};
use crate::engine::board::Cell;
use crate::engine::coaching::{Advice, Coach, Hint, Judgement, NamedMove};

/// Getting home comes before the score, unless the supplies are at least so many, and so many more
/// for each stop that is left.
const RESERVE: usize = 22;
const RESERVE_A_STOP: usize = 7;
/// About what a piece of gear saves or costs, in supplies, for as long as it is carried.
const THRIFT: isize = 10;

#[derive(Debug, Clone)]
pub struct TourCoach;

impl Coach<Tour> for TourCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        match view.at() {
            Some(visit) => visit.game.duplicate().advise(),
            None => choose_a_stop(view),
        }
    }

    fn judge(&mut self, view: &View, chosen: &Move) -> Option<Judgement> {
        let Move::Play(command) = chosen else {
            return None;
        };
        view.at()?.game.duplicate().judge(command).map(on_tour)
    }

    fn judge_made(&mut self, before: &View, chosen: &Move, _: &View) -> Option<Judgement> {
        let Move::Play(command) = chosen else {
            return None;
        };
        let mut game = before.at()?.game.duplicate();
        game.judge_made(command).map(on_tour)
    }
}

/// Leaves out what is about the stop's own game, whose review tells it.
fn on_tour(judgement: Judgement) -> Judgement {
    Judgement {
        risk: None,
        mistake_kind: None,
        ..judgement
    }
}

fn choose_a_stop(view: &View) -> Option<Advice> {
    let is_short = view.supplies < RESERVE + RESERVE_A_STOP * (STOPS - view.visits.len());
    let merit = |offer: &Offer| {
        let (supplies, points) = (supplies_of(offer), points_of(offer));
        if is_short {
            (supplies, points)
        } else {
            (points, supplies)
        }
    };
    let offers = view.offers.iter().enumerate();
    let affordable = offers.filter(|&(_, &offer)| view.can_pay_for(offer));
    let (index, Offer { stop, gear }) =
        affordable.min_by_key(|(_, offer)| Reverse(merit(offer)))?;

    let (name, gear) = (&stop.name, &gear.name);
    let reason = match view.offers.iter().all(|&offer| view.can_pay_for(offer)) {
        false => format!("{name} is the only stop that you can pay for."),
        true if is_short => {
            format!("Go to {name}: with {gear}, it should leave you more supplies.")
        }
        true => {
            format!("You have supplies to spare. {name}, with {gear}, should score more.")
        }
    };
    let choice = NamedMove {
        command: go(index),
        name: name.clone(),
        cell: Cell::new(0, index),
    };
    let hint = Hint::at_once(&reason, &choice.command, choice.cell);
    Some(Advice::new(choice, reason, hint, None))
}

/// Roughly the supplies that an offer gains or loses.
fn supplies_of(Offer { stop, gear }: &Offer) -> isize {
    let by_gear = sum_over(gear, |change| match change {
        Change::Free | Change::Pay(_) => THRIFT,
        Change::Cost(more) => -more.signum() * THRIFT,
        _ => 0,
    });
    stop.full_pay().cast_signed() - stop.usual_cost().cast_signed() + by_gear
}

/// Roughly what an offer does for the score, in finds.
fn points_of(Offer { stop, gear }: &Offer) -> isize {
    let by_gear = sum_over(gear, |change| match change {
        Change::Percent(..100) => -4,
        Change::Percent(_) | Change::Slack(_) => 4,
        _ => 0,
    });
    stop.finds.cast_signed() + by_gear
}

fn sum_over(gear: &Gear, worth: impl Fn(Change) -> isize) -> isize {
    gear.effects.iter().map(|effect| worth(effect.does)).sum()
}
