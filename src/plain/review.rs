//! The review as text, and as JSON.

use std::io;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Console, reports};
use crate::catalog::stops_of;
use crate::engine::game::Session;
use crate::engine::review::{Review, Verdict, analyse_game};

/// How often a slow review says how far it has come.
const PROGRESS_PACE: Duration = Duration::from_secs(1);

/// A game that is made of others has a review for each of those.
pub fn print(console: &mut Console, game: &Session) -> io::Result<()> {
    let stops = stops_of(game);
    if stops.is_empty() {
        return print_one(console, game);
    }
    console.say(format!(
        "Review of {}: {}",
        game.setup().game.title,
        game.result()
    ))?;
    for (number, stop) in (1..).zip(&stops) {
        let heading = format!("Stop {number}, {}: {}", stop.title, stop.result);
        console.say_all([String::new(), heading])?;
        print_one(console, &stop.game)?;
    }
    Ok(())
}

fn print_one(console: &mut Console, game: &Session) -> io::Result<()> {
    let mut review = Review::empty(game.clone());
    let mut last_said = Instant::now();
    for finding in analyse_game(game) {
        review.add(finding);
        if last_said.elapsed() >= PROGRESS_PACE {
            if review.is_graded() {
                console.say("Working out par...")?;
            } else {
                let (graded, moves) = (review.judgements.len(), game.move_count());
                console.say(format!("Graded {graded} of {moves} moves..."))?;
            }
            console.flush()?;
            last_said = Instant::now();
        }
    }
    console.say_all(reports::review(&review))
}

pub fn to_json(game: &Session) -> Value {
    let review = Review::complete(game);
    let scores = review
        .scores()
        .expect("a complete review has graded every move");
    let moves = game.moves().enumerate().map(|(index, command)| {
        let judgement = review.judgement(index);
        json!({
            "move": command,
            "grade": judgement.map(|own| own.grade.to_string()),
            "reason": judgement.map(|own| &own.comment),
            "coach": judgement.map(|own| &own.coach.command),
        })
    });
    let verdict = match review.verdict() {
        Some(Verdict::Avoidable(_)) => Some("avoidable"),
        Some(Verdict::BadLuck) => Some("bad luck"),
        Some(Verdict::Unknown) | None => None,
    };
    let mut fields = json!({
        "game": game.setup().game.key,
        "mode": game.setup().mode.name,
        "status": game.status(),
        "skill": scores.skill,
        "luck": scores.luck,
        "par": review.par(),
        "verdict": verdict,
        "moves": Value::from_iter(moves),
    });
    let stops = Vec::from_iter(stops_of(game).into_iter().map(|stop| {
        let mut review = to_json(&stop.game);
        review["name"] = stop.title.into();
        review
    }));
    if !stops.is_empty() {
        fields["stops"] = stops.into();
    }
    fields
}
