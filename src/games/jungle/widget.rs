//! Jungle Explorer on the full screen.

use super::rules::{Animals, Encounter, Jungle, Move, Outcome, View};
use super::{GAME, LABELS, menu, notation, reports};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::intent::{Command, Intent};
use crate::engine::notation::Notation;
use crate::engine::rules::Status;
use crate::engine::session::Sight;
use crate::text::Phrase;
use crate::ui::card::{Card, Gauge, Keys, Legend};
use crate::ui::effect::Effect;
use crate::ui::game_widget::{BoardInput, Cabinet, GameWidget, Steering};
use crate::ui::tile::TileRole::{Forest, Player, Trail};
use crate::ui::tile::{Tile, TileRole};

pub static CABINET: Cabinet = Cabinet {
    game: &GAME,
    widget,
    sample: [
        [('O', Trail), ('O', Trail), ('*', Forest), ('*', Forest)],
        [('*', Forest), ('O', Trail), ('@', Player), ('*', Forest)],
        [('*', Forest), ('*', Forest), ('*', Forest), ('*', Forest)],
    ],
};

struct JungleWidget {
    view: View,
    secret: Option<Animals>,
    last: Option<Outcome>,
    letters: Grid<String>,
}

fn widget(sight: Sight) -> Option<Box<dyn GameWidget>> {
    let seen = sight.of::<Jungle>()?;
    Some(Box::new(JungleWidget {
        letters: Jungle::letters(seen.view, seen.secret),
        view: seen.view.clone(),
        secret: seen.secret.cloned(),
        last: seen.last.cloned(),
    }))
}

impl GameWidget for JungleWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let view = &self.view;
        let role = if self.shown_animals().is_some_and(|animals| animals.contains_key(&cell)) {
            let was_missed = view.building().is_none() && !view.explored[cell];
            if was_missed { TileRole::Hot } else { TileRole::Prize }
        } else {
            role_of(notation::ground(view, cell))
        };
        Tile::new(&self.letters[cell], role)
    }

    fn respond(&self, input: BoardInput) -> Option<Intent> {
        let (here, is_walking) = (self.view.position, self.steering() == Steering::Walk);
        match input {
            BoardInput::Direction(direction) => is_walking.then(|| self.walk(direction)),
            BoardInput::Choose(cell) if is_walking && cell != here => {
                Some(self.walk(here.direction_to(cell)))
            }
            BoardInput::Choose(cell) => Some(self.menu_at(cell)),
            BoardInput::Key(key) => {
                let items = Jungle::menu(&self.view);
                Some(items.into_iter().find(|item| item.key == key)?.intent)
            }
        }
    }

    fn steering(&self) -> Steering {
        if self.view.building().is_some() { Steering::Browse } else { Steering::Walk }
    }

    fn focus(&self) -> Option<Cell> {
        match &self.last {
            Some(Outcome::Inserted(cell, _) | Outcome::Removed(cell, _)) => Some(*cell),
            _ => Some(self.view.position),
        }
    }

    fn cards(&self) -> Vec<Card> {
        let view = &self.view;
        let keys = Keys(Jungle::menu(view).iter().map(|item| (item.key, item.label)).collect());
        if let Some(animals) = view.building() {
            return vec![Card::new("Menu").with(keys), Card::list(reports::placed(animals))];
        }
        let mut cards = Vec::new();
        if let (Some(report), Some(left)) = (reports::steps(view), view.steps_left()) {
            let gauge = Gauge { filled: left, total: left + view.steps };
            cards.push(Card::new(report.title).with(gauge).with_lines(report.lines));
        }
        cards.extend(reports::calls(view).map(Card::list));
        cards.push(Card::list(reports::observed(view)));
        cards.extend(reports::missed(view, self.secret.as_ref()).map(Card::list));
        if !view.status().is_over() {
            cards.push(Card::new("Menu").with(keys).with(self.legend()));
        }
        cards
    }

    fn effects(&self) -> Vec<Effect> {
        let effect = match &self.last {
            Some(Outcome::Inserted(cell, _) | Outcome::Removed(cell, _)) => {
                Effect::ripple(*cell, TileRole::Prize, 1)
            }
            Some(Outcome::WentOutOfBounds(arrival)) => {
                Effect::ripple(arrival.cell, TileRole::Cold, 2)
            }
            Some(Outcome::SetOut(arrival) | Outcome::Walked(arrival)) => {
                match (arrival.status, &arrival.encounter) {
                    (Status::Won, _) => Effect::ripple(arrival.cell, TileRole::Prize, 10),
                    (Status::Lost, _) => Effect::ripple(arrival.cell, TileRole::Enemy, 4),
                    (_, Encounter::New(_)) => Effect::ripple(arrival.cell, TileRole::Prize, 2),
                    _ => return Vec::new(),
                }
            }
            _ => return Vec::new(),
        };
        vec![effect]
    }

    fn note(&self, cell: Cell) -> Option<Phrase> {
        Some(reports::animal_at(cell, self.shown_animals()?.get(&cell)?))
    }

    fn exhibit_tile(&self, letter: &str) -> Tile {
        let role = match letter {
            " " => Forest,
            "#" => TileRole::Water,
            "↑" | "→" | "↓" | "←" => Trail,
            _ => TileRole::Prize,
        };
        Tile::new(letter, role)
    }
}

impl JungleWidget {
    /// All the animals, while building and once the game is over.
    fn shown_animals(&self) -> Option<&Animals> {
        self.view.building().or(self.secret.as_ref())
    }

    fn walk(&self, direction: Direction) -> Intent {
        let view = &self.view;
        let command = Command::of::<Jungle>(view, &Move::Walk(direction));
        let leaves_the_map = view.size().step(view.position, direction).is_none();
        if leaves_the_map && view.quest.is_some() {
            let warning = "That step leaves the map, and puts you back at (0,0).".into();
            return Intent::Warn { warning, command };
        }
        Intent::Play(command)
    }

    /// The menu, with its questions about a cell answered wherever this cell will do.
    fn menu_at(&self, cell: Cell) -> Intent {
        let mut items = menu::commands(&self.view);
        let mut first = 0;
        for (place, item) in items.iter_mut().enumerate() {
            if let Intent::AskCell { read, .. } = &item.intent
                && let Ok(answered) = read(cell)
            {
                item.intent = answered;
                first = place;
            }
        }
        Intent::Choose { title: format!("At {}", LABELS.name(cell)), items, first }
    }

    fn legend(&self) -> Legend {
        let mut entries = vec![('@', "you"), ('O', "explored"), ('*', "unexplored")];
        if self.view.quest.is_some() {
            entries.push(('#', "water"));
        }
        Legend(
            entries
                .into_iter()
                .map(|(letter, meaning)| (Tile::new(letter, role_of(letter)), meaning))
                .collect(),
        )
    }
}

fn role_of(ground: char) -> TileRole {
    match ground {
        '#' => TileRole::Water,
        '@' => Player,
        'O' => Trail,
        _ => Forest,
    }
}
