//! Links, grids, codes and files as the argument of `play` and `solve`, and pasted in plain mode.

use serde_json::{Value, json};

use crate::support::*;

const LINK: &str = "https://puzz.link/p?starbattle/5/5/1/26rg0v86";
const GRID: &str = "AAAAB\nAAAAB\nCDDEC\nCCDEC\nCCCCC\n";
const SEA: &str = "  2 1   0 2\n3 . . . . .\n0 . . W . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .\nships 1x3 1x2 1x1\n";

fn refusal(user: &User, args: &str) -> String {
    let output = user.run(ARCADE, args, "");
    assert_eq!(output.status, Some(2), "{args}");
    output.stderr
}

#[test]
fn play_and_solve_take_a_link_a_grid_or_a_file() {
    let user = User::new();
    user.write("grid.txt", GRID);
    user.write("message", format!("Try {LINK} tonight\n"));
    for target in [
        LINK,
        &GRID.replace('\n', "/"),
        &GRID.replace('\n', ""),
        "grid.txt",
        "message",
    ] {
        let start = &user.json(&format!("play {target}"), "")[0];
        assert_eq!(start["habitats"], json!(Vec::from_iter(GRID.lines())));
        assert_eq!(user.json(&format!("solve {target}"), "")[0]["link"], LINK);
    }
    assert_eq!(user.json("solve -", GRID)[0]["link"], LINK);
}

#[test]
fn a_map_or_a_world_needs_no_game_and_takes_the_flags_of_its_own() {
    let user = User::new();
    user.write("map.txt", "~ ~ X\n~ ~ ~\n");
    user.write(
        "world.toml",
        include_str!("../../assets/samples/world.toml"),
    );
    user.write(
        "tresure/notes.txt",
        "# after 0400B-AR9\n~ ~ X\n~ ~ ~\n~ ~\n",
    );
    let mode = |args: &str| user.json(args, "")[0]["mode"].clone();
    assert_eq!(
        [
            "play map.txt",
            "play map.txt --mode fair",
            "play world.toml"
        ]
        .map(mode),
        ["classic", "fair", "sandbox"]
    );
    for (args, cause) in [
        ("play tresure/notes.txt", "line 4: this row has 2 cells"),
        ("solve tresure", "this is a folder"),
        ("play map.txt --rows 5", "decides `rows`"),
        ("play map.txt --map map.txt", "a second board"),
        ("play world.toml --mode habitats", "cannot play"),
        ("solve map.txt", "a map, and not a puzzle"),
        ("play puzzle-12.txt", "the file was not found"),
        ("solve 2026-12-31.txt", "the file was not found"),
        ("solve nothing", "the file was not found"),
        ("play tresure", "Did you mean `treasure`?"),
        ("solve 0400B-AR9", "which is no puzzle"),
        ("solve 0400B-AR8", "not a valid game code"),
    ] {
        assert!(
            refusal(&user, args).contains(cause),
            "{}",
            refusal(&user, args)
        );
    }
}

#[test]
fn a_grid_without_one_solution_is_shown_as_it_was_read() {
    let fault = refusal(&User::new(), "play 1111/2222/3333/4444");
    assert!(
        fault.ends_with("It was read as:\n  AAAA\n  BBBB\n  CCCC\n  DDDD\n"),
        "{fault}"
    );
}

#[test]
fn solve_explains_the_puzzle_of_any_code() {
    let user = User::new();
    for (setup, has_a_link) in [
        ("jungle --mode pairs", true),
        ("battleship --mode solitaire", true),
        ("treasure --mode survey", false),
        ("battleship --mode puzzle", false),
    ] {
        let code = user.json(&format!("play {setup} --seed 3"), "")[0]["code"].clone();
        let code = code.as_str().unwrap();
        let report = &user.json(&format!("solve {code}"), "")[0];
        assert_eq!(report["link"].is_string(), has_a_link);
        let is_lettered = setup.starts_with("treasure");
        let command =
            |cell: &Value| match (cell[0].as_u64().unwrap() as u8, cell[1].as_u64().unwrap()) {
                (row, col) if is_lettered => format!("{}{}\n", char::from(b'A' + row), col + 1),
                (row, col) => format!("{row},{col}\n"),
            };
        let moves = String::from_iter(report["solution"].as_array().unwrap().iter().map(command));
        let end = user.json(&format!("play {code}"), &moves).pop().unwrap();
        assert_eq!(
            (&end["status"], end["mistakes"].as_u64().unwrap_or(0)),
            (&json!("won"), 0)
        );
        assert!(user.arcade(&format!("solve {code}"), "").contains("\n1. "));
    }
}

#[test]
fn solving_the_code_of_an_unfinished_game_is_help() {
    let user = User::new();
    let start = user.arcade("play jungle --mode habitats --seed 3", "0,0\n");
    let code = start.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert!(
        user.run(ARCADE, &format!("solve {code}"), "")
            .stderr
            .contains("now assisted")
    );
    assert!(
        std::fs::read_to_string(&user.records("playing")[0])
            .unwrap()
            .contains("assisted")
    );
}

#[test]
fn the_plain_menu_opens_a_link_or_a_grid_and_its_help_has_the_link() {
    let numbered = GRID.bytes().map(|c| {
        if c == b'\n' {
            "\n\n".into()
        } else {
            format!("{} ", c - b'@')
        }
    });
    for paste in [
        format!("try {LINK} now\n"),
        GRID.into(),
        format!("{GRID}\n"),
        format!("stars 1\n\n{GRID}"),
        format!("```\n{GRID}```\n"),
        format!("1\n{GRID}"),
        numbered.collect(),
        format!("{:#?}\n", Vec::from_iter(GRID.lines().map(str::as_bytes))),
    ] {
        let output = User::new().arcade("--plain", &format!("{paste}0,2\nhelp\n"));
        assert!(
            output.contains("(0,2) holds an animal") && output.contains(LINK),
            "{paste}\n{output}"
        );
        assert!(!output.contains("not on the menu"), "{paste}\n{output}");
    }
    assert!(User::new().arcade("--plain", SEA).contains("= 2 1 ? 0 2"));
    let cut = User::new().arcade(
        "--plain",
        &format!("{}\nAAAA\nBBB\nCCCD\nCCCD\n\n\nrecords\n", &LINK[..42]),
    );
    assert!(
        cut.contains("cut short") && cut.contains("this row has 3 cells"),
        "{cut}"
    );
}

#[test]
fn what_only_starts_like_a_grid_swallows_no_command_and_loses_no_setup() {
    let output = User::new().arcade("--plain", "1\nrows 5\n1111\nrows=6\nplay\n");
    assert!(output.contains("Treasure Hunt, classic, 5x9"), "{output}");
}

#[test]
fn a_board_that_plain_mode_prints_is_read_back() {
    let user = User::new();
    for setup in [
        "jungle --mode habitats",
        "jungle --mode pairs",
        "battleship --mode solitaire --cols 7",
    ] {
        let output = user.arcade(&format!("play {setup} --seed 3"), "0,0\nhelp\n");
        let board = output.split("Your move?\n").nth(1).unwrap();
        let link = user.json("solve -", board)[0]["link"].clone();
        assert!(output.contains(link.as_str().unwrap()), "{board}");
    }
}
