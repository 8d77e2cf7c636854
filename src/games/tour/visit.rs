//! The account of one stop: what was found there, what it cost and how it ended.

use super::gear::{Gear, Price};
use super::route::Offer;
use super::stops::Stop;
use crate::engine::game::Session;

#[derive(Clone)]
pub struct Visit {
    pub stop: &'static Stop,
    /// The gear that it holds, and the piece that had to make room for that.
    pub prize: &'static Gear,
    pub dropped: Option<&'static Gear>,
    pub game: Session,
    /// How many moves the tour had when it began.
    pub first_move: usize,
    /// The multiplier while it is played.
    pub multiplier: usize,
    /// The moves by which gear counts. One that was free for what it found or where it went is left
    /// out, or pacing for nothing would earn free moves.
    pub counted: usize,
    pub found: usize,
    /// The finds of the row that is going, and the moves since its last.
    pub row: usize,
    pub gap: usize,
    pub best_row: usize,
    pub points: usize,
    pub spent: usize,
    pub earned: usize,
    /// `None` while it is being played.
    pub end: Option<End>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Cleared,
    Left,
    Captured,
    /// The supplies ran out.
    Stranded,
}

impl Visit {
    pub fn new(offer: Offer, game: Session, first_move: usize, multiplier: usize) -> Self {
        Self {
            stop: offer.stop,
            prize: offer.gear,
            dropped: None,
            game,
            first_move,
            multiplier,
            counted: 0,
            found: 0,
            row: 0,
            gap: 0,
            best_row: 0,
            points: 0,
            spent: 0,
            earned: 0,
            end: None,
        }
    }

    /// Takes a cost from the supplies, or all of them if they are fewer.
    pub fn charge(&mut self, cost: usize, supplies: &mut usize) {
        let paid = cost.min(*supplies);
        *supplies -= paid;
        self.spent += paid;
    }

    pub fn count_find(&mut self, price: Price) {
        self.found += 1;
        (self.row, self.gap) = (self.row + 1, 0);
        self.best_row = self.best_row.max(self.row);
        self.points += price.points;
        self.earned += price.pay;
    }

    pub fn count_against_row(&mut self, price: Price) {
        self.gap += usize::from(price.is_counted);
        if self.gap > price.slack {
            self.row = 0;
        }
    }
}
