//! The player's records: standings, recent games and collections.

mod standings;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Row, Table};

use super::review::ReviewScreen;
use crate::catalog::{entry_of, games, ladders};
use crate::config::keys::{Action, Scope};
use crate::engine::coaching::Scores;
use crate::engine::game::{Game, LEVEL};
use crate::engine::rules::Status;
use crate::graphics::{Brush, Picture, split_top};
use crate::host::Clock;
use crate::stats::{Collectible, FinishedGame, History, Rung, ScoreBook, Standing};
use crate::store::read_record;
use crate::text::{Phrase, Tone};
use crate::tui::controls::form::{self, index_of};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{
    Context, KeyTip, Message, Screen, StoredGames, Surface, Task, Transition, work_out_scores,
};

pub struct Records {
    loading: Task<StoredGames>,
    loaded: Option<Loaded>,
    tab: Tab,
    rows: Rows,
}

struct Loaded {
    history: History,
    scores: ScoreBook,
    /// Scores the recent games that have none yet, the latest first.
    scoring: Task<(FinishedGame, Scores)>,
    standings: Vec<Standing>,
    totals: Phrase,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Standings,
    Ladder,
    Games,
    Collection(&'static Game),
}

impl Tab {
    fn all() -> Vec<Self> {
        let mut tabs = vec![Self::Standings, Self::Ladder, Self::Games];
        let collectors = games().iter().filter(|game| game.collection.is_some());
        tabs.extend(collectors.map(|game| Self::Collection(game)));
        tabs
    }

    fn title(self) -> &'static str {
        match self {
            Self::Standings => "Standings",
            Self::Ladder => "Ladder",
            Self::Games => "Recent games",
            Self::Collection(game) => game.collection.map_or("", |collection| collection.title),
        }
    }
}

impl Loaded {
    fn new(stored: StoredGames, context: &Context) -> Self {
        let (history, scores) = (stored.history, stored.scores);
        let (played, won, streak) = (
            history.games.len(),
            history.won(),
            history.daily_streak(context.clock().today()),
        );
        let totals = Phrase::from(format!(
            "{played} played · {won} won · daily streak {streak}"
        ));
        let standings = history.standings();

        let recent = standings
            .iter()
            .flat_map(|standing| history.recent_like(standing.game.key, &standing.latest.variant));
        let mut unscored: Vec<FinishedGame> = recent
            .filter(|game| scores.of(game).is_none())
            .cloned()
            .collect();
        // A huge board must not keep the others waiting.
        unscored.sort_by_key(|game| (game.rows * game.cols > 400, std::cmp::Reverse(game.ended)));
        let store = context.store.clone();
        let scoring = Task::stream(&context.waker, move |reporter| {
            for game in unscored.into_iter().take_while(|_| reporter.is_wanted()) {
                if let Some(scores) = work_out_scores(&store, &game, reporter) {
                    reporter.send((game, scores));
                }
            }
        });
        Self {
            history,
            scores,
            scoring,
            standings,
            totals,
        }
    }

    fn recent(&self, standing: &Standing) -> Vec<&FinishedGame> {
        self.history
            .recent_like(standing.game.key, &standing.latest.variant)
    }

    fn count(&self, tab: Tab) -> usize {
        match tab {
            Tab::Standings => self.standings.len(),
            Tab::Ladder => 1,
            Tab::Games => self.history.games.len(),
            Tab::Collection(game) => game
                .collection
                .map_or(0, |collection| (collection.entries)().len()),
        }
    }

    fn game(&self, tab: Tab, row: usize) -> Option<&FinishedGame> {
        match tab {
            Tab::Standings => Some(&self.standings.get(row)?.latest),
            Tab::Games => self.history.games.iter().nth_back(row),
            Tab::Ladder | Tab::Collection(_) => None,
        }
    }
}

impl Records {
    pub fn new(context: &Context) -> Self {
        Self {
            loading: context.load_stored_games(),
            loaded: None,
            tab: Tab::Standings,
            rows: Rows::default(),
        }
    }

    fn review(&self, context: &mut Context) -> Transition {
        let Some(loaded) = &self.loaded else {
            return Transition::Stay;
        };
        let Some(game) = loaded.game(self.tab, self.rows.chosen) else {
            return Transition::Stay;
        };
        match read_record(&context.store.path_of(game), &mut Vec::new()) {
            Ok(record) => Transition::push(ReviewScreen::new(record.session, context)),
            Err(fault) => {
                context.notify(fault);
                Transition::Stay
            }
        }
    }

    fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.rows = Rows::default();
    }
}

/// A column for each mode, with its highest level on top.
fn draw_ladder(surface: &mut Surface, page: Rect, history: &History) {
    let theme = surface.theme;
    let modes = ladders();
    let ladders = Vec::from_iter(modes.iter().map(|(game, mode)| history.ladder(game, mode)));
    let is_roomy = page.height >= 17;
    let rows = LEVEL.range.clone().rev().map(|level| {
        let cells = ladders.iter().map(|ladder| {
            let Rung { solved, clean, .. } = ladder[level - 1];
            let stars = clean.min(Rung::MASTERY);
            let pips = Phrase::new(Tone::Accent, "★".repeat(stars))
                .then(Tone::Dim, "·".repeat(Rung::MASTERY - stars));
            let tone = if solved > 0 { Tone::Plain } else { Tone::Dim };
            theme.line(&pips.then(tone, format!(" {solved} solved, {clean} clean")))
        });
        let label = theme.line(&Phrase::new(Tone::Strong, level.to_string()));
        Row::new([label].into_iter().chain(cells)).top_margin(is_roomy.into())
    });
    let titles = modes
        .iter()
        .map(|(game, mode)| theme.span(Tone::Strong, game.ladder_title(mode)));
    let widths = [Constraint::Length(5)]
        .into_iter()
        .chain(modes.iter().map(|_| Constraint::Max(26)));
    let [table, note] = split_top(page, if is_roomy { 12 } else { 7 });
    surface.render(
        Table::new(rows, widths).header(Row::new(
            [theme.span(Tone::Dim, "Level")].into_iter().chain(titles),
        )),
        table,
    );
    surface.text(&Phrase::dim("A puzzle is clean if it is won with no mistake and no hint. Three clean wins suggest the next level, but nothing is locked. Puzzles of other sizes do not count here."), note);
}

fn draw_games(
    surface: &mut Surface,
    page: Rect,
    rows: &mut Rows,
    games: &[FinishedGame],
    clock: &Clock,
) {
    let has_room_for_time = page.width >= 90;
    let when_width = if has_room_for_time { 16 } else { 5 };
    let variant_width = if page.width >= 76 { 18 } else { 0 };
    let widths = [
        Constraint::Length(when_width),
        Constraint::Length(15),
        Constraint::Length(variant_width),
        Constraint::Fill(1),
    ];
    let theme = surface.theme;
    rows.draw(surface, page, &widths, games.len(), |index| {
        let game = &games[games.len() - 1 - index];
        let tone = match game.status {
            Status::Won => Tone::Good,
            Status::Lost => Tone::Warm,
            Status::Playing | Status::Finished => Tone::Plain,
        };
        let when = clock.local_time(game.ended);
        let when = if has_room_for_time {
            &when
        } else {
            when.get(5..10).unwrap_or_default()
        };
        Row::new([
            theme.span(Tone::Dim, when),
            theme.span(Tone::Strong, game.title()),
            theme.span(Tone::Plain, &game.variant),
            theme.span(tone, game.result()),
        ])
    });
}

fn draw_collection(
    surface: &mut Surface,
    page: Rect,
    rows: &mut Rows,
    game: &'static Game,
    history: &History,
) {
    let Some(collection) = game.collection else {
        return;
    };
    let mut entries = history.collection(game);
    entries.sort_by_key(|entry| (!entry.is_discovered, entry.name));
    let seen = history.discovered(game).len();
    let [list, detail] =
        page.layout(&Layout::horizontal([Constraint::Length(20), Constraint::Fill(1)]).spacing(1));
    let theme = surface.theme;
    rows.draw(
        surface,
        list,
        &[Constraint::Fill(1)],
        entries.len(),
        |index| match entries[index] {
            entry if entry.is_discovered => Row::new([theme.span(Tone::Strong, entry.name)]),
            _ => Row::new([theme.span(Tone::Dim, "?")]),
        },
    );
    let inside = surface.panel(
        detail,
        &format!("{seen} of {} {}", entries.len(), collection.tally),
        Tone::Dim,
    );
    let Some(&Collectible { name, about, .. }) =
        entries.get(rows.chosen).filter(|entry| entry.is_discovered)
    else {
        return surface.text(&Phrase::dim("Not seen yet."), inside);
    };
    let mut words = inside;
    if theme.has_art() {
        // A portrait is twelve pixels square, and is magnified by a whole number.
        let lines = inside
            .height
            .saturating_sub(3)
            .min(inside.width / 2)
            .min(19);
        let [picture, rest] = inside
            .layout(&Layout::vertical([Constraint::Length(lines), Constraint::Fill(1)]).spacing(1));
        let paint = |brush: &mut Brush| (entry_of(game).portrait)(name, brush);
        surface.render(Picture(theme, paint), picture);
        words = rest;
    }
    surface.text(
        &Phrase::new(Tone::Accent, format!("{name}: ")).plain(about),
        words,
    );
}

impl Screen for Records {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let totals = self
            .loaded
            .as_ref()
            .map(|loaded| loaded.totals.clone())
            .unwrap_or_default();
        let page = page::heading(surface, area, &page::title("Records"), &totals);
        let tabs = Tab::all();
        let titles = tabs.iter().map(|tab| tab.title());
        let page = page::tabs(surface, page, titles, index_of(&tabs, self.tab));
        let Some(loaded) = &self.loaded else { return };
        if loaded.count(self.tab) == 0 {
            return surface.text(&Phrase::dim("Finish a game, and it will show here."), page);
        }
        match self.tab {
            Tab::Standings => standings::draw(surface, page, &mut self.rows, loaded),
            Tab::Ladder => draw_ladder(surface, page, &loaded.history),
            Tab::Games => draw_games(
                surface,
                page,
                &mut self.rows,
                &loaded.history.games,
                context.clock(),
            ),
            Tab::Collection(game) => {
                draw_collection(surface, page, &mut self.rows, game, &loaded.history)
            }
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select | Action::Review) => return self.review(context),
            Message::Row(row) if row == self.rows.chosen => return self.review(context),
            Message::Button(index) => self.show(*Tab::all().get(index).unwrap_or(&self.tab)),
            _ => match message.side() {
                Some(side) => self.show(form::cycled(&Tab::all(), self.tab, side)),
                None => {
                    let count = self
                        .loaded
                        .as_ref()
                        .map_or(0, |loaded| loaded.count(self.tab));
                    self.rows.steer(&message, count);
                }
            },
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = vec![
            KeyTip::new(KeyTip::LEFT_RIGHT, "page"),
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
        ];
        match self.tab {
            Tab::Standings => tips.push(KeyTip::of(Action::Select, "review latest")),
            Tab::Games => tips.push(KeyTip::of(Action::Select, "review")),
            Tab::Ladder | Tab::Collection(_) => {}
        }
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            "Each mode and size has its own standing. Best is your shortest win, and the streak is your wins in a row. Skill is the mean of your last 30 games, without the assisted ones.".into(),
            "A game played with hints or odds, or on a board that you had played before, is marked as assisted. It counts, but it sets no best.".into(),
        ])
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        if let Some(stored) = context.collect(&self.loading) {
            self.loaded = Some(Loaded::new(stored, context));
        }
        if let Some(loaded) = &mut self.loaded {
            while let Some((game, scores)) = loaded.scoring.poll() {
                loaded.scores.insert(&game, scores);
            }
        }
        None
    }
}
