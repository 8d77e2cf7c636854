//! What the player's other games on a board mean for this one. Only the first attempt at a board
//! is unassisted, and only the first from its day on is a daily. A look, which is a game with time
//! on its clock and nothing else, uses up neither: its time goes to the attempt that follows.
//! If two seeds happen to deal the same puzzle, that is not the player's doing, and they are two boards.

use std::cell::LazyCell;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;

use super::game_store::{Folder, GameStore};
use super::record_file::{SavedGame, read_record, read_saved, read_setup};
use crate::engine::formats::Assistance;
use crate::engine::game::{Setup, SetupDraft};
use crate::engine::play::Playthrough;
use crate::text::Fault;

/// How far a game has come. The store is asked about it only as it enters a stage, because after
/// that it would find the board taken by this very game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Unsaved,
    /// It is known whether the board was new.
    Look,
    /// It is also known whether this is the attempt that counts.
    Attempt,
}

/// An island is there to be tried again.
pub(super) fn counts_once(setup: &Setup) -> bool {
    setup.mode.can_be_won && setup.island.is_none()
}

impl Stage {
    /// Enters the stages that the game has reached. `own` is its record, which must be on disk by
    /// now. Otherwise a full disk would use up the player's one fair try.
    pub fn advance(
        &mut self,
        game: &mut Playthrough,
        own: &Path,
        store: &GameStore,
    ) -> io::Result<()> {
        if *self == Self::Attempt || !counts_once(game.session().setup()) {
            *self = Self::Attempt;
            return Ok(());
        }
        let setup = &game.session().setup().clone();
        let (was_known, is_a_look) = (game.record().tags.is_seen(), game.record().is_a_look());
        // Whether another window has taken the board since this one was opened.
        let mut is_overtaken = false;
        if *self == Self::Unsaved {
            let is_taken = store.note_board_played(setup, Some(own))?
                && store.looks_at(setup, Some(own)).is_empty();
            is_overtaken = is_taken && !was_known;
            if is_overtaken {
                game.note_assistance(Assistance::Seen);
            } else if was_known && is_a_look {
                store.note_second_game(setup, own);
            }
            *self = Self::Look;
        }
        if !is_a_look {
            if !is_overtaken {
                store.claim_daily(game)?;
            }
            *self = Self::Attempt;
            game.add_time(store.take_looks(setup, own));
            if game.record().tags.is_seen() {
                store.note_second_game(setup, own);
            }
        }
        Ok(())
    }
}

impl GameStore {
    /// Whether a game has been begun on the board of a draft that holds a map.
    pub fn has_played(&self, draft: &SetupDraft) -> bool {
        draft.resolve(0).is_ok_and(|setup| self.is_noted(&setup))
    }

    /// Whether a new game on this board would be a second one.
    pub(super) fn is_known(&self, setup: &Setup) -> bool {
        self.unfiled.has_game_with(on_the_board_of(setup))
            || (self.is_noted(setup) && self.looks_at(setup, None).is_empty())
    }

    fn is_noted(&self, setup: &Setup) -> bool {
        let mut ids = setup.board_ids().into_iter();
        ids.any(|id| self.has_token(&board_token(id)) && !self.is_by_chance(setup, None))
    }

    /// For a board that has a token: whether it is a dealt puzzle that only other seeds gave before. That
    /// is so rare that it may take reading every record. `own` is this game's.
    fn is_by_chance(&self, setup: &Setup, own: Option<&Path>) -> bool {
        if !setup.is_dealt() || self.has_token(&board_token(setup.seed_id())) {
            return false;
        }
        let records = [Folder::Playing, Folder::Finished].map(|folder| self.records(folder));
        let paths = records.iter().flatten().map(|(path, _)| path.as_path());
        let mut others = paths
            .filter(|&path| Some(path) != own)
            .filter_map(|path| read_setup(path).ok());
        let is_on_it = on_the_board_of(setup);
        !others.any(|other| is_on_it(&other))
    }

    /// Notes that a board is being played, and returns whether it had been before. `own` is the game's record.
    pub(super) fn note_board_played(&self, setup: &Setup, own: Option<&Path>) -> io::Result<bool> {
        // The most exact id goes first, and a game that finds one taken leaves the rest alone.
        // Otherwise two copies that start together could take one each, and neither would be first.
        for id in setup.board_ids().into_iter().rev() {
            if !self.take_token(&board_token(id))? && !self.is_by_chance(setup, own) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a game the attempt that counts at its daily or, if there has been one, practice.
    fn claim_daily(&self, game: &mut Playthrough) -> io::Result<()> {
        let (setup, tags) = (game.session().setup(), &game.record().tags);
        let Some(date) = tags.daily.filter(|_| !tags.is_early()) else {
            return Ok(());
        };
        if !self.take_token(&daily_token(setup, date))? {
            game.note_assistance(Assistance::Seen);
        } else if tags.is_seen() && !self.has_result_of_daily(setup, date) {
            game.note_that_it_counts(date);
        }
        Ok(())
    }

    /// Whether the attempt that counts at a daily is still to be made.
    pub(super) fn is_daily_open(&self, setup: &Setup, date: Date) -> bool {
        !self.has_token(&daily_token(setup, date)) && !self.has_result_of_daily(setup, date)
    }

    /// A daily from an older release has a result, but no token.
    fn has_result_of_daily(&self, setup: &Setup, date: Date) -> bool {
        let history = self.history(&mut Vec::new());
        history.daily(setup.game, setup.mode, date).is_some()
    }

    /// A token is an empty file, because creating one is atomic even while other copies of the
    /// program run. Returns false if it was taken already.
    fn take_token(&self, name: &str) -> io::Result<bool> {
        match File::create_new(self.made_folder(Folder::Boards)?.join(name)) {
            Ok(_) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(error),
        }
    }

    fn has_token(&self, name: &str) -> bool {
        let folder = self.folder(Folder::Boards);
        folder.is_ok_and(|folder| folder.join(name).exists())
    }

    /// The saved looks at a board that nobody has played since, each with its time.
    fn looks_at(&self, setup: &Setup, own: Option<&Path>) -> Vec<(SavedGame, Duration)> {
        let look = |saved: SavedGame| {
            let record = read_record(&saved.path, &mut Vec::new()).ok()?;
            let is_unspoilt = !record.tags.is_seen() && !help_notice(&saved.path).exists();
            let time = record.tags.time.unwrap_or_default().into();
            (record.is_a_look() && is_unspoilt).then_some((saved, time))
        };
        let others = self.saved_on_board_of(setup, own).into_iter();
        others.filter_map(look).collect()
    }

    /// Ends the looks at a board, and returns the time that was spent on them.
    fn take_looks(&self, setup: &Setup, own: &Path) -> Duration {
        let looks = self.looks_at(setup, Some(own));
        for (look, _) in &looks {
            if self.delete(look).is_err() {
                leave_notice(&look.path);
            }
        }
        looks.into_iter().map(|(_, time)| time).sum()
    }

    /// A review or a solution shows the coach's moves, so it is help in every unfinished game on that board.
    /// Returns what to tell the player, if there is such a game.
    pub fn note_review_of(&self, reviewed: &Setup) -> Option<Fault> {
        let helped = self.saved_on_board_of(reviewed, None);
        for SavedGame { path, .. } in &helped {
            leave_notice(path);
            let _ = self.resume(path);
        }
        let cause = "this is help, so your unfinished game on this board is now assisted";
        (!helped.is_empty()).then(|| Fault::new(cause, "It still counts, but sets no best."))
    }

    /// A second game on a board shows things that the first has not, so it is help in any earlier
    /// one that was left unfinished. `own` is the second game's record.
    fn note_second_game(&self, setup: &Setup, own: &Path) {
        for SavedGame { path, .. } in self.saved_on_board_of(setup, Some(own)) {
            // One that is open in another copy of the program is left alone: two may be racing.
            if let Ok(mut earlier) = self.resume(&path)
                && !earlier.record().tags.is_assisted()
            {
                let last_played = fs::metadata(&path).and_then(|about| about.modified());
                earlier.change(|game| game.note_assistance(Assistance::Coach));
                // Otherwise it would pass for the game that was played last.
                let file = File::options().write(true).open(&path);
                let _ = file.and_then(|file| file.set_modified(last_played?));
            }
        }
    }

    /// What the coach shows in a second game, it shows of the first too, even one that is open.
    pub(super) fn note_help_in_second_game(&self, setup: &Setup, own: &Path) {
        for SavedGame { path, .. } in self.saved_on_board_of(setup, Some(own)) {
            leave_notice(&path);
        }
    }

    /// The unfinished games on a board, but for the one whose record is `own`.
    fn saved_on_board_of(&self, setup: &Setup, own: Option<&Path>) -> Vec<SavedGame> {
        let mut records = self.records(Folder::Playing);
        records.retain(|(path, _)| Some(path.as_path()) != own);
        // A record that cannot be read is reported when the saved games are listed.
        let read = |(path, about): &(PathBuf, Metadata)| read_saved(path, about).ok().flatten();
        let saved = records.iter().filter_map(read);
        let is_on_it = on_the_board_of(setup);
        saved.filter(|saved| is_on_it(&saved.setup)).collect()
    }
}

/// A test of whether another game is on the same board.
fn on_the_board_of(setup: &Setup) -> impl Fn(&Setup) -> bool {
    // Working out a board's ids can mean generating its map, so the cheap tests come first.
    let ids = LazyCell::new(|| setup.board_ids());
    move |other| {
        other.mode.can_be_won
            && other.game == setup.game
            && other.size() == setup.size()
            && !(other.is_dealt() && setup.is_dealt() && other.seed != setup.seed)
            && other.board_ids().iter().any(|id| ids.contains(id))
    }
}

/// An empty file whose presence says that the game of a record has had help.
pub(super) fn help_notice(record: &Path) -> PathBuf {
    record.with_extension("helped")
}

/// The game may be open in another copy of the program, which alone can write to its record. So a
/// notice is left beside the record, for whoever opens or saves it next.
fn leave_notice(record: &Path) {
    let _ = File::create(help_notice(record));
}

pub(super) fn remove_notice(record: &Path) {
    let _ = fs::remove_file(help_notice(record));
}

fn board_token(id: u64) -> String {
    format!("{id:016x}")
}

fn daily_token(setup: &Setup, date: Date) -> String {
    format!("daily-{}-{}-{date}", setup.game.key, setup.mode.name)
}
