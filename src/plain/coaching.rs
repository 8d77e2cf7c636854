//! Hints and odds as lines of text.

use super::reports;
use crate::engine::board::Grid;
use crate::engine::coaching::NO_COACH;
use crate::engine::play::{Reply, Request};
use crate::store::AutosavedGame;
use crate::text::{Refused, percent};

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
    let Some(hint) = game.hint() else {
        return Vec::new();
    };
    let wrong_mark = hint.about_wrong_mark(game.session().labels());
    wrong_mark
        .into_iter()
        .chain(hint.passage.to_vec())
        .collect()
}

pub fn odds(game: &mut AutosavedGame) -> Vec<String> {
    if let Err(why) = consult(game, Request::Odds) {
        return vec![why.0];
    }
    let Some(odds) = game.odds() else {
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
