//! The rules of the Grand Tour.
//!
//! A tour is nine stops, each a small game of its own, and the player chooses each from two.
//! Every move costs supplies, and every find pays some back and scores points.
//! Clearing the last stop wins. Being unable to pay for a move ends the tour early.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("tour").seed(5).start()?;
//! game.play("go 1")?;
//! game.play("leave")?;
//! assert!(game.view().to_json().contains(r#""stop":2"#));
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use super::gear::{Gear, Price, Turn};
use super::pursuit::Turnout;
use super::route::{Offer, Route, STOPS};
use super::visit::{End, Visit};
use crate::engine::board::Cell;
use crate::engine::rules::{Rules, Status, StopState};
use crate::text::Refused;

const FIRST_SUPPLIES: usize = 40;

/// The points of each supply that is brought home.
const POINTS_A_SUPPLY: usize = 50;
pub const MOST_GEAR: usize = 3;

#[derive(Clone)]
pub struct Tour {
    view: View,
    route: Route,
    moves: usize,
}

/// What the player knows. Each stop's game keeps its own secret.
#[derive(Clone)]
pub struct View {
    /// Every stop so far, oldest first.
    pub visits: Vec<Visit>,
    /// Empty except between stops.
    pub offers: Vec<Offer>,
    pub supplies: usize,
    pub multiplier: usize,
    /// Oldest first.
    pub gear: Vec<&'static Gear>,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// To the offer with this index.
    Go(usize),
    Leave,
    /// A command of the stop's own game.
    Play(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Landed,
    Found(Cell, Price),
    /// Any other move of the stop's own game.
    Played,
    Left,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    BetweenStops,
    AtAStop,
    CannotPay(usize),
    ByTheStop(Refused),
}

impl Rules for Tour {
    type Move = Move;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Secret = Route;

    fn play(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        if self.view.status.is_over() {
            return Err(Refusal::GameOver);
        }
        let (outcome, end) = match (chosen, self.view.turn()) {
            (&Move::Go(index), None) => (self.go(index)?, None),
            (Move::Go(_), Some(_)) => return Err(Refusal::AtAStop),
            (_, None) => return Err(Refusal::BetweenStops),
            (Move::Leave, Some(_)) => (Outcome::Left, Some(End::Left)),
            (Move::Play(command), Some(turn)) => {
                (self.make_move(command, &turn)?, self.view.end_of_stop())
            }
        };
        if let Some(end) = end {
            self.end_stop(end);
        }
        self.moves += 1;
        Ok(outcome)
    }

    fn status(&self) -> Status {
        self.view.status
    }

    fn score(&self) -> usize {
        self.view.points()
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Route {
        &self.route
    }
}

impl Tour {
    pub fn new(seed: u64) -> Self {
        let mut route = Route::new(seed);
        let view = View {
            visits: Vec::new(),
            offers: route.offers(&[], &[]),
            supplies: FIRST_SUPPLIES,
            multiplier: 1,
            gear: Vec::new(),
            status: Status::Playing,
        };
        Self {
            view,
            route,
            moves: 0,
        }
    }

    fn go(&mut self, index: usize) -> Result<Outcome, Refusal> {
        let &offer = self.view.offers.get(index).ok_or(Refusal::BetweenStops)?;
        if !self.view.can_pay_for(offer) {
            return Err(Refusal::CannotPay(index));
        }
        let mut visit = Visit::new(
            offer,
            self.route.board_of(offer.stop),
            self.moves + 1,
            self.view.multiplier,
        );
        // Won at the end of the last stop, gear would be of no use.
        if self.view.is_at_last_stop() {
            visit.dropped = pack(&mut self.view.gear, offer.gear);
        }
        self.view.offers.clear();
        self.view.visits.push(visit);
        Ok(Outcome::Landed)
    }

    /// Plays a move of the stop's game, and settles its price.
    fn make_move(&mut self, command: &str, turn: &Turn) -> Result<Outcome, Refusal> {
        let View {
            visits, supplies, ..
        } = &mut self.view;
        let visit = visits.last_mut().ok_or(Refusal::BetweenStops)?;
        visit.game.play(command).map_err(Refusal::ByTheStop)?;
        let Some((cell, turnout)) = visit.stop.pursuit.last_move(&visit.game) else {
            return Ok(Outcome::Played);
        };

        // Gear can make a miss dearer than the fare. It then takes what is left.
        let price = turn.price(cell, turnout);
        visit.charge(price.cost, supplies);
        visit.counted += usize::from(price.cost > 0 || turn.fare() == 0);
        if turnout != Turnout::Find {
            visit.count_against_row(price);
            return Ok(Outcome::Played);
        }
        *supplies += price.pay;
        visit.count_find(price);
        Ok(Outcome::Found(cell, price))
    }

    fn end_stop(&mut self, end: End) {
        let is_last = self.view.is_at_last_stop();
        let View {
            visits,
            supplies,
            multiplier,
            gear,
            ..
        } = &mut self.view;

        let visit = visits
            .last_mut()
            .expect("a stop is ended only while it is played");
        visit.end = Some(end);
        match end {
            End::Cleared if is_last => self.view.status = Status::Won,
            _ if is_last => self.view.status = Status::Lost,
            End::Stranded => self.view.status = Status::Lost,
            End::Cleared => {
                *multiplier += 1;
                visit.dropped = pack(gear, visit.prize);
                self.sail_on();
            }
            End::Left | End::Captured => {
                visit.charge(visit.stop.setback(), supplies);
                *multiplier = 1;
                self.sail_on();
            }
        }
    }

    /// Offers the next two stops, or ends the tour if neither could be paid for. So does an empty
    /// purse, even with a free move to come, or a setback would cost nothing.
    fn sail_on(&mut self) {
        let view = &mut self.view;
        let played = Vec::from_iter(view.visits.iter().map(|visit| visit.stop.pursuit));
        view.offers = self.route.offers(&played, &view.gear);
        if view.supplies == 0 || !view.offers.iter().any(|&offer| view.can_pay_for(offer)) {
            view.offers.clear();
            view.status = Status::Lost;
        }
    }
}

impl View {
    /// The stop that is being played.
    pub fn at(&self) -> Option<&Visit> {
        self.visits.last().filter(|visit| visit.end.is_none())
    }

    /// The number of the stop that is being chosen or played, or at which the tour ended.
    pub fn stop_number(&self) -> usize {
        self.visits.len() + usize::from(!self.offers.is_empty())
    }

    pub fn is_at_last_stop(&self) -> bool {
        self.stop_number() == STOPS
    }

    pub fn stops(&self) -> Vec<StopState> {
        let state = |place| match self.visits.get(place).and_then(|visit: &Visit| visit.end) {
            Some(End::Cleared) => StopState::Cleared,
            Some(_) => StopState::Failed,
            None => StopState::Ahead,
        };
        (0..STOPS).map(state).collect()
    }

    pub fn points(&self) -> usize {
        self.visits.iter().map(|visit| visit.points).sum::<usize>() + self.points_of_supplies()
    }

    /// Supplies score only at home.
    pub fn points_of_supplies(&self) -> usize {
        match self.status {
            Status::Won => self.supplies * POINTS_A_SUPPLY,
            _ => 0,
        }
    }

    /// All that the price of the next move depends on. `None` unless a stop is being played.
    pub fn turn(&self) -> Option<Turn> {
        let visit = self.at()?;
        Some(Turn {
            landmarks: visit.stop.pursuit.landmarks(&visit.game),
            number: visit.counted + 1,
            found: visit.found,
            row: visit.row,
            gap: visit.gap,
            ..Turn::first(
                visit.stop,
                self.gear.clone(),
                self.multiplier,
                self.supplies,
            )
        })
    }

    /// Whether the supplies would pay for the first move there.
    pub fn can_pay_for(&self, offer: Offer) -> bool {
        let mut gear = self.gear.clone();
        if self.is_at_last_stop() {
            pack(&mut gear, offer.gear);
        }
        Turn::first(offer.stop, gear, self.multiplier, self.supplies).fare() <= self.supplies
    }

    /// How the stop has ended with the move just made, if it has.
    fn end_of_stop(&self) -> Option<End> {
        match self.at()?.game.status() {
            Status::Playing => (self.turn()?.fare() > self.supplies).then_some(End::Stranded),
            Status::Won => Some(End::Cleared),
            // With no limit on moves, only a pirate can end a game early.
            Status::Lost | Status::Finished => Some(End::Captured),
        }
    }
}

/// Adds a piece to the gear, and returns the one that had to make room for it.
fn pack(gear: &mut Vec<&'static Gear>, piece: &'static Gear) -> Option<&'static Gear> {
    gear.push(piece);
    (gear.len() > MOST_GEAR).then(|| gear.remove(0))
}
