//! A what-if or some cases, told a page at a time.

use super::sketches::Drawing;
use super::voice::Voice;
use crate::engine::board::Content;
use crate::engine::coaching::Explanation;
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::Sheet;
use crate::engine::logic::solver::{
    Cause, Chain, Conflict, DeadEnd, Marks, Reason, Step, Whereabouts,
};
use crate::text::{Phrase, count, list};

/// If more cells than this fail like the one that is told, they get a page of their own.
const MOST_IN_PASSING: usize = 3;

/// The pages of a what-if that makes these marks.
pub fn what_if(sheet: &Sheet, told: &Chain, marks: Marks) -> Vec<Explanation> {
    let (terms, own) = (sheet.terms, told.supposed.opposite());
    let others = marks.without(own.cells());
    let opening = format!("Suppose that {}.", terms.statements(told.supposed));
    let mut closing = format!("So {}.", terms.statements(own));
    if others.cells().count() > MOST_IN_PASSING {
        let mut pages = pages(sheet, told, opening, &closing, Marks::NONE);
        pages.push(likewise(sheet, told, marks));
        return pages;
    }
    if !others.is_empty() {
        closing += &format!(" In the same way, {}.", terms.statements(others));
    }
    pages(sheet, told, opening, &closing, others)
}

/// Shows every cell that fails, beside the clues in which they all come to grief.
fn likewise(sheet: &Sheet, told: &Chain, marks: Marks) -> Explanation {
    let clues = told.end.clues_used();
    let voice = Voice::new(sheet, &clues);
    let mut drawing = Drawing::new(&voice);
    let mut words = Phrase::from(format!(
        "Whichever of {} you try, it goes wrong in the same way",
        sheet.terms.cells(marks.cells(), "and")
    ));
    if !told.rests_on_the_fleet() && !clues.is_empty() {
        drawing.clues(&clues);
        words = words.plain(", in ").followed_by(voice.again(&clues, "and"));
    }
    let content = if marks.pieces.is_empty() {
        Content::Empty
    } else {
        Content::Piece
    };
    let result = sheet
        .terms
        .statement("they", marks.cells().count(), content);
    Explanation {
        words: words.plain(format!(". So {result}.")),
        sketch: drawing.with_marks(marks),
    }
}

/// A page for the places, then the pages of each one that is struck out, and a page for the rest.
pub fn cases(sheet: &Sheet, all: &Whereabouts, struck: &[Chain], marks: Marks) -> Vec<Explanation> {
    let voice = Voice::new(sheet, &[]);
    let page = |words: Phrase, whereabouts, marks| {
        let mut drawing = Drawing::new(&voice);
        drawing.stretches(whereabouts);
        Explanation {
            words: words.capitalised(),
            sketch: drawing.with_marks(marks),
        }
    };
    let (places, fail) = (
        count(all.places.len(), "place"),
        if struck.len() == 1 { "fails" } else { "fail" },
    );
    let start = voice.where_they_can_lie(all).plain(format!(
        ". That is {places}, of which {} {fail}.",
        struck.len()
    ));
    let (mut told, mut rest) = (vec![page(start, all, Marks::NONE)], all.clone());
    for chain in struck {
        let place = chain.supposed.pieces;
        let opening = format!(
            "Try a ship of {} at {}, with water all round.",
            all.length,
            voice.span(place)
        );
        told.extend(pages(
            sheet,
            chain,
            opening,
            "So that place is out.",
            Marks::NONE,
        ));
        rest.places.retain(|&own| own != place);
    }
    rest.crowded.retain(|&(line, room)| {
        let whole = CellSet::line(sheet.puzzle.size, line);
        rest.places
            .iter()
            .filter(|&&place| whole.covers(place))
            .count()
            > room
    });
    let left = if rest.places.len() == 1 {
        "the place that is left is"
    } else {
        "the places that are left are"
    };
    let words = format!("{left} %. {}", voice.common_to(&rest, marks));
    told.push(page(
        Phrase::filled(&words, &[voice.stretches(&rest)]),
        &rest,
        marks,
    ));
    told
}

/// A page for each link that takes some thought, and one for the dead end, which also shows the marks
/// that hold `likewise`.
fn pages(
    sheet: &Sheet,
    chain: &Chain,
    opening: String,
    closing: &str,
    likewise: Marks,
) -> Vec<Explanation> {
    let (mut reached, mut opening) = (sheet.marks.with(chain.supposed), Some(opening));
    let (mut tidying, mut pages) = (Vec::new(), Vec::new());
    // The fleet's card shows the real marks, so a page that counts ships says which others are done.
    let mut lengths_told = sheet.lengths_left();
    let mut start_of_page = |tidying: &mut Vec<&Step>, counted: Option<&Sheet>| {
        let tidied = in_passing(sheet, &std::mem::take(tidying));
        let completed = counted.and_then(|position| ships_completed(&mut lengths_told, position));
        let sentences = [opening.take(), tidied, completed].into_iter().flatten();
        Phrase::from(String::from_iter(sentences.map(|sentence| sentence + " ")))
    };
    for link in &chain.links {
        if link.is_tidying() {
            tidying.push(link);
        } else {
            let position = sheet.with_marks(reached);
            let voice = Voice::new(&position, &link.clues_used());
            let mut drawing = Drawing::supposing(&voice, sheet.marks, chain.supposed);
            drawing.step(link);
            pages.push(Explanation {
                words: start_of_page(&mut tidying, link.rests_on_the_fleet().then_some(&position))
                    .plain("Then ")
                    .followed_by(voice.argument(link)),
                sketch: drawing.with_marks(link.marks),
            });
        }
        reached = reached.with(link.marks);
    }
    let position = sheet.with_marks(reached);
    let voice = Voice::new(&position, &chain.end.clues_used());
    let mut drawing = Drawing::supposing(&voice, sheet.marks, chain.supposed);
    drawing.dead_end(&chain.end);
    // A ship too many is counted by the dead end itself.
    let is_surplus = matches!(chain.end, DeadEnd::Broken(Conflict::NotInFleet(_)));
    let counted = (chain.end.is_about_the_fleet() && !is_surplus).then_some(&position);
    let words = start_of_page(&mut tidying, counted)
        .plain("But then ")
        .followed_by(voice.dead_end(&chain.end));
    pages.push(Explanation {
        words: words.plain(format!(". {closing}")),
        sketch: drawing.with_others(likewise),
    });
    pages
}

/// A sentence about the ships that are no longer left in a position, of those that were `told` to be.
fn ships_completed(told: &mut Vec<usize>, position: &Sheet) -> Option<String> {
    let mut done = std::mem::replace(told, position.lengths_left());
    for length in told {
        done.remove(done.iter().position(|own| own == length)?);
    }
    let ships = |same: &[usize]| match same.len() {
        1 => format!("a ship of {}", same[0]),
        ships => format!("{ships} ships of {}", same[0]),
    };
    let named = done.chunk_by(|a, b| a == b).map(ships);
    (!done.is_empty()).then(|| format!("All this completes {}.", list(named, "and")))
}

/// One sentence for some links that only cross cells out.
fn in_passing(sheet: &Sheet, links: &[&Step]) -> Option<String> {
    let (mut pieces, mut filled, mut parts) = (CellSet::NONE, Vec::new(), Vec::new());
    for link in links {
        match link.reason {
            Reason::OneClue(Cause::Touching(cell)) => pieces = pieces.or(CellSet::only(cell)),
            _ => filled.extend(link.clues().into_iter().map(|name| sheet.terms.name(name))),
        }
    }
    if !pieces.is_empty() {
        let touched = if sheet.puzzle.is_apart() {
            "cells around"
        } else {
            "corners of"
        };
        parts.push(format!(
            "rules out the {touched} {}",
            sheet.terms.cells(pieces, "and")
        ));
    }
    if !filled.is_empty() {
        parts.push(format!("fills {}", list(filled, "and")));
    }
    (!parts.is_empty()).then(|| format!("That {}.", parts.join(", and ")))
}
