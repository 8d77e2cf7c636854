//! Jungle Explorer: put animals into a world, and then walk through it to observe them.
//!
//! `cargo run --example jungle`

use std::io::{self, ErrorKind, Write};
use std::process;

const SIZE: usize = 8;
const CELLS: usize = SIZE * SIZE;
const START: Cell = (0, 0);

/// An x and a y, which count from 0. As in `grid[x][y]`, x is the row and y the column.
type Cell = (usize, usize);

/// Three parallel grids: the same x and y mean the same place in each.
struct World {
    shown: [[char; SIZE]; SIZE],
    animals: [[Option<String>; SIZE]; SIZE],
    explored: [[bool; SIZE]; SIZE],
}

/// An array cannot grow, so `count` says how many of its places are in use.
struct Observed {
    names: [String; CELLS],
    count: usize,
}

fn main() {
    println!("Welcome to the jungle world creator!");
    println!("Insert animals into the world, remove any that you wish, and then explore it.");
    println!("The game keeps track of the animals that you observe.");
    println!("On the map, @ is you, O is explored and * is unexplored.");
    let mut world = new_world();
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

fn new_world() -> World {
    let mut world = World {
        shown: [['*'; SIZE]; SIZE],
        animals: Default::default(), // `None` in every cell
        explored: [[false; SIZE]; SIZE],
    };
    world.explored[START.0][START.1] = true;
    make_world(&mut world, START);
    world
}

/// Every cell is drawn afresh, so what is shown cannot fall behind what is explored.
fn make_world(world: &mut World, player: Cell) {
    for x in 0..SIZE {
        for y in 0..SIZE {
            world.shown[x][y] = if is_explored(world, (x, y)) { 'O' } else { '*' };
        }
    }
    world.shown[player.0][player.1] = '@';
}

fn print_world(world: &World) {
    println!();
    for cells in &world.shown {
        for cell in cells {
            print!(" {cell}");
        }
        println!();
    }
}

fn print_main_menu() {
    println!("\n1. Insert an animal into the world");
    println!("2. Remove an animal from the world");
    println!("3. Explore the world");
}

fn print_move_menu() {
    println!("W. Move Forward");
    println!("A. Move Left");
    println!("S. Move Backward");
    println!("D. Move Right");
    println!("I. Display observed animals");
    println!("N. Sort the observed animals list by alphabetical order");
    println!("E. Exit");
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
    if count_animals(world) == CELLS {
        println!("The world is full.");
        return;
    }
    loop {
        let cell = ask_for_cell();
        let name = ask("Its name");
        match cell {
            None => print_bounds(),
            Some(cell) if !is_empty(world, cell) => println!("That cell is occupied."),
            Some(_) if name.is_empty() || name.contains(char::is_control) => {
                println!("Please type a name, in ordinary characters.");
            }
            Some((x, y)) => {
                world.animals[x][y] = Some(name);
                return;
            }
        }
    }
}

fn remove_animal(world: &mut World) {
    if count_animals(world) == 0 {
        println!("There are no animals to remove.");
        return;
    }
    loop {
        match ask_for_cell() {
            None => print_bounds(),
            Some(cell) if is_empty(world, cell) => println!("That cell is empty."),
            Some((x, y)) => {
                world.animals[x][y] = None;
                return;
            }
        }
    }
}

/// The loop of the game: print, ask, check, and repeat.
fn explore(world: &mut World) {
    let mut observed = Observed {
        names: [const { String::new() }; CELLS],
        count: 0,
    };
    let mut player = START;
    loop {
        print_world(world);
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
fn move_to(world: &mut World, observed: &mut Observed, x: i32, y: i32) -> Cell {
    if x < 0 || y < 0 || x >= SIZE as i32 || y >= SIZE as i32 {
        println!("You have left the world, so you are back at (0,0).");
        return move_to(world, observed, 0, 0);
    }
    let (x, y) = (x as usize, y as usize);
    world.explored[x][y] = true;
    make_world(world, (x, y));
    if let Some(name) = &world.animals[x][y] {
        println!("You meet: {name}");
        add_observed(observed, name);
        print_observed(observed);
    } else {
        println!("you did not encounter anything :(");
    }
    (x, y)
}

fn add_observed(observed: &mut Observed, name: &str) {
    // A second visit adds an animal again, so even a place for every cell can run out.
    if observed.count == CELLS {
        println!("The list is full, so this animal is not added.");
        return;
    }
    observed.names[observed.count] = name.to_string();
    observed.count += 1;
}

fn print_observed(observed: &Observed) {
    println!("Animals observed: {}", observed.count);
    for name in &observed.names[..observed.count] {
        println!("  {name}");
    }
}

/// A selection sort: each place in turn gets the first by the alphabet of the names that are left.
fn sort_observed(observed: &mut Observed) {
    let names = &mut observed.names;
    for place in 0..observed.count {
        let mut first = place;
        for other in place + 1..observed.count {
            if names[other].to_lowercase() < names[first].to_lowercase() {
                first = other;
            }
        }
        names.swap(place, first);
    }
}

/// Gives `None` if the answers are not a cell of the world.
fn ask_for_cell() -> Option<Cell> {
    match (ask("x, the row").parse(), ask("y, the column").parse()) {
        (Ok(x), Ok(y)) if x < SIZE && y < SIZE => Some((x, y)),
        _ => None,
    }
}

fn print_bounds() {
    println!(
        "Please type x and y as whole numbers from 0 to {}.",
        SIZE - 1
    );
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
