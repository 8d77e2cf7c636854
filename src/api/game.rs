//! Playing a game.

use std::fmt;

use super::Error;
use crate::catalog::games;
use crate::engine;
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::OddsMap;
use crate::engine::formats::{Record, code, share, typed_puzzle};
use crate::engine::game::Session;

/// A game in progress.
///
/// **A clone holds the hidden board too,** and the pirates' next steps. So a move that is tried on
/// a clone tells what no player could know, and a bot that looks ahead in this way is cheating. So
/// is one that starts a second game from the [`code`](Self::code), the seed or the
/// [`record`](Self::record). A fair bot decides from a [`View`] alone.
#[derive(Clone)]
pub struct Game(pub(super) Session);

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Playing,
    /// Everything was found.
    Won,
    /// The game ended before everything was found.
    Lost,
    /// The game is over, in a mode that cannot be won or lost.
    Finished,
}

impl Game {
    /// Starts the game of a share code, a puzz.link address or a typed grid. It may stand in the
    /// middle of a message. Nothing is fetched. A grid that leaves out its stars or its fleet gets
    /// those that give it a solution, and [`View::to_json`] shows which.
    ///
    /// ```
    /// let game = grid_arcade::Game::from_code("0400B-AR9")?;
    /// assert_eq!(game.code().as_deref(), Some("0400B-AR9"));
    ///
    /// let link = "https://puzz.link/p?starbattle/4/4/1/028vs0";
    /// for text in [link, "Try AAAA/BBBB/CCCD/CCCD tonight"] {
    ///     assert_eq!(grid_arcade::Game::from_code(text)?.link().as_deref(), Some(link));
    /// }
    /// # Ok::<(), grid_arcade::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a code is mistyped or from a newer release, or if a puzzle cannot be read or does not
    /// have exactly one solution.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let session = if share::is_a_typed_puzzle(games(), code) {
            typed_puzzle::read(games(), code, &mut Vec::new()).and_then(|draft| draft.start(0))
        } else {
            share::find_code(games(), code).and_then(Session::start)
        };
        session
            .map(Self)
            .map_err(|fault| Error::new(fault.lines().join("\n")))
    }

    /// The puzz.link address of a puzzle of `habitats`, `pairs` or `solitaire`. `None` in any other
    /// mode, and if a habitat is in pieces.
    pub fn link(&self) -> Option<String> {
        self.0.setup().portable()?.link().map(String::from)
    }

    /// The code that restarts this game. A sandbox has none, and nor has a link or a grid.
    pub fn code(&self) -> Option<String> {
        code::encode(games(), self.0.setup())
    }

    /// The text of the game's record. Save it to a file, and `arcade review FILE` grades each move.
    ///
    /// ```
    /// let mut game = grid_arcade::Setup::new("battleship").seed(5).start()?;
    /// game.play("0 0")?;
    /// assert!(game.record().starts_with("grid-arcade record 1\n"));
    /// assert!(game.record().ends_with("moves\n0,0\n"));
    /// # Ok::<(), grid_arcade::Error>(())
    /// ```
    pub fn record(&self) -> String {
        Record::new(self.0.clone()).to_text()
    }

    /// Plays a move, written as in plain mode.
    ///
    /// ```
    /// let mut game = grid_arcade::Setup::new("treasure").seed(5).start()?;
    /// game.play("E5")?;
    /// assert_eq!(game.view().board()[4], "~~~~H~~~~");
    /// assert!(game.play("E5").is_err());
    /// # Ok::<(), grid_arcade::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules refuse it. That costs nothing and changes nothing.
    pub fn play(&mut self, command: &str) -> Result<(), Error> {
        self.0.play(command).map_err(Error::new)?;
        Ok(())
    }

    /// What a player can see now.
    pub fn view(&self) -> View<'_> {
        View(&self.0)
    }

    /// The coach's move. `None` once the game is over, and in a sandbox.
    ///
    /// ```
    /// let mut game = grid_arcade::Setup::new("battleship").start()?;
    /// let hint = game.hint().expect("a new game has a hint");
    /// assert_eq!((hint.command(), hint.odds(3, 4)), ("0,0", Some(0.01)));
    /// # Ok::<(), grid_arcade::Error>(())
    /// ```
    pub fn hint(&mut self) -> Option<Hint> {
        let advice = self.0.coach().advise()?;
        Some(Hint {
            odds: advice.odds,
            command: advice.choice.command,
            reason: advice.reason,
        })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.view().fmt(f)
    }
}

/// What a player can see of a game.
///
/// ```
/// let mut game = grid_arcade::Setup::new("jungle").number("rows", 2).number("cols", 3).start()?;
/// game.play("explore")?;
/// game.play("d")?;
/// let view = game.view();
/// assert_eq!(view.board(), ["O@*", "***"]);
/// assert_eq!((view.moves(), view.score()), (2, 1));
/// assert!(view.to_json().contains(r#""position":[0,1]"#));
/// # Ok::<(), grid_arcade::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a>(&'a Session);

impl View<'_> {
    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        match self.0.status() {
            engine::rules::Status::Playing => Status::Playing,
            engine::rules::Status::Won => Status::Won,
            engine::rules::Status::Lost => Status::Lost,
            engine::rules::Status::Finished => Status::Finished,
        }
    }

    /// A string for each row, with a character for each cell, as in the JSON protocol.
    pub fn board(&self) -> Vec<String> {
        let rows = self
            .0
            .json()
            .remove("board")
            .and_then(|rows| serde_json::from_value(rows).ok());
        rows.expect("every game gives its board as a list of strings")
    }

    /// What the last move did, or what to do first.
    pub fn message(&self) -> String {
        self.0.message().to_string()
    }

    /// How many moves have been accepted.
    pub fn moves(&self) -> usize {
        self.0.move_count()
    }

    /// The digs, shots or steps used, where fewer is better. On a tour it is the points.
    pub fn score(&self) -> usize {
        self.0.score()
    }

    /// The position and the outcome of the last move, in the fields of `arcade play --json`.
    pub fn to_json(&self) -> String {
        let mut fields = self.0.json();
        fields.extend(self.0.outcome_json());
        serde_json::Value::Object(fields).to_string()
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("View")
            .field("status", &self.status())
            .field("board", &self.board())
            .finish_non_exhaustive()
    }
}

/// The coach's advice. It rests only on what the player can see.
#[derive(Debug, Clone)]
pub struct Hint {
    command: String,
    reason: String,
    odds: Option<OddsMap>,
}

impl Hint {
    /// The move, as [`Game::play`] takes it.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Why the coach would play it.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The chance that a cell holds what is sought, counting from 0. `None` off the board,
    /// and for a choice that is not made on a board.
    pub fn odds(&self, row: usize, col: usize) -> Option<f64> {
        at(&self.odds.as_ref()?.chances, row, col)
    }

    /// The chance of meeting an enemy on a cell. `None` off the board, or in a game without any.
    pub fn risk(&self, row: usize, col: usize) -> Option<f64> {
        at(self.odds.as_ref()?.risk.as_ref()?, row, col)
    }

    /// False where the board is so large and tangled that the odds are estimates.
    pub fn is_exact(&self) -> bool {
        self.odds.as_ref().is_none_or(|odds| odds.exact)
    }
}

fn at(chances: &Grid<f64>, row: usize, col: usize) -> Option<f64> {
    let cell = Cell::new(row, col);
    chances.size().contains(cell).then(|| chances[cell])
}
