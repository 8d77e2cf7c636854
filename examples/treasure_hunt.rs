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

/// Reads nine rows of nine cells, with five `X` in all. It skips empty lines, and any title above.
fn load_map() -> Result<Grid, String> {
    let text = fs::read_to_string(MAP_FILE).map_err(|error| error.to_string())?;
    // Some editors begin a file with this invisible mark.
    let text = text.trim_start_matches('\u{feff}');
    let mut map = clear_board();
    let mut rows = 0;
    for (number, line) in (1..).zip(text.lines()) {
        // Every row has a `~`, so a line above the map that has none is a title.
        let is_title = rows == 0 && !line.contains('~');
        if is_title || line.trim().is_empty() {
            continue;
        }
        if rows == SIZE {
            return Err(format!("line {number} comes after the last row"));
        }
        map[rows] = read_row(line, rows).map_err(|problem| format!("line {number} {problem}"))?;
        rows += 1;
    }
    if rows != SIZE {
        return Err(format!("it needs {SIZE} rows of ~ and X, and has {rows}"));
    }
    let treasures = map.iter().flatten().filter(|&&cell| cell == 'X').count();
    if treasures != TREASURES {
        return Err(format!("it needs {TREASURES} X, and has {treasures}"));
    }
    Ok(map)
}

/// Spaces, tabs, commas or semicolons may part the cells. A row may have its letter, or brackets.
fn read_row(line: &str, row: usize) -> Result<[char; SIZE], String> {
    // Java prints an array in brackets, and the board has a letter before each row.
    let line = line.trim().trim_matches(['[', ']']);
    let line = line.strip_prefix(row_letter(row)).unwrap_or(line);
    let mut cells = Vec::new();
    for sign in line.chars() {
        match sign {
            '~' => cells.push('~'),
            'X' | 'x' => cells.push('X'),
            ' ' | '\t' | ',' | ';' => {}
            _ => return Err(format!("has {sign:?}, which is neither ~ nor X")),
        }
    }
    // A `Vec` becomes an array only if its length is right.
    let problem = format!("needs {SIZE} cells, and has {}", cells.len());
    cells.try_into().map_err(|_| problem)
}

fn row_letter(row: usize) -> char {
    char::from(b'A' + row as u8)
}

fn clear_board() -> Grid {
    [['~'; SIZE]; SIZE]
}

/// The pirate is printed over his cell and never stored in it, so the clue under him is not lost.
fn display_board(board: &Grid, pirate_in_sight: Option<Cell>) {
    println!("\n  {COLS}");
    for (row, cells) in board.iter().enumerate() {
        print!("{}", row_letter(row));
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
