//! A page of Learn: the chart of one voyage, above a few words on the chosen island.

use ratatui::layout::{Margin, Rect};

use crate::engine::game::{Island, NamedBoard, Voyage};
use crate::graphics::{ChartedIsland, SeaChart, Themed, split_bottom};
use crate::stats::{Finish, Logbook};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{Message, StoredGames, Surface};

/// "4 of 12 · 3 ★".
pub fn status(logbook: &Logbook) -> Phrase {
    let (solved, all) = (logbook.solved(), logbook.voyage.islands().len());
    Phrase::dim(format!("{solved} of {all} · "))
        .then(Tone::Accent, format!("{} ★", logbook.stars()))
}

fn chart(logbook: &Logbook, chosen: &Island) -> SeaChart {
    let charted = |island: &Island| {
        let finish = logbook.finish(island);
        let sign = finish.map(|finish| format!(" {}", finish.sign()));
        ChartedIsland {
            label: format!("{}{}", island.number, sign.unwrap_or_default()),
            area: island.size().area(),
            is_solved: finish.is_some(),
        }
    };
    SeaChart {
        islands: logbook.voyage.islands().iter().map(charted).collect(),
        chosen: chosen.number - 1,
    }
}

pub fn draw(
    surface: &mut Surface,
    page: Rect,
    voyage: Voyage,
    chosen: &'static Island,
    stored: &StoredGames,
) {
    let logbook = stored.history.logbook(voyage);
    let [sea, below] = split_bottom(page, 5);
    let chart = chart(&logbook, chosen);
    surface.render(Themed(&chart, surface.theme), sea);
    for index in 0..chart.islands.len() {
        let island = chart.place(index, sea).outer(Margin::new(0, 1));
        surface
            .clicks
            .add(island.intersection(sea), Message::Row(index));
    }
    surface.focus(chart.place(chart.chosen, sea).as_position());

    let inside = surface.panel(below, &chosen.title(), Tone::Accent);
    let [idea, facts] = split_bottom(inside, 1);
    let words = if chosen.steps.is_empty() {
        chosen.idea.as_str().into()
    } else {
        Phrase::from(format!(
            "The rules of {}, a logic puzzle of {}, step by step on the board.",
            voyage.mode.name, voyage.game.title
        ))
    };
    surface.text(&words, idea);
    let is_begun = stored
        .saved_on(NamedBoard::Island(voyage, chosen))
        .is_some();
    let state = match logbook.finish(chosen) {
        _ if is_begun => Phrase::new(Tone::Cool, "begun"),
        Some(Finish::Clean) => Finish::Clean.phrase(),
        Some(_) => Phrase::new(Tone::Good, "✓ solved, but no star yet"),
        None => Phrase::dim("a clean win earns a star"),
    };
    let technique = Phrase::new(Tone::Strong, capitalise(&chosen.technique));
    let start = technique.then(Tone::Dim, format!(" · {} · ", chosen.size()));
    surface.line(&start.followed_by(state), facts);
}
