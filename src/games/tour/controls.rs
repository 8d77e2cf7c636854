//! The keys and the mouse on a tour: those of the stop's own game, or a choice between two stops.

use super::route::Offer;
use super::rules::View;
use super::words;
use crate::engine::board::Cell;
use crate::engine::rules::{
    BoardInput, Clues, Control, Controls, ControlsHelp, Guard, Intent, MenuItem, Question,
    Reminder, Tip,
};

pub const LEAVE: &str = "leave";
const LEAVE_KEY: char = 'e';

/// The command that goes to the offer with this index.
pub fn go(index: usize) -> String {
    format!("go {}", index + 1)
}

impl View {
    fn of_the_stop(&self) -> Option<&dyn Controls> {
        Some(self.at()?.game.controls())
    }

    fn ask_to_leave(&self) -> Option<Intent> {
        Some(Intent::Ask(Question::YesOrNo {
            question: words::leaving(self, self.at()?),
            command: LEAVE.into(),
        }))
    }
}

impl Controls for View {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        let Some(stop) = self.of_the_stop() else {
            return match *input {
                BoardInput::Choose(cell) => Some(Intent::Play(go(cell.col))),
                BoardInput::Key(key) => {
                    Some(self.menu().into_iter().find(|item| item.key == key)?.intent)
                }
                _ => None,
            };
        };
        match (input, stop.respond(input)) {
            (BoardInput::Key(LEAVE_KEY), _) => self.ask_to_leave(),
            // The stop's own menu would offer to give up, without saying what that costs.
            (_, Some(Intent::Ask(Question::Menu { .. }))) => None,
            (_, intent) => intent,
        }
    }

    fn guard(&self, input: &BoardInput) -> Guard {
        match (self.of_the_stop(), input) {
            (Some(stop), _) => stop.guard(input),
            (None, BoardInput::Choose(_)) => Guard::Always,
            (None, _) => Guard::Never,
        }
    }

    fn has_cursor(&self) -> bool {
        self.of_the_stop().is_none_or(Controls::has_cursor)
    }

    fn is_a_move(&self, cell: Cell) -> bool {
        self.of_the_stop().is_some_and(|stop| stop.is_a_move(cell))
    }

    fn goto_verb(&self) -> Option<&'static str> {
        self.of_the_stop()?.goto_verb()
    }

    fn tips(&self) -> Vec<Tip> {
        let Some(stop) = self.of_the_stop() else {
            return vec![
                Tip(Control::Arrows, "choose"),
                Tip(Control::Select, "set sail"),
                Tip(Control::Hint, "hint (no high score)"),
            ];
        };
        let mut tips = stop.tips();
        tips.retain(|tip| stop.has_cursor() || tip.0 != Control::Select);
        let before_help = tips.iter().take_while(|tip| tip.0 != Control::Hint).count();
        tips.insert(before_help, Tip(Control::Key(LEAVE_KEY), LEAVE));
        tips
    }

    fn menu(&self) -> Vec<MenuItem> {
        let Some(stop) = self.of_the_stop() else {
            let item = |((key, offer), index): ((char, &Offer), usize)| {
                MenuItem::new(key, &offer.stop.name, Intent::Play(go(index)))
            };
            return ('1'..).zip(&self.offers).zip(0..).map(item).collect();
        };
        let mut items = stop.menu();
        items.retain(|item| item.key != LEAVE_KEY);
        items
    }

    fn prompt(&self) -> String {
        match self.at().map(|visit| &visit.game) {
            None => "Where next? Type go 1 or go 2.".into(),
            Some(game) if game.controls().has_cursor() => {
                format!(
                    "{} Type a cell such as {}, or {LEAVE}.",
                    game.controls().prompt(),
                    game.example_cell()
                )
            }
            Some(game) => game.controls().prompt(),
        }
    }

    fn help(&self, has_coach: bool) -> ControlsHelp {
        let rule = self
            .at()
            .map(|visit| format!("{}: {}", visit.stop.name, visit.stop.briefing().rule));
        let gear = self
            .gear
            .iter()
            .map(|gear| format!("{}.", words::gear(gear)));
        ControlsHelp {
            first: rule.into_iter().chain(gear).collect(),
            ..ControlsHelp::usual(has_coach)
        }
    }
}

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.at()
            .is_some_and(|visit| visit.game.clues().can_mark(cell))
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        self.at()?.game.clues().reminder(cell)
    }
}
