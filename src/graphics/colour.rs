//! Colours, and what becomes of them on terminals that have fewer.

use anstyle::{Ansi256Color, RgbColor};
use ratatui::style::Color;

/// The least contrast between text and its background that the WCAG calls readable.
pub const READABLE: f64 = 4.5;
/// Red, green and blue that differ by less than this make a grey.
const GREYISH: u8 = 36;

/// The sixteen colours as VGA, xterm, GNOME Terminal, Windows Terminal and VS Code show them.
#[rustfmt::skip]
const PALETTES: [[u32; 16]; 5] = [
    [0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
     0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff],
    [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
     0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff],
    [0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf,
     0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec],
    [0x0c0c0c, 0xc50f1f, 0x13a10e, 0xc19c00, 0x0037da, 0x881798, 0x3a96dd, 0xcccccc,
     0x767676, 0xe74856, 0x16c60c, 0xf9f1a5, 0x3b78ff, 0xb4009e, 0x61d6d6, 0xf2f2f2],
    [0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
     0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff],
];

/// How many colours a terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    /// The Linux console: sixteen inks, but only the first eight as papers.
    Console,
    Sixteen,
    /// The 256 colours of xterm.
    Indexed,
    Rgb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(RgbColor);

impl std::str::FromStr for Rgb {
    type Err = std::num::ParseIntError;

    /// Reads `#1b426c`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text.trim_start_matches('#'), 16).map(Self::hex)
    }
}

impl TryFrom<String> for Rgb {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour of a number such as `0x1b426c`.
    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self(RgbColor(red, green, blue))
    }

    /// This colour with so many percent of another.
    pub fn mixed(self, other: Self, percent: u8) -> Self {
        let share = u16::from(percent.min(100));
        let mix = |own: u8, other: u8| {
            ((u16::from(own) * (100 - share) + u16::from(other) * share) / 100) as u8
        };
        let (Self(own), Self(other)) = (self, other);
        let (red, green) = (mix(own.0, other.0), mix(own.1, other.1));
        Self(RgbColor(red, green, mix(own.2, other.2)))
    }

    pub fn darker(self, percent: u8) -> Self {
        self.mixed(Self::BLACK, percent)
    }

    pub fn lighter(self, percent: u8) -> Self {
        self.mixed(Self::WHITE, percent)
    }

    /// How bright it looks, from 0 to 255.
    pub fn brightness(self) -> u8 {
        let RgbColor(red, green, blue) = self.0;
        ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8
    }

    pub fn is_light(self) -> bool {
        self.brightness() > 128
    }
}

impl Depth {
    /// Works out the depth from the environment. RGB is used only where it is announced, because
    /// some terminals garble it. ssh drops COLORTERM, so the name in TERM counts too.
    pub fn announced(variable: impl Fn(&str) -> Option<String>) -> Self {
        const RGB_TERMINALS: &str = "kitty alacritty foot wezterm ghostty contour rio direct";
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = value("TERM");
        let is_dec_terminal = term
            .strip_prefix("vt")
            .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        let is_rgb_terminal = |part: &str| RGB_TERMINALS.split(' ').any(|name| name == part);
        let has_rgb = matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.split('-').any(is_rgb_terminal);
        // GNU screen passes COLORTERM on, but garbles RGB. tmux may call itself screen too.
        let is_in_screen =
            !value("STY").is_empty() || (term.starts_with("screen") && value("TMUX").is_empty());
        // xterm itself has them whatever TERM says.
        let has_256 =
            term.contains("256") || is_xterm(&variable) || (cfg!(windows) && term.is_empty());
        if is_dec_terminal || term.ends_with("-mono") {
            Self::None
        } else if term.starts_with("linux") {
            Self::Console
        } else if has_rgb && !is_in_screen {
            Self::Rgb
        } else if has_rgb || has_256 {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// The nearest background colour that this terminal has, among those that text can be read on.
    pub fn paper(self, wanted: Option<Rgb>) -> Color {
        let nearest = self.colour(wanted);
        let Color::Indexed(index @ ..16) = nearest else {
            return nearest;
        };
        if self == Self::Console {
            return Color::Indexed(index % 8);
        }
        // A few of the sixteen are dark on one terminal and bright on another, so that no ink is
        // safe. Then try the bright or dark twin, which is 8 away, and lastly black or grey.
        let last_resort = if index < 8 { 0 } else { 7 };
        // The bright twin of a deep colour would glare.
        let is_deep = wanted.is_some_and(|rgb| rgb.brightness() < 64);
        let twin = if is_deep { last_resort } else { index ^ 8 };
        let candidates = [index, twin, last_resort].map(Color::Indexed);
        let (black, white) = (Color::Indexed(0), Color::Indexed(15));
        let has_an_ink =
            |&paper: &Color| self.is_readable(black, paper) || self.is_readable(white, paper);
        candidates.into_iter().find(has_an_ink).unwrap_or(nearest)
    }

    /// The nearest colour that this terminal has. `None` gives the terminal's default colour.
    pub fn colour(self, wanted: Option<Rgb>) -> Color {
        let Some(Rgb(rgb)) = wanted else {
            return Color::Reset;
        };
        match self {
            Self::None => Color::Reset,
            Self::Console | Self::Sixteen => Color::Indexed(nearest_of_sixteen(rgb)),
            Self::Indexed => Color::Indexed(nearest_of_256(rgb)),
            Self::Rgb => Color::Rgb(rgb.0, rgb.1, rgb.2),
        }
    }

    /// The nearest text colour that this terminal has. If that cannot be read on the paper, its
    /// bright or dark twin is used, or else black or white.
    pub fn ink_on(self, wanted: Rgb, paper: Color) -> Color {
        let ink = self.colour(Some(wanted));
        if self == Self::Rgb || self.is_readable(ink, paper) {
            return ink;
        }
        if let Color::Indexed(index @ ..16) = ink
            && self.is_readable(Color::Indexed(index ^ 8), paper)
        {
            return Color::Indexed(index ^ 8);
        }
        let (black, white) = (self.colour(Some(Rgb::BLACK)), self.colour(Some(Rgb::WHITE)));
        let is_black_better = self.contrast(black, paper) > self.contrast(white, paper);
        if is_black_better { black } else { white }
    }

    fn is_readable(self, ink: Color, paper: Color) -> bool {
        self.contrast(ink, paper)
            .is_none_or(|ratio| ratio >= READABLE)
    }

    /// The WCAG contrast ratio, in the palette where it is worst. `None` where the terminal's own
    /// colours are used.
    pub fn contrast(self, a: Color, b: Color) -> Option<f64> {
        // The console's palette is VGA's, and with more colours the sixteen are not used.
        let palettes = if self == Self::Sixteen {
            &PALETTES
        } else {
            &PALETTES[..1]
        };
        let mut worst = f64::MAX;
        for palette in palettes {
            let (a, b) = (luminance(a, palette)? + 0.05, luminance(b, palette)? + 0.05);
            worst = worst.min(a.max(b) / a.min(b));
        }
        Some(worst)
    }
}

/// Many terminals call themselves xterm, but only xterm also tells its version.
pub fn is_xterm(variable: impl Fn(&str) -> Option<String>) -> bool {
    let value = |name| variable(name).unwrap_or_default().to_lowercase();
    value("TERM").starts_with("xterm") && !value("XTERM_VERSION").is_empty()
}

/// Picks one of the sixteen colours by hue. Picking by distance would turn the dark sea grey.
fn nearest_of_sixteen(RgbColor(red, green, blue): RgbColor) -> u8 {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most - least < GREYISH {
        return [0, 0, 0, 8, 7, 7, 7, 15][usize::from(most / 32)];
    }
    // The four bits of the index stand for red, green, blue and bright.
    let is_lit = |level: u8| u8::from(level > most.midpoint(least));
    is_lit(red) | is_lit(green) << 1 | is_lit(blue) << 2 | u8::from(most > 200) << 3
}

/// Picks one of the 256 colours, keeping the hue. They have six steps each of red, green and blue,
/// with few dark ones, so the nearest by distance is often grey or of another hue.
fn nearest_of_256(rgb @ RgbColor(red, green, blue): RgbColor) -> u8 {
    let mut levels = [red, green, blue];
    levels.sort_unstable();
    let [least, middle, most] = levels;
    if most - least < GREYISH {
        return anstyle_lossy::rgb_to_xterm(rgb).0;
    }
    let nearest = |level: u8| match level {
        ..48 => 0,
        _ => ((level - 35) / 40).max(1),
    };
    // If one of red, green and blue is clearly the strongest, it must stay a step ahead.
    let ahead = nearest(middle) + u8::from(most - middle > 25);
    let lead = nearest(most).max(ahead).min(5);
    let step = |level: u8| if level == most { lead } else { nearest(level) };
    16 + 36 * step(red) + 6 * step(green) + step(blue)
}

/// How much light a colour gives, from 0 to 1, by the formula of the WCAG.
fn luminance(colour: Color, palette: &[u32; 16]) -> Option<f64> {
    let RgbColor(red, green, blue) = match colour {
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        Color::Indexed(index @ ..16) => Rgb::hex(palette[usize::from(index)]).0,
        Color::Indexed(index) => {
            anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA)
        }
        _ => return None,
    };
    let linear = |level: u8| match f64::from(level) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => libm::pow((high + 0.055) / 1.055, 2.4),
    };
    Some(0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_green_does_not_become_neon() {
        assert_eq!(
            Depth::Sixteen.paper(Some(Rgb::hex(0x153c22))),
            Color::Indexed(0)
        );
    }

    #[test]
    fn term_alone_tells_the_depth() {
        let depth = |term: &str| Depth::announced(|name| (name == "TERM").then(|| term.to_owned()));
        for term in [
            "xterm-kitty",
            "alacritty",
            "foot-extra",
            "wezterm",
            "xterm-ghostty",
            "xterm-direct",
        ] {
            assert_eq!(depth(term), Depth::Rgb, "{term}");
        }
        assert_eq!(
            ["vte-256color", "screen", "vt100"].map(depth),
            [Depth::Indexed, Depth::Sixteen, Depth::None]
        );
    }

    #[test]
    fn a_multiplexer_or_a_console_is_not_taken_at_its_word() {
        for (environment, expected) in [
            (
                "TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts",
                Depth::Indexed,
            ),
            ("TERM=xterm-kitty STY=1.pts", Depth::Indexed),
            ("TERM=screen COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen COLORTERM=truecolor TMUX=1", Depth::Rgb),
            ("TERM=linux COLORTERM=truecolor", Depth::Console),
            ("TERM=xterm XTERM_VERSION=XTerm(379)", Depth::Indexed),
            ("TERM=xterm", Depth::Sixteen),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                pairs
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1.to_owned())
            };
            assert_eq!(Depth::announced(variable), expected, "{environment}");
        }
    }
}
