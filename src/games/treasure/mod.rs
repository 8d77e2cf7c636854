//! Treasure Hunt: dig for treasure by hot and cold clues, and keep clear of the pirate.

mod coach;
mod json;
mod map;
mod notation;
mod odds;
mod reasons;
mod reminders;
mod risk;
mod rules;
#[cfg(test)]
mod tests;
mod warm_up;
mod whereabouts;
mod widget;

use crate::engine::board::{BoardPlan, Dice, Grid, Labels, Size, Stream};
use crate::engine::game::Standard::{Always, OfLevel};
use crate::engine::game::{BoardFile, Game, Mode, Parameter, Session, Setup, with_coach};
use crate::engine::logic::LEVEL;
use crate::text::Fault;
use rules::{Crew, Gait, TreasureHunt, Watch};

pub use widget::ENTRY;

const LABELS: Labels = Labels::Lettered;

pub static GAME: Game = Game {
    key: "treasure",
    title: "Treasure Hunt",
    tagline: "Dig. Dodge the pirate.",
    unit: "dig",
    verb: "dig",
    labels: LABELS,
    modes: &MODES,
    daily: &MODES[2],
    help: include_str!("../../../assets/help/treasure.txt"),
    commands: "a cell to dig, such as B7",
    lessons: include_str!("../../../assets/lessons/treasure.toml"),
    keys: "",
    collection: None,
};

static TREASURES: Parameter = Parameter {
    key: "treasures",
    label: "Treasures",
    help: "Treasures to find",
    range: 1..=Size::MAX_SIDE * Size::MAX_SIDE,
    zero: None,
};

static PIRATES: Parameter = Parameter {
    key: "pirates",
    label: "Pirates",
    help: "Pirates on patrol",
    range: 0..=9,
    zero: None,
};

pub static MAP: BoardFile = BoardFile {
    key: "map",
    help: "Play the map in a file",
    usual_name: "treasures.txt",
    piece: "treasure",
    limit_mib: 1,
    is_offered: true,
    counted_by: Some(&TREASURES),
    read: |text, _| map::read(text),
    write: map::write,
};

const CLASSIC: Mode = Mode {
    mistake_kinds: reasons::MISTAKE_KINDS,
    counts: &[(&TREASURES, Always(5)), (&PIRATES, Always(1))],
    file: Some(&MAP),
    replay: Some("Replay this map?"),
    check,
    ..Mode::new(
        "classic",
        "The original: the pirate shows only after a hot clue.",
        Size::new(9, 9),
        |setup| start(setup, Watch::None, Gait::Wander),
    )
};

static MODES: [Mode; 6] = [
    CLASSIC,
    Mode {
        name: "easy",
        summary: "A small map, a lookout, and every risky cell marked.",
        size: Size::new(7, 7),
        counts: &[(&TREASURES, Always(3)), (&PIRATES, Always(1))],
        start: |setup| start(setup, Watch::LookoutWithChart, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "fair",
        summary: "A lookout spots the pirate whenever you would have to guess.",
        start: |setup| start(setup, Watch::Lookout, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "hard",
        summary: "More treasure, a lookout, and two pirates to keep track of.",
        size: Size::new(10, 10),
        counts: &[(&TREASURES, Always(7)), (&PIRATES, Always(2))],
        start: |setup| start(setup, Watch::Lookout, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "expert",
        summary: "A lookout, and three hunters who close in on your digs.",
        size: Size::new(12, 12),
        counts: &[(&TREASURES, Always(10)), (&PIRATES, Always(3))],
        start: |setup| start(setup, Watch::Lookout, Gait::Hunt),
        ..CLASSIC
    },
    Mode {
        counts: &[(&LEVEL, Always(1)), (&TREASURES, OfLevel)],
        ..crate::engine::logic::warm_up::mode(&warm_up::KIND)
    },
];

fn check(setup: &Setup) -> Result<(), Fault> {
    let (treasures, cells) = (setup.value(&TREASURES), setup.size().area());
    if treasures > cells {
        let cause = format!("{treasures} treasures do not fit in {cells} cells");
        return Err(Fault::new(
            cause,
            "Use fewer treasures, or more rows or columns.",
        ));
    }
    Ok(())
}

/// The map that a setup plays: the one from its file, or else the one from its seed.
pub fn generate_map(setup: &Setup) -> BoardPlan {
    setup.plan().cloned().unwrap_or_else(|| {
        let mut dice = Dice::new(setup.seed, Stream::Board);
        let cells = dice.pick(setup.size().cells(), setup.value(&TREASURES));
        BoardPlan {
            size: setup.size(),
            pieces: cells.into_iter().map(|c| (c, String::new())).collect(),
        }
    })
}

fn start(setup: Setup, watch: Watch, gait: Gait) -> Session {
    let treasures = Grid::marking(setup.size(), generate_map(&setup).pieces.into_keys());
    let crew = Crew {
        pirates: setup.value(&PIRATES),
        gait,
        watch,
    };
    let dice = Dice::new(setup.seed, Stream::Motion { round: setup.round });
    Session::new(
        setup,
        with_coach(
            TreasureHunt::new(treasures, crew, dice),
            coach::TreasureCoach::default(),
        ),
    )
}
