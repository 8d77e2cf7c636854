//! A stop on the screen: the board of its own game, with the tour's cards, heading and effects.

use super::{Position, art, score};
use crate::engine::board::Cell;
use crate::engine::rules::Report;
use crate::games::tour::gear::{Gear, Turn};
use crate::games::tour::route::STOPS;
use crate::games::tour::rules::{MOST_GEAR, Outcome, View};
use crate::games::tour::stops::Briefing;
use crate::games::tour::visit::{End, Visit};
use crate::games::tour::words::{self, Quote};
use crate::graphics::{
    Brush, Card, Effect, GameWidget, Heading, Lettering, Meter, Part, Rgb, Tile, TileRole,
};
use crate::text::{Phrase, Tone, thousands};

/// The supplies that fill their meter.
const FULL_PURSE: usize = 80;
/// How many frames the score takes to count up.
const COUNTING: usize = 12;

pub struct StopWidget {
    board: Box<dyn GameWidget>,
    view: View,
    visit: Visit,
    last: Option<Outcome>,
    /// `None` once the stop has ended.
    turn: Option<Turn>,
}

impl StopWidget {
    /// For the latest stop, whether it goes on or has ended. `None` before the first.
    pub fn new(
        Position {
            view,
            last,
            hindsight,
            bookkeeping,
        }: Position,
    ) -> Option<Self> {
        let visit = view.visits.last()?.clone();
        let hindsight = hindsight.or(visit.game.hindsight());
        Some(Self {
            board: art::entry_of(visit.stop.pursuit).widget(&visit.game, hindsight, bookkeeping),
            turn: view.turn(),
            view,
            visit,
            last,
        })
    }

    /// Gear that does nothing here has only its name. Lower cards say only what the rest does.
    fn gear_card(&self) -> Option<Card> {
        let gear = &self.view.gear;
        let works = |piece: &&&Gear| piece.works_at(self.visit.stop);
        let line = |piece| {
            if works(&piece) {
                words::gear(piece)
            } else {
                Phrase::dim(&piece.name)
            }
        };
        let in_force = gear
            .iter()
            .filter(works)
            .map(|piece| piece.says.as_str().into());
        let in_force = Report::new("Gear", in_force).or("None of it works here");
        let lower = Card::text(in_force.clone()).or(Card::list(in_force));
        (!gear.is_empty()).then(|| {
            Card::new("Gear")
                .with_lines(gear.iter().map(line))
                .or(lower)
        })
    }

    /// The message gives the rule on landing. At the first stop of its mode this keeps it in view,
    /// unless the gear needs the room.
    fn rule_card(&self) -> Option<Card> {
        let (stop, View { visits, gear, .. }) = (self.visit.stop, &self.view);
        let is_new = visits
            .iter()
            .filter(|other| other.stop.mode() == stop.mode())
            .count()
            == 1;
        if !is_new || gear.len() == MOST_GEAR || self.last == Some(Outcome::Landed) {
            return None;
        }
        let Briefing { rule, more, .. } = stop.briefing();
        let card = || Card::new("The rule").with_lines([Phrase::dim(rule)]);
        Some(card().with_lines(more.as_ref().map(Phrase::dim)).or(card()))
    }

    fn tally_cards(&self, end: End) -> Vec<Card> {
        let Visit { prize, dropped, .. } = self.visit;
        let tone = if end == End::Cleared {
            Tone::Good
        } else {
            Tone::Danger
        };
        let mut cards = vec![Card::text(words::tally(&self.view, &self.visit, end)).toned(tone)];
        if end == End::Cleared && !self.view.status.is_over() {
            let card = || {
                Card::new(format!("New: {}", prize.name))
                    .toned(Tone::Accent)
                    .with_lines([prize.says.as_str().into()])
            };
            let dropped = dropped.map(|old| Phrase::dim(format!("It replaces {}", old.name)));
            cards.push(card().with_lines(dropped).or(card()));
        }
        cards
    }

    /// What the last move has added to the score.
    fn gain(&self) -> usize {
        match self.last {
            Some(Outcome::Found(_, price)) => price.points + self.view.points_of_supplies(),
            _ => 0,
        }
    }
}

impl GameWidget for StopWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.board.tile(cell)
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        self.board.paint(cell, brush)
    }

    fn ground(&self) -> TileRole {
        self.board.ground()
    }

    fn shore(&self) -> &'static [Rgb] {
        self.board.shore()
    }

    fn focus(&self) -> Option<Cell> {
        self.board.focus()
    }

    fn cards_at(&self, cursor: Option<Cell>) -> Vec<Card> {
        let Some(turn) = &self.turn else {
            return Vec::new();
        };
        let quote = Quote::new(turn, cursor);
        let purse = Card::new(format!("Supplies: {}", turn.supplies));
        let purse = match words::warning(turn) {
            Some(warning) => purse
                .toned(Tone::Danger)
                .with_lines([Phrase::new(Tone::Danger, warning)]),
            None => purse.toned(Tone::Strong).with(Part::Meter(Meter {
                filled: turn.supplies.min(FULL_PURSE),
                total: FULL_PURSE,
            })),
        };
        let tone = if turn.row > 1 {
            Tone::Accent
        } else {
            Tone::Dim
        };
        let finds = Card::new(words::left_to_find(&self.visit)).toned(tone);
        vec![
            purse.with_lines([quote.supplies]),
            finds
                .with_lines(words::row(turn))
                .with_lines([quote.points]),
        ]
    }

    fn cards(&self) -> Vec<Card> {
        match self.visit.end {
            Some(end) => self.tally_cards(end),
            None => [self.board.notes(), self.gear_card(), self.rule_card()]
                .into_iter()
                .flatten()
                .collect(),
        }
    }

    fn effects(&self) -> Vec<Effect> {
        let mut effects = match self.last {
            Some(Outcome::Left) => Vec::new(),
            _ => self.board.effects(),
        };
        if let Some(Outcome::Found(cell, price)) = self.last {
            // A longer row makes a wider splash.
            effects.push(Effect::ripple(
                cell,
                TileRole::Prize,
                2 * self.visit.row - 1,
            ));
            effects.push(Effect::rising(
                cell,
                format!(" +{} ", thousands(price.points)),
                TileRole::Prize,
            ));
        } else if self.visit.end == Some(End::Stranded)
            || self.turn.as_ref().and_then(words::warning).is_some()
        {
            let size = self.visit.stop.size();
            effects.push(Effect::new(3, TileRole::Enemy, move |cell, _| {
                size.is_on_the_edge(cell)
            }));
        }
        effects
    }

    fn heading(&self, tick: Option<usize>) -> Option<Heading> {
        let frames_left = tick.map_or(0, |tick| COUNTING.saturating_sub(tick));
        let uncounted = self.gain() * frames_left / COUNTING / 10 * 10;
        Some(Heading {
            subtitle: format!(
                "stop {} of {STOPS} · {}",
                self.view.visits.len(),
                self.visit.stop.name
            ),
            score: score(self.view.points() - uncounted, self.view.multiplier),
        })
    }
}
