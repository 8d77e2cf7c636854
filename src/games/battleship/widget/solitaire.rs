//! How a solitaire puzzle looks. Parts join up into hulls, and an end is rounded once it is one.

use crate::engine::board::{Cell, Content, Direction, Line};
use crate::engine::logic::paper::Paper;
use crate::engine::logic::solver::{Fleet, Hull, ShipPart};
use crate::engine::rules::{Bookkeeping, Visible};
use crate::games::battleship::solitaire::{SOME_PART, sign_of};
use crate::graphics::{
    Brush, Card, Effect, GameWidget, Lettering, Painting, PaperLook, Part, Rgb, Tile, TileRole,
    Total, puzzle,
};
use crate::text::{Phrase, Tone};

const LAMP: Rgb = Rgb::hex(0xf7b531);
const TICKED_OFF: Rgb = Rgb::hex(0x3c9a52);

pub struct SolitaireWidget {
    look: PaperLook,
    hulls: Vec<Hull>,
    left: Vec<usize>,
}

/// What lies on one side of a part.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Ship,
    Water,
    Unknown,
}

impl SolitaireWidget {
    pub fn new(visible: Visible<Paper>, bookkeeping: Bookkeeping) -> Self {
        let look = PaperLook::new(visible, bookkeeping);
        Self {
            hulls: look.view.hulls(),
            left: look.view.ships_left().expect("a solitaire has a fleet"),
            look,
        }
    }

    /// The four sides of a part, in the order of [`Direction::ALL`].
    fn sides(&self, cell: Cell) -> [Side; 4] {
        let sheet = &self.look.sheet;
        let hull = self.hulls.iter().find(|hull| hull.cells.contains(cell));
        let given = sheet.puzzle.part_at(cell);
        Direction::ALL.map(|way| match sheet.puzzle.size.step(cell, way) {
            _ if given == Some(ShipPart::End(way.opposite())) => Side::Ship,
            Some(next) if sheet.marks.pieces.contains(next) => Side::Ship,
            _ if given.is_some_and(|part| part != ShipPart::Middle) => Side::Water,
            Some(next) if hull.is_some_and(|hull| hull.open_ends.contains(next)) => Side::Unknown,
            _ => Side::Water,
        })
    }

    /// A part's shape, if it is known.
    fn shape(&self, cell: Cell) -> Option<ShipPart> {
        let sides = self.sides(cell);
        let joined = Direction::ALL
            .into_iter()
            .zip(sides)
            .filter(|(_, side)| *side == Side::Ship);
        let evident = match Vec::from_iter(joined)[..] {
            [_, _] => Some(ShipPart::Middle),
            _ if sides.contains(&Side::Unknown) => None,
            [(way, _)] => Some(ShipPart::End(way.opposite())),
            _ => Some(ShipPart::Whole),
        };
        self.look.sheet.puzzle.part_at(cell).or(evident)
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.look.sheet.puzzle.given.cells().contains(cell)
    }

    fn own_tile(&self, cell: Cell) -> Tile {
        let sign = |unknown| self.shape(cell).map_or(unknown, sign_of);
        match (self.look.sheet.marks.at(cell), self.is_given(cell)) {
            (Some(Content::Piece), true) => Tile::new(sign(SOME_PART), TileRole::Prize),
            (Some(Content::Piece), false) => Tile::new(sign('X'), TileRole::Hull),
            (Some(Content::Empty), true) => Tile::new("(~)", TileRole::Sea),
            (Some(Content::Empty), false) => Tile::new('~', TileRole::Sea),
            (None, _) if self.look.dimmed.contains(cell) => Tile::new('-', TileRole::Sea),
            (None, _) => Tile::new('.', TileRole::Fog),
        }
    }

    fn fleet_card(&self) -> Card {
        let all = self
            .look
            .sheet
            .puzzle
            .fleet()
            .map_or(&[][..], Fleet::lengths);
        let title = format!(
            "Fleet: {} of {} found",
            all.len() - self.left.len(),
            all.len()
        );
        // The ships of each length are ticked off from the left.
        let mut ships = Vec::new();
        for same in all.chunk_by(|a, b| a == b) {
            let left = self
                .left
                .iter()
                .filter(|&&length| length == same[0])
                .count();
            ships.extend((0..same.len()).map(|place| (same[0], place < same.len() - left)));
        }
        let lengths = Vec::from_iter(self.left.iter().map(usize::to_string)).join(" ");
        let words = Phrase::dim(if lengths.is_empty() {
            "None left"
        } else {
            "Left: "
        })
        .then(Tone::Strong, lengths);
        let in_words = || Part::Text(words.clone());
        let painted = Card::new(&title).with(Part::Painting(fleet_painting(ships)));
        painted
            .with(in_words())
            .or(Card::new(title).with(in_words()))
    }
}

impl GameWidget for SolitaireWidget {
    fn tile(&self, cell: Cell) -> Tile {
        self.look.annotated(cell, self.own_tile(cell))
    }

    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        let (sea, fog) = (
            brush.colour_of(TileRole::Sea),
            brush.colour_of(TileRole::Fog),
        );
        let content = self.look.sheet.marks.at(cell);
        let is_small = brush.size().1 < 4;
        match content {
            Some(Content::Empty) if !self.is_given(cell) => paint_water(sea, brush),
            Some(_) => brush.fill(sea),
            None if self.look.dimmed.contains(cell) && !brush.has_fine_shades() => brush.fill(sea),
            None if self.look.dimmed.contains(cell) => brush.fill(fog.mixed(sea, 55)),
            None => brush.fill(fog),
        }
        let is_piece = content == Some(Content::Piece);
        if is_piece && is_small {
            brush.fill(brush.colour_of(self.own_tile(cell).role));
        } else if is_piece {
            paint_part(self.sides(cell), self.is_given(cell), brush);
        }
        self.look.tint(cell, brush);
        // A few pixels would not show a given's shape beyond doubt.
        if self.is_given(cell) || (is_piece && is_small) {
            Lettering::Centred
        } else {
            Lettering::Hidden
        }
    }

    fn has_edges(&self) -> bool {
        !self.look.view.is_solved
    }

    fn ground(&self) -> TileRole {
        TileRole::Fog
    }

    fn total(&self, line: Line) -> Option<Total> {
        puzzle::total(&self.look.sheet, line, self.look.bookkeeping)
    }

    fn cards(&self) -> Vec<Card> {
        vec![self.fleet_card()]
    }

    fn focus(&self) -> Option<Cell> {
        self.look.focus
    }

    fn effects(&self) -> Vec<Effect> {
        self.look.effects()
    }
}

/// Water that the player has marked has a wave, which a cell that is only dimmed has not.
fn paint_water(sea: Rgb, brush: &mut Brush) {
    let (width, height) = brush.size();
    let (left, row) = (width / 4, (height - 1) / 2 + brush.noise()(0, 0) as i32 % 2);
    let is_wave = |x, y| y == row && (left..left + (width / 2).max(1)).contains(&x);
    brush.each(|x, y| Some(if is_wave(x, y) { sea.lighter(22) } else { sea }));
}

/// A corner is rounded if it has water on both sides. A given part carries a lamp.
fn paint_part([up, right, down, left]: [Side; 4], is_given: bool, brush: &mut Brush) {
    let (width, height) = brush.size();
    let steel = brush.colour_of(TileRole::Hull);
    let inset = |side| if side == Side::Ship { 0 } else { height / 6 };
    let (top, bottom, first, last) = (
        inset(up),
        height - 1 - inset(down),
        inset(left),
        width - 1 - inset(right),
    );
    let (round, deck) = ((height / 4).max(1), height / 6 + height / 4);
    let is_across = left == Side::Ship || right == Side::Ship;
    brush.each(|x, y| {
        let (from_side, side) = if x - first < last - x {
            (x - first, left)
        } else {
            (last - x, right)
        };
        let (from_end, end) = if y - top < bottom - y {
            (y - top, up)
        } else {
            (bottom - y, down)
        };
        let is_cut = side == Side::Water && end == Side::Water && from_side + from_end < round;
        let is_deck = x.min(width - 1 - x) >= deck && y.min(height - 1 - y) >= deck;
        let is_shaded = if is_across { y == bottom } else { x == last };
        if from_side < 0 || from_end < 0 || is_cut {
            None
        } else if is_deck {
            Some(if is_given { LAMP } else { steel.lighter(55) })
        } else {
            Some(steel.darker(if is_shaded { 28 } else { 8 }))
        }
    });
}

/// The pixels that the fleet's picture gives to a cell of a ship, and to a row of ships.
const CELL_WIDTH: i32 = 3;
const ROW_HEIGHT: i32 = 4;

/// Takes each ship's length, and whether it is ticked off.
fn fleet_painting(ships: Vec<(usize, bool)>) -> Painting {
    let lengths = Vec::from_iter(ships.iter().map(|&(length, _)| length));
    let to_measure = lengths.clone();
    let lines = move |width: u16| {
        let last_row = moorings(&to_measure, width.into())
            .last()
            .map_or(0, |&(_, y)| y);
        ((last_row + ROW_HEIGHT) / 2) as u16
    };
    let paint = move |brush: &mut Brush| {
        for (&(length, is_found), (left, top)) in
            ships.iter().zip(moorings(&lengths, brush.size().0))
        {
            let colour = if is_found {
                TICKED_OFF
            } else {
                brush.colour_of(TileRole::Hull)
            };
            let last = CELL_WIDTH * length as i32 - 1;
            brush.each(|x, y| {
                let (x, y) = (x - left, y - top);
                let is_tip = x == 0 || x == last;
                let is_inside =
                    (0..=last).contains(&x) && (y == 1 || (!is_tip && (0..3).contains(&y)));
                let is_porthole = y == 1 && x % CELL_WIDTH == 1;
                is_inside.then(|| {
                    if is_porthole {
                        colour.darker(40)
                    } else {
                        colour
                    }
                })
            });
        }
    };
    Painting {
        lines: Box::new(lines),
        paint: Box::new(paint),
    }
}

/// The top left pixel of each ship, when they flow in rows of this width.
fn moorings(lengths: &[usize], width: i32) -> Vec<(i32, i32)> {
    let (mut x, mut y, mut places) = (0, 0, Vec::new());
    for &length in lengths {
        let own = CELL_WIDTH * length as i32;
        if x > 0 && x + own > width {
            (x, y) = (0, y + ROW_HEIGHT);
        }
        places.push((x, y));
        x += own + 1;
    }
    places
}
