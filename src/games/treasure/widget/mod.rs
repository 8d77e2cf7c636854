//! Treasure Hunt on the full screen.

mod art;
mod survey;

use super::rules::{Aftermath, Clue, Secret, TreasureHunt, View, Watch};
use super::{GAME, notation, odds};
use crate::engine::board::{Cell, Grid};
use crate::engine::logic::WarmUp;
use crate::engine::rules::{Bookkeeping, Visible};
use crate::graphics::TileRole::{self, Cold, Enemy, Hot, Prize, Sand};
use crate::graphics::{
    Brush, Card, Effect, GameEntry, GameWidget, Icons, Legend, Lettering, Meter, Part, Pictures,
    Portrait, Rgb, Tile, WarmUpArt, WarmUpWidget,
};
use crate::text::count;

pub static ENTRY: GameEntry = GameEntry {
    pictures: Some(Pictures {
        paint: art::picture,
        letters: [
            [('C', Cold), ('~', Sand), ('~', Sand), ('P', Enemy)],
            [('~', Sand), ('~', Sand), ('H', Hot), ('~', Sand)],
            [('~', Sand), ('X', Prize), ('~', Sand), ('~', Sand)],
        ],
    }),
    ..GameEntry::new(
        &GAME,
        &[
            |builder| builder.build(HuntWidget::new),
            |builder| builder.build(warm_up_widget),
            |builder| builder.build(survey::SurveyWidget::new),
        ],
    )
};

fn warm_up_widget(visible: Visible<WarmUp>, bookkeeping: Bookkeeping) -> WarmUpWidget {
    WarmUpWidget::new(visible, bookkeeping, &WARM_UP_ART)
}

static WARM_UP_ART: WarmUpArt = WarmUpArt {
    ground: Sand,
    clue_role: |clue| if clue.has_group() { Hot } else { Cold },
    shore: art::SHORE,
    // There are no pirates in a puzzle, and a treasure that was missed is still a chest.
    paint: |_, _, role, brush| art::tile(if role == Enemy { Prize } else { role }, brush),
    tally: |view| treasure_card(view.found().len(), view.hidden),
};

/// How many of a pirate's latest steps the revealed map shows.
const TRAIL: usize = 6;

struct HuntWidget {
    view: View,
    secret: Option<Secret>,
    /// `None` is plain sand, which a large board has thousands of.
    tiles: Grid<Option<Tile>>,
}

impl HuntWidget {
    fn new(visible: Visible<TreasureHunt>, bookkeeping: Bookkeeping) -> Self {
        let mut tiles = dug_tiles(visible.view, bookkeeping);
        match visible.secret {
            Some(secret) => reveal(&mut tiles, visible.view, secret),
            None => mark_pirates(&mut tiles, visible.view),
        }
        if visible.secret.is_none()
            && visible.view.capture().is_none()
            && bookkeeping == Bookkeeping::On
        {
            mark_last_sighting(&mut tiles, visible.view);
        }
        Self {
            view: visible.view.clone(),
            secret: visible.secret.cloned(),
            tiles,
        }
    }

    fn legend(&self) -> Legend {
        let threat = if self.secret.is_some() {
            "pirate's trail"
        } else {
            "pirate's reach"
        };
        Legend::of_board(
            self.tiles.values().iter().flatten(),
            &[
                (Hot, "treasure beside"),
                (Cold, "none beside"),
                (TileRole::Empty, "ruled out"),
                (TileRole::Sighted, "last seen"),
                (TileRole::Threat, threat),
                (TileRole::Player, "not found"),
            ],
        )
    }
}

impl GameWidget for HuntWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
            .clone()
            .unwrap_or_else(|| Tile::new('~', Sand))
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        art::tile(self.tile(cell).role, brush)
    }

    fn ground(&self) -> TileRole {
        Sand
    }

    fn shore(&self) -> &'static [Rgb] {
        art::SHORE
    }

    fn focus(&self) -> Option<Cell> {
        self.view.log.last().map(|dig| dig.cell)
    }

    fn cards(&self) -> Vec<Card> {
        let view = &self.view;
        let pirates = notation::pirate_report(view, self.secret.as_ref());
        let mut pirate_card = Card::new(pirates.title);
        if view.crew.pirates == 0 {
            pirate_card = pirate_card.with_lines(pirates.lines);
        } else {
            let paint = Box::new(|brush: &mut Brush| {
                art::tile(Enemy, brush);
            });
            pirate_card = pirate_card.with(Part::Portrait(Portrait {
                paint,
                lines: pirates.lines,
                text_width: 20,
            }));
        }
        let found = treasure_card(view.treasures - view.left, view.treasures);
        let mut cards = vec![found, pirate_card];
        cards.extend(self.legend().into_card());
        cards
    }

    fn effects(&self) -> Vec<Effect> {
        let Some(dig) = self.view.log.last() else {
            return Vec::new();
        };
        let mut effects = vec![match dig.aftermath {
            Aftermath::Won => Effect::ripple(dig.cell, Prize, 10),
            Aftermath::Captured => Effect::ripple(dig.cell, Enemy, 4),
            _ => Effect::ripple(dig.cell, clue_tile(dig.clue).role, 1),
        }];
        for &pirate in dig.sighting() {
            effects.push(Effect::blink(pirate, Hot));
        }
        effects
    }
}

/// A row of `total` slots, with a chest in as many as are `filled`.
fn treasure_card(filled: usize, total: usize) -> Card {
    let icons = Icons {
        meter: Meter { filled, total },
        filled: &art::CHEST,
        empty: &art::CHEST_SLOT,
    };
    let title = match total - filled {
        0 => "All found".into(),
        left => format!("{} left", count(left, "treasure")),
    };
    Card::new(title).with(Part::Icons(icons))
}

fn clue_tile(clue: Clue) -> Tile {
    let role = match clue {
        Clue::Treasure => Prize,
        Clue::Hot => Hot,
        Clue::Cold => Cold,
    };
    Tile::new(clue.letter(), role)
}

/// The clues, on sand. With bookkeeping, the cells that a cold clue rules out are dimmed.
fn dug_tiles(view: &View, bookkeeping: Bookkeeping) -> Grid<Option<Tile>> {
    let open = odds::open_cells(view);
    Grid::from_fn(view.size(), |cell| match view.clues[cell] {
        Some(clue) => Some(clue_tile(clue)),
        None if open[cell] || bookkeeping == Bookkeeping::Off => None,
        None => Some(Tile::new('·', TileRole::Empty)),
    })
}

fn mark_pirates(tiles: &mut Grid<Option<Tile>>, view: &View) {
    if view.crew.watch == Watch::LookoutWithChart || !view.in_sight().is_empty() {
        for cell in view.cells_in_reach() {
            tiles[cell] = Some(Tile::new('!', TileRole::Threat));
        }
    }
    for pirate in view.pirates_shown() {
        tiles[pirate] = Some(Tile::new('P', Enemy));
    }
}

/// Labels the cells where hidden pirates were last seen: `p3` is three digs ago.
fn mark_last_sighting(tiles: &mut Grid<Option<Tile>>, view: &View) {
    let Some((digs, cells)) = view.last_sighting() else {
        return;
    };
    let since = view.log.len() - digs;
    if since == 0 {
        return;
    }
    for &cell in cells {
        let sighted = |label| Tile::new(label, TileRole::Sighted);
        let is_threatened = matches!(&tiles[cell], Some(tile) if tile.role == TileRole::Threat);
        tiles[cell] = Some(match view.clues[cell] {
            // A clue keeps its colour, and a chest its picture.
            Some(clue) => Tile::new(format!("{}p", clue.letter()), clue_tile(clue).role),
            None if is_threatened => sighted(format!("!p{}", since.min(9))),
            None => sighted(format!("p{}", since.min(99))),
        });
    }
}

/// Adds what was hidden: the pirates' latest steps, the missed treasures and the pirates.
fn reveal(tiles: &mut Grid<Option<Tile>>, view: &View, secret: &Secret) {
    for patrol in &secret.patrols {
        let latest = &patrol[patrol.len().saturating_sub(TRAIL)..];
        for step in latest.windows(2) {
            let (from, arrow) = (step[0], step[0].direction_to(step[1]).arrow());
            tiles[from] = Some(match view.clues[from] {
                Some(clue) => Tile::new(format!("{}{arrow}", clue.letter()), clue_tile(clue).role),
                None => Tile::new(arrow, TileRole::Threat),
            });
        }
    }
    for cell in secret.treasures.marked() {
        if view.clues[cell].is_none() {
            tiles[cell] = Some(Tile::new("(X)", TileRole::Player));
        }
    }
    for cell in secret.pirates() {
        tiles[cell] = Some(Tile::new(
            if secret.treasures[cell] { "PX" } else { "P" },
            Enemy,
        ));
    }
}
