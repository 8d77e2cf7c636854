//! A game that is being played and saved. Each change is stored before anyone can show it, and so
//! is any help that the player has had from another game on the same board.

use std::fs::{self, File, Metadata};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use super::record_file::{Lock, RecordFile, SavedGame, parse_record, read_saved, record_bytes};
use crate::engine::formats::{Assistance, Record, whole_lines};
use crate::engine::game::{Setup, SetupDraft};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::text::Fault;
use crate::text::decode::decode;

pub struct AutosavedGame {
    store: GameStore,
    playthrough: Playthrough,
    /// `None` until there has been something to save, and somewhere to save it.
    file: Option<RecordFile>,
    /// Whether the store has been asked if this board was played before. It is asked only once,
    /// because after that the answer would be yes on account of this very game.
    is_board_noted: bool,
    saving: Saving,
    /// What the player should be told about the file.
    complaints: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    /// Nothing has happened yet that is worth keeping.
    NotNeeded,
    Done,
    Failed,
}

/// The game can be read freely, but changed only through [`AutosavedGame::change`], which saves.
impl Deref for AutosavedGame {
    type Target = Playthrough;

    fn deref(&self) -> &Playthrough {
        &self.playthrough
    }
}

impl GameStore {
    /// Starts a game that saves itself. Nothing is written until the first move, or until a puzzle
    /// has been studied for a few seconds.
    pub fn begin(&self, record: Record) -> AutosavedGame {
        AutosavedGame::new(self.clone(), Playthrough::new(record))
    }

    pub fn resume(&self, path: &Path) -> Result<AutosavedGame, Fault> {
        AutosavedGame::reopen(self.clone(), path).map_err(|fault| fault.in_file(path))
    }
}

impl AutosavedGame {
    fn new(store: GameStore, playthrough: Playthrough) -> Self {
        Self {
            store,
            playthrough,
            file: None,
            is_board_noted: false,
            saving: Saving::NotNeeded,
            complaints: Vec::new(),
        }
    }

    /// Locks a saved game's record and replays it.
    fn reopen(store: GameStore, path: &Path) -> Result<Self, Fault> {
        let lock = Lock::take(&store, path)?;
        if !path.exists() {
            lock.remove();
            let cause = "this game has just ended or been deleted elsewhere";
            return Err(Fault::new(cause, "See the records."));
        }
        let bytes = record_bytes(path)?;
        let (mut text, mut warnings) = (decode(&bytes), Vec::new());
        let record = parse_record(path, &text, &mut warnings)?;
        text.truncate(whole_lines(&text).len());
        let mut game = Self {
            file: Some(RecordFile::existing(path, &bytes, &text, lock)),
            is_board_noted: true,
            saving: Saving::Done,
            complaints: warnings.iter().map(Fault::to_string).collect(),
            ..Self::new(store, Playthrough::resumed(record, text))
        };
        // If it is over, the process died before moving this record to finished/. Saving does that,
        // and also writes down any help that the game has had since it was last open.
        let is_over = game.session().status().is_over();
        if is_over || help_notice(path).exists() {
            game.save_now();
        }
        Ok(game)
    }

    /// Runs something that may change the game, and saves whatever that adds to its record.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Playthrough) -> T) -> T {
        let length = self.text().len();
        let outcome = change(&mut self.playthrough);
        if self.text().len() > length {
            self.save_now();
        }
        outcome
    }

    pub fn apply(&mut self, request: Request) -> Reply {
        self.change(|game| game.apply(request))
    }

    /// Writes the game, even if nothing has happened in it yet.
    pub fn save_now(&mut self) {
        let outcome = self.write();
        self.saving = match outcome {
            Ok(()) => Saving::Done,
            Err(_) => Saving::Failed,
        };
        self.complaints.extend(self.store.note_outcome(outcome));
    }

    /// Saves the game, unless nothing has happened in it yet. Returns whether it is now on disk.
    pub fn save(&mut self) -> bool {
        self.change(Playthrough::update_time);
        if self.saving != Saving::NotNeeded {
            self.save_now();
        }
        self.saving == Saving::Done
    }

    /// Whether the last save failed, so that quitting would lose moves.
    pub fn is_at_risk(&self) -> bool {
        self.saving == Saving::Failed
    }

    /// Gives the game up, and deletes its record.
    pub fn discard(self) {
        if let Some(file) = self.file {
            file.delete();
        }
    }

    /// Takes what the player should be told about the file. A failure to save is told once, and
    /// not again until saving has worked in between.
    pub fn take_complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.complaints)
    }

    fn write(&mut self) -> io::Result<()> {
        let (store, game) = (&self.store, &mut self.playthrough);
        // A review of this board leaves a notice beside the record, to say that the game had help.
        let notice = self.file.as_ref().map(|file| help_notice(file.path()));
        let notice = notice.filter(|notice| notice.exists());
        if notice.is_some() {
            game.note_assistance(Assistance::Coach);
        }
        let is_over = game.session().status().is_over();
        if is_over {
            let now = store.clock.now();
            game.note_end(now.timestamp(), now.date());
        }
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let path = store.new_record_path(game.session().setup())?;
                self.file.insert(RecordFile::new(path))
            }
        };

        let is_missing = file.saved_length().is_none();
        file.write(game.text(), store)?;
        if let Some(notice) = notice {
            let _ = fs::remove_file(notice);
        }
        let Record { session, tags } = game.record();
        let is_island = session.setup().island.is_some();
        if is_missing && tags.daily.is_none() && !is_island {
            store.remember_mode(session.setup());
        }
        // A board counts as played only once its record is on disk. Otherwise a full disk would
        // use up the player's one fair try at a daily. An island is there to be tried again.
        let counts_once = session.setup().mode.can_be_won && !is_island;
        if counts_once && (is_missing || !self.is_board_noted) {
            let was_played = store.note_board_played(session.setup())?;
            let is_first_check = !self.is_board_noted;
            self.is_board_noted = true;
            if is_first_check && was_played {
                store.note_second_game(session.setup(), file.path());
                game.note_assistance(Assistance::Seen);
                file.write(game.text(), store)?;
            }
        }
        if is_over && file.file_away(store)? {
            store.add_to_index(file.path(), game.record());
        }
        Ok(())
    }
}

/// A game counts as assisted if the player knows its board from an earlier game or from a review.
impl GameStore {
    /// Whether a move has been made on the board of a draft that holds a map.
    pub fn has_played(&self, draft: &SetupDraft) -> bool {
        let (Ok(setup), Ok(folder)) = (draft.resolve(0), self.folder(Folder::Boards)) else {
            return false;
        };
        setup
            .board_ids()
            .into_iter()
            .any(|id| folder.join(board_file(id)).exists())
    }

    /// Notes that a board is being played, and returns whether it had been before. Each board has
    /// an empty file, because creating one is atomic even while other copies of the program run.
    fn note_board_played(&self, setup: &Setup) -> io::Result<bool> {
        let folder = self.made_folder(Folder::Boards)?;
        // The most exact id goes first, and a game that finds one taken leaves the rest alone.
        // Otherwise two copies that start together could take one each, and neither would be first.
        for id in setup.board_ids().into_iter().rev() {
            match File::create_new(folder.join(board_file(id))) {
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(true),
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// A review shows the coach's moves, so it is help in every unfinished game on that board.
    /// Returns what to tell the player, if there is such a game.
    pub fn note_review_of(&self, reviewed: &Setup) -> Option<Fault> {
        let helped = self.saved_on_board_of(reviewed);
        for SavedGame { path, .. } in &helped {
            // The game may be open in another copy of the program, which alone can write to its
            // record. So a notice is left beside the record, for whoever opens or saves it next.
            let _ = File::create(help_notice(path));
            let _ = self.resume(path);
        }
        let cause = "a review is help, so your unfinished game on this board is now assisted";
        (!helped.is_empty()).then(|| Fault::new(cause, "It still counts, but sets no best."))
    }

    /// A second game on a board shows things that the first has not, so it is help in any earlier
    /// one that was left unfinished. `own` is the second game's record.
    fn note_second_game(&self, setup: &Setup, own: &Path) {
        for SavedGame { path, .. } in self.saved_on_board_of(setup) {
            // One that is open in another copy of the program is left alone: two may be racing.
            if path != own
                && let Ok(mut earlier) = self.resume(&path)
                && !earlier.record().tags.is_assisted()
            {
                earlier.change(|game| game.note_assistance(Assistance::Coach));
            }
        }
    }

    fn saved_on_board_of(&self, setup: &Setup) -> Vec<SavedGame> {
        let ids = setup.board_ids();
        // A record that cannot be read is reported when the saved games are listed.
        let read = |(path, about): &(PathBuf, Metadata)| read_saved(path, about).ok().flatten();
        let mut saved = Vec::from_iter(self.records(Folder::Playing).iter().filter_map(read));
        saved.retain(|saved| saved.setup.mode.can_be_won);
        // Working out a board's ids can mean generating its map, so the cheap test comes first.
        saved.retain(|saved| saved.setup.game == setup.game && saved.setup.size() == setup.size());
        saved.retain(|saved| saved.setup.board_ids().iter().any(|id| ids.contains(id)));
        saved
    }
}

/// An empty file whose presence says that the game of a record has had help.
pub(super) fn help_notice(record: &Path) -> PathBuf {
    record.with_extension("helped")
}

fn board_file(id: u64) -> String {
    format!("{id:016x}")
}
