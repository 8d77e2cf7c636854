//! The review as text.

use std::io;
use std::time::{Duration, Instant};

use super::{Console, reports};
use crate::engine::review::{self, Review};
use crate::engine::session::Session;

/// A long review says this often how far it has come.
const PROGRESS_PACE: Duration = Duration::from_secs(1);

pub fn print(console: &mut Console, game: &Session) -> io::Result<()> {
    let mut review = Review::empty(game.clone());
    let mut last_said = Instant::now();
    for finding in review::analyse(game) {
        review.add(finding);
        if last_said.elapsed() >= PROGRESS_PACE {
            if review.is_graded() {
                console.say("Working out par...")?;
            } else {
                console.say(format!(
                    "Graded {} of {} moves...",
                    review.judgements.len(),
                    game.move_count()
                ))?;
            }
            console.flush()?;
            last_said = Instant::now();
        }
    }
    console.say_all(reports::review(&review))
}
