//! Battleship on the full screen.

use super::rules::{Battleship, Reading, Secret, Trend, Variant, View};
use super::{GAME, LABELS, notation};
use crate::engine::grid::{Cell, Grid};
use crate::engine::intent::Intent;
use crate::engine::rules::Status;
use crate::engine::session::Sight;
use crate::text::Phrase;
use crate::ui::card::{Card, Gauge, Legend};
use crate::ui::effect::Effect;
use crate::ui::game_widget::{BoardInput, Cabinet, GameWidget};
use crate::ui::tile::TileRole::{Deep, Hot, Miss};
use crate::ui::tile::{Tile, TileRole};

pub static CABINET: Cabinet = Cabinet {
    game: &GAME,
    widget,
    sample: [
        [('X', Deep), ('M', Miss), ('X', Deep), ('X', Deep)],
        [('X', Deep), ('X', Deep), ('X', Deep), ('0', Hot)],
        [('M', Miss), ('X', Deep), ('X', Deep), ('X', Deep)],
    ],
};

struct SeaWidget {
    view: View,
    secret: Option<Secret>,
    tiles: Grid<Tile>,
}

fn widget(sight: Sight) -> Option<Box<dyn GameWidget>> {
    let seen = sight.of::<Battleship>()?;
    let readings = seen.view.readings();
    let tiles = match seen.secret {
        Some(secret) => revealed(&readings, secret),
        None => Grid::from_fn(seen.view.size, |cell| tile(readings[cell])),
    };
    Some(Box::new(SeaWidget { view: seen.view.clone(), secret: seen.secret.cloned(), tiles }))
}

impl GameWidget for SeaWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell].clone()
    }

    fn respond(&self, input: BoardInput) -> Option<Intent> {
        match input {
            BoardInput::Choose(cell) => Some(Intent::play::<Battleship>(&self.view, &cell)),
            BoardInput::Direction(_) | BoardInput::Key(_) => None,
        }
    }

    fn focus(&self) -> Option<Cell> {
        self.view.previous_shot()
    }

    fn cards(&self) -> Vec<Card> {
        let report = notation::shots_report(&self.view, self.secret.as_ref());
        let mut shots = Card::new(report.title);
        if let Some(left) = self.view.shots_left {
            shots = shots.with(Gauge { filled: left, total: left + self.view.log.len() });
        }
        vec![
            shots.with_lines(report.lines),
            Card::list(notation::log(&self.view)),
            Card::new("Legend").with(self.legend()),
        ]
    }

    fn effects(&self) -> Vec<Effect> {
        let Some(shot) = self.view.log.last() else { return Vec::new() };
        vec![match (self.view.status(), shot.reading) {
            (Status::Won, _) => Effect::ripple(shot.cell, TileRole::Prize, 10),
            (Status::Lost, _) => Effect::ripple(shot.cell, TileRole::Enemy, 4),
            (_, Reading::Hit) => Effect::ripple(shot.cell, Hot, 2),
            _ => Effect::ripple(shot.cell, TileRole::Cold, 2),
        }]
    }

    fn note(&self, cell: Cell) -> Option<Phrase> {
        let shot = self.view.log.iter().find(|shot| shot.cell == cell)?;
        let sentence = notation::sentence(self.view.variant, shot.reading);
        Some(format!("{} {sentence}.", LABELS.name(cell)).into())
    }
}

impl SeaWidget {
    fn legend(&self) -> Legend {
        let entry = |reading, meaning| (tile(Some(reading)), meaning);
        if self.secret.is_some() {
            let mut entries = vec![entry(Reading::Hit, "ship")];
            if self.view.variant == Variant::Runner {
                entries.push((Tile::new('→', TileRole::Threat), "its course"));
            }
            return Legend(entries);
        }
        let mut entries = vec![(tile(None), "hidden")];
        entries.extend(match self.view.variant {
            Variant::Classic => vec![entry(Reading::Miss, "miss")],
            Variant::Warmer => vec![
                entry(Reading::Trend(Trend::Same), "same"),
                entry(Reading::Trend(Trend::Warmer), "warmer"),
                entry(Reading::Trend(Trend::Colder), "colder"),
            ],
            Variant::Runner => vec![entry(Reading::Steps(3), "3 steps")],
            Variant::Fleet => {
                vec![entry(Reading::Hit, "sunk"), entry(Reading::Steps(3), "3 steps")]
            }
        });
        Legend(entries)
    }
}

fn tile(reading: Option<Reading>) -> Tile {
    let (reminder, role) = match reading {
        None => (String::new(), Deep),
        Some(Reading::Hit) => (String::new(), TileRole::Prize),
        Some(Reading::Trend(Trend::Warmer)) => ("+".into(), Hot),
        Some(Reading::Trend(Trend::Colder)) => ("-".into(), TileRole::Cold),
        Some(Reading::Trend(Trend::Same)) => ("=".into(), Miss),
        Some(Reading::Steps(steps @ ..100)) => (steps.to_string(), Miss),
        Some(_) => (String::new(), Miss),
    };
    Tile::new(format!("{}{reminder}", notation::letter(reading)), role)
}

/// The numbers, the runner's course and the ships.
fn revealed(readings: &Grid<Option<Reading>>, secret: &Secret) -> Grid<Tile> {
    let mut tiles = Grid::from_fn(readings.size(), |cell| {
        Tile::new(secret.numbers[cell], if readings[cell].is_some() { Miss } else { Deep })
    });
    let sunk: Vec<Cell> = readings.cells_where(|&reading| reading == Some(Reading::Hit)).collect();
    let afloat: Vec<Cell> = secret.afloat.iter().map(|ship| ship.cell).collect();

    let mut course = secret.wake.clone();
    course.extend(sunk.first().or(afloat.first()));
    for step in course.windows(2) {
        tiles[step[0]] = Tile::new(step[0].direction_to(step[1]).arrow(), TileRole::Threat);
    }
    for cell in sunk {
        tiles[cell] = Tile::new("<0>", TileRole::Prize);
    }
    for cell in afloat {
        tiles[cell] = Tile::new("<0>", TileRole::Enemy);
    }
    tiles
}
