//! The keys and the mouse in the jungle: a cursor and a menu while building, and then walking.

use super::menu;
use super::rules::{Jungle, Move, View};
use crate::engine::board::Direction;
use crate::engine::rules::{
    BoardInput, COACH_TIPS, Control, Controls, Guard, Intent, MenuItem, Notation, PENCIL_TIPS,
    PencilUse, Tip, Tool, with_the_pencil,
};

impl View {
    fn is_walking(&self) -> bool {
        self.building().is_none()
    }
}

impl Controls for View {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        let is_walking = self.is_walking();
        match *input {
            BoardInput::Direction(direction) => is_walking.then(|| walk(self, direction)),
            BoardInput::Choose(cell) if is_walking && cell != self.position => {
                Some(walk(self, self.position.direction_to(cell)))
            }
            BoardInput::Choose(cell) => Some(menu::at(self, cell)),
            BoardInput::Key(key) => {
                let mut items = self.menu();
                items.extend(is_walking.then(|| menu::sort(self)));
                Some(items.into_iter().find(|item| item.key == key)?.intent)
            }
            BoardInput::Tool(Tool::Flag | Tool::Cross, _) if is_walking => {
                Some(Intent::Pencil(PencilUse::PickUp))
            }
            _ => with_the_pencil(input),
        }
    }

    /// Steps by the arrows are left out, since they are meant to repeat.
    fn guard(&self, input: &BoardInput) -> Guard {
        match input {
            BoardInput::Choose(_) if self.is_walking() => Guard::Always,
            _ => Guard::Never,
        }
    }

    fn has_cursor(&self) -> bool {
        !self.is_walking()
    }

    fn goto_verb(&self) -> Option<&'static str> {
        Some("build")
    }

    fn tips(&self) -> Vec<Tip> {
        let options = Tip(Control::Select, "options");
        if self.is_walking() {
            [
                &[Tip(Control::Arrows, "walk"), options],
                &COACH_TIPS[..],
                &PENCIL_TIPS,
            ]
            .concat()
        } else {
            vec![
                Tip(Control::Arrows, "move"),
                options,
                Tip(Control::Goto, "go to"),
            ]
        }
    }

    fn retry_tips(&self) -> Vec<Tip> {
        vec![Tip(Control::Arrows, "try a step")]
    }

    fn menu(&self) -> Vec<MenuItem> {
        [menu::steps(self), menu::commands(self)].concat()
    }
}

fn walk(view: &View, direction: Direction) -> Intent {
    let command = Jungle::command(view, &Move::Walk(direction));
    let leaves_the_map = view.size().step(view.position, direction).is_none();
    if leaves_the_map && view.quest.is_some() {
        let warning = "That step leaves the map, and puts you back at (0,0).".into();
        return Intent::Warn { warning, command };
    }
    Intent::Play(command)
}
