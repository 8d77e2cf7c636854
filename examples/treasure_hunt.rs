//! Treasure Hunt, second program: dig up the treasures of treasures.txt, and dodge the pirate.
//!
//! `cargo run --example treasure_map`, and then `cargo run --example treasure_hunt`

use std::io::{self, ErrorKind, Write};
use std::{fs, process};

const SIZE: usize = 9;
const TREASURES: usize = 5;
const MAP_FILE: &str = "treasures.txt";
const ROWS: &str = "A B C D E F G H I";
const COLS: &str = "1 2 3 4 5 6 7 8 9";

/// The game has two of these: the map, which is secret, and the board, which is shown.
type Grid = [[char; SIZE]; SIZE];
/// A row and a column. Both count from 0.
type Cell = (usize, usize);

fn main() {
    println!("TREASURE HUNT\n1 Play\n2 Quit");
    if ask_one_of("Your choice (1 or 2)", "1 2") == '2' {
        return;
    }
    let map = match load_map() {
        Ok(map) => map,
        Err(problem) => {
            eprintln!("Cannot use {MAP_FILE}: {problem}");
            eprintln!("To make a map, run the example treasure_map.");
            process::exit(1);
        }
    };
    play(&map);
    while ask_one_of("Replay this map? (Y or N)", "Y N") == 'Y' {
        play(&map);
    }
}

/// One game: print, ask, check, and repeat.
fn play(map: &Grid) {
    let mut board = clear_board();
    let mut pirate = (rand::random_range(0..SIZE), rand::random_range(0..SIZE));
    let mut pirate_in_sight = None;
    let mut treasures_left = TREASURES;
    loop {
        display_board(&board, pirate_in_sight);
        println!("Treasures left: {treasures_left}");

        let (row, col) = ask_for_cell(&board);
        let clue = get_clue(map, (row, col));
        board[row][col] = clue;
        match clue {
            'X' => println!("You found a treasure!"),
            'H' => println!("Hot! A treasure is next to that cell."),
            _ => println!("Cold. No treasure is next to that cell."),
        }
        if clue == 'X' {
            treasures_left -= 1;
        }
        if treasures_left == 0 {
            display_board(&board, None);
            println!("You found them all. You win!");
            return;
        }

        // He catches you if you dig where he stands, or if he then steps there.
        if pirate != (row, col) {
            pirate = move_pirate(pirate);
        }
        if pirate == (row, col) {
            display_board(&board, Some(pirate));
            println!("The pirate has captured you. You lose!");
            return;
        }
        pirate_in_sight = if clue == 'H' { Some(pirate) } else { None };
    }
}

/// Only `~` and `X` count, so it does not matter what spaces or line ends an editor has added.
fn load_map() -> Result<Grid, String> {
    let bytes = fs::read(MAP_FILE).map_err(|error| error.to_string())?;
    let text = String::from_utf8_lossy(&bytes).to_uppercase();
    let mut rows = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let cells: Vec<char> = line.chars().filter(|&c| c == '~' || c == 'X').collect();
        if cells.len() == SIZE {
            rows.push(cells);
        } else if !cells.is_empty() {
            return Err(format!("line {} needs {SIZE} of ~ and X", index + 1));
        }
    }
    if rows.len() != SIZE || text.matches('X').count() != TREASURES {
        return Err(format!("it needs {SIZE} rows, with {TREASURES} X in all"));
    }
    // The size is right, so the rows can be copied into an array.
    let mut map = clear_board();
    for row in 0..SIZE {
        map[row].copy_from_slice(&rows[row]);
    }
    Ok(map)
}

fn clear_board() -> Grid {
    [['~'; SIZE]; SIZE]
}

/// The pirate is printed over his cell and never stored in it, so the clue under him is not lost.
fn display_board(board: &Grid, pirate_in_sight: Option<Cell>) {
    println!("\n  {COLS}");
    for (row, cells) in board.iter().enumerate() {
        print!("{}", char::from(b'A' + row as u8));
        for (col, cell) in cells.iter().enumerate() {
            if pirate_in_sight == Some((row, col)) {
                print!(" P");
            } else {
                print!(" {cell}");
            }
        }
        println!();
    }
}

/// `X` on a treasure, `H` (hot) beside one, and otherwise `C` (cold).
fn get_clue(map: &Grid, (row, col): Cell) -> char {
    if map[row][col] == 'X' {
        return 'X';
    }
    for row_step in [-1, 0, 1] {
        for col_step in [-1, 0, 1] {
            // These are signed, since a neighbour of a cell at the edge can be at -1.
            let (r, c) = (row as i32 + row_step, col as i32 + col_step);
            let is_on_the_map = r >= 0 && c >= 0 && r < SIZE as i32 && c < SIZE as i32;
            if is_on_the_map && map[r as usize][c as usize] == 'X' {
                return 'H';
            }
        }
    }
    'C'
}

/// One random step. A step that would leave the map is drawn again.
fn move_pirate((row, col): Cell) -> Cell {
    loop {
        match rand::random_range(0..4) {
            0 if row > 0 => return (row - 1, col),
            1 if row < SIZE - 1 => return (row + 1, col),
            2 if col > 0 => return (row, col - 1),
            3 if col < SIZE - 1 => return (row, col + 1),
            _ => {}
        }
    }
}

fn ask_for_cell(board: &Grid) -> Cell {
    loop {
        // Characters are numbered in order, so 'C' less 'A' is 2.
        let row = ask_one_of("Row (A to I)", ROWS) as usize - 'A' as usize;
        let col = ask_one_of("Column (1 to 9)", COLS) as usize - '1' as usize;
        if board[row][col] == '~' {
            return (row, col);
        }
        println!("That cell is already revealed.");
    }
}

/// Asks until the answer is one of the characters in `choices`.
fn ask_one_of(question: &str, choices: &str) -> char {
    loop {
        match ask(question).to_uppercase().parse::<char>() {
            Ok(answer) if choices.contains(answer) => return answer,
            _ => println!("Please type one of: {choices}"),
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
