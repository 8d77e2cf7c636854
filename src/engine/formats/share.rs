//! The text that shares a result. It gives nothing away, and ends in a command that opens the board.

use jiff::civil::Date;

use super::code;
use crate::engine::game::{Game, Mode, Setup, find_game};
use crate::engine::review::Review;
use crate::text::Fault;

const LONGEST_STRIP: usize = 80;

pub enum Shared {
    Daily(&'static Game, &'static Mode, Date),
    Code(Box<Setup>),
}

/// `headline` says which game it was and how it ended.
pub fn lines(
    games: &[&'static Game],
    headline: String,
    review: &Review,
    daily: Option<Date>,
) -> Vec<String> {
    let (setup, scores) = (review.game.setup(), review.scores().unwrap_or_default());
    let mut lines = vec![headline];
    let figures = [("Skill", scores.skill), ("Luck", scores.luck)];
    let figures: Vec<String> = figures
        .into_iter()
        .filter_map(|(name, score)| Some(format!("{name} {}", score?)))
        .collect();
    lines.push(figures.join(" · "));
    lines.push(
        review
            .strip()
            .into_iter()
            .take(LONGEST_STRIP)
            .map(|grade| grade.mark())
            .collect(),
    );
    lines.extend(match daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => {
            Some(format!("arcade daily {} --date {date}", setup.game.key))
        }
        Some(date) => Some(format!(
            "arcade daily {} --mode {} --date {date}",
            setup.game.key, setup.mode.name
        )),
        None => code::encode(games, setup).map(|code| format!("arcade play {code}")),
    });
    lines.retain(|line| !line.is_empty());
    lines
}

/// Finds the board in a code, or in any text that holds one of the commands above.
pub fn read(games: &[&'static Game], text: &str) -> Result<Shared, Fault> {
    // Chat programs put quotes and full stops round a command, and turn two hyphens into a dash.
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
        .collect();
    let start = words
        .windows(2)
        .position(|pair| pair[0] == "arcade" && ["daily", "play"].contains(&pair[1]));
    let command = start.map_or(&[][..], |start| &words[start + 1..]);
    match *command {
        ["play", typed, ..] => Ok(Shared::Code(Box::new(code::decode(games, typed)?))),
        ["daily", name, ref flags @ ..] => {
            let game = find_game(games, name)?;
            let value_of = |flag| {
                flags
                    .windows(2)
                    .take(4)
                    .find(|pair| pair[0] == flag)
                    .map(|pair| pair[1])
            };
            let mode = game.daily_mode(value_of("mode"))?;
            let no_date = || Fault::new("that daily has no date", "Paste all of the shared text.");
            Ok(Shared::Daily(
                game,
                mode,
                value_of("date")
                    .and_then(|date| date.parse().ok())
                    .ok_or_else(no_date)?,
            ))
        }
        _ => Ok(Shared::Code(Box::new(code::decode(games, text)?))),
    }
}
