//! What a visit to the jungle leaves behind: the world that was built, the species seen and the routes.

use super::reports;
use super::rules::Jungle;
use crate::engine::board::BoardPlan;
use crate::engine::rules::{RouteMap, Rules, World};

impl World for Jungle {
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
