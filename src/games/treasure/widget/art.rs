//! The island in pixels.

use crate::graphics::{Brush, Lettering, Rgb, Scene, Sprite, TileRole, sprite};

pub static CHEST: Sprite = sprite!("treasure/chest");
pub static CHEST_SLOT: Sprite = sprite!("treasure/chest-slot");
pub static PIRATE: Sprite = sprite!("treasure/pirate");
static PALM: Sprite = sprite!("treasure/palm");
static GALLEON: Sprite = sprite!("treasure/galleon");

const SAND: Rgb = Rgb::hex(0xe6cb8a);
const WET_SAND: Rgb = Rgb::hex(0xc4a25e);
const SURF: Rgb = Rgb::hex(0xcdeefb);
const SHALLOWS: Rgb = Rgb::hex(0x4c9fd8);
pub const SEA: Rgb = Rgb::hex(0x2365ad);
const EARTH: Rgb = Rgb::hex(0x6e421d);
const BLOOD: Rgb = Rgb::hex(0xe0484f);
pub const SHORE: &[Rgb] = &[WET_SAND, SURF, SHALLOWS, SEA];

/// Paints the tile of a role. Whatever is not a figure or a clue is sand.
pub fn tile(role: TileRole, brush: &mut Brush) -> Lettering {
    let sand = brush.colour_of(TileRole::Sand);
    brush.grain(sand, sand.darker(7), 12, 1);
    match role {
        TileRole::Empty => brush.tint(Rgb::hex(0x3a3a44), 34),
        TileRole::Threat => brush.tint(BLOOD, 48),
        TileRole::Hot | TileRole::Cold => brush.badge(brush.colour_of(role), EARTH),
        TileRole::Sighted => brush.badge(brush.colour_of(role), BLOOD),
        TileRole::Prize => return figure(&CHEST, role, brush),
        // A chest that was never found.
        TileRole::Player => {
            let lettering = figure(&CHEST, role, brush);
            brush.tint(brush.colour_of(role), 30);
            return lettering;
        }
        TileRole::Enemy => {
            brush.tint(BLOOD, 48);
            return figure(&PIRATE, role, brush);
        }
        _ => {}
    }
    match role {
        TileRole::Hot | TileRole::Cold | TileRole::Sighted => Lettering::Large,
        _ => Lettering::Centred,
    }
}

pub fn sea(brush: &mut Brush) {
    brush.grain(SEA, SEA.lighter(12), 14, 3);
}

/// Draws a sprite, or fills the tile with the role's colour if the sprite does not fit.
fn figure(sprite: &Sprite, role: TileRole, brush: &mut Brush) -> Lettering {
    let was_drawn = brush.sprite(sprite);
    if !was_drawn {
        brush.fill(brush.colour_of(role));
    }
    Lettering::beside_sprite(was_drawn)
}

pub fn picture(scene: Scene, brush: &mut Brush) {
    let (width, height) = brush.size();
    let horizon = height * 3 / 5;
    let calm_sea = SHALLOWS.darker(15);
    let (sky, sun, sea) = match scene {
        Scene::Cover => ([0x35407a, 0xb56f8c, 0xffb877], 0xfff3b0, SEA),
        Scene::Won => ([0x3f8fe0, 0x8fcdf5, 0xfff0b8], 0xffffff, calm_sea),
        Scene::Lost => ([0x120f24, 0x451d3d, 0xa8323a], 0xf08a6a, SEA.darker(55)),
    };
    brush.sky(horizon, &sky.map(Rgb::hex));
    let sun_radius = (height / 7, height / 7);
    brush.oval((width * 5 / 6, horizon - 2), sun_radius, Rgb::hex(sun));
    brush.water(horizon, sea, sea.lighter(22));

    // The island.
    let centre = (width * 9 / 20, height * 5 / 6);
    let radius = (width * 7 / 20, height / 7);
    let dusk = if scene == Scene::Lost { 35 } else { 0 };
    brush.oval(centre, (radius.0 + 1, radius.1 + 1), SURF.darker(dusk));
    brush.oval(centre, radius, SAND.darker(dusk));
    let ground = centre.1 + 1;
    brush.stand(&PALM, (width / 4, ground), (width / 2, ground));
    let chest_foot = (width * 3 / 5, ground + 1);
    match scene {
        Scene::Cover => brush.stand(&CHEST, chest_foot, (width / 3, height / 3)),
        Scene::Won => {
            let noise = brush.noise();
            brush.each(|x, y| {
                (y < horizon && x > width / 3 && noise(x, y) < 5).then_some(Rgb::hex(0xffe14d))
            });
            brush.stand(&CHEST, chest_foot, (width / 2, height * 4 / 5));
        }
        Scene::Lost => {
            brush.stand(&GALLEON, (width * 7 / 8, horizon + 1), (width / 4, horizon));
            brush.stand(&PIRATE, (width * 11 / 20, height), (width / 2, height));
        }
    }
}
