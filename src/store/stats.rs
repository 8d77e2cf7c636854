//! Personal records, worked out from the history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::game_store::GameStore;
use super::history::History;
use super::index::FinishedGame;
use super::progress::ScoreBook;
use crate::catalog::games;
use crate::engine::formats::{Record, share};
use crate::engine::game::{Game, LEVEL, Mode, Session, find_game, result_in_words};
use crate::engine::review::Review;
use crate::engine::rules::Status;
use crate::text::count;

/// The record of one mode on one size.
#[derive(Debug, Clone)]
pub struct Standing {
    pub game: &'static Game,
    /// Its latest game, which has its mode, size and variant.
    pub latest: FinishedGame,
    pub played: usize,
    /// The score of each win, oldest first.
    pub wins: Vec<usize>,
    /// The lowest score of an unassisted win.
    pub best: Option<usize>,
    /// Wins in a row, up to now.
    pub streak: usize,
}

/// A few words for a game's card on the menu.
pub struct Headline {
    pub mode: String,
    pub feat: String,
}

/// How a game's puzzles of one level have gone.
#[derive(Debug, Clone, Copy, Default, serde::Serialize)]
pub struct Rung {
    pub level: usize,
    pub played: usize,
    pub solved: usize,
    pub clean: usize,
}

impl Rung {
    /// This many clean wins suggest the next level.
    pub const MASTERY: usize = 3;
}

impl Standing {
    /// What its scores count.
    pub fn unit(&self) -> &'static str {
        self.game
            .mode(&self.latest.mode)
            .map_or("move", |mode| mode.unit)
    }
}

impl FinishedGame {
    /// The date of a daily that was played on its own day. One begun then may end after midnight.
    pub fn streak_day(&self) -> Option<Date> {
        let (date, ended) = (self.daily?, super::local_date(self.ended));
        let is_on_time = match self.begun {
            Some(begun) => begun == date && ended <= date.tomorrow().ok()?,
            None => ended == date,
        };
        is_on_time.then_some(date)
    }

    pub fn title(&self) -> &'static str {
        find_game(games(), &self.game).map_or("?", |game| game.title)
    }

    /// "won in 21 digs".
    pub fn outcome(&self) -> String {
        let unit = find_game(games(), &self.game)
            .and_then(|game| game.mode(&self.mode))
            .map_or("move", |mode| mode.unit);
        result_in_words(self.status, &count(self.score, unit))
    }

    /// "won in 21 digs, daily, assisted".
    pub fn result(&self) -> String {
        let daily = if self.daily.is_some() { ", daily" } else { "" };
        format!(
            "{}{daily}{}",
            self.outcome(),
            if self.assisted { ", assisted" } else { "" }
        )
    }
}

impl History {
    pub fn won(&self) -> usize {
        self.games
            .iter()
            .filter(|game| game.status == Status::Won)
            .count()
    }

    /// In the order of the games and their modes.
    pub fn standings(&self) -> Vec<Standing> {
        let mut groups: BTreeMap<_, Vec<&FinishedGame>> = BTreeMap::new();
        for own in &self.games {
            let Some(place) = games().iter().position(|game| game.key == own.game) else {
                continue;
            };
            let mode = games()[place]
                .modes
                .iter()
                .position(|mode| mode.name == own.mode);
            groups
                .entry((place, mode, own.rows, own.cols, &own.variant))
                .or_default()
                .push(own);
        }
        let standing = |((place, ..), games): ((usize, _, _, _, _), Vec<&FinishedGame>)| {
            let is_win = |game: &&&FinishedGame| game.status == Status::Won;
            let wins = games.iter().filter(is_win);
            Some(Standing {
                game: crate::catalog::games()[place],
                latest: (*games.last()?).clone(),
                played: games.len(),
                wins: wins.clone().map(|win| win.score).collect(),
                best: wins.filter(|win| !win.assisted).map(|win| win.score).min(),
                streak: games.iter().rev().take_while(is_win).count(),
            })
        };
        groups.into_iter().filter_map(standing).collect()
    }

    /// Whether a game that has just been won beats every earlier one of its kind.
    pub fn is_new_best(&self, record: &Record) -> bool {
        let (session, variant) = (&record.session, record.session.setup().variant());
        let is_rival = |own: &&FinishedGame| {
            let is_alike = own.game == session.setup().game.key && own.variant == variant;
            is_alike && own.status == Status::Won && !own.assisted && own.score <= session.score()
        };
        let is_fair_win = session.status() == Status::Won && record.tags.assistance.is_empty();
        // The one rival is the game itself.
        is_fair_win && self.games.iter().filter(is_rival).count() == 1
    }

    /// One rung for each level of a game's puzzles.
    pub fn ladder(&self, game: &Game) -> Vec<Rung> {
        let mut rungs: Vec<Rung> = LEVEL
            .range
            .clone()
            .map(|level| Rung {
                level,
                ..Rung::default()
            })
            .collect();
        for own in self.games.iter().filter(|own| own.game == game.key) {
            let Some(puzzle) = own.puzzle else { continue };
            let Some(rung) = rungs.iter_mut().find(|rung| rung.level == puzzle.level) else {
                continue;
            };
            rung.played += 1;
            rung.solved += usize::from(own.status == Status::Won);
            rung.clean += usize::from(puzzle.is_clean);
        }
        rungs
    }

    /// The level above a puzzle that has been won, once its own is mastered.
    pub fn next_level_up(&self, session: &Session) -> Option<usize> {
        let (level, ladder) = (session.setup().level()?, self.ladder(session.setup().game));
        let is_mastered =
            ladder[level - 1].clean >= Rung::MASTERY && session.status() == Status::Won;
        is_mastered.then_some(ladder.get(level)?.level)
    }

    /// The attempt that counts as this daily.
    pub fn daily(&self, game: &Game, mode: &Mode, date: Date) -> Option<&FinishedGame> {
        self.games
            .iter()
            .find(|own| own.daily == Some(date) && own.game == game.key && own.mode == mode.name)
    }

    /// Days in a row with a daily that was played on its own day. The streak lasts while today's is still to be played.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days: BTreeSet<Date> = self
            .games
            .iter()
            .filter_map(FinishedGame::streak_day)
            .collect();
        let start = if days.contains(&today) {
            Some(today)
        } else {
            today.yesterday().ok()
        };
        let back = std::iter::successors(start, |day| day.yesterday().ok());
        back.take_while(|day| days.contains(day)).count()
    }

    /// A game's collection, with whether each entry has been discovered.
    pub fn collection(&self, game: &Game) -> Vec<(&'static str, &'static str, bool)> {
        let own = self.games.iter().filter(|own| own.game == game.key);
        let seen: BTreeSet<&str> = own
            .flat_map(|own| &own.discoveries)
            .map(String::as_str)
            .collect();
        let entries = game
            .collection
            .iter()
            .flat_map(|collection| (collection.entries)());
        entries
            .map(|(name, line)| (name, line, seen.contains(name)))
            .collect()
    }

    /// How the player has done in the mode of a game that they last finished.
    pub fn headline(&self, game: &Game, progress: &ScoreBook) -> Headline {
        let standings = self.standings();
        let own = standings.iter().filter(|standing| standing.game == game);
        let Some(latest) = own.max_by_key(|standing| standing.latest.ended) else {
            return Headline {
                mode: String::new(),
                feat: "Not played yet".into(),
            };
        };
        if let Some(puzzle) = latest.latest.puzzle {
            let solved: usize = self.ladder(game).iter().map(|rung| rung.solved).sum();
            return Headline {
                mode: format!("puzzle {}", puzzle.level),
                feat: format!("{solved} solved"),
            };
        }
        let seen = self.collection(game).iter().filter(|entry| entry.2).count();
        let skill = progress.usual_skill(&self.recent_like(game.key, &latest.latest.variant));
        let feat = match (&game.collection, skill, latest.best) {
            (Some(collection), ..) if seen > 0 => format!("{seen} {}", collection.tally),
            (_, Some(skill), _) => format!("skill {skill}"),
            (.., Some(best)) => format!("best {}", count(best, latest.unit())),
            _ => format!("{} played", latest.played),
        };
        Headline {
            mode: latest.latest.mode.clone(),
            feat,
        }
    }

    /// The mode after this one, if the player has finished no game of it and is ready for one.
    pub fn next_mode_up(&self, session: &Session) -> Option<&'static Mode> {
        let (game, mode) = (session.setup().game, session.setup().mode);
        let played = |mode: &Mode| {
            self.games
                .iter()
                .filter(|own| own.game == game.key && own.mode == mode.name)
                .count()
        };
        let next = game.modes.get(game.place_of(mode) + 1)?;
        let is_ready = played(mode) <= 1 || session.status() == Status::Won;
        (is_ready && played(next) == 0).then_some(next)
    }
}

/// How a finished daily counts, in a few words.
pub fn daily_standing(record: &Record, history: &History) -> Option<String> {
    let (setup, tags) = (record.session.setup(), &record.tags);
    let date = tags.daily?;
    Some(if tags.is_early() {
        "practice: its day has not come".into()
    } else if tags.counted_daily().is_none() {
        "practice: only the first attempt counts".into()
    } else if history
        .daily(setup.game, setup.mode, date)
        .and_then(FinishedGame::streak_day)
        .is_some()
    {
        format!("{}-day streak", history.daily_streak(date))
    } else {
        "played late".into()
    })
}

/// The text that shares a finished game.
pub fn shared_lines(record: &Record, history: &History, review: &Review) -> Vec<String> {
    let (session, tags) = (&record.session, &record.tags);
    let setup = session.setup();
    let which = match (tags.daily, setup.level()) {
        (Some(date), None) => format!("daily {date}"),
        (Some(date), Some(_)) => format!("daily puzzle {date}"),
        (None, _) => setup.variant(),
    };
    let is_practice = tags.daily.is_some() && tags.counted_daily().is_none();
    let assisted = if tags.assistance.is_empty() || is_practice {
        ""
    } else {
        ", assisted"
    };
    let standing = daily_standing(record, history)
        .map(|words| format!(" · {words}"))
        .unwrap_or_default();
    let headline = format!(
        "{} {which}: {}{assisted}{standing}",
        setup.game.title,
        session.result()
    );
    share::lines(games(), headline, review, tags.daily)
}

/// The same for a daily that is being left, and nothing for any other game.
pub fn parting_lines(record: &Record, store: &GameStore) -> Vec<String> {
    let session = &record.session;
    if !session.status().is_over() || record.tags.daily.is_none() {
        return Vec::new();
    }
    let review = Review::graded_while(session, || true);
    review
        .map(|review| shared_lines(record, &History::load(store, &mut Vec::new()), &review))
        .unwrap_or_default()
}
