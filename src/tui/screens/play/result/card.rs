//! Draws the result's card beside the board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::ResultScreen;
use crate::catalog::entry_of;
use crate::engine::rules::Status;
use crate::graphics::{
    Brush, Picture, Pictures, Scene, StarRow, Themed, indented, length, split_top,
};
use crate::host::Clock;
use crate::stats::{ResultLine, scorecard};
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::time_chart::time_chart;
use crate::tui::framework::{Context, Surface};

/// The lines of the chart of times, with its labels.
const CHART_HEIGHT: u16 = 4;
/// A lower picture cannot be made out.
const LEAST_PICTURE_HEIGHT: u16 = 3;
/// In a column with fewer lines the stars are letters, to leave the picture some room.
const LINES_FOR_PAINTED_STARS: u16 = 18;

impl ResultScreen {
    /// Draws the card at the top of the column beside the board.
    pub(super) fn draw_card(&self, surface: &mut Surface, column: Rect, context: &Context) {
        let choices = self.choices();
        let labels = choices.labels(&self.record);
        let (width, list_height) = (column.width - 2, length(labels.len()));
        let room = column.height.saturating_sub(list_height + 2);

        let mut lines = self.news.lines(&self.record, &self.review);
        if !lines.is_empty() {
            lines.push(ResultLine::Aside(Phrase::default()));
        }
        let question = choices
            .question
            .map(|question| Phrase::new(Tone::Strong, format!("{question}? (Y/N)")));
        lines.extend(question.map(ResultLine::Text));
        let heights = fit(&mut lines, room, |line| height_of(line, column, surface));
        let text_height: u16 = heights.iter().sum();

        let spare = room.saturating_sub(text_height);
        let pictures = self
            .pictures()
            .filter(|_| surface.theme.has_art() && spare >= LEAST_PICTURE_HEIGHT);
        let picture_height = pictures.map_or(0, |_| spare.min(width / 3));
        let [card, _] = split_top(column, picture_height + text_height + list_height + 2);
        let (tone, scene) = match self.game().status() {
            Status::Lost => (Tone::Danger, Scene::Lost),
            _ => (Tone::Good, Scene::Won),
        };
        let title = scorecard(self.game().setup().mode).title(&self.record);
        let inside = surface.panel(card, &title, tone).outer(Margin::new(1, 0));
        let parts = [Length(picture_height), Fill(1), Length(list_height)];
        let [picture, mut text, list] = inside.layout(&Layout::vertical(parts));

        if let Some(pictures) = pictures {
            let paint = |brush: &mut Brush| (pictures.paint)(scene, brush);
            surface.render(Picture(surface.theme, paint), picture);
        }
        for (line, height) in lines.iter().zip(heights) {
            let [place, rest] = split_top(text, height);
            draw_line(surface, line, place, context.clock());
            text = rest;
        }
        let label = |index: usize| labels[index].as_str().into();
        Rows::starting_at(choices.selected).draw_list(surface, list, labels.len(), label);
    }

    /// A poster has room for its own picture.
    fn pictures(&self) -> Option<&'static Pictures> {
        let pictures = entry_of(self.game().setup().game).pictures.as_ref();
        pictures.filter(|_| self.pane.frame.is_a_board)
    }
}

/// Leaves out the lines that matter least, until the others fit. Returns the height of each.
fn fit(lines: &mut Vec<ResultLine>, room: u16, height_of: impl Fn(&ResultLine) -> u16) -> Vec<u16> {
    while lines.iter().map(&height_of).sum::<u16>() > room
        && let Some(last_spare) = lines
            .iter()
            .rposition(ResultLine::is_spare)
            .or_else(|| lines.iter().rposition(ResultLine::is_an_old_score))
    {
        lines.remove(last_spare);
    }
    lines.iter().map(height_of).collect()
}

fn height_of(line: &ResultLine, column: Rect, surface: &Surface) -> u16 {
    let wrapped = |phrase, width| length(surface.theme.paragraph([phrase]).line_count(width));
    match line {
        ResultLine::Text(phrase) | ResultLine::Aside(phrase) => wrapped(phrase, column.width - 3),
        ResultLine::Centred(phrase) => wrapped(phrase, column.width - 2),
        ResultLine::Stars(_) if column.height >= LINES_FOR_PAINTED_STARS => {
            StarRow::full_height(surface.theme)
        }
        ResultLine::Times(_) => CHART_HEIGHT,
        ResultLine::Stars(_) | ResultLine::HighScore(_) => 1,
    }
}

fn draw_line(surface: &mut Surface, line: &ResultLine, place: Rect, clock: &Clock) {
    let inset = indented(place, 1);
    match line {
        ResultLine::Text(phrase) | ResultLine::Aside(phrase) => surface.text(phrase, inset),
        ResultLine::Centred(phrase) => {
            surface.render(surface.theme.paragraph([phrase]).centered(), place)
        }
        ResultLine::Stars(stars) => surface.render(Themed(&StarRow(*stars), surface.theme), place),
        ResultLine::HighScore(entry) => {
            surface.line(&entry.line(&clock.day_of(entry.ended)), inset)
        }
        ResultLine::Times(times) => {
            let mut chart = time_chart(times);
            chart.keep_last_that_fit(inset.width);
            surface.render(Themed(&chart, surface.theme), inset);
        }
    }
}
