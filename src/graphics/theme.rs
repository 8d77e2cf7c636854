//! Themes: the only place where a tone of text or the role of a tile becomes a colour.
//!
//! "Ink" is the colour of text, and "paper" is the colour behind it.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use serde::Deserialize;

use super::colour::{Depth, Rgb};
use super::fitting::shortened;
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
    /// Each role has two styles, which alternate over the board like the squares of a chessboard.
    tiles: BTreeMap<TileRole, [Style; 2]>,
    /// The roles' colours before they were rounded to the terminal's. Art mixes from these.
    looks: BTreeMap<TileRole, Look>,
    clues: Vec<Rgb>,
    areas: Vec<Rgb>,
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
    /// The papers of a hint's clues and of a board's regions. Their ink is black or white.
    clues: Vec<Rgb>,
    areas: Vec<Rgb>,
    over_art: Option<OverArt>,
}

/// How a theme's file describes a tone or a role. A role may have two papers, which alternate.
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
        let ink = match self.ink {
            Some(ink) => depth.ink_on(ink, paper),
            None => Color::Reset,
        };
        // Many terminals draw the first eight colours brighter when they are bold.
        let would_brighten = matches!(ink, Color::Indexed(..8));
        let mut modifier = Modifier::empty();
        modifier.set(Modifier::BOLD, self.bold && !would_brighten);
        modifier.set(Modifier::REVERSED, self.reversed);
        Style::reset().fg(ink).bg(paper).add_modifier(modifier)
    }

    /// The two styles that alternate over a board.
    fn chequer(&self, depth: Depth) -> [Style; 2] {
        [false, true].map(|is_odd| self.style(self.paper_of(is_odd, depth), depth))
    }

    /// The paper of the odd or the even squares. Without RGB they are alike, because two close
    /// colours would round to the same or to a glaring pair.
    fn paper_of(&self, is_odd: bool, depth: Depth) -> Option<Rgb> {
        if is_odd && depth == Depth::Rgb {
            self.paper.last().copied()
        } else {
            self.paper.first().copied()
        }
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
        let shown = match depth {
            Depth::None => ThemeName::Mono,
            _ => name,
        };
        let file: ThemeFile =
            toml::from_str(shown.file()).expect("a test reads every theme that is compiled in");
        let paper = depth.paper(file.paper);
        let (mut text, mut tiles) = (BTreeMap::new(), BTreeMap::new());
        for (&tone, look) in &file.text {
            text.insert(tone, look.style(file.paper, depth));
        }
        for (&role, look) in &file.tiles {
            tiles.insert(role, look.chequer(depth));
        }
        Self {
            name,
            depth,
            paper,
            frame: Style::reset().fg(depth.colour(file.frame)).bg(paper),
            text,
            tiles,
            looks: file.tiles,
            clues: file.clues,
            areas: file.areas,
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

    /// How to get the pictures, if all that they lack is colours that the terminal probably has.
    pub fn remedy_for_no_art(&self) -> Option<&'static str> {
        let lacks_only_colours =
            self.depth == Depth::Sixteen && self.has_colour() && !self.is_ascii;
        lacks_only_colours.then_some("For pictures, start it as: TERM=xterm-256color arcade")
    }

    pub fn paper(&self) -> Color {
        self.paper
    }

    /// The colour behind a role's tile, as art paints with it.
    pub fn pigment(&self, role: TileRole, cell: Cell) -> Rgb {
        let is_odd = (cell.row + cell.col) % 2 == 1;
        let look = self.looks.get(&role);
        let paper = look.and_then(|look| look.paper_of(is_odd, self.depth));
        paper.or(self.numbered_paper(role)).unwrap_or(Rgb::BLACK)
    }

    /// The colour of a clue or an area. If there are more of those than colours, they come round again.
    fn numbered_paper(&self, role: TileRole) -> Option<Rgb> {
        let (papers, number) = match role {
            TileRole::Clue(number) => (&self.clues, number),
            TileRole::Area(number) | TileRole::NamedArea(number) => (&self.areas, number),
            _ => return None,
        };
        papers.get(number % papers.len().max(1)).copied()
    }

    /// Without colour, a clue is reversed and an area is plain.
    fn numbered_style(&self, role: TileRole) -> Style {
        let is_clue = matches!(role, TileRole::Clue(_) | TileRole::NamedArea(_));
        let Some(paper) = self.numbered_paper(role) else {
            return Look {
                reversed: is_clue,
                ..Look::default()
            }
            .style(None, self.depth);
        };
        let contrast_of = |ink| {
            self.depth
                .contrast(self.depth.colour(Some(ink)), self.depth.paper(Some(paper)))
        };
        let ink = if contrast_of(Rgb::BLACK) > contrast_of(Rgb::WHITE) {
            Rgb::BLACK
        } else {
            Rgb::WHITE
        };
        Look {
            ink: Some(ink),
            bold: is_clue,
            ..Look::default()
        }
        .style(Some(paper), self.depth)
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

    /// The ink of a label over art: the role's own, or black or white if that would not show.
    pub fn ink_on(&self, role: TileRole, ground: Rgb) -> Rgb {
        const VISIBLE: u8 = 90;
        let against = |paper: Rgb| {
            if paper.is_light() {
                Rgb::BLACK
            } else {
                Rgb::WHITE
            }
        };
        let own = self.looks.get(&role).and_then(|look| look.ink);
        // The shading of its cells must not make a named area's letters now black and now white.
        let named = self
            .numbered_paper(role)
            .filter(|_| matches!(role, TileRole::NamedArea(_)));
        let own = own.or(named.map(against));
        match own.filter(|ink| ink.brightness().abs_diff(ground.brightness()) >= VISIBLE) {
            Some(ink) => ink,
            None => against(ground),
        }
    }

    /// The style of a label over art.
    pub fn letters_on(&self, role: TileRole, ground: Rgb) -> Style {
        self.tile(role, Cell::default())
            .fg(self.depth.colour(Some(self.ink_on(role, ground))))
            .bg(self.depth.colour(Some(ground)))
    }

    pub fn text(&self, tone: Tone) -> Style {
        match tone {
            Tone::Clue(number) | Tone::Letter(number) => {
                self.numbered_style(TileRole::Clue(number))
            }
            Tone::Area(number) => self.numbered_style(TileRole::NamedArea(number)),
            Tone::Line => self.tile(TileRole::Line, Cell::default()),
            Tone::Break => self.text(Tone::Plain),
            _ => self.text.get(&tone).copied().unwrap_or(Style::reset()),
        }
    }

    pub fn tile(&self, role: TileRole, cell: Cell) -> Style {
        match self.tiles.get(&role) {
            Some(chequer) => chequer[(cell.row + cell.col) % 2],
            None => self.numbered_style(role),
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
        let text = match tone {
            // The space does not break, so that the letter stays with its clue.
            Tone::Letter(_) => format!("\u{a0}[{}]", text.into()),
            _ => text.into(),
        };
        Span::styled(text, self.text(tone))
    }

    pub fn line(&self, phrase: &Phrase) -> Line<'static> {
        Line::from_iter(phrase.parts().map(|(tone, text)| self.span(tone, text)))
    }

    /// A line that loses whole words if it is wider than this.
    pub fn line_within(&self, phrase: &Phrase, width: u16) -> Line<'static> {
        shortened(self.line(phrase), width)
    }

    /// Each phrase starts a line, and wraps.
    pub fn paragraph<'a>(
        &self,
        phrases: impl IntoIterator<Item = &'a Phrase>,
    ) -> Paragraph<'static> {
        let lines = Vec::from_iter(phrases.into_iter().map(|phrase| self.line(phrase)));
        Paragraph::new(lines).wrap(Wrap { trim: false })
    }

    /// A box of this width, with a title. Any tone but dim colours the border too.
    pub fn block(&self, title: &str, tone: Tone, width: u16) -> Block<'static> {
        let border = match tone {
            Tone::Dim => self.frame,
            _ => self.text(tone).remove_modifier(Modifier::BOLD),
        };
        // The corners, a dash and a space on each side take five columns.
        let title = self.line_within(&Phrase::new(tone, title), width.saturating_sub(5));
        let title = self.span(tone, format!(" {title} "));
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(border)
            .title(vec![Span::styled("─", border), title])
            .padding(Padding::horizontal(1))
    }
}

/// A thing together with the theme to draw it in, which is what makes it a ratatui widget.
pub struct Themed<'a, T>(pub &'a T, pub &'a Theme);

#[cfg(test)]
mod tests {
    use strum::EnumCount;

    use super::super::colour::READABLE;
    use super::*;

    #[test]
    fn all_text_is_readable_in_every_theme_at_every_depth() {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::Contrast] {
            for depth in [Depth::Rgb, Depth::Indexed, Depth::Sixteen, Depth::Console] {
                let theme = Theme::new(name, depth);
                // Three roles have numbers, and take their colours from the two lists.
                assert_eq!(
                    (theme.text.len(), theme.tiles.len()),
                    (8, TileRole::COUNT - 3)
                );
                assert_eq!((theme.clues.len(), theme.areas.len()), (8, 16));
                let numbered =
                    (0..16).flat_map(|number| [TileRole::Clue(number), TileRole::Area(number)]);
                let numbered = Vec::from_iter(numbered.map(|role| theme.numbered_style(role)));
                for style in theme
                    .text
                    .values()
                    .chain(theme.tiles.values().flatten())
                    .chain(&numbered)
                {
                    let ratio = depth
                        .contrast(style.fg.unwrap(), style.bg.unwrap())
                        .unwrap();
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
