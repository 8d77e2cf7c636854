//! Snapshots in colour, which is all that shows of the pictures.

use ratatui::style::Color;

use super::*;

/// The screen as text, and then as a picture with a sign for each pixel, and the signs' colours.
fn in_colour(player: &mut Player) -> String {
    const SIGNS: &str =
        " .:-=+*#%@&$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let text = player.screen().replace('▀', " ");
    let screen = player.snapshot(80, 24);
    let mut colours: Vec<Color> = Vec::new();
    let mut sign = |colour: Color| {
        if !colours.contains(&colour) {
            colours.push(colour);
        }
        let index = colours.iter().position(|&own| own == colour).unwrap();
        // Past the plain signs, it goes on with accented letters.
        SIGNS.chars().chain('À'..).nth(index).unwrap()
    };
    let mut picture = String::new();
    for row in screen.buffer().content.chunks(80) {
        // A character's ink stands in its upper pixel, so the colour of words is recorded too.
        picture.extend(row.iter().map(|cell| {
            sign(if cell.symbol() == " " {
                cell.bg
            } else {
                cell.fg
            })
        }));
        picture += "|\n";
        picture.extend(row.iter().map(|cell| sign(cell.bg)));
        picture += "|\n";
    }
    let key = Vec::from_iter(
        colours
            .clone()
            .into_iter()
            .zip(SIGNS.chars().chain('À'..))
            .map(|(colour, sign)| format!("{sign}{colour}")),
    );
    let key = Vec::from_iter(key.chunks(9).map(|some| some.join(" ")));
    let text = Vec::from_iter(text.lines().map(str::trim_end));
    format!("{}\n\n{picture}\n{}", text.join("\n"), key.join("\n"))
}

#[test]
fn pictures_look_as_recorded() {
    let scenes = [
        ("menu", "dark", Depth::Rgb, "Up"),
        (
            "hunt",
            "dark",
            Depth::Rgb,
            "1 Enter g B2 Enter g E5 Enter s f d x",
        ),
        (
            "odds",
            "contrast",
            Depth::Rgb,
            "1 Enter g B2 Enter g E5 Enter o",
        ),
        ("expedition", "light", Depth::Rgb, "2 Down Down Enter s d"),
        (
            "fleet",
            "dark",
            Depth::Indexed,
            "3 Down Down Left Enter g 4,4 Enter",
        ),
        ("proof", "dark", Depth::Rgb, "2 End Enter Enter 3 Enter t t"),
        (
            "won",
            "dark",
            Depth::Rgb,
            "3 Enter Enter Home PageUp Down Down Down Down Down End Left Enter",
        ),
    ];
    for (name, theme, depth, keys) in scenes {
        let config = format!("[ui]\nanimations = false\ntheme = '{theme}'");
        let mut player = Player::with(&config, depth, |_| Opening::Menu);
        insta::assert_snapshot!(name, in_colour(player.press(keys)));
    }
}
