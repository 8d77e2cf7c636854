//! The cards beside the jungle.

use super::super::name::Name;
use super::super::rules::{Animals, View};
use super::super::{menu, reminders, reports};
use super::portraits::{self, Animal};
use super::role_of;
use crate::engine::rules::{Bookkeeping, Report};
use crate::graphics::{Brush, Card, KeyList, Legend, Meter, Part, Portrait, Tile, TileRole};
use crate::text::{Phrase, Tone, count};

/// The names that fit beside a portrait.
const MOST_LISTED: usize = 6;

pub fn all(view: &View, secret: Option<&Animals>, bookkeeping: Bookkeeping) -> Vec<Card> {
    let menu = Card::new("Menu").with(Part::Keys(keys(view)));
    if let Some(animals) = view.building() {
        return vec![menu, Card::list(reports::placed(animals))];
    }
    let mut cards = Vec::new();
    if let Some(filled) = view.steps_left() {
        let total = filled + view.steps;
        let meter = Part::Meter(Meter { filled, total });
        cards.push(Card::new(format!("{} left", count(filled, "step"))).with(meter));
    }
    cards.extend(calls(view, bookkeeping));
    cards.extend(reports::missed(view, secret).map(Card::list));
    let is_playing = !view.status().is_over();
    if is_playing && view.quest.is_none() {
        cards.push(menu.with(Part::Legend(sandbox_legend())));
    }
    let observed = reports::observed(view);
    cards.push(match view.observed.latest() {
        Some(_) if view.observed.len() > MOST_LISTED => Card::list(observed),
        Some(name) if Animal::named(name.as_str()).is_some() => {
            with_portrait(observed.clone(), name).or(Card::list(observed))
        }
        _ => Card::list(observed),
    });
    if is_playing && view.quest.is_some() {
        cards.push(Card::new("Legend").with(Part::Swatches(ground_legend(view, bookkeeping))));
    }
    cards
}

pub fn calls(view: &View, bookkeeping: Bookkeeping) -> Option<Card> {
    let (heard, noted) = (reports::calls(view)?, reminders::latest_calls(view));
    let is_noted = bookkeeping == Bookkeeping::On && !noted.lines.is_empty();
    let card = Card::text(if is_noted { noted } else { heard.clone() });
    Some(card.or(Card::list(heard)))
}

/// The list of observed animals, beside a picture of the latest.
fn with_portrait(observed: Report, name: &Name) -> Card {
    let mut lines = observed.lines;
    if let Some(latest) = lines
        .iter()
        .rposition(|line| line.to_string() == name.as_str())
    {
        lines[latest] = Phrase::new(Tone::Accent, name.as_str());
    }
    let name = name.clone();
    let paint = Box::new(move |brush: &mut Brush| portraits::portrait(name.as_str(), brush));
    Card::new(observed.title).with(Part::Portrait(Portrait {
        paint,
        lines,
        text_width: 8,
    }))
}

fn keys(view: &View) -> KeyList {
    let items = [menu::steps(view), menu::commands(view)].concat();
    KeyList(items.iter().map(|item| (item.key, item.label)).collect())
}

fn entry(letter: char, meaning: &'static str) -> (Tile, &'static str) {
    (Tile::new(letter, role_of(letter)), meaning)
}

fn sandbox_legend() -> Legend {
    Legend(vec![entry('O', "explored"), entry('*', "unexplored")])
}

fn ground_legend(view: &View, bookkeeping: Bookkeeping) -> Legend {
    let mut entries = match bookkeeping {
        Bookkeeping::On => vec![
            entry('*', "could be"),
            (Tile::new('·', TileRole::Forest), "clear"),
        ],
        Bookkeeping::Off => vec![entry('*', "jungle")],
    };
    entries.extend([entry('O', "trail"), entry('#', "water")]);
    if bookkeeping == Bookkeeping::On && !view.calls().is_empty() {
        entries.push((Tile::new('*', TileRole::Lit), "a caller"));
    }
    Legend(entries)
}
