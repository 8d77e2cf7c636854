//! Draws the result: as a column beside the revealed board, or as a wide card by itself.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::LineGauge;

use super::{ResultScreen, Showing};
use crate::catalog::entry_of;
use crate::engine::rules::Status;
use crate::graphics::{
    Brush, Picture, Scene, Themed, centred, indented, length, split_left, split_top,
};
use crate::stats::Finish;
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::buttons;
use crate::tui::controls::form::index_of;
use crate::tui::controls::rows::Rows;
use crate::tui::controls::time_chart::time_chart;
use crate::tui::framework::{Message, Surface};

/// The columns for the word "Moves", before the marks of the moves.
const LABEL_WIDTH: u16 = 6;

/// The lines of the chart of times, with its labels.
const CHART_HEIGHT: u16 = 4;

/// The lines that a puzzle's card needs for its words and options, which matter more than the chart.
const HEIGHT_WITHOUT_CHART: u16 = 12;

/// One entry of the card. A text or a strip may wrap over several lines.
enum ResultLine {
    Text(Phrase),
    Score(Score),
    /// A mark for each move, which shows its grade.
    Strip,
    /// A bar for the time of each of the latest wins at this level.
    Times,
    Gap,
}

/// Skill or luck, as a bar.
struct Score {
    name: &'static str,
    tone: Tone,
    /// Out of 100. `None` while it is being worked out.
    value: Option<u8>,
    words: String,
}

impl ResultScreen {
    /// That the result was copied, or else the news about the game.
    fn remark(&self) -> Option<Phrase> {
        let news = || self.news.remark(&self.review);
        self.copying.remark().or_else(news)
    }

    /// The colour of the card's border, and the picture at its top.
    fn mood(&self) -> (Tone, Scene) {
        match self.game().status() {
            Status::Lost => (Tone::Danger, Scene::Lost),
            _ => (Tone::Good, Scene::Won),
        }
    }

    /// How well a puzzle went, and how its time compares.
    fn times(&self, has_room_for_chart: bool) -> Vec<ResultLine> {
        let standing = &self.news.puzzle;
        let mut lines = Vec::new();
        match Finish::of(&self.record) {
            Finish::Lost => {}
            finish if standing.is_new_best => {
                lines.push(finish.phrase().then(Tone::Accent, ": a new best!"))
            }
            finish => lines.push(finish.phrase()),
        }
        lines.extend(
            standing
                .times
                .in_words()
                .map(|words| capitalise(&words).into()),
        );
        let mut lines = Vec::from_iter(lines.into_iter().map(ResultLine::Text));
        if has_room_for_chart && standing.times.wins.len() > 1 {
            lines.push(ResultLine::Times);
        }
        lines
    }

    /// What the game is measured by, on a card with so many lines at most.
    fn measures(&self, height: u16) -> Vec<ResultLine> {
        if self.game().setup().mode.is_puzzle() {
            self.times(height >= HEIGHT_WITHOUT_CHART + CHART_HEIGHT)
        } else {
            self.scores()
        }
    }

    /// Skill, luck and the strip. They are there before they are known, so that nothing jumps.
    fn scores(&self) -> Vec<ResultLine> {
        let mode = self.game().setup().mode;
        if !mode.can_be_won() {
            return Vec::new();
        }
        let scores = self.review.scores();
        let skill = scores.as_ref().and_then(|scores| scores.skill);
        let luck = scores.as_ref().and_then(|scores| scores.luck);
        let mut lines = Vec::new();
        if scores.is_none() || skill.is_some() {
            let usual = self.news.usual_skill;
            lines.push(ResultLine::Score(Score {
                name: "Skill",
                tone: Tone::Good,
                value: skill,
                words: usual.map_or(String::new(), |usual| format!("your usual is {usual}")),
            }));
        }
        if (scores.is_none() && mode.has_odds()) || luck.is_some() {
            let words = luck.map_or(String::new(), |luck| self.review.luck_in_words(luck));
            lines.push(ResultLine::Score(Score {
                name: "Luck",
                tone: Tone::Cool,
                value: luck,
                words,
            }));
        }
        lines.push(ResultLine::Strip);
        lines
    }

    fn par(&self) -> Option<String> {
        let setup = self.game().setup();
        if !setup.mode.has_odds() {
            return None;
        }
        Some(format!("Par is {}.", setup.score(self.review.par()?)))
    }

    /// The question whether to play again, in a mode that asks it.
    fn question(&self) -> Option<ResultLine> {
        let question = format!("{} (Y/N)", self.game().setup().mode.replay?);
        Some(ResultLine::Text(Phrase::new(Tone::Strong, question)))
    }

    /// Draws the card at the top of the column beside the board, and returns the rest of it.
    pub(super) fn draw_beside(&self, surface: &mut Surface, column: Rect) -> Rect {
        let mut lines = self.measures(column.height);
        if let Some(luck @ 51..) = self.review.scores().and_then(|scores| scores.luck)
            && self.review.was_caught()
        {
            let words = capitalise(&self.review.luck_in_words(luck));
            lines.push(ResultLine::Text(Phrase::dim(words)));
        }
        lines.extend(self.par().map(|par| ResultLine::Text(Phrase::dim(par))));
        lines.extend(self.news.remark(&self.review).map(ResultLine::Text));
        lines.extend(self.question());

        let options = self.options();
        let (width, list_height) = (column.width - 2, length(options.len()));
        let needed = self.total_height(&lines, width - 1, surface) + list_height + 2;
        let spare = column.height.saturating_sub(needed);
        let picture_height = picture_height(surface, spare, width / 3);
        let [card, rest] = split_top(column, needed + picture_height);
        let ((tone, scene), title) = (self.mood(), capitalise(&self.record.result()));
        let inside = surface.panel(card, &title, tone).outer(Margin::new(1, 0));
        let heights = [Length(picture_height), Fill(1), Length(list_height)];
        let [picture, text, list] = inside.layout(&Layout::vertical(heights));
        self.draw_picture(surface, picture, scene);
        self.draw_lines(surface, &lines, indented(text, 1));

        let mut rows = Rows::starting_at(index_of(&options, self.chosen()));
        let label = |index: usize| self.label(options[index]).into();
        rows.draw_list(surface, list, options.len(), label);
        // A click on a row sends what a click on the wide card's button would.
        for (index, line) in (rows.first_in_view..options.len()).zip(list.rows()) {
            surface.clicks.add(line, Message::Button(index));
        }
        rest
    }

    /// Draws the card by itself in the middle of the screen, with the options as buttons.
    pub(super) fn draw_wide(&self, surface: &mut Surface, area: Rect) {
        let (game, is_roomy) = (self.game(), area.height >= 20);
        let par = self.par().unwrap_or_default();
        let result =
            Phrase::from(format!("{}. {par}", capitalise(&self.record.result()))).plain(" ");
        let result = result.followed_by(self.remark().unwrap_or_default());
        let mut lines = vec![ResultLine::Text(game.message()), ResultLine::Text(result)];
        lines.extend(is_roomy.then_some(ResultLine::Gap));
        lines.extend(self.measures(area.height));
        lines.extend(is_roomy.then_some(ResultLine::Gap));
        lines.extend(self.question());

        let options = self.options();
        let labels: Vec<String> = options.iter().map(|&next| self.label(next)).collect();
        let choices = buttons::numbered(labels.iter().map(String::as_str));
        let width = (area.width * 2 / 3).clamp(74, 110).min(area.width);
        let (button_lines, gap) = (buttons::height(&choices, width - 6), u16::from(is_roomy));
        let needed = self.total_height(&lines, width - 6, surface) + button_lines + 2 + 2 * gap;
        let picture_height = picture_height(surface, area.height.saturating_sub(needed), width / 6);
        let title = format!("{} · {}", game.setup().game.title, self.pane.subtitle);
        let (tone, scene) = self.mood();
        let inside = surface.panel(centred(area, width, needed + picture_height), &title, tone);
        let [picture, _, text, row, _] = inside.layout(&Layout::vertical([
            Length(picture_height),
            Length(gap),
            Fill(1),
            Length(button_lines),
            Length(gap),
        ]));
        self.draw_picture(surface, picture.outer(Margin::new(1, 0)), scene);
        self.draw_lines(surface, &lines, text.inner(Margin::new(1, 0)));
        let chosen = index_of(&options, self.chosen());
        let start = buttons::draw(surface, row.inner(Margin::new(1, 0)), &choices, chosen);
        surface.focus(start);
    }

    fn draw_picture(&self, surface: &mut Surface, area: Rect, scene: Scene) {
        if !area.is_empty() {
            let picture = entry_of(self.game().setup().game).picture;
            let paint = |brush: &mut Brush| picture(scene, brush);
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
            ResultLine::Text(phrase) => length(surface.theme.paragraph([phrase]).line_count(width)),
            ResultLine::Strip => moves.div_ceil(width - LABEL_WIDTH).clamp(1, 2),
            ResultLine::Times => CHART_HEIGHT,
            ResultLine::Score(_) | ResultLine::Gap => 1,
        }
    }

    fn draw_lines(&self, surface: &mut Surface, lines: &[ResultLine], mut area: Rect) {
        for line in lines {
            let [place, rest] = split_top(area, self.height_of(line, area.width, surface));
            match line {
                ResultLine::Text(phrase) if self.showing == Showing::Card => {
                    surface.render(surface.theme.paragraph([phrase]).centered(), place)
                }
                ResultLine::Text(phrase) => surface.text(phrase, place),
                ResultLine::Score(score) => draw_score(surface, place, score),
                ResultLine::Strip => self.draw_strip(surface, place),
                ResultLine::Times => self.draw_times(surface, place),
                ResultLine::Gap => {}
            }
            area = rest;
        }
    }

    fn draw_times(&self, surface: &mut Surface, area: Rect) {
        let mut chart = time_chart(&self.news.puzzle.times);
        chart.keep_last_that_fit(area.width);
        surface.render(Themed(&chart, surface.theme), area);
    }

    /// Draws a mark for each move. If they do not all fit, a mark shows the worst of a few moves.
    fn draw_strip(&self, surface: &mut Surface, area: Rect) {
        let [name, marks] = split_left(area, LABEL_WIDTH);
        surface.text(&Phrase::new(Tone::Strong, "Moves"), name);
        let (grades, moves) = (self.review.strip(), self.game().move_count());
        let has_room_for_gaps = 2 * moves <= usize::from(marks.width);
        let step = if has_room_for_gaps { 2 } else { 1 };
        let per_mark = moves.div_ceil((marks.area() as usize).max(1)).max(1);
        let worst = grades.chunks(per_mark).filter_map(|few| few.iter().max());
        for (grade, place) in worst.zip(marks.positions().step_by(step)) {
            let mark = surface.theme.span(grade.tone(), grade.mark());
            surface.render(mark, Rect::new(place.x, place.y, 1, 1));
        }
    }
}

/// The lines that the picture gets: none if there is no art, or if it would be too low to make out.
fn picture_height(surface: &Surface, room: u16, wanted: u16) -> u16 {
    if surface.theme.has_art() && room >= 3 {
        room.min(wanted)
    } else {
        0
    }
}

fn draw_score(surface: &mut Surface, line: Rect, score: &Score) {
    let words_width = if line.width >= 50 { 22 } else { 0 };
    let widths = [Fill(1), Length(4), Length(words_width)];
    let [bar, figure, words] = line.layout(&Layout::horizontal(widths).spacing(1));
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
    surface.text(&Phrase::dim(&score.words), words);
}
