//! The list of a game's modes, in their groups, each with a word on how the player has done.

use ratatui::layout::{Position, Rect};

use super::choices::Choices;
use crate::stats::{Past, scorecard};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Message, StoredGames, Surface};

const NAME_WIDTH: usize = 11;

pub fn draw(
    surface: &mut Surface,
    area: Rect,
    modes: &[Choices],
    chosen: usize,
    stored: &StoredGames,
) {
    let (mut lines, mut last_group) = (area.rows(), None);
    for (index, choices) in modes.iter().enumerate() {
        let group = choices.draft.game.group_of(choices.draft.mode).heading();
        if last_group != Some(group) {
            let gap = usize::from(last_group.is_some());
            let Some(line) = lines.nth(gap) else { return };
            surface.line(&Phrase::dim(format!("  {group}")), line);
            last_group = Some(group);
        }
        let Some(line) = lines.next() else { return };
        let (mark, tone) = if index == chosen {
            ("▶", Tone::Accent)
        } else {
            (" ", Tone::Strong)
        };
        let room = usize::from(line.width).saturating_sub(NAME_WIDTH + 2);
        let note = notes(choices, stored)
            .into_iter()
            .find(|note| note.chars().count() <= room);
        let name = Phrase::new(
            tone,
            format!("{mark} {:NAME_WIDTH$}", choices.draft.mode.name),
        );
        surface.line(&name.then(Tone::Dim, note.unwrap_or_default()), line);
        surface.clicks.add(line, Message::Row(index));
        if index == chosen {
            surface.focus(Position::new(line.x + 2, line.y));
        }
    }
}

/// What could stand beside a mode's name, the fullest first.
fn notes(choices: &Choices, stored: &StoredGames) -> Vec<String> {
    let (draft, history) = (&choices.draft, &stored.history);
    if draft.mode == draft.game.original() {
        return vec![draft.size().to_string()];
    }
    let Some(standing) = choices.standing(history) else {
        return Vec::from_iter(draft.mode.group.noun().map(|noun| format!("a {noun}")));
    };
    vec![scorecard(draft.mode).headline(&standing)]
}
