//! What the first entry of the menu does: it takes a player back to what they played last.

use crate::engine::game::{Game, LEVEL, Mode, NamedBoard};
use crate::stats::FinishedGame;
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
    /// Another game of the last one's mode.
    Another(&'static Game, &'static Mode),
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
        if let Some(saved) = stored.saved.first()
            && finished.is_none_or(|finished| finished.stamp.written() <= saved.last_played)
        {
            let progress = saved.progress.as_deref().unwrap_or_default();
            return Self::unfinished(saved.setup.game, saved.setup.mode, progress);
        }
        finished.map_or(Self::None, |finished| {
            Self::after(finished, stored, context)
        })
    }

    fn unfinished(game: &Game, mode: &Mode, progress: &str) -> Self {
        let name = if mode.is_logic_puzzle() {
            mode.name
        } else {
            game.title
        };
        Self::Continue(format!("{name}, {progress}"))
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
                history.next_after(NamedBoard::Daily(game, mode, today))
            }
            Some(island) => history.next_after(island),
            None => None,
        };
        match (next, finished.game_and_mode()) {
            (Some(board), _) => Self::Next(board),
            (None, Some((game, mode))) => {
                let won = finished
                    .puzzle
                    .filter(|_| finished.is_won() && finished.daily.is_none());
                match won.and_then(|puzzle| history.level_to_try(game, mode, puzzle.level)) {
                    Some(level) => Self::LevelUp(game, mode, level),
                    None => Self::Another(game, mode),
                }
            }
            (None, None) => Self::None,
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
    pub fn detail(&self, context: &Context) -> String {
        match *self {
            Self::None => "No unfinished game".into(),
            Self::Continue(ref which) => which.clone(),
            Self::Next(board) => board.title(),
            Self::LevelUp(_, mode, level) => format!("{}, level {level}", mode.name),
            Self::Another(game, mode) if mode.is_logic_puzzle() => {
                let mut draft = context.config().draft(game);
                context.store.enter_mode(&mut draft, mode);
                format!("{}, level {}", mode.name, draft.value(&LEVEL))
            }
            Self::Another(game, mode) => format!("{}, {}", game.title, mode.name),
        }
    }

    pub fn follow(&self, context: &mut Context) -> Transition {
        let outcome = match *self {
            Self::Next(board) => open(board, context),
            Self::Another(game, mode) => start_usual(game, mode, None, context),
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
