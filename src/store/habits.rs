//! Small things that are remembered between runs, one tiny file each. Losing them loses no game,
//! so failures pass in silence.

use std::fs;

use super::game_store::{Folder, GameStore};
use crate::engine::board::Size;
use crate::engine::game::{COLS, Game, LEVEL, Mode, ROWS, Setup, SetupDraft};
use crate::engine::play::Lesson;

impl GameStore {
    pub(super) fn remember_mode(&self, setup: &Setup) {
        self.remember(&format!("{}-mode", setup.game.key), setup.mode.name);
        if let Some(level) = setup.level() {
            self.remember(&level_habit(setup.game, setup.mode), &level.to_string());
        }
    }

    /// Switches a draft to a mode and to the level of it that was last played, if there is one.
    pub fn enter_mode(&self, draft: &mut SetupDraft, mode: &'static Mode) {
        draft.set_mode(mode);
        if let Some(text) = self.recall(&level_habit(draft.game, mode))
            && let Some(Ok(level)) = mode.parameter(LEVEL.key).map(|own| own.parse(&text))
        {
            draft.chosen.insert(LEVEL.key, level);
        }
    }

    /// Keeps the size that was chosen for a game's original, along with the `configured` one.
    pub fn remember_size(&self, game: &Game, chosen: Size, configured: Size) {
        if chosen != configured {
            self.remember(&size_habit(game), &format!("{chosen} for {configured}"));
        } else if let Ok(folder) = self.folder(Folder::Habits) {
            let _ = fs::remove_file(folder.join(size_habit(game)));
        }
    }

    /// `None` if the configured size has changed since, because that is then the later choice.
    pub fn chosen_size(&self, game: &Game, configured: Size) -> Option<Size> {
        let text = self.recall(&size_habit(game))?;
        let (rows, cols) = text
            .strip_suffix(&format!(" for {configured}"))?
            .split_once('×')?;
        Some(Size::new(ROWS.parse(rows).ok()?, COLS.parse(cols).ok()?))
    }

    pub fn note_lesson_done(&self, game: &Game, lesson: &Lesson) {
        self.remember(&lesson_habit(game, lesson), "done");
    }

    pub fn is_lesson_done(&self, game: &Game, lesson: &Lesson) -> bool {
        self.recall(&lesson_habit(game, lesson)).is_some()
    }

    /// The mode in which a game was last played.
    pub fn last_mode(&self, game: &Game) -> Option<&'static Mode> {
        game.mode(&self.recall(&format!("{}-mode", game.key))?).ok()
    }

    fn remember(&self, name: &str, value: &str) {
        if self.recall(name).as_deref() != Some(value)
            && let Ok(folder) = self.made_folder(Folder::Habits)
        {
            let _ = fs::write(folder.join(name), value);
        }
    }

    fn recall(&self, name: &str) -> Option<String> {
        let path = self.folder(Folder::Habits).ok()?.join(name);
        let about = path.metadata().ok()?;
        if !about.is_file() || about.len() >= 100 {
            return None;
        }
        Some(fs::read_to_string(path).ok()?.trim().to_owned())
    }
}

fn lesson_habit(game: &Game, lesson: &Lesson) -> String {
    format!("{}-lesson-{}", game.key, lesson.key)
}

fn size_habit(game: &Game) -> String {
    format!("{}-size", game.key)
}

fn level_habit(game: &Game, mode: &Mode) -> String {
    format!("{}-{}-level", game.key, mode.name)
}
