//! The jungle's own menus, and the questions that they ask.

use std::rc::Rc;

use super::notation::read_name;
use super::rules::{Jungle, Move, Phase, Refusal, View, check_vacant};
use crate::engine::board::{Cell, Direction};
use crate::engine::rules::{Command, Intent, MenuItem, Notation};
use crate::text::Refused;

const INSERT: &str = "Insert an animal";
const REMOVE: &str = "Remove an animal";

/// The four steps, once there is a world to walk in.
pub fn steps(view: &View) -> Vec<MenuItem> {
    if view.phase != Phase::Exploring {
        return Vec::new();
    }
    let step = |key, label, direction| MenuItem::new(key, label, play(view, Move::Walk(direction)));
    vec![
        step('w', "up", Direction::Up),
        step('a', "left", Direction::Left),
        step('s', "down", Direction::Down),
        step('d', "right", Direction::Right),
    ]
}

/// Everything else that can be done now.
pub fn commands(view: &View) -> Vec<MenuItem> {
    let Some(animals) = view.building() else {
        let exit = match view.quest {
            Some(_) => Intent::Confirm {
                question: "Give up this expedition?",
                command: Command::of::<Jungle>(view, &Move::Exit),
            },
            None => play(view, Move::Exit),
        };
        return vec![
            MenuItem::new('i', "Observed", play(view, Move::ShowObserved)),
            MenuItem::new('n', "Sort A-Z", play(view, Move::Sort)),
            MenuItem::new('e', "Exit", exit),
        ];
    };
    let view = Rc::new(view.clone());
    let remove = if animals.is_empty() {
        Intent::Refuse(refused(&view, Refusal::NoAnimals))
    } else {
        ask_cell(REMOVE, &view, remove_at)
    };
    vec![
        MenuItem::new('1', INSERT, ask_cell(INSERT, &view, insert_at)),
        MenuItem::new('2', REMOVE, remove),
        MenuItem::new('3', "Explore the world", play(&view, Move::Explore)),
        MenuItem::new('4', "Save the world", Intent::SaveBoard),
        MenuItem::new('5', "Load a world", Intent::LoadBoard),
    ]
}

fn play(view: &View, chosen: Move) -> Intent {
    Intent::play::<Jungle>(view, &chosen)
}

fn refused(view: &View, refusal: Refusal) -> Refused {
    Refused(Jungle::refusal(view, &refusal))
}

fn ask_cell(
    title: &'static str,
    view: &Rc<View>,
    then: fn(&Rc<View>, Cell) -> Result<Intent, Refused>,
) -> Intent {
    let view = Rc::clone(view);
    Intent::AskCell {
        title,
        read: Rc::new(move |cell| then(&view, cell)),
    }
}

/// The cell is checked first, so that nobody types a name in vain.
fn insert_at(view: &Rc<View>, cell: Cell) -> Result<Intent, Refused> {
    if let Some(animals) = view.building() {
        check_vacant(animals, view.size(), cell).map_err(|refusal| refused(view, refusal))?;
    }
    let view = Rc::clone(view);
    let read = move |typed: &str| Ok(play(&view, Move::Insert(cell, read_name(typed)?)));
    Ok(Intent::AskName {
        title: INSERT,
        cell,
        read: Rc::new(read),
    })
}

fn remove_at(view: &Rc<View>, cell: Cell) -> Result<Intent, Refused> {
    if view
        .building()
        .is_some_and(|animals| animals.contains_key(&cell))
    {
        Ok(play(view, Move::Remove(cell)))
    } else {
        Err(refused(view, Refusal::Vacant(cell)))
    }
}
