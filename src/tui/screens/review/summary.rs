//! The pages of a review that are about the whole game.

use ratatui::layout::Rect;

use super::Page;
use crate::engine::coach::{Grade, Judgement};
use crate::engine::review::Review;
use crate::text::{Phrase, Tone, percent};
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::widgets::board::{Board, Viewport};
use crate::tui::widgets::chart::{self, Bar};
use crate::tui::widgets::page;
use crate::tui::wrap::columns_of;

pub fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best => Tone::Good,
        Grade::Good => Tone::Cool,
        Grade::Wasteful => Tone::Warm,
        Grade::Reckless => Tone::Danger,
    }
}

fn bars(review: &Review, value: impl Fn(&Judgement) -> f64) -> Vec<Bar> {
    let bar = |(_, judgement): (usize, &Judgement)| {
        let mark = match judgement.grade {
            Grade::Best | Grade::Good => "",
            Grade::Wasteful => "?",
            Grade::Reckless => "!",
        };
        Bar {
            value: value(judgement),
            tone: tone(judgement.grade),
            mark: mark.into(),
            notability: judgement.grade as usize,
        }
    };
    review.graded().map(bar).collect()
}

pub fn uncertainty(review: &Review) -> Vec<Bar> {
    bars(review, |judgement| judgement.open_cells as f64)
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    review: &Review,
    pages: &[Page],
    chosen: Page,
    remark: Option<&str>,
) {
    let setup = review.game.setup();
    let status = match remark {
        Some(remark) => Phrase::new(Tone::Warm, remark),
        None if review.is_graded() => Phrase::new(Tone::Dim, setup.game.title),
        None => Phrase::new(Tone::Dim, format!("Grading move {}…", review.judgements.len() + 1)),
    };
    let mut page = page::heading(
        canvas,
        area,
        &page::title("Review").then(Tone::Dim, format!("  {}", setup.variant())),
        &status,
    );
    let names = pages.iter().map(|page| match page {
        Page::Summary => "Summary",
        Page::Moves => "Move by move",
        Page::Routes => "Routes",
    });
    page::tabs(
        canvas,
        &mut page,
        &Vec::from_iter(names),
        pages.iter().position(|&own| own == chosen).unwrap_or(0),
    );
    if chosen == Page::Routes {
        draw_routes(canvas, page, review)
    } else {
        draw_summary(canvas, page, review)
    }
}

fn draw_summary(canvas: &mut Canvas, mut page: Rect, review: &Review) {
    for (heading, line) in review.summary() {
        let mut rest = page;
        canvas.text(take_left(&mut rest, 15), Tone::Dim, heading);
        canvas.paragraph(&mut rest, &line);
        (page.y, page.height) = (rest.y, rest.height);
    }
    take_top(&mut page, 1);
    if page.height < 5 {
        return;
    }
    let open = uncertainty(review);
    let risks = bars(review, |judgement| judgement.risk.map_or(0.0, |risk| risk.taken));
    let peak = |bars: &[Bar]| bars.iter().map(|bar| bar.value).fold(0.0, f64::max);
    let mut charts = vec![(format!("Cells still open, from {}", peak(&open)), open)];
    charts.extend(
        (peak(&risks) > 0.0)
            .then(|| (format!("Risk taken, up to {}", percent(peak(&risks))), risks)),
    );

    let mut row = Rect { height: (page.height - 1).min(16), ..page };
    take_top(&mut page, row.height);
    let width = row.width / columns_of(charts.len());
    for (title, bars) in charts {
        let inside = canvas.frame(take_left(&mut row, width), &title, Tone::Dim);
        chart::draw(canvas, inside, &bars, None);
    }
    let key = Grade::ALL
        .into_iter()
        .zip(["█", "█", "?", "!"])
        .fold(Phrase::new(Tone::Dim, " One bar a move:"), |key, (grade, mark)| {
            key.then(tone(grade), format!("  {mark} {}", grade.to_string()))
        });
    canvas.phrase(page, &key);
}

fn draw_routes(canvas: &mut Canvas, mut page: Rect, review: &Review) {
    let width = page.width / columns_of(review.exhibits.len().max(1));
    for exhibit in &review.exhibits {
        let mut column = take_left(&mut page, width);
        canvas.centred(take_top(&mut column, 1), &Phrase::new(Tone::Strong, &exhibit.caption));
        column.width -= 1;
        Board::new(&exhibit.board, None).draw_fitted(canvas, column, &mut Viewport::default());
    }
}
