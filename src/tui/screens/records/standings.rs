//! The standings tab: a row for each mode and size, above charts of how the chosen one has gone.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::Loaded;
use crate::catalog::short_title_width;
use crate::graphics::{Chart, Column, Themed, length, split_bottom, split_top};
use crate::host::Clock;
use crate::stats::{FinishedGame, HighScore, Past, ScoreBook, Standing, Trend, scorecard};
use crate::text::{Phrase, Tone, capitalise, count};
use crate::tui::controls::rows::{self, Rows};
use crate::tui::controls::time_chart::time_chart;
use crate::tui::framework::Surface;

const LEAST_LIST_HEIGHT: u16 = 8;

/// A lower chart would have no room for its bars.
const LEAST_CHART_HEIGHT: u16 = 5;

pub fn draw(surface: &mut Surface, page: Rect, rows: &mut Rows, loaded: &Loaded, clock: &Clock) {
    let standings = &loaded.standings;
    let past = Past {
        history: &loaded.history,
        scores: &loaded.scores,
    };
    let list_height =
        length(standings.len()).min(page.height.saturating_sub(9).max(LEAST_LIST_HEIGHT));
    let heights = [Length(1), Length(list_height), Max(20)];
    let [headings, list, below] = page.layout(&Layout::vertical(heights));
    // A narrow page has no room for the game's full name, the games played or the streak.
    let is_narrow = page.width < 76;
    let widths = if is_narrow {
        let title = short_title_width();
        [title, page.width.saturating_sub(28 + title), 0, 3, 8, 0, 9]
    } else {
        [15, (page.width - 56).min(36), 6, 4, 8, 6, 9]
    };
    let widths = widths.map(Length);
    let names = ["Game", "Mode", "Played", "Won", "Best", "Streak", "Usual"];
    rows::draw_headings(surface, headings, &widths, &names);
    rows.draw(surface, list, &widths, standings.len(), |index| {
        let standing = &standings[index];
        let scorecard = scorecard(standing.mode);
        let title = if is_narrow {
            standing.game.short_title()
        } else {
            standing.game.title.into()
        };
        vec![
            Phrase::new(Tone::Strong, title),
            Phrase::new(Tone::Plain, &standing.latest.variant),
            Phrase::new(Tone::Plain, standing.played.to_string()),
            Phrase::new(Tone::Plain, standing.wins.len().to_string()),
            Phrase::new(Tone::Accent, scorecard.best(standing).unwrap_or("-".into())),
            Phrase::new(Tone::Plain, standing.streak.to_string()),
            Phrase::new(
                Tone::Good,
                scorecard.usual(standing, past).unwrap_or("-".into()),
            ),
        ]
    });
    match &standings[rows.chosen] {
        standing if standing.high_scores.is_empty() => {
            draw_progress(surface, below, standing, loaded)
        }
        standing => draw_high_scores(surface, below, &standing.high_scores, clock),
    }
}

/// Draws the high scores in two columns, so that they fit below a long list.
fn draw_high_scores(surface: &mut Surface, area: Rect, scores: &[HighScore], clock: &Clock) {
    const COLUMN: u16 = 5;
    let [area, _] = split_top(area, COLUMN + 2);
    let inside = surface.panel(area, "High scores", Tone::Dim);
    let columns: [Rect; 2] = inside.layout(&Layout::horizontal([Fill(1); 2]));
    for (entry, line) in scores.iter().zip(columns.into_iter().flat_map(Rect::rows)) {
        surface.line(&entry.line(&clock.day_of(entry.ended)), line);
    }
}

/// Draws charts of a standing's recent games, and names the commonest mistake in them.
fn draw_progress(surface: &mut Surface, area: Rect, standing: &Standing, loaded: &Loaded) {
    let [charts, advice] = split_bottom(area, 1);
    let (recent, scores) = (loaded.recent(standing), &loaded.scores);
    let trends = scorecard(standing.mode).trends().iter();
    let mut shown = Vec::from_iter(trends.map(|&trend| chart(trend, standing, &recent, scores)));
    shown.retain(|(_, chart)| !chart.columns.is_empty() && charts.height >= LEAST_CHART_HEIGHT);

    let widths = shown.iter().map(|(title, chart)| {
        Fill(length(chart.columns.len()).clamp(12, 20) + length(title.len() / 2))
    });
    let areas = Layout::horizontal(widths).split(charts);
    for ((title, mut chart), &area) in shown.into_iter().zip(areas.iter()) {
        let inside = surface.panel(area, &title, Tone::Dim);
        chart.keep_last_that_fit(inside.width);
        surface.render(Themed(&chart, surface.theme), inside);
    }
    if let Some((kind, times)) = scores.commonest_mistake(&recent, standing.mode.mistake_kinds) {
        let words = Phrase::from("Commonest mistake: ")
            .then(Tone::Warm, kind.words)
            .then(Tone::Dim, format!(", {}", count(times, "time")));
        surface.line(&words, advice);
    }
}

/// A chart, with its title.
fn chart(
    trend: Trend,
    standing: &Standing,
    recent: &[&FinishedGame],
    scores: &ScoreBook,
) -> (String, Chart) {
    match trend {
        Trend::Skill => {
            let is_scored = recent.iter().all(|game| scores.of(game).is_some());
            let title = if is_scored {
                "Skill, oldest first"
            } else {
                "Skill, being worked out…"
            };
            (title.into(), skill_chart(recent, scores, false))
        }
        Trend::AssistedSkill => ("Assisted".into(), skill_chart(recent, scores, true)),
        Trend::Scores => (
            format!("{}s per win", capitalise(standing.mode.unit)),
            wins_chart(standing),
        ),
        Trend::Times => ("Times, oldest first".into(), time_chart(&standing.times)),
    }
}

/// A bar for the skill in each game: either in the assisted games, or in the others.
fn skill_chart(games: &[&FinishedGame], scores: &ScoreBook, assisted: bool) -> Chart {
    let tone = if assisted { Tone::Warm } else { Tone::Good };
    let mut columns = Vec::new();
    for game in games.iter().filter(|game| game.assisted == assisted) {
        match scores.of(game).and_then(|scores| scores.skill) {
            // A bar is two columns wide, which is too narrow for "100".
            Some(100) => columns.push(Column::new(100.0, tone, "★")),
            Some(skill) => columns.push(Column::new(skill.into(), tone, skill)),
            None => {}
        }
    }
    let top = Some(100.0);
    Chart { columns, top }
}

/// A bar for the score of each of the latest wins. The best one stands out.
fn wins_chart(standing: &Standing) -> Chart {
    const LATEST: usize = 10;
    let mut columns = Vec::new();
    for &score in &standing.wins[standing.wins.len().saturating_sub(LATEST)..] {
        let is_best = Some(score) == standing.best;
        let tone = if is_best { Tone::Accent } else { Tone::Cool };
        columns.push(Column::new(score as f64, tone, score));
    }
    Chart { columns, top: None }
}
