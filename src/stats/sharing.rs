//! What is said about a finished game, to its player and to their friends.

use super::finished::FinishedGame;
use super::history::History;
use super::scorecard::scorecard;
use crate::catalog::games;
use crate::engine::formats::{Record, share};
use crate::engine::review::Review;

/// How a finished daily counts, in a few words.
pub fn daily_standing(Record { session, tags }: &Record, history: &History) -> Option<String> {
    let (setup, date) = (session.setup(), tags.daily?);
    let counted = history.daily(setup.game, setup.mode, date);
    Some(if tags.is_early() {
        "practice: its day has not come".into()
    } else if tags.counted_daily().is_none() {
        "practice: only the first attempt counts".into()
    } else if counted.and_then(FinishedGame::streak_day).is_some() {
        format!("{}-day streak", history.daily_streak(date))
    } else {
        "played late".into()
    })
}

/// The text that shares a finished game, and gives nothing away. One of the puzzles that lead a day
/// shares them all.
pub fn shared_lines(record: &Record, history: &History, review: &Review) -> Vec<String> {
    let (tags, setup) = (&record.tags, record.session.setup());
    if let Some(date) = record.puzzle_day() {
        return history.day_lines(date);
    }
    let which = match tags.daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => format!("daily {date}"),
        Some(date) => format!("daily {} {date}", setup.mode.name),
        None => setup.title(),
    };
    let which = if setup.game.has_choices() {
        format!(" {which}")
    } else {
        String::new()
    };
    let mut headline = format!("{}{which}: {}", setup.game.title, record.result());
    let scorecard = scorecard(setup.mode);
    let is_practice = tags.daily.is_some() && tags.counted_daily().is_none();
    if tags.is_assisted() && !is_practice {
        headline += ", assisted";
    } else if let Some(boast) = scorecard.boast(record) {
        headline += &format!(", {boast}");
    }
    headline.extend(daily_standing(record, history).map(|words| format!(" · {words}")));
    let mut lines = vec![headline];
    lines.extend(scorecard.shared_lines(review));
    let command = share::command(games(), setup, tags.daily);
    lines.extend(command.or_else(|| Some(setup.portable()?.text().into())));
    lines
}

/// The same for a finished daily that is being left, and nothing for any other game.
pub fn parting_lines(record: &Record, history: impl FnOnce() -> History) -> Vec<String> {
    if !record.session.status().is_over() || record.tags.daily.is_none() {
        return Vec::new();
    }
    let review = Review::graded_while(&record.to_review(), || true);
    review.map_or(Vec::new(), |review| {
        shared_lines(record, &history(), &review)
    })
}
