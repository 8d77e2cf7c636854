//! Jungle Explorer on the full screen.

mod art;
mod cards;
mod portraits;
mod warm_up;

use super::rules::{Animals, Encounter, Jungle, Move, Outcome, View};
use super::{GAME, LABELS, menu, notation, reminders};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::game::Sight;
use crate::engine::rules::{Command, Intent, Notation, Status};
use crate::graphics::TileRole::{self, Forest, Player, Trail};
use crate::graphics::{
    BoardInput, Bookkeeping, Brush, Card, Effect, GameEntry, GameWidget, Lettering, Steering, Tile,
    WarmUpWidget,
};
use portraits::Animal;

pub static ENTRY: GameEntry = GameEntry {
    game: &GAME,
    widget,
    picture: art::picture,
    portrait: portraits::portrait,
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
    bookkeeping: Bookkeeping,
    /// The ground that has been in earshot, where that is kept track of.
    heard: Option<Grid<bool>>,
}

fn widget(sight: Sight, bookkeeping: Bookkeeping) -> Option<Box<dyn GameWidget>> {
    if let Some(visible) = sight.of() {
        return Some(Box::new(WarmUpWidget::new(
            &visible,
            bookkeeping,
            &warm_up::ART,
        )));
    }
    let visible = sight.of::<Jungle>()?;
    let keeps_track = bookkeeping == Bookkeeping::On && visible.view.quest.is_some();
    Some(Box::new(JungleWidget {
        bookkeeping,
        heard: keeps_track.then(|| reminders::ground_in_earshot(visible.view)),
        letters: Jungle::letters(visible.view, visible.secret),
        view: visible.view.clone(),
        secret: visible.secret.cloned(),
        last: visible.last.cloned(),
    }))
}

impl GameWidget for JungleWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let (view, letter) = (&self.view, &self.letters[cell]);
        if self
            .shown_animals()
            .is_some_and(|animals| animals.contains_key(&cell))
        {
            let was_missed = view.building().is_none() && !view.explored[cell];
            return Tile::new(
                letter,
                if was_missed {
                    TileRole::Hot
                } else {
                    TileRole::Prize
                },
            );
        }
        match notation::ground(view, cell) {
            '*' if self.heard.as_ref().is_some_and(|heard| heard[cell]) => {
                Tile::new(':', TileRole::Glade)
            }
            '*' if self.heard.is_none() => Tile::new(letter, TileRole::Glade),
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
            animal
                .and_then(|name| Animal::named(name.as_str()))
                .is_some_and(|animal| animal.paint(brush))
        };
        // Only the original keeps its letters on every tile.
        let keeps_letters = view.quest.is_none();
        if has_figure {
            return if keeps_letters || role == TileRole::Hot {
                Lettering::Corner
            } else {
                Lettering::Hidden
            };
        }
        if matches!(role, Player | TileRole::Prize | TileRole::Hot) {
            brush.badge(brush.colour_of(role), brush.colour_of(Trail));
            return Lettering::Centred;
        }
        if keeps_letters {
            Lettering::Centred
        } else {
            Lettering::Hidden
        }
    }

    fn ground(&self) -> TileRole {
        if self.heard.is_some() {
            Forest
        } else {
            TileRole::Glade
        }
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
        if self.view.building().is_some() {
            Steering::Browse
        } else {
            Steering::Walk
        }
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

    fn route_tile(&self, letter: &str) -> Tile {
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
        Intent::Choose {
            title: format!("At {}", LABELS.name(cell)),
            items,
            first,
        }
    }

    fn paint_ground(&self, cell: Cell, brush: &mut Brush) {
        let view = &self.view;
        if !view.land[cell] {
            art::river(&sides_where(&view.land, cell, true), brush);
        } else if view.explored[cell] {
            art::trail(&sides_where(&view.explored, cell, false), brush);
        } else if self.heard.as_ref().is_some_and(|heard| !heard[cell]) {
            art::canopy(Forest, brush);
        } else {
            art::canopy(TileRole::Glade, brush);
        }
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

/// The sides of a cell on which its neighbour has this value.
fn sides_where(grid: &Grid<bool>, cell: Cell, wanted: bool) -> Vec<Direction> {
    let has_it = |side: &Direction| {
        grid.size()
            .step(cell, *side)
            .is_some_and(|next| grid[next] == wanted)
    };
    Direction::ALL.into_iter().filter(has_it).collect()
}
