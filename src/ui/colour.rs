//! Colours, and what becomes of them on terminals that have fewer.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;

/// The least contrast between text and its background that the WCAG calls readable.
pub const READABLE: f64 = 4.5;
/// Red, green and blue that differ by less than this make a grey.
const GREYISH: u8 = 36;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    Rgb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(RgbColor);

impl TryFrom<String> for Rgb {
    type Error = std::num::ParseIntError;

    /// Reads `#1b426c`.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u32::from_str_radix(text.trim_start_matches('#'), 16)?;
        let [_, red, green, blue] = number.to_be_bytes();
        Ok(Self(RgbColor(red, green, blue)))
    }
}

impl Depth {
    /// RGB is sent only where it is announced, because some terminals garble it.
    pub fn announced(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = value("TERM");
        if !value("NO_COLOR").is_empty() || term.starts_with("vt") || term.ends_with("-mono") {
            Self::None
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit") {
            Self::Rgb
        } else if term.contains("256") || (cfg!(windows) && term.is_empty()) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// `None` is the terminal's own colour.
    pub fn colour(self, wanted: Option<Rgb>) -> Color {
        let Some(Rgb(rgb)) = wanted else { return Color::Reset };
        match self {
            Self::None => Color::Reset,
            Self::Sixteen => Color::Indexed(nearest_of_sixteen(rgb)),
            Self::Indexed => Color::Indexed(nearest_of_256(rgb)),
            Self::Rgb => Color::Rgb(rgb.0, rgb.1, rgb.2),
        }
    }

    /// The ink as this terminal shows it, or else black or white if rounding made it unreadable.
    pub fn ink_on(self, ink: Rgb, paper: Color) -> Color {
        let ink = self.colour(Some(ink));
        if self == Self::Rgb || contrast(ink, paper).is_none_or(|ratio| ratio >= READABLE) {
            return ink;
        }
        let [black, white] =
            [0, 255].map(|level| self.colour(Some(Rgb(RgbColor(level, level, level)))));
        if contrast(black, paper) > contrast(white, paper) { black } else { white }
    }
}

/// The nearest colour by distance turns every dark tile grey. Keeping the hue keeps the sea blue.
fn nearest_of_sixteen(RgbColor(red, green, blue): RgbColor) -> u8 {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most - least < GREYISH {
        return [0, 0, 0, 8, 7, 7, 7, 15][usize::from(most / 32)];
    }
    let is_lit = |level: u8| u8::from(level > most.midpoint(least));
    is_lit(red) | is_lit(green) << 1 | is_lit(blue) << 2 | u8::from(most > 200) << 3
}

/// The cube of 256 has few dark colours, so the nearest is often grey or of another hue.
fn nearest_of_256(rgb @ RgbColor(red, green, blue): RgbColor) -> u8 {
    let mut levels = [red, green, blue];
    levels.sort_unstable();
    let [least, middle, most] = levels;
    if most - least < GREYISH {
        return anstyle_lossy::rgb_to_xterm(rgb).0;
    }
    let nearest = |level: u8| if level < 48 { 0 } else { (level.saturating_sub(35) / 40).max(1) };
    // A colour that clearly leads must still lead.
    let lead = nearest(most).max(nearest(middle) + u8::from(most - middle > 25)).min(5);
    let step = |level: u8| if level == most { lead } else { nearest(level) };
    16 + 36 * step(red) + 6 * step(green) + step(blue)
}

/// The WCAG contrast ratio. `None` where the terminal's own colours are used.
pub fn contrast(a: Color, b: Color) -> Option<f64> {
    let (a, b) = (luminance(a)? + 0.05, luminance(b)? + 0.05);
    Some(a.max(b) / a.min(b))
}

fn luminance(colour: Color) -> Option<f64> {
    let RgbColor(red, green, blue) = match colour {
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        Color::Indexed(index) => anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA),
        _ => return None,
    };
    let linear = |level: u8| match f64::from(level) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => libm::pow((high + 0.055) / 1.055, 2.4),
    };
    Some(0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
}
