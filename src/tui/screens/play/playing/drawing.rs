//! Draws a board in play, with all that lies over it and the cards beside it.

use ratatui::layout::Rect;

use super::{Playing, running_time};
use crate::config::keys::Action;
use crate::engine::coaching::Sketch;
use crate::engine::formats::Seconds;
use crate::engine::play::{Instruction, Playthrough};
use crate::engine::rules::{Banner, BoardInput, Intent, Reminder, Tip};
use crate::graphics::{Card, Overlay, TileRole, length, overlays, split_bottom};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, Keys, Surface};
use crate::tui::screens::play::coaching;
use crate::tui::screens::play::reminders::{self, Tints};

const COST_OF_HELP: &str = "A game played with hints sets no best.";

/// With fewer lines at the side, the cards need them all.
const LINES_FOR_A_NOTE: u16 = 17;

impl Playing {
    /// `first_card` goes above the game's own.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        game: &Playthrough,
        first_card: Option<Card>,
        context: &Context,
    ) {
        let reminder = game.restate(self.pane.cursor.cell).ok();
        let side = self.draw_board(surface, area, game, reminder.as_ref(), context);
        let side = if self.is_help_new {
            draw_cost_of_help(surface, side)
        } else {
            side
        };

        let (pane, cursor) = (&self.pane, self.cursor(game));
        let first_card = first_card
            .or_else(|| coaching::hint_card(game, context))
            .or_else(|| game.instruction().map(|told| guide_card(told, context)))
            .map(|card| card.if_cut(&format!("{} shows it all", context.key_for(Action::Help))));
        let is_cut = |card: &&Card| card.least_height(side.width, surface.theme) > side.height;
        self.cut_off = first_card
            .as_ref()
            .filter(is_cut)
            .map(Card::words)
            .unwrap_or_default();
        let banner = self
            .run
            .banner()
            .or(game.controls().banner())
            .map(|banner| banner_card(banner, context));
        let odds = self.coach.odds_card(game, cursor);
        let at_the_cursor = pane.widget.cards_at(cursor);
        let mut cards: Vec<&Card> = at_the_cursor
            .iter()
            .chain(&first_card)
            .chain(&odds)
            .chain(&banner)
            .chain(&pane.cards)
            .collect();
        // Someone without a cursor has just been told what the clue's card would repeat.
        let reminder = reminder.filter(|_| cursor.is_some() && sketch_of(game).is_none());
        let clue = reminder.map(|reminder| reminders::card(&reminder, game, pane, context));
        if let Some(clue) = &clue {
            // It comes and goes, so it stands last unless that would leave it out.
            let height_of = |card: &&Card| card.least_height(side.width, surface.theme);
            let needed: u16 = cards.iter().chain([&clue]).map(height_of).sum();
            let leading = cards.iter().take(2).take_while(|card| !card.is_list());
            let place = if needed <= side.height {
                cards.len()
            } else {
                leading.count()
            };
            cards.insert(place, clue);
        }
        if side.height >= 4 && side.width > 0 {
            surface.cards(cards, side);
        }
    }

    /// Returns the column that is left for cards.
    fn draw_board(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        game: &Playthrough,
        reminder: Option<&Reminder>,
        context: &Context,
    ) -> Rect {
        let (pane, cursor) = (&self.pane, self.cursor(game));
        // Only one set of colours is shown, since two at once would say nothing.
        let sketch = sketch_of(game);
        let sketched = sketch
            .map(|sketch| overlays(&sketch.cells, game.session().size(), pane.widget.as_ref()));
        let mut tints = match reminder {
            Some(reminder) if !self.coach.shows_odds() => {
                reminders::tints(reminder, game, pane, cursor, surface.theme)
            }
            _ => Tints::new(),
        };
        let guided = game
            .instruction()
            .and_then(|told| told.errand)
            .map_or(Vec::new(), |errand| errand.cells);
        // One cell gets the pointer instead, which leaves its own colour in view.
        if guided.len() > 1 {
            tints = guided
                .iter()
                .map(|&cell| (cell, TileRole::Advised))
                .collect();
        }
        let (mut run_mark, mut run_cells) = (None, Vec::new());
        if let Some(drag @ BoardInput::Drag(_, cells)) = &self.drag {
            match game.controls().respond(drag) {
                Some(Intent::Pencil(_)) => (run_mark, run_cells) = game.plan_run(cells),
                Some(_) => {
                    tints = cells
                        .iter()
                        .map(|&cell| (cell, TileRole::Advised))
                        .collect()
                }
                None => {}
            }
        }
        let usual = |cell| Overlay {
            half: None,
            cover: self.coach.cover(game, pane.widget.as_ref(), cell),
            tint: pane
                .effect_at(cell, context.now)
                .or(tints.get(&cell).copied()),
            mark: if run_cells.contains(&cell) {
                run_mark
            } else {
                game.mark_at(cell)
            },
        };
        let wrong_mark = game.hint().and_then(|hint| hint.wrong_mark);
        let overlay = |cell| match &sketched {
            Some(_) if wrong_mark.is_some_and(|(marked, _)| marked == cell) => Overlay {
                tint: Some(TileRole::Enemy),
                mark: game.mark_at(cell),
                ..Overlay::default()
            },
            Some(sketched) => Overlay {
                mark: game.mark_at(cell),
                ..sketched[cell].clone()
            },
            None => usual(cell),
        };
        let mut layout = pane.layout(game.record(), surface.theme, context.now);
        if let Some(time) = running_time(game, context) {
            layout.caption =
                Phrase::dim("Time ").then(Tone::Strong, Seconds::from(time).to_string());
        }
        layout.board.lit_lines = sketch.map_or(&[], |sketch| &sketch.lines);
        layout.board.overlay = &overlay;
        layout.board.cursor = cursor;
        layout.board.advised = match guided[..] {
            [cell] if sketch.is_none() => Some(cell),
            _ => game.hint().and_then(|hint| hint.answer()),
        };
        layout.is_teaching |= game.lesson().is_some();
        layout.message = match &self.remark {
            Some(remark) => remark.clone(),
            None => self.coach.message(game, layout.message),
        };
        let mut state = pane.cursor.board;
        let side = surface.board(&layout, area, &mut state);
        self.pane.cursor.board = state;
        self.pane.draw_captions(surface, context.now);
        side
    }
}

/// A step of a lesson or an island, with the player's own key for it.
fn guide_card(told: Instruction, context: &Context) -> Card {
    let how = told
        .errand
        .map(|errand| context.prompt_for(errand.control.into(), &errand.effect));
    Card::new(told.heading)
        .toned(told.tone)
        .with_lines([told.words.into()].into_iter().chain(how))
}

fn banner_card(banner: Banner, context: &Context) -> Card {
    let line = |Tip(control, effect): Tip| {
        let key = Keys::from(control).main_name(&context.config().keys);
        Phrase::new(Tone::Accent, key).plain(format!(" {effect}"))
    };
    Card::new(banner.title)
        .toned(Tone::Warm)
        .with_lines(banner.tips.into_iter().map(line))
}

/// What a hint draws, as far as it has been told.
fn sketch_of(game: &Playthrough) -> Option<&Sketch> {
    game.hint()?.page.sketch.as_ref()
}

/// Returns the rest of the side.
fn draw_cost_of_help(surface: &mut Surface, side: Rect) -> Rect {
    if side.height < LINES_FOR_A_NOTE || side.is_empty() {
        return side;
    }
    let note = surface
        .theme
        .paragraph([&Phrase::dim(COST_OF_HELP)])
        .centered();
    let [rest, bottom] = split_bottom(side, length(note.line_count(side.width)));
    surface.render(note, bottom);
    rest
}
