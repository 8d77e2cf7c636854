//! The scorecard of a puzzle: a quick time is better, and only a clean solve sets a best.

use super::card::{Comparison, Past, ResultLine, Scorecard, Trend, latest};
use crate::engine::formats::Record;
use crate::engine::review::Review;
use crate::stats::finished::{Finish, FinishedGame};
use crate::stats::history::History;
use crate::stats::standings::Standing;
use crate::stats::times::Times;
use crate::text::{Phrase, Tone, capitalise, count};

pub struct ByTime;

impl Scorecard for ByTime {
    fn compare(&self, record: &Record, history: &History) -> Comparison {
        compare_times(record, history)
    }

    fn result_lines(
        &self,
        record: &Record,
        _: &Review,
        comparison: &Comparison,
    ) -> Vec<ResultLine> {
        let (
            Comparison {
                is_new_best, times, ..
            },
            finish,
        ) = (comparison, Finish::of(record));
        let mut lines = Vec::new();
        if finish == Finish::Clean {
            let best = if *is_new_best { ": a new best!" } else { "" };
            lines.push(ResultLine::Text(finish.phrase().then(Tone::Accent, best)));
        }
        lines.push(ResultLine::Text(slips_and_help(record).into()));
        if let Some(words) = times.in_words() {
            lines.push(ResultLine::Aside(Phrase::dim(capitalise(&words))));
        }
        if times.wins.len() > 1 {
            lines.push(ResultLine::Times(times.clone()));
        }
        lines
    }

    /// "Solved in 2:41, clean. A new best! Best 2:41 · usual 4:05."
    fn result_in_words(&self, record: &Record, history: &History) -> String {
        let Comparison {
            is_new_best, times, ..
        } = compare_times(record, history);
        let mut text = capitalise(&record.result());
        match Finish::of(record) {
            Finish::Lost => text += ".",
            finish => text += &format!(", {}.", finish.words()),
        }
        if is_new_best {
            text += " A new best!";
        }
        text.extend(
            times
                .in_words()
                .map(|words| format!(" {}.", capitalise(&words))),
        );
        text
    }

    fn boast(&self, record: &Record) -> Option<&'static str> {
        (Finish::of(record) == Finish::Clean).then(|| Finish::Clean.words())
    }

    fn rating(&self, win: &FinishedGame) -> Option<String> {
        Some(win.time?.to_string())
    }

    fn best(&self, standing: &Standing) -> Option<String> {
        Some(standing.times.best?.to_string())
    }

    /// Its times may be hidden, or it may have been played without a clock.
    fn could_have_a_best(&self, standing: &Standing) -> bool {
        !standing.times.wins.is_empty()
    }

    fn usual(&self, standing: &Standing, _: Past) -> Option<String> {
        Some(standing.times.usual?.to_string())
    }

    fn headline(&self, standing: &Standing) -> String {
        match self.best(standing) {
            Some(best) => format!("Best: {best}"),
            None => format!("{} solved", standing.wins.len()),
        }
    }

    fn trends(&self) -> &'static [Trend] {
        &[Trend::Times]
    }

    fn trend_in_words(&self, Standing { times, .. }: &Standing) -> Option<String> {
        let wins = Vec::from_iter(latest(&times.wins).iter().map(|win| win.time.to_string()));
        let mut line = format!("Times, oldest first: {}", wins.join(" "));
        line.extend(times.usual.map(|usual| format!(". Usual: {usual}")));
        (!wins.is_empty()).then_some(line)
    }
}

fn compare_times(record: &Record, history: &History) -> Comparison {
    let setup = record.session.setup();
    // An island can be played from memory, and puzzles from files have only their size in common.
    if setup.level().is_none() {
        return Comparison::default();
    }
    let times = Times::of(&history.like(setup.game.key, &setup.variant()));
    let clean = Vec::from_iter(times.wins.iter().filter(|win| win.is_clean));
    let as_quick = clean
        .iter()
        .filter(|win| Some(win.time) <= record.tags.time)
        .count();
    Comparison {
        // The one that is as quick is the game itself.
        is_new_best: Finish::of(record) == Finish::Clean
            && clean.len() > 1
            && as_quick == 1
            && times.best == record.tags.time,
        times,
        ..Comparison::default()
    }
}

/// "1 mistake, no hints".
fn slips_and_help(Record { session, tags }: &Record) -> String {
    let mut parts = Vec::from_iter(session.mistakes().map(|made| match made {
        0 => "no mistakes".into(),
        _ => count(made, "mistake"),
    }));
    if session.guesses() > 0 {
        parts.push(format!("{} guessed", session.guesses()));
    }
    parts.push(
        if tags.is_assisted() {
            "with help"
        } else {
            "no hints"
        }
        .into(),
    );
    capitalise(&parts.join(", "))
}
