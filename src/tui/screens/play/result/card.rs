//! Draws the result's card beside the revealed board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::LineGauge;

use super::ResultScreen;
use crate::catalog::entry_of;
use crate::engine::coaching::Grade;
use crate::engine::rules::Status;
use crate::graphics::{
    Brush, Picture, Pictures, Scene, Themed, indented, length, split_left, split_top,
};
use crate::stats::next::replay_question;
use crate::stats::{Gauge, ResultLine, Times};
use crate::text::{Phrase, Tone, capitalise};

use crate::host::Clock;
use crate::tui::controls::rows::Rows;
use crate::tui::controls::time_chart::time_chart;
use crate::tui::framework::{Context, Surface};

/// The columns for the word "Moves", before the marks of the moves.
const LABEL_WIDTH: u16 = 6;

/// The lines of the chart of times, with its labels.
const CHART_HEIGHT: u16 = 4;

impl ResultScreen {
    /// Draws the card at the top of the column beside the board.
    pub(super) fn draw_card(&self, surface: &mut Surface, column: Rect, context: &Context) {
        let (options, row) = self.choices();
        let (width, list_height) = (column.width - 2, length(options.len()));
        let room = column.height.saturating_sub(list_height + 2);

        let mut lines = self.news.lines(&self.record, &self.review);
        while self.total_height(&lines, width - 1, surface) > room
            && let Some(last_spare) = lines
                .iter()
                .rposition(ResultLine::is_spare)
                .or_else(|| lines.iter().rposition(ResultLine::is_an_old_score))
        {
            lines.remove(last_spare);
        }
        let mut text_height = self.total_height(&lines, width - 1, surface);
        // A gap sets the options apart, unless they answer a question.
        text_height += u16::from(
            text_height < room && !lines.is_empty() && replay_question(&self.record).is_none(),
        );
        let wanted = if self.pictures().is_some() {
            width / 3
        } else {
            0
        };
        let picture_height = picture_height(surface, room.saturating_sub(text_height), wanted);
        let [card, _] = split_top(column, picture_height + text_height + list_height + 2);

        let (tone, scene) = match self.game().status() {
            Status::Lost => (Tone::Danger, Scene::Lost),
            _ => (Tone::Good, Scene::Won),
        };
        let title = self.title();
        let inside = surface.panel(card, &title, tone).outer(Margin::new(1, 0));
        let heights = [Length(picture_height), Fill(1), Length(list_height)];
        let [picture, text, list] = inside.layout(&Layout::vertical(heights));
        self.draw_picture(surface, picture, scene);
        self.draw_lines(surface, &lines, indented(text, 1), context.clock());

        let mut rows = Rows::starting_at(row);
        let label = |index: usize| options[index].label(&self.record).into();
        rows.draw_list(surface, list, options.len(), label);
    }

    fn title(&self) -> String {
        match self.game().status() {
            // "Finished after 12 steps" is wider than the narrowest card.
            Status::Finished => format!(
                "Finished: {}",
                self.game().setup().score(self.game().score())
            ),
            _ => capitalise(&self.record.result()),
        }
    }

    /// A poster has room for its own picture.
    fn pictures(&self) -> Option<&'static Pictures> {
        entry_of(self.game().setup().game)
            .pictures
            .as_ref()
            .filter(|_| self.pane.frame.is_a_board)
    }

    fn draw_picture(&self, surface: &mut Surface, area: Rect, scene: Scene) {
        if let Some(pictures) = self.pictures().filter(|_| !area.is_empty()) {
            let paint = |brush: &mut Brush| (pictures.paint)(scene, brush);
            surface.render(Picture(surface.theme, paint), area);
        }
    }

    fn total_height(&self, lines: &[ResultLine], width: u16, surface: &Surface) -> u16 {
        let height = |line| self.height_of(line, width, surface);
        lines.iter().map(height).sum()
    }

    fn height_of(&self, line: &ResultLine, width: u16, surface: &Surface) -> u16 {
        let moves = length(self.game().move_count());
        match line {
            ResultLine::Text(phrase) | ResultLine::Aside(phrase) => {
                length(surface.theme.paragraph([phrase]).line_count(width))
            }
            ResultLine::Strip if moves.div_ceil(width - LABEL_WIDTH) == 2 => 2,
            ResultLine::Times(_) => CHART_HEIGHT,
            ResultLine::Strip | ResultLine::Gauge(_) | ResultLine::HighScore(_) => 1,
        }
    }

    fn draw_lines(
        &self,
        surface: &mut Surface,
        lines: &[ResultLine],
        mut area: Rect,
        clock: &Clock,
    ) {
        for line in lines {
            let [place, rest] = split_top(area, self.height_of(line, area.width, surface));
            match line {
                ResultLine::Text(phrase) | ResultLine::Aside(phrase) => surface.text(phrase, place),
                ResultLine::Gauge(score) => draw_gauge(surface, place, score),
                ResultLine::HighScore(entry) => {
                    surface.line(&entry.line(&clock.day_of(entry.ended)), place)
                }
                ResultLine::Strip => self.draw_strip(surface, place),
                ResultLine::Times(times) => draw_times(surface, place, times),
            }
            area = rest;
        }
    }

    /// Draws a mark for each move. If they do not all fit, it counts each kind.
    fn draw_strip(&self, surface: &mut Surface, area: Rect) {
        let [name, marks] = split_left(area, LABEL_WIDTH);
        surface.text(&Phrase::new(Tone::Strong, "Moves"), name);
        let moves = self.game().move_count();
        if moves > marks.area() as usize {
            return surface.line(&counted(self.review.grade_counts()), marks);
        }
        let has_room_for_gaps = 2 * moves <= usize::from(marks.width);
        let step = if has_room_for_gaps { 2 } else { 1 };
        for (grade, place) in self
            .review
            .strip()
            .iter()
            .zip(marks.positions().step_by(step))
        {
            let mark = surface.theme.span(grade.tone(), grade.mark());
            surface.render(mark, Rect::new(place.x, place.y, 1, 1));
        }
    }
}

/// "21★ 9+ 4?".
fn counted(counts: Vec<(Grade, usize)>) -> Phrase {
    let mut words = Phrase::default();
    for (grade, moves) in counts {
        words = words.then(grade.tone(), format!("{moves}{} ", grade.mark()));
    }
    words
}

/// The lines that the picture gets: none if there is no art, or if it would be too low to make out.
fn picture_height(surface: &Surface, room: u16, wanted: u16) -> u16 {
    if surface.theme.has_art() && room >= 3 {
        room.min(wanted)
    } else {
        0
    }
}

fn draw_gauge(surface: &mut Surface, line: Rect, score: &Gauge) {
    let [bar, figure] = line.layout(&Layout::horizontal([Fill(1), Length(4)]).spacing(1));
    let theme = surface.theme;
    let gauge = LineGauge::default()
        .label(theme.span(Tone::Strong, format!("{:5}", score.name)))
        .ratio(f64::from(score.value.unwrap_or(0).min(100)) / 100.0)
        .filled_symbol("━")
        .filled_style(theme.text(score.tone))
        .unfilled_style(theme.frame());
    surface.render(gauge, bar);
    let value = score.value.map_or("…".into(), |value| value.to_string());
    surface.text(&Phrase::new(score.tone, value), figure);
}

fn draw_times(surface: &mut Surface, area: Rect, times: &Times) {
    let mut chart = time_chart(times);
    chart.keep_last_that_fit(area.width);
    surface.render(Themed(&chart, surface.theme), area);
}
