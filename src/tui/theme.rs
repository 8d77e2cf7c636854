//! Themes: the only place where a role becomes a colour.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};

use super::colour::{Depth, Rgb};
use crate::config::ThemeName;
use crate::engine::grid::Cell;
use crate::engine::scene::TileRole;
use crate::text::{Tone, first_word};

#[derive(Debug, Clone)]
pub struct Theme {
    pub paper: Color,
    pub frame: Style,
    text: BTreeMap<Tone, Style>,
    /// For the two colours of the chequerboard.
    tiles: BTreeMap<TileRole, [Style; 2]>,
}

/// One line of a theme file. Themes are not TOML, because loading that parser measurably
/// delays the first frame.
struct Look {
    ink: Option<Rgb>,
    papers: Vec<Rgb>,
    modifier: Modifier,
}

impl Look {
    fn parse(text: &str) -> Self {
        let (ink, papers) = text.split_once(" on ").unwrap_or((text, ""));
        let mut modifier = Modifier::empty();
        modifier.set(Modifier::BOLD, text.contains("bold"));
        modifier.set(Modifier::REVERSED, text.contains("reverse"));
        let colours = |text: &str| Vec::from_iter(text.split(' ').filter_map(Rgb::parse));
        Self { ink: colours(ink).pop(), papers: colours(papers), modifier }
    }

    fn style(&self, paper: Color, depth: Depth) -> Style {
        let ink = self.ink.map_or(Color::Reset, |ink| depth.ink_on(ink, paper));
        Style::new().fg(ink).bg(paper).add_modifier(self.modifier)
    }

    fn chequer(&self, depth: Depth) -> [Style; 2] {
        // With few colours, two close papers would round to the same or to a glaring pair.
        let second = if depth == Depth::Rgb { self.papers.last() } else { self.papers.first() };
        [self.papers.first(), second].map(|paper| self.style(depth.colour(paper.copied()), depth))
    }
}

/// The lines of a theme whose role starts with a prefix, by the rest of its name.
fn looks<'a, Role: Deserialize<'a>>(
    text: &'a str,
    prefix: &str,
) -> impl Iterator<Item = (Role, Look)> {
    text.lines().filter_map(move |line| {
        let (name, look) = first_word(line.strip_prefix(prefix)?);
        let role = Role::deserialize(StrDeserializer::<value::Error>::new(name)).ok()?;
        Some((role, Look::parse(look)))
    })
}

impl Theme {
    /// The files are compiled in, and a test checks that each has every role.
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let file = match if depth == Depth::None { ThemeName::Mono } else { name } {
            ThemeName::Dark => include_str!("../../assets/themes/dark.txt"),
            ThemeName::Light => include_str!("../../assets/themes/light.txt"),
            ThemeName::Contrast => include_str!("../../assets/themes/contrast.txt"),
            ThemeName::Mono => include_str!("../../assets/themes/mono.txt"),
        };
        let colour = |role: &str| {
            depth.colour(file.lines().find_map(|line| Rgb::parse(line.strip_prefix(role)?.trim())))
        };
        let paper = colour("paper");
        Self {
            paper,
            frame: Style::new().fg(colour("frame")).bg(paper),
            text: looks(file, "text.")
                .map(|(tone, look)| (tone, look.style(paper, depth)))
                .collect(),
            tiles: looks(file, "tile.").map(|(ink, look)| (ink, look.chequer(depth))).collect(),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.paper != Color::Reset
    }

    pub fn text(&self, tone: Tone) -> Style {
        self.text.get(&tone).copied().unwrap_or_default()
    }

    pub fn tile(&self, ink: TileRole, cell: Cell) -> Style {
        self.tiles.get(&ink).map(|styles| styles[(cell.row + cell.col) % 2]).unwrap_or_default()
    }

    /// For a chosen button or the caret.
    pub fn highlight(&self) -> Style {
        self.tile(TileRole::Cursor, Cell::default())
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
                assert_eq!(theme.tiles.len(), TileRole::Heat4 as usize + 1);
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
