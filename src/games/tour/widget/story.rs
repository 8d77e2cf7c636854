//! The story of a tour that is over: a bar for the points of each stop, the score and a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Row, Table, Widget};

use super::art;
use crate::engine::board::Cell;
use crate::engine::rules::Status;
use crate::games::tour::pursuit::Pursuit;
use crate::games::tour::rules::View;
use crate::games::tour::visit::{End, Visit};
use crate::games::tour::words;
use crate::graphics::{Brush, Picture, Poster, Scene, Theme, length, split_top};
use crate::text::{Phrase, Tone, thousands};

/// The columns for a stop's mark and name, and for its points.
const NAME: u16 = 16;
const POINTS: u16 = 7;

pub struct Story<'a>(pub &'a View);

impl Poster for Story<'_> {
    fn draw(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        _: Option<Cell>,
        theme: &Theme,
    ) -> Vec<(Rect, Cell)> {
        let view = self.0;
        let block = theme.block("Your tour", Tone::Dim, area.width);
        let bar_width = block.inner(area).width.saturating_sub(NAME + POINTS + 1);
        let most = view
            .visits
            .iter()
            .map(|visit| visit.points)
            .fold(view.points_of_supplies().max(1), usize::max);
        let row = |name: Phrase, tone, points: usize| {
            let bar = "▇".repeat((points * usize::from(bar_width)).div_ceil(most));
            Row::new([
                theme.line(&name),
                theme.span(tone, bar).into(),
                theme.line(&thousands(points).into()).right_aligned(),
            ])
        };

        let mut rows = Vec::from_iter(
            view.visits
                .iter()
                .map(|visit| row(name_of(visit), tone_of(visit), visit.points)),
        );
        if view.points_of_supplies() > 0 {
            rows.push(row(
                Phrase::dim(format!("  {}", words::supplies(view.supplies))),
                Tone::Dim,
                view.points_of_supplies(),
            ));
        }
        let gap = u16::from(length(rows.len()) + 4 <= area.height);
        let [area, below] = split_top(area, length(rows.len()) + gap + 3);
        if theme.has_art() && below.height >= art::LEAST_HEIGHT {
            let scene = if view.status == Status::Won {
                Scene::Won
            } else {
                Scene::Lost
            };
            Picture(theme, |brush: &mut Brush| art::picture(scene, brush))
                .render(below.inner(Margin::new(1, 0)), buffer);
        }
        let total = theme
            .span(Tone::Accent, thousands(view.points()))
            .into_right_aligned_line();
        rows.push(
            Row::new([theme.span(Tone::Strong, "  Score").into(), "".into(), total])
                .top_margin(gap),
        );
        Table::new(rows, [Length(NAME + 1), Fill(1), Length(POINTS)])
            .column_spacing(0)
            .block(block)
            .render(area, buffer);
        Vec::new()
    }

    fn shares_the_width(&self) -> bool {
        true
    }
}

fn name_of(visit: &Visit) -> Phrase {
    let (tone, mark) = if visit.end == Some(End::Cleared) {
        (Tone::Good, "✓ ")
    } else {
        (Tone::Danger, "× ")
    };
    Phrase::new(tone, mark).plain(&visit.stop.name)
}

fn tone_of(visit: &Visit) -> Tone {
    match visit.stop.pursuit {
        Pursuit::Treasure => Tone::Accent,
        Pursuit::Jungle => Tone::Good,
        Pursuit::Battleship => Tone::Cool,
    }
}
