//! Today's boards.

use jiff::civil::Date;

use super::choice::{Choice, Offer};
use crate::catalog::games;
use crate::engine::game::Game;
use crate::store::History;
use crate::text::{Phrase, Tone};
use crate::tui::context::StoredGames;
use crate::tui::message::Message;

/// "1 of 3 done · 6-day streak".
pub fn progress(history: &History, today: Date) -> String {
    let done =
        games().iter().filter(|game| history.daily(game, game.daily, today).is_some()).count();
    let streak = Some(history.daily_streak(today)).filter(|&days| days > 0);
    let streak = streak.map(|days| format!(" · {days}-day streak"));
    format!("{done} of {} done{}", games().len(), streak.unwrap_or_default())
}

/// Replies with the chosen game.
pub fn dialog(today: Date, stored_games: Option<&StoredGames>) -> Choice {
    let offer = |(place, game): (usize, &&'static Game)| {
        let (tone, state) = stored_games
            .map_or((Tone::Dim, String::new()), |stored_games| state(game, today, stored_games));
        let label = Phrase::from(format!("{:<17}", game.title))
            .then(Tone::Dim, format!("{:<12}", game.daily.name));
        Offer::new(
            char::from_digit(place as u32 + 1, 10),
            label.then(tone, state),
            Message::Daily(game),
        )
    };
    Choice::new(format!("Daily · {today}"), games().iter().enumerate().map(offer).collect())
}

fn state(game: &Game, today: Date, stored_games: &StoredGames) -> (Tone, String) {
    let saved =
        stored_games.saved.iter().find(|saved| saved.game == game && saved.daily == Some(today));
    match (stored_games.history.daily(game, game.daily, today), saved) {
        (Some(done), _) => (Tone::Strong, done.outcome()),
        (None, Some(saved)) => (Tone::Warm, saved.progress.clone().unwrap_or("begun".into())),
        (None, None) => (Tone::Dim, "not played yet".into()),
    }
}
