//! Hints and odds as lines of text.

use super::reports;
use crate::engine::board::Grid;
use crate::engine::coaching::{Advice, NO_COACH};
use crate::engine::play::{HintStage, Reply, Request};
use crate::store::AutosavedGame;
use crate::text::{Refused, percent};

pub const HELP: &str = "Also: odds for the coach's figures, and menu to leave the game for later. A hint or the odds mark a game as assisted.";

/// Asks the game for a hint or the odds, and has the coach work out its advice if it has not yet.
fn consult(game: &mut AutosavedGame, request: Request) -> Result<(), Refused> {
    if let Reply::Refused(why) = game.apply(request) {
        return Err(why);
    }
    if game.advice().is_none() {
        let advice = game.session().clone().coach().advise().ok_or(NO_COACH)?;
        game.change(|game| game.receive(advice));
    }
    Ok(())
}

pub fn hint(game: &mut AutosavedGame) -> Vec<String> {
    if let Err(why) = consult(game, Request::Hint) {
        return vec![why.0];
    }
    if game
        .advice()
        .is_some_and(|advice| advice.deduction().is_some())
    {
        return deduction(game);
    }
    let Some(hint) = game.hint() else {
        return Vec::new();
    };
    let labels = game.session().labels();
    let more = match (hint.stage, hint.advice.proof()) {
        (HintStage::Question, Some(proof)) if proof.clues.len() > 1 => {
            let clues = labels.names(proof.clues.clone());
            format!("The lit clues are {clues}. Type hint for more.")
        }
        (HintStage::Answer, _) => format!("Type {}", hint.advice.choice.command),
        _ => "Type hint for more.".into(),
    };
    let (heading, words) = hint.words();
    let mut lines = Vec::from_iter(hint.about_wrong_mark(labels));
    lines.push(format!("{heading}: {words} {more}"));
    lines
}

/// Lines stay on the screen, so all the links of a chain are told together.
fn deduction(game: &mut AutosavedGame) -> Vec<String> {
    while game
        .hint()
        .is_some_and(|hint| hint.stage == HintStage::Argument && !hint.is_argued())
    {
        game.apply(Request::Hint);
    }
    let Some((stage, step)) = game
        .hint()
        .and_then(|hint| Some((hint.stage, hint.advice.deduction()?)))
    else {
        return Vec::new();
    };
    match stage {
        HintStage::Question => vec![format!(
            "Hint 1 of 3: {} Type hint for more.",
            step.question.words
        )],
        HintStage::Argument => {
            let mut lines = vec![format!("Hint 2 of 3, {}:", step.technique)];
            lines.extend(step.argument.iter().map(|page| page.words.to_string()));
            lines.push("Type hint for the marks.".into());
            lines
        }
        HintStage::Answer => vec![format!("Hint 3 of 3: Type {}", step.command)],
    }
}

pub fn odds(game: &mut AutosavedGame) -> Vec<String> {
    if let Err(why) = consult(game, Request::Odds) {
        return vec![why.0];
    }
    let Some(odds) = game.advice().and_then(Advice::odds) else {
        return Vec::new();
    };
    let labels = game.session().labels();
    let table = |chances: &Grid<f64>| {
        reports::labelled(chances.size(), labels, |cell| percent(chances[cell]))
    };
    let quality = if odds.exact { "Exact" } else { "Estimated" };
    let mut lines = vec![format!("{quality} {} odds:", odds.sought)];
    lines.extend(table(&odds.chances));
    if let Some(risk) = &odds.risk {
        lines.push("Risk:".into());
        lines.extend(table(risk));
    }
    lines
}
