//! The steps through which a lesson or an island leads its player, as their files spell them.

use serde::Deserialize;

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct ScriptStep {
    pub say: String,
    #[serde(flatten)]
    pub goal: Goal,
    /// A cell from which `finish` makes all the goal's marks, if the step is there to show that.
    pub finish: Option<String>,
}

/// What ends a step.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Put the cursor on this cell.
    Look(String),
    Flag(String),
    Cross(String),
    /// Play this command.
    Play(String),
    /// Show by any moves what these cells hold. Their names have spaces between them.
    Piece(String),
    Empty(String),
}

impl Goal {
    pub fn target(&self) -> &str {
        let (Self::Look(target)
        | Self::Flag(target)
        | Self::Cross(target)
        | Self::Play(target)
        | Self::Piece(target)
        | Self::Empty(target)) = self;
        target
    }
}
