//! Battleship as a picture.

use super::rules::{Battleship, Outcome, Reading, Secret, Shot, Trend, Variant, View};
use super::{LABELS, notation};
use crate::engine::controls::{Controls, Steering};
use crate::engine::grid::Grid;
use crate::engine::rules::{Looks, Status};
use crate::engine::scene::{Aids, Cue, Panel, Scene, Tile, TileRole};
use crate::text::{Phrase, Tone, count, list};

impl Looks for Battleship {
    fn scene(view: &View, secret: Option<&Secret>, aids: Aids) -> Scene {
        let readings = readings(view);
        let board = match secret {
            Some(secret) => revealed(&readings, secret, aids),
            None => Grid::from_fn(view.size, |cell| tile(readings[cell], aids)),
        };
        let log =
            view.log.iter().enumerate().rev().map(|(index, shot)| log_line(view, index, shot));
        let panels = vec![status_panel(view, secret), Panel::list("Log", log, "No shots yet")];
        let note = |shot: &Shot| {
            let text = format!(
                "{} {}.",
                LABELS.name(shot.cell),
                notation::sentence(view.variant, shot.reading)
            );
            (shot.cell, Phrase::from(text))
        };
        let notes = view.log.iter().map(note).collect();
        Scene { board, focus: view.previous_shot(), panels, legend: legend(view, secret), notes }
    }

    fn controls(_: &View) -> Controls {
        Controls { steering: Steering::Aim { verb: "fire" }, commands: Vec::new() }
    }

    fn cues(&Outcome { shot, status }: &Outcome) -> Vec<Cue> {
        vec![match status {
            Status::Won => Cue::Win(shot.cell),
            Status::Lost => Cue::Capture(shot.cell),
            _ if shot.reading == Reading::Hit => Cue::Dig(shot.cell),
            _ => Cue::Splash(shot.cell),
        }]
    }
}

/// Each cell's latest reading. A wreck stays a wreck, even if it is fired at again.
pub fn readings(view: &View) -> Grid<Option<Reading>> {
    let mut readings = Grid::filled(view.size, None);
    for shot in &view.log {
        if readings[shot.cell] != Some(Reading::Hit) {
            readings[shot.cell] = Some(shot.reading);
        }
    }
    readings
}

pub fn letter(reading: Option<Reading>) -> char {
    match reading {
        None => 'X',
        Some(Reading::Hit) => '0',
        Some(_) => 'M',
    }
}

fn tile(reading: Option<Reading>, aids: Aids) -> Tile {
    let (reminder, ink) = match reading {
        None => (String::new(), TileRole::Deep),
        Some(Reading::Hit) => (String::new(), TileRole::Prize),
        Some(Reading::Trend(Trend::Warmer)) => ("+".into(), TileRole::Hot),
        Some(Reading::Trend(Trend::Colder)) => ("-".into(), TileRole::Cold),
        Some(Reading::Trend(Trend::Same)) => ("=".into(), TileRole::Miss),
        Some(Reading::Steps(steps @ ..100)) => (steps.to_string(), TileRole::Miss),
        Some(_) => (String::new(), TileRole::Miss),
    };
    Tile::new(
        format!("{}{}", letter(reading), if aids == Aids::Shown { &reminder } else { "" }),
        ink,
    )
}

fn revealed(readings: &Grid<Option<Reading>>, secret: &Secret, aids: Aids) -> Grid<Tile> {
    let mut board = Grid::from_fn(readings.size(), |cell| {
        let ink = if readings[cell].is_some() { TileRole::Miss } else { TileRole::Deep };
        Tile::new(secret.numbers[cell], ink)
    });
    let sunk = readings
        .cells_where(|&reading| reading == Some(Reading::Hit))
        .map(|cell| (cell, TileRole::Prize));
    let ships: Vec<_> =
        sunk.chain(secret.afloat.iter().map(|ship| (ship.cell, TileRole::Enemy))).collect();
    if aids == Aids::Shown {
        let onward = secret.wake.iter().skip(1).chain(ships.first().map(|(cell, _)| cell));
        for (&from, &to) in secret.wake.iter().zip(onward) {
            board[from] = Tile::new(from.direction_to(to).arrow(), TileRole::Threat);
        }
        ships.into_iter().for_each(|(cell, ink)| board[cell] = Tile::new("<0>", ink));
    }
    board
}

fn status_panel(view: &View, secret: Option<&Secret>) -> Panel {
    let fired = view.log.len();
    let shots = match view.shots_left {
        Some(left) => format!("{} left of {}", count(left, "shot"), left + fired),
        None => format!("{fired} fired, no limit"),
    };
    let ships = match secret.filter(|_| view.afloat > 0) {
        Some(secret) => {
            let cells = list(secret.afloat.iter().map(|ship| LABELS.name(ship.cell)), "and");
            Phrase::new(Tone::Danger, format!("Afloat at {cells}"))
        }
        None => Phrase::new(Tone::Dim, format!("{} afloat", count(view.afloat, "ship"))),
    };
    let panel = Panel::new("Shots", [shots.into(), ships]);
    match view.shots_left {
        Some(left) => panel.with_gauge(left, left + fired),
        None => panel,
    }
}

fn log_line(view: &View, index: usize, shot: &Shot) -> Phrase {
    let (tone, reading) = match shot.reading {
        Reading::Hit => (Tone::Accent, "sunk".into()),
        Reading::Off { rows, cols } => {
            (Tone::Cool, format!("{}, {}", count(rows, "row"), count(cols, "col")))
        }
        Reading::Miss => (Tone::Plain, "miss".into()),
        Reading::Trend(trend @ Trend::Warmer) => (Tone::Warm, trend.to_string()),
        Reading::Trend(trend) => (Tone::Cool, trend.to_string()),
        Reading::Steps(steps) => (Tone::Cool, count(steps, "step")),
    };
    // These readings are long, and their order does not matter.
    let number =
        if view.variant == Variant::Classic { String::new() } else { format!("{:<2} ", index + 1) };
    Phrase::new(Tone::Dim, number).plain(format!("{} ", LABELS.name(shot.cell))).then(tone, reading)
}

fn legend(view: &View, secret: Option<&Secret>) -> Vec<(Tile, &'static str)> {
    let entry = |reading, meaning| (tile(Some(reading), Aids::Shown), meaning);
    if secret.is_some() {
        let wake = (view.variant == Variant::Runner)
            .then(|| (Tile::new('→', TileRole::Threat), "its course"));
        return [entry(Reading::Hit, "ship")].into_iter().chain(wake).collect();
    }
    let own = match view.variant {
        Variant::Classic => vec![entry(Reading::Miss, "miss")],
        Variant::Warmer => vec![
            entry(Reading::Trend(Trend::Same), "same"),
            entry(Reading::Trend(Trend::Warmer), "warmer"),
            entry(Reading::Trend(Trend::Colder), "colder"),
        ],
        Variant::Runner => vec![entry(Reading::Steps(3), "3 steps")],
        Variant::Fleet => {
            vec![entry(Reading::Hit, "sunk"), entry(Reading::Steps(3), "3 steps")]
        }
    };
    [(tile(None, Aids::Shown), "hidden")].into_iter().chain(own).collect()
}
