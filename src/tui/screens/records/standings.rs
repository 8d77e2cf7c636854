//! A row for each mode, above a chart of how the chosen one has gone.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Row;

use super::Loaded;
use crate::graphics::{Chart, Column, Themed, length, split_bottom};
use crate::stats::{FinishedGame, Standing};
use crate::text::{Phrase, Tone, capitalise, count};
use crate::tui::controls::rows::{self, Rows};
use crate::tui::framework::Surface;

pub fn draw(surface: &mut Surface, page: Rect, rows: &mut Rows, loaded: &Loaded) {
    let standings = &loaded.standings;
    let list_height = length(standings.len()).min(page.height.saturating_sub(13).max(3));
    let heights = [
        Constraint::Length(1),
        Constraint::Length(list_height),
        Constraint::Max(20),
    ];
    let [headings, list, below] = page.layout(&Layout::vertical(heights));
    let widths = [15, page.width.saturating_sub(54).min(36), 6, 4, 9, 6, 5].map(Constraint::Length);
    rows::draw_headings(
        surface,
        headings,
        &widths,
        &["Game", "Mode", "Played", "Won", "Best", "Streak", "Skill"],
    );
    let theme = surface.theme;
    rows.draw(surface, list, &widths, standings.len(), |index| {
        let standing = &standings[index];
        let skill = loaded.scores.usual_skill(&loaded.recent(standing));
        Row::new([
            theme.span(Tone::Strong, standing.game.title),
            theme.span(Tone::Plain, &standing.latest.variant),
            theme.span(Tone::Plain, standing.played.to_string()),
            theme.span(Tone::Plain, standing.wins.len().to_string()),
            theme.span(Tone::Accent, standing.best_in_words().unwrap_or("-".into())),
            theme.span(Tone::Plain, standing.streak.to_string()),
            theme.span(
                Tone::Good,
                skill.map_or("-".into(), |skill| skill.to_string()),
            ),
        ])
    });
    draw_progress(surface, below, &standings[rows.chosen], loaded);
}

fn draw_progress(surface: &mut Surface, area: Rect, standing: &Standing, loaded: &Loaded) {
    let [charts, advice] = split_bottom(area, 1);
    let recent = loaded.recent(standing);
    let column = |game: &&FinishedGame| {
        let skill = loaded.scores.of(game)?.skill?;
        Some(Column {
            value: skill.into(),
            tone: if game.assisted {
                Tone::Warm
            } else {
                Tone::Good
            },
            // A bar is two columns wide.
            label: if skill == 100 {
                "★".into()
            } else {
                skill.to_string()
            },
            notability: 0,
        })
    };
    let (assisted, alone): (Vec<&FinishedGame>, Vec<&FinishedGame>) =
        recent.iter().partition(|game| game.assisted);
    let skills = |games: &[&FinishedGame]| Chart {
        columns: games.iter().filter_map(column).collect(),
        top: Some(100.0),
    };
    let is_scored = recent.iter().all(|game| loaded.scores.of(game).is_some());
    let mut shown = vec![(
        if is_scored {
            "Skill, oldest first"
        } else {
            "Skill, being worked out…"
        }
        .to_owned(),
        skills(&alone),
    )];
    shown.push(("Assisted".into(), skills(&assisted)));
    shown.push((
        format!("{}s per win", capitalise(standing.mode.unit)),
        wins_chart(standing),
    ));
    shown.retain(|(_, chart)| !chart.columns.is_empty());

    let widths = shown.iter().map(|(title, chart)| {
        Constraint::Fill(length(chart.columns.len()).clamp(12, 20) + length(title.len() / 2))
    });
    let areas = Layout::horizontal(widths).split(charts);
    for ((title, mut chart), &area) in shown.into_iter().zip(areas.iter()) {
        let inside = surface.panel(area, &title, Tone::Dim);
        // Only as many of the latest as have room for their figures.
        let hidden = chart
            .columns
            .len()
            .saturating_sub((inside.width / 3).into());
        chart.columns.drain(..hidden);
        surface.render(Themed(&chart, surface.theme), inside);
    }
    if let Some((mistake_kind, times)) = loaded
        .scores
        .commonest_mistake(&recent, standing.mode.mistake_kinds)
    {
        let words = Phrase::from("Commonest mistake: ")
            .then(Tone::Warm, mistake_kind.words)
            .then(Tone::Dim, format!(", {}", count(times, "time")));
        surface.text(&words, advice);
    }
}

fn wins_chart(standing: &Standing) -> Chart {
    const LATEST: usize = 10;
    let column = |&score: &usize| {
        let tone = if Some(score) == standing.best {
            Tone::Accent
        } else {
            Tone::Cool
        };
        Column {
            value: score as f64,
            tone,
            label: score.to_string(),
            notability: 0,
        }
    };
    Chart {
        columns: standing.wins[standing.wins.len().saturating_sub(LATEST)..]
            .iter()
            .map(column)
            .collect(),
        top: None,
    }
}
