//! Deals the puzzles of `habitats` and `pairs`. A seed gives the same one in every release, so nothing
//! in this folder may change what it draws or keeps.

mod briefs;
mod first;
mod landscape;
mod planting;

use super::figures::Figure;
use super::stars::Stars;
use crate::engine::board::Drawing;
use crate::engine::game::{LEVEL, Levels, Recipe, RulesVersion};
use crate::engine::logic::modes;
use crate::engine::logic::paper::PaperKind;
use crate::engine::logic::solver::{Brief, Design, Level, Puzzle, Tier};
use crate::text::Fault;
use first::Jungle;
use landscape::{Landscape, Terrain};

pub const FIRST_LEVELS: Levels = Levels {
    sizes: &modes::squares([5, 7, 8, 9, 9]),
    is_square: true,
    needs: modes::BY_TIER,
};

/// Below 7×7, there are too few boards round a figure for a level not to repeat itself.
pub const LEVELS: Levels = Levels {
    sizes: &modes::squares([7, 7, 8, 9, 9]),
    is_square: true,
    needs: &[
        "a gentle start",
        "two clues at a time",
        "counting habitats",
        "counting, often",
        "counting three or more",
    ],
};

pub const PAIRS_LEVELS: Levels = Levels {
    sizes: &modes::squares([9, 10, 10]),
    is_square: true,
    needs: &[
        "fitting two in a habitat",
        "counting across lines",
        "the hardest counting",
    ],
};

/// A smaller habitat all but gives its animal away. Only the first level of `habitats` is so kind.
const LEAST_CELLS: usize = 3;
const LEAST_CELLS_AT_FIRST: usize = 2;

pub struct Dealt {
    puzzle: Puzzle,
    figure: Option<&'static str>,
}

impl Dealt {
    pub fn drawn_as(self, kind: &PaperKind) -> Drawing {
        Drawing {
            figure: self.figure.map(String::from),
            ..kind.draw(&self.puzzle)
        }
    }
}

pub fn habitats(recipe: &Recipe) -> Result<Dealt, Fault> {
    if recipe.rules == RulesVersion::FIRST {
        return without_a_figure(recipe);
    }
    let least_cells = match recipe.value(&LEVEL) {
        1 => LEAST_CELLS_AT_FIRST,
        _ => LEAST_CELLS,
    };
    let brief = modes::brief_of(recipe, LEVELS, |level| {
        briefs::of_habitats(level, recipe.size().rows)
    });
    round_a_figure(recipe, &brief, Stars::One, least_cells)
}

pub fn pairs(recipe: &Recipe) -> Result<Dealt, Fault> {
    let brief = modes::brief_of(recipe, PAIRS_LEVELS, briefs::of_pairs);
    round_a_figure(recipe, &brief, Stars::Two, LEAST_CELLS)
}

fn round_a_figure(
    recipe: &Recipe,
    brief: &Brief,
    stars: Stars,
    least_cells: usize,
) -> Result<Dealt, Fault> {
    let side = recipe.size().rows;
    let terrain = Terrain {
        side,
        stars,
        least_cells,
    };
    let figures = Figure::all_for(side);
    let landscape = modes::deal_to_brief(recipe, brief, |dice| {
        Landscape::random(terrain, &figures, dice)
    })?;
    Ok(Dealt {
        puzzle: landscape.walk().puzzle,
        figure: Some(landscape.figure),
    })
}

fn without_a_figure(recipe: &Recipe) -> Result<Dealt, Fault> {
    let mut level = Level::numbered(recipe.value(&LEVEL));
    // With tier 1 alone, only a habitat of one cell could give a start.
    level.top = level.top.max(Tier::TwoClues);
    let jungle = modes::deal(recipe, &level, |dice| Jungle::random(recipe.size(), dice))?;
    Ok(Dealt {
        puzzle: jungle.walk().puzzle,
        figure: None,
    })
}
