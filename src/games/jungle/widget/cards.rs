//! The cards beside the jungle.

use super::super::name::Name;
use super::super::rules::{Animals, View};
use super::super::{menu, reminders, reports};
use super::portraits::{self, Animal};
use super::role_of;
use crate::engine::rules::{Bookkeeping, Report};
use crate::graphics::{Card, KeyList, Legend, Meter, Part, Portrait, Tile, TileRole};
use crate::text::{Phrase, Tone};

pub fn all(view: &View, secret: Option<&Animals>, bookkeeping: Bookkeeping) -> Vec<Card> {
    if let Some(animals) = view.building() {
        return vec![
            Card::new("Menu").with(Part::Keys(keys(view))),
            Card::list(reports::placed(animals)),
        ];
    }
    let mut cards = Vec::new();
    if let Some(left) = view.steps_left() {
        let meter = Meter {
            filled: left,
            total: left + view.steps,
        };
        cards.push(Card::new(format!("Steps: {left} of {}", meter.total)).with(Part::Meter(meter)));
    }
    if let Some(calls) = reports::calls(view) {
        let noted = reminders::latest_calls(view);
        let is_noted = bookkeeping == Bookkeeping::On && !noted.lines.is_empty();
        cards.push(Card::text(if is_noted { noted } else { calls }));
    }
    cards.extend(reports::missed(view, secret).map(Card::list));
    let is_playing = !view.status().is_over();
    if is_playing {
        cards.push(
            Card::new("Menu")
                .with(Part::Keys(keys(view)))
                .with(Part::Legend(legend(view, bookkeeping))),
        );
    }
    let observed = reports::observed(view);
    let card = match view
        .observed
        .latest()
        .filter(|name| Animal::named(name.as_str()).is_some())
    {
        Some(name) => with_portrait(observed.clone(), name).or(Card::list(observed)),
        None => Card::list(observed),
    };
    // An animal that has just been found matters more than the menu.
    let is_face_to_face = is_playing && view.sightings.contains_key(&view.position);
    cards.insert(cards.len() - usize::from(is_face_to_face), card);
    cards
}

fn with_portrait(observed: Report, name: &Name) -> Card {
    const MOST_LISTED: usize = 6;
    let is_latest = |line: &Phrase| line.to_string() == name.as_str();
    let mut lines = vec![Phrase::new(Tone::Accent, name.as_str())];
    lines.extend(
        observed
            .lines
            .into_iter()
            .filter(|line| !is_latest(line))
            .take(MOST_LISTED - 1),
    );
    let name = name.clone();
    let paint = Box::new(move |brush: &mut crate::graphics::art::Brush| {
        portraits::portrait(name.as_str(), brush)
    });
    Card::new(observed.title).with(Part::Portrait(Portrait {
        paint,
        lines,
        text_width: 8,
    }))
}

fn keys(view: &View) -> KeyList {
    // An expedition needs the room, and the footer already says how to walk.
    let steps = if view.quest.is_none() {
        menu::steps(view)
    } else {
        Vec::new()
    };
    KeyList(
        [steps, menu::commands(view)]
            .concat()
            .iter()
            .map(|item| (item.key, item.label))
            .collect(),
    )
}

fn legend(view: &View, bookkeeping: Bookkeeping) -> Legend {
    let entry = |letter, meaning| (Tile::new(letter, role_of(letter)), meaning);
    if view.quest.is_none() {
        return Legend(vec![
            entry('@', "you"),
            entry('O', "explored"),
            entry('*', "unexplored"),
        ]);
    }
    Legend(match bookkeeping {
        Bookkeeping::On => vec![
            (Tile::new(':', TileRole::Glade), "heard"),
            entry('*', "unheard"),
            entry('O', "trail"),
            entry('#', "water"),
        ],
        Bookkeeping::Off => vec![
            entry('@', "you"),
            entry('*', "unexplored"),
            entry('O', "trail"),
            entry('#', "water"),
        ],
    })
}
