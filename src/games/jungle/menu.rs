//! The jungle's own menus, and the questions that they ask.

use std::rc::Rc;

use super::LABELS;
use super::notation::read_name;
use super::rules::{Jungle, Move, Phase, Refusal, View, check_vacant};
use super::species::species;
use crate::engine::board::{Cell, Direction};
use crate::engine::rules::{Intent, MenuItem, Notation, Question};
use crate::text::Refused;

const INSERT: &str = "Insert an animal";

/// The four steps, once there is a world to walk in.
pub fn steps(view: &View) -> Vec<MenuItem> {
    if view.phase != Phase::Exploring {
        return Vec::new();
    }
    let step = |key, label, direction| MenuItem::new(key, label, play(view, Move::Walk(direction)));
    // The sandbox keeps the words of the exercise that it came from.
    let (up, down) = match view.quest {
        None => ("forward", "backward"),
        Some(_) => ("up", "down"),
    };
    vec![
        step('w', up, Direction::Up),
        step('a', "left", Direction::Left),
        step('s', down, Direction::Down),
        step('d', "right", Direction::Right),
    ]
}

/// Everything else that can be done now.
pub fn commands(view: &View) -> Vec<MenuItem> {
    let Some(animals) = view.building() else {
        return while_exploring(view);
    };
    let view = Rc::new(view.clone());
    let remove = if animals.is_empty() {
        Intent::Refuse(refused(&view, Refusal::NoAnimals))
    } else {
        ask_cell(&view, remove_at)
    };
    vec![
        MenuItem::new('1', INSERT, ask_cell(&view, insert_at)),
        MenuItem::new('2', "Remove an animal", remove),
        MenuItem::new('3', "Explore the world", play(&view, Move::Explore)),
        MenuItem::new('4', "Save the world", Intent::Ask(Question::FileToSave)),
        MenuItem::new('5', "Load a world", Intent::Ask(Question::FileToLoad)),
        MenuItem::new('6', "Scatter some for me", play(&view, Move::Scatter)),
    ]
}

fn while_exploring(view: &View) -> Vec<MenuItem> {
    let list = MenuItem::new('i', "Observed", play(view, Move::ShowObserved));
    if view.quest.is_none() {
        return vec![
            list,
            sort(view),
            MenuItem::new('e', "Exit", play(view, Move::Exit)),
        ];
    }
    let give_up = Intent::Ask(Question::YesOrNo {
        question: "Give up this expedition?".into(),
        command: Jungle::command(view, &Move::Exit),
    });
    vec![list, MenuItem::new('e', "Give up", give_up)]
}

/// Only the sandbox lists this, but its key works on an expedition too.
pub fn sort(view: &View) -> MenuItem {
    MenuItem::new('n', "Sort A-Z", play(view, Move::Sort))
}

/// The menu that Enter opens on a cell. It has only the items that work there.
pub fn at(view: &View, cell: Cell) -> Intent {
    let (mut items, mut first) = (Vec::new(), 0);
    for mut item in commands(view) {
        if let Intent::Ask(Question::Cell(read)) = &item.intent {
            item.intent = match read(cell) {
                // The menu opens on this item, so a held Enter would otherwise play it.
                Ok(Intent::Play(command)) => Intent::Ask(Question::YesOrNo {
                    question: "Remove this animal?".into(),
                    command,
                }),
                Ok(question) => question,
                Err(_) => continue,
            };
            first = items.len();
        }
        if !matches!(item.intent, Intent::Refuse(_)) {
            items.push(item);
        }
    }
    let title = format!("At {}", LABELS.name(cell));
    Intent::Ask(Question::Menu {
        title,
        items,
        first,
    })
}

fn play(view: &View, chosen: Move) -> Intent {
    Intent::Play(Jungle::command(view, &chosen))
}

fn refused(view: &View, refusal: Refusal) -> Refused {
    Refused(Jungle::refusal(view, &refusal))
}

/// Asks the player for a cell, and passes the answer to `then`.
fn ask_cell(view: &Rc<View>, then: fn(&Rc<View>, Cell) -> Result<Intent, Refused>) -> Intent {
    let view = Rc::clone(view);
    let read = Rc::new(move |cell| then(&view, cell));
    Intent::Ask(Question::Cell(read))
}

/// The cell is checked first, so that nobody types a name in vain.
fn insert_at(view: &Rc<View>, cell: Cell) -> Result<Intent, Refused> {
    if let Some(animals) = view.building() {
        check_vacant(animals, view.size(), cell).map_err(|refusal| refused(view, refusal))?;
    }
    let view = Rc::clone(view);
    let read = move |typed: &str| Ok(play(&view, Move::Insert(cell, read_name(typed)?)));
    Ok(Intent::Ask(Question::Name {
        title: INSERT,
        cell,
        pictured: species().into_iter().map(|(name, _)| name).collect(),
        read: Rc::new(read),
    }))
}

fn remove_at(view: &Rc<View>, cell: Cell) -> Result<Intent, Refused> {
    match view.building() {
        Some(animals) if animals.contains_key(&cell) => Ok(play(view, Move::Remove(cell))),
        _ => Err(refused(view, Refusal::Vacant(cell))),
    }
}
