//! All that the player has chosen for a new game of one mode.

use std::path::PathBuf;

use crate::engine::board::BoardSource;
use crate::engine::game::{COLS, Game, Mode, Parameter, ROWS, SetupDraft};
use crate::stats::{History, Standing};
use crate::text::{Fault, clean};
use crate::tui::framework::{Context, Transition};
use crate::tui::screens::dealing::deal;

pub struct Choices {
    pub draft: SetupDraft,
    /// The file that the board comes from, if any.
    pub file: Option<PathBuf>,
    /// Why that file cannot be played.
    pub file_fault: Option<Fault>,
    pub is_coached: bool,
}

impl Choices {
    /// A new board of a mode, at the size or the level that was chosen last.
    pub fn usual(game: &'static Game, mode: &'static Mode, context: &Context) -> Self {
        let mut draft = context.config().draft(game);
        context.store.enter_mode(&mut draft, mode);
        if mode == game.original()
            && let Some(size) = context.store.chosen_size(game, draft.size())
        {
            draft
                .chosen
                .extend([(ROWS.key, size.rows), (COLS.key, size.cols)]);
        }
        Self {
            draft,
            file: None,
            file_fault: None,
            is_coached: false,
        }
    }

    /// Why the game cannot be started, if that is known without dealing it.
    pub fn fault(&self) -> Option<Fault> {
        self.file_fault
            .clone()
            .or_else(|| self.draft.resolve(0).err())
    }

    /// Loads a board file into the draft. `None` goes back to a board dealt from a seed.
    pub fn use_file(&mut self, file: Option<PathBuf>, context: &mut Context) {
        self.draft.board = BoardSource::Seed;
        self.file_fault = None;
        if let Some(path) = &file {
            let mut warnings = Vec::new();
            self.file_fault = context
                .folder
                .load(&mut self.draft, path, &mut warnings)
                .err();
            context.report(warnings);
        }
        self.file = file;
    }

    /// Empty if there is no file.
    pub fn file_name(&self) -> String {
        clean(&self.file.clone().unwrap_or_default().to_string_lossy())
    }

    /// Sets a number. If the board file had decided that number, the file is dropped.
    pub fn choose(&mut self, parameter: &Parameter, value: usize) {
        if self.draft.fixed_by_board(parameter).is_some() || self.draft.board.is_drawn() {
            self.file = None;
            self.draft.board = BoardSource::Seed;
        }
        self.draft.chosen.insert(parameter.key, value);
    }

    /// The player's record with these very choices. `None` until such a game has been finished.
    pub fn standing(&self, history: &History) -> Option<Standing> {
        Standing::on(&self.draft.resolve(0).ok()?, history)
    }

    pub fn start(&self, context: &Context) -> Result<Transition, Fault> {
        if let Some(fault) = &self.file_fault {
            return Err(fault.clone());
        }
        deal(
            self.draft.clone(),
            self.is_coached && self.draft.mode.has_coach,
            context,
        )
    }
}
