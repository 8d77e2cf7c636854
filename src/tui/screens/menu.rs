//! The main menu: a card for each game, and the other screens below.

use std::time::Instant;

use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::pager::Pager;
use super::prompt::Prompt;
use super::records::Records;
use super::saved::Saved;
use super::settings::Settings;
use super::setup::SetupDialog;
use super::{daily, learn};
use crate::catalog::{ENTRIES, games};
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::graphics::{centred, length};
use crate::stats::Headline;
use crate::text::{Phrase, Tone, count};
use crate::tui::controls::banner::{self, GameCard};
use crate::tui::controls::form::index_of;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{
    Context, KeyTip, Message, Screen, StoredGames, Surface, Task, Transition,
};

/// More games than this scroll sideways.
const CARDS_IN_VIEW: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum MenuEntry {
    /// By its place in the catalog.
    Game(usize),
    Continue,
    Daily,
    Saved,
    Learn,
    Records,
    Settings,
    Code,
    Help,
    Quit,
}

/// The entries below the cards.
const COLUMNS: [&[(MenuEntry, &str)]; CARDS_IN_VIEW] = [
    &[
        (MenuEntry::Continue, "Continue"),
        (MenuEntry::Daily, "Daily"),
        (MenuEntry::Saved, "Saved"),
        (MenuEntry::Learn, "Learn"),
    ],
    &[
        (MenuEntry::Records, "Records"),
        (MenuEntry::Settings, "Settings"),
        (MenuEntry::Code, "Enter code"),
    ],
    &[(MenuEntry::Help, "Help"), (MenuEntry::Quit, "Quit")],
];

impl MenuEntry {
    fn all() -> Vec<Self> {
        let below = COLUMNS.into_iter().flatten().map(|&(entry, _)| entry);
        (0..games().len()).map(Self::Game).chain(below).collect()
    }

    fn click(self) -> Message {
        Message::Button(index_of(&Self::all(), self))
    }
}

pub struct Menu {
    chosen: MenuEntry,
    /// The place of the leftmost card in view.
    first_card: usize,
    /// The stored games are read in the background, so that the menu opens at once.
    loading: Option<Task<StoredGames>>,
    summary: Option<Summary>,
}

struct Summary {
    stored: StoredGames,
    today: Date,
    /// A line for each game's card.
    cards: Vec<Headline>,
    dailies: Phrase,
    lessons: Phrase,
}

impl Summary {
    fn new(stored: StoredGames, context: &Context) -> Self {
        let has_played = !stored.history.games.is_empty() || !stored.saved.is_empty();
        let lessons = learn::progress(&context.store, has_played);
        let today = context.clock().today();
        let cards = games()
            .iter()
            .map(|game| stored.history.headline(game, &stored.scores))
            .collect();
        Self {
            dailies: daily::progress(&stored.history, today),
            stored,
            today,
            cards,
            lessons,
        }
    }
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            chosen: MenuEntry::Game(0),
            first_card: 0,
            loading: None,
            summary: None,
        }
    }
}

impl Menu {
    fn choose(&mut self, entry: MenuEntry) {
        self.chosen = entry;
        if let MenuEntry::Game(place) = entry {
            self.first_card = self
                .first_card
                .clamp((place + 1).saturating_sub(CARDS_IN_VIEW), place);
        }
    }

    /// The entry that an arrow leads to.
    fn neighbour(&self, direction: Direction) -> Option<MenuEntry> {
        let last_game = games().len() - 1;
        if let MenuEntry::Game(place) = self.chosen {
            return match direction {
                Direction::Up => None,
                Direction::Left => Some(MenuEntry::Game(place.checked_sub(1)?)),
                Direction::Right => Some(MenuEntry::Game((place + 1).min(last_game))),
                Direction::Down => entry_at(place - self.first_card, 0),
            };
        }
        let (column, row) = place_of(self.chosen)?;
        match direction {
            Direction::Up if row == 0 => {
                Some(MenuEntry::Game((self.first_card + column).min(last_game)))
            }
            Direction::Up => entry_at(column, row - 1),
            Direction::Down => entry_at(column, row + 1),
            Direction::Left => entry_at(column.checked_sub(1)?, row),
            Direction::Right => entry_at(column + 1, row),
        }
    }

    fn open(&mut self, entry: MenuEntry, context: &mut Context) -> Transition {
        self.choose(entry);
        match entry {
            MenuEntry::Game(place) => Transition::push(SetupDialog::fresh(games()[place], context)),
            MenuEntry::Continue => {
                let mut faults = Vec::new();
                let latest = match context.unsaved.unfinished.pop() {
                    Some(unsaved) => Ok(unsaved),
                    None => context.store.resume_latest(&mut faults),
                };
                context.report(faults);
                Transition::enter(latest, context)
            }
            MenuEntry::Daily => Transition::push(daily::Daily::new(context)),
            MenuEntry::Saved => Transition::push(Saved::new(context)),
            MenuEntry::Learn => Transition::push(learn::Learn::new(&context.store)),
            MenuEntry::Records => Transition::push(Records::new(context)),
            MenuEntry::Settings => Transition::push(Settings::default()),
            MenuEntry::Code => ask_for_code(""),
            MenuEntry::Help => {
                Transition::push(Pager::help(about(), &self.tips(), &context.config().keys))
            }
            MenuEntry::Quit => Transition::Quit,
        }
    }

    /// What an entry has in store.
    fn detail(&self, entry: MenuEntry, context: &Context) -> Option<String> {
        let summary = self.summary.as_ref()?;
        match entry {
            MenuEntry::Continue => Some(
                match (
                    context.unsaved.unfinished.last(),
                    summary.stored.saved.first(),
                ) {
                    (Some(unsaved), _) => format!(
                        "{}, {}",
                        unsaved.session().setup().game.title,
                        unsaved.session().progress()
                    ),
                    (None, Some(saved)) => {
                        format!("{}, {}", saved.setup.game.title, saved.progress.as_deref()?)
                    }
                    (None, None) => "No unfinished game".into(),
                },
            ),

            MenuEntry::Saved => Some(
                match summary.stored.saved.len() + context.unsaved.unfinished.len() {
                    0 => "Games save after every move".into(),
                    games => count(games, "unfinished game"),
                },
            ),
            _ => None,
        }
    }

    fn draw_cards(&self, surface: &mut Surface, area: Rect) {
        let in_view = self.first_card..ENTRIES.len().min(self.first_card + CARDS_IN_VIEW);
        let areas = Layout::horizontal(vec![Constraint::Fill(1); in_view.len()]).split(area);
        for (place, &area) in in_view.clone().zip(areas.iter()) {
            let headline = self.summary.as_ref().map(|summary| &summary.cards[place]);
            let is_chosen = self.chosen == MenuEntry::Game(place);
            GameCard {
                game_entry: ENTRIES[place],
                number: place + 1,
                headline,
                is_chosen,
            }
            .draw(surface, area);
            surface.clicks.add(area, MenuEntry::Game(place).click());
        }
        let middle = area.y + area.height / 2;
        let ends = [
            (in_view.start > 0, area.x, "◂"),
            (in_view.end < ENTRIES.len(), area.right() - 1, "▸"),
        ];
        for (has_more, x, arrow) in ends {
            if has_more {
                surface.render(
                    surface.theme.span(Tone::Accent, arrow),
                    Rect::new(x, middle, 1, 1),
                );
            }
        }
    }

    fn draw_entries(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(14),
            Constraint::Length(8),
        ];
        let areas: [Rect; 3] = area.layout(&Layout::horizontal(widths).spacing(1));
        for (entries, column) in COLUMNS.into_iter().zip(areas) {
            for (&(entry, label), line) in entries.iter().zip(column.rows()) {
                let (mark, tone) = if entry == self.chosen {
                    ("▶", Tone::Accent)
                } else {
                    (" ", Tone::Strong)
                };
                let detail = match &self.summary {
                    Some(summary) if entry == MenuEntry::Daily => summary.dailies.clone(),
                    Some(summary) if entry == MenuEntry::Learn => summary.lessons.clone(),
                    _ => Phrase::dim(self.detail(entry, context).unwrap_or_default()),
                };
                let phrase = Phrase::new(tone, format!("{mark} {label:11}")).followed_by(detail);
                surface.render(surface.theme.line(&phrase), line);
                surface.clicks.add(line, entry.click());
                if entry == self.chosen {
                    surface.focus(Position::new(line.x + 2, line.y));
                }
            }
        }
    }
}

/// In a short column, the last entry stands for the rows below it.
fn entry_at(column: usize, row: usize) -> Option<MenuEntry> {
    let entries = COLUMNS.get(column)?;
    Some(entries[row.min(entries.len() - 1)].0)
}

fn place_of(wanted: MenuEntry) -> Option<(usize, usize)> {
    COLUMNS.iter().enumerate().find_map(|(column, entries)| {
        let row = entries.iter().position(|&(entry, _)| entry == wanted)?;
        Some((column, row))
    })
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
        let [logo, motto, cards, _, entries, _] = page.layout(&Layout::vertical([
            Constraint::Length(logo_lines),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(u16::from(page.height > 23)),
            Constraint::Length(length(COLUMNS[0].len())),
            Constraint::Length(gap),
        ]));
        banner::logo(surface, logo);
        surface.render(
            surface
                .theme
                .line(&Phrase::dim("Three games of finding what is hidden"))
                .centered(),
            motto,
        );
        self.draw_cards(surface, cards);
        self.draw_entries(surface, entries, context);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if let Some(entry) = message
            .direction()
            .and_then(|direction| self.neighbour(direction))
        {
            self.choose(entry);
        }
        match message {
            Message::Action(Action::Select) => self.open(self.chosen, context),
            Message::Button(index) => match MenuEntry::all().get(index) {
                Some(&entry) => self.open(entry, context),
                None => Transition::Stay,
            },
            Message::Paste(text) => ask_for_code(&text),
            // Every code starts with 0.
            Message::Key(Key::Char('0')) => ask_for_code("0"),
            Message::Key(Key::Char(key)) => match key.to_digit(10).map(|number| number as usize) {
                Some(number) if number <= games().len() => {
                    self.open(MenuEntry::Game(number - 1), context)
                }
                _ => Transition::Stay,
            },

            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let verb = if matches!(self.chosen, MenuEntry::Game(_)) {
            "play"
        } else {
            "open"
        };
        vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, verb),
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(Action::Quit, "quit"),
        ]
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(about())
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        let task = self
            .loading
            .get_or_insert_with(|| context.load_stored_games());
        if let Some(stored) = context.collect(task) {
            self.summary = Some(Summary::new(stored, context));
        }
        if let Some(stale) = self
            .summary
            .take_if(|summary| summary.today != context.clock().today())
        {
            self.summary = Some(Summary::new(stale.stored, context));
        }
        self.summary
            .as_ref()
            .map(|_loaded| context.now + context.clock().until_midnight())
    }

    fn uncovered(&mut self) {
        self.loading = None;
    }
}

fn about() -> Vec<Phrase> {
    include_str!("../../../assets/help/menu.txt")
        .lines()
        .map(Phrase::from)
        .collect()
}

fn ask_for_code(start: &str) -> Transition {
    let play = |typed: &str, context: &mut Context| match context.store.open_shared(typed) {
        Ok(game) => Ok(Transition::play(game)),
        Err(fault) => Err(fault.to_string()),
    };
    let question = "Type or paste a code, or all of a shared result.";
    Transition::push(Prompt::new(
        "Play a code",
        question,
        TextField::holding(start),
        play,
    ))
}
