//! Jungle Explorer: build a world and roam it, or track animals by their calls.

mod coach;
mod controls;
mod expedition;
mod habitats;

mod land;
mod menu;
mod name;
mod notation;
mod observed;
mod ranger;
mod reasons;
mod reminders;
mod reports;
mod rules;
mod scatter;
mod shortest_walk;
mod species;
#[cfg(test)]
mod tests;
mod trail;
mod warm_up;
mod widget;
mod world;
mod world_file;

use crate::engine::board::{BoardSource, Dice, Labels, Size, Stream};
use crate::engine::coaching::NoCoach;
use crate::engine::game::{
    BoardFile, Collection, DailyRank, Game, GameState, Mode, Parameter, Recipe, Standard,
    with_coach,
};
use crate::text::Fault;
use name::Name;

pub use habitats::pairs::{KIND as PAIRS_KIND, MODE as PAIRS_MODE};
pub use habitats::{KIND as PAPER_KIND, MODE as PAPER_MODE};
pub use rules::{Encounter, Jungle, Move};
pub use widget::ENTRY;

const LABELS: Labels = Labels::Numbered;
const VERB: &str = "look";

pub static GAME: Game = Game {
    tagline: "Build it, then roam.",
    challenge: "The expedition",
    verb: VERB,
    labels: LABELS,
    help: include_str!("../../../assets/help/jungle.txt"),
    lessons: include_str!("../../../assets/lessons/jungle.toml"),
    keys: "123456ine",
    collection: Some(Collection {
        title: "Field guide",
        tally: "species seen",
        entries: species::species,
    }),
    ..Game::new("jungle", "Jungle Explorer", &MODES)
};

static ANIMALS: Parameter = Parameter {
    key: "animals",
    label: "Animals",
    help: "Animals to find",
    range: 1..=40,
    zero: None,
};

static WORLD: BoardFile = BoardFile {
    key: "world",
    help: "Start the sandbox with the world in a file",
    usual_name: "world.toml",
    piece: "animal",
    limit_mib: 16,
    is_offered: false,
    counted_by: None,
    resembles: world_file::resembles,
    read: |text, warnings| world_file::read(text, warnings).map(BoardSource::Placed),
    write: Some(world_file::write),
    mode_of: None,
    of_seed: None,
    links: None,
};

const COMMANDS: &str = "insert ROW COL NAME, remove ROW COL, scatter and explore while building; then w, a, s or d to walk, i to list the animals, n to sort them and e to exit";

static MODES: [Mode; 5] = [
    Mode {
        can_be_won: false,
        unit: "step",
        commands: COMMANDS,
        sample: "insert 0 1 Toucan\ninsert 1 5 Tiger\ninsert 2 3 Tree frog\ninsert 0 7 Sloth",
        file: Some(&WORLD),
        replay: Some("Back to building"),
        check: check_names,
        ..Mode::new(
            "sandbox",
            "Fill a jungle with animals, then walk among them.",
            Size::new(8, 8),
            start_sandbox,
        )
    },
    Mode {
        counts: &[(
            &ANIMALS,
            Standard::Fitted(|_, size| expedition::most_animals(size).min(6)),
        )],
        check: check_room,
        unit: "step",
        commands: "w, a, s or d to walk, i to list the animals and e to give up",
        has_coach: true,
        daily: Some(DailyRank::Listed),
        mistake_kinds: reasons::MISTAKE_KINDS,
        ..Mode::new(
            "expedition",
            "Track animals by their calls, in limited steps.",
            Size::new(12, 12),
            start_expedition,
        )
    },
    warm_up::MODE,
    habitats::MODE,
    habitats::pairs::MODE,
];

fn check_names(recipe: &Recipe) -> Result<(), Fault> {
    if let Some(world) = recipe.board.plan() {
        for name in world.pieces.values() {
            Name::new(name).map_err(world_file::name_fault)?;
        }
    }
    Ok(())
}

fn check_room(recipe: &Recipe) -> Result<(), Fault> {
    let (animals, size) = (recipe.value(&ANIMALS), recipe.size());
    let room = expedition::most_animals(size);
    if animals > room {
        let cause = format!("{animals} animals do not fit on the land of {size}");
        let remedy = format!("Use at most {room}, or more rows or columns.");
        return Err(Fault::new(cause, remedy));
    }
    Ok(())
}

fn start_sandbox(recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let world = recipe.board.plan();
    let pieces = world.into_iter().flat_map(|world| &world.pieces);
    let animals = pieces.filter_map(|(&cell, name)| Some((cell, Name::new(name).ok()?)));
    let dice = Dice::new(
        recipe.seed,
        Stream::Motion {
            round: recipe.round,
        },
    );
    let jungle = Jungle::sandbox(recipe.size(), animals.collect(), dice);
    Ok(with_coach(jungle, NoCoach))
}

fn start_expedition(recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let mut dice = Dice::new(recipe.seed, Stream::Board);
    let jungle = expedition::generate(recipe.size(), recipe.value(&ANIMALS), &mut dice);
    Ok(with_coach(jungle, coach::JungleCoach::default()))
}

/// The same expedition with no limit on steps, for a game that sets a limit of its own.
pub fn start_without_budget(recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let mut dice = Dice::new(recipe.seed, Stream::Board);
    let jungle = expedition::without_budget(recipe.size(), recipe.value(&ANIMALS), &mut dice);
    Ok(with_coach(jungle, coach::JungleCoach::default()))
}
