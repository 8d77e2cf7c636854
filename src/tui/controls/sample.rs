//! The picture that stands for a mode: a corner of one of its boards, a few moves into a game.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::catalog::widget_of;
use crate::engine::board::{Cell, Dice, Size, Stream};
use crate::engine::game::{Game, Mode, Session, SetupDraft};
use crate::engine::rules::Bookkeeping;
use crate::graphics::{Board, Brush, GameWidget, Lettering, Tile, TileRole};
use crate::tui::framework::Surface;

/// Every sample is of this board, so it gives nothing away about the one that will be played.
const SEED: u64 = 7;
const MOVES: usize = 14;
const MOST_ROWS: usize = 5;

/// Making a sample plays part of a game, so a screen keeps those that it has drawn.
#[derive(Default)]
pub struct Samples(BTreeMap<(&'static str, &'static str), Option<Sample>>);

impl Samples {
    pub fn of(&mut self, game: &'static Game, mode: &'static Mode) -> Option<&Sample> {
        let kept = self.0.entry((game.key, mode.name));
        kept.or_insert_with(|| Sample::of(game, mode)).as_ref()
    }
}

pub struct Sample {
    widget: Box<dyn GameWidget>,
    size: Size,
    /// The cells that the moves have changed, and not only dimmed. They are the ones worth showing.
    changed: Vec<Cell>,
}

impl Sample {
    pub fn of(game: &'static Game, mode: &'static Mode) -> Option<Self> {
        // The upper half of a mode's levels is too slow to deal while a page is being drawn.
        let level = mode.levels.map(|levels| levels.sizes.len() / 2);
        let start = SetupDraft::standard(game, mode, level)
            .with_newest_rules()
            .start(SEED)
            .ok()?;
        let [before, widget] = [&start, &played_on(start.clone())]
            .map(|session| widget_of(session, None, Bookkeeping::On));
        let size = start.setup().size();
        let changed = size
            .cells()
            .filter(|&cell| widget.tile(cell).label != before.tile(cell).label)
            .filter(|&cell| widget.tile(cell).role != TileRole::Empty);
        Some(Self {
            changed: changed.collect(),
            widget,
            size,
        })
    }

    /// Draws as much of the board as fits with tiles that are large enough for their art.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let lines = usize::from(area.height.saturating_sub(1));
        let rows = (lines / 2).min(MOST_ROWS).min(self.size.rows);
        let Some(tile_lines) = lines.checked_div(rows) else {
            return;
        };
        let cols = (usize::from(area.width) / (2 * tile_lines + 1)).min(self.size.cols);
        let size = Size::new(rows, cols);
        let window = Window {
            widget: self.widget.as_ref(),
            corner: self.busiest_corner(size),
        };
        surface.render(Board::new(size, &window, surface.theme), area);
    }

    /// The top left cell of the part of this size in which most has happened.
    fn busiest_corner(&self, part: Size) -> Cell {
        let corners = Size::new(
            self.size.rows - part.rows + 1,
            self.size.cols - part.cols + 1,
        );
        let changes_from = |corner: &Cell| {
            let (rows, cols) = (
                corner.row..corner.row + part.rows,
                corner.col..corner.col + part.cols,
            );
            self.changed
                .iter()
                .filter(|cell| rows.contains(&cell.row) && cols.contains(&cell.col))
                .count()
        };
        corners.cells().max_by_key(changes_from).unwrap_or_default()
    }
}

/// Plays the mode's own sample, or else a few moves, but never the one that ends the game.
fn played_on(mut session: Session) -> Session {
    for command in session.setup().mode.sample.lines() {
        session
            .play(command)
            .expect("a test draws the sample of every mode");
    }
    let mut dice = Dice::new(SEED, Stream::Motion { round: 0 });
    for _ in 0..MOVES {
        let mut next = session.clone();
        let command = some_move(&mut next, &mut dice);
        if next.play(&command).is_ok() && !next.status().is_over() {
            session = next;
        } else if session.setup().mode.has_coach {
            // The coach would only advise the same move again.
            break;
        }
    }
    session
}

/// The coach's move or, without a coach, any cell.
fn some_move(session: &mut Session, dice: &mut Dice) -> String {
    let Some(advice) = session.coach().advise() else {
        let size = session.size();
        return session
            .labels()
            .notation(size.cell_at(dice.below(size.area())));
    };
    advice.hint.command
}

/// A part of a board, shown as if it were a whole one.
struct Window<'a> {
    widget: &'a dyn GameWidget,
    corner: Cell,
}

impl Window<'_> {
    fn on_the_board(&self, cell: Cell) -> Cell {
        Cell::new(self.corner.row + cell.row, self.corner.col + cell.col)
    }
}

impl GameWidget for Window<'_> {
    fn tile(&self, cell: Cell) -> Tile {
        self.widget.tile(self.on_the_board(cell))
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        self.widget.paint(self.on_the_board(cell), brush)
    }

    fn ground(&self) -> TileRole {
        self.widget.ground()
    }

    fn is_walled(&self, cell: Cell, neighbour: Cell) -> bool {
        self.widget
            .is_walled(self.on_the_board(cell), self.on_the_board(neighbour))
    }
}
