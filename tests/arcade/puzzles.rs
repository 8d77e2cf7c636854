//! The logic puzzles through the real program: `solve`, `--map`, plain mode and the protocol.

use serde_json::{Value, json};

use crate::support::*;

const JUNGLE: &str = "ABBBB\nAACCC\nDDECE\nDDEEE\nDDDEE\n";
const SEA: &str = "fleet 3 2 1\n..... 3\n..~.. 0\n....^ 2\n..... 1\n..... 0\n2 1 1 0 2\n";

fn with_file(text: &str) -> User {
    let user = User::new();
    user.write("puzzle.txt", text);
    user
}

#[test]
fn solve_tells_the_kind_and_its_steps_lead_to_the_solution() {
    for (text, game, mode) in [
        (JUNGLE, "jungle", "habitats"),
        (SEA, "battleship", "solitaire"),
    ] {
        let report = &with_file(text).json("solve puzzle.txt", "")[0];
        assert_eq!(
            (&report["game"], &report["mode"], &report["solutions"]),
            (&game.into(), &mode.into(), &1.into())
        );
        let steps = report["steps"].as_array().unwrap().iter();
        let mut pieces =
            Vec::from_iter(steps.flat_map(|step| step["pieces"].as_array().unwrap().clone()));
        pieces.extend((mode == "solitaire").then(|| json!([2, 4])));
        pieces.sort_by_key(Value::to_string);
        assert_eq!(report["solution"], json!(pieces));
    }
}

#[test]
fn a_file_chooses_between_habitats_and_pairs_unless_the_mode_is_named() {
    let declared = include_str!("../../assets/samples/pairs.txt");
    let bare = declared.replace("stars 2", "");
    for command in ["solve", "play jungle --map"] {
        let run = |text: &str, flags: &str| {
            let output =
                with_file(text).run(ARCADE, &format!("{command} puzzle.txt --json {flags}"), "");
            let report: Value = serde_json::from_str(&output.stdout).unwrap_or_default();
            let mode = report["mode"].as_str().filter(|_| output.status != Some(2));
            (
                mode.unwrap_or("refused").to_owned(),
                output.stderr.contains("read as pairs"),
            )
        };
        assert_eq!(run(declared, ""), ("pairs".into(), false));
        assert_eq!(run(&bare, ""), ("pairs".into(), true));
        assert_eq!(run(&bare, "--mode pairs"), ("pairs".into(), false));
        assert_eq!(run(&bare, "--mode habitats"), ("refused".into(), false));
        assert_eq!(run(JUNGLE, ""), ("habitats".into(), false));
        assert_eq!(run(JUNGLE, "--mode pairs"), ("refused".into(), false));
    }
}

#[test]
fn solve_can_stop_after_one_step() {
    let user = with_file(JUNGLE);
    assert!(
        user.arcade("solve puzzle.txt", "")
            .contains("The solution:")
    );
    let first = user.arcade("solve puzzle.txt --steps 1", "");
    assert!(
        first.contains("\n1. ") && !first.contains("\n2. ") && !first.contains("The solution:")
    );
}

#[test]
fn a_puzzle_without_one_solution_is_not_played_and_solve_still_prints_its_json() {
    for (text, solutions, words) in [
        (SEA.replace('^', "v"), json!(0), "clash"),
        (
            "AAAA\nBBBB\nCCCC\nDDDD\n".into(),
            json!(2),
            "more than one solution",
        ),
    ] {
        let user = with_file(&text);
        let solved = user.run(ARCADE, "solve puzzle.txt --json", "");
        let report: Value = serde_json::from_str(&solved.stdout).unwrap();
        assert_eq!((solved.status, &report["solutions"]), (Some(2), &solutions));
        let played = user.run(
            ARCADE,
            &format!("play {} --map puzzle.txt", report["game"].as_str().unwrap()),
            "",
        );
        assert_eq!((played.status, &played.stderr), (Some(2), &solved.stderr));
        assert!(solved.stderr.contains("puzzle.txt") && solved.stderr.contains(words));
    }
}

#[test]
fn a_puzzle_from_a_file_is_saved_with_its_board_and_its_undos() {
    let user = with_file(JUNGLE);
    user.arcade("play jungle --map puzzle.txt", "0,2\ncross 4,0\ntry\n2,2\n");
    std::fs::remove_file(user.path("puzzle.txt")).unwrap();
    let resumed = user.arcade("resume", "drop\nundo\nundo\nundo\nundo\nclues\n");
    assert!(
        resumed.contains("Trying an idea: 1 mark so far") && resumed.contains("Undone: (4,0).")
    );
    assert!(resumed.contains("The Arbour has 1 animal. Blank: (0,0), (1,0) and (1,1)."));
}

#[test]
fn only_a_win_without_a_guess_or_help_is_clean() {
    let user = User::new();
    let args = |seed| format!("play treasure --mode survey --seed {seed}");
    let moves = |seed| user.coached_moves(&args(seed));
    user.arcade(&args(1), &moves(1).join("\n"));
    user.arcade(&args(2), &format!("hint\n{}", moves(2).join("\n")));
    let backwards = Vec::from_iter(moves(3).into_iter().rev());
    assert!(
        user.arcade(&args(3), &backwards.join("\n"))
            .contains("That was a guess")
    );
    let ladder = &user.json("stats", "")[0]["ladders"]["treasure"]["survey"][0];
    assert_eq!(
        *ladder,
        json!({ "level": 1, "played": 3, "solved": 3, "clean": 1 })
    );
}

#[test]
fn config_toml_sizes_them_and_simulate_wins_them() {
    let user = User::new();
    user.write("config.toml", "[jungle.habitats]\nrows = 6\nlevel = 2\n[treasure.survey]\nlevel = 3\n[battleship.solitaire]\ncols = 9\n");
    for (setup, size) in [
        ("jungle --mode habitats", [6, 6]),
        ("treasure --mode survey", [8, 8]),
        ("battleship --mode solitaire", [6, 9]),
    ] {
        let report = &user.json(&format!("simulate {setup} --games 3"), "")[0];
        assert_eq!(
            json!([report["rows"], report["cols"], report["wins"]]),
            json!([size[0], size[1], 3])
        );
    }
}

#[test]
fn a_named_seed_has_the_first_rules_unless_it_names_others() {
    let run = |flags: &str| {
        let args = format!("play jungle --mode habitats --json {flags}");
        User::new().run(ARCADE, &args, "")
    };
    let has_a_figure = |flags| !run(flags).stdout.contains(r#""figure":null"#);
    let flags = ["--seed 1", "--seed 1 --rules 1", "--seed 1 --rules 2", ""];
    assert_eq!(flags.map(has_a_figure), [false, false, true, true]);
    for (flags, cause) in [
        ("--seed 1 --rules 3", "no rules version 3. Use 1 or 2."),
        ("--seed 1 --rules 0", "no rules version 0"),
        ("--rules 1", "Add --seed"),
    ] {
        assert!(run(flags).stderr.contains(cause), "{flags}");
    }
}
