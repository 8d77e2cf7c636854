//! No files import each other in a circle, so that each can be read after those that it needs.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{self, Source};

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The file that defines what a path names, following the `pub use` of each folder.
fn home_of(path: &[String], sources: &[Source]) -> Module {
    let file = |module: &[String]| sources.iter().find(|source| source.module == module);
    let mut home = Module::new();
    for name in path {
        let below = |child: &String| [&home[..], std::slice::from_ref(child)].concat();
        let own_paths = file(&home).into_iter().flat_map(|folder| &folder.paths);
        let passed_on = own_paths
            .filter(|own| own.last() == Some(name))
            .map(|own| &own[0]);
        match [name]
            .into_iter()
            .chain(passed_on)
            .map(below)
            .find(|child| file(child).is_some())
        {
            Some(child) => home = child,
            None => break,
        }
    }
    home
}

/// For each file or folder, those beside it that it imports. A `mod.rs` counts as its folder.
fn imports(sources: &[Source]) -> Imports {
    let mut imports = Imports::new();
    for Source { module, paths, .. } in sources {
        for path in paths.iter().filter(|path| path[0] == "crate") {
            let other = home_of(&path[1..], sources);
            if let Some(fork) = module.iter().zip(&other).position(|(a, b)| a != b) {
                imports
                    .entry(module[..=fork].to_vec())
                    .or_default()
                    .insert(other[..=fork].to_vec());
            }
        }
    }
    imports
}

/// What is left after taking away, again and again, whatever imports nothing that is left.
fn tangled(mut imports: Imports) -> Vec<String> {
    while let Some(loose) = imports
        .iter()
        .find(|(_, others)| !others.iter().any(|other| imports.contains_key(other)))
    {
        imports.remove(&loose.0.clone());
    }
    imports.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(tangled(imports(&source::all())), [""; 0]);
}

#[test]
fn a_circle_is_found_even_through_a_folder() {
    let sources = [
        ("shop", "pub use till::Till;"),
        ("shop::till", "use super::shelf::Shelf;"),
        ("shop::shelf", "use crate::shop::Till;"),
    ]
    .map(|(name, text)| Source::parse(name.split("::").map(String::from).collect(), text));
    assert_eq!(tangled(imports(&sources)), ["shop::shelf", "shop::till"]);
}
