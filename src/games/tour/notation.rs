//! The Grand Tour in words.

use super::controls::{LEAVE, go};
use super::gear::Price;
use super::route::{Route, STOPS};
use super::rules::{Move, Outcome, Refusal, Tour, View};
use super::visit::{End, Visit};
use super::words::{self, Quote};
use crate::engine::board::{Cell, Grid, Labels, Size};
use crate::engine::rules::{Controls, Frame, Notation, Report, Status, World};
use crate::text::{Phrase, Refused, Tone, first_word, quote, thousands};

const CHOOSE: &str = "Choose a stop with go 1 or go 2.";
const OVER: &str = "The tour is over.";

/// Between stops, a cell stands for each offer.
const OFFERS: Size = Size::new(1, 2);

impl Notation for Tour {
    fn parse(view: &View, command: &str) -> Result<Move, Refused> {
        let lower = command.to_lowercase();
        match (first_word(&lower), view.at()) {
            _ if view.status.is_over() => Err(OVER.into()),
            (("go", "1"), _) => Ok(Move::Go(0)),
            (("go", "2"), _) => Ok(Move::Go(1)),
            ((LEAVE, ""), _) => Ok(Move::Leave),
            (_, None) => Err(Refused(format!(
                "{} is not a choice. {CHOOSE}",
                quote(command)
            ))),
            (_, Some(visit)) => match visit.game.standard_form(command)? {
                command if visit.stop.pursuit.gives_up(&visit.game, &command) => Ok(Move::Leave),
                command => Ok(Move::Play(command)),
            },
        }
    }

    fn command(_: &View, chosen: &Move) -> String {
        match chosen {
            Move::Go(index) => go(*index),
            Move::Leave => LEAVE.into(),
            Move::Play(command) => command.clone(),
        }
    }

    fn welcome(_: &View) -> Phrase {
        Phrase::new(Tone::Accent, "Nine stops, one purse.").plain(
            " Every move costs supplies, and every find pays some back. Choose where to begin.",
        )
    }

    fn outcome(view: &View, outcome: &Outcome) -> Phrase {
        let visit = view
            .visits
            .last()
            .expect("every move is made at a stop, or leads to one");
        let news = match (*outcome, visit.end) {
            (Outcome::Landed, _) => {
                return Phrase::new(Tone::Accent, visit.stop.briefing().rule.as_str());
            }
            (Outcome::Left, _) | (Outcome::Played, Some(End::Captured)) => Phrase::default(),
            (Outcome::Played, _) => visit.game.message(),
            (Outcome::Found(_, price), None) => visit.game.message().followed_by(gain(price)),
            // The game's own message would say that the player has won or lost.
            (Outcome::Found(cell, price), Some(_)) => cry(visit, cell).followed_by(gain(price)),
        };
        match visit.end {
            Some(end) => joined(news, ending(view, visit, end)),
            None => news,
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => OVER.into(),
            Refusal::BetweenStops => format!("You are between stops. {CHOOSE}"),
            Refusal::AtAStop => "You are at a stop. Clear it or leave it first.".into(),
            Refusal::CannotPay(index) => {
                let stop = view.offers[*index].stop;
                format!(
                    "You cannot pay for a {} at {}.",
                    stop.mode().unit,
                    stop.name
                )
            }
            Refusal::ByTheStop(why) => why.0.clone(),
        }
    }

    fn letters(view: &View, _: Option<&Route>) -> Grid<String> {
        match view.at() {
            Some(visit) => visit.game.letters_with(visit.game.hindsight()),
            None => Grid::from_fn(OFFERS, |cell| (cell.col + 1).to_string()),
        }
    }

    fn progress(view: &View) -> String {
        format!(
            "stop {}, {} points",
            view.stop_number(),
            thousands(view.points())
        )
    }

    fn reports(view: &View, _: Option<&Route>) -> Vec<Report> {
        let mut reports = Vec::new();
        match (view.visits.last(), view.turn()) {
            (Some(visit), Some(turn)) => {
                let quote = Quote::new(&turn, None);
                let lines = [
                    Some(words::left_to_find(visit).into()),
                    words::row(&turn),
                    Some(quote.points),
                    Some(quote.supplies),
                    words::warning(&turn).map(Phrase::from),
                ];
                reports.extend(visit.game.reports_with(visit.game.hindsight()));
                reports.push(Report::new(&visit.stop.name, lines.into_iter().flatten()));
            }
            (Some(visit), None) => {
                reports.extend(visit.end.map(|end| words::tally(view, visit, end)))
            }
            (None, _) => {}
        }
        if view.status.is_over() {
            reports.push(story(view));
            return reports;
        }
        let standing = [
            words::supplies(view.supplies),
            format!("{} points", thousands(view.points())),
            format!("multiplier ×{}", view.multiplier),
        ];
        reports.push(Report::new(
            format!("Stop {} of {STOPS}", view.stop_number()),
            standing.map(Phrase::from),
        ));
        if !view.gear.is_empty() {
            reports.push(Report::new(
                "Gear",
                view.gear.iter().copied().map(words::gear),
            ));
        }
        reports.extend(offers(view));
        reports
    }

    fn frame(view: &View) -> Option<Frame> {
        let number = view.visits.len();
        Some(match view.at() {
            Some(visit) => Frame {
                number,
                ..visit.game.frame()
            },
            None => Frame {
                number,
                size: OFFERS,
                labels: Labels::Lettered,
                is_a_board: false,
            },
        })
    }

    fn controls(view: &View) -> Option<&dyn Controls> {
        Some(view)
    }

    fn world(&self) -> &dyn World {
        self
    }
}

fn cry(visit: &Visit, find: Cell) -> Phrase {
    Phrase::new(
        Tone::Accent,
        visit.stop.pursuit.cry(&visit.game, find) + "!",
    )
}

fn gain(Price { points, pay, .. }: Price) -> Phrase {
    Phrase::new(
        Tone::Good,
        format!(" +{} points, +{pay} supplies.", thousands(points)),
    )
}

/// What follows from the way that a stop has ended.
fn ending(view: &View, visit: &Visit, end: End) -> Phrase {
    let name = &visit.stop.name;
    let what = match end {
        End::Cleared if view.status == Status::Won => {
            return Phrase::new(Tone::Good, "You are home!");
        }
        End::Cleared => format!("{name} is cleared.").into(),
        End::Captured => Phrase::new(Tone::Danger, "Captured!"),
        End::Left => Phrase::new(Tone::Warm, format!("You leave {name}.")),
        End::Stranded => Phrase::default(),
    };
    let sequel = match (view.status, end) {
        (Status::Playing, End::Cleared) => return what,
        (Status::Playing, _) => format!("That costs {}.", words::setback(visit)).into(),
        (_, End::Captured | End::Left) if view.is_at_last_stop() => {
            Phrase::new(Tone::Danger, "The tour ends in sight of home.")
        }
        _ => Phrase::new(Tone::Danger, "Too few supplies to go on: the tour is over."),
    };
    joined(what, sequel)
}

/// With a space between them, unless the first is empty.
fn joined(first: Phrase, second: Phrase) -> Phrase {
    if first == Phrase::default() {
        second
    } else {
        first.plain(" ").followed_by(second)
    }
}

fn offers(view: &View) -> impl Iterator<Item = Report> {
    view.offers.iter().enumerate().map(|(index, offer)| {
        let stop = offer.stop;
        let lines = [
            words::task(stop).into(),
            words::twist(stop).into(),
            words::terms(stop),
            words::prize(view, offer.gear).plain(format!(": {}", offer.gear.says)),
        ];
        Report::new(format!("{}, {}", go(index), stop.name), lines)
    })
}

fn story(view: &View) -> Report {
    let mut lines = Vec::from_iter(
        view.visits
            .iter()
            .map(|visit| format!("{}: {}", visit.stop.name, words::result(visit))),
    );
    if view.status == Status::Won {
        lines.push(format!(
            "{}: {} points",
            words::supplies(view.supplies),
            thousands(view.points_of_supplies())
        ));
    }
    Report::new("Your tour", lines.into_iter().map(Phrase::from)).one_a_line()
}
