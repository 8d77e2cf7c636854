//! The pictures of the tour and of its stops.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::tour::pursuit::Pursuit;
use crate::games::tour::stops::{Stop, Weather};
use crate::games::{battleship, jungle, treasure};
use crate::graphics::{Brush, Cover, GameEntry, Rgb, Scene, Sprite, Theme, Themed, sprite};

static SHIP: Sprite = sprite!("tour/ship");
static PALM: Sprite = sprite!("treasure/palm");
static LIGHTHOUSE: Sprite = sprite!("tour/lighthouse");

/// A lower picture could not be made out.
pub const LEAST_HEIGHT: u16 = 4;

pub fn entry_of(pursuit: Pursuit) -> &'static GameEntry {
    match pursuit {
        Pursuit::Treasure => &treasure::ENTRY,
        Pursuit::Jungle => &jungle::ENTRY,
        Pursuit::Battleship => &battleship::ENTRY,
    }
}

/// Each game has three pictures, and they happen to be of three times of day.
pub fn draw_stop(stop: &Stop, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let scene = match stop.weather {
        Weather::Day => Scene::Won,
        Weather::Dusk => Scene::Cover,
        Weather::Night => Scene::Lost,
    };
    if let Some(pictures) = &entry_of(stop.pursuit).pictures {
        Themed(&Cover(pictures, scene), theme).render(area, buffer);
    }
}

/// The ship between an island and the lighthouse of home. It is nearest that after a win.
pub fn picture(scene: Scene, brush: &mut Brush) {
    let (width, height) = brush.size();
    let horizon = height * 2 / 3;
    let (sky, shade, tenths_sailed) = match scene {
        Scene::Cover => ([0x35407a, 0xb56f8c, 0xffb877], 0, 5),
        Scene::Won => ([0x3f8fe0, 0x8fcdf5, 0xfff0b8], 0, 6),
        Scene::Lost => ([0x0b1030, 0x2c2a5e, 0x5a4a7a], 45, 4),
    };
    let sea = Rgb::hex(0x2365ad).darker(shade);
    brush.sky(horizon, &sky.map(Rgb::hex));
    brush.water(horizon, sea, sea.lighter(20));

    let shore = (horizon + height) / 2;
    for (x, land, sprite) in [
        (width / 9, 0xe6cb8a, &PALM),
        (width * 9 / 10, 0x2c7a35, &LIGHTHOUSE),
    ] {
        brush.oval(
            (x, shore),
            (width / 9, height / 10),
            Rgb::hex(land).darker(shade),
        );
        brush.stand(sprite, (x, shore), (width / 4, shore));
    }
    brush.stand(
        &SHIP,
        (width * tenths_sailed / 10, height - 1),
        (width / 3, height - 1),
    );
}
