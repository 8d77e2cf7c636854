//! How the player has done in each mode and size.

use std::collections::BTreeMap;

use super::finished::FinishedGame;
use super::history::History;
use super::score_book::ScoreBook;
use super::times::Times;
use crate::catalog::games;
use crate::engine::game::{Game, Mode, Setup, Voyage};
use crate::text::count;

/// The record of one mode on one size.
#[derive(Debug, Clone)]
pub struct Standing {
    pub game: &'static Game,
    pub mode: &'static Mode,
    /// Its latest game, which has its size and variant.
    pub latest: FinishedGame,
    pub played: usize,
    /// The score of each win, oldest first.
    pub wins: Vec<usize>,
    /// The lowest score of an unassisted win.
    pub best: Option<usize>,
    /// Wins in a row, up to now.
    pub streak: usize,
    pub times: Times,
}

/// A few words for a game's card on the menu.
pub struct Headline {
    pub mode: String,
    pub feat: String,
}

impl Standing {
    /// Takes the games of one variant, oldest first.
    fn of(games: Vec<&FinishedGame>) -> Option<Self> {
        let latest = (*games.last()?).clone();
        let (game, mode) = latest.game_and_mode()?;
        let wins = || games.iter().filter(|game| game.is_won());
        let unassisted = wins().filter(|win| !win.assisted);
        Some(Self {
            game,
            mode,
            latest,
            played: games.len(),
            wins: wins().map(|win| win.score).collect(),
            best: unassisted.map(|win| win.score).min(),
            streak: games.iter().rev().take_while(|game| game.is_won()).count(),
            times: Times::of(&games),
        })
    }

    /// "12 digs" or, for a puzzle, "2:41".
    pub fn best_in_words(&self) -> Option<String> {
        if self.mode.is_puzzle() {
            return Some(self.times.best?.to_string());
        }
        Some(count(self.best?, self.mode.unit))
    }
}

impl History {
    /// `None` until a game of that variant has been finished.
    pub fn standing(&self, setup: &Setup) -> Option<Standing> {
        Standing::of(self.like(setup.game.key, &setup.variant()))
    }

    /// The mean skill of the latest games of a standing, unless it is a puzzle's.
    pub fn usual_skill(&self, standing: &Standing, scores: &ScoreBook) -> Option<usize> {
        let recent = self.recent_like(standing.game.key, &standing.latest.variant);
        scores
            .usual_skill(&recent)
            .filter(|_| !standing.mode.is_puzzle())
    }

    /// In the order of the games and their modes. Islands have their voyage instead.
    pub fn standings(&self) -> Vec<Standing> {
        let mut groups: BTreeMap<_, Vec<&FinishedGame>> = BTreeMap::new();
        for own in self.games.iter().filter(|own| own.island.is_none()) {
            let place = games().iter().position(|game| game.key == own.game);
            let mode = own.game_and_mode().map(|(game, mode)| game.place_of(mode));
            let order = (place, mode, own.rows, own.cols, &own.variant);
            groups.entry(order).or_default().push(own);
        }
        groups.into_values().filter_map(Standing::of).collect()
    }

    /// How the player has done in the mode of a game that they last finished.
    pub fn headline(&self, game: &Game, scores: &ScoreBook) -> Headline {
        let latest = self.games.iter().rfind(|own| own.game == game.key);
        if let Some((game, mode)) = latest
            .filter(|own| own.island.is_some())
            .and_then(FinishedGame::game_and_mode)
        {
            let solved = self.logbook(Voyage { game, mode }).solved();
            return Headline {
                mode: mode.name.into(),
                feat: count(solved, "island"),
            };
        }
        let mut standings = self.standings();
        standings.retain(|standing| standing.game == game);
        let Some(last) = standings.iter().max_by_key(|own| own.latest.ended) else {
            let (mode, feat) = (String::new(), "Not played yet".into());
            return Headline { mode, feat };
        };
        if last.mode.is_puzzle() {
            let level = last
                .latest
                .puzzle
                .map(|puzzle| format!(" {}", puzzle.level));
            let mode = format!("{}{}", last.mode.name, level.unwrap_or_default());
            let feat = match last.best_in_words() {
                Some(best) => format!("best {best}"),
                None => format!("{} solved", last.wins.len()),
            };
            return Headline { mode, feat };
        }
        let seen = self.discovered(game).len();
        let skill = self.usual_skill(last, scores);
        let feat = match (&game.collection, skill, last.best_in_words()) {
            (Some(collection), ..) if seen > 0 => format!("{seen} {}", collection.tally),
            (_, Some(skill), _) => format!("skill {skill}"),
            (.., Some(best)) => format!("best {best}"),
            _ => format!("{} played", last.played),
        };
        let mode = last.mode.name.into();
        Headline { mode, feat }
    }
}
