//! What the catalog holds for each game: its description, its widgets and its pictures.

use super::art::Brush;
use super::game_widget::GameWidget;
use super::tile::TileRole;

use crate::engine::game::{Game, Hindsight, Session};
use crate::engine::review::PlayedStop;
use crate::engine::rules::{Bookkeeping, Rules, Visible};

pub struct GameEntry {
    pub game: &'static Game,
    /// A maker for each type of rules that the game's modes have. A position is drawn by the first
    /// that accepts it.
    pub widgets: &'static [MakeWidget],
    /// Without these, its cover is a piece of its board.
    pub pictures: Option<Pictures>,
    /// Paints an entry of the game's collection.
    pub portrait: fn(&str, &mut Brush),
    /// The role, and so the colour, of a letter on one of the review's route maps.
    pub route_role: fn(&str) -> TileRole,
    /// The games that one of its own is made of, which are reviewed one by one.
    pub stops: fn(&Session) -> Vec<PlayedStop>,
}

pub struct Pictures {
    /// Paints the cover, or the picture of a win or a loss, at any size.
    pub paint: fn(Scene, &mut Brush),
    /// A corner of a board, which stands in for the cover in a terminal that cannot show art.
    pub letters: [[(char, TileRole); 4]; 3],
}

impl GameEntry {
    /// An entry without any pictures.
    pub const fn new(game: &'static Game, widgets: &'static [MakeWidget]) -> Self {
        Self {
            game,
            widgets,
            pictures: None,
            portrait: |_, _| {},
            route_role: |_| TileRole::Empty,
            stops: |_| Vec::new(),
        }
    }

    /// The widget for a position of this game. With hindsight, it shows the secret too.
    pub fn widget(
        &self,
        session: &Session,
        hindsight: Option<Hindsight>,
        bookkeeping: Bookkeeping,
    ) -> Box<dyn GameWidget> {
        let builder = WidgetBuilder {
            session,
            hindsight,
            bookkeeping,
        };
        let widget = self.widgets.iter().find_map(|make| make(&builder));
        widget.expect("a game's entry lists a widget for the rules of each mode")
    }
}

/// Makes the widget for a position, or `None` if the position has rules that it cannot draw.
pub type MakeWidget = fn(&WidgetBuilder) -> Option<Box<dyn GameWidget>>;

/// Stands between a session and a widget, so that the widget gets only what the player may see.
pub struct WidgetBuilder<'a> {
    session: &'a Session,
    pub hindsight: Option<Hindsight>,
    bookkeeping: Bookkeeping,
}

impl WidgetBuilder<'_> {
    /// Calls a widget's constructor. `None` if the position is not played by the rules `R`.
    pub fn build<R: Rules, W: GameWidget + 'static>(
        &self,
        new: impl Fn(Visible<R>, Bookkeeping) -> W,
    ) -> Option<Box<dyn GameWidget>> {
        Some(Box::new(self.read(new)?))
    }

    /// The same, for a game that has to look at the position to know which widget it needs.
    pub fn read<R: Rules, T>(&self, read: impl Fn(Visible<R>, Bookkeeping) -> T) -> Option<T> {
        Some(read(
            self.session.visible(self.hindsight)?,
            self.bookkeeping,
        ))
    }
}

/// Which of a game's pictures to paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Cover,
    Won,
    Lost,
}
