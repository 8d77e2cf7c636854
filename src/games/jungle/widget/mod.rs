//! Jungle Explorer on the full screen.

mod art;
mod cards;
mod habitats;
mod portraits;
mod warm_up;

use super::rules::{Animals, Encounter, Jungle, Outcome, View};
use super::{GAME, notation, reminders};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::rules::{Bookkeeping, Notation, Status, Visible};
use crate::graphics::TileRole::{self, Forest, Glade, Hot, Player, Prize, Trail};
use crate::graphics::{Brush, Card, Effect, GameEntry, GameWidget, Lettering, Pictures, Tile};
use portraits::Animal;

pub static ENTRY: GameEntry = GameEntry {
    route_role,
    portrait: portraits::portrait,
    pictures: Some(Pictures {
        paint: art::picture,
        letters: [
            [('O', Trail), ('O', Trail), ('*', Forest), ('*', Forest)],
            [('*', Forest), ('O', Trail), ('@', Player), ('*', Forest)],
            [('*', Forest), ('*', Forest), ('*', Forest), ('*', Forest)],
        ],
    }),
    ..GameEntry::new(
        &GAME,
        &[
            |builder| builder.build(JungleWidget::new),
            |builder| builder.build(warm_up::widget),
            |builder| builder.build(habitats::HabitatsWidget::new),
        ],
    )
};

struct JungleWidget {
    view: View,
    secret: Option<Animals>,
    last: Option<Outcome>,
    letters: Grid<String>,
    bookkeeping: Bookkeeping,
    /// The ground that can hide no animal. There is none in a sandbox, or with bookkeeping off.
    ruled_out: Grid<bool>,
}

impl JungleWidget {
    fn new(visible: Visible<Jungle>, bookkeeping: Bookkeeping) -> Self {
        let ruled_out = match bookkeeping {
            Bookkeeping::On => reminders::ruled_out(visible.view),
            Bookkeeping::Off => Grid::filled(visible.view.size(), false),
        };
        Self {
            bookkeeping,
            ruled_out,
            letters: Jungle::letters(visible.view, visible.secret),
            view: visible.view.clone(),
            secret: visible.secret.cloned(),
            last: visible.last.cloned(),
        }
    }

    /// All the animals, while building and once the game is over.
    fn shown_animals(&self) -> Option<&Animals> {
        self.view.building().or(self.secret.as_ref())
    }

    fn paint_ground(&self, cell: Cell, brush: &mut Brush) {
        let view = &self.view;
        if !view.land[cell] {
            art::river(&sides_where(&view.land, cell, true), brush);
        } else if view.explored[cell] {
            art::trail(&sides_where(&view.explored, cell, false), brush);
        } else if self.ruled_out[cell] {
            art::canopy(Forest, brush);
        } else {
            art::canopy(Glade, brush);
        }
    }
}

impl GameWidget for JungleWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let (view, letter) = (&self.view, &self.letters[cell]);
        let animals = self.shown_animals();
        if animals.is_some_and(|animals| animals.contains_key(&cell)) {
            let was_missed = view.building().is_none() && !view.explored[cell];
            return Tile::new(letter, if was_missed { Hot } else { Prize });
        }
        match notation::ground(view, cell) {
            '*' if self.ruled_out[cell] => Tile::new('·', Forest),
            ground => Tile::new(letter, role_of(ground)),
        }
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        self.paint_ground(cell, brush);
        let (view, role) = (&self.view, self.tile(cell).role);
        let animal = self.shown_animals().unwrap_or(&view.sightings).get(&cell);
        let has_figure = if notation::ground(view, cell) == '@' {
            brush.sprite(&art::EXPLORER)
        } else {
            let species = animal.and_then(|name| Animal::named(name.as_str()));
            species.is_some_and(|animal| animal.paint(brush))
        };
        let has_badge = !has_figure && matches!(role, Player | Prize | Hot);
        if has_badge {
            brush.badge(brush.colour_of(role), brush.colour_of(Trail));
        }
        // Only the sandbox keeps its letters on every tile.
        let is_sandbox = view.quest.is_none();
        if has_figure && (is_sandbox || role == Hot) {
            Lettering::Corner
        } else if has_badge || is_sandbox || role == Forest {
            Lettering::Centred
        } else {
            Lettering::Hidden
        }
    }

    fn ground(&self) -> TileRole {
        Glade
    }

    fn focus(&self) -> Option<Cell> {
        match &self.last {
            Some(Outcome::Inserted(cell, _) | Outcome::Removed(cell, _)) => Some(*cell),
            _ => Some(self.view.position),
        }
    }

    fn cards(&self) -> Vec<Card> {
        cards::all(&self.view, self.secret.as_ref(), self.bookkeeping)
    }

    fn notes(&self) -> Option<Card> {
        cards::calls(&self.view, self.bookkeeping)
    }

    fn effects(&self) -> Vec<Effect> {
        let effect = match &self.last {
            Some(Outcome::Inserted(cell, _) | Outcome::Removed(cell, _)) => {
                Effect::ripple(*cell, Prize, 1)
            }
            Some(Outcome::WentOutOfBounds(arrival)) => {
                Effect::ripple(arrival.cell, TileRole::Cold, 2)
            }
            Some(Outcome::SetOut(arrival) | Outcome::Walked(arrival)) => {
                match (arrival.status, &arrival.encounter) {
                    (Status::Won, _) => Effect::ripple(arrival.cell, Prize, 10),
                    (Status::Lost, _) => Effect::ripple(arrival.cell, TileRole::Enemy, 4),
                    (_, Encounter::New(_)) => Effect::ripple(arrival.cell, Prize, 2),
                    _ => return Vec::new(),
                }
            }
            _ => return Vec::new(),
        };
        vec![effect]
    }
}

fn role_of(ground: char) -> TileRole {
    match ground {
        '#' => TileRole::Water,
        '@' => Player,
        'O' => Trail,
        _ => Glade,
    }
}

/// The sides of a cell on which its neighbour has this value.
fn sides_where(grid: &Grid<bool>, cell: Cell, wanted: bool) -> Vec<Direction> {
    let has_it = |side: &Direction| {
        let neighbour = grid.size().step(cell, *side);
        neighbour.is_some_and(|next| grid[next] == wanted)
    };
    Direction::ALL.into_iter().filter(has_it).collect()
}

/// How to colour a letter of the maps that compare routes after an expedition.
fn route_role(letter: &str) -> TileRole {
    match letter {
        " " => Forest,
        "#" => TileRole::Water,
        "↑" | "→" | "↓" | "←" => Trail,
        _ => Prize,
    }
}
