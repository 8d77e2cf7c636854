//! World files: a sandbox as TOML that a person can write.

use std::collections::BTreeMap;

use super::LABELS;
use super::name::{BadName, Name};
use crate::engine::board::{BoardPlan, Cell, Size};
use crate::engine::game::{COLS, ROWS};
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

pub fn read(text: &str, warnings: &mut Vec<Fault>) -> Result<BoardPlan, Fault> {
    let entries = loose_toml::parse(text)?;
    let top = WorldFile::new(
        &entries,
        1,
        &["rows", "cols", "animal", "animals"],
        warnings,
    );
    let side = |parameter: &crate::engine::game::Parameter| {
        top.get(parameter.key)?.number(parameter.range.clone())
    };
    let size = Size::new(side(&ROWS)?, side(&COLS)?);

    let mut pieces = BTreeMap::new();
    let lists = entries
        .iter()
        .filter(|entry| ["animal", "animals"].contains(&entry.key.as_str()));
    for animal in lists.flat_map(Entry::items) {
        let fields = WorldFile::new(
            animal.table()?,
            animal.line,
            &["name", "row", "col"],
            warnings,
        );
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
    Fault::new(bad.to_string(), "Change the name.")
}

struct WorldFile<'a> {
    entries: &'a [Entry],
    line: usize,
}

impl<'a> WorldFile<'a> {
    fn new(entries: &'a [Entry], line: usize, known: &[&str], warnings: &mut Vec<Fault>) -> Self {
        let unknown = entries
            .iter()
            .filter(|entry| !known.contains(&entry.key.as_str()));
        warnings.extend(unknown.map(|entry| entry.unknown(known)));
        Self { entries, line }
    }

    fn get(&self, key: &str) -> Result<&'a Entry, Fault> {
        let missing = || {
            Fault::new(
                format!("`{key}` is missing"),
                format!("Add a line `{key} = ...`."),
            )
        };
        self.entries
            .iter()
            .find(|entry| entry.key == key)
            .ok_or_else(|| missing().at(self.line))
    }
}
