//! The places where a tour can stop. They are kept as TOML in assets/tour/stops.toml.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::pursuit::Pursuit;
use crate::engine::board::{Size, stable_hash};
use crate::engine::game::{COLS, Mode, ROWS, Session, SetupDraft};

const TESTED: &str = "a test plays every stop that is compiled in";

static FILE: LazyLock<File> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/tour/stops.toml")).expect(TESTED)
});

#[derive(Deserialize)]
struct File {
    setbacks: [usize; 3],
    mode: BTreeMap<String, Briefing>,
    stop: Vec<Stop>,
}

/// What the player is told about the stops of one mode.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Briefing {
    /// What sets it apart, in a few words.
    pub twist: String,
    /// How it is played, in a line.
    pub rule: String,
    /// What else a newcomer would ask.
    pub more: Option<String>,
}

/// A small board of one of the three games.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub name: String,
    pub flavour: String,
    pub weather: Weather,
    /// From 1.
    pub leg: usize,
    #[serde(rename = "game")]
    pub pursuit: Pursuit,
    mode: String,
    side: usize,
    pub finds: usize,
    #[serde(default)]
    pub pirates: usize,
    /// The supplies that each find gives.
    pub pays: usize,
    /// The moves in which the coach clears it, on average.
    pub takes: usize,
}

/// Only its picture depends on this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    Day,
    Dusk,
    Night,
}

pub fn all() -> &'static [Stop] {
    &FILE.stop
}

impl Stop {
    pub fn mode(&self) -> &'static Mode {
        self.pursuit.game().mode(&self.mode).expect(TESTED)
    }

    pub fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    /// The supplies that it costs to leave it, or to be captured there.
    pub fn setback(&self) -> usize {
        FILE.setbacks[self.leg - 1]
    }

    /// The supplies that the coach spends there, on average and without gear.
    pub fn usual_cost(&self) -> usize {
        self.takes * self.pursuit.cost()
    }

    pub fn full_pay(&self) -> usize {
        self.pays * self.finds
    }

    pub fn briefing(&self) -> &'static Briefing {
        &FILE.mode[&self.mode]
    }

    /// Its board on the tour of this seed. That is the same whichever way the player came.
    pub fn start(&self, tour_seed: u64) -> Session {
        let mut draft = SetupDraft::new(self.pursuit.game(), self.mode());
        draft
            .chosen
            .extend([(ROWS.key, self.side), (COLS.key, self.side)]);
        draft
            .chosen
            .extend(self.pursuit.numbers(self.finds, self.pirates));
        let setup = draft.resolve(stable_hash(&format!("tour {tour_seed} {}", self.name)));
        setup
            .and_then(|setup| self.pursuit.start(setup))
            .expect(TESTED)
    }
}
