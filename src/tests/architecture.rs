//! The rules of docs/architecture.md that the compiler does not enforce.

use std::fs;
use std::path::Path;

use crate::catalog::GAMES;

/// Each may import only from those of a lower level.
const LAYERS: [(&str, usize); 9] = [
    ("text", 0),
    ("engine", 1),
    ("games", 2),
    ("catalog", 3),
    ("config", 4),
    ("store", 5),
    ("plain", 6),
    ("tui", 6),
    ("cli", 7),
];

/// Each file of the program, as its path below src and its code without comments or tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap()
    {
        let (path, name) =
            path.map(|entry| (entry.path(), folder.join(entry.file_name()))).unwrap();
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "snapshots") {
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
        let Some((own, level)) = LAYERS.into_iter().find(|(layer, _)| path.starts_with(layer))
        else {
            continue;
        };
        for (other, _) in
            LAYERS.into_iter().filter(|&(other, its_level)| other != own && its_level >= level)
        {
            assert!(!code.contains(&format!("crate::{other}")), "{path} imports {other}");
        }
    }
}

#[test]
fn a_game_is_named_only_in_its_folder_and_the_catalog() {
    for (path, code) in sources(Path::new("")) {
        let is_list = path == "catalog.rs" || path == "games/mod.rs";
        for game in GAMES
            .iter()
            .filter(|game| !is_list && !path.starts_with(&format!("games/{}", game.key)))
        {
            assert!(!code.to_lowercase().contains(game.key), "{path} names {}", game.key);
        }
    }
}

#[test]
fn the_engine_and_the_games_do_no_io_and_rules_use_no_floats_or_hashes() {
    for (path, code) in sources(Path::new("engine")).into_iter().chain(sources(Path::new("games")))
    {
        let impure =
            ["std::fs", "std::io", "std::env", "::now(", "ratatui", "crossterm"].into_iter();
        let unstable =
            ["f64", "HashMap", "HashSet"].into_iter().filter(|_| path.ends_with("/rules.rs"));
        for word in impure.chain(unstable) {
            assert!(!code.contains(word), "{path} uses {word}");
        }
    }
}
