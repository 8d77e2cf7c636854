//! The text that shares a result. It gives nothing away, and ends in a command to play the board.

use jiff::civil::Date;

use super::code;
use crate::engine::coaching::Grade;
use crate::engine::game::{Game, Mode, Setup, find_game};
use crate::engine::review::Review;
use crate::text::Fault;

/// The most moves whose grades are shown, at one character each.
const LONGEST_STRIP: usize = 80;

/// The board that a shared text leads to.
pub enum Shared {
    Daily(&'static Game, &'static Mode, Date),
    Code(Box<Setup>),
}

/// The text to share. `headline` says which game it was and how it ended.
pub fn lines(
    games: &[&'static Game],
    headline: String,
    review: &Review,
    daily: Option<Date>,
) -> Vec<String> {
    let (setup, scores) = (review.game.setup(), review.scores().unwrap_or_default());
    let mut figures = Vec::new();
    figures.extend(scores.skill.map(|skill| format!("Skill {skill}")));
    figures.extend(scores.luck.map(|luck| format!("Luck {luck}")));
    let grades = review.strip().into_iter().take(LONGEST_STRIP);
    let strip = grades.map(Grade::mark).collect();
    let (game, mode) = (setup.game.key, setup.mode.name);
    let command = match daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => {
            Some(format!("arcade daily {game} --date {date}"))
        }
        Some(date) => Some(format!("arcade daily {game} --mode {mode} --date {date}")),
        None => code::encode(games, setup).map(|code| format!("arcade play {code}")),
    };
    let mut lines = vec![headline, figures.join(" · "), strip];
    lines.extend(command);
    lines.retain(|line| !line.is_empty());
    lines
}

/// Finds the board in a bare code, or in any text that holds a command that [`lines`] wrote.
pub fn read(games: &[&'static Game], text: &str) -> Result<Shared, Fault> {
    // Chat programs put quotes and full stops round a command, and turn two hyphens into a dash.
    let is_punctuation = |c: char| !c.is_alphanumeric();
    let words = text.split_whitespace();
    let words: Vec<&str> = words
        .map(|word| word.trim_matches(is_punctuation))
        .collect();
    let is_command = |pair: &[&str]| matches!(pair, ["arcade", "daily" | "play"]);
    let start = words.windows(2).position(is_command);
    let command = start.map_or(&[][..], |start| &words[start + 1..]);
    match *command {
        ["play", typed, ..] => Ok(Shared::Code(Box::new(code::decode(games, typed)?))),
        ["daily", name, ref flags @ ..] => {
            let game = find_game(games, name)?;
            let value_of = |flag| {
                let pair = flags.windows(2).take(4).find(|pair| pair[0] == flag)?;
                Some(pair[1])
            };
            let mode = game.daily_mode(value_of("mode"))?;
            let no_date = || Fault::new("that daily has no date", "Paste all of the shared text.");
            let date = value_of("date").and_then(|date| date.parse().ok());
            Ok(Shared::Daily(game, mode, date.ok_or_else(no_date)?))
        }
        _ => Ok(Shared::Code(Box::new(code::decode(games, text)?))),
    }
}
