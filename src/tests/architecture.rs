//! The rules of docs/architecture.md that the compiler does not enforce.

use std::fs;
use std::path::Path;

use crate::catalog::games;

/// Each may import only from those of a lower level.
const LAYERS: [(&str, usize); 13] = [
    ("text", 0),
    ("engine", 1),
    ("graphics", 2),
    ("games", 3),
    ("catalog", 4),
    ("config", 5),
    ("api", 5),
    ("host", 5),
    ("stats", 5),
    ("store", 6),
    ("plain", 7),
    ("tui", 7),
    ("cli", 8),
];

/// Each file of the program, as its path below src and its code without comments or tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder),
    )
    .unwrap()
    {
        let (path, name) = path
            .map(|entry| (entry.path(), folder.join(entry.file_name())))
            .unwrap();
        if path
            .file_stem()
            .is_some_and(|stem| stem == "tests" || stem == "snapshots")
        {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&name));
        } else {
            let text = fs::read_to_string(path).unwrap();
            let code = text
                .lines()
                .take_while(|line| *line != "mod tests {")
                .filter(|line| !line.trim().starts_with("//"));
            found.push((
                name.to_string_lossy().replace('\\', "/"),
                code.collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    found
}

#[test]
fn imports_run_one_way() {
    for (path, code) in sources(Path::new("")) {
        let Some((own, level)) = LAYERS
            .into_iter()
            .find(|(layer, _)| path.starts_with(layer))
        else {
            assert!(
                ["lib.rs", "main.rs"].contains(&path.as_str()) || path.starts_with("bin/"),
                "{path} is in no layer"
            );
            continue;
        };
        for (other, _) in LAYERS
            .into_iter()
            .filter(|&(other, its_level)| other != own && its_level >= level)
        {
            assert!(
                !code.contains(&format!("crate::{other}")),
                "{path} imports {other}"
            );
        }
    }
}

#[test]
fn a_game_is_named_only_in_its_folder_and_the_catalog() {
    for (path, code) in sources(Path::new("")) {
        let is_list = path == "catalog.rs" || path == "games/mod.rs";
        for game in games()
            .iter()
            .filter(|game| !is_list && !path.starts_with(&format!("games/{}", game.key)))
        {
            assert!(
                !code.to_lowercase().contains(game.key),
                "{path} names {}",
                game.key
            );
        }
    }
}

/// The files that draw a game. The skeleton is a whole game in one file.
fn draws(path: &str) -> bool {
    path.contains("/widget") || path.ends_with("/skeleton.rs")
}

/// The engine and the games.
fn core() -> Vec<(String, String)> {
    [sources(Path::new("engine")), sources(Path::new("games"))].concat()
}

#[test]
fn the_engine_and_the_games_do_no_io_and_only_widgets_draw() {
    for (path, code) in core() {
        for word in ["std::fs", "std::io", "std::env", "::now(", "crossterm"] {
            assert!(!code.contains(word), "{path} uses {word}");
        }
        assert!(
            draws(&path) || !(code.contains("ratatui") || code.contains("crate::graphics")),
            "{path} draws"
        );
    }
}

/// Everything counts as part of the rules unless it is listed here, so a new file is checked too.
#[test]
fn nothing_that_decides_a_game_uses_floats_or_hash_order() {
    let advice = [
        "coaching",
        "coach",
        "odds",
        "reasons",
        "review",
        "risk",
        "scores",
        "search",
        "small_search",
        "split",
        "analysis",
    ];
    let is_advice = |path: &str| path.split(['/', '.']).any(|part| advice.contains(&part));
    let rules = Vec::from_iter(
        core()
            .into_iter()
            .filter(|(path, _)| !is_advice(path) && !draws(path)),
    );
    assert!(rules.iter().any(|(path, _)| path.ends_with("ranger.rs")));
    for (path, code) in rules {
        for word in ["f32", "f64", "HashMap", "HashSet"] {
            assert!(!code.contains(word), "{path} uses {word}");
        }
    }
}
