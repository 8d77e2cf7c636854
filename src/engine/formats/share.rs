//! The text that shares a result. It gives nothing away, and ends in a command to play the board.

use jiff::civil::Date;

use super::code;
use crate::engine::coaching::Grade;
use crate::engine::game::Game;
use crate::engine::review::Review;

/// Starts the text that shares all of a day's logic puzzles. The date follows it.
pub const DAY_HEADLINE: &str = "Three puzzles for";

/// The most moves whose grades are shown, at one character each.
const LONGEST_STRIP: usize = 80;

/// The text to share. `headline` says which game it was and how it ended.
pub fn lines(
    games: &[&'static Game],
    headline: String,
    review: &Review,
    daily: Option<Date>,
) -> Vec<String> {
    let setup = review.game.setup();
    let (game, mode) = (setup.game.key, setup.mode.name);
    let command = match daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => {
            Some(format!("arcade daily {game} --date {date}"))
        }
        Some(date) => Some(format!("arcade daily {game} --mode {mode} --date {date}")),
        None => code::encode(games, setup).map(|code| format!("arcade play {code}")),
    };
    let mut lines = vec![headline];
    if !setup.mode.is_puzzle() {
        lines.extend(score_lines(review));
    }
    lines.extend(command);
    lines.retain(|line| !line.is_empty());
    lines
}

/// Skill and luck, and then a mark for each move.
fn score_lines(review: &Review) -> [String; 2] {
    let scores = review.scores().unwrap_or_default();
    let mut figures = Vec::new();
    figures.extend(scores.skill.map(|skill| format!("Skill {skill}")));
    figures.extend(scores.luck.map(|luck| format!("Luck {luck}")));
    let grades = review.strip().into_iter().take(LONGEST_STRIP);
    [figures.join(" · "), grades.map(Grade::mark).collect()]
}
