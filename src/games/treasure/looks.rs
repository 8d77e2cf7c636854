//! Treasure Hunt as a picture.

use std::collections::BTreeMap;

use super::rules::{Aftermath, Clue, Dig, Secret, TreasureHunt, View, Watch};
use super::{LABELS, notation, odds};
use crate::engine::controls::{Controls, Steering};
use crate::engine::grid::{Cell, Grid};
use crate::engine::rules::Looks;
use crate::engine::scene::{Aids, Cue, Panel, Scene, Tile, TileRole};
use crate::text::{Phrase, Tone, count};

/// How many of a pirate's latest steps the revealed map shows.
const TRAIL: usize = 6;

impl Looks for TreasureHunt {
    fn scene(view: &View, secret: Option<&Secret>, aids: Aids) -> Scene {
        let open = odds::open_cells(view);
        let mut board = Grid::from_fn(view.size(), |cell| match view.clues[cell] {
            Some(clue) => clue_tile(clue),
            None if open[cell] || aids == Aids::Hidden => Tile::new('~', TileRole::Sea),
            None => ruled_out(),
        });
        let last_mark = match secret {
            Some(secret) => reveal(&mut board, view, secret, aids),
            None => mark_pirates(&mut board, view, aids),
        };
        let legend = vec![
            (clue_tile(Clue::Treasure), "treasure"),
            (pirate(), "pirate"),
            (clue_tile(Clue::Hot), "one near"),
            (clue_tile(Clue::Cold), "none near"),
            (ruled_out(), "ruled out"),
            last_mark,
        ];
        let left = Phrase::from(format!("{} left to find", view.left));
        let treasure =
            Panel::new("Treasure", [left]).with_gauge(view.treasures - view.left, view.treasures);
        let log = view.log.iter().enumerate().rev().map(|(index, dig)| log_line(index, dig));
        let panels =
            vec![treasure, pirate_panel(view, secret), Panel::list("Log", log, "No digs yet")];
        Scene {
            board,
            focus: view.log.last().map(|dig| dig.cell),
            panels,
            legend,
            notes: BTreeMap::new(),
        }
    }

    fn controls(_: &View) -> Controls {
        Controls { steering: Steering::Aim { verb: "dig" }, commands: Vec::new() }
    }

    fn cues(dig: &Dig) -> Vec<Cue> {
        let first = match dig.aftermath {
            Aftermath::Won => Cue::Win(dig.cell),
            Aftermath::Captured => Cue::Capture(dig.cell),
            _ => Cue::Dig(dig.cell),
        };
        dig.sighting().iter().copied().map(Cue::Sighting).chain([first]).collect()
    }
}

fn clue_tile(clue: Clue) -> Tile {
    let ink = match clue {
        Clue::Treasure => TileRole::Prize,
        Clue::Hot => TileRole::Hot,
        Clue::Cold => TileRole::Cold,
    };
    Tile::new(clue.letter(), ink)
}

fn ruled_out() -> Tile {
    Tile::new('·', TileRole::Empty)
}

fn pirate() -> Tile {
    Tile::new('P', TileRole::Enemy)
}

/// Returns the legend of the marks it made.
fn mark_pirates(board: &mut Grid<Tile>, view: &View, aids: Aids) -> (Tile, &'static str) {
    let threat = Tile::new('!', TileRole::Threat);
    let is_in_sight = !view.in_sight().is_empty();
    if view.crew.watch == Watch::LookoutWithChart || (is_in_sight && aids == Aids::Shown) {
        let reach = view.whereabouts.reach();
        view.undug()
            .filter(|&cell| reach.contains(cell))
            .for_each(|cell| board[cell] = threat.clone());
    }
    view.in_sight().iter().for_each(|&cell| board[cell] = pirate());
    (threat, "in reach")
}

/// Returns the legend of the marks it made.
fn reveal(
    board: &mut Grid<Tile>,
    view: &View,
    secret: &Secret,
    aids: Aids,
) -> (Tile, &'static str) {
    for patrol in secret.patrols.iter().filter(|_| aids == Aids::Shown) {
        for (&from, &to) in
            patrol.iter().zip(patrol.iter().skip(1)).skip(patrol.len().saturating_sub(TRAIL))
        {
            let arrow = from.direction_to(to).arrow();
            board[from] = match view.clues[from] {
                Some(clue) => Tile::new(format!("{}{arrow}", clue.letter()), clue_tile(clue).ink),
                None => Tile::new(arrow, TileRole::Threat),
            };
        }
    }
    for missed in secret.treasures.marked().filter(|&cell| view.clues[cell].is_none()) {
        board[missed] = if aids == Aids::Shown {
            Tile::new("(X)", TileRole::Player)
        } else {
            clue_tile(Clue::Treasure)
        };
    }
    for cell in secret.pirates() {
        board[cell] =
            if secret.treasures[cell] { Tile::new("PX", TileRole::Enemy) } else { pirate() };
    }
    (Tile::new('→', TileRole::Threat), "his trail")
}

fn pirate_panel(view: &View, secret: Option<&Secret>) -> Panel {
    let danger = |text: String| Phrase::new(Tone::Danger, text);
    let dim = |text: &str| Phrase::new(Tone::Dim, text);
    let revealed: Vec<Cell> = secret.iter().flat_map(|secret| secret.pirates()).collect();
    let lines = match view.last_sighting() {
        _ if view.crew.pirates == 0 => vec![dim("None on this map")],
        _ if !revealed.is_empty() => vec![danger(format!("At {}", notation::cells(&revealed)))],
        None => vec!["Not seen yet".into(), dim("Shows after a hot dig")],
        Some((digs, cells)) if digs == view.log.len() => {
            vec![
                danger(format!("In sight at {}", notation::cells(cells))),
                dim("One step each dig"),
            ]
        }
        Some((digs, cells)) => vec![
            format!("Last seen at {}", notation::cells(cells)).into(),
            dim(&format!("{} ago", count(view.log.len() - digs, "step"))),
        ],
    };
    Panel::new(if view.crew.pirates == 1 { "Pirate" } else { "Pirates" }, lines)
}

fn log_line(index: usize, dig: &Dig) -> Phrase {
    let (tone, word) = match dig.clue {
        _ if dig.aftermath == Aftermath::Captured => (Tone::Danger, "Captured"),
        Clue::Treasure => (Tone::Accent, "Treasure!"),
        Clue::Hot => (Tone::Warm, "Hot"),
        Clue::Cold => (Tone::Cool, "Cold"),
    };
    Phrase::new(Tone::Dim, format!("{:<2} ", index + 1))
        .plain(format!("{:<3} ", LABELS.name(dig.cell)))
        .then(tone, word)
}
