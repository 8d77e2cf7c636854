//! Boards, a game's side reports and reviews as lines of text.

use unicode_width::UnicodeWidthStr;

use crate::engine::board::{Cell, Grid, Labels, Size};
use crate::engine::coaching::Judgement;
use crate::engine::review::Review;
use crate::engine::rules::{Report, World};
use crate::text::{self, count};

/// A board with its labels. An empty cell is a dot, and arrows are ASCII.
pub fn board(letters: &Grid<String>, labels: Labels) -> Vec<String> {
    let plain_arrow = |c| match c {
        '←'..='↓' => text::to_ascii(c),
        _ => c,
    };
    let text_of = |cell: Cell| match letters[cell].as_str() {
        " " => ".".into(),
        mark => mark.chars().map(plain_arrow).collect(),
    };
    labelled(letters.size(), labels, text_of)
}

/// A grid of texts in aligned columns, under and beside its labels.
pub fn labelled(size: Size, labels: Labels, text: impl Fn(Cell) -> String) -> Vec<String> {
    let texts = Grid::from_fn(size, text);
    let headings: Vec<String> = (0..size.cols).map(|col| labels.col(col)).collect();
    let all_texts = texts.values().iter().chain(&headings);
    let width = all_texts.map(|text| text.width()).max().unwrap_or(1);
    let margin = labels.row(size.rows - 1).len();
    let line = |label: &str, texts: &[String]| {
        let mut line = format!("{label:>margin$}");
        for text in texts {
            line += &" ".repeat(1 + width - text.width());
            line += text;
        }
        line
    };
    let mut lines = vec![line("", &headings)];
    for (row, texts) in texts.rows().enumerate() {
        lines.push(line(&labels.row(row), texts));
    }
    lines
}

/// A report's title and its first few lines, run together: "Title: one; two; and 3 more".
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
    let (title, variant) = (setup.game.title, setup.variant());
    let mut lines = vec![format!("Review of {title}, {variant}")];
    for (heading, line) in review.summary() {
        lines.push(format!("{heading}: {line}"));
    }
    let world = review.game.world();
    let route_maps = world.map(World::route_maps).unwrap_or_default();
    if !route_maps.is_empty() {
        let captions: Vec<&str> = route_maps.iter().map(|map| map.caption.as_str()).collect();
        lines.push(format!("Routes: {}", captions.join(". ")));
    }
    lines.push(String::new());

    let mut replay = review.game.restarted();
    for (index, command) in review.game.moves().enumerate() {
        let outcome = match replay.play(command) {
            Ok(_) => replay.message().to_string(),
            Err(_) => String::new(),
        };
        lines.push(format!("{}. {command}: {outcome}", index + 1));
        if let Some(judgement) = review.judgement(index) {
            let Judgement { grade, comment, .. } = judgement;
            let open = count(judgement.open_cells, "cell");
            lines.push(format!("   {grade}: {comment} ({open} open)"));
        }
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
