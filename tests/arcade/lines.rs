//! The plain and JSON front ends.

use std::io::Write;

use serde_json::json;

use crate::support::*;

#[test]
fn plain_treasure_hunt_asks_again_replays_and_offers_play_or_quit() {
    let user = User::new();
    user.write("treasures.txt", "X ~ ~\n~ ~ ~\n~ ~ ~\n");
    let output = user.arcade("", "1\r\npirates 0\r\n1\r\n\r\nz9\r\nc\r\n7\r\n3\r\nC,3\r\nb 2\r\na1\r\nmaybe\r\nY\r\nA1\r\nn\r\nreview\r\n2\r\nunread\r\n");
    let pieces = [
        "Using treasures.txt",
        "1 Play\n2 Quit",
        "  1 2 3\nA ~ ~ ~",
        "outside the board",
        "Which column?",
        "use 1 to 3",
        "Cold.",
        "1 left to find",
        "already revealed",
        "Hot!",
        "You win!",
        "Replay this map? (Y/N)",
        "Please answer",
        "A ~ ~ ~",
        "You win!",
        "1 Play\n2 Quit",
        "Review of",
    ];
    assert_says(&output, &pieces);
    assert!(output.is_ascii() && !output.contains("unread"));
}

#[test]
fn the_plain_jungle_asks_for_each_field_until_it_is_valid() {
    let output = User::new().arcade(
        "play jungle --rows 2 --cols 2",
        "2\n1\n5\n0\n1\nEmu\n1\n0 1\n1,1\n\u{200b}\nApe\n2\n0 0\n1 1\n3\nD\ni\nE\nn\n",
    );
    let pieces = [
        "Welcome to the jungle world creator!",
        "There are no animals",
        "outside",
        "Which column?",
        "What is its name?",
        "Inserted Emu",
        "occupied",
        "cannot be empty",
        "Inserted Ape",
        "is empty",
        "Removed Ape",
        "0 @ *",
        "You encountered Emu!",
        "0 O @",
        "Finished.",
        "Back to building?",
    ];
    assert_says(&output, &pieces);
}

#[test]
fn plain_battleship_can_be_lost_and_reveals_the_numbers() {
    let user = User::new();
    let ship = &user.json("play battleship --seed 5 --shots 1", "0,0")[1]["solution"]["ships"][0];
    let output = user.arcade(
        "play battleship --seed 5 --shots 2",
        "0\n0\n(0, 0)\nhint\nodds\n9 9\n",
    );
    let reading = format!("off by {} rows and {} columns", ship[0], ship[1]);
    assert_says(
        &output,
        &[
            &reading,
            "0 M X",
            "already fired",
            "Hint:",
            "100%",
            "Out of shots",
            " 100 ",
        ],
    );
}

#[test]
fn json_answers_every_command_once_with_the_documented_fields() {
    let user = User::new();
    let replies = user.json(
        "play treasure --seed 5",
        "E5\ne5\n\nhint\nHELP\nboard\nquit\nB2\n",
    );
    assert_eq!(replies.len(), 7);
    let fields = |index: usize| {
        replies[index]
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        fields(0),
        "board code game left message mode moves pirates status"
    );
    assert_eq!(
        fields(1),
        "board clue code game left message mode moves pirates status"
    );
    assert_eq!(
        fields(2),
        "board code error game left message mode moves pirates status"
    );
    assert_eq!(
        (
            &replies[1]["board"][4],
            &replies[1]["pirates"],
            &replies[6]["moves"]
        ),
        (&json!("~~~~H~~~~"), &json!(["F7"]), &json!(1))
    );
    let hint = &replies[3]["hint"];
    assert!(hint["exact"] == true && hint["risk"][5][6] == 1.0 && hint["odds"][4][4] == 0.0);
    assert!(!user.path(".local").exists());

    let sandbox = user.json("play jungle", "hint\n1\nexplore\ne\nd\n");
    assert!(
        sandbox[0]["code"].is_null()
            && sandbox[1]["error"].is_string()
            && sandbox[2]["error"].is_string()
    );
    assert_eq!(
        (sandbox.len(), &sandbox[4]["status"]),
        (5, &json!("finished"))
    );
}

#[test]
fn a_long_line_is_refused_and_the_next_one_is_played() {
    let input = format!("{}\nE5\n", "x".repeat(20 << 20));
    let replies = User::new().json("play treasure", &input);
    assert!(replies[1]["error"].as_str().unwrap().contains("4 KiB"));
    assert_eq!((replies.len(), &replies[2]["moves"]), (3, &json!(1)));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "play treasure --json",
        "play treasure",
        "config",
        "man",
        "completions bash",
        "stats",
    ] {
        let user = User::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = user.command(ARCADE, args).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"board\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{args}"
        );
    }
}

#[test]
fn the_plain_review_has_the_summary_the_grades_and_the_routes() {
    let user = User::new();
    user.arcade("play jungle --mode expedition --seed 1", "s\nw\ns\ne\n");
    let pieces = [
        "Result: Lost",
        "Par:",
        "avoidable, on move 4",
        "2. w:",
        "reckless:",
        "The truth:",
        "Your route",
        "The shortest walk",
    ];
    assert_says(&user.arcade("review --plain", ""), &pieces);
}

#[test]
fn plain_mode_has_pencil_marks_that_survive_a_resume() {
    let user = User::new();
    let output = user.arcade(
        "play treasure --seed 5",
        "b2\nflag e5\nclear b2\nclue b2\na1\n",
    );
    assert_says(
        &output,
        &[
            "Flagged: E5.",
            "clears 8 cells",
            "B2 is cold.",
            "Type it again",
        ],
    );
    assert_says(
        &user.arcade("resume", "undo\n"),
        &["Crossed out: A1", "dig?\nFlagged: E5.\n"],
    );
}

#[test]
fn a_puzzle_has_its_json_fields_and_a_plain_hint_in_three_stages() {
    let (user, args) = (User::new(), "play jungle --mode puzzle --level 3 --seed 2");
    let replies = user.json(args, "hint\n");
    let given = &replies[0]["givens"][0];
    assert!(given["row"].is_number() && given["col"].is_number() && given["clue"].is_number());
    assert_eq!(
        (&replies[0]["hidden"], &replies[0]["mistakes"]),
        (&json!(4), &json!(0))
    );
    assert!(replies[0]["board"].to_string().contains('#'));
    let cell = replies[1]["hint"]["move"].as_str().unwrap();
    let output = user.arcade(args, &format!("hint\nhint\nhint\n{cell}\n"));
    assert_says(
        &output,
        &[
            "Hint 1 of 3",
            "Hint 2 of 3",
            &format!("Type {cell}"),
            "Found!",
        ],
    );
    assert_eq!(
        user.json("simulate battleship --mode puzzle --level 5 --games 5", "")[0]["mean_moves"],
        7.0
    );
}

#[test]
fn plain_mode_restates_no_clue_without_bookkeeping() {
    let user = User::new();
    user.write("config.toml", "[ui]\nbookkeeping = false");
    let output = user.arcade(
        "play battleship --mode fleet --seed 4 --config config.toml",
        "2,2\nclear 2,2\nclue 2,2\nmarks\n",
    );
    assert_says(&output, &["switched off", "switched off", "No marks."]);
}

#[test]
fn a_pasted_result_opens_its_own_board_at_either_menu() {
    let code = "Treasure Hunt classic · 9×9: won in 21 digs\nSkill 80 · Luck 40\n★★?\narcade play 0400B\u{2011}\nAR9";
    let daily = "Jungle Explorer daily 2026-03-04: lost after 2 steps\nSkill 5\n!\narcade daily jungle\n> --date 2026-03-04";
    let daily_code = User::new().arcade("daily jungle --date 2026-03-04", "");
    let daily_heading = daily_code.lines().next().unwrap();
    for (text, heading) in [(code, "Code 0400B-AR9"), (daily, daily_heading)] {
        for before in ["", "3\n"] {
            let output = User::new().arcade("", &format!("{before}{text}\n"));
            let (_, in_game) = output.split_once(heading).expect(&output);
            // No line of the paste is left over to be taken for a move.
            let prompts = in_game
                .lines()
                .filter(|line| line.starts_with("Where") || line.starts_with("Choose"));
            assert_eq!(prompts.count(), 1, "{output}");
        }
    }
}

#[test]
fn a_map_that_is_named_after_a_code_is_still_a_map() {
    let user = User::new();
    user.write("0400B-AR9.txt", "X - -\n- - -\n");
    assert!(
        user.arcade("", "1\nmap 0400B-AR9.txt\n")
            .contains("rows 2, cols 3")
    );
}

#[test]
fn the_sandbox_goes_forward_and_backward_and_lists_one_animal_a_line() {
    let input = "insert 1 0 zebra\ninsert 2 0 Snow leopard\nexplore\nbackward\ns\nforward\nn\n";
    assert_says(
        &User::new().arcade("play jungle", input),
        &[
            "Animals:\n(1,0) zebra\n(2,0) Snow leopard\n",
            "W forward, A left, S backward, D right",
            "Observed:\nzebra\nSnow leopard\n",
            "zebra again",
            "Sorted. Observed:\nSnow leopard\nzebra\n",
        ],
    );
}

#[test]
fn quit_at_the_question_for_a_name_quits() {
    let output = User::new().arcade("play jungle", "1\n0 1\nquit\nscatter\n");
    assert!(output.trim_end().ends_with("What is its name?"), "{output}");
}

#[test]
fn a_lost_hunt_shows_its_map_only_once_the_replay_is_declined() {
    let output = User::new().arcade("play treasure --mode fair --seed 2", "I9\nn\n");
    let (before, after) = output.split_once("Replay this map?").unwrap();
    assert_eq!(
        [before, after].map(|part| part.matches(" X").count()),
        [0, 5],
        "{output}"
    );
}

#[test]
fn a_win_gives_its_stars_and_a_map_that_was_played_gives_way_to_new_ones() {
    let user = User::new();
    user.write("treasures.txt", "X ~ ~\n~ ~ ~\n");
    let first = user.arcade("", "1\n1\nA1\nn\n1\n");
    assert_says(
        &first,
        &[
            "Using treasures.txt",
            "3 stars of 3. Your best so far!",
            "classic, 9x9",
        ],
    );
    let second = user.arcade("", "1\nmap treasures.txt\n1\nA1\nn\nreview\n");
    assert_says(
        &second,
        &["You have played treasures.txt", "1 star of 3", "No grades"],
    );
    assert!(user.json("review", "")[0]["skill"].is_null());
}
