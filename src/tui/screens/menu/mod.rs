//! The main menu: a card for each game, and the other screens below.

mod comeback;
mod entries;
mod featured;
mod summary;

use std::ops::Range;
use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::dealing::{deal, open};
use super::pager::{Pager, paragraphs};
use super::prompt::Prompt;
use super::records::Records;
use super::saved::Saved;
use super::settings::Settings;
use super::setup::GamePage;
use super::{learn, today};
use crate::catalog::{self, FEATURED, games, motto};
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::formats::{Shared, share};
use crate::engine::game::{Game, NamedBoard};
use crate::graphics::{GameEntry, centred, length};

use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::banner::{self, GameCard};
use crate::tui::controls::sample::Samples;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Message, Screen, StoredGames, Surface, Transition};

use comeback::Comeback;
use entries::{COLUMNS, MenuEntry, entry_at, place_of};
use summary::Summary;

const HELP: &str = include_str!("../../../../assets/help/menu.txt");

#[derive(Default)]
pub struct Menu {
    /// `None` until the menu is first seen, which may be after a game.
    chosen: Option<MenuEntry>,
    /// The places of the cards that were last drawn.
    in_view: Range<usize>,
    /// The column from which the arrows last came to the featured game, which spans them all.
    column: usize,
    /// The stored games are read in the background, so that the menu opens at once.
    stored: StoredGames,
    summary: Option<Summary>,
    /// The covers of games that have no pictures.
    samples: Samples,
}

impl Menu {
    /// A new player starts on the first game, and one who returns on what they played last.
    fn arrive(&mut self, context: &Context) {
        if self.chosen.is_none() {
            let has_played = context.store.has_games() || !context.unsaved.unfinished.is_empty();
            self.chosen = Some(if has_played {
                MenuEntry::Continue
            } else {
                MenuEntry::Game(0)
            });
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

    /// Chooses the nearest card that is out of view to one side, if there is one.
    fn scroll(&mut self, direction: Direction, context: &Context) {
        let place = match direction {
            Direction::Left | Direction::Up => self.in_view.start.checked_sub(1),
            Direction::Right | Direction::Down => Some(self.in_view.end),
        };
        if let Some(place) = place.filter(|&place| place < context.games.len()) {
            self.chosen = Some(MenuEntry::Game(place));
        }
    }

    /// Follows an arrow to the entry that it leads to, if there is one.
    fn steer(&mut self, direction: Direction, context: &Context) -> Option<MenuEntry> {
        let last_game = context.games.len() - 1;
        match (self.chosen?, direction) {
            (MenuEntry::Game(_), Direction::Up) => None,
            (MenuEntry::Game(place), Direction::Left) => {
                Some(MenuEntry::Game(place.checked_sub(1)?))
            }
            (MenuEntry::Game(place), Direction::Right) => {
                Some(MenuEntry::Game((place + 1).min(last_game)))
            }
            (MenuEntry::Game(place), Direction::Down) => {
                self.column = place
                    .saturating_sub(self.in_view.start)
                    .min(COLUMNS.len() - 1);
                Some(MenuEntry::Featured)
            }
            (MenuEntry::Featured, Direction::Up) => Some(MenuEntry::Game(
                (self.in_view.start + self.column).min(last_game),
            )),
            (MenuEntry::Featured, Direction::Down) => entry_at(self.column, 0),
            (entry, _) => {
                let (column, row) = place_of(entry)?;
                self.column = column;
                match direction {
                    Direction::Up if row == 0 => Some(MenuEntry::Featured),
                    Direction::Up => entry_at(column, row - 1),
                    Direction::Down => entry_at(column, row + 1),
                    Direction::Left => entry_at(column.checked_sub(1)?, row),
                    Direction::Right => entry_at(column + 1, row),
                }
            }
        }
    }

    fn await_the_games(&mut self, context: &mut Context) {
        if self.stored.wait(context) {
            self.summary = Some(Summary::new(&self.stored, context));
        }
    }

    fn open(&mut self, entry: MenuEntry, context: &mut Context) -> Transition {
        self.chosen = Some(entry);
        match entry {
            MenuEntry::Game(place) => {
                Transition::push(GamePage::new(context.games[place].game, context))
            }
            MenuEntry::Featured => {
                self.await_the_games(context);
                featured::open(&self.stored, context)
            }
            MenuEntry::Continue => {
                self.await_the_games(context);
                Comeback::of(&self.stored, context).follow(context)
            }
            MenuEntry::Today => {
                Transition::push(today::Today::on(context.clock().today(), context))
            }
            MenuEntry::Saved => Transition::push(Saved::new(context)),
            MenuEntry::Learn => Transition::push(learn::Learn::default()),
            MenuEntry::Records => Transition::push(Records::new()),
            MenuEntry::Settings => Transition::push(Settings::default()),
            MenuEntry::Code => ask_for_code(""),
            MenuEntry::Help => {
                let keymap = &context.config().keys;
                Transition::push(Pager::help(paragraphs(HELP), &self.tips(), keymap))
            }
            MenuEntry::Quit => Transition::Quit,
        }
    }

    fn card<'a>(&self, game_entry: &'a GameEntry, entry: MenuEntry) -> GameCard<'a> {
        let place = catalog::place_of(game_entry.game);
        GameCard {
            game_entry,
            number: place + 1,
            headline: self
                .summary
                .as_ref()
                .and_then(|summary| summary.cards[place].clone()),
            is_chosen: self.chosen == Some(entry),
        }
    }

    fn draw_cards(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let areas = Layout::horizontal(vec![Fill(1); self.in_view.len()]).split(area);
        for (place, &area) in self.in_view.clone().zip(areas.iter()) {
            let card = self.card(context.games[place], MenuEntry::Game(place));
            card.draw(surface, area, &mut self.samples);
            surface.clicks.add(area, MenuEntry::Game(place).click());
        }
    }

    fn draw_entries(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let widths = [Fill(1), Length(14), Length(8)];
        let areas: [Rect; 3] = area.layout(&Layout::horizontal(widths).spacing(1));
        for (entries, column) in COLUMNS.into_iter().zip(areas) {
            for (&(entry, label), line) in entries.iter().zip(column.rows()) {
                let (mark, tone) = if Some(entry) == self.chosen {
                    ("▶", Tone::Accent)
                } else {
                    (" ", Tone::Strong)
                };
                let label = match &self.summary {
                    Some(summary) if entry == MenuEntry::Continue => summary.comeback.label(),
                    _ => label,
                };
                let mut phrase = Phrase::new(tone, format!("{mark} {label:11}"));
                if let Some(summary) = &self.summary {
                    phrase = phrase.followed_by(summary.detail(entry, &self.stored, context));
                }
                surface.line(&phrase, line);
                surface.clicks.add(line, entry.click());
                if Some(entry) == self.chosen {
                    surface.focus(Position::new(line.x + 2, line.y));
                }
            }
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let page = match (area.width, area.height) {
            (168.., 46..) => centred(area, 162, 44),
            (112.., 32..) => centred(area, 111, 32),
            _ => centred(area, 78, 23),
        };
        let (logo_lines, gap) = match page.height {
            32.. => (6, 1),
            23.. => (3, 1),
            _ => (1, 0),
        };
        let remedy = surface.theme.remedy_for_no_art();
        let [logo, motto, cards, featured, _, entries, bottom] = page.layout(&Layout::vertical([
            Length(logo_lines),
            Length(1),
            Fill(1),
            Length(if page.height >= 20 { 3 } else { 1 }),
            Length(u16::from(page.height > 23)),
            Length(length(COLUMNS[0].len())),
            Length(gap.max(remedy.is_some().into())),
        ]));
        banner::logo(surface, logo);
        self.fit_cards(cards.width, context.games.len());
        draw_motto(surface, motto, &self.in_view, context.games.len());
        self.draw_cards(surface, cards, context);
        self.card(FEATURED, MenuEntry::Featured)
            .draw_strip(surface, featured);
        surface.clicks.add(featured, MenuEntry::Featured.click());
        self.draw_entries(surface, entries, context);
        if let Some(remedy) = remedy {
            surface.line_centred(&Phrase::dim(remedy), bottom);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.arrive(context);
        if let Some(entry) = message.direction().and_then(|way| self.steer(way, context)) {
            self.chosen = Some(entry);
        }
        if let Message::Wheel(way) = message {
            self.scroll(way, context);
        }
        let opened = match message {
            Message::Action(Action::Select) => self.chosen,
            Message::Button(index) => MenuEntry::all().get(index).copied(),
            // These two are the answers to the featured game's question.
            Message::File(Some(path)) => {
                return Transition::enter(context.store.resume(&path), context);
            }
            Message::Confirmed => return featured::start(context),
            Message::Paste(text) => return ask_for_code(&text),
            // The code of a shared game always starts with 0.
            Message::Key(Key::Char('0')) => return ask_for_code("0"),
            Message::Key(Key::Char(digit @ '1'..='9')) => games()
                .get(digit as usize - '1' as usize)
                .and_then(|game| entry_of(game, context)),
            _ => None,
        };
        opened.map_or(Transition::Stay, |entry| self.open(entry, context))
    }

    fn tips(&self) -> Vec<KeyTip> {
        let verb = match self.chosen {
            None | Some(MenuEntry::Game(_) | MenuEntry::Featured | MenuEntry::Continue) => "play",
            Some(_) => "open",
        };
        vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, verb),
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(Action::Quit, "quit"),
        ]
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(paragraphs(HELP))
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.arrive(context);
        // At midnight the dailies change, so the summary is made again.
        let today = context.clock().today();
        let is_stale = self
            .summary
            .as_ref()
            .is_some_and(|summary| summary.today != today);
        if self.stored.poll(context) || is_stale {
            self.summary = Some(Summary::new(&self.stored, context));
        }
        let midnight = context.now + context.clock().until_midnight();
        self.summary.is_some().then_some(midnight)
    }

    fn uncovered(&mut self) {
        // A game may have been played meanwhile, so the next update reads them all again.
        self.stored.expire();
    }
}

fn entry_of(game: &Game, context: &Context) -> Option<MenuEntry> {
    let card = context
        .games
        .iter()
        .position(|own| own.game == game)
        .map(MenuEntry::Game);
    card.or((game == FEATURED.game).then_some(MenuEntry::Featured))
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

/// Opens the prompt for the code of a shared game, with `start` already typed.
fn ask_for_code(start: &str) -> Transition {
    let play = |typed: &str, context: &mut Context| {
        let opened = share::read(games(), typed).and_then(|shared| match shared {
            Shared::Daily(game, mode, date) => open(NamedBoard::Daily(game, mode, date), context),
            Shared::Day(date) => Ok(Transition::Replace(Box::new(today::Today::on(
                date, context,
            )))),
            Shared::Code(setup) => deal(*setup, false, context),
        });
        opened.map_err(|fault| fault.to_string())
    };
    let question = "Type or paste a code, or all of a shared result.";
    let field = TextField::holding(start);
    Transition::push(Prompt::new("Play a code", question, field, play))
}
