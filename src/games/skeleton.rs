//! The smallest whole game, to copy when adding one. To play it: `ARCADE_SKELETON=1 cargo run`.
//!
//! A bone is buried in a yard. Each dig that misses points toward it, and there are only so many.

use crate::engine::board::{Cell, Dice, Direction, Grid, Size, Stream};
use crate::engine::coaching::NoCoach;
use crate::engine::game::{Game, GameState, Mode, Parameter, Recipe, Standard, with_coach};
use crate::engine::rules::{Bookkeeping, Clues, Json, Notation, Rules, Status, Visible};
use crate::graphics::{Card, GameEntry, GameWidget, Tile, TileRole};
use crate::text::{Fault, Phrase, Refused, count};

// 1. The rules.

/// One game: what the player has seen, and where the bone really is.
#[derive(Clone)]
pub struct Yard {
    view: View,
    bone: Cell,
}

/// What the player knows.
#[derive(Clone)]
pub struct View {
    /// For each cell, what a dig showed there, or `None` if it is undug.
    finds: Grid<Option<Find>>,
    digs_left: usize,
}

/// What one dig shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Find {
    Bone,
    Scent(Direction),
}

/// Why a move is not accepted.
pub enum Refusal {
    GameOver,
    AlreadyDug,
}

impl Yard {
    pub fn new(size: Size, bone: Cell, digs_left: usize) -> Self {
        let finds = Grid::filled(size, None);
        let view = View { finds, digs_left };
        Self { view, bone }
    }
}

impl Rules for Yard {
    type Move = Cell;
    type Outcome = Find;
    type Refusal = Refusal;
    type View = View;
    type Secret = Cell;

    fn play(&mut self, &cell: &Cell) -> Result<Find, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if self.view.finds[cell].is_some() {
            return Err(Refusal::AlreadyDug);
        }
        let find = if cell == self.bone {
            Find::Bone
        } else {
            Find::Scent(cell.direction_to(self.bone))
        };
        self.view.finds[cell] = Some(find);
        self.view.digs_left -= 1;
        Ok(find)
    }

    fn status(&self) -> Status {
        if self.view.finds[self.bone].is_some() {
            Status::Won
        } else if self.view.digs_left == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> usize {
        self.view.finds.cells_where(Option::is_some).count()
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
    /// This refuses a cell that is off the board, so `play` never sees one.
    fn parse(view: &View, command: &str) -> Result<Cell, Refused> {
        GAME.labels.parse_within(command, view.finds.size())
    }

    fn command(_: &View, cell: &Cell) -> String {
        GAME.labels.notation(*cell)
    }

    fn welcome(view: &View) -> Phrase {
        format!("Find the bone in {}.", count(view.digs_left, "dig")).into()
    }

    fn outcome(view: &View, find: &Find) -> Phrase {
        match find {
            Find::Bone => "You found the bone!".into(),
            Find::Scent(_) if view.digs_left == 0 => "That was your last dig. You lose.".into(),
            Find::Scent(way) => format!("The scent leads {way}. {}.", Self::progress(view)).into(),
        }
    }

    /// A refusal is a whole sentence, with its full stop.
    fn refusal(_: &View, refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::AlreadyDug => "You have dug there already.".into(),
        }
    }

    fn progress(view: &View) -> String {
        format!("{} left", count(view.digs_left, "dig"))
    }

    fn letters(view: &View, bone: Option<&Cell>) -> Grid<String> {
        Grid::from_fn(view.finds.size(), |cell| tile(view, bone, cell).label)
    }
}

// This may stay empty. It can add facts to the JSON.
impl Json for Yard {}

impl Clues for View {
    /// A pencil mark on a dug cell would hide what it shows.
    fn can_mark(&self, cell: Cell) -> bool {
        self.finds[cell].is_none()
    }
}

// 3. The widget, which gives the full screen a tile to draw for each cell.

struct YardWidget {
    view: View,
    bone: Option<Cell>,
}

impl YardWidget {
    fn new(visible: Visible<Yard>, _: Bookkeeping) -> Self {
        Self {
            view: visible.view.clone(),
            bone: visible.secret.copied(),
        }
    }
}

impl GameWidget for YardWidget {
    fn tile(&self, cell: Cell) -> Tile {
        tile(&self.view, self.bone.as_ref(), cell)
    }

    /// The boxes beside the board.
    fn cards(&self) -> Vec<Card> {
        let left = self.view.digs_left.to_string();
        vec![Card::new("Digs left").with_lines([left.into()])]
    }
}

/// `bone` is the secret, which the arcade hands over only once the game has ended.
fn tile(view: &View, bone: Option<&Cell>, cell: Cell) -> Tile {
    match view.finds[cell] {
        Some(Find::Bone) => Tile::new('B', TileRole::Prize),
        Some(Find::Scent(way)) => Tile::new(way.arrow(), TileRole::Trail),
        None if bone == Some(&cell) => Tile::new('b', TileRole::Hot),
        None => Tile::new('.', TileRole::Glade),
    }
}

// 4. The description, from which flags, settings, dialogs and codes are built.

/// A setting. It becomes the flag `--digs`, a key of config.toml and a row under Settings.
pub static DIGS: Parameter = Parameter {
    key: "digs",
    label: "Digs",
    help: "Digs before the game is lost",
    range: 1..=99,
    zero: None,
};

/// Buries the bone. The dice come from the seed, so the same seed gives the same game.
fn start(recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let (size, mut dice) = (recipe.size(), Dice::new(recipe.seed, Stream::Board));
    let bone = size.cell_at(dice.below(size.area()));
    let yard = Yard::new(size, bone, recipe.value(&DIGS));
    Ok(with_coach(yard, NoCoach))
}

pub const YARD: Mode = Mode {
    unit: "dig",
    counts: &[(&DIGS, Standard::Always(6))],
    ..Mode::new("yard", "Follow the scent.", Size::new(5, 5), start)
};

pub static GAME: Game = Game {
    tagline: "Find the bone.",
    verb: "dig",
    help: "Find the bone before your digs run out. An arrow points toward it.",
    ..Game::new("skeleton", "Skeleton", &[YARD])
};

/// What the catalog lists: the game, and how to build its widget.
pub static ENTRY: GameEntry = GameEntry::new(&GAME, &[|builder| builder.build(YardWidget::new)]);
