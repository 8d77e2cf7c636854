//! A bot that plays Treasure Hunt through the library, by its own reading of the clues.
//!
//! `cargo run --example bot` prints how it does. With `-- FILE` it also saves its last game, which
//! `arcade review FILE` then grades.

use std::error::Error;
use std::{env, fs};

use grid_arcade::{Game, Setup, Status, View};

const GAMES: u64 = 200;

/// A row and a column. Both count from 0.
type Cell = (usize, usize);
type Board = Vec<Vec<char>>;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut wins, mut digs) = (0, 0);
    let mut last_record = String::new();
    for seed in 0..GAMES {
        let game = play(seed)?;
        if game.view().status() == Status::Won {
            wins += 1;
            digs += game.view().score();
        }
        last_record = game.record();
    }
    let mean = digs as f64 / f64::from(wins);
    println!("Won {wins} of {GAMES} hunts, in {mean:.1} digs a win.");
    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, last_record)?;
    }
    Ok(())
}

fn play(seed: u64) -> Result<Game, grid_arcade::Error> {
    let mut game = Setup::new("treasure").seed(seed).start()?;
    while game.view().status() == Status::Playing {
        let (row, col) = choose(game.view());
        game.play(&format!("{}{}", char::from(b'A' + row as u8), col + 1))?;
    }
    Ok(game)
}

/// It is given only the view, so it cannot cheat. It pays no heed to the pirate: try mending that.
fn choose(view: View) -> Cell {
    let mut board = Board::new();
    for line in view.board() {
        board.push(line.chars().collect());
    }
    let (mut best, mut best_promise) = ((0, 0), -1.0);
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let promise = promise_of(&board, (row, col));
            if board[row][col] == '~' && promise > best_promise {
                (best, best_promise) = ((row, col), promise);
            }
        }
    }
    best
}

/// How good a cell is to dig. Following a hot clue counts for far more than testing new ground.
fn promise_of(board: &Board, cell: Cell) -> f64 {
    let mut promise = open_around(board, cell) as f64;
    for (row, col) in around(board, cell) {
        let is_lead = board[row][col] == 'H' && !is_beside(board, (row, col), 'X');
        if is_lead && is_open(board, cell) {
            // The treasure of this clue is on one of its open cells.
            promise += 100.0 / open_around(board, (row, col)) as f64;
        }
    }
    promise
}

/// Whether a treasure could still be here: it is undug, and no cold clue rules it out.
fn is_open(board: &Board, (row, col): Cell) -> bool {
    board[row][col] == '~' && !is_beside(board, (row, col), 'C')
}

fn open_around(board: &Board, cell: Cell) -> usize {
    let cells = around(board, cell).into_iter();
    cells.filter(|&other| is_open(board, other)).count()
}

fn is_beside(board: &Board, cell: Cell, clue: char) -> bool {
    let cells = around(board, cell);
    cells.iter().any(|&(row, col)| board[row][col] == clue)
}

/// A cell and its eight neighbours, or fewer at an edge.
fn around(board: &Board, (row, col): Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for other_row in row.saturating_sub(1)..(row + 2).min(board.len()) {
        for other_col in col.saturating_sub(1)..(col + 2).min(board[row].len()) {
            cells.push((other_row, other_col));
        }
    }
    cells
}
