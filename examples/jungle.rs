//! Jungle Explorer: put animals into a world, and then walk through it to observe them.
//!
//! `cargo run --example jungle`

use std::io::{self, ErrorKind, Write};
use std::process;

const SIZE: usize = 8;

/// An x and a y, which count from 0. As in `grid[x][y]`, x is the row and y the column.
type Cell = (usize, usize);

/// Three parallel grids: the same x and y mean the same place in each.
struct World {
    shown: [[char; SIZE]; SIZE],
    animals: [[Option<String>; SIZE]; SIZE],
    explored: [[bool; SIZE]; SIZE],
}

fn main() {
    println!("JUNGLE EXPLORER");
    println!("First place some animals. Then walk through the jungle to observe them.");
    println!("On the map, @ is you, O is explored and * is unexplored.");
    let mut world = make_world();
    loop {
        print_main_menu();
        match ask("Your choice").as_str() {
            "1" => insert_animal(&mut world),
            "2" => remove_animal(&mut world),
            "3" => break,
            _ => println!("Please type 1, 2 or 3."),
        }
    }
    explore(&mut world);
}

fn make_world() -> World {
    World {
        shown: [['*'; SIZE]; SIZE],
        animals: Default::default(), // `None` in every cell
        explored: [[false; SIZE]; SIZE],
    }
}

fn print_world(world: &World, player: Cell) {
    println!();
    for (x, cells) in world.shown.iter().enumerate() {
        for (y, &cell) in cells.iter().enumerate() {
            print!(" {}", if (x, y) == player { '@' } else { cell });
        }
        println!();
    }
}

fn print_main_menu() {
    println!("\n1 Insert an animal\n2 Remove an animal\n3 Explore the world");
}

fn print_move_menu() {
    println!("W forward, A left, S backward, D right, I list the observed, N sort them, E exit");
}

fn is_empty(world: &World, (x, y): Cell) -> bool {
    world.animals[x][y].is_none()
}

fn is_explored(world: &World, (x, y): Cell) -> bool {
    world.explored[x][y]
}

fn count_animals(world: &World) -> usize {
    let cells = world.animals.iter().flatten(); // every cell of every row
    cells.filter(|cell| cell.is_some()).count()
}

fn insert_animal(world: &mut World) {
    // With no free cell, the loop below could never end.
    if count_animals(world) == SIZE * SIZE {
        println!("The world is full.");
        return;
    }
    let (mut x, mut y) = ask_for_cell();
    while !is_empty(world, (x, y)) {
        println!("That cell is occupied.");
        (x, y) = ask_for_cell();
    }
    let mut name = ask("Its name");
    while name.is_empty() || name.contains(char::is_control) {
        name = ask("Please type a name, in ordinary characters");
    }
    world.animals[x][y] = Some(name);
}

fn remove_animal(world: &mut World) {
    if count_animals(world) == 0 {
        println!("There are no animals to remove.");
        return;
    }
    let (mut x, mut y) = ask_for_cell();
    while is_empty(world, (x, y)) {
        println!("That cell is empty.");
        (x, y) = ask_for_cell();
    }
    world.animals[x][y] = None;
}

/// The loop of the game: print, ask, check, and repeat.
fn explore(world: &mut World) {
    let mut observed = Vec::new();
    let mut player = move_to(world, &mut observed, 0, 0);
    loop {
        print_world(world, player);
        print_move_menu();
        // These are signed, so that a step over the top or the left edge can be -1.
        let (x, y) = (player.0 as i32, player.1 as i32);
        match ask("Your move").to_uppercase().as_str() {
            "W" => player = move_to(world, &mut observed, x - 1, y),
            "A" => player = move_to(world, &mut observed, x, y - 1),
            "S" => player = move_to(world, &mut observed, x + 1, y),
            "D" => player = move_to(world, &mut observed, x, y + 1),
            "I" => print_observed(&observed),
            "N" => {
                sort_observed(&mut observed);
                print_observed(&observed);
            }
            "E" => return,
            _ => println!("Please type W, A, S, D, I, N or E."),
        }
    }
}

/// Returns where the player ends up.
fn move_to(world: &mut World, observed: &mut Vec<String>, x: i32, y: i32) -> Cell {
    if x < 0 || y < 0 || x >= SIZE as i32 || y >= SIZE as i32 {
        println!("You have left the world, so you are back at (0,0).");
        return move_to(world, observed, 0, 0);
    }
    let (x, y) = (x as usize, y as usize);
    if let Some(name) = &world.animals[x][y] {
        println!("You meet: {name}");
        if !is_explored(world, (x, y)) {
            add_observed(observed, name);
        }
        print_observed(observed);
    } else {
        println!("You meet nothing.");
    }
    world.explored[x][y] = true;
    world.shown[x][y] = 'O';
    (x, y)
}

fn add_observed(observed: &mut Vec<String>, name: &str) {
    observed.push(name.to_string());
}

fn print_observed(observed: &[String]) {
    println!("Animals observed: {}", observed.len());
    for name in observed {
        println!("  {name}");
    }
}

/// A selection sort: each place in turn gets the first by the alphabet of the names that are left.
fn sort_observed(observed: &mut [String]) {
    for place in 0..observed.len() {
        let mut first = place;
        for other in place + 1..observed.len() {
            if observed[other].to_lowercase() < observed[first].to_lowercase() {
                first = other;
            }
        }
        observed.swap(place, first);
    }
}

fn ask_for_cell() -> Cell {
    (ask_for_index("x, the row"), ask_for_index("y, the column"))
}

fn ask_for_index(question: &str) -> usize {
    loop {
        match ask(question).parse() {
            Ok(index) if index < SIZE => return index,
            _ => println!("Please type a whole number from 0 to {}.", SIZE - 1),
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
