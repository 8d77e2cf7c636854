//! The sea in pixels.

use crate::graphics::{Brush, Lettering, Rgb, Scene, Sprite, TileRole, sprite};

pub static SHIP_ICON: Sprite = sprite!("battleship/ship-icon");
pub static WRECK_ICON: Sprite = sprite!("battleship/wreck-icon");
static SHIP: Sprite = sprite!("battleship/ship");
static WRECK: Sprite = sprite!("battleship/wreck");
static WARSHIP: Sprite = sprite!("battleship/warship");
static BLAZE: Sprite = sprite!("battleship/blaze");
static SPOUT: Sprite = sprite!("battleship/spout");

const FOAM: Rgb = Rgb::hex(0xf4f6f2);
const SPRAY: Rgb = Rgb::hex(0x86c3f0);

/// Paints the tile of a role. A miss is a splash with its reading on it.
pub fn tile(role: TileRole, brush: &mut Brush) -> Lettering {
    let sea = brush.colour_of(TileRole::Sea);
    brush.grain(sea, sea.lighter(11), 9, 2);
    match role {
        TileRole::Empty => brush.tint(Rgb::BLACK, 35),
        TileRole::Threat => brush.tint(SPRAY, 35),
        // Foam would not show on a light sea.
        TileRole::Miss if sea.is_light() => brush.badge(brush.colour_of(role), FOAM),
        TileRole::Miss => brush.badge(FOAM, SPRAY),
        TileRole::Hot | TileRole::Cold => brush.badge(brush.colour_of(role), FOAM),
        TileRole::Prize | TileRole::Enemy => {
            let is_sunk = role == TileRole::Prize;
            let was_drawn = brush.sprite(if is_sunk { &WRECK } else { &SHIP });
            if !was_drawn {
                brush.fill(brush.colour_of(role));
            }
            return Lettering::beside_sprite(was_drawn);
        }
        _ => {}
    }
    match role {
        TileRole::Miss | TileRole::Hot | TileRole::Cold => Lettering::Large,
        _ => Lettering::Centred,
    }
}

pub fn picture(scene: Scene, brush: &mut Brush) {
    let (width, height) = brush.size();
    let horizon = height * 2 / 3;
    let (sky, sea) = match scene {
        Scene::Cover => ([0x0d1233, 0x222f66, 0x4a5a9a], 0x1a4780),
        Scene::Won => ([0x2a1c42, 0x7d3350, 0xe8703f], 0x1a4078),
        Scene::Lost => ([0x232833, 0x4a5464, 0x8a95a3], 0x27384d),
    };
    brush.sky(horizon, &sky.map(Rgb::hex));
    let noise = brush.noise();
    if scene == Scene::Cover {
        brush.each(|x, y| (y < horizon / 3 && noise(x, y) < 4).then_some(FOAM));
        let (moon, radius) = ((width * 5 / 6, height / 6), height / 12);
        brush.oval(moon, (radius, radius), Rgb::hex(0xfff3b0));
    }
    let sea = Rgb::hex(sea);
    brush.water(horizon, sea, sea.lighter(18));

    let waterline = horizon + (height / 10).max(1);
    let ship_room = (width * 9 / 10, horizon);
    match scene {
        Scene::Cover => {
            brush.stand(&WARSHIP, (width * 9 / 20, waterline), ship_room);
            let spout_room = (width / 4, height * 2 / 5);
            brush.stand(&SPOUT, (width * 7 / 8, height - 1), spout_room);
        }
        Scene::Won => {
            brush.stand(&WARSHIP, (width / 2, waterline + 1), ship_room);
            let deck = (width / 2, waterline - height / 8);
            brush.stand(&BLAZE, deck, (width / 2, horizon));
        }
        Scene::Lost => {
            let distant_room = (width * 2 / 3, horizon * 3 / 4);
            brush.stand(&WARSHIP, (width * 2 / 3, horizon + 1), distant_room);
            for (x, y) in [(width / 8, height - 1), (width / 3, height)] {
                brush.stand(&SPOUT, (x, y), (width / 4, height * 3 / 5));
            }
        }
    }
}
