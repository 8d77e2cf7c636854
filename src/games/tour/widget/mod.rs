//! The Grand Tour on the full screen: a stop, the choice of the next, or the story of them all.

mod art;
mod choice;
mod stop;
mod story;

use super::rules::{Outcome, Tour, View};
use super::{GAME, words, world};
use crate::engine::board::Cell;
use crate::engine::game::Hindsight;
use crate::engine::rules::{Bookkeeping, Frame, Status, Visible};
use crate::graphics::TileRole::{Empty, Forest, Prize, Sand, Sea};
use crate::graphics::{GameEntry, GameWidget, Heading, Pictures, Poster, Tile};
use crate::text::{Phrase, Tone, thousands};
use choice::Choice;
use stop::StopWidget;
use story::Story;

pub static ENTRY: GameEntry = GameEntry {
    pictures: Some(Pictures {
        paint: art::picture,
        letters: [
            [('~', Sand), ('X', Prize), ('X', Sea), ('X', Sea)],
            [('X', Sea), ('X', Sea), ('X', Sea), ('*', Forest)],
            [('X', Sea), ('X', Sea), ('*', Forest), ('*', Forest)],
        ],
    }),
    stops: world::stops,
    ..GameEntry::new(
        &GAME,
        &[|builder| {
            let position = |visible: Visible<Tour>, bookkeeping| Position {
                view: visible.view.clone(),
                last: visible.last.copied(),
                hindsight: builder.hindsight,
                bookkeeping,
            };
            match builder.read(position)? {
                position if position.view.at().is_some() => {
                    Some(Box::new(StopWidget::new(position)?))
                }
                position => Some(Box::new(AtSea(position))),
            }
        }],
    )
};

/// All that the tour's widgets are made from.
#[derive(Clone)]
struct Position {
    view: View,
    last: Option<Outcome>,
    hindsight: Option<Hindsight>,
    bookkeeping: Bookkeeping,
}

/// The tour while no stop is being played: between two, or at its end.
struct AtSea(Position);

impl GameWidget for AtSea {
    /// It has a poster instead.
    fn tile(&self, _: Cell) -> Tile {
        Tile::new(' ', Empty)
    }

    fn heading(&self, _: Option<usize>) -> Option<Heading> {
        let view = &self.0.view;
        let supplies = Phrase::dim("Supplies ").then(Tone::Strong, format!("{}  ", view.supplies));
        let (subtitle, score) = match view.status {
            Status::Playing => (
                "where next?".into(),
                supplies.followed_by(score(view.points(), view.multiplier)),
            ),
            Status::Won => (
                format!("home with {}", words::supplies(view.supplies)),
                Phrase::default(),
            ),
            _ => (
                format!("ended at stop {}", view.stop_number()),
                Phrase::default(),
            ),
        };
        Some(Heading { subtitle, score })
    }

    fn poster(&self) -> Option<Box<dyn Poster + '_>> {
        let view = &self.0.view;
        Some(if view.status.is_over() {
            Box::new(Story(view))
        } else {
            Box::new(Choice(view))
        })
    }

    fn finished_board(&self) -> Option<(Frame, Box<dyn GameWidget>)> {
        let frame = self.0.view.visits.last()?.game.frame();
        Some((frame, Box::new(StopWidget::new(self.0.clone())?)))
    }
}

/// "Score 6,300  ×4".
fn score(points: usize, multiplier: usize) -> Phrase {
    Phrase::dim("Score ")
        .then(Tone::Accent, thousands(points))
        .then(Tone::Warm, format!("  ×{multiplier}"))
}
