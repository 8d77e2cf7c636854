//! World files: a sandbox as TOML that a person can write.

use std::collections::BTreeMap;

use super::LABELS;
use super::name::{BadName, Name};
use crate::engine::board::{BoardPlan, Cell, Size};
use crate::engine::game::{COLS, Likeness, Parameter, ROWS};
use crate::text::loose_toml::{self, Entry};
use crate::text::{Fault, quote};

pub fn write(world: &BoardPlan) -> String {
    let mut text = format!("rows = {}\ncols = {}\n", world.size.rows, world.size.cols);
    for (Cell { row, col }, name) in &world.pieces {
        let name = toml::Value::from(name.as_str());
        text += &format!("\n[[animal]]\nname = {name}\nrow = {row}\ncol = {col}\n");
    }
    text
}

pub fn resembles(text: &str) -> Likeness {
    let is_of_a_world = |line: &str| {
        let key = line
            .split_once('=')
            .map(|(key, _)| loose_toml::standard_key(key.trim()));
        key.is_some_and(|key| key == ROWS.key) || line.to_lowercase().contains("[[animal")
    };
    if !text.lines().any(is_of_a_world) {
        return Likeness::None;
    }
    read(text, &mut Vec::new()).map_or(Likeness::Faulty, |_| Likeness::Certain)
}

pub fn read(text: &str, warnings: &mut Vec<Fault>) -> Result<BoardPlan, Fault> {
    let entries = loose_toml::parse(text)?;
    let known = ["rows", "cols", "animal", "animals"];
    let top = WorldFields::new(&entries, 1, &known, warnings);
    let side = |parameter: &Parameter| top.get(parameter.key)?.number(parameter.range.clone());
    let size = Size::new(side(&ROWS)?, side(&COLS)?);

    let mut pieces = BTreeMap::new();
    let is_animal_list = |entry: &&Entry| entry.key == "animal" || entry.key == "animals";
    for animal in entries.iter().filter(is_animal_list).flat_map(Entry::items) {
        let known = ["name", "row", "col"];
        let fields = WorldFields::new(animal.table()?, animal.line, &known, warnings);
        let row = fields.get("row")?.number(0..=size.rows - 1)?;
        let cell = Cell::new(row, fields.get("col")?.number(0..=size.cols - 1)?);
        let name = fields.get("name")?;
        let typed = name.text().ok_or_else(|| name.wrong("a name in quotes"))?;
        let name = Name::new(typed).map_err(|bad| name_fault(bad).at(name.line))?;
        if let Some(resident) = pieces.insert(cell, name.to_string()) {
            let cause = format!("{} already holds {}", LABELS.name(cell), quote(&resident));
            return Err(Fault::new(cause, "Give each animal a cell of its own.").at(animal.line));
        }
    }
    Ok(BoardPlan { size, pieces })
}

pub fn name_fault(bad: BadName) -> Fault {
    let remedy = match bad {
        BadName::Empty | BadName::TooLong => "Change the name.",
        BadName::NotUtf8 => "Save the file as UTF-8.",
    };
    Fault::new(bad.to_string(), remedy)
}

/// The keys and values of the whole file or of one animal, and the line where they start.
struct WorldFields<'a> {
    entries: &'a [Entry],
    line: usize,
}

impl<'a> WorldFields<'a> {
    /// Adds a warning for each key that is not `known`.
    fn new(entries: &'a [Entry], line: usize, known: &[&str], warnings: &mut Vec<Fault>) -> Self {
        for entry in entries {
            if !known.contains(&entry.key.as_str()) {
                warnings.push(entry.unknown(known));
            }
        }
        Self { entries, line }
    }

    fn get(&self, key: &str) -> Result<&'a Entry, Fault> {
        let found = self.entries.iter().find(|entry| entry.key == key);
        found.ok_or_else(|| {
            let remedy = format!("Add a line `{key} = ...`.");
            Fault::new(format!("`{key}` is missing"), remedy).at(self.line)
        })
    }
}
