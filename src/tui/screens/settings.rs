//! The settings, with a live preview. Each change is written to the config file at once.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::catalog::{self, games};
use crate::config::keys::Action;
use crate::config::{ClockShown, Config, Setting, Switch};
use crate::engine::board::{Cell, Direction};
use crate::engine::game::Game;
use crate::graphics::{Board, Depth, ThemeName, split_bottom, split_left};
use crate::text::{Fault, Phrase, Tone, clean};
use crate::tui::controls::form::{self, Digits, Field};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

const HELP: [&str; 2] = [
    "A change takes effect at once, and is written to the config file in force. \
     Nothing else in that file is touched.",
    "The sizes are for each game's original mode. The file can size any other mode in a table \
     such as [game.mode], and change keys in [keys]: `arcade config` prints them all, and says \
     where the file is.",
];

#[derive(Default)]
pub struct Settings {
    rows: Rows,
    digits: Digits,
    /// A number that is being typed. It is saved at the first key that is not part of it.
    typing: Option<Setting>,
    /// Whether the last change was saved, and where.
    news: Option<Phrase>,
}

/// The settings in the order of the list. The look comes first, since most people come for that.
fn settings_of(config: &Config) -> Vec<Setting> {
    let mut settings = config.settings();
    settings.sort_by_key(|setting| game_of(*setting).is_some());
    settings
}

/// The game that a setting belongs to. `None` for those of the look.
fn game_of(setting: Setting) -> Option<&'static Game> {
    match setting {
        Setting::Number(game, ..) => Some(game),
        Setting::Theme(_) | Setting::Clock(_) | Setting::Switch(..) => None,
    }
}

/// The setting after a press of Left or Right.
fn nudged(setting: Setting, direction: Direction) -> Setting {
    match setting {
        Setting::Number(game, parameter, value) => {
            Setting::Number(game, parameter, form::nudged(parameter, value, direction))
        }
        Setting::Switch(switch, on) => Setting::Switch(switch, !on),
        Setting::Clock(shown) => {
            Setting::Clock(form::cycled(ClockShown::VARIANTS, shown, direction))
        }
        Setting::Theme(theme) => {
            Setting::Theme(form::cycled(ThemeName::VARIANTS, theme, direction))
        }
    }
}

/// The label of a switch, and what it is for.
fn switch_words(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Ascii => ("ASCII only", "For terminals that garble lines and blocks."),
        Switch::Mouse => (
            "Mouse",
            "Off leaves the mouse to the terminal, for selecting text.",
        ),
        Switch::Animations => ("Animations", "Short effects after a move."),
        Switch::Bookkeeping => (
            "Auto notes",
            "The board dims what is ruled out, and lights what a clue is about.",
        ),
    }
}

fn field_of(setting: Setting) -> Field {
    match setting {
        Setting::Number(_, parameter, value) => Field::new(parameter.label, parameter.show(value)),
        Setting::Theme(theme) => Field::new("Theme", theme.to_string()),
        Setting::Clock(shown) => Field::new("Clock", shown.to_string()),
        Setting::Switch(switch, on) => {
            Field::new(switch_words(switch).0, if on { "on" } else { "off" })
        }
    }
}

fn purpose_of(setting: Setting, depth: Depth) -> Phrase {
    match setting {
        Setting::Number(_, parameter, _) => Phrase::dim(form::explain(parameter)),
        Setting::Switch(switch, _) => Phrase::dim(switch_words(switch).1),
        Setting::Clock(_) => Phrase::dim(
            "When a puzzle's time shows: with the result, running as you play, or never.",
        ),
        Setting::Theme(_) if depth == Depth::None => Phrase::new(
            Tone::Warm,
            "Every theme looks like mono here, because TERM has no colours.",
        ),
        Setting::Theme(_) => Phrase::dim("Dark, light, contrast (colour-blind safe) or mono."),
    }
}

/// A copy of the config with one setting changed, or why that would not be a valid config.
fn with(config: &Config, setting: Setting) -> Result<Config, Fault> {
    let mut changed = config.clone();
    changed.set(setting);
    changed.check()?;
    Ok(changed)
}

/// Applies a change and writes it to the config file. Returns how that went, in words.
fn save(setting: Setting, context: &mut Context) -> Phrase {
    match with(context.config(), setting) {
        Ok(changed) => context.file.config = changed,
        Err(fault) => return Phrase::new(Tone::Danger, format!("Not changed. {fault}")),
    }
    match context.file.save(setting) {
        Ok(path) => {
            let path = clean(&path.display().to_string());
            Phrase::new(Tone::Good, "Saved").plain(format!(" to {path}"))
        }
        Err(fault) => {
            let warning = format!("Not saved, so it lasts only until you quit. {fault}");
            Phrase::new(Tone::Warm, warning)
        }
    }
}

impl Settings {
    /// The setting in the chosen row, with the number that is being typed if there is one.
    fn current(&self, settings: &[Setting]) -> Setting {
        self.typing.unwrap_or(settings[self.rows.chosen])
    }

    fn draw_rows(&mut self, surface: &mut Surface, area: Rect, settings: &[Setting]) {
        let [groups, list] = split_left(area, catalog::short_title_width() + 1);
        let mut fields: Vec<Field> = settings.iter().copied().map(field_of).collect();
        fields[self.rows.chosen] = field_of(self.current(settings));
        form::draw(surface, list, &mut self.rows, &fields);

        // Each group of settings is named beside the first of its rows that is in view.
        let first = self.rows.in_view().start;
        for (index, line) in self.rows.in_view().zip(groups.rows()) {
            if index == first || settings[index - 1].table() != settings[index].table() {
                let name = game_of(settings[index]).map_or("Look".into(), Game::short_title);
                surface.line(&Phrase::dim(name), line);
            }
        }
    }
}

fn draw_preview(surface: &mut Surface, area: Rect, game: &'static Game, config: &Config) {
    let Ok(session) = config.draft(game).start(0) else {
        return;
    };
    let size = session.setup().size();
    let inside = surface.panel(area, &format!("Preview: {size}"), Tone::Dim);
    let widget = catalog::widget_of(&session, None, config.bookkeeping);
    let board = Board {
        focus: Cell::default(),
        ..Board::labelled(
            session.frame(),
            widget.as_ref(),
            Cell::new(1, 0),
            surface.theme,
        )
    };
    surface.render(board, inside);
}

impl Screen for Settings {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let settings = settings_of(context.config());
        let page = page::heading(surface, area, &page::title("Settings"), &Phrase::default());
        let [body, below] = split_bottom(page, 3);
        let [list, preview] = split_left(body, 40);
        self.draw_rows(surface, list, &settings);

        let current = self.current(&settings);
        let changed = with(context.config(), current);
        let game = game_of(current).unwrap_or(games()[0]);
        let config = changed.as_ref().unwrap_or(context.config());
        draw_preview(surface, preview, game, config);
        let mut lines = Vec::from_iter(self.news.clone());
        match (&changed, self.typing) {
            (Err(fault), _) => lines.push(Phrase::new(Tone::Danger, fault.to_string())),
            (Ok(_), Some(_)) => lines.push("Enter saves this number.".into()),
            (Ok(_), None) => lines.push(purpose_of(current, context.depth)),
        }
        if let Setting::Theme(_) = current {
            lines.extend(surface.theme.remedy_for_no_art().map(Phrase::dim));
        }
        surface.render(surface.theme.paragraph(&lines), below);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.news = None;
        let current = self.current(&settings_of(context.config()));
        if let Setting::Number(game, parameter, value) = current
            && let Some(typed) = self.digits.edit(&message, value)
        {
            self.typing = Some(Setting::Number(game, parameter, typed));
            return Transition::Stay;
        }
        let finished = self.typing.take();
        self.news = finished.map(|number| save(number, context));
        let settings = settings_of(context.config());
        let current = self.current(&settings);
        match (message.side(), message.action()) {
            (Some(side), _) => self.news = Some(save(nudged(current, side), context)),
            (_, Some(Action::Back)) => return Transition::Pop,
            (_, Some(Action::Select)) if game_of(current).is_none() => {
                self.news = Some(save(nudged(current, Direction::Right), context));
            }
            _ => self.rows.steer(&message, settings.len()),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        form::tips(self.typing.map(|_| "save"))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(HELP.map(Phrase::from).into())
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if let Some(number) = self.typing {
            save(number, context);
        }
    }
}
