//! The program's own source, read as Rust's tokens, for the tests of its architecture.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// One file of the program, without its comments or tests.
pub struct Source {
    /// As its path from the crate's root: `["engine", "board", "grid"]`.
    pub module: Vec<String>,
    /// Whether it is the `mod.rs` of a folder.
    pub is_folder: bool,
    /// Every path that it names, with `use` lists spelled out, and `crate` and `super` resolved.
    pub paths: Vec<Vec<String>>,
    /// The words of its names and strings, in lower case.
    pub words: Vec<String>,
}

pub fn all() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    read_folder(&root, &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, module: &[String], sources: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let is_folder = name == "mod";
        let own = match name.as_str() {
            "tests" | "bin" | "main" | "lib" => continue,
            "mod" => module.to_vec(),
            _ => [module, &[name]].concat(),
        };
        if path.is_dir() {
            read_folder(&path, &own, sources);
        } else {
            let source = Source::parse(own, &fs::read_to_string(path).unwrap());
            sources.push(Source {
                is_folder,
                ..source
            });
        }
    }
}

impl Source {
    pub fn parse(module: Vec<String>, text: &str) -> Self {
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//")));
        let mut source = Self {
            module,
            is_folder: false,
            paths: Vec::new(),
            words: Vec::new(),
        };
        source.read(code.join("\n").parse().unwrap(), &[]);
        source
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    pub fn is_in(&self, folder: &str) -> bool {
        self.module.iter().any(|part| part == folder)
    }

    /// Whether some path has these names in a row, such as `std::fs`.
    pub fn uses(&self, names: &str) -> bool {
        let names: Vec<&str> = names.split("::").collect();
        self.paths
            .iter()
            .any(|path| path.windows(names.len()).any(|some| some == names))
    }

    /// `prefix` is the path before the braces that these tokens stand in, if there is one.
    fn read(&mut self, tokens: TokenStream, prefix: &[String]) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            let is_colon = matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':');
            if colons != 2 && !is_colon {
                self.add_path(std::mem::replace(&mut path, prefix.to_vec()), prefix);
            }
            match token {
                TokenTree::Ident(name) => {
                    self.add_words(&name.to_string());
                    path.push(name.to_string());
                }
                TokenTree::Literal(text) => self.add_words(&text.to_string()),
                TokenTree::Group(group) => self.read(group.stream(), &std::mem::take(&mut path)),
                TokenTree::Punct(_) => {}
            }
            colons = if is_colon { colons + 1 } else { 0 };
        }
        self.add_path(path, prefix);
    }

    fn add_path(&mut self, path: Vec<String>, prefix: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        if path.len() <= prefix.len().max(ups) {
            return;
        }
        if ups == 0 {
            return self.paths.push(path);
        }
        let parent = &self.module[..self.module.len() - ups];
        self.paths
            .push([&["crate".to_owned()], parent, &path[ups..]].concat());
    }

    /// Splits `SeaWidget` and `sea_widget` alike.
    fn add_words(&mut self, text: &str) {
        let (mut spaced, mut previous) = (String::new(), ' ');
        for c in text.chars() {
            if c.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.extend(c.to_lowercase());
            previous = c;
        }
        self.words.extend(
            spaced
                .split(|c: char| !c.is_alphanumeric())
                .map(String::from),
        );
    }
}

#[test]
fn paths_are_found_however_they_are_spelled() {
    let text = "use crate::{text, tui::{app::App, run}};\n// crate::cli\nfn f(x: u8) { vec![super::super::store::open()] }";
    let source = Source::parse(["engine", "dice"].map(String::from).into(), text);
    for path in [
        "crate::text",
        "crate::tui::app::App",
        "crate::tui::run",
        "crate::store::open",
    ] {
        assert!(source.uses(path), "{path}");
    }
    for path in ["crate::cli", "crate::tex", "text::tui", "x::u8"] {
        assert!(!source.uses(path), "{path}");
    }
}
