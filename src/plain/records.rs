//! The player's records as lines of text.

use crate::catalog::{games, ladders};
use crate::engine::game::Collection;
use crate::host::Clock;
use crate::stats::{History, Standing, scorecard};
use crate::text::count;

const RECENT_GAMES: usize = 10;

pub fn lines(history: &History, clock: &Clock) -> Vec<String> {
    let (played, won) = (history.games.len(), history.won());
    let streak = count(history.daily_streak(clock.today()), "day");
    let totals = format!("Played {played}, won {won}. Daily streak: {streak}.");
    let mut lines = vec![totals];
    for standing in Standing::all(history) {
        lines.extend(standing_lines(&standing));
        lines.extend(
            standing
                .high_scores
                .iter()
                .map(|entry| entry.line(&clock.day_of(entry.ended)).to_string()),
        );
    }
    for (game, mode) in ladders() {
        let title = game.ladder_title(mode);
        for rung in history.ladder(game, mode) {
            if rung.played > 0 {
                let counts = format!("{} solved, {} clean", rung.solved, rung.clean);
                lines.push(format!("{title} ladder, level {}: {counts}", rung.level));
            }
        }
    }
    if played > 0 {
        lines.extend([String::new(), "Recent games:".into()]);
    }
    for game in history.games.iter().rev().take(RECENT_GAMES) {
        let (when, title, result) = (clock.local_time(game.ended), game.title(), game.result());
        lines.push(format!("{when} {title}, {}: {result}", game.variant));
    }
    for game in games() {
        if let Some(Collection { title, tally, .. }) = game.collection {
            let (seen, all) = (history.discovered(game), history.collection(game).len());
            lines.push(String::new());
            lines.push(format!("{title}: {} of {all} {tally}.", seen.len()));
            for entry in seen {
                lines.push(format!("{}: {}", entry.name, entry.about));
            }
        }
    }
    lines
}

/// How the player has done in one mode at one size, with the scores of the latest wins.
fn standing_lines(standing: &Standing) -> Vec<String> {
    let (title, variant) = (standing.game.title, &standing.latest.variant);
    let (played, won, streak) = (standing.played, standing.wins.len(), standing.streak);
    let scorecard = scorecard(standing.mode);
    let best = match scorecard.best(standing) {
        Some(best) => format!(" best {best},"),
        None if scorecard.could_have_a_best(standing) => " best none,".into(),
        None => String::new(),
    };
    let counts = format!("played {played}, won {won},{best} streak {streak}");
    let mut lines = vec![format!("{title}, {variant}: {counts}")];
    lines.extend(
        scorecard
            .trend_in_words(standing)
            .map(|trend| format!("   {trend}")),
    );
    lines
}
