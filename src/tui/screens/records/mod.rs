//! The player's records: standings, recent games and collections.

mod standings;
mod tabs;

use std::cmp::Reverse;
use std::mem::take;
use std::time::Instant;

use ratatui::layout::Rect;

use super::review::open_review;
use crate::catalog::games;
use crate::config::keys::{Action, Scope};
use crate::engine::coaching::Scores;
use crate::engine::game::Game;
use crate::stats::{FinishedGame, History, ScoreBook, Standing};
use crate::text::Phrase;
use crate::tui::controls::form::{self, index_of};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{
    Context, KeyTip, Message, Screen, StoredGames, Surface, Task, Transition, work_out_scores,
};

const HELP: [&str; 3] = [
    "Each mode and size has its own standing. Best is your shortest win, and the streak is your \
     wins in a row. Skill is the mean of your last 30 games, without the assisted ones.",
    "A puzzle goes by its time. Only a clean win sets a best: one with no mistake, guess or help. \
     The usual time is the middle one of your last 10 wins without help.",
    "A game played with hints or odds, or on a board that you had played before, is marked as \
     assisted. It counts, but it sets no best.",
];

pub struct Records {
    stored: StoredGames,
    loaded: Option<Loaded>,
    tab: Tab,
    rows: Rows,
}

/// What the tabs show, once the stored games have been read.
struct Loaded {
    history: History,
    scores: ScoreBook,
    /// Scores the recent games that have none yet, the latest first.
    scoring: Task<(FinishedGame, Scores)>,
    standings: Vec<Standing>,
    /// The line beside the title.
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
    fn new(stored: &mut StoredGames, context: &Context) -> Self {
        let (history, scores) = (take(&mut stored.history), take(&mut stored.scores));
        let (played, won) = (history.games.len(), history.won());
        let streak = history.daily_streak(context.clock().today());
        let totals = format!("{played} played · {won} won · daily streak {streak}").into();
        let standings = Standing::all(&history);

        let mut unscored: Vec<FinishedGame> = Vec::new();
        for standing in &standings {
            let recent = history.recent_like(standing.game.key, &standing.latest.variant);
            unscored.extend(recent.into_iter().cloned());
        }
        unscored.retain(|game| scores.of(game).is_none());
        // Huge boards go last, because they are slow to score and would keep the others waiting.
        unscored.sort_by_key(|game| (game.rows * game.cols > 400, Reverse(game.ended)));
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

    /// The latest games of a standing's mode and size.
    fn recent(&self, standing: &Standing) -> Vec<&FinishedGame> {
        self.history
            .recent_like(standing.game.key, &standing.latest.variant)
    }

    /// How many rows of a tab the choice can move over.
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

    /// The game that Enter reviews from a row of a tab.
    fn game(&self, tab: Tab, row: usize) -> Option<&FinishedGame> {
        match tab {
            Tab::Standings => Some(&self.standings.get(row)?.latest),
            Tab::Games => self.history.games.iter().nth_back(row),
            Tab::Ladder | Tab::Collection(_) => None,
        }
    }
}

impl Records {
    pub fn new() -> Self {
        Self {
            stored: StoredGames::default(),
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
        match context.store.record_of(game, &mut Vec::new()) {
            Ok(record) => Transition::Push(open_review(record.to_review(), context)),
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

impl Screen for Records {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let totals = match &self.loaded {
            Some(loaded) => &loaded.totals,
            None => &Phrase::default(),
        };
        let page = page::heading(surface, area, &page::title("Records"), totals);
        let titles: Vec<&str> = Tab::all().into_iter().map(Tab::title).collect();
        let page = page::tabs(surface, page, &titles, index_of(&Tab::all(), self.tab));
        let Some(loaded) = &self.loaded else { return };
        if loaded.count(self.tab) == 0 {
            return surface.text(&Phrase::dim("Finish a game, and it will show here."), page);
        }
        let (rows, history) = (&mut self.rows, &loaded.history);
        match self.tab {
            Tab::Standings => standings::draw(surface, page, rows, loaded, context.clock()),
            Tab::Ladder => tabs::draw_ladder(surface, page, history),
            Tab::Games => tabs::draw_games(surface, page, rows, &history.games, context.clock()),
            Tab::Collection(game) => tabs::draw_collection(surface, page, rows, game, history),
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select | Action::Review) => return self.review(context),
            Message::Row(row) if row == self.rows.chosen => return self.review(context),
            Message::Button(index) => self.show(*Tab::all().get(index).unwrap_or(&self.tab)),
            _ => match (message.side(), &self.loaded) {
                (Some(side), _) => self.show(form::cycled(&Tab::all(), self.tab, side)),
                (None, Some(loaded)) => self.rows.steer(&message, loaded.count(self.tab)),
                (None, None) => {}
            },
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let rows = self
            .loaded
            .as_ref()
            .map_or(0, |loaded| loaded.count(self.tab));
        let mut tips = vec![
            KeyTip::new(KeyTip::LEFT_RIGHT, "page"),
            KeyTip::new(KeyTip::UP_DOWN, "choose").in_footer_if(rows > 1),
        ];
        let review = |meaning| KeyTip::of(Action::Select, meaning).in_footer_if(rows > 0);
        match self.tab {
            Tab::Standings => tips.push(review("review latest")),
            Tab::Games => tips.push(review("review")),
            Tab::Ladder | Tab::Collection(_) => {}
        }
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(HELP.map(Phrase::from).into())
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        if self.stored.poll(context) {
            self.loaded = Some(Loaded::new(&mut self.stored, context));
        }
        if let Some(loaded) = &mut self.loaded {
            while let Some((game, scores)) = loaded.scoring.poll() {
                loaded.scores.insert(&game, scores);
            }
        }
        None
    }
}
