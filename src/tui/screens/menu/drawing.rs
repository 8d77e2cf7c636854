//! Draws the menu: the logo, a card for each game, two boxes, and one quiet line.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use super::entries::MenuEntry;
use super::summary::Unfinished;
use super::{Menu, number_of_today};
use crate::catalog::{FEATURED, motto, place_of};
use crate::engine::board::Direction;
use crate::engine::game::Game;
use crate::graphics::{centred, length};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::banner::{self, GameCard};
use crate::tui::controls::form::index_of;
use crate::tui::framework::{Context, Message, Surface};

const ABOUT_TODAY: &str = "Three new logic puzzles every day.";
const WORDS: [(MenuEntry, &str); 3] = [
    (MenuEntry::Learn, "Learn"),
    (MenuEntry::Records, "Records"),
    (MenuEntry::Settings, "Settings"),
];
/// The columns that a box's border and padding take, and those of the mark before a word.
const AROUND_A_BOX: u16 = 4;
const MARK_WIDTH: u16 = 2;
/// In less, Continue only counts several games.
const WIDTH_FOR_A_NAME: u16 = 40;

impl Menu {
    pub(super) fn draw_page(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let page = match (area.width, area.height) {
            (168.., 46..) => centred(area, 162, 40),
            (112.., 32..) => centred(area, 111, 30),
            _ => centred(area, 78, 23),
        };
        let (logo_lines, gap) = match page.height {
            30.. => (6, 1),
            22.. => (3, 1),
            18.. => (1, 0),
            _ => (0, 0),
        };
        let remedy = surface.theme.remedy_for_no_art();
        let about_boxes = [FEATURED.game.tagline, ABOUT_TODAY].map(|words| {
            length(
                surface
                    .theme
                    .paragraph([&words.into()])
                    .line_count(page.width / 2 - AROUND_A_BOX),
            )
        });
        let [logo, motto, cards, boxes, _, words, bottom] = page.layout(&Layout::vertical([
            Length(logo_lines),
            Length(1),
            Fill(1),
            Length(2 + about_boxes[0].max(about_boxes[1])),
            Length(gap),
            Length(1),
            Length(gap.max(remedy.is_some().into())),
        ]));
        if !logo.is_empty() {
            banner::logo(surface, logo);
        }
        self.fit_cards(cards.width, context.games.len());
        draw_motto(surface, motto, &self.in_view, context.games.len());
        self.draw_cards(surface, cards, context);
        self.draw_boxes(surface, boxes, context);
        self.draw_words(surface, words);
        if let Some(remedy) = remedy {
            surface.line_centred(&Phrase::dim(remedy), bottom);
        }
    }

    /// Puts as many cards in view as fit in this width, and a chosen one among them.
    fn fit_cards(&mut self, width: u16, games: usize) {
        let count = usize::from(width / GameCard::least_width()).clamp(1, games);
        let mut first = self.in_view.start.min(games - count);
        if let Some(MenuEntry::Game(place)) = self.chosen {
            first = first.clamp((place + 1).saturating_sub(count), place);
        }
        self.in_view = first..first + count;
    }

    fn on_click(&self, surface: &mut Surface, area: Rect, entry: MenuEntry) {
        surface
            .clicks
            .add(area, Message::Button(index_of(&self.tiers().all(), entry)));
    }

    fn headline(&self, game: &Game) -> Option<&str> {
        self.summary.as_ref()?.headlines[place_of(game)].as_deref()
    }

    fn draw_cards(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let areas = Layout::horizontal(vec![Fill(1); self.in_view.len()]).split(area);
        for (place, &area) in self.in_view.clone().zip(areas.iter()) {
            let (game_entry, entry) = (context.games[place], MenuEntry::Game(place));
            let card = GameCard {
                game_entry,
                number: place_of(game_entry.game) + 1,
                is_chosen: self.chosen == Some(entry),
            };
            card.draw(surface, area, &mut self.samples);
            banner::footnote(surface, area, self.headline(game_entry.game));
            self.on_click(surface, area, entry);
        }
    }

    fn draw_boxes(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (game, dailies) = (
            FEATURED.game,
            self.summary.as_ref().and_then(|own| own.dailies.as_deref()),
        );
        let boxes = [
            (
                MenuEntry::Featured,
                format!("{} {}", place_of(game) + 1, game.title),
                game.tagline,
                self.headline(game),
            ),
            (
                MenuEntry::Today,
                format!("{} Today", number_of_today(context)),
                ABOUT_TODAY,
                dailies,
            ),
        ];
        let areas: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]));
        for ((entry, title, about, footnote), area) in boxes.into_iter().zip(areas) {
            let inside = banner::chosen_panel(surface, area, &title, self.chosen == Some(entry));
            surface.text(&about.into(), inside);
            banner::footnote(surface, area, footnote);
            self.on_click(surface, area, entry);
        }
    }

    fn draw_words(&self, surface: &mut Surface, line: Rect) {
        let widths = WORDS.map(|(_, word)| Length(MARK_WIDTH + length(word.len()) + 1));
        let areas: [Rect; 3] = match self.unfinished() {
            None => line.layout(&Layout::horizontal(widths).spacing(4).flex(Flex::Center)),
            Some(unfinished) => {
                let [own, a, b, c] =
                    line.layout(&Layout::horizontal([Fill(1)].into_iter().chain(widths)));
                self.draw_continue(surface, own, unfinished);
                [a, b, c]
            }
        };
        for ((entry, word), area) in WORDS.into_iter().zip(areas) {
            banner::link(
                surface,
                area,
                word,
                Phrase::default(),
                self.chosen == Some(entry),
            );
            self.on_click(surface, area, entry);
        }
    }

    fn draw_continue(
        &self,
        surface: &mut Surface,
        line: Rect,
        Unfinished {
            name,
            progress,
            others,
        }: &Unfinished,
    ) {
        let about = match others {
            0 => format!("{name}, {progress}"),
            _ if line.width < WIDTH_FOR_A_NAME => format!("{} saved games", others + 1),
            _ => format!("{name} and {others} more"),
        };
        banner::link(
            surface,
            line,
            "Continue",
            Phrase::dim(about),
            self.chosen == Some(MenuEntry::Continue),
        );
        self.on_click(surface, line, MenuEntry::Continue);
    }
}

/// The line above the cards. At its ends it counts the games that are out of view that way.
fn draw_motto(surface: &mut Surface, line: Rect, in_view: &Range<usize>, games: usize) {
    surface.line_centred(&Phrase::dim(capitalise(&motto(games))), line);
    let [left, _, right] = line.layout(&Layout::horizontal([Length(8), Fill(1), Length(8)]));
    let (before, after) = (in_view.start, games - in_view.end);
    if before > 0 {
        surface.line(&Phrase::new(Tone::Accent, format!("◂ {before} more")), left);
        surface.clicks.add(left, Message::Wheel(Direction::Left));
    }
    if after > 0 {
        surface.line(&Phrase::new(Tone::Accent, format!("{after} more ▸")), right);
        surface.clicks.add(right, Message::Wheel(Direction::Right));
    }
}
