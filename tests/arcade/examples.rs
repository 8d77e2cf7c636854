//! The example programs. They take no seed, so each test checks what must hold on any board.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Once;

use crate::support::{ARCADE, DOWN, RIGHT, User, assert_says};

const MAP: &str = "\
X~~~~~~~X
~~~~~~~~~
~~~~~~~~~
~~~~~~~~~
~~~~X~~~~
~~~~~~~~~
~~~~~~~~~
~~~~~~~~~
X~~~~~~~X
";
const TREASURES: [(usize, usize); 5] = [(0, 0), (0, 8), (4, 4), (8, 0), (8, 8)];

/// The path of an example's program.
pub fn example(name: &str) -> String {
    // `cargo test` builds the examples only if it is not told which tests to run.
    static BUILD: Once = Once::new();
    let folder = Path::new(ARCADE).parent().unwrap();
    BUILD.call_once(|| {
        let profile = if folder.ends_with("release") {
            "release"
        } else {
            "test"
        };
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples", "--profile", profile]);
        cargo.arg("--target-dir").arg(folder.parent().unwrap());
        assert!(cargo.status().unwrap().success());
    });
    folder.join("examples").join(name).display().to_string()
}

/// What an example prints, where it must succeed.
fn output_of(user: &User, name: &str, input: impl Into<Vec<u8>>) -> String {
    let output = user.run(&example(name), "", input);
    assert_eq!(output.status, Some(0), "{name}: {}", output.stderr);
    output.stdout
}

/// An example that is answered one question at a time.
struct Dialogue(Child);

impl Dialogue {
    fn start(user: &User, name: &str) -> Self {
        let mut dialogue = Self(user.command(&example(name), "").spawn().unwrap());
        dialogue.listen();
        dialogue
    }

    /// Gives each word as an answer, and returns what is printed after the last.
    fn answer(&mut self, words: &str) -> String {
        let mut heard = String::new();
        for word in words.split(' ') {
            writeln!(self.0.stdin.as_mut().unwrap(), "{word}").unwrap();
            heard = self.listen();
        }
        heard
    }

    /// Reads up to the next question, or to the end.
    fn listen(&mut self) -> String {
        let (output, mut heard, mut byte) = (self.0.stdout.as_mut().unwrap(), String::new(), [0]);
        while !heard.ends_with("> ") && output.read(&mut byte).unwrap() == 1 {
            heard.push(byte[0].into());
        }
        heard
    }

    fn dig(&mut self, (row, col): (usize, usize)) -> String {
        self.answer(&format!("{} {}", char::from(b'a' + row as u8), col + 1))
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The cells of a printed hunt.
fn board_in(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().skip_while(|line| !line.starts_with("A "));
    let cells = lines.take(9).map(|line| line.split(' ').skip(1).collect());
    cells.collect()
}

fn hunt() -> (User, Dialogue) {
    let user = User::new();
    user.write("treasures.txt", MAP);
    let mut game = Dialogue::start(&user, "treasure_hunt");
    assert_says(&game.answer("1"), &["1 2 3 4 5 6 7 8 9", "left: 5"]);
    (user, game)
}

#[test]
fn the_map_of_the_example_is_read_by_the_hunt_and_by_the_arcade() {
    let user = User::new();
    output_of(&user, "treasure_map", "");
    let map = user.read("treasures.txt");
    assert_eq!(
        (map.matches('X').count(), map.matches('~').count()),
        (5, 76)
    );
    assert_says(&output_of(&user, "treasure_hunt", "1\n"), &["left: 5"]);

    let mut digs = String::new();
    for (row, line) in ('A'..).zip(map.lines()) {
        for (col, _) in line.match_indices('X') {
            digs += &format!("{row}{}\n", col + 1);
        }
    }
    let replies = user.json("play treasure --map --pirates 0", &digs);
    assert_eq!((replies.len(), &replies[5]["status"]), (6, &"won".into()));
}

#[test]
fn every_clue_of_the_hunt_is_true_and_only_a_hot_one_shows_the_pirate() {
    let (_user, mut game) = hunt();
    let mut unchecked = Vec::from_iter((0..81).map(|place| (place / 9, place % 9)));
    unchecked.retain(|cell| !TREASURES.contains(cell));
    while let Some(&(row, col)) = unchecked.last() {
        let heard = game.dig((row, col));
        if heard.contains("captured") {
            assert_eq!(board_in(&heard)[row][col], "P");
            game.answer("y");
            continue;
        }
        let is_near = |&(r, c): &(usize, usize)| row.abs_diff(r) <= 1 && col.abs_diff(c) <= 1;
        let is_hot = TREASURES.iter().any(is_near);
        let board = board_in(&heard);
        assert_eq!(board[row][col], if is_hot { "H" } else { "C" });
        assert_eq!(board.concat().contains(&"P"), is_hot, "{heard}");
        unchecked.pop();
    }
}

#[test]
fn a_hunt_can_be_won_and_lost_and_a_replay_clears_the_board() {
    let (_user, mut game) = hunt();
    let (mut was_won, mut was_lost) = (false, false);
    // About one such hunt in ten is lost.
    for _ in 0..1000 {
        for (cell, left) in TREASURES.into_iter().zip([4, 3, 2, 1, 0]) {
            let heard = game.dig(cell);
            if heard.contains("captured") {
                was_lost = true;
                break;
            }
            assert_eq!(heard.contains("You win"), left == 0);
            assert_eq!(heard.contains(&format!("left: {left}")), left > 0);
            was_won |= left == 0;
        }
        if was_won && was_lost {
            break;
        }
        assert_eq!(board_in(&game.answer("Y")).concat(), ["~"; 81]);
    }
    assert!(was_won && was_lost);
    assert_says(&game.answer("maybe"), &["one of: Y N", "Replay"]);
    assert_eq!(game.answer("n"), "");
}

#[test]
fn the_hunt_asks_again_for_a_bad_or_revealed_cell() {
    let (_user, mut game) = hunt();
    assert_says(&game.answer("J"), &["one of: A B", "Row"]);
    assert_says(&game.answer("A 10"), &["one of: 1 2", "Column"]);
    while game.answer("1").contains("captured") {
        game.answer("y A");
    }
    assert_says(&game.answer("A 1"), &["already revealed", "Row"]);
}

/// Five digs win only if the treasures are on just these cells.
fn assert_treasures(map: &[u8], cells: &str) {
    let user = User::new();
    user.write("treasures.txt", map);
    let digs = String::from_iter(format!("1{cells}").chars().flat_map(|key| [key, '\n']));
    // The pirate ends about one such hunt in ten.
    let is_won = (0..50).any(|_| output_of(&user, "treasure_hunt", &*digs).contains("You win"));
    assert!(is_won, "{}", String::from_utf8_lossy(map));
}

fn refusal_of(map: impl AsRef<[u8]>) -> String {
    let user = User::new();
    user.write("treasures.txt", map);
    let output = user.run(&example("treasure_hunt"), "", "1\n");
    assert_eq!(output.status, Some(1), "{}", output.stdout);
    output.stderr
}

#[test]
fn the_hunt_takes_a_map_with_a_title_and_as_editors_save_it() {
    for map in [
        format!("Example map\n{MAP}"),
        format!("X marks the spot\n\nXXXXX\n{MAP}"),
        format!("\u{feff}{}\r\n", MAP.replace('\n', " \r\n")),
        MAP.replace('X', "x\t").replace('\n', "\n\n"),
    ] {
        assert_treasures(map.as_bytes(), "A1A9E5I1I9");
    }
}

#[test]
fn the_hunt_reads_each_sample_map_rightly_or_says_why_not() {
    let sample = |name| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/maps");
        std::fs::read(folder.join(format!("{name}.txt"))).unwrap()
    };
    for name in [
        "compact-crlf",
        "java-arrays",
        "labelled",
        "no-final-newline",
        "spaced",
        "spreadsheet",
        "trailing-spaces",
    ] {
        assert_treasures(&sample(name), "A3C8E5G1I9");
    }
    for (name, reason) in [
        ("bad-no-treasure", "needs 5 X, and has 0"),
        ("bad-other-letters-last-row", "line 9 has 'O'"),
        ("bad-short-row", "line 4 needs 9 cells, and has 8"),
        ("bad-stray-letter", "line 1 has 'Q'"),
        ("blank-cells", "needs 9 rows of ~ and X, and has 0"),
        ("dots-lower-case", "needs 9 rows of ~ and X, and has 0"),
        ("full-width-last-row", "line 9 has '～'"),
        ("powershell-utf16", "UTF-8"),
    ] {
        assert_says(&refusal_of(sample(name)), &[reason]);
    }
}

#[test]
fn the_hunt_names_the_line_of_junk_in_a_row_that_has_all_its_cells() {
    for junk in ['q', 'E', '7', '?', '[', '\x1b'] {
        let map = MAP.replacen("~X~", &format!("~{junk}X~"), 1);
        let refusal = refusal_of(format!("Example map\n\n{map}"));
        assert_says(&refusal, &[&format!("line 7 has {junk:?}")]);
    }
    // The letter of another row is no label: the rows may be out of order.
    assert_says(&refusal_of(format!("B {MAP}")), &["line 1 has 'B'"]);
}

#[test]
fn the_hunt_refuses_a_map_that_is_missing_or_has_too_much_or_too_little() {
    let output = User::new().run(&example("treasure_hunt"), "", "1\n");
    assert_eq!(output.status, Some(1));
    assert_says(&output.stderr, &["treasures.txt", "treasure_map"]);
    for (map, reason) in [
        (String::new(), "9 rows of ~ and X, and has 0"),
        (MAP.replacen("~~~~~~~~~\n", "", 1), "and has 8"),
        (format!("{MAP}~~~~~~~~~\n"), "line 10 comes after"),
        (format!("~{MAP}"), "line 1 needs 9 cells, and has 10"),
        (MAP.replacen('X', "~", 1), "5 X, and has 4"),
        (MAP.replacen('~', "X", 1), "5 X, and has 6"),
    ] {
        assert_says(&refusal_of(map), &[reason]);
    }
}

/// A jungle after these answers.
fn jungle(answers: &str) -> (User, Dialogue) {
    let user = User::new();
    let mut game = Dialogue::start(&user, "jungle");
    game.answer(answers);
    (user, game)
}

#[test]
fn the_jungle_has_the_words_of_its_exercise() {
    let output = output_of(&User::new(), "jungle", "3\nd\ne\n");
    assert!(output.starts_with("Welcome to the jungle world creator!\n"));
    let main_menu = "
1. Insert an animal into the world
2. Remove an animal from the world
3. Explore the world
";
    let move_menu = "
W. Move Forward
A. Move Left
S. Move Backward
D. Move Right
I. Display observed animals
N. Sort the observed animals list by alphabetical order
E. Exit
";
    assert_says(&output, &["Insert", "remove", "explore", "keeps track"]);
    assert_says(&output, &[main_menu, move_menu]);
    let nothing = "you did not encounter anything :(";
    assert_eq!(output.matches(nothing).count(), 1);
    assert!(!output.contains("Goodbye"));
}

#[test]
fn the_jungle_asks_for_everything_again_to_insert_or_remove() {
    let (_user, mut game) = jungle("1 0 1 zebra 1");
    for (cell, name, reason) in [
        ("8 0", "ant", "from 0 to 7"),
        ("0 -1", "ant", "from 0 to 7"),
        ("one 0", "ant", "from 0 to 7"),
        ("0 1", "ant", "occupied"),
        ("0 2", "", "type a name"),
        ("0 2", "\x1b[2J", "type a name"),
    ] {
        assert_eq!(game.answer(cell), "Its name > ");
        assert_says(&game.answer(name), &[reason, "x, the row > "]);
    }
    game.answer("0 2 Yak 2");
    assert_says(&game.answer("8 1"), &["from 0 to 7", "x, the row > "]);
    assert_says(&game.answer("4 4"), &["is empty", "x, the row > "]);
    assert_says(&game.answer("0 1 3 d"), &["not encounter anything"]);
    assert_says(&game.answer("d"), &["You meet: Yak"]);
}

#[test]
fn the_jungle_is_redrawn_on_every_move_and_its_edges_lead_to_the_start() {
    let (_user, mut game) = jungle("2");
    assert_says(&game.answer("3"), &["\n @ * * * * * * *\n * *"]);
    assert_says(&game.answer("d"), &["\n O @ * * * * * *\n * *"]);
    assert_says(&game.answer("s"), &["\n O O * * * * * *\n * @ *"]);
    assert_says(&game.answer("x"), &["Please type W", "\n * @ *"]);
    assert_says(&game.answer("a"), &["\n O O * * * * * *\n @ O *"]);
    for walk in ["a", "w", "s s s s s s s s", "d d d d d d d d"] {
        let heard = game.answer(walk);
        assert_says(&heard, &["back at (0,0)", "\n\n @ O "]);
        assert_eq!(heard.matches('@').count(), 1);
    }
}

#[test]
fn every_visit_adds_to_the_list_of_the_jungle_and_the_list_is_sorted() {
    let (_user, mut game) = jungle("1 0 0 ant 1 0 1 zebra 1 1 1 Toucan 3");
    assert_says(&game.answer("i"), &["observed: 0\n\n"]);
    assert_says(&game.answer("d"), &["meet: zebra", "1\n  zebra\n\n"]);
    let as_met = "4\n  zebra\n  Toucan\n  zebra\n  ant\n\n";
    assert_says(&game.answer("s w a"), &[as_met]);
    let sorted = "4\n  ant\n  Toucan\n  zebra\n  zebra\n\n";
    assert_says(&game.answer("n"), &[sorted]);
    assert_says(&game.answer("i"), &[sorted]);
}

#[test]
fn the_list_of_the_jungle_says_when_it_is_full() {
    let (_user, mut game) = jungle("1 0 1 ant 3");
    let heard = game.answer(&["a d"; 64].join(" "));
    assert!(heard.contains("observed: 64") && !heard.contains("full"));
    assert_says(&game.answer("a d"), &["list is full", "observed: 64"]);
    assert_eq!(game.answer("n").matches("  ant\n").count(), 64);
}

#[test]
fn an_empty_jungle_has_no_animal_to_remove() {
    let output = output_of(&User::new(), "jungle", "2\n");
    assert_says(&output, &["no animals to remove"]);
}

#[test]
fn a_full_jungle_takes_no_more_animals() {
    let insert = |place: usize| format!("1\n{}\n{}\nAnt\n", place / 8, place % 8);
    let input = String::from_iter((0..64).map(insert)) + "1\n";
    assert_says(&output_of(&User::new(), "jungle", input), &["is full"]);
}

/// From the corner, the distances of a miss are the ship's row and column.
fn ship_from_the_corner(text: &str) -> Option<(usize, usize)> {
    let number_after = |words| {
        let (_, rest) = text.split_once(words)?;
        rest.split('.').next()?.parse().ok()
    };
    Some((number_after("Rows off: ")?, number_after("Columns off: ")?))
}

/// A game of Battleship after a miss in the corner, and where its ship is.
fn after_a_miss(user: &User, setup: &str) -> (Dialogue, String, (usize, usize)) {
    loop {
        let mut game = Dialogue::start(user, "battleship");
        let heard = game.answer(&format!("{setup} 0 0"));
        if let Some(ship) = ship_from_the_corner(&heard) {
            return (game, heard, ship);
        }
        assert_says(&heard, &["You Sunk"]);
    }
}

#[test]
fn a_miss_leads_to_the_battleship() {
    let user = User::new();
    let (mut game, heard, (row, col)) = after_a_miss(&user, "1 3 four 4 -1 0");
    assert_says(&heard, &[" 0  M  X  X  X\n", " 2  X  X  X  X\n"]);
    assert_says(&game.answer("3"), &["from 0 to 2"]);
    assert_says(&game.answer("0 0"), &["tried that cell"]);

    let heard = game.answer(&format!("{row} {col}"));
    assert_says(&heard, &["You Sunk My Battleship! Guesses: 2"]);
    let numbers = Vec::from_iter(heard.lines().skip(2).flat_map(str::split_whitespace));
    assert_eq!(numbers.len(), 12);
    for (place, number) in numbers.into_iter().enumerate() {
        let range = if place == 4 * row + col {
            0..=0
        } else {
            1..=100
        };
        assert!(range.contains(&number.parse().unwrap()), "{heard}");
    }
}

#[test]
fn the_miss_that_ends_a_battleship_is_printed_too() {
    let (_game, heard, _) = after_a_miss(&User::new(), "2 3 1");
    assert_says(
        &heard,
        &[" 0  M  X  X\n 1  X  X  X\nYou are out of guesses"],
    );
}

#[test]
fn the_end_of_the_input_quits_each_exercise_even_after_nonsense() {
    for name in ["treasure_hunt", "jungle", "battleship"] {
        let output = output_of(&User::new(), name, *b"\n\xff\xfe\n99999999999999999999999");
        assert_eq!(output.matches("Please type").count(), 3, "{output}");
        assert!(output.ends_with("Goodbye.\n"));
    }
}

#[test]
fn the_tiny_arcade_is_played_with_keys_and_restores_the_terminal() {
    let user = User::new();
    let mut terminal = user.open_program(&example("tiny_arcade"), []);
    let ship = loop {
        terminal.sees("Guesses left: 4").send("\r");
        terminal.until("a shot", |terminal| {
            ship_from_the_corner(&terminal.text()).is_some() || terminal.text().contains("Sunk")
        });
        match ship_from_the_corner(&terminal.text()) {
            Some(ship) => break ship,
            None => terminal
                .send("n")
                .until("a new game", |terminal| !terminal.text().contains("Sunk")),
        };
    };
    terminal.send("\r").sees("tried that cell");
    terminal.send(&(DOWN.repeat(ship.0) + &RIGHT.repeat(ship.1) + "\r"));
    terminal.sees("You Sunk My Battleship!").sees("left: 2");
    assert!(terminal.send("q").exit().success() && terminal.is_restored());
}
