//! Battleship on the full screen.

mod art;
mod solitaire;

use super::rules::{Battleship, Reading, Secret, Trend, Variant, View};
use super::{GAME, notation};
use crate::engine::board::{Cell, Grid};
use crate::engine::logic::WarmUp;
use crate::engine::rules::{Bookkeeping, Status, Visible};
use crate::graphics::TileRole::{self, Hot, Miss, Sea};
use crate::graphics::{
    Brush, Card, Effect, GameEntry, GameWidget, Icons, Legend, Lettering, Meter, Part, Tile,
    WarmUpArt, WarmUpWidget,
};

pub static ENTRY: GameEntry = GameEntry {
    picture: art::picture,
    sample: [
        [('X', Sea), ('M', Miss), ('X', Sea), ('X', Sea)],
        [('X', Sea), ('X', Sea), ('X', Sea), ('0', Hot)],
        [('M', Miss), ('X', Sea), ('X', Sea), ('X', Sea)],
    ],
    ..GameEntry::new(
        &GAME,
        &[
            |builder| builder.build(SeaWidget::new),
            |builder| builder.build(warm_up_widget),
            |builder| builder.build(solitaire::SolitaireWidget::new),
        ],
    )
};

fn warm_up_widget(visible: Visible<WarmUp>, bookkeeping: Bookkeeping) -> WarmUpWidget {
    WarmUpWidget::new(visible, bookkeeping, &WARM_UP_ART)
}

static WARM_UP_ART: WarmUpArt = WarmUpArt {
    ground: Sea,
    clue_role: |_| Miss,
    shore: &[],
    paint: |_, _, role, brush| art::tile(role, brush),
    tally: |view| fleet_card(view.found().len(), view.hidden),
};

struct SeaWidget {
    view: View,
    secret: Option<Secret>,
    tiles: Grid<Tile>,
}

impl SeaWidget {
    fn new(visible: Visible<Battleship>, _: Bookkeeping) -> Self {
        let readings = visible.view.readings();
        let tiles = match visible.secret {
            Some(secret) => revealed(&readings, secret),
            None => Grid::from_fn(visible.view.size, |cell| tile(readings[cell])),
        };
        Self {
            view: visible.view.clone(),
            secret: visible.secret.cloned(),
            tiles,
        }
    }

    fn legend(&self) -> Legend {
        let entry = |reading, meaning| (tile(Some(reading)), meaning);
        if self.secret.is_some() {
            let mut entries = vec![entry(Reading::Hit, "ship")];
            if self.view.variant == Variant::Runner {
                entries.push((Tile::new('→', TileRole::Threat), "its course"));
            }
            return Legend(entries);
        }
        let distance = entry(Reading::Steps(3), "3 steps");
        Legend(match self.view.variant {
            Variant::Classic => vec![entry(Reading::Miss, "miss")],
            Variant::Warmer => vec![
                entry(Reading::Trend(Trend::Same), "same"),
                entry(Reading::Trend(Trend::Warmer), "warmer"),
                entry(Reading::Trend(Trend::Colder), "colder"),
            ],
            Variant::Runner => vec![distance],
            Variant::Fleet => vec![entry(Reading::Hit, "sunk"), distance],
        })
    }
}

impl GameWidget for SeaWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell].clone()
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let role = self.tiles[cell].role;
        let lettering = art::tile(role, brush);
        // Only the classic mode keeps its letters on open water and on ships.
        let is_bare_water = role == Sea && self.secret.is_none();
        let speaks_for_itself = is_bare_water || lettering == Lettering::Corner;
        if speaks_for_itself && self.view.variant != Variant::Classic {
            Lettering::Hidden
        } else {
            lettering
        }
    }

    fn ground(&self) -> TileRole {
        Sea
    }

    fn focus(&self) -> Option<Cell> {
        self.view.previous_shot()
    }

    fn cards(&self) -> Vec<Card> {
        let report = notation::shots_report(&self.view, self.secret.as_ref());
        let mut shots = Card::new(report.title);
        if let Some(filled) = self.view.shots_left {
            let total = filled + self.view.log.len();
            shots = shots.with(Part::Meter(Meter { filled, total }));
        }
        let mut cards = vec![shots.with_lines(report.lines)];
        let ships = self.view.variant.ships();
        if ships > 1 {
            cards.push(fleet_card(ships - self.view.afloat, ships));
        }
        cards.push(Card::list(notation::log(&self.view)));
        cards.push(Card::new("Legend").with(Part::Legend(self.legend())));
        cards
    }

    fn effects(&self) -> Vec<Effect> {
        let Some(shot) = self.view.log.last() else {
            return Vec::new();
        };
        vec![match (self.view.status(), shot.reading) {
            (Status::Won, _) => Effect::ripple(shot.cell, TileRole::Prize, 10),
            (Status::Lost, _) => Effect::ripple(shot.cell, TileRole::Enemy, 4),
            (_, Reading::Hit) => Effect::ripple(shot.cell, Hot, 2),
            _ => Effect::ripple(shot.cell, TileRole::Cold, 2),
        }]
    }
}

/// A row of `total` ships, of which the first `filled` are wrecks.
fn fleet_card(filled: usize, total: usize) -> Card {
    let icons = Icons {
        meter: Meter { filled, total },
        filled: &art::WRECK_ICON,
        empty: &art::SHIP_ICON,
    };
    Card::new(format!("Fleet: {filled} of {total} sunk")).with(Part::Icons(icons))
}

fn tile(reading: Option<Reading>) -> Tile {
    let (detail, role) = match reading {
        None => (String::new(), Sea),
        Some(Reading::Hit) => (String::new(), TileRole::Prize),
        Some(Reading::Trend(Trend::Warmer)) => ("+".into(), Hot),
        Some(Reading::Trend(Trend::Colder)) => ("-".into(), TileRole::Cold),
        Some(Reading::Trend(Trend::Same)) => ("=".into(), Miss),
        Some(Reading::Steps(steps @ ..100)) => (steps.to_string(), Miss),
        Some(_) => (String::new(), Miss),
    };
    Tile::new(format!("{}{detail}", notation::letter(reading)), role)
}

/// The board once the game is over: the numbers, the runner's course and the ships.
fn revealed(readings: &Grid<Option<Reading>>, secret: &Secret) -> Grid<Tile> {
    let mut tiles = Grid::from_fn(readings.size(), |cell| {
        let role = if readings[cell].is_some() { Miss } else { Sea };
        Tile::new(secret.numbers[cell], role)
    });
    let sunk = Vec::from_iter(readings.cells_where(|&reading| reading == Some(Reading::Hit)));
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
