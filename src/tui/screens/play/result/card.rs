//! Draws the result: as a column beside the revealed board, or as a wide card by itself.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{LineGauge, Row};

use super::{ResultScreen, Showing};
use crate::catalog::entry_of;
use crate::engine::rules::Status;
use crate::graphics::{Brush, Picture, Scene, centred, indented, length, split_left, split_top};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::buttons;
use crate::tui::controls::form::index_of;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Message, Surface};

const LABEL_WIDTH: u16 = 6;

/// One line of the card.
enum ResultLine {
    Text(Phrase),
    /// A name, a score once it is known, and a few words on it.
    Score(&'static str, Tone, Option<u8>, String),
    Strip,
    Gap,
}

impl ResultScreen {
    fn remark(&self) -> Option<Phrase> {
        if self.was_copied {
            return Some(Phrase::new(
                Tone::Good,
                "Copied, if your terminal allows it.",
            ));
        }
        self.news.remark(&self.review)
    }

    fn tone(&self) -> Tone {
        if self.game().status() == Status::Lost {
            Tone::Danger
        } else {
            Tone::Good
        }
    }

    /// The scores stand in their places from the first frame, and fill in.
    fn scores(&self) -> Vec<ResultLine> {
        let setup = self.game().setup();
        if !setup.mode.can_be_won() {
            return Vec::new();
        }
        let scores = self.review.scores();
        let (skill, luck) = scores
            .as_ref()
            .map_or((None, None), |scores| (scores.skill, scores.luck));
        let usual = self
            .news
            .usual_skill
            .map(|usual| format!("your usual is {usual}"))
            .unwrap_or_default();
        let mut items = Vec::new();
        if scores.is_none() || skill.is_some() {
            items.push(ResultLine::Score("Skill", Tone::Good, skill, usual));
        }
        if (scores.is_none() && setup.mode.has_odds()) || luck.is_some() {
            let words = luck.map_or("", |luck| self.review.luck_in_words(luck));
            items.push(ResultLine::Score("Luck", Tone::Cool, luck, words.into()));
        }
        items.push(ResultLine::Strip);
        items
    }

    fn par(&self) -> Option<String> {
        let setup = self.game().setup();
        if !setup.mode.has_odds() {
            return None;
        }
        Some(format!("Par is {}.", setup.score(self.review.par()?)))
    }

    fn question(&self) -> Option<ResultLine> {
        let question = self.game().setup().mode.replay?;
        Some(ResultLine::Text(Phrase::new(
            Tone::Strong,
            format!("{question} (Y/N)"),
        )))
    }

    /// Draws the card at the top of a column, and returns the rest.
    pub(super) fn draw_beside(&self, surface: &mut Surface, column: Rect) -> Rect {
        let options = self.options();
        let mut items = self.scores();
        let luck = self.review.scores().and_then(|scores| scores.luck);
        if let Some(luck @ 51..) = luck
            && self.review.was_caught()
        {
            items.push(ResultLine::Text(Phrase::dim(capitalise(
                self.review.luck_in_words(luck),
            ))));
        }
        items.extend(self.par().map(|par| ResultLine::Text(Phrase::dim(par))));
        items.extend(self.remark().map(ResultLine::Text));
        items.extend(self.question());

        let width = column.width - 2;
        let text_height: u16 = items
            .iter()
            .map(|item| self.height_of(item, width - 1, surface))
            .sum();
        let needed = text_height + length(options.len()) + 2;
        let picture_height =
            picture_height(surface, column.height.saturating_sub(needed), width / 3);
        let [card, rest] = split_top(column, needed + picture_height);
        let inside = surface
            .panel(card, &capitalise(&self.game().result()), self.tone())
            .outer(Margin::new(1, 0));
        let heights = [
            Constraint::Length(picture_height),
            Constraint::Fill(1),
            Constraint::Length(length(options.len())),
        ];
        let [picture, text, list] = inside.layout(&Layout::vertical(heights));
        self.draw_picture(surface, picture);
        self.draw_items(surface, &items, indented(text, 1));

        let theme = surface.theme;
        let mut rows = Rows::starting_at(index_of(&options, self.chosen()));
        let row = |index: usize| Row::new([theme.span(Tone::Plain, self.label(options[index]))]);
        let chosen_line = rows.draw(surface, list, &[Constraint::Fill(1)], options.len(), row);
        let first = rows
            .chosen
            .saturating_sub(chosen_line.y.saturating_sub(list.y).into());
        for (index, line) in (first..options.len()).zip(list.rows()) {
            surface.clicks.add(line, Message::Button(index));
        }
        rest
    }

    pub(super) fn draw_wide(&self, surface: &mut Surface, area: Rect) {
        let title = format!(
            "{} · {}",
            self.game().setup().game.title,
            self.pane.subtitle
        );
        let width = (area.width * 2 / 3).clamp(74, 110).min(area.width);
        let result = format!(
            "{}. {}",
            capitalise(&self.game().result()),
            self.par().unwrap_or_default()
        );
        let mut items = vec![
            ResultLine::Text(self.game().message()),
            ResultLine::Text(
                Phrase::from(result)
                    .plain(" ")
                    .followed_by(self.remark().unwrap_or_default()),
            ),
        ];
        let is_roomy = area.height >= 20;
        items.extend(is_roomy.then_some(ResultLine::Gap));
        items.extend(self.scores());
        items.extend(is_roomy.then_some(ResultLine::Gap));
        items.extend(self.question());

        let options = self.options();
        let labels: Vec<String> = options.iter().map(|&next| self.label(next)).collect();
        let labels = || labels.iter().map(String::as_str);
        let button_lines = buttons::height(labels(), width - 6);
        let text_height: u16 = items
            .iter()
            .map(|item| self.height_of(item, width - 6, surface))
            .sum();
        let needed = text_height + button_lines + 2 + 2 * u16::from(is_roomy);
        let picture_height = picture_height(surface, area.height.saturating_sub(needed), width / 6);
        let card = centred(area, width, needed + picture_height);
        let inside = surface.panel(card, &title, self.tone());
        let [picture, _, text, row, _] = inside.layout(&Layout::vertical([
            Constraint::Length(picture_height),
            Constraint::Length(is_roomy.into()),
            Constraint::Fill(1),
            Constraint::Length(button_lines),
            Constraint::Length(is_roomy.into()),
        ]));
        self.draw_picture(surface, picture.outer(Margin::new(1, 0)));
        self.draw_items(surface, &items, text.inner(Margin::new(1, 0)));
        let (choices, chosen) = (
            buttons::numbered(labels()),
            index_of(&options, self.chosen()),
        );
        let start = buttons::draw(surface, row.inner(Margin::new(1, 0)), choices, chosen);
        surface.focus(start);
    }

    fn draw_picture(&self, surface: &mut Surface, area: Rect) {
        let scene = if self.game().status() == Status::Lost {
            Scene::Lost
        } else {
            Scene::Won
        };
        if !area.is_empty() {
            let paint = entry_of(self.game().setup().game).picture;
            let paint = |brush: &mut Brush| paint(scene, brush);
            surface.render(Picture(surface.theme, paint), area);
        }
    }

    fn height_of(&self, item: &ResultLine, width: u16, surface: &Surface) -> u16 {
        match item {
            ResultLine::Text(phrase) => length(surface.theme.paragraph([phrase]).line_count(width)),
            ResultLine::Strip => length(self.game().move_count())
                .div_ceil(width - LABEL_WIDTH)
                .clamp(1, 2),
            ResultLine::Score(..) | ResultLine::Gap => 1,
        }
    }

    fn draw_items(&self, surface: &mut Surface, items: &[ResultLine], mut area: Rect) {
        for item in items {
            let [place, rest] = split_top(area, self.height_of(item, area.width, surface));
            match item {
                ResultLine::Text(phrase) if self.showing == Showing::Card => {
                    surface.render(surface.theme.paragraph([phrase]).centered(), place)
                }
                ResultLine::Text(phrase) => surface.text(phrase, place),
                ResultLine::Score(name, tone, score, words) => {
                    draw_score(surface, place, name, *tone, *score, words)
                }
                ResultLine::Strip => self.draw_strip(surface, place),
                ResultLine::Gap => {}
            }
            area = rest;
        }
    }

    /// A mark for each move. Where they do not all fit, the worst of a few stands for them.
    fn draw_strip(&self, surface: &mut Surface, area: Rect) {
        let [name, marks] = split_left(area, LABEL_WIDTH);
        surface.text(&Phrase::new(Tone::Strong, "Moves"), name);
        let (grades, room) = (self.review.strip(), (marks.area() as usize).max(1));
        let pitch = if 2 * self.game().move_count() <= usize::from(marks.width) {
            2
        } else {
            1
        };
        let shown = grades
            .chunks(self.game().move_count().div_ceil(room).max(1))
            .filter_map(|some| some.iter().max());
        for (grade, position) in shown.zip(marks.positions().step_by(pitch)) {
            surface.render(
                surface.theme.span(grade.tone(), grade.mark()),
                Rect::new(position.x, position.y, 1, 1),
            );
        }
    }
}

/// Too low a picture is worse than none.
fn picture_height(surface: &Surface, room: u16, wanted: u16) -> u16 {
    if surface.theme.has_art() && room >= 3 {
        room.min(wanted)
    } else {
        0
    }
}

fn draw_score(
    surface: &mut Surface,
    line: Rect,
    name: &str,
    tone: Tone,
    score: Option<u8>,
    words: &str,
) {
    let words_width = if line.width >= 50 { 22 } else { 0 };
    let widths = [
        Constraint::Fill(1),
        Constraint::Length(4),
        Constraint::Length(words_width),
    ];
    let [bar, figure, remark] = line.layout(&Layout::horizontal(widths).spacing(1));
    let theme = surface.theme;
    let gauge = LineGauge::default()
        .label(theme.span(Tone::Strong, format!("{name:5}")))
        .ratio(f64::from(score.unwrap_or(0).min(100)) / 100.0)
        .filled_symbol("━")
        .filled_style(theme.text(tone))
        .unfilled_style(theme.frame());
    surface.render(gauge, bar);
    surface.text(
        &Phrase::new(tone, score.map_or("…".into(), |score| score.to_string())),
        figure,
    );
    surface.text(&Phrase::dim(words), remark);
}
