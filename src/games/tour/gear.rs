//! Gear, and the price of a move. The pieces are kept as TOML in assets/tour/gear.toml.
//!
//! Gear changes only prices and points, so the rules of a stop and its coach's odds stay true.

use std::sync::LazyLock;

use serde::Deserialize;

use super::pursuit::{Landmarks, Pursuit, Turnout};
use super::stops::Stop;
use crate::engine::board::Cell;

/// The points of a find, before the row, the multiplier and any gear.
const POINTS: usize = 100;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub name: String,
    /// All that it does, in a short line.
    pub says: String,
    /// `None` if it works in every game.
    #[serde(rename = "game")]
    pub pursuit: Option<Pursuit>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    when: Occasion,
    pub does: Change,
}

/// The moves to which an effect applies.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occasion {
    Always,
    /// A dig or a shot that finds nothing. A step is never a miss.
    Miss,
    Hot,
    Cold,
    /// A step onto ground that has been walked on.
    Trail,
    /// On the outermost cells of the board.
    Edge,
    /// Within so many steps of where a pirate was last seen.
    NearAPirate(usize),
    /// Among the first so many of its stop.
    FirstMoves(usize),
    /// Each time that the moves of a stop have counted to so many.
    EveryMoves(usize),
    /// While a row is going, so that a find would add to it.
    InARow,
    /// While only one thing is left to find.
    LastFind,
    /// By the supplies before the move.
    SuppliesUnder(usize),
    SuppliesFrom(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Free,
    /// Added to what the move costs.
    Cost(isize),
    /// Added to the supplies that a find pays.
    Pay(usize),
    /// A find scores this share of its points. Several of these multiply.
    Percent(usize),
    /// Added to the moves that may come between two finds of a row.
    Slack(usize),
    /// The move is not counted among those.
    Uncounted,
}

pub fn all() -> &'static [Gear] {
    #[derive(Deserialize)]
    struct File {
        gear: Vec<Gear>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/tour/gear.toml"))
            .expect("a test tries every piece that is compiled in")
    });
    &FILE.gear
}

impl Gear {
    pub fn works_at(&self, stop: &Stop) -> bool {
        let is_for_rows = |effect: &Effect| {
            effect.when == Occasion::InARow || matches!(effect.does, Change::Slack(_))
        };
        self.pursuit.is_none_or(|own| own == stop.pursuit)
            && (stop.finds > 1 || !self.effects.iter().all(is_for_rows))
    }
}

/// How things stand before a move at a stop.
#[derive(Clone)]
pub struct Turn {
    pub stop: &'static Stop,
    pub gear: Vec<&'static Gear>,
    pub landmarks: Landmarks,
    /// The move's place among those of its stop that gear counts, from 1.
    pub number: usize,
    pub found: usize,
    /// The finds of the row that is going, and the moves since its last.
    pub row: usize,
    pub gap: usize,
    pub multiplier: usize,
    pub supplies: usize,
}

/// What a move costs and, if it is a find, what it brings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Price {
    pub cost: usize,
    pub pay: usize,
    pub points: usize,
    /// How many moves may come between two finds of a row, and whether this one counts as such.
    pub slack: usize,
    pub is_counted: bool,
}

impl Turn {
    /// As on landing, but for where the pirates and the explorer start.
    pub fn first(
        stop: &'static Stop,
        gear: Vec<&'static Gear>,
        multiplier: usize,
        supplies: usize,
    ) -> Self {
        let landmarks = Landmarks {
            size: stop.size(),
            trail: Vec::new(),
            pirates: Vec::new(),
        };
        Self {
            stop,
            gear,
            landmarks,
            number: 1,
            found: 0,
            row: 0,
            gap: 0,
            multiplier,
            supplies,
        }
    }

    /// The supplies that it takes to move at all. This goes by neither the cell nor what is on it,
    /// so that being unable to pay gives nothing away.
    pub fn fare(&self) -> usize {
        self.price_if(None, None).cost
    }

    /// Within how many moves a find must come to add to the row. `None` if there is no row, or if
    /// any miss would break it.
    pub fn moves_for_the_row(&self) -> Option<usize> {
        let slack = self.price_if(None, Some(Turnout::Cold)).slack;
        (self.row > 0 && slack > 0).then(|| (slack + 1).saturating_sub(self.gap))
    }

    /// How many moves can still be made, if each finds nothing and costs as much as it can.
    pub fn moves_left(&self) -> usize {
        let mut turn = self.clone();
        while turn.fare() <= turn.supplies {
            let [hot, cold] =
                [Turnout::Hot, Turnout::Cold].map(|miss| turn.price_if(None, Some(miss)).cost);
            turn.supplies = turn.supplies.saturating_sub(hot.max(cold));
            turn.number += 1;
        }
        turn.number - self.number
    }

    pub fn price(&self, cell: Cell, turnout: Turnout) -> Price {
        self.price_if(Some(cell), Some(turnout))
    }

    fn price_if(&self, cell: Option<Cell>, turnout: Option<Turnout>) -> Price {
        let pursuit = self.stop.pursuit;
        let mut price = Price {
            cost: pursuit.cost(),
            pay: self.stop.pays,
            points: POINTS * (self.row + 1) * self.multiplier,
            slack: pursuit.slack(),
            is_counted: true,
        };
        let mut is_free = false;
        let gear = self.gear.iter().filter(|gear| gear.works_at(self.stop));
        let effects = gear.flat_map(|gear| &gear.effects);
        for effect in effects.filter(|effect| self.is(effect.when, cell, turnout)) {
            match effect.does {
                Change::Free => is_free = true,
                Change::Cost(more) => price.cost = price.cost.saturating_add_signed(more),
                Change::Pay(more) => price.pay += more,
                Change::Percent(share) => price.points = price.points * share / 100,
                Change::Slack(more) => price.slack += more,
                Change::Uncounted => price.is_counted = false,
            }
        }
        if is_free {
            price.cost = 0;
        }
        price
    }

    fn is(&self, occasion: Occasion, cell: Option<Cell>, turnout: Option<Turnout>) -> bool {
        let Landmarks {
            size,
            trail,
            pirates,
        } = &self.landmarks;

        match occasion {
            Occasion::Always => true,
            Occasion::Miss => {
                self.stop.pursuit != Pursuit::Jungle
                    && matches!(turnout, Some(Turnout::Hot | Turnout::Cold))
            }
            Occasion::Hot => turnout == Some(Turnout::Hot),
            Occasion::Cold => turnout == Some(Turnout::Cold),
            Occasion::Trail => cell.is_some_and(|cell| trail.contains(&cell)),
            Occasion::Edge => cell.is_some_and(|cell| size.is_on_the_edge(cell)),
            Occasion::NearAPirate(steps) => {
                cell.is_some_and(|cell| pirates.iter().any(|pirate| pirate.steps_to(cell) <= steps))
            }
            Occasion::FirstMoves(moves) => self.number <= moves,
            Occasion::EveryMoves(moves) => self.number.is_multiple_of(moves),
            Occasion::InARow => self.row > 0,
            Occasion::LastFind => self.found + 1 == self.stop.finds,
            Occasion::SuppliesUnder(supplies) => self.supplies < supplies,
            Occasion::SuppliesFrom(supplies) => self.supplies >= supplies,
        }
    }
}
