//! The links of the manual lead where they say.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const EXERCISES: [&str; 4] = ["battleship", "jungle", "treasure_hunt", "treasure_map"];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let mut pages = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    pages.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.push(Path::new(ROOT).join("README.md"));
    pages
}

/// The words and the target of each link.
fn links(page: &str) -> Vec<(&str, &str)> {
    let link = |(at, _)| {
        let (before, after) = (&page[..at], &page[at + 2..]);
        Some((before.rsplit_once('[')?.1, after.split_once(')')?.0))
    };
    page.match_indices("](").filter_map(link).collect()
}

fn has_heading(page: &str, anchor: &str) -> bool {
    page.lines()
        .filter(|line| line.starts_with('#'))
        .any(|line| {
            let mut own = line
                .trim_start_matches(['#', ' '])
                .to_lowercase()
                .replace(' ', "-");
            own.retain(|c| c.is_alphanumeric() || c == '-');
            own == anchor
        })
}

/// Whether some code defines an item such as `play`, or a method such as `View::check`.
fn defines(code: &str, name: &str) -> bool {
    if let Some((owner, method)) = name.split_once("::") {
        let mut blocks = code.split("\nimpl").skip(1);
        return blocks.any(|block| {
            let body = block.split("\n}").next().unwrap_or_default();
            let heading = body.lines().next().unwrap_or_default();
            words(heading).contains(&owner) && defines(body, method)
        });
    }
    let keywords = ["fn", "struct", "enum", "trait", "static"];
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let all = Vec::from_iter(lines.flat_map(words));
    all.windows(2)
        .any(|pair| keywords.contains(&pair[0]) && pair[1] == name)
}

fn words(code: &str) -> Vec<&str> {
    let pieces = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty()).collect()
}

#[test]
fn every_link_finds_its_file_and_its_heading_or_its_item() {
    for page in pages() {
        for (words, target) in links(&read(&page)) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            let link = format!("[{words}]({target}) in {}", page.display());
            assert!(path.exists(), "{link}");
            assert!(
                anchor.is_empty() || has_heading(&read(&path), anchor),
                "{link}"
            );
            if file.ends_with(".rs") && words.starts_with('`') {
                assert!(defines(&read(&path), words.trim_matches('`')), "{link}");
            }
        }
    }
}

#[test]
fn an_item_is_found_only_where_it_is_defined() {
    let code = "// fn gone\nimpl Rules for Sea {\n    fn play() {}\n}\nimpl View {\n}\nfn check() { gone() }";
    let names = [
        "Sea::play",
        "check",
        "View::play",
        "View::check",
        "gone",
        "pla",
    ];
    assert_eq!(
        names.map(|name| defines(code, name)),
        [true, true, false, false, false, false]
    );
}

#[test]
fn the_page_for_learners_links_every_function_of_the_exercises() {
    let page = read("docs/learning.md");
    for name in EXERCISES {
        let code = read(format!("examples/{name}.rs"));
        for function in code.lines().filter_map(|line| line.strip_prefix("fn ")) {
            let function = words(function)[0];
            let link = format!("[`{function}`](../examples/{name}.rs)");
            assert!(function == "main" || page.contains(&link), "{link}");
        }
    }
}
