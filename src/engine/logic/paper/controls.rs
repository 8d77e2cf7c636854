//! The keys and the mouse on paper. There is no pencil besides the moves, so every mark is a move.

use super::view::PaperView;
use crate::engine::board::{Cell, Content, Line, Mark};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{self, Edit, Sheet};
use crate::engine::logic::solver::{Clue, ClueName};
use crate::engine::rules::{
    Banner, BoardInput, Control, Controls, ControlsHelp, Guard, Intent, MouseButton, Tip, Tool,
};

const NOTHING_LEFT: &str = "Nothing there is left to mark.";

const fn tool(tool: Tool, meaning: &'static str) -> Tip {
    Tip(Control::Tool(tool), meaning)
}

const EDITING: [Tip; 9] = [
    tool(Tool::Undo, "undo"),
    Tip(Control::Run, "run"),
    tool(Tool::CrossRow, "row"),
    tool(Tool::CrossColumn, "column"),
    tool(Tool::Idea, "idea"),
    tool(Tool::Check, "check"),
    tool(Tool::Redo, "redo"),
    tool(Tool::Erase, "erase"),
    tool(Tool::Restart, "restart"),
];
const ENDING_AN_IDEA: [Tip; 2] = [tool(Tool::Confirm, "keep"), tool(Tool::DropIdea, "drop")];

impl Controls for PaperView {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        match *input {
            BoardInput::Choose(cell) | BoardInput::Mark(Mark::Flag, cell) => {
                self.mark(Content::Piece, &[cell])
            }
            BoardInput::RightClick(cell) | BoardInput::Mark(Mark::Cross, cell) => {
                self.mark(Content::Empty, &[cell])
            }
            BoardInput::Tool(tool, cell) => self.use_tool(tool, cell),
            BoardInput::Drag(MouseButton::Choosing, ref run) if self.has_runs_of_pieces() => {
                self.mark(Content::Piece, run)
            }
            BoardInput::Drag(_, ref run) => self.mark(Content::Empty, run),
            BoardInput::Run { start, ref passed } => {
                let content = self
                    .sheet
                    .marks
                    .at(start)
                    .filter(|_| self.has_runs_of_pieces());
                self.mark_blanks(
                    content.unwrap_or(Content::Empty),
                    CellSet::of(passed.iter().copied()),
                )
            }
            BoardInput::Direction(_) | BoardInput::Key(_) => None,
        }
    }

    /// Every mark can be undone.
    fn guard(&self, input: &BoardInput) -> Guard {
        match input {
            BoardInput::Choose(_) => Guard::AtFirst,
            _ => Guard::Never,
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let urgent: &[Tip] = if self.can_rewind {
            &[tool(Tool::Confirm, "rewind")]
        } else if self.is_trying_an_idea() {
            &ENDING_AN_IDEA
        } else {
            &[]
        };
        self.sheet.tips(urgent, &EDITING)
    }

    fn is_idle(&self, tool: Tool) -> bool {
        match tool {
            Tool::Undo => !self.can_undo,
            Tool::Redo => !self.can_redo,
            Tool::Clear => !self.sheet.has_a_clue_to_finish(),
            Tool::Check | Tool::Erase | Tool::Restart => !self.has_marks(),
            _ => false,
        }
    }

    fn retry_tips(&self) -> Vec<Tip> {
        self.sheet.retry_tips()
    }

    fn banner(&self) -> Option<Banner> {
        if self.can_rewind {
            return Some(Banner {
                title: "Rewind?",
                tips: vec![tool(
                    Tool::Confirm,
                    "goes back to before the first wrong mark",
                )],
            });
        }
        self.is_trying_an_idea().then(|| Banner {
            title: "Trying an idea",
            tips: vec![
                tool(Tool::Confirm, "keeps its marks"),
                tool(Tool::DropIdea, "takes them back"),
            ],
        })
    }

    fn prompt(&self) -> String {
        sheet::PROMPT.into()
    }

    fn help(&self, _has_coach: bool) -> ControlsHelp {
        sheet::help()
    }
}

impl PaperView {
    fn use_tool(&self, tool: Tool, cell: Cell) -> Option<Intent> {
        let command = match tool {
            Tool::Flag => return self.mark(Content::Piece, &[cell]),
            Tool::Cross => return self.mark(Content::Empty, &[cell]),
            Tool::CrossRow => return Some(self.cross_out(Line::Row(cell.row), cell)),
            Tool::CrossColumn => return Some(self.cross_out(Line::Col(cell.col), cell)),
            Tool::Clear => self.sheet.command_to_finish(cell),
            Tool::Erase => self.sheet.command_to_mark(None, &[cell]),
            Tool::Undo => Edit::Undo.to_string(),
            Tool::Redo => Edit::Redo.to_string(),
            Tool::Restart => Edit::Restart.to_string(),
            Tool::Check => Edit::Check.to_string(),
            Tool::Confirm if self.can_rewind => Edit::Rewind.to_string(),
            Tool::Confirm | Tool::Idea if self.is_trying_an_idea() => Edit::Keep.to_string(),
            Tool::Confirm => return None,
            Tool::Idea => Edit::Try.to_string(),
            Tool::DropIdea => Edit::Drop.to_string(),
        };
        Some(Intent::Play(command))
    }

    /// Nobody places pieces in a run unless they can stand side by side.
    fn has_runs_of_pieces(&self) -> bool {
        self.sheet.puzzle.fleet().is_some()
    }

    /// Crosses out the rest of a line. Where a board has areas, the player means that the line's
    /// pieces are in the cursor's, so that is spared. Once the line is done, its other cells follow.
    fn cross_out(&self, line: Line, cursor: Cell) -> Intent {
        let Sheet { puzzle, marks, .. } = &self.sheet;
        let whole = CellSet::line(puzzle.size, line);
        let area = self
            .sheet
            .clues_through(cursor)
            .into_iter()
            .find(|clue| matches!(clue.name, ClueName::Area(_)));
        let is_wanting = |clue: &Clue| clue.rest(*marks).count > 0;
        let cells = match area {
            Some(area) if is_wanting(&area) && puzzle.total(line).is_some_and(is_wanting) => {
                let (outside, undecided) = (whole.without(area.cells), puzzle.open(self.evident()));
                if outside.meets(undecided) {
                    outside
                } else {
                    area.cells.without(whole)
                }
            }
            Some(_) | None => whole,
        };
        self.mark_blanks(Content::Empty, cells)
            .unwrap_or_else(|| Intent::Refuse(NOTHING_LEFT.into()))
    }

    /// `None` if all of them have a mark.
    fn mark_blanks(&self, content: Content, cells: CellSet) -> Option<Intent> {
        let blanks = cells.and(self.sheet.puzzle.open(self.sheet.marks)).cells();
        (!blanks.is_empty())
            .then(|| Intent::Play(self.sheet.command_to_mark(Some(content), &blanks)))
    }

    /// Marks a run of cells or, where that leaves nothing to mark, erases that mark from them.
    fn mark(&self, content: Content, run: &[Cell]) -> Option<Intent> {
        let marked = |cell| self.sheet.marks.at(cell);
        let is_erasing = match *run {
            [] => return None,
            [cell] => marked(cell) == Some(content),
            // A run may start on a ship in order to lengthen it.
            _ => run.iter().all(|&cell| marked(cell).is_some()),
        };
        let (old, new) = if is_erasing {
            (Some(content), None)
        } else {
            (None, Some(content))
        };
        // A run leaves the other kind of mark alone, so that it can pass over a finished part.
        let mut cells = run.to_vec();
        cells.retain(|&cell| run.len() == 1 || marked(cell) == old);
        if cells.is_empty() {
            return Some(Intent::Refuse(NOTHING_LEFT.into()));
        }
        Some(Intent::Play(self.sheet.command_to_mark(new, &cells)))
    }
}
