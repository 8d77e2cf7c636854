//! Themes: the only place where a role becomes a colour.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::colour::{Depth, Rgb};
use crate::config::ThemeName;
use crate::engine::grid::Cell;
use crate::engine::scene::Ink;
use crate::text::Tone;

#[derive(Debug, Clone)]
pub struct Theme {
    pub paper: Color,
    pub frame: Style,
    text: BTreeMap<Tone, Style>,
    /// For the two colours of the chequerboard.
    tiles: BTreeMap<Ink, [Style; 2]>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    paper: Option<Rgb>,
    frame: Option<Rgb>,
    text: BTreeMap<Tone, Look>,
    tiles: BTreeMap<Ink, Look>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Look {
    ink: Option<Rgb>,
    paper: Vec<Rgb>,
    bold: bool,
    reverse: bool,
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let text = match if depth == Depth::None { ThemeName::Mono } else { name } {
            ThemeName::Dark => include_str!("../../assets/themes/dark.toml"),
            ThemeName::Light => include_str!("../../assets/themes/light.toml"),
            ThemeName::Contrast => include_str!("../../assets/themes/contrast.toml"),
            ThemeName::Mono => include_str!("../../assets/themes/mono.toml"),
        };
        // These files are compiled in, and a test reads each of them.
        let file: ThemeFile = toml::from_str(text).unwrap_or_default();
        let colour = |rgb: Option<Rgb>| rgb.map_or(Color::Reset, |rgb| depth.colour(rgb));
        let style = |look: &Look, own_paper: Option<&Rgb>| {
            let paper = colour(own_paper.copied().or(file.paper));
            let mut modifier = Modifier::empty();
            modifier.set(Modifier::BOLD, look.bold);
            modifier.set(Modifier::REVERSED, look.reverse);
            let ink = look.ink.map_or(Color::Reset, |ink| depth.ink_on(ink, paper));
            Style::new().fg(ink).bg(paper).add_modifier(modifier)
        };
        let chequer = |look: &Look| {
            // With few colours, two close papers would round to the same or to a glaring pair.
            let second = if depth == Depth::Rgb { look.paper.last() } else { look.paper.first() };
            [style(look, look.paper.first()), style(look, second)]
        };
        Self {
            paper: colour(file.paper),
            frame: Style::new().fg(colour(file.frame)).bg(colour(file.paper)),
            text: file.text.iter().map(|(&tone, look)| (tone, style(look, None))).collect(),
            tiles: file.tiles.iter().map(|(&ink, look)| (ink, chequer(look))).collect(),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.paper != Color::Reset
    }

    pub fn text(&self, tone: Tone) -> Style {
        self.text.get(&tone).copied().unwrap_or_default()
    }

    pub fn tile(&self, ink: Ink, cell: Cell) -> Style {
        self.tiles.get(&ink).map(|styles| styles[(cell.row + cell.col) % 2]).unwrap_or_default()
    }

    /// For a chosen button or the caret.
    pub fn highlight(&self) -> Style {
        self.tile(Ink::Cursor, Cell::default())
    }
}

#[cfg(test)]
mod tests {
    use super::super::colour::{READABLE, contrast};
    use super::*;

    #[test]
    fn all_text_is_readable_in_every_theme_at_every_depth() {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::Contrast] {
            for depth in [Depth::Rgb, Depth::Indexed, Depth::Sixteen] {
                let theme = Theme::new(name, depth);
                assert_eq!(theme.text.len(), Tone::Danger as usize + 1);
                assert_eq!(theme.tiles.len(), Ink::Heat4 as usize + 1);
                for style in theme.text.values().chain(theme.tiles.values().flatten()) {
                    let ratio = contrast(style.fg.unwrap(), style.bg.unwrap()).unwrap();
                    assert!(ratio >= READABLE, "{name:?} {depth:?}: {style:?} has {ratio}");
                }
            }
        }
    }

    #[test]
    fn no_colour_means_the_mono_theme_with_a_visible_cursor() {
        let theme = Theme::new(ThemeName::Dark, Depth::None);
        assert!(!theme.has_colour());
        assert!(theme.highlight().add_modifier.contains(Modifier::REVERSED));
    }
}
