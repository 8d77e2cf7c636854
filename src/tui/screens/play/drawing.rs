//! Draws a game in play.

use ratatui::layout::{Constraint, Layout, Rect};

use super::Play;
use crate::config::keys::{Action, Keymap};
use crate::engine::rules::Reminder;
use crate::graphics::{Board, Card, Overlay};
use crate::text::Phrase;
use crate::tui::controls::footer;
use crate::tui::controls::stage::BoardLayout;
use crate::tui::framework::{Context, Keys, Surface};

impl Play {
    pub(super) fn draw_game(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        if let Some(ending) = self.ending.as_ref().filter(|ending| ending.is_wide) {
            let title = format!(
                "{} · {}",
                self.session().setup().game.title,
                self.subtitle()
            );
            return ending.draw_wide(surface, area, &title);
        }
        let reminder = self.reminder();
        let mut side = self.draw_stage(surface, area, reminder.as_ref(), context);
        if let Some(ending) = &mut self.ending {
            ending.is_board_partial = self.cursor.board.is_partial();
            side = ending.draw_beside(surface, side);
        } else if let Some(note) = self.assistance_note(&context.config().keys) {
            let [above, bottom] = side.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(1),
            ]));
            surface.render(surface.theme.line(&note).centered(), bottom);
            side = above;
        }
        if side.height >= 4 {
            self.draw_cards(surface, side, reminder.as_ref(), context);
        }
    }

    /// Returns the column that is left for cards.
    fn draw_stage(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        reminder: Option<&Reminder>,
        context: &Context,
    ) -> Rect {
        let mut state = self.cursor.board;
        let (session, tags) = (self.session(), self.autosaved.tags());
        let setup = session.setup();

        // Two sets of colours at once would say nothing.
        let tints = match (self.coaching.tints(session), reminder) {
            (None, Some(reminder)) if !self.coaching.shows_odds() => Some(self.tints_of(reminder)),
            (deduction, _) => deduction,
        };
        let overlay = |cell| {
            let effect = self
                .animation
                .as_ref()
                .and_then(|animation| animation.role_at(cell, context.now));
            Overlay {
                cover: self.coaching.cover(session, self.widget.as_ref(), cell),
                tint: effect.or(tints.as_ref().and_then(|tints| tints[cell])),
                mark: self.autosaved.mark_at(cell),
            }
        };
        let has_cursor = match &self.ending {
            Some(ending) => ending.is_looking,
            None => !self.is_walking(),
        };
        let board = Board {
            overlay: &overlay,
            labels: Some(setup.game.labels),
            cursor: has_cursor.then_some(self.cursor.cell),
            advised: match &self.tutor {
                Some(tutor) => tutor.pointer(session),
                None => self.coaching.pointer(&self.autosaved),
            },
            focus: self.cursor.cell,
            ..Board::new(setup.size(), self.widget.as_ref(), surface.theme)
        };
        let stage = BoardLayout {
            title: setup.game.title,
            subtitle: self.subtitle(),
            tag: if tags.assistance.is_empty() {
                ""
            } else {
                "assisted"
            },
            status: session.progress(),
            caption: Phrase::dim(self.code.as_deref().map(caption).unwrap_or_default()),
            board,
            message: &self.message(),
        };
        let side = stage.draw(surface, area, &mut state);
        self.cursor.board = state;
        side
    }

    fn subtitle(&self) -> String {
        let setup = self.session().setup();
        match (&self.tutor, self.autosaved.tags().daily, setup.level()) {
            (Some(_), ..) => "lesson".into(),
            (_, Some(date), Some(level)) => format!("level {level} · daily {date}"),
            (_, Some(date), None) => format!("{} · daily {date}", setup.mode.name),
            (_, None, _) => setup.variant(),
        }
    }

    fn draw_cards(
        &self,
        surface: &mut Surface,
        side: Rect,
        reminder: Option<&Reminder>,
        context: &Context,
    ) {
        let cursor = if self.is_walking() {
            None
        } else {
            Some(self.cursor.cell)
        };
        let odds = self.coaching.odds_card(self.session(), cursor);
        let hint_key = footer::main_name(Keys::Of(Action::Hint), &context.config().keys);
        let teaching = match &self.tutor {
            Some(tutor) => Some(tutor.card()),
            None => self.coaching.deduction_card(&self.autosaved, &hint_key),
        };
        let mut cards: Vec<&Card> = teaching.iter().chain(&odds).chain(&self.cards).collect();

        // Someone who walks has just been told what this would repeat.
        let reminder = if self.is_walking() { None } else { reminder };
        let clue = reminder.map(|reminder| self.card_of(reminder, &context.config().keys));
        if let Some(clue) = &clue {
            // It comes and goes, so it takes its room from the first list and leaves the rest in place.
            let place = cards
                .iter()
                .position(|card| card.is_list())
                .unwrap_or(2)
                .min(2)
                .min(cards.len());
            cards.insert(place, clue);
        }
        surface.cards(&cards, side);
    }

    /// Says what the coach's keys cost, for as long as they would.
    fn assistance_note(&self, keys: &Keymap) -> Option<Phrase> {
        let setup = self.session().setup();
        if !setup.mode.can_be_won()
            || !self.autosaved.tags().assistance.is_empty()
            || self.tutor.is_some()
        {
            return None;
        }
        let [hint, odds] =
            [Action::Hint, Action::Odds].map(|action| footer::main_name(Keys::Of(action), keys));
        let keys = if !setup.mode.has_odds() {
            hint
        } else {
            format!("{hint} or {odds}")
        };
        Some(Phrase::dim(format!("{keys} marks it assisted")))
    }
}

/// As much as fits above the narrowest cards.
fn caption(code: &str) -> String {
    match code.len() {
        ..=18 => format!("Code {code}"),
        19..=23 => code.into(),
        _ => "The help has the code".into(),
    }
}
