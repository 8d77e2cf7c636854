//! How a survey looks.

use super::art;
use crate::engine::board::{Cell, Content, Line};
use crate::engine::logic::CellSet;
use crate::engine::rules::{Bookkeeping, Status, Visible};
use crate::games::treasure::survey::{Outcome, Survey, SurveyView};
use crate::graphics::{
    Brush, Card, Effect, GameWidget, Lettering, Meter, Part, Rgb, Standing, Tile, TileRole, Total,
    puzzle,
};
use crate::text::{Phrase, Tone, count};

pub struct SurveyWidget {
    view: SurveyView,
    /// The treasures that were never found, once the game is over.
    missed: CellSet,
    /// The numbers that have no open cell left.
    spent: CellSet,
    /// The cells that show from the start and have no number.
    sea: CellSet,
    last: Outcome,
    bookkeeping: Bookkeeping,
}

impl SurveyWidget {
    pub fn new(visible: Visible<Survey>, bookkeeping: Bookkeeping) -> Self {
        let sheet = &visible.view.sheet;
        let clues = sheet.puzzle.clues().iter();
        let finished = clues
            .filter(|clue| puzzle::standing(clue, sheet.marks, bookkeeping) == Standing::Finished);
        let mut sea = sheet.puzzle.given.empties.cells();
        sea.retain(|&cell| sheet.number_at(cell).is_none());
        Self {
            sea: CellSet::of(sea),
            view: visible.view.clone(),
            missed: visible
                .secret
                .map_or(CellSet::NONE, |all| all.without(sheet.marks.pieces)),
            spent: CellSet::of(finished.filter_map(|clue| clue.name.cell())),
            last: visible.last.copied().unwrap_or_default(),
            bookkeeping,
        }
    }

    fn own_tile(&self, cell: Cell) -> Tile {
        match (
            self.view.sheet.marks.at(cell),
            self.view.sheet.number_at(cell),
        ) {
            (None, _) if self.missed.contains(cell) => Tile::new("(X)", TileRole::Player),
            (None, _) => Tile::new('~', TileRole::Sand),
            (Some(Content::Piece), _) => Tile::new('X', TileRole::Prize),
            (Some(Content::Empty), None) if self.sea.contains(cell) => Tile::new("", TileRole::Sea),
            (Some(Content::Empty), None) => Tile::new("", TileRole::Spent),
            (_, Some(number)) if self.spent.contains(cell) => Tile::new(number, TileRole::Spent),
            (_, Some(number)) => Tile::new(number, TileRole::Dug),
        }
    }
}

impl GameWidget for SurveyWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let own = self.own_tile(cell);
        if self.view.mistakes.contains(cell) {
            Tile::new(format!("{}!", own.label), TileRole::Enemy)
        } else {
            own
        }
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let role = self.own_tile(cell).role;
        let is_mistake = self.view.mistakes.contains(cell);
        if role == TileRole::Sand || role == TileRole::Player {
            art::tile(role, brush);
            return Lettering::Hidden;
        }
        if role == TileRole::Sea {
            art::sea(brush);
            return Lettering::Hidden;
        }
        let ground = match role {
            _ if is_mistake => TileRole::Enemy,
            TileRole::Prize => TileRole::Spent,
            _ => role,
        };
        brush.fill(brush.colour_of(ground));
        match role {
            TileRole::Prize if brush.sprite(&art::CHEST) => return Lettering::Hidden,
            TileRole::Prize if !is_mistake => brush.fill(brush.colour_of(role)),
            _ => {}
        }
        Lettering::Large
    }

    fn ground(&self) -> TileRole {
        TileRole::Sand
    }

    fn shore(&self) -> &'static [Rgb] {
        if self.sea.is_empty() {
            &art::SHORE[..1]
        } else {
            &[art::SEA]
        }
    }

    fn total(&self, line: Line) -> Option<Total> {
        puzzle::total(&self.view.sheet, line, self.bookkeeping)
    }

    fn cards(&self) -> Vec<Card> {
        let (total, left) = (self.view.sheet.puzzle.hidden, self.view.left());
        let found =
            Card::new(format!("{} left", count(left, "treasure"))).with(Part::Meter(Meter {
                filled: total - left,
                total,
            }));
        let guesses = self.view.guesses.count();
        let guesses =
            (guesses > 0).then(|| Phrase::new(Tone::Warm, format!("Lucky guesses: {guesses}")));
        let mistakes = self.view.mistakes;
        let example = mistakes.first().map(|cell| self.tile(cell));
        vec![
            found,
            puzzle::mistakes_card(mistakes.count(), example).with_lines(guesses),
        ]
    }

    fn effects(&self) -> Vec<Effect> {
        let mistake = self
            .last
            .mistakes
            .first()
            .map(|cell| Effect::blink(cell, TileRole::Enemy));
        let last_find = self
            .last
            .shown
            .pieces
            .first()
            .filter(|_| self.view.status() == Status::Won);
        Vec::from_iter(mistake.or(last_find.map(|cell| Effect::ripple(cell, TileRole::Prize, 14))))
    }
}
