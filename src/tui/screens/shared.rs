//! The dialog that opens what a friend has shared: a code, a result, a link or a grid.

use ratatui::layout::Rect;

use super::dealing::{deal, open, open_code};
use super::today::Today;
use crate::catalog::games;
use crate::config::keys::Action;
use crate::engine::formats::{Shared, share};
use crate::engine::game::NamedBoard;
use crate::text::{Fault, clean};
use crate::tui::controls::prompt_box::PromptBox;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Message, Pasted, Screen, Surface, Transition};

/// Enough for most links, and for what is said of a faulty grid.
const WIDTH: u16 = 70;

pub struct OpenShared {
    prompt: PromptBox,
    /// The field has only one line, and a grid needs its own.
    pasted: Option<Pasted>,
}

impl OpenShared {
    pub fn typing(start: &str) -> Self {
        let question = "Type or paste a code, a shared result, a puzz.link address or a grid.";
        let mut prompt = PromptBox::new("Play a shared board", question, TextField::holding(start));
        (prompt.width, prompt.verb) = (WIDTH, Some("play"));
        Self {
            prompt,
            pasted: None,
        }
    }

    pub fn pasting(pasted: Pasted) -> Self {
        let dialog = Self::typing(&pasted.line());
        Self {
            pasted: Some(pasted),
            ..dialog
        }
    }

    /// What was pasted, unless it has been edited since.
    fn text(&self) -> &str {
        let typed = self.prompt.field.text();
        let unedited = self
            .pasted
            .as_ref()
            .filter(|pasted| clean(&pasted.line()) == clean(typed));
        unedited.map_or(typed.trim(), Pasted::whole)
    }

    fn open(&self, context: &mut Context) -> Result<Transition, Fault> {
        let mut warnings = Vec::new();
        let opened = match share::read(games(), self.text(), &mut warnings)? {
            Shared::Daily(game, mode, date) => open(NamedBoard::Daily(game, mode, date), context)?,
            Shared::Day(date) => Transition::Replace(Box::new(Today::on(date, context))),
            Shared::Code(setup) => open_code(*setup, context)?,
            Shared::Board(draft) => deal(*draft, false, context)?,
        };
        warnings
            .into_iter()
            .for_each(|warning| context.notify(warning));
        Ok(opened)
    }
}

impl Screen for OpenShared {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        self.prompt.draw(surface, area);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => match self.open(context) {
                Ok(transition) => return transition,
                Err(fault) => self.prompt.complain(fault.lines().join("\n")),
            },
            _ => self.prompt.field.edit(&message),
        }
        if let Message::Paste(pasted) = message {
            self.pasted = Some(pasted);
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        self.prompt.tips()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn takes_a_grid(&self) -> bool {
        true
    }
}
