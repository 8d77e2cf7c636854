//! The widget of a warm-up puzzle. A game gives it only its [`WarmUpArt`].

use super::art::Brush;
use super::card::{Card, Legend};
use super::colour::Rgb;
use super::effect::Effect;
use super::game_widget::GameWidget;
use super::puzzle::mistakes_card;
use super::tile::{Lettering, Tile, TileRole};
use crate::engine::board::{Cell, Grid};
use crate::engine::logic::{PuzzleClue, Shown, View, WarmUp, warm_up};
use crate::engine::rules::{Bookkeeping, Status, Visible};

/// How one game's warm-up puzzles look.
pub struct WarmUpArt {
    /// The role of a cell that nothing is known about.
    pub ground: TileRole,
    pub clue_role: fn(&PuzzleClue) -> TileRole,
    pub shore: &'static [Rgb],
    /// Paints a cell in a role. A found piece is a prize, and one that was missed is an enemy.
    pub paint: fn(&View, Cell, TileRole, &mut Brush) -> Lettering,
    /// The card that counts what has been found.
    pub tally: fn(&View) -> Card,
}

pub struct WarmUpWidget {
    art: &'static WarmUpArt,
    view: View,
    tiles: Grid<Tile>,
    /// The clues that had ruled out the last pick.
    blamed: Vec<Cell>,
    /// The clues that have nothing more to tell. They are dimmed.
    spent: Vec<Cell>,
}

impl WarmUpWidget {
    pub fn new(
        visible: Visible<WarmUp>,
        bookkeeping: Bookkeeping,
        art: &'static WarmUpArt,
    ) -> Self {
        let (view, analysis) = (visible.view, warm_up::analyse(visible.view));
        let keeps_track = bookkeeping == Bookkeeping::On;
        let (unknown, found) = (view.kind.unknown_letter, view.kind.found_letter);
        let tiles = Grid::from_fn(view.size(), |cell| match view.cells[cell] {
            Shown::Unknown if visible.secret.is_some_and(|pieces| pieces.contains(&cell)) => {
                Tile::new(format!("({found})"), TileRole::Enemy)
            }
            Shown::Unknown if keeps_track && !analysis.is_open(cell) => {
                Tile::new('·', TileRole::Empty)
            }
            Shown::Unknown => Tile::new(unknown, art.ground),
            Shown::Water => Tile::new('#', TileRole::Water),
            Shown::Found => Tile::new(found, TileRole::Prize),
            Shown::Given | Shown::Mistake => {
                let clue = &view.clues[&cell];
                Tile::new(&clue.sign, (art.clue_role)(clue))
            }
        });
        let blame = warm_up::blame_for_last_pick(view);
        let is_spent = |&cell: &Cell| keeps_track && analysis.is_spent(cell);
        Self {
            art,
            tiles,
            blamed: blame.map(|blame| blame.clues()).unwrap_or_default(),
            spent: view.size().cells().filter(is_spent).collect(),
            view: view.clone(),
        }
    }

    fn legend(&self) -> Legend {
        let mut legend = Legend::of_board(self.tiles.values(), &[(TileRole::Empty, "ruled out")]);
        let shown = Grid::from_fn(self.view.size(), |cell| self.tile(cell));
        legend
            .0
            .extend(Legend::of_board(shown.values(), &[(TileRole::Lit, "had ruled it out")]).0);
        let spent = self
            .spent
            .iter()
            .find(|&&cell| shown[cell].role == TileRole::Empty);
        legend
            .0
            .extend(spent.map(|&cell| (self.tile(cell), "already found")));
        legend
    }
}

impl GameWidget for WarmUpWidget {
    fn tile(&self, cell: Cell) -> Tile {
        let own = self.tiles[cell].clone();
        if self.view.cells[cell] == Shown::Mistake {
            Tile::new(format!("{}!", own.label), TileRole::Enemy)
        } else if self.blamed.contains(&cell) {
            Tile::new(own.label, TileRole::Lit)
        } else if self.spent.contains(&cell) {
            Tile::new(format!("({})", own.label), TileRole::Empty)
        } else {
            own
        }
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let role = self.tiles[cell].role;
        let lettering = (self.art.paint)(&self.view, cell, role, brush);
        if self.view.cells[cell] == Shown::Mistake {
            brush.badge(brush.colour_of(TileRole::Enemy), Rgb::WHITE);
        } else if self.blamed.contains(&cell) {
            brush.badge(brush.colour_of(TileRole::Lit), Rgb::WHITE);
        } else if self.spent.contains(&cell) {
            brush.tint(brush.colour_of(self.art.ground).darker(35), 65);
        }
        match (role, lettering) {
            (TileRole::Prize, Lettering::Corner) | (TileRole::Water, _) => Lettering::Hidden,
            (role, _) if role == self.art.ground => Lettering::Hidden,
            _ => lettering,
        }
    }

    fn ground(&self) -> TileRole {
        self.art.ground
    }

    fn shore(&self) -> &'static [Rgb] {
        self.art.shore
    }

    fn focus(&self) -> Option<Cell> {
        self.view.picks.last().copied()
    }

    fn cards(&self) -> Vec<Card> {
        let mistakes = self.view.cells_showing(Shown::Mistake);
        let example = mistakes.first().map(|&cell| self.tile(cell));
        let mut cards = vec![
            (self.art.tally)(&self.view),
            mistakes_card(mistakes.len(), example),
        ];
        cards.extend(self.legend().into_card());
        cards
    }

    fn effects(&self) -> Vec<Effect> {
        let Some(&cell) = self.view.picks.last() else {
            return Vec::new();
        };
        vec![match (self.view.status(), self.view.cells[cell]) {
            (Status::Won, _) => Effect::ripple(cell, TileRole::Prize, 10),
            (_, Shown::Found) => Effect::ripple(cell, TileRole::Prize, 2),
            _ => Effect::blink(cell, TileRole::Enemy),
        }]
    }
}
