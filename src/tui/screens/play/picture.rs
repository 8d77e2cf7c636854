//! Draws a game in play.

use ratatui::layout::Rect;

use super::Play;
use crate::config::keys::{Action, Key, Keymap};
use crate::engine::grid::Direction;
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::screen::{Keys, Message};
use crate::tui::widgets::board::{Board, Viewport};
use crate::tui::widgets::cards::{Button, Card};
use crate::tui::widgets::footer;
use crate::tui::widgets::stage::Stage;

pub fn draw(
    play: &Play,
    canvas: &mut Canvas,
    area: Rect,
    viewport: &mut Viewport,
    context: &Context,
) {
    let (session, tags) = (play.session(), play.autosaved.tags());
    let setup = session.setup();

    let odds = play.coaching.odds_panel(session, play.cursor);
    let buttons = match &play.ending {
        Some(ending) => ending.buttons(viewport, context),
        None => menu_buttons(play, &context.config().keys),
    };
    let mut cards = Vec::from_iter(odds.iter().chain(&play.scene.panels).map(Card::panel));
    let menu = Card::buttons("Menu", &[], &buttons, None);
    match &play.ending {
        Some(ending) => cards.insert(0, ending.card(&buttons)),
        None if play.is_walking() => cards.push(menu),
        None if !buttons.is_empty() => cards.insert(0, menu),
        None => {}
    }
    cards.extend(Card::legend(&play.scene.legend));

    let has_cursor = play.ending.as_ref().map_or(!play.is_walking(), |ending| ending.is_looking);
    let tiles = play.coaching.heat_map().unwrap_or(&play.scene.board);
    let board = Board {
        cursor: has_cursor.then_some(play.cursor),
        advised: play.coaching.hint(session).map(|advice| advice.choice.cell),
        focus: play.cursor,
        effect: &|cell| play.effects.as_ref()?.ink(cell, context.now),
        ..Board::new(tiles, Some(setup.game.labels))
    };
    let daily = tags.daily.map(|date| format!("{} · daily {date}", setup.mode.name));
    Stage {
        title: setup.game.title,
        subtitle: daily.unwrap_or_else(|| setup.variant()),
        tag: if tags.assistance.is_empty() { "" } else { "assisted" },
        status: session.progress(),
        caption: Phrase::new(Tone::Dim, play.code.as_deref().map(caption).unwrap_or_default()),
        board,
        cards,
        message: &play.message,
    }
    .draw(canvas, area, viewport);
}

/// As much as fits above the narrowest cards.
fn caption(code: &str) -> String {
    match code.len() {
        ..=19 => format!("Code {code}"),
        20..=24 => code.into(),
        _ => "The help has the code".into(),
    }
}

/// The game's own menu.
fn menu_buttons(play: &Play, keymap: &Keymap) -> Vec<Button> {
    let ways = [
        (Action::Up, Direction::Up),
        (Action::Left, Direction::Left),
        (Action::Down, Direction::Down),
        (Action::Right, Direction::Right),
    ];
    let steps = ways.into_iter().filter(|_| play.is_walking()).map(|(action, direction)| {
        // The footer has the arrows, so these show the letters.
        let names = footer::names(Keys::Of(action), keymap);
        let key = names.get(1).or(names.first()).map(|name| capitalise(name)).unwrap_or_default();
        Button { key, label: capitalise(&direction.to_string()), message: Message::Action(action) }
    });
    let commands = play.controls.commands.iter().map(|command| Button {
        key: command.key.to_uppercase().to_string(),
        label: command.label.into(),
        message: Message::Key(Key::Char(command.key)),
    });
    steps.chain(commands).collect()
}
