//! Passes input to the game's controls, and holds back the moves that look like slips.

use super::Playthrough;
use crate::engine::board::{Cell, Content, Mark};

use crate::engine::play::request::Reply;
use crate::engine::rules::{
    BoardInput, Control, Controls, Guard, HeldPencil, Intent, PencilUse, Pick, Tip, Tool,
};
use crate::text::Refused;

/// Where the tip on confirming goes: after those of the two main keys, which keep their places so
/// that a second click on one cannot confirm.
const PLACE_OF_CONFIRM: usize = 2;

impl Playthrough {
    pub fn controls(&self) -> &dyn Controls {
        if self.holds_pencil {
            &HeldPencil
        } else {
            self.session().controls()
        }
    }

    /// Whether some input must not come from a held key or a stray click.
    pub fn needs_guard(&self, input: &BoardInput) -> bool {
        match self.controls().guard(input) {
            Guard::Never => false,
            Guard::AtFirst => self.session().move_count() == 0,
            Guard::Always => true,
        }
    }

    /// The keys that work now, the most important first.
    pub fn tips(&self) -> Vec<Tip> {
        let mut tips = self.controls().tips();
        if self.is_warning() {
            let confirm = Tip(Control::Tool(Tool::Confirm), "do it anyway");
            tips.insert(PLACE_OF_CONFIRM.min(tips.len()), confirm);
        }
        tips.retain(|&Tip(control, _)| match control {
            Control::Select => !self.is_confirmed_by_select(),
            Control::Hint => self.session().setup().mode.has_coach,
            Control::Odds => self.session().setup().mode.has_coach && self.lesson().is_none(),
            _ => true,
        });
        // These may be a player's first moves.
        if self.instruction().is_some_and(|told| told.errand.is_some()) {
            tips.sort_by_key(|&Tip(control, _)| control != Control::Arrows);
        }
        tips
    }

    /// Whether a key that is listed can do nothing yet.
    pub fn is_idle(&self, control: Control) -> bool {
        let Control::Tool(tool) = control else {
            return false;
        };
        match self
            .controls()
            .respond(&BoardInput::Tool(tool, Cell::default()))
        {
            Some(Intent::Pencil(PencilUse::Undo)) => self.stroke_to_undo().is_none(),
            // It works only on a clue, whose card offers it.
            Some(Intent::Pencil(PencilUse::ClearBy(_))) => true,
            _ => self.controls().is_idle(tool),
        }
    }

    pub fn is_warning(&self) -> bool {
        self.warned_of.is_some()
    }

    /// Without a cursor, moves are made by the arrows, so the select key cannot be a repeat of one.
    pub fn is_confirmed_by_select(&self) -> bool {
        self.is_warning() && !self.controls().has_cursor()
    }

    /// Whether choosing this cell now would be held back as a repeat.
    pub fn has_just_played(&self, cell: Cell) -> bool {
        self.just_played == Some(cell)
    }

    /// Nobody types a command twice by accident, so typing it again confirms it.
    pub(super) fn take_command(
        &mut self,
        typed: &str,
        warned_of: Option<String>,
    ) -> Result<Reply, Refused> {
        if let Ok(cell) = self.session().parse_cell(typed)
            && let Some(Intent::Pick(pick)) = self.controls().respond(&BoardInput::Choose(cell))
            && warned_of.as_ref() != Some(&pick.command)
            && let Some(warning) = self.warning_against(&pick)
        {
            return Ok(self.warn(warning, pick.command));
        }
        self.play(typed)
    }

    pub(super) fn follow(
        &mut self,
        intent: Intent,
        just_played: Option<Cell>,
    ) -> Result<Reply, Refused> {
        match intent {
            Intent::Play(command) => self.play(&command),
            Intent::Pick(pick) => self.pick(pick, just_played),
            Intent::Warn { warning, command } => Ok(self.warn(warning, command)),
            Intent::Pencil(pencil_use) => self.use_pencil(pencil_use),
            Intent::Ask(question) => Ok(Reply::Ask(question)),
            Intent::Refuse(why) => Err(why),
        }
    }

    /// A key or a click can come twice by accident, so picking again never confirms anything.
    fn pick(&mut self, pick: Pick, just_played: Option<Cell>) -> Result<Reply, Refused> {
        if just_played == Some(pick.cell) {
            self.just_played = just_played;
            self.session().check(&pick.command)?;
            return Ok(self.warn("That is the same cell again.".into(), pick.command));
        }
        match self.warning_against(&pick) {
            Some(warning) => Ok(self.warn(warning, pick.command)),
            None => self.play_chosen(&pick.command),
        }
    }

    /// Plays a move and, if it is a cell, remembers that cell in case it is chosen again.
    pub(super) fn play_chosen(&mut self, command: &str) -> Result<Reply, Refused> {
        let reply = self.play(command)?;
        self.just_played = self.session().parse_cell(command).ok();
        Ok(reply)
    }

    fn warn(&mut self, warning: String, command: String) -> Reply {
        self.warned_of = Some(command);
        Reply::Warned(warning)
    }

    /// Why a pick is more likely a slip than meant.
    fn warning_against(&self, pick: &Pick) -> Option<String> {
        let (&Pick { cell, content, .. }, guide) = (pick, self.guide.as_ref());
        if let Some(warning) = guide.and_then(|guide| guide.warning_against(pick, self.session())) {
            return Some(warning);
        }
        let name = self.session().labels().name(cell);
        match (self.mark_at(cell)?, content) {
            (Mark::Cross, Content::Piece) => Some(format!("You crossed {name} out.")),
            (Mark::Flag, Content::Empty) => Some(format!("You flagged {name}.")),
            (Mark::Flag, Content::Piece) if self.hint()?.wrong_mark == Some((cell, Mark::Flag)) => {
                Some(format!("The hint says that your flag at {name} is wrong."))
            }
            _ => None,
        }
    }
}
