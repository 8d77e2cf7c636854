//! The player's records as lines of text.

use crate::catalog::{games, ladders};
use crate::engine::game::Collection;
use crate::host::Clock;
use crate::stats::{History, Rung, Standing};
use crate::text::{capitalise, count};

const RECENT_GAMES: usize = 10;
const RECENT_WINS: usize = 20;

pub fn lines(history: &History, clock: &Clock) -> Vec<String> {
    let (played, won) = (history.games.len(), history.won());
    let streak = count(history.daily_streak(clock.today()), "day");
    let mut lines = vec![format!(
        "Played {played}, won {won}. Daily streak: {streak}."
    )];
    lines.extend(history.standings().iter().flat_map(standing_lines));
    for (game, mode) in ladders() {
        for Rung {
            level,
            played,
            solved,
            clean,
        } in history.ladder(game, mode)
        {
            if played > 0 {
                let title = game.ladder_title(mode);
                lines.push(format!(
                    "{title} ladder, level {level}: {solved} solved, {clean} clean"
                ));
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
            lines.extend([
                String::new(),
                format!("{title}: {} of {all} {tally}.", seen.len()),
            ]);
            lines.extend(
                seen.iter()
                    .map(|entry| format!("{}: {}", entry.name, entry.about)),
            );
        }
    }
    lines
}

fn standing_lines(standing: &Standing) -> Vec<String> {
    let (title, variant) = (standing.game.title, &standing.latest.variant);
    let (played, won, streak) = (standing.played, standing.wins.len(), standing.streak);
    let best = standing.best_in_words().unwrap_or("none".into());
    let mut lines = vec![format!(
        "{title}, {variant}: played {played}, won {won}, best {best}, streak {streak}"
    )];
    if won > 0 {
        let latest = &standing.wins[won.saturating_sub(RECENT_WINS)..];
        let scores: Vec<String> = latest.iter().map(usize::to_string).collect();
        let unit = capitalise(standing.mode.unit);
        lines.push(format!(
            "   {unit}s per win, oldest first: {}",
            scores.join(" ")
        ));
    }
    lines
}
