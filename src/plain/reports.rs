//! Boards, reviews and records as lines of text.

use unicode_width::UnicodeWidthStr;

use crate::engine::board::{Cell, Grid, Labels, Size};
use crate::engine::review::Review;
use crate::engine::rules::{Report, World};
use crate::text::{self, count};

pub fn board(letters: &Grid<String>, labels: Labels) -> Vec<String> {
    let is_arrow = |c: char| ('←'..='↓').contains(&c);
    labelled(letters.size(), labels, |cell| {
        match letters[cell].as_str() {
            " " => ".".into(),
            mark => mark
                .chars()
                .map(|c| if is_arrow(c) { text::to_ascii(c) } else { c })
                .collect(),
        }
    })
}

/// A grid of texts in aligned columns, under and beside its labels.
pub fn labelled(size: Size, labels: Labels, text: impl Fn(Cell) -> String) -> Vec<String> {
    let texts = Grid::from_fn(size, text);
    let headings: Vec<String> = (0..size.cols).map(|col| labels.col(col)).collect();
    let width = texts
        .values()
        .iter()
        .chain(&headings)
        .map(|text| text.width())
        .max()
        .unwrap_or(1);
    let margin = labels.row(size.rows - 1).len();
    let line = |label: String, texts: &[String]| {
        let padded = texts
            .iter()
            .map(|text| format!("{}{text}", " ".repeat(1 + width - text.width())));
        format!("{label:>margin$}{}", String::from_iter(padded))
    };
    let rows = texts
        .rows()
        .enumerate()
        .map(|(row, texts)| line(labels.row(row), texts));
    [line(String::new(), &headings)]
        .into_iter()
        .chain(rows)
        .collect()
}

pub fn in_one_line(report: &Report, most_lines: usize) -> String {
    let squeeze = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = report.lines.iter().take(most_lines);
    let mut lines: Vec<String> = shown.map(|line| squeeze(line.to_string())).collect();
    if report.lines.len() > most_lines {
        lines.push(format!("and {} more", report.lines.len() - most_lines));
    }
    format!("{}: {}", report.title, lines.join("; "))
}

pub fn review(review: &Review) -> Vec<String> {
    let setup = review.game.setup();
    let mut lines = vec![format!(
        "Review of {}, {}",
        setup.game.title,
        setup.variant()
    )];
    lines.extend(
        review
            .summary()
            .into_iter()
            .map(|(heading, line)| format!("{heading}: {line}")),
    );
    let route_maps = review
        .game
        .world()
        .map(World::route_maps)
        .unwrap_or_default();
    if !route_maps.is_empty() {
        let captions: Vec<&str> = route_maps
            .iter()
            .map(|route_map| route_map.caption.as_str())
            .collect();
        lines.push(format!("Routes: {}", captions.join(". ")));
    }
    lines.push(String::new());

    let mut replay = review.game.restarted();
    for (index, command) in review.game.moves().enumerate() {
        let outcome = replay
            .play(command)
            .map(|_| replay.message().to_string())
            .unwrap_or_default();
        lines.push(format!("{}. {command}: {outcome}", index + 1));
        lines.extend(review.judgement(index).map(|judgement| {
            let open = count(judgement.open_cells, "cell");
            format!(
                "   {}: {} ({open} open)",
                judgement.grade, judgement.comment
            )
        }));
    }

    let title = if review.game.status().is_over() {
        "The truth:"
    } else {
        "The board so far:"
    };
    lines.extend([String::new(), title.into()]);
    lines.extend(board(&review.game.letters(), setup.game.labels));
    for route_map in &route_maps {
        lines.extend([String::new(), route_map.caption.clone()]);
        lines.extend(board(&route_map.letters, setup.game.labels));
    }
    lines
}
