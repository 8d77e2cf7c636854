//! The keys and the mouse in a survey, where a wrong move costs a life and the pencil only takes notes.

use super::rules::SurveyView;
use crate::engine::board::Content;
use crate::engine::logic::sheet;
use crate::engine::rules::{
    BoardInput, Control, Controls, ControlsHelp, Guard, Intent, PencilUse, Pick, Tip, Tool,
    with_the_pencil,
};

impl Controls for SurveyView {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        let sheet = &self.sheet;
        let pick = |cell, content, command| {
            Intent::Pick(Pick {
                cell,
                content,
                command,
            })
        };
        Some(match *input {
            BoardInput::Choose(cell) if sheet.marks.at(cell) != Some(Content::Empty) => {
                pick(cell, Content::Piece, sheet.terms.labels.notation(cell))
            }
            BoardInput::Choose(cell) | BoardInput::Tool(Tool::Clear, cell) => {
                Intent::Play(sheet.command_to_finish(cell))
            }
            BoardInput::Tool(Tool::Cross, cell) | BoardInput::RightClick(cell) => pick(
                cell,
                Content::Empty,
                sheet.command_to_mark(Some(Content::Empty), &[cell]),
            ),
            BoardInput::Tool(Tool::Flag, cell) => Intent::Pencil(PencilUse::Cycle(cell)),
            BoardInput::Drag(..) => {
                Intent::Refuse("A wrong move costs a life here, so a drag plays none.".into())
            }
            _ => return with_the_pencil(input),
        })
    }

    fn guard(&self, input: &BoardInput) -> Guard {
        match input {
            BoardInput::Choose(_)
            | BoardInput::Tool(Tool::Cross, _)
            | BoardInput::RightClick(_) => Guard::Always,
            _ => Guard::Never,
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let notes = [
            Tip(Control::Tool(Tool::Flag), "pencil note"),
            Tip(Control::Tool(Tool::Undo), "undo a note"),
        ];
        self.sheet.tips(&[], &notes)
    }

    fn is_idle(&self, tool: Tool) -> bool {
        tool == Tool::Clear && !self.sheet.has_a_clue_to_finish()
    }

    fn retry_tips(&self) -> Vec<Tip> {
        self.sheet.retry_tips()
    }

    fn prompt(&self) -> String {
        sheet::PROMPT.into()
    }

    fn help(&self, _has_coach: bool) -> ControlsHelp {
        sheet::help()
    }
}
