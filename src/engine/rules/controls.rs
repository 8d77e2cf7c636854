//! How a board is played: what input means on it, and what the player is told about that.
//!
//! Each kind of play has controls of its own. The controller and the front ends only pass input on.

use super::intent::{BoardInput, Intent, MenuItem, MouseButton, PencilUse, Pick, Tool};
use crate::engine::board::{Cell, Content, Labels, Mark};

pub trait Controls {
    /// `None` for input that means nothing here. An arrow then moves the cursor.
    fn respond(&self, input: &BoardInput) -> Option<Intent>;

    fn guard(&self, input: &BoardInput) -> Guard {
        match input {
            BoardInput::Choose(_) => Guard::Always,
            _ => Guard::Never,
        }
    }

    /// False while the arrows move a figure on the board instead.
    fn has_cursor(&self) -> bool {
        true
    }

    /// Whether choosing this cell is a move in itself, so that the move can be typed as the cell.
    fn is_a_move(&self, cell: Cell) -> bool {
        let intent = self.respond(&BoardInput::Choose(cell));
        self.has_cursor() && intent.is_some_and(|intent| intent.command().is_some())
    }

    /// What "Go to" does to the cell that is typed: "dig". `None` if it only moves the cursor.
    fn goto_verb(&self) -> Option<&'static str> {
        None
    }

    /// The keys that work now, the most important first.
    fn tips(&self) -> Vec<Tip>;

    /// Whether a tool that is listed has nothing to act on anywhere on the board.
    fn is_idle(&self, _tool: Tool) -> bool {
        false
    }

    fn lists(&self, control: Control) -> bool {
        self.tips().iter().any(|&Tip(own, _)| own == control)
    }

    /// The tips for a review, in which one move is tried again and nothing else can be done.
    fn retry_tips(&self) -> Vec<Tip> {
        vec![
            Tip(Control::Arrows, "move"),
            Tip(Control::Select, "try"),
            Tip(Control::Goto, "go to"),
        ]
    }

    /// What to keep beside the board while some keys have a special meaning.
    fn banner(&self) -> Option<Banner> {
        None
    }

    /// The moves that have a key of their own.
    fn menu(&self) -> Vec<MenuItem> {
        Vec::new()
    }

    /// How plain mode asks for a move.
    fn prompt(&self) -> String {
        let choice = |item: &MenuItem| format!("{} {}", item.key.to_uppercase(), item.label);
        format!(
            "Choose: {}.",
            Vec::from_iter(self.menu().iter().map(choice)).join(", ")
        )
    }

    fn help(&self, has_coach: bool) -> ControlsHelp {
        ControlsHelp::usual(has_coach)
    }
}

const ASSISTANCE: &str =
    "A game played with a hint or the odds is called assisted. It still counts, but sets no best.";
const TYPED_MARKS: &str = "Pencil marks: flag CELL, cross CELL, undo and marks. clue CELL restates a clue, and clear CELL crosses out what it alone clears.";
const ODDS_AND_MENU: &str = "Also: odds for the coach's figures, and menu to leave the game for later. A hint or the odds mark a game as assisted.";
const MENU: &str = "Also: menu, to leave the game for later.";

/// When some input must not come from a held key or a stray click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    Never,
    /// Only before the first move, so that the key which opened the board does not make it.
    AtFirst,
    Always,
}

/// A key, by what it does. The player's settings say which key that is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Arrows,
    Select,
    Goto,
    Hint,
    Odds,
    /// Starts or ends a run of marks.
    Run,
    Tool(Tool),
    /// A key of the game's own, which no setting changes.
    Key(char),
}

/// A key, and a word or two on what it does now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tip(pub Control, pub &'static str);

pub struct Banner {
    pub title: &'static str,
    pub tips: Vec<Tip>,
}

/// Paragraphs for the help.
pub struct ControlsHelp {
    /// About this very position, so they go before the rules. The others follow the rules.
    pub first: Vec<String>,
    pub on_screen: Vec<&'static str>,
    /// For plain mode.
    pub typed: Vec<&'static str>,
}

impl ControlsHelp {
    /// For a board on which the pencil works.
    pub fn usual(has_coach: bool) -> Self {
        let mut on_screen = Vec::from_iter(include_str!("../../../assets/help/board.txt").lines());
        on_screen.extend(has_coach.then_some(ASSISTANCE));
        let more = if has_coach { ODDS_AND_MENU } else { MENU };
        Self {
            first: Vec::new(),
            on_screen,
            typed: vec![TYPED_MARKS, more],
        }
    }
}

pub const COACH_TIPS: [Tip; 2] = [Tip(Control::Hint, "hint"), Tip(Control::Odds, "odds")];

pub const PENCIL_TIPS: [Tip; 4] = [
    Tip(Control::Tool(Tool::Flag), "flag"),
    Tip(Control::Tool(Tool::Cross), "cross"),
    Tip(Control::Tool(Tool::Undo), "undo"),
    Tip(Control::Tool(Tool::Clear), "clear by clue"),
];

/// What input means to the pencil. Controls pass on to this whatever they have no use for.
pub fn with_the_pencil(input: &BoardInput) -> Option<Intent> {
    let pencil_use = match *input {
        BoardInput::Mark(mark, cell) => PencilUse::Toggle(mark, cell),
        BoardInput::Tool(Tool::Flag, cell) => PencilUse::Toggle(Mark::Flag, cell),
        BoardInput::Tool(Tool::Cross, cell) => PencilUse::Toggle(Mark::Cross, cell),
        BoardInput::Tool(Tool::Clear, cell) => PencilUse::ClearBy(cell),
        BoardInput::Tool(Tool::Undo, _) => PencilUse::Undo,
        BoardInput::RightClick(cell) => PencilUse::Cycle(cell),
        BoardInput::Drag(MouseButton::Marking, ref cells) => PencilUse::Run(cells.clone()),
        _ => return None,
    };
    Some(Intent::Pencil(pencil_use))
}

/// The controls of a game that brings none: a move is the choice of a cell.
#[derive(Debug, Clone, Copy)]
pub struct Aiming {
    pub labels: Labels,
    /// What the player does to a cell: "dig".
    pub verb: &'static str,
}

impl Controls for Aiming {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        match *input {
            BoardInput::Choose(cell) => Some(Intent::Pick(Pick {
                cell,
                content: Content::Piece,
                command: self.labels.notation(cell),
            })),
            _ => with_the_pencil(input),
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let own = [
            Tip(Control::Arrows, "move"),
            Tip(Control::Select, self.verb),
        ];
        [
            &own[..],
            &COACH_TIPS,
            &PENCIL_TIPS,
            &[Tip(Control::Goto, "go to")],
        ]
        .concat()
    }

    fn goto_verb(&self) -> Option<&'static str> {
        Some(self.verb)
    }

    fn prompt(&self) -> String {
        format!("Where do you {}?", self.verb)
    }
}

/// The controls while a player who has no cursor holds the pencil.
pub struct HeldPencil;

impl Controls for HeldPencil {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        with_the_pencil(input)
    }

    fn guard(&self, _: &BoardInput) -> Guard {
        Guard::Never
    }

    fn tips(&self) -> Vec<Tip> {
        let own = [
            Tip(Control::Arrows, "move"),
            Tip(Control::Select, "walk on"),
        ];
        [&own[..], &PENCIL_TIPS, &[Tip(Control::Goto, "go to")]].concat()
    }
}
