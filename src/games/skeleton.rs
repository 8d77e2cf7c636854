//! The smallest whole game, to copy when adding one. Only the tests list it in the catalog.
//!
//! A bone is buried in a yard. Each dig that misses points toward it.

use crate::engine::board::{Cell, Dice, Direction, Grid, Size, Stream};
use crate::engine::coaching::NoCoach;
use crate::engine::game::{Game, GameState, Mode, Setup, with_coach};
use crate::engine::rules::{Bookkeeping, Clues, Json, Notation, Rules, Status, Visible};
use crate::graphics::{GameEntry, GameWidget, Tile, TileRole};
use crate::text::{Fault, Phrase, Refused, count};

// 1. The rules.

/// One game: what the player has seen, and where the bone really is.
#[derive(Clone)]
pub struct Yard {
    view: View,
    bone: Cell,
}

/// What the player knows: for each cell, what a dig showed there, or `None` if it is undug.
type View = Grid<Option<Find>>;

/// What one dig shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Find {
    Bone,
    Scent(Direction),
}

/// Why a move is refused: the game is over, or the cell has been dug already.
pub struct CannotDig;

impl Yard {
    pub fn new(size: Size, bone: Cell) -> Self {
        let view = Grid::filled(size, None);
        Self { view, bone }
    }
}

impl Rules for Yard {
    type Move = Cell;
    type Outcome = Find;
    type Refusal = CannotDig;
    type View = View;
    type Secret = Cell;

    fn play(&mut self, &cell: &Cell) -> Result<Find, CannotDig> {
        if self.status().is_over() || self.view[cell].is_some() {
            return Err(CannotDig);
        }
        let find = if cell == self.bone {
            Find::Bone
        } else {
            Find::Scent(cell.direction_to(self.bone))
        };
        self.view[cell] = Some(find);
        Ok(find)
    }

    fn status(&self) -> Status {
        if self.view[self.bone].is_some() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> usize {
        self.view.cells_where(Option::is_some).count()
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Cell {
        &self.bone
    }
}

// 2. The game as text. This is all that plain mode, JSON and records need.

impl Notation for Yard {
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        GAME.labels.parse_within(command, view.size())
    }

    fn command(_: &View, cell: &Cell) -> String {
        GAME.labels.notation(*cell)
    }

    fn welcome(_: &View) -> Phrase {
        "Find the bone.".into()
    }

    fn outcome(_: &View, find: &Find) -> Phrase {
        match find {
            Find::Bone => "You found the bone!".into(),
            Find::Scent(direction) => format!("The scent leads {direction}.").into(),
        }
    }

    fn refusal(_: &View, _: &CannotDig) -> String {
        "You cannot dig there now.".into()
    }

    fn progress(view: &View) -> String {
        count(view.cells_where(Option::is_some).count(), "dig")
    }

    fn letters(view: &View, _: Option<&Cell>) -> Grid<String> {
        Grid::from_fn(view.size(), |cell| tile(view[cell]).label)
    }
}

// These two may stay empty. They add facts to the JSON, and reminders of what a clue means.
impl Json for Yard {}
impl Clues for View {}

// 3. The widget, which gives the full screen a tile to draw for each cell.

struct YardWidget(View);

impl YardWidget {
    fn new(visible: Visible<Yard>, _: Bookkeeping) -> Self {
        Self(visible.view.clone())
    }
}

fn tile(find: Option<Find>) -> Tile {
    match find {
        None => Tile::new('.', TileRole::Forest),
        Some(Find::Scent(direction)) => Tile::new(direction.arrow(), TileRole::Miss),
        Some(Find::Bone) => Tile::new('B', TileRole::Prize),
    }
}

impl GameWidget for YardWidget {
    fn tile(&self, cell: Cell) -> Tile {
        tile(self.0[cell])
    }
}

// 4. The description, from which flags, settings, dialogs and codes are built.

/// Buries the bone. The dice come from the seed, so the same seed gives the same game.
fn start(setup: &Setup) -> Result<Box<dyn GameState>, Fault> {
    let size = setup.size();
    let bone = size.cell_at(Dice::new(setup.seed, Stream::Board).below(size.area()));
    Ok(with_coach(Yard::new(size, bone), NoCoach))
}

pub const YARD: Mode = Mode {
    unit: "dig",
    has_daily: true,
    ..Mode::new("yard", "Follow the scent.", Size::new(5, 5), start)
};

pub static GAME: Game = Game {
    tagline: "Find the bone.",
    verb: "dig",
    help: "Dig until you find the bone. An arrow points toward it.",
    ..Game::new("skeleton", "Skeleton", &[YARD])
};

/// What the catalog lists: the game, and how to build its widget.
pub static ENTRY: GameEntry = GameEntry::new(&GAME, &[|builder| builder.build(YardWidget::new)]);
