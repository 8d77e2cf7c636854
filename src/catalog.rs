//! The only list of games.

use std::sync::LazyLock;

use unicode_width::UnicodeWidthStr;

use crate::engine::game::{Game, Hindsight, Mode, Session, Voyage};
use crate::engine::logic::paper::PaperKind;
use crate::engine::play::{Lesson, lessons_of};
use crate::engine::review::PlayedStop;
use crate::engine::rules::Bookkeeping;
use crate::games::{battleship, jungle, skeleton, tour, treasure};
use crate::graphics::{GameEntry, GameWidget, length};

/// In menu order. Codes hold a game's place in this list, so it only grows at the end.
static LISTED: &[&GameEntry] = &[
    &treasure::ENTRY,
    &jungle::ENTRY,
    &battleship::ENTRY,
    &tour::ENTRY,
];

/// How many games the arcade began with. Any others follow them.
pub const FIRST_GAMES: usize = 3;

/// The game that is made of the others. The menu has it below their cards, with its high score.
pub static FEATURED: &GameEntry = &tour::ENTRY;

/// Whether a learner has asked to play the skeleton, the game to copy when adding one.
pub fn is_skeleton_wanted() -> bool {
    std::env::var_os("ARCADE_SKELETON").is_some_and(|value| !value.is_empty() && value != "0")
}

/// The listed games. The tests, and a learner who asks, get the skeleton too. It comes last, so
/// that it takes no other game's place in codes.
pub fn entries() -> &'static [&'static GameEntry] {
    static ENTRIES: LazyLock<Vec<&GameEntry>> = LazyLock::new(|| {
        let mut entries = LISTED.to_vec();
        if cfg!(test) || is_skeleton_wanted() {
            entries.push(&skeleton::ENTRY);
        }
        entries
    });
    &ENTRIES
}

/// The same games, for code that draws nothing.
pub fn games() -> &'static [&'static Game] {
    static GAMES: LazyLock<Vec<&Game>> =
        LazyLock::new(|| entries().iter().map(|game_entry| game_entry.game).collect());
    &GAMES
}

/// The games that have a card on the menu.
pub fn cards() -> Vec<&'static GameEntry> {
    let mut cards = entries().to_vec();
    cards.retain(|game_entry| game_entry.game != FEATURED.game);
    cards
}

/// A game's place in the list, from 0.
pub fn place_of(game: &Game) -> usize {
    let place = games().iter().position(|own| *own == game);
    place.expect("every game that can be named comes from this list")
}

/// "three games of finding what is hidden", for a menu of so many.
pub fn motto(games: usize) -> String {
    let numbers = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    let number = numbers.get(games).unwrap_or(&"many");
    format!("{number} games of finding what is hidden")
}

/// The columns that it takes to show any game's name in one word.
pub fn short_title_width() -> u16 {
    let widths = games().iter().map(|game| game.short_title().width());
    length(widths.max().unwrap_or(0))
}

pub fn entry_of(game: &Game) -> &'static GameEntry {
    entries()[place_of(game)]
}

/// The widget that draws a position. With hindsight, it shows the secret too.
pub fn widget_of(
    session: &Session,
    hindsight: Option<Hindsight>,
    bookkeeping: Bookkeeping,
) -> Box<dyn GameWidget> {
    entry_of(session.setup().game).widget(session, hindsight, bookkeeping)
}

/// Empty unless the game is made of others.
pub fn stops_of(session: &Session) -> Vec<PlayedStop> {
    let stops = (entry_of(session.setup().game).stops)(session).into_iter();
    stops
        .map(|stop| PlayedStop {
            game: stop.game.with_board_known(session.is_board_known()),
            ..stop
        })
        .collect()
}

/// The game whose boards the second program writes, their file, and how one is made and written.
pub use crate::games::treasure::{
    GAME as MAPGEN_GAME, MAP as MAPGEN_FILE, generate_map, write_map,
};

/// A day's boards, in the order in which they are numbered. Players choose them by number, so the
/// boards of a game that is added come last.
pub fn daily_boards() -> Vec<(&'static Game, &'static Mode)> {
    let of_game = |&game: &&'static Game| game.daily_modes().map(move |mode| (game, mode));
    let mut boards = Vec::from_iter(games().iter().flat_map(of_game));
    boards.sort_by_key(|(game, mode)| {
        (
            !mode.leads_the_day(),
            games()[FIRST_GAMES..].contains(game),
            mode.daily,
        )
    });
    boards
}

/// The puzzles that each day leads with, and then its other boards.
pub fn daily_lists() -> [Vec<(&'static Game, &'static Mode)>; 2] {
    let (leading, others) = daily_boards()
        .into_iter()
        .partition(|(_, mode)| mode.leads_the_day());
    [leading, others]
}

pub fn daily_puzzles() -> Vec<(&'static Game, &'static Mode)> {
    let [leading, _] = daily_lists();
    leading
}

pub fn other_dailies() -> Vec<(&'static Game, &'static Mode)> {
    let [_, others] = daily_lists();
    others
}

pub fn voyages() -> Vec<Voyage> {
    let of_game = |&game: &&'static Game| game.modes.iter().map(move |mode| Voyage { game, mode });
    let all = games().iter().flat_map(of_game);
    all.filter(|voyage| voyage.mode.islands.is_some()).collect()
}

/// Every game's lessons, in the order of their numbers.
pub fn lessons() -> Vec<(&'static Game, Lesson)> {
    let mut lessons = Vec::new();
    for &game in games() {
        lessons.extend(lessons_of(game).into_iter().map(|lesson| (game, lesson)));
    }
    lessons.sort_by_key(|(_, lesson)| lesson.number);
    lessons
}

/// Every mode that has levels to climb.
pub fn ladders() -> Vec<(&'static Game, &'static Mode)> {
    let of_game = |&game: &&'static Game| game.ladder_modes().map(move |mode| (game, mode));
    games().iter().flat_map(of_game).collect()
}

/// The puzzles that can be read from a file.
pub fn paper_puzzles() -> [(&'static Game, &'static Mode, &'static PaperKind); 3] {
    [
        (
            &battleship::GAME,
            &battleship::PAPER_MODE,
            &battleship::PAPER_KIND,
        ),
        (&jungle::GAME, &jungle::PAPER_MODE, &jungle::PAPER_KIND),
        (&jungle::GAME, &jungle::PAIRS_MODE, &jungle::PAIRS_KIND),
    ]
}
