//! The logo, and the boxes and words that can be chosen on the menu and on the pages that it leads to.

use ratatui::layout::{Margin, Position, Rect};

use super::sample::Samples;
use crate::catalog::short_title_width;
use crate::graphics::{
    Brush, Cover, GameEntry, Picture, Rgb, Scene, Sprite, Themed, line_at, split_bottom, sprite,
};
use crate::text::{Phrase, Tone};
use crate::tui::framework::Surface;

static LOGO: Sprite = sprite!("logo");
const GOLD: Rgb = Rgb::hex(0xffc83a);
const ORANGE: Rgb = Rgb::hex(0xf06a2a);

/// A narrower card has room for one word of its name, and its tagline takes two lines.
const LEAST_FULL_WIDTH: u16 = 25;
/// The columns of a panel's top line that its title cannot use.
const AROUND_A_TITLE: u16 = 6;

/// Draws the arcade's name: as pixel art where that can be shown, and otherwise as letters.
pub fn logo(surface: &mut Surface, area: Rect) {
    if !surface.theme.has_art() || area.height < 3 {
        let name = Phrase::new(Tone::Accent, "A  R  C  A  D  E");
        return surface.line_centred(&name, line_at(area, area.y + area.height / 2));
    }
    // Each line is painted by itself, so that the colour can fade from gold down to orange.
    for (place, stripe) in (0..).zip(area.rows()) {
        let paint = |brush: &mut Brush| {
            let percent = 100 * place / i32::from(area.height - 1);
            brush.coat[0] = GOLD.mixed(ORANGE, percent as u8);
            let (width, height) = (brush.size().0, 2 * i32::from(area.height));
            brush.stand(&LOGO, (width / 2, height - 2 * place), (width, height));
        };
        surface.render(Picture(surface.theme, paint), stripe);
    }
}

/// The box that stands for one game on the menu.
pub struct GameCard<'a> {
    pub game_entry: &'a GameEntry,
    /// The digit that opens the game.
    pub number: usize,
    pub is_chosen: bool,
}

impl GameCard<'_> {
    /// With room for any game's name, and for its number or the mark of the choice.
    pub fn least_width() -> u16 {
        short_title_width() + 2 + AROUND_A_TITLE
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, samples: &mut Samples) {
        let game = self.game_entry.game;
        let is_narrow = area.width < LEAST_FULL_WIDTH;
        let name = if is_narrow {
            game.short_title()
        } else {
            game.title.into()
        };
        let has_room_for_number = !self.is_chosen || area.width >= Self::least_width() + 2;
        let title = if has_room_for_number {
            format!("{} {name}", self.number)
        } else {
            name
        };
        let inside = chosen_panel(surface, area, &title, self.is_chosen);
        let [picture, tagline] = split_bottom(inside, if is_narrow { 2 } else { 1 });
        self.draw_picture(surface, picture.outer(Margin::new(1, 0)), samples);
        surface.text(&game.tagline.into(), tagline);
    }

    fn draw_picture(&self, surface: &mut Surface, area: Rect, samples: &mut Samples) {
        let GameEntry { game, pictures, .. } = self.game_entry;
        let Some(pictures) = pictures else {
            if let Some(sample) = samples.of(game, game.original()) {
                sample.draw(surface, area);
            }
            return;
        };
        surface.render(Themed(&Cover(pictures, Scene::Cover), surface.theme), area);
    }
}

/// Draws a box that stands out if the choice is in it, and returns its inside.
pub fn chosen_panel(surface: &mut Surface, area: Rect, title: &str, is_chosen: bool) -> Rect {
    if !is_chosen {
        return surface.panel(area, title, Tone::Dim);
    }
    surface.focus(Position::new(area.x + 5, area.y));
    surface.panel(area, &format!("▶ {title}"), Tone::Accent)
}

/// Writes how the player has done on the bottom border of a box, if it fits there.
pub fn footnote(surface: &mut Surface, area: Rect, words: Option<&str>) {
    let border = line_at(area, area.bottom() - 1).inner(Margin::new(1, 0));
    if let Some(words) = words.filter(|words| words.chars().count() + 2 <= border.width.into()) {
        surface.line_right(&Phrase::new(Tone::Cool, format!(" {words} ")), border);
    }
}

/// Draws a word that can be chosen, and a few more about it.
pub fn link(surface: &mut Surface, line: Rect, label: &str, about: Phrase, is_chosen: bool) {
    let (mark, tone) = if is_chosen {
        ('▶', Tone::Accent)
    } else {
        (' ', Tone::Strong)
    };
    let words = Phrase::new(tone, format!("{mark} {label}  ")).followed_by(about);
    surface.line(&words, line);
    if is_chosen {
        surface.focus(Position::new(line.x + 2, line.y));
    }
}
