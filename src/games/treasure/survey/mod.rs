//! Survey, the logic puzzle of Treasure Hunt: numbers count the treasures around them, and proving a
//! cell empty uncovers its number.

mod chart;
mod coach;
mod controls;
mod generator;
mod notation;
mod rules;
mod site;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

pub use rules::{Outcome, Survey, SurveyView};

use super::{LABELS, TREASURES};
use crate::engine::board::{Drawing, Size};
use crate::engine::game::{
    GameState, Island, LEVEL, LEVEL_COUNT, Levels, Mode, Recipe, Standard, with_coach,
};
use crate::engine::logic::modes;
use crate::engine::logic::sheet::Terms;
use crate::engine::logic::solver::{Design, Ladder, Level, Tier};
use crate::text::Fault;
use site::Site;

/// The side and the treasures of each level's standard board.
const SIDES: [usize; LEVEL_COUNT] = [6, 7, 8, 9, 9];
const HOARDS: [usize; LEVEL_COUNT] = [9, 14, 20, 26, 26];

pub const MODE: Mode = Mode {
    known_as: Some("a Minesweeper with no guessing"),
    counts: &[
        (&LEVEL, Standard::Always(1)),
        (&TREASURES, Standard::Fitted(usual_treasures)),
    ],
    commands: "piece CELL for a treasure, empty CELL to uncover a number, finish CELL or clues",
    help: include_str!("../../../../assets/help/survey.txt"),
    check,
    deal: Some(deal),
    islands: Some(|| &ISLANDS),
    ..modes::mode(
        "survey",
        "Numbers count the treasures around them.",
        Levels {
            sizes: &const { modes::squares(SIDES) },
            is_square: false,
            needs: modes::BY_TIER,
        },
        start,
    )
};

static ISLANDS: LazyLock<Vec<Island>> =
    LazyLock::new(|| Island::read_all(include_str!("../../../../assets/islands/survey.toml")));

static TERMS: Terms = Terms {
    labels: LABELS,
    piece: "treasure",
    a_piece: "a treasure",
    empty: "empty",
    shows_totals: true,
    area_name: |_| "",
};

fn room_for_treasures(size: Size) -> RangeInclusive<usize> {
    size.area() / 16 + 1..=size.area() * 2 / 5
}

/// The level's own number or, on a size that does not take it, as many as lie as thickly.
fn usual_treasures(level: usize, size: Size) -> usize {
    let (own, side) = (HOARDS[level - 1], SIDES[level - 1]);
    if room_for_treasures(size).contains(&own) {
        own
    } else {
        (own * size.area() / (side * side)).max(1)
    }
}

fn check(recipe: &Recipe) -> Result<(), Fault> {
    modes::check_sides(recipe, 5..=12)?;
    let (size, treasures) = (recipe.size(), recipe.value(&TREASURES));
    let (least, most) = room_for_treasures(size).into_inner();
    if !recipe.board.is_drawn() && !(least..=most).contains(&treasures) {
        let cause =
            format!("a survey of {size} has from {least} to {most} treasures, not {treasures}");
        return Err(Fault::new(cause, "Change the treasures or the size."));
    }
    Ok(())
}

fn deal(recipe: &Recipe) -> Result<Drawing, Fault> {
    let level = Level::numbered(recipe.value(&LEVEL));
    let site = modes::deal(recipe, &level, |dice| {
        Some(Site::random(recipe.size(), recipe.value(&TREASURES), dice))
    })?;
    Ok(chart::draw(&site))
}

fn start(recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let site = chart::read(modes::drawing_of(recipe)?)?;
    if recipe.board.is_drawn() {
        let mut walk = site.walk();
        walk.go_on(&Ladder::FIRST, Tier::WhatIf);
        if !walk.is_solved() {
            return Err(Fault::new(
                "the board cannot be solved without a guess",
                "Give it more clues.",
            ));
        }
    }
    Ok(with_coach(Survey::new(site), coach::SurveyCoach))
}
