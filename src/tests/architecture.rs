//! The rules of docs/architecture.md that the compiler does not enforce.

use super::source::{self, Source};
use crate::catalog::{FEATURED, FIRST_GAMES, games};

/// The parts of some folders, from the bottom up. Each may import only from those before it, and
/// those that are joined by a slash may not import each other.
const LAYERS: [(&str, &str); 5] = [
    (
        "",
        "text engine graphics games catalog api/config/host/stats store plain/tui cli",
    ),
    (
        "engine",
        "board rules coaching game logic/review formats play",
    ),
    (
        "store",
        "files/folders/unfiled boards/game_store config_file/habits/record_file history attempts \
         autosave saved",
    ),
    ("tui", "framework controls screens input app system"),
    (
        "tui::screens",
        "choice/dealing/pager/prompt/settings goto file_picker/review/saved/today records/setup/shared play learn menu",
    ),
];

#[test]
fn imports_run_one_way() {
    for (folder, layers) in LAYERS {
        let folder: Vec<String> = folder.split_terminator("::").map(String::from).collect();
        let part_of = |path: &[String]| path.strip_prefix(&folder[..])?.first().cloned();
        let level = |part: &str| {
            layers
                .split(' ')
                .position(|layer| layer.split('/').any(|own| own == part))
        };
        for source in source::all() {
            let Some(own) = part_of(&source.module) else {
                continue;
            };
            assert!(level(&own).is_some(), "{} is in no layer", source.name());
            for path in source.paths.iter().filter(|path| path[0] == "crate") {
                if let Some(other) = part_of(&path[1..]).filter(|other| *other != own) {
                    let is_below = level(&other).is_some() && level(&other) < level(&own);
                    assert!(is_below, "{} imports {other}", source.name());
                }
            }
        }
    }
}

#[test]
fn only_the_catalog_and_the_tour_reach_into_a_game() {
    let may_reach = [
        "catalog",
        "games::tour::pursuit",
        "games::tour::widget::art",
    ];
    for source in source::all()
        .iter()
        .filter(|own| !may_reach.contains(&own.name().as_str()))
    {
        for path in source.paths.iter().filter(|path| path.len() > 2) {
            if path[..2] == ["crate", "games"] {
                let is_own = source.module.starts_with(&path[1..3]);
                assert!(is_own, "{} imports the game {}", source.name(), path[2]);
            }
        }
    }
}

/// Another game may be named by a word that the shared code uses in its everyday sense.
#[test]
fn the_three_games_and_the_tour_are_named_only_by_the_games_and_the_catalog() {
    for source in source::all() {
        if source.name() == "catalog" || source.module[0] == "games" {
            continue;
        }
        for game in games()[..FIRST_GAMES].iter().chain([&FEATURED.game]) {
            let is_name = |word: &String| word.trim_end_matches('s') == game.key;
            let is_named = source.words.iter().any(is_name);
            assert!(!is_named, "{} names {}", source.name(), game.key);
        }
    }
}

#[test]
fn the_front_ends_and_the_controller_do_not_know_the_kinds_of_play() {
    let mut sources = within(&["tui", "plain", "engine"]);
    sources.retain(|source| source.module[0] != "engine" || source.is_in("play"));
    for source in sources {
        for name in ["engine::logic", "Grading", "DailyRank"] {
            assert!(!source.uses(name), "{} uses {name}", source.name());
        }
    }
}

/// A game of one file draws in that file. A game with a folder draws only in its widgets.
fn may_draw(source: &Source) -> bool {
    let is_whole_game =
        source.module[0] == "games" && source.module.len() == 2 && !source.is_folder;
    is_whole_game || source.is_in("widget")
}

fn within(folders: &[&str]) -> Vec<Source> {
    let mut sources = source::all();
    sources.retain(|source| folders.contains(&source.module[0].as_str()));
    sources
}

#[test]
fn the_pure_layers_do_no_io_and_only_widgets_draw() {
    for source in within(&["engine", "games", "stats"]) {
        for path in ["std::fs", "std::io", "std::env", "Instant", "crossterm"] {
            assert!(!source.uses(path), "{} uses {path}", source.name());
        }
        let uses_graphics = source.uses("ratatui") || source.uses("crate::graphics");
        assert!(
            may_draw(&source) || !uses_graphics,
            "{} draws",
            source.name()
        );
    }
}

/// A player may leave any file in the checkout, which is the current folder of every test.
#[test]
fn the_front_ends_reach_files_only_through_the_folders_that_they_are_given() {
    let ways = "std::fs store::files load_into WorkingFolder::current ConfigFile::load \
                GameStore::of_user exists is_file is_dir read_dir";
    for source in within(&["plain", "tui"]) {
        for path in ways.split(' ') {
            assert!(!source.uses(path), "{} uses {path}", source.name());
        }
    }
}

#[test]
fn only_the_clock_reads_the_date_and_the_time_zone() {
    let readers = [
        "ZonedDateTime::now",
        "Timestamp::now",
        "SystemTime::now",
        "TimeZone::system",
        "Clock::system",
    ];
    let mut sources = source::all();
    sources.retain(|source| readers.iter().any(|path| source.uses(path)));
    let mut names = Vec::from_iter(sources.iter().map(Source::name));
    names.sort();
    assert_eq!(names, ["cli::commands", "host::clock"]);
}

/// Everything counts as part of the rules unless it is listed here, so a new file is checked too.
#[test]
fn nothing_that_decides_a_game_uses_floats_or_hash_order() {
    let advice = [
        "engine::coaching",
        "engine::logic::warm_up::coach",
        "engine::review",
        "games::battleship::analysis",
        "games::battleship::coach",
        "games::battleship::endgame",
        "games::battleship::hints",
        "games::battleship::reasons",
        "games::battleship::search",
        "games::battleship::small_search",
        "games::battleship::split",
        "games::jungle::coach",
        "games::jungle::reasons",
        "games::treasure::analysis",
        "games::treasure::odds",
        "games::treasure::reasons",
        "games::treasure::risk",
    ];
    let is_advice = |source: &Source| {
        let own = source.name() + "::";
        advice
            .iter()
            .any(|path| own.starts_with(&format!("{path}::")))
    };
    let mut rules = within(&["engine", "games"]);
    rules.retain(|source| !source.is_in("widget") && !is_advice(source));
    for name in ["games::jungle::ranger", "engine::logic::solver::search"] {
        assert!(rules.iter().any(|source| source.name() == name), "{name}");
    }
    for source in rules {
        for name in ["f32", "f64", "HashMap", "HashSet"] {
            let why = "which could make one seed give different games";
            assert!(!source.uses(name), "{} uses {name}, {why}", source.name());
        }
    }
}
