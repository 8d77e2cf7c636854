//! Paints one rectangle of pixels: a tile or a picture. Nothing spills outside it.

use ratatui::layout::{Margin, Rect};

use super::Pixels;
use super::font::typeset;
use super::sprite::{Image, Sprite};
use crate::engine::board::Cell;
use crate::graphics::colour::{Depth, Rgb};
use crate::graphics::theme::Theme;
use crate::graphics::tile::TileRole;

/// Coordinates count from its own top left corner, and may lie outside it.
pub struct Brush<'a> {
    pixels: &'a mut Pixels,
    area: Rect,
    theme: &'a Theme,
    /// The cell whose tile it paints. Each cell has its own noise, and shades alternate by cell.
    cell: Cell,
    /// The colours that the digits 1 to 3 in a sprite's file stand for.
    pub coat: [Rgb; 3],
}

impl<'a> Brush<'a> {
    pub fn new(pixels: &'a mut Pixels, area: Rect, theme: &'a Theme) -> Self {
        Self {
            pixels,
            area,
            theme,
            cell: Cell::default(),
            coat: [Rgb::WHITE; 3],
        }
    }

    pub fn for_tile(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.area.width.into(), self.area.height.into())
    }

    pub fn colour_of(&self, role: TileRole) -> Rgb {
        self.theme.pigment(role, self.cell)
    }

    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut Option<Rgb>> {
        let (width, height) = self.size();
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return None;
        }
        let x = usize::from(self.area.x) + x as usize;
        let y = usize::from(self.area.y) + y as usize;
        self.pixels.colours.get_mut(y * self.pixels.width + x)
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: Rgb) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = Some(colour);
        }
    }

    /// Gives each pixel the colour that `paint` chooses for it, if any.
    pub fn each(&mut self, paint: impl Fn(i32, i32) -> Option<Rgb>) {
        let (width, height) = self.size();
        for y in 0..height {
            for x in 0..width {
                if let Some(colour) = paint(x, y) {
                    self.dot(x, y, colour);
                }
            }
        }
    }

    pub fn fill(&mut self, colour: Rgb) {
        self.each(|_, _| Some(colour));
    }

    /// Mixes so many percent of a colour into all that is painted.
    pub fn tint(&mut self, colour: Rgb, percent: u8) {
        self.tint_where(colour, percent, |_, _| true);
    }

    pub fn tint_where(&mut self, colour: Rgb, percent: u8, is_chosen: impl Fn(i32, i32) -> bool) {
        let (width, height) = self.size();
        for y in 0..height {
            for x in (0..width).filter(|&x| is_chosen(x, y)) {
                if let Some(Some(own)) = self.pixel(x, y) {
                    *own = own.mixed(colour, percent);
                }
            }
        }
    }

    /// A number below 100 for each pixel that looks random, and is the same in every frame.
    pub fn noise(&self) -> impl Fn(i32, i32) -> u32 + use<> {
        let seed = (self.cell.row * 131 + self.cell.col) as u32;
        move |x, y| {
            let mut mixed = (x as u32).wrapping_mul(0x9e37_79b1)
                ^ (y as u32).wrapping_mul(0x85eb_ca77)
                ^ seed.wrapping_mul(0xc2b2_ae3d);
            mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
            (mixed ^ mixed >> 13) % 100
        }
    }

    /// On a lower tile, a row of pixels would take half of the cell.
    pub const ROOM_FOR_WALLS: u16 = 3;

    pub fn has_room_for_walls(&self) -> bool {
        self.size().1 >= Self::ROOM_FOR_WALLS.into()
    }

    /// Whether close colours can be used. Among 256, they round to the same or to a glaring pair.
    pub fn has_fine_shades(&self) -> bool {
        self.theme.depth == Depth::Rgb
    }

    /// Fills with `base`, and covers `percent` of it with flecks that are `length` pixels long.
    pub fn grain(&mut self, base: Rgb, fleck: Rgb, percent: u32, length: i32) {
        let percent = if self.has_fine_shades() { percent } else { 0 };
        let noise = self.noise();
        self.each(|x, y| {
            let is_fleck = noise((x + y) / length, y) < percent;
            Some(if is_fleck { fleck } else { base })
        });
    }

    /// Paints the outermost pixels. A very low tile gets only its left and right sides.
    pub fn outline(&mut self, colour: Rgb) {
        let height = self.size().1;
        self.sides(colour);
        self.each(|_, y| (height > 3 && (y == 0 || y == height - 1)).then_some(colour));
    }

    pub fn sides(&mut self, colour: Rgb) {
        let width = self.size().0;
        self.each(|x, _| (x == 0 || x == width - 1).then_some(colour));
    }

    /// A rounded plate for a clue to be written on. Where there is room, it has a rim.
    pub fn badge(&mut self, plate: Rgb, rim: Rgb) {
        let (width, height) = self.size();
        if height < 4 {
            return self.fill(plate);
        }
        // At a height of 8, large letters would run into it.
        let has_rim = height > 4 && height != 8;
        self.each(|x, y| {
            let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
            if from_side + from_end == 0 {
                None
            } else if has_rim && (from_side == 0 || from_end == 0) {
                Some(rim)
            } else {
                Some(plate)
            }
        });
    }

    /// The colour of the pixel in the middle.
    pub fn middle(&mut self) -> Option<Rgb> {
        let (width, height) = self.size();
        *self.pixel(width / 2, height / 2)?
    }

    /// Writes a text in the middle, clear of the outermost pixels. Returns false if it cannot.
    pub fn write(&mut self, text: &str, ink: Rgb) -> bool {
        let room = self.area.inner(Margin::new(1, 1));
        let Some(rows) = typeset(text, room.width.into(), room.height.into()) else {
            return false;
        };
        let (width, height) = self.size();
        let top = (height - rows.len() as i32) / 2;
        for (y, row) in (top..).zip(&rows) {
            let left = (width - row.len() as i32) / 2;
            for (x, pixel) in (left..).zip(row.chars()) {
                if pixel == '#' {
                    self.dot(x, y, ink);
                }
            }
        }
        true
    }

    /// Paints from the top down to the horizon, blending from each of the colours into the next.
    pub fn sky(&mut self, horizon: i32, colours: &[Rgb]) {
        let last = colours.len() - 1;
        self.each(|_, y| {
            let place = (y * 100 * last as i32 / (horizon - 1).max(1)) as usize;
            let from = colours[(place / 100).min(last)];
            let to = colours[(place / 100 + 1).min(last)];
            (y < horizon).then(|| from.mixed(to, (place % 100) as u8))
        });
    }

    /// Paints water with waves, from the horizon down to the bottom.
    pub fn water(&mut self, horizon: i32, base: Rgb, wave: Rgb) {
        let noise = self.noise();
        let is_wave = |x: i32, y: i32| noise((x + 2 * y) / 3, y) < 16;
        self.each(|x, y| (y >= horizon).then(|| if is_wave(x, y) { wave } else { base }));
    }

    /// Paints an oval that reaches so far across and down from its centre.
    pub fn oval(&mut self, centre: (i32, i32), (across, down): (i32, i32), colour: Rgb) {
        self.each(|x, y| {
            let x = f64::from(x - centre.0) / (f64::from(across) + 0.5);
            let y = f64::from(y - centre.1) / (f64::from(down) + 0.5);
            (x * x + y * y <= 1.0).then_some(colour)
        });
    }

    /// Draws a sprite in the middle, as large as fits. Returns false if even its smallest does not.
    pub fn sprite(&mut self, sprite: &Sprite) -> bool {
        let (width, height) = self.size();
        let Some((image, scale)) = sprite.fitting(width, height) else {
            return false;
        };
        let left = (width - image.width * scale) / 2;
        let top = (height - image.height * scale + 1) / 2;
        self.stamp(image, scale, left, top);
        true
    }

    /// Draws a sprite with the middle of its foot on a point, as large as fits a width and height.
    pub fn stand(&mut self, sprite: &Sprite, (x, ground): (i32, i32), (width, height): (i32, i32)) {
        if let Some((image, scale)) = sprite.fitting(width, height) {
            let (left, top) = (x - image.width * scale / 2, ground - image.height * scale);
            self.stamp(image, scale, left, top);
        }
    }

    fn stamp(&mut self, image: &Image, scale: i32, left: i32, top: i32) {
        for y in 0..image.height * scale {
            for x in 0..image.width * scale {
                if let Some(colour) = image.colour_at(x / scale, y / scale, self.coat) {
                    self.dot(left + x, top + y, colour);
                }
            }
        }
    }
}
