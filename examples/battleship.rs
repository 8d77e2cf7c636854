//! Battleship: a ship hides in a grid of numbers, and each miss says how far off it was.
//!
//! `cargo run --example battleship`

use std::io::{self, ErrorKind, Write};
use std::process;

const SHIP: u32 = 0;
const LARGEST_SIDE: usize = 20;

/// A row and a column. Both count from 0.
type Cell = (usize, usize);

fn main() {
    println!("BATTLESHIP");
    let rows = ask_for_number("How many rows?", 2, LARGEST_SIDE);
    let cols = ask_for_number("How many columns?", 2, LARGEST_SIDE);
    let limit = ask_for_number("How many guesses? 0 is no limit.", 0, rows * cols);

    let mut sea = fill_sea(rows, cols);
    let ship = hide_ship(&mut sea);
    play(&sea, ship, limit);
    println!("The ship was the 0:");
    print_sea(&sea);
}

/// One game: print the board, and then ask, check and print until it ends.
fn play(sea: &[Vec<u32>], ship: Cell, limit: usize) {
    // The sea is secret. This second grid is what the player sees of it.
    let mut board = vec![vec!['X'; sea[0].len()]; sea.len()];
    let mut guesses = 0;
    print_board(&board);
    while limit == 0 || guesses < limit {
        let (row, col) = ask_for_cell(&board);
        guesses += 1;
        if sea[row][col] == SHIP {
            println!("You Sunk My Battleship! Guesses: {guesses}");
            return;
        }
        board[row][col] = 'M';
        report_miss((row, col), ship);
        print_board(&board);
    }
    println!("You are out of guesses.");
}

/// The size is known only once the program runs, so the grid is a `Vec` of rows and not an array.
fn fill_sea(rows: usize, cols: usize) -> Vec<Vec<u32>> {
    let mut sea = Vec::new();
    for _ in 0..rows {
        let mut numbers = Vec::new();
        for _ in 0..cols {
            numbers.push(rand::random_range(1..=100));
        }
        sea.push(numbers);
    }
    sea
}

fn hide_ship(sea: &mut [Vec<u32>]) -> Cell {
    let row = rand::random_range(0..sea.len());
    let col = rand::random_range(0..sea[row].len());
    sea[row][col] = SHIP;
    (row, col)
}

fn report_miss((row, col): Cell, (ship_row, ship_col): Cell) {
    // A `usize` cannot be negative, so `row - ship_row` could overflow.
    let rows_off = row.abs_diff(ship_row);
    let cols_off = col.abs_diff(ship_col);
    println!("Miss. Rows off: {rows_off}. Columns off: {cols_off}.");
}

fn print_board(board: &[Vec<char>]) {
    print!("\n  ");
    for col in 0..board[0].len() {
        print!("{col:>3}");
    }
    println!();
    for (row, cells) in board.iter().enumerate() {
        print!("{row:>2}");
        for cell in cells {
            print!("{cell:>3}");
        }
        println!();
    }
}

fn print_sea(sea: &[Vec<u32>]) {
    for numbers in sea {
        for number in numbers {
            print!("{number:>4}");
        }
        println!();
    }
}

fn ask_for_cell(board: &[Vec<char>]) -> Cell {
    loop {
        let row = ask_for_number("Row", 0, board.len() - 1);
        let col = ask_for_number("Column", 0, board[row].len() - 1);
        if board[row][col] == 'X' {
            return (row, col);
        }
        println!("You have tried that cell already.");
    }
}

fn ask_for_number(question: &str, least: usize, most: usize) -> usize {
    loop {
        match ask(&format!("{question} ({least} to {most})")).parse() {
            Ok(number) if least <= number && number <= most => return number,
            _ => println!("Please type a whole number from {least} to {most}."),
        }
    }
}

/// Reads one line. When there are no more, as after Ctrl-D, the program ends.
fn ask(question: &str) -> String {
    print!("{question} > ");
    // Without a flush, the question would not show until its line has ended.
    io::stdout().flush().ok();
    let mut line = String::new();
    match io::stdin().read_line(&mut line) {
        Ok(length) if length > 0 => line.trim().to_string(),
        // Bytes that are not text are just another bad answer.
        Err(error) if error.kind() == ErrorKind::InvalidData => String::new(),
        _ => {
            println!("\nGoodbye.");
            process::exit(0);
        }
    }
}
