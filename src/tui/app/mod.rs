//! The stack of screens: input goes to the top one, and it decides what happens next.

mod routing;
mod stand_ins;
mod timing;

use std::time::Instant;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::buffer::Buffer;

use super::controls::{footer, notices};
use super::framework::{Clicks, Context, Message, Screen, Surface, Transition};
use super::input::{Gesture, HeldKey, StrayClicks};
use super::screens::{Learn, Menu, Pager, Today, open_game, open_review};
use crate::config::keys::Action;
use crate::engine::game::{NamedBoard, Session};
use crate::engine::play::Timing;
use crate::graphics::{Theme, split_bottom};
use crate::store::AutosavedGame;
use crate::text::{self, Phrase, Tone};
use timing::Presence;

pub const LEAST_WIDTH: u16 = 60;
pub const LEAST_HEIGHT: u16 = 16;

/// What the player sees first.
pub enum Opening {
    Menu,
    /// The boards of a day.
    Day(Date),
    /// `news` is shown until the first move.
    Game {
        game: Box<AutosavedGame>,
        news: Option<String>,
    },
    Review(Box<Session>),
}

impl Opening {
    pub fn game(autosaved: AutosavedGame) -> Self {
        let game = Box::new(autosaved);
        Self::Game { game, news: None }
    }
}

pub struct App {
    pub context: Context,
    /// The open screens, with the menu at the bottom. Empty once the player has quit.
    stack: Vec<Box<dyn Screen>>,
    theme: Theme,
    /// What a click means on each part of the last frame.
    clicks: Clicks,
    is_too_small: bool,
    /// The warnings on the screen, which the next input puts away.
    notices_shown: Vec<String>,
    held_key: HeldKey,
    stray_clicks: StrayClicks,
    /// What the mouse is doing, while one of its buttons is down.
    gesture: Option<Gesture>,
    /// Goes up at each change of screen.
    changes: u64,
    /// When the next frame is due even if nothing happens.
    frame_due: Option<Instant>,
    /// Time up to this moment has been given to a screen, or left out.
    counted_to: Instant,
    last_input: Instant,
    presence: Presence,
    /// Whether the last input was the focus, and took the pause screen away.
    is_just_uncovered: bool,
}

impl App {
    pub fn new(opening: Opening, context: Context) -> Self {
        let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        match opening {
            Opening::Menu => {}
            Opening::Day(date) => stack.push(Box::new(Today::on(date, &context))),
            Opening::Game { game, news } => stack.extend(screens_of(*game, news, &context)),
            Opening::Review(game) => stack.push(open_review(*game, &context)),
        }
        Self {
            theme: Theme::new(context.config().theme, context.depth),
            held_key: HeldKey::after_launch(context.now),
            stray_clicks: StrayClicks::default(),
            gesture: None,
            changes: 0,
            counted_to: context.now,
            last_input: context.now,
            presence: Presence::Here,
            is_just_uncovered: false,
            context,
            stack,
            clicks: Clicks::default(),
            is_too_small: false,
            notices_shown: Vec::new(),
            frame_due: None,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// When to call [`Self::end_waits`] and draw, even if nothing happens.
    pub fn next_due(&self) -> Option<Instant> {
        let deadlines = [
            self.frame_due,
            self.held_key.deadline(),
            self.silence_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// What is left to tell the player once the screen has closed.
    pub fn last_words(mut self) -> Vec<String> {
        self.close_down_to(0);
        self.put_notices_away();
        let mut lines = self.context.notices;
        lines.extend(self.context.unsaved.close());
        if self.context.copied != self.context.farewell {
            lines.extend(self.context.copied);
        }
        lines.extend(self.context.farewell);
        if self.context.file.config.ascii {
            lines = lines.iter().map(|line| text::ascii(line)).collect();
        }
        lines
    }

    fn act_on(&mut self, message: Message) {
        // Nothing may happen that the player cannot see.
        if self.is_too_small && message.action() != Some(Action::Quit) {
            return;
        }
        self.put_notices_away();
        self.deliver(message);
    }

    fn put_notices_away(&mut self) {
        let shown = std::mem::take(&mut self.notices_shown);
        let notices = &mut self.context.notices;
        notices.retain(|notice| !shown.contains(notice));
    }

    /// Gives a message to the top screen. Quit, Help and Pause are handled here, for every screen alike.
    fn deliver(&mut self, message: Message) {
        if message.action() == Some(Action::Pause) && self.timing() != Timing::Untimed {
            return self.stop_the_clock(Presence::Paused);
        }
        let Some(screen) = self.stack.last_mut() else {
            return;
        };
        let transition = if message.action() == Some(Action::Quit) {
            Transition::Quit
        } else if message.action() == Some(Action::Help)
            && let Some(mut help) = screen.help()
        {
            help.extend(self.theme.remedy_for_no_art().map(Phrase::dim));
            let keys = &self.context.config().keys;
            Transition::push(Pager::help(help, screen.portable(), &screen.tips(), keys))
        } else {
            screen.handle(message, &mut self.context)
        };
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        let without_top = (self.stack.len() - 1).max(1);
        if !matches!(transition, Transition::Stay) {
            self.changes += 1;
        }
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Pop => self.close_down_to(without_top),
            Transition::Return(message) => {
                self.close_down_to(without_top);
                self.deliver(message);
            }
            Transition::Replace(screen) => {
                self.close_down_to(without_top);
                self.stack.push(screen);
            }
            Transition::Play { game, news } => {
                self.close_down_to(1);
                self.stack.extend(screens_of(*game, news, &self.context));
                // A lap of no time, so that a running clock shows from the first frame.
                self.count_time();
            }
            Transition::Quit => self.close_down_to(0),
        }
    }

    /// Closes screens from the top until this many are left.
    fn close_down_to(&mut self, screens: usize) {
        while self.stack.len() > screens
            && let Some(screen) = self.stack.pop()
        {
            screen.close(&mut self.context);
            if let Some(below) = self.stack.last_mut() {
                below.uncovered();
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.count_time();
        if let Some(top) = self.stack.last_mut() {
            let transition = top.move_on(&mut self.context);
            self.follow(transition);
        }
        if self.theme.name != self.context.config().theme {
            self.theme = Theme::new(self.context.config().theme, self.context.depth);
        }
        self.theme.is_ascii = self.context.config().ascii;
        let area = frame.area();
        let plain = self.theme.text(Tone::Plain);
        frame.buffer_mut().set_style(area, plain);
        self.is_too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        self.context.is_watched = self.is_being_watched();
        self.frame_due = None;
        let mut surface = Surface {
            frame,
            theme: &self.theme,
            clicks: Clicks::default(),
        };
        if self.is_too_small {
            stand_ins::draw_too_small(&mut surface, area);
        } else if self.is_covered() {
            stand_ins::draw_pause(&mut surface, area, self.presence);
        } else {
            let [body, bottom] = split_bottom(area, 1);
            let lowest = self.lowest_in_view();
            for screen in &mut self.stack[lowest..] {
                let due = screen.update(&mut self.context);
                self.frame_due = self.frame_due.into_iter().chain(due).min();
                screen.draw(&mut surface, body, &self.context);
            }
            let tips = self.stack.last().map_or(Vec::new(), |top| top.tips());
            match self.held_key.held() {
                Some(key) => footer::draw_held(&mut surface, bottom, key),
                None => footer::draw(&mut surface, bottom, &tips, &self.context.config().keys),
            }
            notices::draw(&mut surface, body, &self.context.notices);
            self.notices_shown.clone_from(&self.context.notices);
        }
        self.clicks = surface.clicks;
        if self.context.config().ascii {
            reduce_to_ascii(frame.buffer_mut());
        }
    }

    /// A dialog is drawn over the screen below it, unless it has stopped the clock of a board that
    /// could be studied round its edges.
    fn lowest_in_view(&self) -> usize {
        let is_racing = self.timing() == Timing::ForABest;
        let lowest = self
            .stack
            .iter()
            .rposition(|screen| !screen.is_dialog() || (is_racing && screen.hides_the_board()));
        lowest.unwrap_or(0)
    }
}

/// A game's screen, above the one that Esc leads back to if that is not the menu.
fn screens_of(
    game: AutosavedGame,
    news: Option<String>,
    context: &Context,
) -> Vec<Box<dyn Screen>> {
    let mut screens: Vec<Box<dyn Screen>> = Vec::new();
    match game.record().named_board() {
        Some(NamedBoard::Island(voyage, island)) => {
            screens.push(Box::new(Learn::from_island(voyage, island)))
        }
        Some(NamedBoard::Daily(game, mode, date)) => {
            screens.push(Box::new(Today::from_board(game, mode, date, context)))
        }
        None => {}
    }
    screens.push(open_game(game, news, context));
    screens
}

fn reduce_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            let first = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(text::to_ascii(first));
        }
    }
}
