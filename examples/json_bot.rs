//! A bot that speaks the JSON protocol, as one in any language would. It plays Battleship's `warmer`.
//!
//! ```sh
//! cargo build --example json_bot
//! cargo run -- simulate battleship --mode warmer --bot target/debug/examples/json_bot
//! ```

use std::error::Error;
use std::io;

use serde_json::Value;

/// A row and a column. Both count from 0.
type Cell = (usize, usize);

/// The arcade starts it afresh for each game. It gets a line of JSON, and answers with a move.
fn main() -> Result<(), Box<dyn Error>> {
    // The cells where the ship could be.
    let mut open: Vec<Cell> = Vec::new();
    let mut shots: Vec<Cell> = Vec::new();
    for line in io::stdin().lines() {
        let state: Value = serde_json::from_str(&line?)?;
        if state["status"] != "playing" {
            break;
        }
        let cells = cells_of(&state)?;
        match shots[..] {
            [] => open = cells.clone(),
            [shot] => open.retain(|&ship| ship != shot),
            [.., before, shot] => {
                open.retain(|&ship| ship != shot && state["trend"] == trend(ship, before, shot));
            }
        }
        let (row, col) = choose(&cells, &open, shots.last().copied());
        shots.push((row, col));
        println!("{row},{col}");
    }
    Ok(())
}

fn cells_of(state: &Value) -> Result<Vec<Cell>, serde_json::Error> {
    let board: Vec<String> = serde_json::from_value(state["board"].clone())?;
    let mut cells = Vec::new();
    for (row, line) in board.iter().enumerate() {
        for col in 0..line.len() {
            cells.push((row, col));
        }
    }
    Ok(cells)
}

/// The shot that leaves the fewest open cells, if its answer is the worst one.
fn choose(cells: &[Cell], open: &[Cell], before: Option<Cell>) -> Cell {
    let Some(before) = before else {
        return (0, 0);
    };
    let most_left = |shot: Cell| {
        let mut most = 0;
        for answer in ["warmer", "same", "colder"] {
            let fits = |&&ship: &&Cell| ship != shot && trend(ship, before, shot) == answer;
            most = most.max(open.iter().filter(fits).count());
        }
        most
    };
    // Of equal shots the first is taken, so those that could hit come first.
    let shots = open.iter().chain(cells).copied();
    shots.min_by_key(|&shot| most_left(shot)).unwrap_or(before)
}

/// What a miss would tell, if the ship were on this cell.
fn trend(ship: Cell, before: Cell, shot: Cell) -> &'static str {
    let steps_to = |(row, col): Cell| row.abs_diff(ship.0) + col.abs_diff(ship.1);
    if steps_to(shot) < steps_to(before) {
        "warmer"
    } else if steps_to(shot) == steps_to(before) {
        "same"
    } else {
        "colder"
    }
}
