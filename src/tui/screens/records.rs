//! The player's records: standings, recent games and collections.

use std::time::Instant;

use ratatui::layout::Rect;

use super::ReviewScreen;
use crate::catalog::GAMES;
use crate::config::keys::{Action, Scope};
use crate::engine::game::{Collection, Game};
use crate::engine::grid::Direction;
use crate::engine::rules::Status;
use crate::store::stats::Standing;
use crate::store::{self, FinishedGame, History};
use crate::text::{Phrase, Tone, capitalise, count};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::{Context, StoredGames};
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::task::Task;
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::list::List;
use crate::tui::widgets::{form, page};
use crate::tui::wrap::columns_of;

pub struct Records {
    loading: Task<StoredGames>,
    loaded: Option<Loaded>,
    tab: usize,
    list: List,
}

struct Loaded {
    history: History,
    standings: Vec<Standing>,
    totals: Phrase,
}

#[derive(Clone, Copy)]
enum Tab {
    Standings,
    Games,
    Collection(&'static Game, &'static Collection),
}

fn tabs() -> Vec<(Tab, &'static str)> {
    let collections = GAMES.iter().filter_map(|&game| Some((game, game.collection.as_ref()?)));
    let collections =
        collections.map(|(game, collection)| (Tab::Collection(game, collection), collection.title));
    [(Tab::Standings, "Standings"), (Tab::Games, "Recent games")]
        .into_iter()
        .chain(collections)
        .collect()
}

impl Loaded {
    fn new(history: History) -> Self {
        let (played, won, streak) =
            (history.games.len(), history.won(), history.daily_streak(store::today()));
        let totals = Phrase::from(format!("{played} played · {won} won · daily streak {streak}"));
        Self { standings: history.standings(), history, totals }
    }

    fn length(&self, tab: Tab) -> usize {
        match tab {
            Tab::Standings => self.standings.len(),
            Tab::Games => self.history.games.len(),
            Tab::Collection(_, collection) => (collection.entries)().len(),
        }
    }

    fn game(&self, tab: Tab, row: usize) -> Option<&FinishedGame> {
        match tab {
            Tab::Standings => Some(&self.standings.get(row)?.latest),
            Tab::Games => self.history.games.iter().nth_back(row),
            Tab::Collection(..) => None,
        }
    }
}

impl Records {
    pub fn new(context: &Context) -> Self {
        Self { loading: context.load_stored_games(), loaded: None, tab: 0, list: List::default() }
    }

    fn tab(&self) -> Tab {
        tabs()[self.tab].0
    }

    fn review(&self, context: &mut Context) -> Option<Transition> {
        let loaded = self.loaded.as_ref()?;
        let path = loaded.history.path_of(loaded.game(self.tab(), self.list.chosen)?);
        let record = store::read_record(&path).map_err(|fault| context.notify(fault)).ok()?;
        Some(Transition::push(ReviewScreen::new(record.session, context)))
    }
}

fn draw_standings(canvas: &mut Canvas, mut page: Rect, list: &mut List, standings: &[Standing]) {
    let widths = [16, page.width.saturating_sub(46).min(36), 7, 6, 9, 7];
    let headings = ["Game", "Mode", "Played", "Won", "Best", "Streak"].map(String::from);
    let rest = canvas.text(take_top(&mut page, 1), Tone::Dim, "  ");
    canvas.columns(
        rest,
        widths.into_iter().zip(headings).map(|(width, text)| (width, Tone::Dim, text)),
    );

    let list_height = columns_of(standings.len()).min(page.height.saturating_sub(9).max(4));
    for (index, line) in list.rows(take_top(&mut page, list_height), standings.len()) {
        let Standing { game, latest, played, wins, best, streak } = &standings[index];
        let best = best.map_or("-".into(), |best| count(best, game.unit));
        let texts = [
            game.title.into(),
            latest.variant.clone(),
            played.to_string(),
            wins.len().to_string(),
            best,
            streak.to_string(),
        ];
        let tones =
            [Tone::Strong, Tone::Plain, Tone::Plain, Tone::Plain, Tone::Accent, Tone::Plain];
        let rest = canvas.row(line, index == list.chosen, Message::Item(index));
        canvas.columns(
            rest,
            widths
                .into_iter()
                .zip(tones)
                .zip(texts)
                .map(|((width, tone), text)| (width, tone, text)),
        );
    }
    take_top(&mut page, 1);
    draw_wins(canvas, take_top(&mut page, 14), &standings[list.chosen]);
}

fn draw_wins(canvas: &mut Canvas, area: Rect, standing: &Standing) {
    let inside = canvas.frame(
        area,
        &format!("{}s per win, oldest first", capitalise(standing.game.unit)),
        Tone::Dim,
    );
    let latest = &standing.wins[standing.wins.len().saturating_sub((inside.width / 4).into())..];
    let bar = |&score: &usize| {
        let tone = if Some(score) == standing.best { Tone::Accent } else { Tone::Cool };
        Bar { value: score as f64, tone, mark: score.to_string(), notability: 0 }
    };
    if latest.is_empty() {
        canvas.text(inside, Tone::Dim, "No wins yet.");
    }
    chart::draw(canvas, inside, &Vec::from_iter(latest.iter().map(bar)), None);
}

fn draw_games(canvas: &mut Canvas, page: Rect, list: &mut List, games: &[FinishedGame]) {
    for (index, line) in list.rows(page, games.len()) {
        let game = &games[games.len() - 1 - index];
        let tone = match game.status {
            Status::Won => Tone::Good,
            Status::Lost => Tone::Warm,
            _ => Tone::Plain,
        };
        let when = store::local_time(game.ended);
        let when =
            if page.width >= 90 { when } else { when.get(5..10).unwrap_or_default().to_owned() };
        let rest = canvas.row(line, index == list.chosen, Message::Item(index));
        canvas.columns(
            rest,
            [
                (columns_of(when.len() + 1), Tone::Dim, when),
                (16, Tone::Strong, game.title().into()),
                (if page.width >= 76 { 19 } else { 0 }, Tone::Plain, game.variant.clone()),
                (page.width, tone, game.result()),
            ],
        );
    }
}

fn draw_collection(
    canvas: &mut Canvas,
    mut page: Rect,
    list: &mut List,
    tally: &str,
    mut entries: Vec<(&str, &str, bool)>,
) {
    entries.sort_by_key(|&(name, _, is_seen)| (!is_seen, name));
    let seen = entries.iter().filter(|entry| entry.2).count();
    canvas.text(
        take_top(&mut page, 1),
        Tone::Dim,
        &format!("  {seen} of {} {tally}", entries.len()),
    );
    let list_height = page.height - 3;
    for (index, line) in list.rows(take_top(&mut page, list_height), entries.len()) {
        let (name, about, is_seen) = entries[index];
        let rest = canvas.row(line, index == list.chosen, Message::Item(index));
        match is_seen {
            true => canvas.columns(
                rest,
                [(16, Tone::Strong, name.into()), (rest.width, Tone::Dim, about.into())],
            ),
            false => canvas.columns(
                rest,
                [(16, Tone::Dim, "?".into()), (rest.width, Tone::Dim, "Not seen yet".into())],
            ),
        }
    }
    take_top(&mut page, 1);
    if let Some((name, about, true)) = entries.get(list.chosen) {
        canvas.paragraph(&mut page, &Phrase::new(Tone::Accent, format!("{name}: ")).plain(*about));
    }
}

impl Screen for Records {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let totals = self.loaded.as_ref().map(|loaded| loaded.totals.clone()).unwrap_or_default();
        let mut page = page::heading(canvas, area, &page::title("Records"), &totals);
        page::tabs(
            canvas,
            &mut page,
            &Vec::from_iter(tabs().into_iter().map(|tab| tab.1)),
            self.tab,
        );
        let tab = self.tab();
        let Some(loaded) = &self.loaded else { return };
        match tab {
            _ if loaded.length(tab) == 0 => canvas.paragraph(
                &mut page,
                &Phrase::new(Tone::Dim, "Finish a game, and it will show here."),
            ),
            Tab::Standings => draw_standings(canvas, page, &mut self.list, &loaded.standings),
            Tab::Games => draw_games(canvas, page, &mut self.list, &loaded.history.games),
            Tab::Collection(game, own) => draw_collection(
                canvas,
                page,
                &mut self.list,
                own.tally,
                loaded.history.collection(game),
            ),
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let before = self.tab;
        let length = self.loaded.as_ref().map_or(0, |loaded| loaded.length(self.tab()));
        match (&message, message.direction()) {
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (Message::Action(Action::Select | Action::Review), _) => {
                return self.review(context).unwrap_or(Transition::Stay);
            }
            (&Message::Item(row), _) if row == self.list.chosen => {
                return self.review(context).unwrap_or(Transition::Stay);
            }
            (&Message::Item(row), _) => self.list.chosen = row,
            (&Message::Tab(tab), _) => self.tab = tab,
            (_, Some(side @ (Direction::Left | Direction::Right))) => {
                self.tab = form::cycled(self.tab, tabs().len(), side)
            }
            _ => drop(self.list.steer(&message, length)),
        }
        if self.tab != before {
            self.list = List::default();
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let review = match self.tab() {
            Tab::Standings => Some(KeyTip::of(Action::Select, "review latest")),
            Tab::Games => Some(KeyTip::of(Action::Select, "review")),
            Tab::Collection(..) => None,
        };
        let steering =
            [KeyTip::new(KeyTip::LEFT_RIGHT, "page"), KeyTip::new(KeyTip::UP_DOWN, "choose")];
        steering
            .into_iter()
            .chain(review)
            .chain([KeyTip::of(Action::Help, "help"), KeyTip::of(Action::Back, "back")])
            .collect()
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            "Each mode and size has its own standing. Best is your shortest win, and the streak is your wins in a row.".into(),
            "A game played with hints or odds, or on a board that you had played before, is marked as assisted. It counts, but it sets no best.".into(),
        ])
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.loaded = context
            .collect(&self.loading)
            .map(|stored_games| Loaded::new(stored_games.history))
            .or(self.loaded.take());
        None
    }
}
