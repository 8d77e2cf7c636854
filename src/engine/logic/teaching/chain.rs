//! A what-if or some cases, told a page at a time.

use super::sketches::Drawing;
use super::voice::Voice;
use crate::engine::coaching::Explanation;
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::Sheet;
use crate::engine::logic::solver::{Cause, Chain, Marks, Reason, Step, Whereabouts};
use crate::text::{Phrase, count, list};

/// The pages of a what-if that makes these marks.
pub fn what_if(sheet: &Sheet, told: &Chain, marks: Marks) -> Vec<Explanation> {
    let (terms, own) = (sheet.terms, told.supposed.opposite());
    let others = marks.without(own.cells());
    let mut closing = format!("So {}.", terms.statements(own));
    if !others.is_empty() {
        closing += &format!(" In the same way, {}.", terms.statements(others));
    }
    let opening = format!("Suppose that {}.", terms.statements(told.supposed));
    pages(sheet, told, opening, &closing, others)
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
    let mut start_of_page = |tidying: &mut Vec<&Step>| {
        let sentences = opening
            .take()
            .into_iter()
            .chain(in_passing(sheet, &std::mem::take(tidying)));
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
                words: start_of_page(&mut tidying)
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
    let words = start_of_page(&mut tidying)
        .plain("But then ")
        .followed_by(voice.dead_end(&chain.end));
    pages.push(Explanation {
        words: words.plain(format!(". {closing}")),
        sketch: drawing.with_others(likewise),
    });
    pages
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
