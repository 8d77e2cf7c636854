//! No game is lost, whatever happens to the program.

use std::io::{BufRead, BufReader, Write};

use crate::support::{ARCADE, *};

#[test]
fn a_killed_game_resumes_with_the_same_future() {
    let (user, args) = (User::new(), "play treasure --mode hard --seed 4");
    let moves = user.coached_moves(args);
    let mut terminal = user.open(args);
    terminal.sees("lookout").send(&String::from_iter(
        moves[..5].iter().map(|cell| format!("g{cell}\r")),
    ));
    terminal
        .sees(&format!("No treasure next to {}", moves[4]))
        .signal("KILL")
        .exit();

    user.open("")
        .sees("Treasure Hunt, 5 digs")
        .send("\r")
        .sees("hard")
        .send("q")
        .exit();
    let end = |output: String| output[output.find("You win!").unwrap()..].to_owned();
    assert_eq!(
        end(user.arcade("resume", &moves[5..].join("\n"))),
        end(User::new().arcade(args, &moves.join("\n")))
    );
    assert_eq!(user.run(ARCADE, "resume", "").status, Some(1));
}

#[test]
fn a_new_game_keeps_the_old_ones_until_they_are_deleted() {
    let user = User::new();
    for game in ["treasure --seed 1", "treasure --seed 2 --mode easy"] {
        user.arcade(&format!("play {game}"), "hint\n");
    }
    let mut terminal = user.open("");
    terminal
        .sees("Treasure Hunt and 1 more")
        .send("\r")
        .sees("easy · 7×7");
    terminal
        .send(&format!("{RIGHT}\r"))
        .sees("for good?")
        .send("y")
        .sees("1 unfinished");
    assert!(
        user.arcade("", "saved\ndelete 1\nsaved\n")
            .contains("no unfinished games")
    );
}

#[test]
fn twenty_copies_finishing_at_once_record_twenty_games() {
    let user = User::new();
    let mut copies = Vec::from_iter((0..20).map(|_| {
        user.command(
            ARCADE,
            "play treasure --rows 2 --cols 2 --treasures 4 --pirates 0 --seed 1",
        )
        .spawn()
        .unwrap()
    }));
    copies.iter_mut().for_each(|copy| {
        copy.stdin
            .take()
            .unwrap()
            .write_all(b"a1\na2\nb1\nb2\n")
            .unwrap()
    });
    copies
        .into_iter()
        .for_each(|copy| assert!(copy.wait_with_output().unwrap().status.success()));
    let output = user.run(ARCADE, "stats --json", "");
    let stats: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert!(stats["played"] == 20 && stats["won"] == 20 && output.stderr.is_empty());
    assert_eq!(
        stats["recent"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|game| game["assisted"] == false)
            .count(),
        1
    );
}

#[test]
fn a_second_copy_cannot_resume_a_game_that_is_open() {
    let user = User::new();
    user.arcade("play jungle", "explore\n");
    let mut first = user.command(ARCADE, "resume").spawn().unwrap();
    let mut output = BufReader::new(first.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    let second = user.run(ARCADE, "resume", "s\n");
    assert!(second.status == Some(1) && second.stderr.contains("another copy"));
    first.stdin.take().unwrap().write_all(b"d\n").unwrap();
    first.wait().unwrap();
    assert_eq!(user.moves(&user.records("playing")[0]), ["explore", "d"]);
}

#[test]
fn without_a_home_or_room_the_game_plays_and_says_so_once() {
    let input = format!("explore\n{}e\n", "d\na\n".repeat(400));
    let full = User::new();
    full.write(
        "full.sh",
        format!("ulimit -f 1; exec '{ARCADE}' play jungle"),
    );
    let outputs = [
        User::new()
            .with("HOME", "")
            .run(ARCADE, "play jungle", input.as_str()),
        User::new()
            .with("HOME", full.path("missing"))
            .run(ARCADE, "play jungle", input.as_str()),
        full.run("sh", "full.sh", input.as_str()),
    ];
    for output in outputs {
        assert!(output.status == Some(0) && output.stdout.contains("Finished."));
        assert_eq!(output.stdout.matches("Cannot save").count(), 1);
    }
    assert!(full.arcade("resume", "e\n").contains("Finished."));
}

#[test]
fn the_daily_ends_in_one_line_and_only_the_first_attempt_counts() {
    let (user, args) = (User::new(), "daily battleship --date 2026-01-02");
    let code = user
        .arcade(args, "")
        .split_whitespace()
        .skip_while(|word| *word != "Code")
        .nth(1)
        .unwrap()
        .to_owned();
    let moves = user.coached_moves(&format!("play {code}"));
    let line = format!("Battleship daily 2026-01-02: won in {} shots", moves.len());
    assert!(
        user.arcade(args, &moves.join("\n"))
            .contains(&format!("{line}, played late\n"))
    );

    let mut again = user.open(args);
    again.sees("daily 2026-01-02").send(&String::from_iter(
        moves.iter().map(|cell| format!("g{cell}\r")),
    ));
    again.sees("You win!").send("q").exit();
    assert!(
        again
            .text()
            .replace('\n', "")
            .contains(&format!("{line} · practice"))
    );
}

#[test]
fn records_show_bests_and_the_species_seen() {
    let (user, args) = (User::new(), "play jungle --mode expedition --seed 1");
    let moves = user.coached_moves(args);
    user.arcade(args, &moves.join("\n"));
    let stats = user.arcade("stats", "");
    assert!(
        stats.contains(&format!(
            "played 1, won 1, best {} steps, streak 1",
            moves.len()
        )) && stats.contains("6 of 48 species")
    );
    let mut terminal = user.open("");
    terminal
        .sees("6 species seen")
        .send(&format!("{DOWN}{DOWN}{RIGHT}\r"))
        .sees("Steps per win");
    terminal
        .send(LEFT)
        .sees("6 of 48")
        .send(&format!("{LEFT}\r"))
        .sees("you made par");
}

#[test]
fn the_review_comes_as_json() {
    let user = User::new();
    user.arcade(
        "play battleship --mode warmer --seed 0",
        "0,0\n1,1\n2,2\n3,3\n4,4\n5,5\n6,6\n",
    );
    let review = &user.json("review", "")[0];
    assert_eq!(review["verdict"], "avoidable");
    assert_eq!(
        [&review["skill"], &review["luck"], &review["par"]],
        [0, 93, 6]
    );
    let sixth = &review["moves"][5];
    assert_eq!([&sixth["move"], &sixth["grade"]], ["5,5", "reckless"]);
    assert!(
        sixth["reason"]
            .as_str()
            .unwrap()
            .contains("gave up a sure win")
    );
}

#[test]
fn reviewing_an_unfinished_game_counts_as_help_even_from_a_copy_or_while_it_is_open() {
    let args = "play battleship --mode puzzle --level 5 --seed 4";
    for is_open in [false, true] {
        let user = User::new();
        user.arcade(args, "0,0\n");
        let record = user.records("playing").remove(0);
        user.write("copy.txt", std::fs::read(&record).unwrap());
        let mut terminal = is_open.then(|| user.open("resume"));
        if let Some(terminal) = &mut terminal {
            terminal.sees("t hint");
        }

        let review = user.run(ARCADE, "review copy.txt --json", "");
        assert!(review.stdout.contains(r#""coach":"3,7""#));
        assert!(review.stderr.contains("is now assisted"));
        if let Some(terminal) = &mut terminal {
            terminal.send("sf");
            terminal.until("the game to be assisted", |_| {
                std::fs::read_to_string(&record)
                    .unwrap()
                    .contains("assisted")
            });
        }
        let text = std::fs::read_to_string(&record).unwrap();
        assert_eq!(text.matches("assisted coach").count(), 1);
        assert_eq!(user.records("playing").len(), 1);
    }
}

#[test]
fn reviewing_another_board_is_no_help() {
    let user = User::new();
    user.arcade("play treasure --seed 1", "E5\n");
    let record = user.records("playing").remove(0);
    let text = std::fs::read_to_string(&record).unwrap();
    user.write("other.txt", text.replace("seed 1", "seed 2"));
    assert_eq!(user.run(ARCADE, "review other.txt", "").stderr, "");
    assert_eq!(std::fs::read_to_string(&record).unwrap(), text);
}

#[test]
fn the_data_folder_is_created_private_and_one_that_exists_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;
    let user = User::new();
    std::fs::create_dir(user.path(".local")).unwrap();
    std::fs::set_permissions(user.path(".local"), PermissionsExt::from_mode(0o755)).unwrap();
    user.arcade("play treasure --seed 5", "A1");
    let mode = |name| user.path(name).metadata().unwrap().permissions().mode() & 0o777;
    let folders = [".local", ".local/share", ".local/share/grid-arcade"];
    assert_eq!(folders.map(mode), [0o755, 0o700, 0o700]);
}

#[test]
fn a_signal_at_a_puzzles_prompt_keeps_the_time_since_the_last_move() {
    let game = format!("exec '{ARCADE}' play jungle --mode habitats --seed 1 --plain");
    std::thread::scope(|scope| {
        for signal in ["INT", "HUP", "TERM"] {
            let game = &game;
            scope.spawn(move || {
                let user = User::new();
                let mut terminal = user.open_program("sh", ["-c", game]);
                terminal.sees("Your move?").send("empty 0,0\r");
                terminal.until("a second prompt", |own| {
                    own.text()
                        .split_once("is empty")
                        .is_some_and(|(_, rest)| rest.contains("move?"))
                });
                let path = &user.records("playing")[0];
                let before = std::fs::read_to_string(path).unwrap();
                std::thread::sleep(std::time::Duration::from_millis(1500));
                assert!(terminal.signal(signal).exit().signal().is_some());
                let after = std::fs::read_to_string(path).unwrap();
                assert!(
                    after[before.len()..].starts_with("#time "),
                    "{signal}: {after}"
                );
            });
        }
    });
}

#[test]
fn under_nohup_a_hang_up_does_not_end_a_puzzle() {
    let script = format!("trap '' HUP; exec '{ARCADE}' play jungle --mode habitats --plain");
    let user = User::new();
    let mut terminal = user.open_program("sh", ["-c", &script]);
    terminal
        .sees("Your move?")
        .signal("HUP")
        .send("empty 0,0\r")
        .sees("is empty");
}

#[test]
fn a_time_zone_that_cannot_be_read_is_reported() {
    for args in ["daily", "stats"] {
        let warnings = |zone| User::new().with("TZ", zone).run(ARCADE, args, "").stderr;
        assert_says(&warnings("Mars/Olympus"), &["TZ", "Mars/Olympus", "UTC"]);
        assert_eq!([warnings("EST5"), warnings("")], ["", ""]);
    }
}
