//! Islands: the chosen puzzles by which a logic puzzle is learned, kept as TOML in assets/islands.

use serde::Deserialize;

use super::script::ScriptStep;
use crate::engine::board::{Drawing, Size};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Island {
    /// Its place in the voyage, from 1.
    #[serde(skip)]
    pub number: usize,
    /// Names it in records, so neither the key nor its board ever changes.
    pub key: String,
    pub name: String,
    /// The technique that it cannot be solved without, as hints call it.
    pub technique: String,
    /// Its idea, in a sentence or two.
    pub idea: String,
    /// Rows and columns.
    size: [usize; 2],
    board: String,
    figure: Option<String>,
    /// The first islands lead the player through their first marks.
    #[serde(default)]
    pub steps: Vec<ScriptStep>,
}

#[derive(Deserialize)]
struct File {
    island: Vec<Island>,
}

impl Island {
    pub fn read_all(text: &str) -> Vec<Self> {
        let file: File =
            toml::from_str(text).expect("a test solves every island that is compiled in");
        let mut islands = file.island;
        for (number, island) in (1..).zip(&mut islands) {
            island.number = number;
        }
        islands
    }

    pub fn size(&self) -> Size {
        Size::new(self.size[0], self.size[1])
    }

    pub fn drawing(&self) -> Drawing {
        Drawing {
            size: self.size(),
            lines: self.board.lines().map(String::from).collect(),
            figure: self.figure.clone(),
        }
    }

    /// "4 · Nesting Cay".
    pub fn title(&self) -> String {
        format!("{} · {}", self.number, self.name)
    }
}
