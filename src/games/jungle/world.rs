//! The jungle as a world to build and walk through: what the arrows and Enter do in it.

use super::rules::{Jungle, Move, View};
use super::{menu, reports};
use crate::engine::board::{BoardPlan, Direction};
use crate::engine::rules::{
    BoardInput, Intent, MenuItem, Notation, RouteMap, Rules, Steering, World,
};

impl World for Jungle {
    fn steering(&self) -> Steering {
        match self.view().building() {
            Some(_) => Steering::Browse,
            None => Steering::Walk,
        }
    }

    fn respond(&self, input: BoardInput) -> Option<Intent> {
        let (view, is_walking) = (self.view(), self.steering() == Steering::Walk);
        match input {
            BoardInput::Direction(direction) => is_walking.then(|| walk(view, direction)),
            BoardInput::Choose(cell) if is_walking && cell != view.position => {
                Some(walk(view, view.position.direction_to(cell)))
            }
            BoardInput::Choose(cell) => Some(menu::at(view, cell)),
            BoardInput::Key(key) => {
                let mut items = self.menu();
                items.extend(is_walking.then(|| menu::sort(view)));
                Some(items.into_iter().find(|item| item.key == key)?.intent)
            }
        }
    }

    fn menu(&self) -> Vec<MenuItem> {
        [menu::steps(self.view()), menu::commands(self.view())].concat()
    }

    fn built(&self) -> Option<BoardPlan> {
        let view = self.view();
        if view.quest.is_some() {
            return None;
        }
        let animals = view.building().unwrap_or(self.secret());
        let named = animals.iter().map(|(&cell, name)| (cell, name.to_string()));
        let (size, pieces) = (view.size(), named.collect());
        Some(BoardPlan { size, pieces })
    }

    fn discoveries(&self) -> Vec<String> {
        // Sandbox animals are made up by the player, so they do not count for the field guide.
        if self.view().quest.is_none() {
            return Vec::new();
        }
        let names = self.view().observed.names();
        names.map(|name| name.to_string()).collect()
    }

    fn route_maps(&self) -> Vec<RouteMap> {
        if !self.status().is_over() {
            return Vec::new();
        }
        reports::routes(self.view(), self.secret())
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
