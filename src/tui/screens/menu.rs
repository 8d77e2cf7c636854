//! The main menu: a card for each game, and the other screens below.

use std::time::Instant;

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::prompt::Prompt;
use super::records::Records;
use super::saved::Saved;
use super::settings::Settings;
use super::setup::SetupDialog;
use super::{Pager, daily};
use crate::catalog::GAMES;
use crate::config::keys::{Action, Key};
use crate::engine::code;
use crate::engine::grid::{Cell, Direction, Size};
use crate::store;
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, line_of, take_left, take_top};
use crate::tui::context::{Context, StoredGames};
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::task::Task;
use crate::tui::widgets::banner;
use crate::tui::widgets::text_field::TextField;
use crate::tui::wrap::columns_of;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Entry {
    Game(usize),
    Continue,
    Daily,
    Saved,
    Records,
    Settings,
    Code,
    Help,
    Quit,
}

/// The columns of entries below the cards.
const COLUMNS: [&[(Entry, &str)]; 3] = [
    &[(Entry::Continue, "Continue"), (Entry::Daily, "Daily"), (Entry::Saved, "Saved")],
    &[(Entry::Records, "Records"), (Entry::Settings, "Settings"), (Entry::Code, "Enter code")],
    &[(Entry::Help, "Help"), (Entry::Quit, "Quit")],
];

#[derive(Default)]
pub struct Menu {
    /// Row 0 is the cards.
    chosen: Cell,
    /// The stored games are read in the background, so that the menu opens at once.
    loading: Option<Task<StoredGames>>,
    summary: Option<Summary>,
}

struct Summary {
    stored_games: StoredGames,
    today: Date,
    summaries: Vec<String>,
    dailies: String,
}

impl Summary {
    fn new(stored_games: StoredGames) -> Self {
        let today = store::today();
        let summaries = GAMES.iter().map(|game| stored_games.history.summary_line(game)).collect();
        Self {
            dailies: daily::progress(&stored_games.history, today),
            stored_games,
            today,
            summaries,
        }
    }
}

impl Menu {
    fn places() -> Size {
        Size::new(1 + COLUMNS[0].len(), GAMES.len().max(COLUMNS.len()))
    }

    fn entry(place: Cell) -> Option<Entry> {
        match place.row.checked_sub(1) {
            None => (place.col < GAMES.len()).then_some(Entry::Game(place.col)),
            Some(row) => Some(COLUMNS.get(place.col)?.get(row)?.0),
        }
    }

    fn steer(&mut self, direction: Direction) {
        let next = Self::places().slide(self.chosen, direction, 1);
        // The last column is shorter than the others.
        let nearest = (0..=next.row).rev().map(|row| Cell::new(row, next.col));
        self.chosen =
            nearest.into_iter().find(|&place| Self::entry(place).is_some()).unwrap_or(self.chosen);
    }

    fn open(&mut self, place: Cell, context: &mut Context) -> Transition {
        let Some(entry) = Self::entry(place) else { return Transition::Stay };
        self.chosen = place;
        match entry {
            Entry::Game(game) => Transition::push(SetupDialog::fresh(GAMES[game], context)),
            Entry::Continue => {
                let latest = context
                    .parked
                    .pop()
                    .map_or_else(|| context.store.resume_latest(&mut Vec::new()), Ok);
                context.enter(latest)
            }
            Entry::Daily => Transition::push(daily::dialog(
                self.today(),
                self.summary.as_ref().map(|own| &own.stored_games),
            )),
            Entry::Saved => Transition::push(Saved::new(context)),
            Entry::Records => Transition::push(Records::new(context)),
            Entry::Settings => Transition::push(Settings::default()),
            Entry::Code => ask_for_code(String::new()),
            Entry::Help => {
                Transition::push(Pager::help(about(), &self.tips(), &context.config().keys))
            }
            Entry::Quit => Transition::Quit,
        }
    }

    fn today(&self) -> Date {
        self.summary.as_ref().map_or_else(store::today, |summary| summary.today)
    }

    fn detail(&self, entry: Entry, context: &Context) -> Option<String> {
        let summary = self.summary.as_ref()?;
        let parked =
            context.parked.last().map(|own| (own.session().setup().game, own.session().progress()));
        let saved = summary.stored_games.saved.first().map(|own| (own.game, own.progress.clone()));
        Some(match (entry, parked.or(saved)) {
            (Entry::Continue, Some((game, progress))) => format!("{}, {progress}", game.title),
            (Entry::Continue, None) => "No unfinished game".into(),
            (Entry::Daily, _) => summary.dailies.clone(),
            (Entry::Saved, _) => match summary.stored_games.saved.len() + context.parked.len() {
                0 => "Games save after every move".into(),
                games => crate::text::count(games, "unfinished game"),
            },
            _ => return None,
        })
    }

    fn draw_entries(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let widths = [area.width.saturating_sub(26), 16, 10];
        for (col, (entries, width)) in COLUMNS.iter().zip(widths).enumerate() {
            let column = take_left(&mut area, width);
            for (row, &(entry, label)) in (0..).zip(*entries) {
                let place = Cell::new(usize::from(row) + 1, col);
                let is_chosen = place == self.chosen;
                let mut rest = canvas.row(line_of(column, row), is_chosen, Message::Cell(place));
                canvas.text(
                    take_left(&mut rest, 11),
                    if is_chosen { Tone::Accent } else { Tone::Strong },
                    label,
                );
                rest.width = rest.width.saturating_sub(1);
                canvas.text(rest, Tone::Dim, &self.detail(entry, context).unwrap_or_default());
            }
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let is_large = area.width >= 112 && area.height >= 32;
        let mut page = if is_large { centred(area, 111, 30) } else { centred(area, 78, 23) };
        let spacing = u16::from(page.height >= 23);
        take_top(&mut page, spacing);
        let logo_height = match page.height {
            _ if is_large => 2 * banner::LOGO_LINES,
            19.. => banner::LOGO_LINES,
            _ => 1,
        };
        banner::logo(canvas, take_top(&mut page, logo_height));
        canvas.centred(
            take_top(&mut page, 1 + spacing),
            &Phrase::new(Tone::Dim, "Three games of finding what is hidden"),
        );

        let cards_height =
            page.height.saturating_sub(3 + 2 * spacing).min(if is_large { 16 } else { 12 });
        let mut cards = take_top(&mut page, cards_height);
        let width = cards.width / columns_of(GAMES.len());
        for (index, game) in GAMES.iter().enumerate() {
            let (card, place) = (take_left(&mut cards, width), Cell::new(0, index));
            let summary_line =
                self.summary.as_ref().map_or("", |summary| &summary.summaries[index]);
            banner::game_card(canvas, card, index + 1, game, summary_line, place == self.chosen);
            canvas.on_click(card, Message::Cell(place));
        }
        take_top(&mut page, spacing);
        self.draw_entries(canvas, page, context);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if let Some(direction) = message.direction() {
            self.steer(direction);
        }
        match message {
            Message::Action(Action::Select) => self.open(self.chosen, context),
            Message::Cell(place) => self.open(place, context),
            Message::Paste(text) => ask_for_code(text),
            // Every code starts with 0.
            Message::Key(Key::Char('0')) => ask_for_code("0".into()),
            Message::Key(Key::Char(digit @ '1'..='9')) => {
                self.open(Cell::new(0, digit as usize - '1' as usize), context)
            }
            Message::Item(game) => {
                let daily = context.store.daily(GAMES[game], self.today());
                context.enter(daily)
            }
            _ => Transition::Stay,
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, if self.chosen.row == 0 { "play" } else { "open" }),
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(Action::Quit, "quit"),
        ]
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(about())
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        let task = self.loading.get_or_insert_with(|| context.load_stored_games());
        self.summary = context.collect(task).map(Summary::new).or(self.summary.take());
        None
    }

    fn uncovered(&mut self) {
        self.loading = None;
    }
}

fn about() -> Vec<Phrase> {
    include_str!("../../../assets/help/menu.txt").lines().map(Phrase::from).collect()
}

fn ask_for_code(start: String) -> Transition {
    let play = |typed: &str, context: &mut Context| {
        code::decode(GAMES, typed)
            .map(|setup| context.start(setup))
            .map_err(|fault| fault.to_string())
    };
    Transition::push(Prompt::new(
        "Play a code",
        "Type or paste the code of a game.",
        TextField::holding(start),
        play,
    ))
}
