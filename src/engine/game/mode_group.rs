//! The groups in which a game's modes are offered.

use super::description::Game;
use super::mode::Mode;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum ModeGroup {
    #[strum(serialize = "The original")]
    Original,
    #[strum(serialize = "Logic: never a guess")]
    Logic,
    #[strum(serialize = "Skill and luck")]
    SkillAndLuck,
}

impl Game {
    pub fn group_of(&self, mode: &Mode) -> ModeGroup {
        if mode == self.original() {
            ModeGroup::Original
        } else if mode.is_puzzle() {
            ModeGroup::Logic
        } else {
            ModeGroup::SkillAndLuck
        }
    }

    /// Its modes as a player is offered them: by group, and with a logic puzzle before a warm-up.
    pub fn modes_by_group(&self) -> Vec<&'static Mode> {
        let mut modes = Vec::from_iter(self.modes);
        modes.sort_by_key(|mode| (self.group_of(mode), !mode.is_logic_puzzle()));
        modes
    }
}
