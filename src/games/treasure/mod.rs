//! Treasure Hunt: dig for treasure by hot and cold clues, and keep clear of the pirate.

mod analysis;
mod coach;
mod hints;

mod map;
mod notation;
mod odds;
mod reasons;
mod reminders;
mod risk;
mod rules;
mod survey;
#[cfg(test)]
mod tests;
mod warm_up;
mod whereabouts;
mod widget;

use crate::engine::board::{BoardPlan, BoardSource, Dice, Grid, Labels, Size, Stream};
use crate::engine::game::Standard::{Always, Fitted};
use crate::engine::game::{
    BoardFile, DailyRank, Game, GameState, Mode, Parameter, Recipe, with_coach,
};
use crate::text::Fault;
use rules::{Crew, Gait, Watch};

pub use map::write as write_map;
pub use rules::{Clue, TreasureHunt};
pub use widget::ENTRY;

const LABELS: Labels = Labels::Lettered;
const VERB: &str = "dig";

pub static GAME: Game = Game {
    tagline: "Dig. Dodge the pirate.",
    challenge: "With a lookout",
    verb: VERB,
    labels: LABELS,
    help: include_str!("../../../assets/help/treasure.txt"),
    lessons: include_str!("../../../assets/lessons/treasure.toml"),
    ..Game::new("treasure", "Treasure Hunt", &MODES)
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
    help: "Play the map, or the puzzle, in a file",
    usual_name: "treasures.txt",
    piece: "treasure",
    limit_mib: 1,
    is_offered: true,
    counted_by: Some(&TREASURES),
    resembles: map::resembles,
    read: |text, _| map::read(text).map(BoardSource::Placed),
    write: Some(map::write),
    mode_of: None,
    of_seed: Some(generate_map),
    links: None,
};

const CLASSIC: Mode = Mode {
    unit: "dig",
    commands: "a cell to dig, such as B7",
    has_coach: true,
    mistake_kinds: reasons::MISTAKE_KINDS,
    counts: &[(&TREASURES, Fitted(treasures::<5>)), (&PIRATES, Always(1))],
    file: Some(&MAP),
    replay: Some("Replay this map"),
    check,
    ..Mode::new(
        "classic",
        "Dig by hot and cold clues, and dodge the pirate.",
        Size::new(9, 9),
        |recipe| start(recipe, Watch::None, Gait::Wander),
    )
};

static MODES: [Mode; 7] = [
    CLASSIC,
    Mode {
        name: "easy",
        summary: "A small hunt, with every risky cell marked.",
        size: Size::new(7, 7),
        counts: &[(&TREASURES, Fitted(treasures::<3>)), (&PIRATES, Always(1))],
        start: |recipe| start(recipe, Watch::LookoutWithChart, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "fair",
        daily: Some(DailyRank::Listed),
        summary: "The pirate is spotted before you have to guess.",
        start: |recipe| start(recipe, Watch::Lookout, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "hard",
        summary: "A larger hunt, with two pirates to keep track of.",
        size: Size::new(10, 10),
        counts: &[(&TREASURES, Fitted(treasures::<7>)), (&PIRATES, Always(2))],
        start: |recipe| start(recipe, Watch::Lookout, Gait::Wander),
        ..CLASSIC
    },
    Mode {
        name: "expert",
        summary: "The largest hunt. Three pirates close in on you.",
        size: Size::new(12, 12),
        counts: &[(&TREASURES, Fitted(treasures::<10>)), (&PIRATES, Always(3))],
        start: |recipe| start(recipe, Watch::Lookout, Gait::Hunt),
        ..CLASSIC
    },
    warm_up::MODE,
    survey::MODE,
];

fn check(recipe: &Recipe) -> Result<(), Fault> {
    let (treasures, cells) = (recipe.value(&TREASURES), recipe.size().area());
    if treasures > cells {
        let cause = format!("{treasures} treasures do not fit in {cells} cells");
        let remedy = "Use fewer treasures, or more rows or columns.";
        return Err(Fault::new(cause, remedy));
    }
    Ok(())
}

/// A mode's usual number or, on a map with fewer cells than that, one for every other cell.
fn treasures<const USUAL: usize>(_level: usize, size: Size) -> usize {
    if USUAL <= size.area() {
        USUAL
    } else {
        size.area() / 2
    }
}

/// The map that a seed gives.
pub fn generate_map(recipe: &Recipe) -> BoardPlan {
    let mut dice = Dice::new(recipe.seed, Stream::Board);
    let size = recipe.size();
    let cells = dice.pick(size.cells(), recipe.value(&TREASURES));
    let pieces = cells.iter().map(|&cell| (cell, String::new())).collect();
    BoardPlan { size, pieces }
}

fn start(recipe: &Recipe, watch: Watch, gait: Gait) -> Result<Box<dyn GameState>, Fault> {
    let given = recipe.board.plan().cloned();
    let map = given.unwrap_or_else(|| generate_map(recipe));
    let treasures = Grid::marking(recipe.size(), map.pieces.into_keys());
    let crew = Crew {
        pirates: recipe.value(&PIRATES),
        gait,
        watch,
    };
    let dice = Dice::new(
        recipe.seed,
        Stream::Motion {
            round: recipe.round,
        },
    );
    let hunt = TreasureHunt::new(treasures, crew, dice);
    Ok(with_coach(hunt, coach::TreasureCoach::default()))
}
