//! The main menu: the games, the featured game and Today, above a line that leads to the rest.

mod drawing;
mod entries;
mod featured;
mod summary;

use std::ops::Range;
use std::time::Instant;

use ratatui::layout::Rect;

use super::learn::Learn;
use super::pager::paragraphs;
use super::records::Records;
use super::saved::Saved;
use super::settings::Settings;
use super::setup::GamePage;
use super::shared::OpenShared;
use super::today::Today;
use crate::catalog::games;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::board::Direction;
use crate::text::Phrase;
use crate::tui::controls::sample::Samples;
use crate::tui::framework::{Context, KeyTip, Message, Screen, StoredGames, Surface, Transition};
use entries::{MenuEntry, Tiers};
use summary::{Summary, Unfinished, entry_of};

const HELP: &str = include_str!("../../../../assets/help/menu.txt");

#[derive(Default)]
pub struct Menu {
    /// `None` until it is known what was played last.
    chosen: Option<MenuEntry>,
    /// The places of the cards that were last drawn.
    in_view: Range<usize>,
    /// The stored games are read in the background, so that the menu opens at once.
    stored: StoredGames,
    summary: Option<Summary>,
    /// The covers of games that have no pictures.
    samples: Samples,
}

/// Its digit follows those of the cards and of the featured game.
fn number_of_today(context: &Context) -> usize {
    context.games.len() + 2
}

impl Menu {
    fn unfinished(&self) -> Option<&Unfinished> {
        self.summary.as_ref()?.unfinished.as_ref()
    }

    fn tiers(&self) -> Tiers {
        Tiers::new(self.in_view.clone(), self.unfinished().is_some())
    }

    /// A player who returns starts on what they played last.
    fn sum_up(&mut self, context: &Context) {
        let summary = Summary::new(&self.stored, context);
        let is_still_there =
            |&entry: &MenuEntry| entry != MenuEntry::Continue || summary.unfinished.is_some();
        self.chosen = self.chosen.filter(is_still_there).or(Some(summary.latest));
        self.summary = Some(summary);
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

    fn steer(&mut self, from: MenuEntry, direction: Direction, context: &Context) {
        // Sideways, the cards that are out of view count too.
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let cards = if is_sideways {
            0..context.games.len()
        } else {
            self.in_view.clone()
        };
        let next = Tiers::new(cards, self.unfinished().is_some()).next(from, direction);
        self.chosen = next.or(self.chosen);
    }

    fn await_the_games(&mut self, context: &mut Context) {
        if self.stored.wait(context) {
            self.sum_up(context);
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
            MenuEntry::Today => Transition::push(Today::on(context.clock().today(), context)),
            MenuEntry::Continue => {
                self.await_the_games(context);
                match self.unfinished() {
                    Some(Unfinished { others: 0, .. }) => resume(context),
                    Some(_) => Transition::push(Saved::new(context)),
                    None => Transition::Stay,
                }
            }
            MenuEntry::Learn => Transition::push(Learn::new(context)),
            MenuEntry::Records => Transition::push(Records::new()),
            MenuEntry::Settings => Transition::push(Settings::default()),
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        self.draw_page(surface, area, context);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if self.chosen.is_none() {
            self.await_the_games(context);
        }
        let chosen = *self.chosen.get_or_insert(MenuEntry::Game(0));
        if let Some(direction) = message.direction() {
            self.steer(chosen, direction, context);
        }
        if let Message::Wheel(way) = message {
            self.scroll(way, context);
        }
        let opened = match message {
            Message::Action(Action::Select) => Some(chosen),
            Message::Button(index) => self.tiers().all().get(index).copied(),
            // With only one saved game, this is the way to the list, where it can be deleted.
            Message::Action(Action::Delete) if chosen == MenuEntry::Continue => {
                return Transition::push(Saved::new(context));
            }
            // These two are the answers to the featured game's question.
            Message::File(Some(path)) => {
                return Transition::enter(context.store.resume(&path), context);
            }
            Message::Confirmed => return featured::start(context),
            Message::Paste(text) => return Transition::push(OpenShared::pasting(text)),
            // The code of a shared game always starts with 0.
            Message::Key(Key::Char('0')) => return Transition::push(OpenShared::typing("0")),
            Message::Key(Key::Char(digit @ '1'..='9')) => match digit as usize - '0' as usize {
                number if number == number_of_today(context) => Some(MenuEntry::Today),
                number => games()
                    .get(number - 1)
                    .and_then(|game| entry_of(game, context)),
            },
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
            KeyTip::of(Action::Delete, "delete saved").in_footer_if(false),
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(Action::Quit, "quit"),
        ]
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(paragraphs(HELP))
    }

    fn scope(&self) -> Scope {
        Scope::SavedGames
    }

    fn takes_a_grid(&self) -> bool {
        true
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        if self.chosen.is_none()
            && !context.store.has_games()
            && context.unsaved.unfinished.is_empty()
        {
            self.chosen = Some(MenuEntry::Game(0));
        }
        // At midnight the dailies change, so the summary is made again.
        let today = context.clock().today();
        let is_stale = self
            .summary
            .as_ref()
            .is_some_and(|summary| summary.today != today);
        if self.stored.poll(context) || is_stale {
            self.sum_up(context);
        }
        let midnight = context.now + context.clock().until_midnight()?;
        self.summary.is_some().then_some(midnight)
    }

    fn uncovered(&mut self) {
        // A game may have been played meanwhile, so the next update reads them all again.
        self.stored.expire();
    }
}

/// Goes back into the latest unfinished game.
fn resume(context: &mut Context) -> Transition {
    let mut faults = Vec::new();
    let latest = match context.unsaved.unfinished.pop() {
        Some(unsaved) => Ok(unsaved),
        None => context.store.resume_latest(&mut faults),
    };
    context.report(faults);
    Transition::enter(latest, context)
}
