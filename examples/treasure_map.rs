//! Treasure Hunt, first program: bury five treasures, and write the map to treasures.txt.
//! A map that is there already is replaced.
//!
//! `cargo run --example treasure_map`

use std::{fs, process};

const SIZE: usize = 9;
const TREASURES: usize = 5;
const MAP_FILE: &str = "treasures.txt";

/// A cell is `grid[row][col]`, and both count from 0.
type Grid = [[char; SIZE]; SIZE];

fn main() {
    let mut map = [['~'; SIZE]; SIZE];
    bury_treasures(&mut map);
    match write_map(&map) {
        Ok(()) => println!("Buried {TREASURES} treasures. The map is in {MAP_FILE}."),
        Err(error) => {
            eprintln!("Cannot write {MAP_FILE}: {error}");
            process::exit(1);
        }
    }
}

/// The same cell may be drawn twice, so this counts the treasures and not the draws.
fn bury_treasures(map: &mut Grid) {
    let mut buried = 0;
    while buried < TREASURES {
        let row = rand::random_range(0..SIZE);
        let col = rand::random_range(0..SIZE);
        if map[row][col] != 'X' {
            map[row][col] = 'X';
            buried += 1;
        }
    }
}

fn write_map(map: &Grid) -> std::io::Result<()> {
    let mut text = String::new();
    for row in map {
        for &cell in row {
            text.push(cell);
        }
        text.push('\n');
    }
    fs::write(MAP_FILE, text)
}
