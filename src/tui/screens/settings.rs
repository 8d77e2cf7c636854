//! The settings, with a live preview. Each change is written to the config file at once.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::catalog::GAMES;
use crate::config::keys::Action;
use crate::config::{Config, Setting, Switch, ThemeName};
use crate::engine::game::Game;
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::scene::Tile;
use crate::text::{Phrase, Tone, capitalise, clean};
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::board::{Board, Viewport};
use crate::tui::widgets::form::{self, Digits};
use crate::tui::widgets::list::List;
use crate::tui::widgets::page;

#[derive(Default)]
pub struct Settings {
    list: List,
    digits: Digits,
    /// A number that is half typed, or for another reason cannot be used.
    draft: Option<usize>,
    /// What became of the last change.
    news: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Heading(&'static str),
    Row(usize),
}

/// The look first, because that is what most people come for.
fn rows(config: &Config) -> Vec<Setting> {
    let mut settings = config.settings();
    settings.sort_by_key(|setting| game_of(*setting).is_some());
    settings
}

fn game_of(setting: Setting) -> Option<&'static Game> {
    if let Setting::Number(game, ..) = setting { Some(game) } else { None }
}

fn nudged(setting: Setting, direction: Direction) -> Setting {
    match setting {
        Setting::Number(game, parameter, value) => {
            Setting::Number(game, parameter, form::nudged(parameter, value, direction))
        }
        Setting::Switch(switch, on) => Setting::Switch(switch, !on),
        Setting::Theme(theme) => Setting::Theme(
            ThemeName::VARIANTS[form::cycled(theme as usize, ThemeName::VARIANTS.len(), direction)],
        ),
    }
}

/// Its label, its value and what it is for.
fn describe(setting: Setting) -> (String, String, String) {
    let switch = |label: &str, on, purpose: &str| {
        (label.into(), if on { "on" } else { "off" }.into(), purpose.into())
    };
    match setting {
        Setting::Number(_, parameter, value) => {
            (parameter.label.into(), parameter.show(value), form::explain(parameter))
        }
        Setting::Theme(theme) => {
            let purpose = "Dark, light, contrast (colour-blind safe) or mono.";
            (capitalise(setting.key()), theme.to_string(), purpose.into())
        }
        Setting::Switch(Switch::Ascii, on) => {
            switch("ASCII only", on, "For terminals that garble lines and blocks.")
        }
        Setting::Switch(Switch::Mouse, on) => {
            switch("Mouse", on, "Off leaves the mouse to the terminal, for selecting text.")
        }
        Setting::Switch(Switch::Animations, on) => {
            switch("Animations", on, "Short effects after a move.")
        }
    }
}

impl Settings {
    fn apply(&mut self, setting: Setting, context: &mut Context) {
        let mut changed = context.config().clone();
        changed.set(setting);
        self.draft = None;
        self.news = Some(match changed.check() {
            Err(fault) => {
                self.draft =
                    if let Setting::Number(.., value) = setting { Some(value) } else { None };
                Phrase::new(Tone::Danger, fault.to_string())
            }
            Ok(()) => {
                context.file.config = changed;
                match context.file.save(setting) {
                    Ok(path) => Phrase::new(Tone::Good, "Saved")
                        .plain(clean(&format!(" to {}", path.display()))),
                    Err(fault) => Phrase::new(
                        Tone::Warm,
                        format!("Not saved, so it lasts only until you quit. {fault}"),
                    ),
                }
            }
        });
    }

    /// The chosen setting, with the number that is being typed.
    fn current(&self, rows: &[Setting]) -> Setting {
        match (rows[self.list.chosen], self.draft) {
            (Setting::Number(game, parameter, _), Some(draft)) => {
                Setting::Number(game, parameter, draft)
            }
            (setting, _) => setting,
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, rows: &[Setting]) {
        let mut lines = Vec::new();
        for (index, &setting) in rows.iter().enumerate() {
            let starts_group = index == 0 || rows[index - 1].table() != setting.table();
            lines.extend(starts_group.then(|| {
                Line::Heading(game_of(setting).map_or("Look and feel", |game| game.title))
            }));
            lines.push(Line::Row(index));
        }
        let mut window = List::default();
        window.chosen =
            lines.iter().position(|&line| line == Line::Row(self.list.chosen)).unwrap_or(0);
        for (place, line) in window.rows(area, lines.len()) {
            match lines[place] {
                Line::Heading(heading) => {
                    canvas.text(line, Tone::Dim, heading);
                }
                Line::Row(index) => {
                    let is_chosen = index == self.list.chosen;
                    let (label, value, _) =
                        describe(if is_chosen { self.current(rows) } else { rows[index] });
                    form::row(
                        canvas,
                        line,
                        index,
                        is_chosen,
                        &label,
                        &Phrase::new(Tone::Strong, value),
                    );
                }
            }
        }
    }
}

fn draw_preview(canvas: &mut Canvas, area: Rect, game: &'static Game, config: &Config) {
    let size = config.request(game).size();
    let untouched = game.preview[2][3];
    let tiles = Grid::from_fn(size, |cell| {
        let (mark, ink) =
            *game.preview.get(cell.row).and_then(|row| row.get(cell.col)).unwrap_or(&untouched);
        Tile::new(mark, ink)
    });
    let inside = canvas.frame(area, &format!("Preview: {} {size}", game.title), Tone::Dim);
    let board = Board { cursor: Some(Cell::new(1, 0)), ..Board::new(&tiles, Some(game.labels)) };
    // The tiles are only for looking at.
    let clicks = canvas.clicks.len();
    board.draw_fitted(canvas, inside, &mut Viewport::default());
    canvas.clicks.truncate(clicks);
}

impl Screen for Settings {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let rows = rows(context.config());
        let mut page = page::heading(canvas, area, &page::title("Settings"), &Phrase::default());
        let body_height = page.height - 3;
        let mut body = take_top(&mut page, body_height);
        self.draw_rows(canvas, take_left(&mut body, 29), &rows);
        let current = self.current(&rows);
        draw_preview(canvas, body, game_of(current).unwrap_or(GAMES[0]), context.config());
        let purpose = Phrase::new(Tone::Dim, describe(current).2);
        canvas.paragraph(&mut page, self.news.as_ref().unwrap_or(&purpose));
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let rows = rows(context.config());
        let (current, before) = (self.current(&rows), self.list.chosen);
        let typed = match current {
            Setting::Number(game, parameter, value) => {
                self.digits.edit(&message, value).map(|new| Setting::Number(game, parameter, new))
            }
            _ => None,
        };
        match (&message, message.direction(), typed) {
            (.., Some(setting)) => self.apply(setting, context),
            (_, Some(side @ (Direction::Left | Direction::Right)), _) => {
                self.apply(nudged(rows[before], side), context)
            }
            (Message::Action(Action::Select), ..) if game_of(current).is_none() => {
                self.apply(nudged(current, Direction::Right), context)
            }
            (Message::Action(Action::Back), ..) => return Transition::Pop,
            (Message::Item(row), ..) => self.list.chosen = *row,
            _ => drop(self.list.steer(&message, rows.len())),
        }
        if self.list.chosen != before {
            (self.draft, self.news) = (None, None);
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        form::tips(None)
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            "A change takes effect at once, and is written to the config file in force. Nothing else in that file is touched.".into(),
            "The sizes are for each game's original mode. Keys are changed in the [keys] table of the file: `arcade config` prints them all, and says where the file is.".into(),
        ])
    }
}
