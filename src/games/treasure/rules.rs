//! The rules of Treasure Hunt.
//!
//! Treasures lie under a grid of sand, and the player digs one cell at a time.
//! A dig gives a [`Clue`]: a treasure, hot if one lies in the eight cells around, or else cold.
//! Pirates roam the grid, one step after each dig, and show themselves after a hot clue.
//! Digging up the last treasure wins. Sharing a cell with a pirate before that loses.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("treasure").seed(5).start()?;
//! game.play("B2")?;
//! assert_eq!(game.view().message(), "Cold. No treasure next to B2.");
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use super::whereabouts::Whereabouts;
use crate::engine::board::{Cell, Dice, Grid, Size};
use crate::engine::rules::{Rules, Status};

/// Without a lookout, pirates start at least this many steps from the first dig.
pub const SAFE_START: usize = 2;

/// One game. What the player knows is kept apart from the secret, so a coach cannot cheat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TreasureHunt {
    view: View,
    secret: Secret,
    dice: Dice,
}

/// What the player knows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub crew: Crew,
    /// What each cell showed when it was dug, or `None` if it is undug.
    pub clues: Grid<Option<Clue>>,
    /// Every dig so far, oldest first.
    pub log: Vec<Dig>,
    /// How many treasures were buried, and how many of them are still to be found.
    pub treasures: usize,
    pub left: usize,
    /// Where the lookout saw the pirates before the first dig.
    pub first_sighting: Vec<Cell>,
    /// Every cell where a pirate may be, going by what has been seen.
    pub whereabouts: Whereabouts,
    pub status: Status,
}

/// What the player does not know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    pub treasures: Grid<bool>,
    /// Each pirate's cells, from his start to where he stands.
    pub patrols: Vec<Vec<Cell>>,
}

/// How many pirates there are, how they move, and when the player gets to see them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crew {
    pub pirates: usize,
    pub gait: Gait,
    pub watch: Watch,
}

/// How the pirates move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    /// Every step is random.
    Wander,
    /// Half the steps head for the dig.
    Hunt,
}

/// When the pirates can be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Watch {
    /// Pirates show only after a hot clue.
    None,
    /// They also show whenever no undug cell is known to be safe.
    Lookout,
    /// As with `Lookout`, and the board also marks every cell that they might reach.
    LookoutWithChart,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Treasure,
    Hot,
    Cold,
}

/// One move, and all that came of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dig {
    pub cell: Cell,
    pub clue: Clue,
    pub aftermath: Aftermath,
}

/// What happened once a dig had shown its clue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Aftermath {
    Won,
    Captured,
    PiratesHidden,
    PiratesSeen(Vec<Cell>),
}

/// Why a dig is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffTheMap(Cell),
    AlreadyDug(Cell),
}

impl Rules for TreasureHunt {
    type Move = Cell;
    type Outcome = Dig;
    type Refusal = Refusal;
    type View = View;
    type Secret = Secret;

    fn play(&mut self, &cell: &Cell) -> Result<Dig, Refusal> {
        self.view.check(cell)?;
        if self.view.log.is_empty() && !self.view.crew.has_lookout() {
            self.land_pirates_away_from(cell);
        }

        let clue = self.secret.clue_at(cell);
        self.view.clues[cell] = Some(clue);
        if clue == Clue::Treasure {
            self.view.left -= 1;
        }

        let aftermath = self.aftermath(cell, clue);
        self.view.status = match aftermath {
            Aftermath::Won => Status::Won,
            Aftermath::Captured => Status::Lost,
            Aftermath::PiratesHidden | Aftermath::PiratesSeen(_) => Status::Playing,
        };
        let dig = Dig {
            cell,
            clue,
            aftermath,
        };
        self.view.log.push(dig.clone());
        Ok(dig)
    }

    fn status(&self) -> Status {
        self.view.status
    }

    fn score(&self) -> usize {
        self.view.log.len()
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Secret {
        &self.secret
    }
}

impl TreasureHunt {
    /// `dice` decide where the pirates start and go, and nothing else.
    pub fn new(treasures: Grid<bool>, crew: Crew, dice: Dice) -> Self {
        let size = treasures.size();
        let count = treasures.marked().count();
        let view = View {
            crew,
            clues: Grid::filled(size, None),
            log: Vec::new(),
            treasures: count,
            left: count,
            first_sighting: Vec::new(),
            whereabouts: Whereabouts::new(size, []),
            status: Status::Playing,
        };
        let patrols = Vec::new();
        let secret = Secret { treasures, patrols };
        let mut hunt = Self { view, secret, dice };
        if crew.has_lookout() {
            hunt.land_pirates_in_sight();
        }
        hunt
    }

    /// Settles a dig. The last treasure wins at once; otherwise a pirate captures the player by
    /// standing on the dug cell, either before or after his step.
    fn aftermath(&mut self, dug: Cell, clue: Clue) -> Aftermath {
        if self.view.left == 0 {
            return Aftermath::Won;
        }
        if self.secret.has_pirate_on(dug) {
            return Aftermath::Captured;
        }
        self.move_pirates(dug);
        if self.secret.has_pirate_on(dug) {
            return Aftermath::Captured;
        }
        self.view.whereabouts.step_avoiding(dug);
        let is_sighting = clue == Clue::Hot || self.view.needs_lookout();
        if is_sighting && self.view.crew.pirates > 0 {
            return Aftermath::PiratesSeen(self.show_pirates());
        }
        Aftermath::PiratesHidden
    }

    /// Without a lookout, the pirates are placed only after the first dig, so that it is safe.
    fn land_pirates_away_from(&mut self, first_dig: Cell) {
        let size = self.view.size();
        let is_far = |cell: &Cell| cell.steps_to(first_dig) >= SAFE_START;
        let far_cells: Vec<Cell> = size.cells().filter(is_far).collect();
        for _ in 0..self.view.crew.pirates {
            self.land_pirate(&far_cells);
        }
        if self.view.crew.pirates > 0 {
            self.view.whereabouts = Whereabouts::new(size, far_cells);
        }
    }

    /// With a lookout, the pirates are placed and shown at the start, alternately on the light and
    /// dark cells of a checkerboard. Every step changes a pirate's colour, so two who start on
    /// opposite colours stay opposite, and between them threaten both.
    fn land_pirates_in_sight(&mut self) {
        let first_colour = self.dice.below(2);
        for pirate in 0..self.view.crew.pirates {
            let colour = (first_colour + pirate) % 2;
            let has_colour = |cell: &Cell| (cell.row + cell.col) % 2 == colour;
            let cells: Vec<Cell> = self.view.size().cells().filter(has_colour).collect();
            self.land_pirate(&cells);
        }
        self.view.first_sighting = self.show_pirates();
    }

    fn land_pirate(&mut self, options: &[Cell]) {
        if let Some(&start) = self.dice.choose(options) {
            self.secret.patrols.push(vec![start]);
        }
    }

    fn move_pirates(&mut self, dug: Cell) {
        let size = self.view.size();
        let are_hunters = self.view.crew.gait == Gait::Hunt;
        for patrol in &mut self.secret.patrols {
            let Some(&here) = patrol.last() else { continue };
            let mut steps: Vec<Cell> = size.adjacent(here).collect();
            if are_hunters && self.dice.percent_chance(50) {
                steps.retain(|next| next.steps_to(dug) < here.steps_to(dug));
            }
            if let Some(next) = self.dice.choose(steps) {
                patrol.push(next);
            }
        }
    }

    /// Lets the player see where the pirates stand, and returns those cells.
    fn show_pirates(&mut self) -> Vec<Cell> {
        self.view.whereabouts = Whereabouts::new(self.view.size(), self.secret.pirates());
        self.secret.pirates().collect()
    }
}

impl Crew {
    pub fn has_lookout(self) -> bool {
        self.watch != Watch::None
    }
}

impl Secret {
    /// Where the pirates stand now.
    pub fn pirates(&self) -> impl Iterator<Item = Cell> {
        let patrols = self.patrols.iter();
        patrols.filter_map(|patrol| patrol.last().copied())
    }

    fn has_pirate_on(&self, cell: Cell) -> bool {
        self.pirates().any(|pirate| pirate == cell)
    }

    fn clue_at(&self, cell: Cell) -> Clue {
        let size = self.treasures.size();
        if self.treasures[cell] {
            Clue::Treasure
        } else if size.around(cell).any(|near| self.treasures[near]) {
            Clue::Hot
        } else {
            Clue::Cold
        }
    }
}

impl View {
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    pub fn undug(&self) -> impl Iterator<Item = Cell> {
        self.clues.cells_where(Option::is_none)
    }

    /// The dug cells that showed this clue.
    pub fn cells_showing(&self, clue: Clue) -> impl Iterator<Item = Cell> {
        self.clues.cells_where(move |&shown| shown == Some(clue))
    }

    /// The undug cells where the next dig could meet a pirate.
    pub fn cells_in_reach(&self) -> Vec<Cell> {
        let reach = self.whereabouts.reach();
        self.undug().filter(|&cell| reach.contains(cell)).collect()
    }

    /// The cells of the pirates who can be seen right now.
    pub fn in_sight(&self) -> &[Cell] {
        match self.log.last() {
            Some(dig) => dig.sighting(),
            None => &self.first_sighting,
        }
    }

    /// Where a pirate has caught the player, if one has.
    pub fn capture(&self) -> Option<Cell> {
        let last = self.log.last()?;
        (last.aftermath == Aftermath::Captured).then_some(last.cell)
    }

    /// The pirates that the board shows: those in sight, and one who has caught the player.
    pub fn pirates_shown(&self) -> impl Iterator<Item = Cell> {
        self.in_sight().iter().copied().chain(self.capture())
    }

    /// How many digs had been made when the pirates were last seen, and where they were.
    pub fn last_sighting(&self) -> Option<(usize, &[Cell])> {
        for (index, dig) in self.log.iter().enumerate().rev() {
            if !dig.sighting().is_empty() {
                return Some((index + 1, dig.sighting()));
            }
        }
        if self.first_sighting.is_empty() {
            None
        } else {
            Some((0, &self.first_sighting))
        }
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.status.is_over() {
            Err(Refusal::GameOver)
        } else if !self.size().contains(cell) {
            Err(Refusal::OffTheMap(cell))
        } else if self.clues[cell].is_some() {
            Err(Refusal::AlreadyDug(cell))
        } else {
            Ok(())
        }
    }

    /// The lookout calls when no undug cell is known to be safe.
    fn needs_lookout(&self) -> bool {
        let reach = self.whereabouts.reach();
        self.crew.has_lookout() && self.undug().all(|cell| reach.contains(cell))
    }
}

impl Dig {
    /// Where the pirates showed after this dig, if they did.
    pub fn sighting(&self) -> &[Cell] {
        match &self.aftermath {
            Aftermath::PiratesSeen(cells) => cells,
            _ => &[],
        }
    }
}
