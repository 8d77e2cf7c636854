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
    Brush, Card, Effect, GameEntry, GameWidget, Icons, Legend, Lettering, Meter, Part, Pictures,
    Tile, WarmUpArt, WarmUpWidget,
};
use crate::text::count;

pub static ENTRY: GameEntry = GameEntry {
    pictures: Some(Pictures {
        paint: art::picture,
        letters: [
            [('X', Sea), ('M', Miss), ('X', Sea), ('X', Sea)],
            [('X', Sea), ('X', Sea), ('X', Sea), ('0', Hot)],
            [('M', Miss), ('X', Sea), ('X', Sea), ('X', Sea)],
        ],
    }),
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
    tiles: Grid<Tile>,
}

impl SeaWidget {
    fn new(visible: Visible<Battleship>, bookkeeping: Bookkeeping) -> Self {
        let (view, readings) = (visible.view, visible.view.readings());
        let mut tiles = Grid::from_fn(view.size, |cell| tile(readings[cell]));
        match visible.secret {
            Some(secret) => reveal(&mut tiles, view, secret),
            None if bookkeeping == Bookkeeping::On => dim_what_is_ruled_out(&mut tiles, view),
            None => {}
        }
        Self {
            view: view.clone(),
            tiles,
        }
    }

    fn legend(&self) -> Legend {
        let meanings: &[_] = match self.view.variant {
            Variant::Classic => &[],
            Variant::Warmer => &[(Hot, "warmer"), (TileRole::Cold, "colder")],
            Variant::Runner => &[(Miss, "steps to a ship"), (TileRole::Threat, "its course")],
            Variant::Fleet => &[(Miss, "steps to a ship"), (TileRole::Empty, "ruled out")],
        };
        let mut legend = Legend::of_board(self.tiles.values(), meanings);
        // Its role is also that of the first shot, whose plain M needs no explaining.
        let same = Reading::Trend(Trend::Same);
        if self.view.log.iter().any(|shot| shot.reading == same) {
            legend.0.push((tile(Some(same)), "no change"));
        }
        legend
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
        let speaks_for_itself = role == Sea || lettering == Lettering::Corner;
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
        let mut cards = Vec::new();
        if let Some(filled) = self.view.shots_left {
            let total = filled + self.view.log.len();
            let title = format!("{} left", count(filled, "shot"));
            cards.push(Card::new(title).with(Part::Meter(Meter { filled, total })));
        }
        let ships = self.view.variant.ships();
        if ships > 1 {
            cards.push(fleet_card(ships - self.view.afloat, ships));
        }
        cards.extend(self.notes());
        cards.extend(self.legend().into_card());
        cards
    }

    fn notes(&self) -> Option<Card> {
        Some(Card::list(notation::log(&self.view)))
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
    let letter = notation::letter(reading);
    match reading {
        None => Tile::new(letter, Sea),
        Some(Reading::Hit) => Tile::new(letter, TileRole::Prize),
        Some(Reading::Trend(Trend::Warmer)) => Tile::new('+', Hot),
        Some(Reading::Trend(Trend::Colder)) => Tile::new('-', TileRole::Cold),
        Some(Reading::Trend(Trend::Same)) => Tile::new('=', Miss),
        Some(Reading::Steps(steps)) => Tile::new(steps, Miss),
        Some(Reading::Miss | Reading::Off { .. }) => Tile::new(letter, Miss),
    }
}

/// Only a fleet's sea is dimmed. Elsewhere one reading rules out most of it, or nothing for good.
fn dim_what_is_ruled_out(tiles: &mut Grid<Tile>, view: &View) {
    for cell in view.dimmed().marked() {
        if tiles[cell].role == Sea {
            tiles[cell] = Tile::new('·', TileRole::Empty);
        }
    }
}

/// Adds what was hidden: the runner's course and the ships. Only the classic mode shows its
/// numbers, since elsewhere they would be taken for readings.
fn reveal(tiles: &mut Grid<Tile>, view: &View, secret: &Secret) {
    if view.variant == Variant::Classic {
        for cell in view.size.cells() {
            tiles[cell].label = secret.numbers[cell].to_string();
        }
    }
    let sunk = Vec::from_iter(tiles.cells_where(|tile| tile.role == TileRole::Prize));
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
}
