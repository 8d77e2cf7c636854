//! The pages of a review that are about the whole game.

use ratatui::layout::Constraint::{Fill, Max, Min};
use ratatui::layout::{Layout, Rect};

use crate::catalog;
use crate::engine::board::Grid;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::review::Review;
use crate::engine::rules::RouteMap;
use crate::graphics::{
    Board, Chart, Column, Themed, Tile, TileGrid, length, split_left, split_top,
};
use crate::text::{Phrase, Tone, percent};
use crate::tui::framework::Surface;

const HEADING_WIDTH: u16 = 15;

/// A bar for each graded move, in the colour of its grade. `value` gives the bar's height.
fn chart(review: &Review, value: impl Fn(&Judgement) -> f64) -> Chart {
    let mut columns = Vec::new();
    for (_, judgement) in review.graded() {
        let label = match judgement.grade {
            Grade::Best | Grade::Good => "",
            Grade::Wasteful => "?",
            Grade::Reckless => "!",
        };
        columns.push(Column {
            notability: judgement.grade as usize,
            ..Column::new(value(judgement), judgement.grade.tone(), label)
        });
    }
    Chart { columns, top: None }
}

pub fn draw_summary(surface: &mut Surface, mut page: Rect, review: &Review) {
    for (heading, line) in review.summary() {
        let [left, right] = split_left(page, HEADING_WIDTH);
        surface.text(&Phrase::dim(heading), left);
        surface.text(&line, right);
        let height = surface.theme.paragraph([&line]).line_count(right.width);
        [_, page] = split_top(page, length(height));
    }
    if page.height >= 6 {
        draw_charts(surface, page, review);
    }
}

fn draw_charts(surface: &mut Surface, area: Rect, review: &Review) {
    let open = chart(review, |judgement| judgement.open_cells as f64);
    let risks = chart(review, |judgement| {
        judgement.risk.map_or(0.0, |risk| risk.taken)
    });
    let mut charts = vec![(format!("Cells left to search, from {}", open.peak()), open)];
    if risks.peak() > 0.0 {
        let title = format!("Risk taken, up to {}", percent(risks.peak()));
        charts.push((title, risks));
    }
    let [row, below] = area.layout(&Layout::vertical([Max(16), Min(1)]));
    let areas = Layout::horizontal(vec![Fill(1); charts.len()]).split(row);
    for ((title, chart), &area) in charts.into_iter().zip(areas.iter()) {
        let inside = surface.panel(area, &title, Tone::Dim);
        surface.render(Themed(&chart, surface.theme), inside);
    }
    let mut key = Phrase::dim(" One bar a move:");
    for (grade, mark) in Grade::ALL.into_iter().zip(["█", "█", "?", "!"]) {
        key = key.then(
            grade.tone(),
            format!("  {mark} {}", review.reviewer().word_for(grade)),
        );
    }
    surface.text(&key, below);
}

/// Draws the game's maps of the routes that were walked, side by side.
pub fn draw_routes(surface: &mut Surface, page: Rect, review: &Review, route_maps: &[RouteMap]) {
    let role_of = catalog::entry_of(review.game.setup().game).route_role;
    let layout = Layout::horizontal(vec![Fill(1); route_maps.len()]).spacing(1);
    for (route_map, &column) in route_maps.iter().zip(layout.split(page).iter()) {
        let [caption, area] = split_top(column, 1);
        surface.line_centred(&Phrase::new(Tone::Strong, &route_map.caption), caption);
        let size = route_map.letters.size();
        let tiles = TileGrid(Grid::from_fn(size, |cell| {
            let letter = &route_map.letters[cell];
            Tile::new(letter, role_of(letter))
        }));
        surface.render(Board::new(size, &tiles, surface.theme), area);
    }
}
