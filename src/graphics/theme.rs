//! Themes: the only place where a role becomes a colour.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use serde::Deserialize;

use super::colour::{Depth, Rgb};
use super::tile::TileRole;
use crate::engine::board::Cell;
use crate::text::{Phrase, Tone};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    Dark,
    Light,
    Contrast,
    Mono,
}

#[derive(Debug, Clone)]
pub struct Theme {
    pub name: ThemeName,
    pub depth: Depth,
    paper: Color,
    frame: Style,
    text: BTreeMap<Tone, Style>,
    /// For the two colours of the chequerboard.
    tiles: BTreeMap<TileRole, [Style; 2]>,
    /// The same before they were rounded to the terminal's colours, for art to mix.
    looks: BTreeMap<TileRole, Look>,
    over_art: Option<OverArt>,
    pub is_ascii: bool,
}

/// The colours of the cursor and of a pencil flag, where they are painted over art.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkerColours {
    pub cursor: Rgb,
    pub pole: Rgb,
    pub flag: Rgb,
}

/// One set for a board that is mostly light, and one for a dark one.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct OverArt {
    light: MarkerColours,
    dark: MarkerColours,
}

/// A file in assets/themes.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ThemeFile {
    paper: Option<Rgb>,
    frame: Option<Rgb>,
    text: BTreeMap<Tone, Look>,
    tiles: BTreeMap<TileRole, Look>,
    over_art: Option<OverArt>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Look {
    ink: Option<Rgb>,
    paper: Vec<Rgb>,
    bold: bool,
    reversed: bool,
}

impl Look {
    fn style(&self, paper: Option<Rgb>, depth: Depth) -> Style {
        let paper = depth.paper(paper);
        let ink = self
            .ink
            .map_or(Color::Reset, |ink| depth.ink_on(ink, paper));
        // Many terminals draw the first eight colours brighter when they are bold.
        let would_brighten = matches!(ink, Color::Indexed(..8));
        let mut modifier = Modifier::empty();
        modifier.set(Modifier::BOLD, self.bold && !would_brighten);
        modifier.set(Modifier::REVERSED, self.reversed);
        Style::reset().fg(ink).bg(paper).add_modifier(modifier)
    }

    fn chequer(&self, depth: Depth) -> [Style; 2] {
        let first = self.paper.first().copied();
        // With few colours, two close papers would round to the same or to a glaring pair.
        let second = if depth == Depth::Rgb {
            self.paper.last().copied()
        } else {
            first
        };
        [self.style(first, depth), self.style(second, depth)]
    }
}

impl ThemeName {
    fn file(self) -> &'static str {
        match self {
            Self::Dark => include_str!("../../assets/themes/dark.toml"),
            Self::Light => include_str!("../../assets/themes/light.toml"),
            Self::Contrast => include_str!("../../assets/themes/contrast.toml"),
            Self::Mono => include_str!("../../assets/themes/mono.toml"),
        }
    }
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let shown = if depth == Depth::None {
            ThemeName::Mono
        } else {
            name
        };
        // The files are compiled in, and a test checks that each is read whole.
        let file: ThemeFile = toml::from_str(shown.file()).unwrap_or_default();
        let paper = depth.paper(file.paper);
        let text = file
            .text
            .iter()
            .map(|(&tone, look)| (tone, look.style(file.paper, depth)));
        let tiles = file
            .tiles
            .iter()
            .map(|(&role, look)| (role, look.chequer(depth)));
        Self {
            name,
            depth,
            paper,
            frame: Style::reset().fg(depth.colour(file.frame)).bg(paper),
            text: text.collect(),
            tiles: tiles.collect(),
            looks: file.tiles,
            over_art: file.over_art,
            is_ascii: false,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.paper != Color::Reset
    }

    /// Whether pixel art can be shown. Without it, boards are letter tiles.
    pub fn has_art(&self) -> bool {
        self.has_colour() && !self.is_ascii && matches!(self.depth, Depth::Indexed | Depth::Rgb)
    }

    pub fn paper(&self) -> Color {
        self.paper
    }

    /// The colour behind a role's tile.
    pub fn pigment(&self, role: TileRole, cell: Cell) -> Rgb {
        let papers = self.looks.get(&role).map_or(&[][..], |look| &look.paper);
        let is_second = self.depth == Depth::Rgb && (cell.row + cell.col) % 2 == 1;
        let paper = if is_second {
            papers.last()
        } else {
            papers.first()
        };
        paper.copied().unwrap_or(Rgb::BLACK)
    }

    /// Colours that stand out from a board that is mostly this ground.
    pub fn markers_over(&self, ground: TileRole) -> MarkerColours {
        match self.over_art {
            Some(colours) if self.pigment(ground, Cell::default()).is_light() => colours.light,
            Some(colours) => colours.dark,
            // Only a theme without art leaves them out.
            None => MarkerColours {
                cursor: Rgb::WHITE,
                pole: Rgb::WHITE,
                flag: Rgb::WHITE,
            },
        }
    }

    /// A role's letters on some painted ground: in its own ink, unless that would not show.
    pub fn letters_on(&self, role: TileRole, ground: Rgb) -> Style {
        const VISIBLE: u8 = 90;
        let own = self.looks.get(&role).and_then(|look| look.ink);
        let ink = own.filter(|ink| ink.brightness().abs_diff(ground.brightness()) >= VISIBLE);
        let ink = ink.unwrap_or(if ground.is_light() {
            Rgb::BLACK
        } else {
            Rgb::WHITE
        });
        self.tile(role, Cell::default())
            .fg(self.depth.colour(Some(ink)))
            .bg(self.depth.colour(Some(ground)))
    }

    pub fn text(&self, tone: Tone) -> Style {
        self.text.get(&tone).copied().unwrap_or(Style::reset())
    }

    pub fn tile(&self, role: TileRole, cell: Cell) -> Style {
        match self.tiles.get(&role) {
            Some(chequer) => chequer[(cell.row + cell.col) % 2],
            None => Style::reset(),
        }
    }

    /// For a chosen button or tab.
    pub fn highlight(&self) -> Style {
        self.tile(TileRole::Cursor, Cell::default())
    }

    /// For borders, and the empty part of a gauge.
    pub fn frame(&self) -> Style {
        self.frame
    }

    pub fn span(&self, tone: Tone, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.text(tone))
    }

    pub fn line(&self, phrase: &Phrase) -> Line<'static> {
        phrase
            .parts()
            .map(|(tone, text)| self.span(tone, text))
            .collect()
    }

    /// Each phrase starts a line, and wraps.
    pub fn paragraph<'a>(
        &self,
        phrases: impl IntoIterator<Item = &'a Phrase>,
    ) -> Paragraph<'static> {
        let lines: Vec<Line> = phrases
            .into_iter()
            .map(|phrase| self.line(phrase))
            .collect();
        Paragraph::new(lines).wrap(Wrap { trim: false })
    }

    /// A box with a title. Any tone but dim colours the border too.
    pub fn block(&self, title: &str, tone: Tone) -> Block<'static> {
        let border = if tone == Tone::Dim {
            self.frame
        } else {
            self.text(tone).remove_modifier(Modifier::BOLD)
        };
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(border)
            .title(vec![
                Span::styled("─", border),
                self.span(tone, format!(" {title} ")),
            ])
            .padding(Padding::horizontal(1))
    }
}

/// A thing together with the theme to draw it in, which is what makes it a ratatui widget.
pub struct Themed<'a, T>(pub &'a T, pub &'a Theme);

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::super::colour::{READABLE, contrast};
    use super::*;

    #[test]
    fn all_text_is_readable_in_every_theme_at_every_depth() {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::Contrast] {
            for depth in [Depth::Rgb, Depth::Indexed, Depth::Sixteen] {
                let theme = Theme::new(name, depth);
                assert_eq!(theme.text.len(), Tone::Danger as usize + 1);
                assert_eq!(theme.tiles.len(), TileRole::VARIANTS.len());
                for style in theme.text.values().chain(theme.tiles.values().flatten()) {
                    let ratio = contrast(style.fg.unwrap(), style.bg.unwrap()).unwrap();
                    assert!(
                        ratio >= READABLE,
                        "{name:?} {depth:?}: {style:?} has {ratio}"
                    );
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
