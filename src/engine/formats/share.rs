//! A shared result: the command that it ends in, and finding its board once it is pasted.
//!
//! Chat programs add quotes, names and stars, change hyphens to dashes, and wrap lines anywhere.
//! So only the letters and digits of a code or a daily count, and all else just separates words.

use jiff::civil::Date;

use super::{code, typed_puzzle};
use crate::engine::game::{Game, Likeness, Mode, Setup, SetupDraft, find_game};
use crate::text::{Fault, MAX_LINE, fold};

/// How many words after "daily" may still belong to it: a game, a mode and a date, with their flags.
const DAILY_WORDS: usize = 7;
/// The most words that are tried as the start of a code, so that no text takes long to search.
const MOST_STARTS: usize = 32;
/// The hyphen, and what chat programs put in its place.
const DASHES: [char; 6] = [
    '-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}',
];

/// The board that a shared text leads to.
pub enum Shared {
    Daily(&'static Game, &'static Mode, Date),
    /// All the boards of a day.
    Day(Date),
    Code(Box<Setup>),
    /// A link or a grid.
    Board(Box<SetupDraft>),
}

type Games<'a> = &'a [&'static Game];

fn words_of(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The first valid daily in the text, or else its first valid code, or else its link or grid.
pub fn read(games: Games, text: &str, warnings: &mut Vec<Fault>) -> Result<Shared, Fault> {
    let daily = find_daily(games, text);
    if let Some(Ok(daily)) = daily {
        return Ok(daily);
    }
    if is_a_typed_puzzle(games, text) {
        return typed_puzzle::read(games, text, warnings)
            .map(|draft| Shared::Board(Box::new(draft)));
    }
    match find_code(games, text) {
        Ok(setup) => Ok(Shared::Code(Box::new(setup))),
        Err(why) if text.contains(|c: char| c.is_ascii_digit()) => daily.unwrap_or(Err(why)),
        Err(_) => daily.unwrap_or(Err(Fault::new(
            "there is no code, link or grid here",
            "Paste all of what was shared.",
        ))),
    }
}

pub fn is_readable(games: Games, text: &str) -> bool {
    read(games, text, &mut Vec::new()).is_ok()
}

/// The first valid daily in the text, or else what is wrong with its last.
fn find_daily(games: Games, text: &str) -> Option<Result<Shared, Fault>> {
    let words = words_of(text);
    let dailies = (0..words.len()).filter_map(|place| daily_at(games, &words, place));
    dailies.reduce(|earlier, later| earlier.or(later))
}

/// Whether a text is meant as a link or a grid, even a faulty one, and not as a code. Where it has
/// both, the code says more. A grid of numbers may pass a checksum by chance, but has no hyphens.
pub fn is_a_typed_puzzle(games: Games, text: &str) -> bool {
    let has_hyphens = text.split_whitespace().any(looks_like_a_code);
    let has_a_code = || find_code(games, text).is_ok();
    match typed_puzzle::likeness(games, text) {
        Likeness::Certain | Likeness::Linked => !(has_hyphens && has_a_code()),
        Likeness::None | Likeness::Possible if !typed_puzzle::has_another_link(games, text) => {
            false
        }
        _ => !has_hyphens && !has_a_code(),
    }
}

/// The first valid code in the text.
pub fn find_code(games: Games, text: &str) -> Result<Setup, Fault> {
    let words = words_of(text);
    let starts = (0..words.len()).filter(|&place| may_start_a_code(&words[place]));
    let mut fault = None;
    for start in starts.take(MOST_STARTS) {
        // Only the checksum can tell where a code ends.
        let mut letters = String::new();
        for word in &words[start..] {
            letters += word;
            if letters.len() > MAX_LINE {
                break;
            }
            if code::checks_out(&letters) {
                match code::decode(games, &letters) {
                    Ok(setup) => return Ok(setup),
                    Err(why) => fault = Some(why),
                }
            }
        }
    }
    // This names the word that was meant as the code, if there is one.
    let likeliest = text.split_whitespace().find(|word| looks_like_a_code(word));
    match fault {
        Some(fault) => Err(fault),
        None => code::decode(games, likeliest.unwrap_or(text)),
    }
}

/// Every code starts with a 0, which people also type as the letter O.
fn may_start_a_code(word: &str) -> bool {
    word.starts_with('0') || (word.starts_with('o') && word.contains(|c: char| c.is_ascii_digit()))
}

/// Whether a word has the shape of a code, mistyped or not: a first group, and then a hyphen.
fn looks_like_a_code(word: &str) -> bool {
    let word = word
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase();
    let first_group = word.split_once(DASHES).map_or("", |(first, _)| first);
    let is_group =
        (4..=6).contains(&first_group.len()) && first_group.chars().all(char::is_alphanumeric);
    is_group && may_start_a_code(first_group)
}

/// Reads "arcade daily jungle --mode puzzle --date 2026-03-04", perhaps without its game, or a shared
/// result's first line: "Jungle Explorer daily puzzle 2026-03-04". `None` unless the word at `place`
/// is such a "daily".
fn daily_at(games: Games, words: &[String], place: usize) -> Option<Result<Shared, Fault>> {
    if words[place] != "daily" {
        return None;
    }
    let (before, after) = (&words[..place], &words[place + 1..]);
    let after = &after[..after.len().min(DAILY_WORDS)];
    let date = after.windows(3).find_map(date_of);
    let is_titled = |game: &&&Game| before.ends_with(&words_of(game.title));
    let (game, mode) = if let Some(&game) = games.iter().find(is_titled) {
        // A headline always has a date, and before that the mode, unless it is the main one.
        date?;
        let is_name = |word: &&String| word.starts_with(char::is_alphabetic);
        (game, after.first().filter(is_name))
    } else {
        let Some(game) = after.iter().find_map(|word| find_game(games, word).ok()) else {
            let is_the_command = before.last()? == "arcade" && after.first()? == "date";
            return date
                .filter(|_| is_the_command)
                .map(|date| Ok(Shared::Day(date)));
        };
        let flag = after.windows(2).find(|pair| pair[0] == "mode");
        (game, flag.map(|pair| &pair[1]))
    };
    let Some(date) = date else {
        let remedy = "Paste all of the shared text.";
        return Some(Err(Fault::new("that daily has no date", remedy)));
    };
    let mode = game.daily_mode(mode.map(String::as_str));
    Some(mode.map(|mode| Shared::Daily(game, mode, date)))
}

fn date_of(year_month_day: &[String]) -> Option<Date> {
    year_month_day.join("-").parse().ok()
}

/// Whether a line is the first of a shared result: "Battleship fleet · 10×10: won in 7 shots".
fn is_headline(games: Games, line: &str) -> bool {
    let words = words_of(line);
    let has_outcome = words
        .iter()
        .any(|word| matches!(word.as_str(), "won" | "solved" | "lost" | "points"));
    has_outcome && games.iter().any(|game| line.contains(game.title))
}

/// Whether text is about a shared board, even if no valid one can be read from it. A grid does not
/// count, since a few keys can spell one.
pub fn is_about_a_board(games: Games, text: &str) -> bool {
    text.split_whitespace().any(looks_like_a_code)
        || is_headline(games, text)
        || text.contains(DAY_HEADLINE)
        || matches!(find_daily(games, text), Some(Ok(_)))
        || find_code(games, text).is_ok()
        || has_a_link(games, text)
}

/// Every link has a slash, perhaps encoded. So a burst of ordinary keys is not parsed as a grid.
fn has_a_link(games: Games, text: &str) -> bool {
    text.contains(['/', '%'])
        && (typed_puzzle::has_another_link(games, text)
            || typed_puzzle::likeness(games, text) == Likeness::Linked)
}

/// Whether these lines are only the start of what was pasted, so that more are on their way.
pub fn is_unfinished(games: Games, text: &str) -> bool {
    let last_line = text.lines().last().unwrap_or_default();
    let words = words_of(last_line);
    let has_command = |verb: &str| words.windows(2).any(|pair| pair == ["arcade", verb]);
    if has_command("daily") {
        return !is_readable(games, last_line);
    }
    let lacks_its_code = has_command("play") && words.last().is_some_and(|last| last == "play");
    let is_mid_code = last_line.ends_with(DASHES) && text.split_whitespace().any(looks_like_a_code);
    // Between a result's headline and its command come its scores, and a line of signs.
    let is_scores = words
        .first()
        .is_none_or(|word| word == "skill" || word == "luck");
    let is_mid_result = is_headline(games, text) && !text.contains("arcade ") && is_scores;
    let is_at_headline = is_headline(games, last_line) && !has_command("play");
    let is_a_mode = |word: &String| games.iter().any(|game| game.mode(word).is_ok());
    let is_mid_day = last_line.contains(DAY_HEADLINE)
        || (text.contains(DAY_HEADLINE) && words.iter().any(is_a_mode));
    is_mid_day || lacks_its_code || is_mid_code || is_at_headline || is_mid_result
}

/// Starts the text that shares all of a day's logic puzzles. The date follows it.
pub const DAY_HEADLINE: &str = "Three puzzles for";

/// The command that plays the same board. `None` for a board that has no code.
pub fn command(games: &[&'static Game], setup: &Setup, daily: Option<Date>) -> Option<String> {
    let (game, mode) = (setup.game.key, setup.mode.name);
    match daily {
        Some(date) if setup.game.is_main_daily(setup.mode) => {
            Some(format!("arcade daily {game} --date {date}"))
        }
        Some(date) => Some(format!("arcade daily {game} --mode {mode} --date {date}")),
        None => code::encode(games, setup).map(|code| format!("arcade play {code}")),
    }
}
