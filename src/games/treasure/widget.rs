//! Treasure Hunt on the full screen.

use super::rules::{Aftermath, Clue, Secret, TreasureHunt, View, Watch};
use super::{GAME, notation, odds};
use crate::engine::grid::{Cell, Grid};
use crate::engine::intent::Intent;
use crate::engine::session::Sight;
use crate::ui::card::{Card, Gauge, Legend};
use crate::ui::effect::Effect;
use crate::ui::game_widget::{BoardInput, Cabinet, GameWidget};
use crate::ui::tile::TileRole::{Cold, Enemy, Hot, Prize, Sea};
use crate::ui::tile::{Tile, TileRole};

pub static CABINET: Cabinet = Cabinet {
    game: &GAME,
    widget,
    sample: [
        [('C', Cold), ('~', Sea), ('~', Sea), ('P', Enemy)],
        [('~', Sea), ('~', Sea), ('H', Hot), ('~', Sea)],
        [('~', Sea), ('X', Prize), ('~', Sea), ('~', Sea)],
    ],
};

/// How many of a pirate's latest steps the revealed map shows.
const TRAIL: usize = 6;

struct HuntWidget {
    view: View,
    secret: Option<Secret>,
    tiles: Grid<Tile>,
}

fn widget(sight: Sight) -> Option<Box<dyn GameWidget>> {
    let seen = sight.of::<TreasureHunt>()?;
    let mut tiles = dug_tiles(seen.view);
    match seen.secret {
        Some(secret) => reveal(&mut tiles, seen.view, secret),
        None => mark_pirates(&mut tiles, seen.view),
    }
    Some(Box::new(HuntWidget { view: seen.view.clone(), secret: seen.secret.cloned(), tiles }))
}

impl GameWidget for HuntWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell].clone()
    }

    fn respond(&self, input: BoardInput) -> Option<Intent> {
        match input {
            BoardInput::Choose(cell) => Some(Intent::play::<TreasureHunt>(&self.view, &cell)),
            BoardInput::Direction(_) | BoardInput::Key(_) => None,
        }
    }

    fn focus(&self) -> Option<Cell> {
        self.view.log.last().map(|dig| dig.cell)
    }

    fn cards(&self) -> Vec<Card> {
        let view = &self.view;
        let found = Gauge { filled: view.treasures - view.left, total: view.treasures };
        let treasure = notation::treasure_report(view);
        vec![
            Card::new(treasure.title).with(found).with_lines(treasure.lines),
            Card::text(notation::pirate_report(view, self.secret.as_ref())),
            Card::list(notation::log(view)),
            Card::new("Legend").with(self.legend()),
        ]
    }

    fn effects(&self) -> Vec<Effect> {
        let Some(dig) = self.view.log.last() else { return Vec::new() };
        let mut effects = vec![match dig.aftermath {
            Aftermath::Won => Effect::ripple(dig.cell, Prize, 10),
            Aftermath::Captured => Effect::ripple(dig.cell, Enemy, 4),
            _ => Effect::ripple(dig.cell, clue_tile(dig.clue).role, 1),
        }];
        effects.extend(dig.sighting().iter().map(|&pirate| Effect::blink(pirate, Hot)));
        effects
    }
}

impl HuntWidget {
    fn legend(&self) -> Legend {
        let last = match self.secret {
            Some(_) => (Tile::new('→', TileRole::Threat), "his trail"),
            None => (Tile::new('!', TileRole::Threat), "in reach"),
        };
        Legend(vec![
            (clue_tile(Clue::Hot), "at least one"),
            (clue_tile(Clue::Cold), "none"),
            (clue_tile(Clue::Treasure), "treasure"),
            (Tile::new('P', Enemy), "pirate"),
            (Tile::new('·', TileRole::Empty), "ruled out"),
            last,
        ])
    }
}

fn clue_tile(clue: Clue) -> Tile {
    let role = match clue {
        Clue::Treasure => Prize,
        Clue::Hot => Hot,
        Clue::Cold => Cold,
    };
    Tile::new(clue.letter(), role)
}

fn dug_tiles(view: &View) -> Grid<Tile> {
    let open = odds::open_cells(view);
    Grid::from_fn(view.size(), |cell| match view.clues[cell] {
        Some(clue) => clue_tile(clue),
        None if open[cell] => Tile::new('~', Sea),
        None => Tile::new('·', TileRole::Empty),
    })
}

fn mark_pirates(tiles: &mut Grid<Tile>, view: &View) {
    if view.crew.watch == Watch::LookoutWithChart || !view.in_sight().is_empty() {
        for cell in view.cells_in_reach() {
            tiles[cell] = Tile::new('!', TileRole::Threat);
        }
    }
    for &pirate in view.in_sight() {
        tiles[pirate] = Tile::new('P', Enemy);
    }
}

fn reveal(tiles: &mut Grid<Tile>, view: &View, secret: &Secret) {
    for patrol in &secret.patrols {
        let latest = &patrol[patrol.len().saturating_sub(TRAIL)..];
        for step in latest.windows(2) {
            let (from, arrow) = (step[0], step[0].direction_to(step[1]).arrow());
            tiles[from] = match view.clues[from] {
                Some(clue) => Tile::new(format!("{}{arrow}", clue.letter()), clue_tile(clue).role),
                None => Tile::new(arrow, TileRole::Threat),
            };
        }
    }
    for cell in secret.treasures.marked() {
        if view.clues[cell].is_none() {
            tiles[cell] = Tile::new("(X)", TileRole::Player);
        }
    }
    for cell in secret.pirates() {
        tiles[cell] = Tile::new(if secret.treasures[cell] { "PX" } else { "P" }, Enemy);
    }
}
