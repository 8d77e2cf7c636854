//! What the first entry of the menu does: it takes a player back to what they played last.

use crate::engine::game::{Game, Mode, NamedBoard};
use crate::stats::FinishedGame;
use crate::stats::next::board_after;
use crate::tui::framework::{Context, StoredGames, Transition};
use crate::tui::screens::dealing::open;
use crate::tui::screens::setup::start_usual;

pub enum Comeback {
    /// Nothing has been played yet.
    None,
    /// The last game is unfinished. This says which it is.
    Continue(String),
    /// The last game was an island or a daily, and this is the one after it.
    Next(NamedBoard),
    /// Another game of the last one's mode, and of its level if it had one.
    Another(&'static Game, &'static Mode, Option<usize>),
    /// The same, at the level that the last one has earned.
    LevelUp(&'static Game, &'static Mode, usize),
}

impl Comeback {
    pub fn of(stored: &StoredGames, context: &Context) -> Self {
        if let Some(unsaved) = context.unsaved.unfinished.last() {
            let setup = unsaved.session().setup();
            return Self::unfinished(setup.game, setup.mode, &unsaved.session().progress());
        }
        let finished = stored.history.games.last();
        let after = finished.map_or(Self::None, |finished| {
            Self::after(finished, stored, context)
        });
        let Some(saved) = stored.saved.first() else {
            return after;
        };
        let is_the_latest =
            finished.is_none_or(|finished| finished.stamp.written() <= saved.last_played);
        // Once the day's boards or the islands have run out, it is time for what was left unfinished.
        let has_run_out = finished.is_some_and(|finished| finished.named_board().is_some())
            && !matches!(after, Self::Next(_));
        if !is_the_latest && !has_run_out {
            return after;
        }
        let progress = saved.progress.as_deref().unwrap_or_default();
        Self::unfinished(saved.setup.game, saved.setup.mode, progress)
    }

    fn unfinished(game: &Game, mode: &Mode, progress: &str) -> Self {
        Self::Continue(format!("{}, {progress}", name_of(game, mode)))
    }

    fn after(finished: &FinishedGame, stored: &StoredGames, context: &Context) -> Self {
        let (history, today) = (&stored.history, context.clock().today());
        let next = match finished.named_board() {
            Some(NamedBoard::Daily(game, mode, _))
                if history.daily(game, mode, today).is_none() =>
            {
                Some(NamedBoard::Daily(game, mode, today))
            }
            Some(NamedBoard::Daily(game, mode, _)) => {
                board_after(NamedBoard::Daily(game, mode, today), history)
            }
            Some(island) => board_after(island, history),
            None => None,
        };
        match (next, finished.game_and_mode()) {
            (Some(board), _) => Self::Next(board),
            (None, (game, mode)) => {
                let level = finished.puzzle.map(|puzzle| puzzle.level);
                let chosen = level.filter(|_| finished.is_won() && finished.daily.is_none());
                match chosen.and_then(|level| history.level_to_try(game, mode, level)) {
                    Some(higher) => Self::LevelUp(game, mode, higher),
                    None => Self::Another(game, mode, level),
                }
            }
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::None | Self::Continue(_) => "Continue",
            Self::Next(_) | Self::LevelUp(..) => "Play next",
            Self::Another(..) => "Play again",
        }
    }

    /// The words beside the label.
    pub fn detail(&self) -> String {
        match *self {
            Self::None => "No unfinished game".into(),
            Self::Continue(ref which) => which.clone(),
            Self::Next(board) => board.title(),
            Self::LevelUp(game, mode, level) | Self::Another(game, mode, Some(level)) => {
                format!("{}, level {level}", name_of(game, mode))
            }
            Self::Another(game, mode, None) => format!("{}, {}", game.title, mode.name),
        }
    }

    pub fn follow(&self, context: &mut Context) -> Transition {
        let outcome = match *self {
            Self::Next(board) => open(board, context),
            Self::Another(game, mode, level) => start_usual(game, mode, level, context),
            Self::LevelUp(game, mode, level) => start_usual(game, mode, Some(level), context),
            Self::None | Self::Continue(_) => {
                let mut faults = Vec::new();
                let latest = match context.unsaved.unfinished.pop() {
                    Some(unsaved) => Ok(unsaved),
                    None => context.store.resume_latest(&mut faults),
                };
                context.report(faults);
                latest.map(Transition::play)
            }
        };
        Transition::or_notify(outcome, context)
    }
}

fn name_of(game: &Game, mode: &Mode) -> &'static str {
    mode.own_title.unwrap_or(game.title)
}
