//! Choosing a game.

use super::{Error, Game};
use crate::catalog::games;
use crate::engine::game::{RulesVersion, SetupDraft, find_game};
use crate::text::{self, Fault};

/// One way to play one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mode {
    game: &'static str,
    name: &'static str,
    summary: &'static str,
    can_be_won: bool,
}

/// Every mode that [`Setup`] can start. Each game's original mode comes before its others.
///
/// ```
/// let first = grid_arcade::modes()[0];
/// assert_eq!((first.game(), first.name()), ("treasure", "classic"));
/// ```
pub fn modes() -> Vec<Mode> {
    let mut all = Vec::new();
    for game in games() {
        for mode in game.modes {
            all.push(Mode {
                game: game.key,
                name: mode.name,
                summary: mode.summary,
                can_be_won: mode.can_be_won,
            });
        }
    }
    all
}

impl Mode {
    /// The name of its game, as [`Setup::new`] takes it.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Its own name, as [`Setup::mode`] takes it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One sentence about it.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// False for a sandbox: a mode of free play, with no goal, no coach and no share code.
    pub fn can_be_won(&self) -> bool {
        self.can_be_won
    }
}

/// The choices that start a game. They have the names of the flags of `arcade play`, and
/// config.toml plays no part.
///
/// ```
/// use grid_arcade::Setup;
///
/// let game = Setup::new("treasure").mode("fair").number("rows", 6).seed(1).start()?;
/// assert_eq!(game.view().board().len(), 6);
///
/// let error = Setup::new("treasure").number("rows", 1).start().unwrap_err();
/// assert!(error.to_string().contains("from 2 to 99"));
/// # Ok::<(), grid_arcade::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    game: String,
    mode: Option<String>,
    numbers: Vec<(String, usize)>,
    seed: u64,
    rules: u8,
}

impl Setup {
    /// A game in its original mode, on its usual size, from seed 0.
    pub fn new(game: &str) -> Self {
        Self {
            game: game.to_owned(),
            mode: None,
            numbers: Vec::new(),
            seed: 0,
            rules: RulesVersion::FIRST.0,
        }
    }

    /// Chooses one of the game's [`modes`].
    pub fn mode(mut self, name: &str) -> Self {
        self.mode = Some(name.to_owned());
        self
    }

    /// Sets `rows`, `cols` or another of the mode's numbers.
    pub fn number(mut self, name: &str, value: usize) -> Self {
        self.numbers.push((name.to_owned(), value));
        self
    }

    /// The same seed gives the same game, in every release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Chooses the version of the mode's rules by which the seed is dealt. Without this it is 1.
    ///
    /// ```
    /// let setup = grid_arcade::Setup::new("jungle").mode("habitats").seed(7);
    /// assert_eq!(setup.clone().start()?.view().board().len(), 5);
    /// assert_eq!(setup.rules(2).start()?.view().board().len(), 7);
    /// # Ok::<(), grid_arcade::Error>(())
    /// ```
    pub fn rules(mut self, version: u8) -> Self {
        self.rules = version;
        self
    }

    /// Starts the game.
    ///
    /// # Errors
    ///
    /// If a name or a version is unknown, or the numbers are out of range or impossible together.
    pub fn start(&self) -> Result<Game, Error> {
        let session = self.draft().and_then(|draft| draft.start(self.seed));
        session.map(Game).map_err(Error::new)
    }

    fn draft(&self) -> Result<SetupDraft, Fault> {
        let game = find_game(games(), &self.game)?;
        let mode = match &self.mode {
            Some(name) => game.mode(name)?,
            None => game.original(),
        };
        let mut draft = SetupDraft::new(game, mode).with_rules(mode.rules(self.rules)?);
        for (name, value) in &self.numbers {
            let Some(parameter) = mode.parameter(name) else {
                let known: Vec<&str> = mode.parameters().map(|parameter| parameter.key).collect();
                let cause = format!("mode {} has no number {}", mode.name, text::quote(name));
                return Err(Fault::new(cause, text::suggest(name, &known)));
            };
            draft.choose(parameter, *value)?;
        }
        Ok(draft)
    }
}
