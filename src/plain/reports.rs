//! Boards, a game's side reports and reviews as lines of text.

use unicode_width::UnicodeWidthStr;

use crate::engine::board::{Cell, Grid, Labels, Line, Size};
use crate::engine::coaching::{Advice, Judgement};
use crate::engine::game::{Hindsight, Session};
use crate::engine::review::Review;
use crate::engine::rules::Report;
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

/// A game's board, with any totals at the end of each row and below each column.
pub fn position(session: &Session, hindsight: Option<Hindsight>) -> Vec<String> {
    if !session.frame().is_a_board {
        return Vec::new();
    }
    let (letters, labels) = (session.letters_with(hindsight), session.labels());
    let size = letters.size();
    let total = |line| session.clues().total(line);
    if size.lines().all(|line| total(line).is_none()) {
        return board(&letters, labels);
    }
    let figure = |line| total(line).map_or("?".into(), |total| total.to_string());
    let with_totals = Size::new(size.rows + 1, size.cols);
    let text = |cell: Cell| {
        if size.contains(cell) {
            letters[cell].clone()
        } else {
            figure(Line::Col(cell.col))
        }
    };
    let mut lines = labelled(with_totals, labels, text);
    for row in 0..size.rows {
        lines[row + 1] += &format!("  = {}", figure(Line::Row(row)));
    }
    let margin = labels.row(size.rows).len();
    lines[size.rows + 1].replace_range(..margin, &format!("{:>margin$}", "="));
    lines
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

/// A report's title and its first few lines. Most are run together: "Title: one; two; and 3 more".
pub fn report(report: &Report, most_lines: usize) -> Vec<String> {
    let squeeze = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = report.lines.iter().take(most_lines);
    let mut lines: Vec<String> = shown.map(|line| squeeze(line.to_string())).collect();
    if report.lines.len() > most_lines {
        lines.push(format!("and {} more", report.lines.len() - most_lines));
    }
    if report.is_one_a_line {
        lines.insert(0, format!("{}:", report.title));
        return lines;
    }
    vec![format!(
        "{}: {}",
        report.title.trim_end_matches('!'),
        lines.join("; ")
    )]
}

pub fn review(review: &Review) -> Vec<String> {
    let setup = review.game.setup();
    let (title, variant) = (setup.game.title, setup.title());
    let mut lines = vec![format!("Review of {title}, {variant}")];
    for (heading, line) in review.summary() {
        lines.push(format!("{heading}: {line}"));
    }
    let route_maps = review.game.world().route_maps();
    if !route_maps.is_empty() {
        let captions: Vec<&str> = route_maps.iter().map(|map| map.caption.as_str()).collect();
        lines.push(format!("Routes: {}", captions.join(". ")));
    }
    lines.push(String::new());

    let mut replay = review.game.restarted();
    for (index, command) in review.game.moves().enumerate() {
        let (reviewer, judgement) = (review.reviewer(), review.judgement(index));
        let footnote = judgement.and_then(|own| reviewer.footnote(&mut replay, command, own.grade));
        replay.play(command).expect("the game has accepted it once");
        lines.push(format!("{}. {command}: {}", index + 1, replay.message()));
        if let Some(Judgement {
            grade,
            comment,
            open_cells,
            ..
        }) = judgement
        {
            let (word, open) = (reviewer.word_for(*grade), count(*open_cells, "cell"));
            lines.push(format!("   {word}: {comment} ({open} left to search)"));
            lines.extend(footnote.map(|footnote| format!("   {footnote}")));
        }
    }

    let title = if review.game.status().is_over() {
        "The truth:"
    } else {
        "The board so far:"
    };
    lines.extend([String::new(), title.into()]);
    lines.extend(position(&review.game, review.game.hindsight()));
    let solution = review.reviewer().solution(&review.game);
    if !solution.is_empty() {
        lines.extend([String::new(), "The reasoning:".into()]);
        lines.extend(steps(solution.iter().map(|step| &step.advice)));
    }
    for route_map in &route_maps {
        lines.extend([String::new(), route_map.caption.clone()]);
        lines.extend(board(&route_map.letters, setup.game.labels));
    }
    lines
}

/// The steps of a solution, numbered. Each ends in the move that makes its marks.
pub fn steps<'a>(solution: impl IntoIterator<Item = &'a Advice>) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, advice) in (1..).zip(solution) {
        let deduction = advice.deduction.iter();
        let technique =
            String::from_iter(deduction.map(|own| text::capitalise(own.technique) + ": "));
        lines.push(format!("{number}. {technique}{}", advice.reason));
        lines.push(format!("   {}", advice.hint.command));
    }
    lines
}
