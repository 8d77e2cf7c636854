//! The rules of docs/architecture.md that the compiler does not enforce.

use super::source::{self, Source};
use crate::catalog::games;

/// The parts of some folders, from the bottom up. Each may import only from those before it, and
/// those that are joined by a slash may not import each other.
const LAYERS: [(&str, &str); 4] = [
    (
        "",
        "text engine graphics games catalog api/config/host/stats store plain/tui cli",
    ),
    (
        "engine",
        "board rules coaching game logic/review formats play",
    ),
    ("tui", "framework controls screens input app system"),
    (
        "tui::screens",
        "choice/dealing/pager/prompt/settings goto file_picker/review/saved/today records/setup play learn menu",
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
fn a_game_is_named_only_in_its_folder_and_the_catalog() {
    for source in source::all() {
        let is_list = source.name() == "catalog" || source.name() == "games";
        for game in games()
            .iter()
            .filter(|game| !is_list && !source.is_in(game.key))
        {
            let is_named = source
                .words
                .iter()
                .any(|word| word.trim_end_matches('s') == game.key);
            assert!(!is_named, "{} names {}", source.name(), game.key);
        }
    }
}

/// The files that draw a game. The skeleton is a whole game in one file.
fn draws(source: &Source) -> bool {
    source.is_in("widget") || source.is_in("skeleton")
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
        assert!(draws(&source) || !uses_graphics, "{} draws", source.name());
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
    let advice =
        "analysis coach coaching endgame hints odds reasons review risk search small_search split";
    let mut rules = within(&["engine", "games"]);
    rules.retain(|source| !draws(source) && !advice.split(' ').any(|part| source.is_in(part)));
    assert!(rules.iter().any(|source| source.is_in("ranger")));
    for source in rules {
        for name in ["f32", "f64", "HashMap", "HashSet"] {
            assert!(!source.uses(name), "{} uses {name}", source.name());
        }
    }
}
