//! The only list of games.

use std::sync::LazyLock;

use crate::engine::game::Game;
use crate::engine::grid::Grid;
use crate::engine::session::{Hindsight, Session};
use crate::games::{battleship, jungle, treasure};
use crate::ui::game_widget::{Bookkeeping, Cabinet, GameWidget, Lettered};
use crate::ui::tile::{Tile, TileRole};

/// In menu order. Codes hold a game's place in this list, so it only grows at the end.
pub static CABINETS: &[&Cabinet] = &[
    &treasure::CABINET,
    &jungle::CABINET,
    &battleship::CABINET,
    #[cfg(test)]
    &crate::games::skeleton::CABINET,
];

/// The same games, for code that draws nothing.
pub fn games() -> &'static [&'static Game] {
    static GAMES: LazyLock<Vec<&Game>> =
        LazyLock::new(|| CABINETS.iter().map(|cabinet| cabinet.game).collect());
    &GAMES
}

pub fn cabinet_of(game: &Game) -> &'static Cabinet {
    let own = CABINETS.iter().find(|cabinet| cabinet.game == game);
    // Every game that can be named comes from this list.
    own.unwrap_or(&CABINETS[0])
}

/// The widget that draws a position. With hindsight, it shows the secret too.
pub fn widget_of(
    session: &Session,
    hindsight: Option<Hindsight>,
    bookkeeping: Bookkeeping,
) -> Box<dyn GameWidget> {
    let own = (cabinet_of(session.setup().game).widget)(session.sight(hindsight), bookkeeping);
    own.unwrap_or_else(|| {
        let letters = session.letters();
        Box::new(Lettered(Grid::from_fn(letters.size(), |cell| {
            Tile::new(&letters[cell], TileRole::Empty)
        })))
    })
}

/// The game whose boards the second program writes, their file, and how one is made.
pub use crate::games::treasure::{GAME as MAPGEN_GAME, MAP as MAPGEN_FILE, generate_map};
