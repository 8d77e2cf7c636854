//! The jungle in pixels.

use super::portraits::Animal;
use crate::engine::board::Direction;
use crate::graphics::{Brush, Rgb, Scene, Sprite, TileRole, sprite};

pub static EXPLORER: Sprite = sprite!("jungle/explorer");
static TENT: Sprite = sprite!("jungle/tent");

const LEAF: Rgb = Rgb::hex(0x3f9e42);

/// Treetops. On a large tile each is a crown with a lit side.
pub fn canopy(role: TileRole, brush: &mut Brush) {
    let green = brush.colour_of(role);
    brush.grain(green, green.darker(18), 28, 1);
    let (width, height) = brush.size();
    if height >= 6 && brush.has_fine_shades() {
        let noise = brush.noise();
        let x = width / 2 + noise(0, -1) as i32 % 3 - 1;
        let y = height / 2 + noise(1, -1) as i32 % 2 - 1;
        let radius = height / 3;
        let (shadow, lit) = (green.darker(22), green.mixed(LEAF, 34));
        brush.oval((x + 1, y + 1), (radius, radius), shadow);
        brush.oval((x, y), (radius, radius), green.mixed(LEAF, 16));
        brush.oval((x - 1, y - 1), (radius / 2, radius / 3), lit);
    }
}

/// Water, with a bank toward each neighbour that is land.
pub fn river(banks: &[Direction], brush: &mut Brush) {
    let blue = brush.colour_of(TileRole::Water);
    brush.grain(blue, blue.lighter(18), 18, 2);
    if brush.size().1 >= 6 {
        edges(banks, blue.lighter(38), brush);
    }
}

/// Trodden earth, with a verge of grass toward each neighbour that has not been walked on.
pub fn trail(verges: &[Direction], brush: &mut Brush) {
    let earth = brush.colour_of(TileRole::Trail);
    brush.grain(earth, earth.darker(12), 20, 1);
    if brush.size().1 >= 6 {
        edges(verges, brush.colour_of(TileRole::Glade), brush);
    }
}

/// Draws a ragged line along these sides of the tile.
fn edges(sides: &[Direction], colour: Rgb, brush: &mut Brush) {
    let (width, height) = brush.size();
    let noise = brush.noise();
    brush.each(|x, y| {
        let is_on = |side: &Direction| match side {
            Direction::Up => y == 0,
            Direction::Down => y == height - 1,
            Direction::Left => x == 0,
            Direction::Right => x == width - 1,
        };
        (sides.iter().any(is_on) && noise(y, x) < 80).then_some(colour)
    });
}

pub fn picture(scene: Scene, brush: &mut Brush) {
    let (width, height) = brush.size();
    let noise = brush.noise();
    let (sky, shade) = match scene {
        Scene::Cover => ([0x12341d, 0x1d5a2a], 0),
        Scene::Won => ([0x58a8e8, 0xffe9a8], 0),
        Scene::Lost => ([0x0b1030, 0x2c2a5e], 62),
    };
    brush.sky(height, &sky.map(Rgb::hex));
    if scene == Scene::Lost {
        brush.each(|x, y| (noise(x, y) < 3).then_some(Rgb::hex(0xdfe6ff)));
        let (moon, radius) = ((width / 5, height / 5), height / 9);
        brush.oval(moon, (radius, radius), Rgb::hex(0xf4f1d0));
    }
    // Rows of treetops, each lighter than the one behind it.
    let treeline = match scene {
        Scene::Cover => height / 8,
        Scene::Won | Scene::Lost => height * 3 / 5,
    };
    let crown = (height / 6).max(2);
    let rows = (treeline..height + crown).step_by(crown as usize + 1);
    for (layer, y) in rows.enumerate() {
        for x in (-crown..width + crown).step_by(2 * crown as usize) {
            let darkness = 58_u32.saturating_sub(12 * layer as u32) + noise(x, y) % 12;
            let centre = (x + layer as i32 * crown, y + noise(y, x) as i32 % 3);
            let green = LEAF.darker(darkness as u8).darker(shade);
            brush.oval(centre, (crown, crown), green);
        }
    }
    let tall = height * 4 / 5;
    match scene {
        Scene::Cover => {
            paint_animal("Tiger", (width / 2, height * 7 / 8), (width, tall), brush);
            let grass = LEAF.lighter(12);
            brush.each(|x, y| {
                let blade = 1 + noise(x, 0) as i32 % (height / 6 + 1);
                (height - y <= blade).then(|| grass.darker(noise(x, 1) as u8 % 30))
            });
        }
        Scene::Won => {
            paint_animal("Toucan", (width / 6, height), (width / 3, tall), brush);
            paint_animal("Tiger", (width * 5 / 6, height), (width / 3, tall), brush);
            brush.stand(&EXPLORER, (width / 2, height), (width * 2 / 5, tall));
        }
        Scene::Lost => {
            brush.stand(&TENT, (width / 2, height), (width / 2, height * 3 / 5));
            // Two pairs of eyes in the dark.
            for (x, y) in [(width / 8, height * 4 / 5), (width * 5 / 6, height * 2 / 3)] {
                brush.dot(x, y, Rgb::hex(0xffe14d));
                brush.dot(x + 2, y, Rgb::hex(0xffe14d));
            }
        }
    }
}

fn paint_animal(name: &str, foot: (i32, i32), room: (i32, i32), brush: &mut Brush) {
    if let Some(animal) = Animal::named(name) {
        animal.stand(foot, room, brush);
    }
}
