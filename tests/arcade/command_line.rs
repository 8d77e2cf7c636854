//! Flags, files and exit statuses.

use crate::support::*;

fn assert_refused(user: &User, program: &str, args: &str, words: &[&str]) {
    let output = user.run(program, args, "");
    assert_eq!(
        (output.status, output.stdout.as_str()),
        (Some(2), ""),
        "{args}"
    );
    assert!(
        words.iter().all(|word| output.stderr.contains(word)),
        "{args}: {}",
        output.stderr
    );
    assert!(!output.stderr.contains('\x1b'));
}

#[test]
fn bad_arguments_exit_2_and_say_what_to_do() {
    let user = User::new();
    user.write("treasures.txt", "X ~\n~ ~\n");
    for (args, words) in [
        ("play tresure", "Did you mean `treasure`?"),
        ("play treasure --mode fare", "Did you mean `fair`?"),
        ("play treasure --rows 100", "from 2 to 99"),
        ("play treasure --rows -1", "from 2 to 99"),
        ("play treasure --pirates 10", "from 0 to 9"),
        (
            "play treasure --rows 2 --cols 2 --treasures 5",
            "5 treasures do not fit in 4 cells",
        ),
        ("play treasure --shots 3", "--shots does not apply"),
        ("play treasure --map --rows 5", "map file decides `rows`"),
        (
            "play treasure --map missing.txt",
            "missing.txt: the file was not found",
        ),
        ("play treasure --map /dev/zero", "1 MiB"),
        ("play treasure --json --plain", "Choose one"),
        ("play treasure --seed 18446744073709551616", "--seed"),
        ("play jungle --animals 3", "--animals does not apply"),
        (
            "play jungle --mode expedition --world w.toml",
            "--world does not apply",
        ),
        (
            "play jungle --mode expedition --rows 2 --cols 2 --animals 6",
            "6 animals do not fit",
        ),
        ("play battleship --mode fleet --shots 2", "cannot be sunk"),
        ("play 0400B-AR9 --rows 5", "code already decides"),
        ("play 0400B-AR8", "not a valid game code"),
        ("play \x1b[2J", "no game"),
        ("\x1b]0;title\x07", "unrecognized"),
        ("daily treasure --date 2026-02-30", "--date"),
        ("simulate jungle", "--mode expedition"),
        ("review treasures.txt", "not a record"),
        ("--config missing.toml", "missing.toml"),
    ] {
        assert_refused(&user, ARCADE, args, &[words]);
    }
}

#[test]
fn a_bad_file_is_named_with_its_line_and_left_as_it_was() {
    let user = User::new();
    let (map, config) = (
        include_str!("../fixtures/maps/bad-short-row.txt"),
        "[treasure]\nrows = '\x1b[2J'\n",
    );
    user.write("treasures.txt", map);
    assert_refused(
        &user,
        ARCADE,
        "play treasure --map",
        &["treasures.txt, line 4", "8 cells", "Make every row"],
    );
    user.write("config.toml", config);
    assert_refused(&user, ARCADE, "", &["config.toml, line 2"]);
    assert_eq!(
        [user.read("treasures.txt"), user.read("config.toml")],
        [map, config]
    );
}

#[test]
fn flags_beat_the_first_config_found_which_beats_the_defaults() {
    let user = User::new();
    let rows = |args: &str| {
        user.json(&format!("play jungle {args}"), "")[0]["board"]
            .as_array()
            .unwrap()
            .len()
    };
    assert!(
        user.arcade("config", "")
            .starts_with("# From the built-in defaults")
    );
    user.write(".config/grid-arcade/config.toml", "[jungle]\nrows = 3");
    user.write("config.toml", "baseURL = 'another tool'\n[ui]\ntheme = 7");
    assert_eq!(rows(""), 3);
    user.write("config.toml", "[jungle]\nrows = 4");
    user.write("named.toml", "[jungle]\nrows = 5");
    assert_eq!(
        [
            rows(""),
            rows("--config named.toml"),
            rows("--config named.toml --rows 6"),
            rows("--mode expedition")
        ],
        [4, 5, 6, 12]
    );
    assert!(user.arcade("config", "").starts_with("# From config.toml"));
}

#[test]
fn the_xdg_variables_move_the_config_and_the_games() {
    let elsewhere = User::new();
    elsewhere.write("c/grid-arcade/config.toml", "[jungle]\nrows = 3");
    let user = User::new()
        .with("XDG_CONFIG_HOME", elsewhere.path("c"))
        .with("XDG_DATA_HOME", elsewhere.path(".local/share"));
    assert!(user.arcade("play jungle", "explore\n").contains("3x8"));
    assert_eq!(
        [
            user.records("playing").len(),
            elsewhere.records("playing").len()
        ],
        [0, 1]
    );
}

#[test]
fn the_map_generator_follows_the_config_and_overwrites_only_when_forced() {
    let user = User::new();
    user.write(
        "config.toml",
        "[treasure]\nrows = 2\ncols = 3\ntreasures = 6",
    );
    let printed = user.run(MAPGEN, "", "").stdout;
    assert_eq!(user.read("treasures.txt"), "X X X\nX X X\n");
    let command = printed
        .lines()
        .last()
        .unwrap()
        .strip_prefix("arcade ")
        .unwrap();
    assert_eq!(user.json(command, "")[0]["left"], 6);

    assert_refused(
        &user,
        MAPGEN,
        "--treasures 1",
        &["treasures.txt", "--force"],
    );
    assert_refused(&user, MAPGEN, "--treasures 7 --force", &["do not fit"]);
    assert_eq!(user.read("treasures.txt"), "X X X\nX X X\n");
    user.run(MAPGEN, "--treasures 1 --seed 3 --force", "");
    user.run(MAPGEN, "again.txt --treasures 1 --seed 3", "");
    assert_eq!(
        (
            user.read("again.txt").matches('X').count(),
            user.read("again.txt")
        ),
        (1, user.read("treasures.txt"))
    );
}

#[test]
fn simulate_reports_and_shows_progress_only_on_a_terminal() {
    let user = User::new();
    let report = &user.json("simulate battleship --games 20", "")[0];
    assert!(report["wins"] == 20 && report["max_moves"] == 2 && report["hint_max_ms"].is_number());
    assert_eq!(
        user.run(ARCADE, "simulate battleship --games 20", "")
            .stderr,
        ""
    );
    user.open("simulate treasure --games 10000000")
        .sees("/10000000");
}

#[test]
fn completions_and_the_manual_know_every_flag() {
    let user = User::new();
    for args in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let text = user.arcade(args, "");
        assert!(
            ["simulate", "pirates", "world", "date"]
                .iter()
                .all(|word| text.contains(word)),
            "{args}"
        );
    }
}

#[test]
fn bash_completes_games_and_modes() {
    let user = User::new();
    let completed = |words: &str| {
        let call = format!("COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))");
        let ask = r#"_arcade arcade "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"; echo "${COMPREPLY[@]}""#;
        let script = format!("{}\n{call}\n{ask}\n", user.arcade("completions bash", ""));
        user.run("bash", "", script).stdout
    };
    assert_eq!(completed("arcade play tr"), "treasure\n");
    assert_eq!(completed("arcade play treasure --mode f"), "fair fleet\n");
}

#[test]
fn the_manual_has_a_date_files_and_the_environment() {
    let page = User::new().arcade("man", "");
    assert!(
        page.contains(".TH ARCADE 1 20") && page.contains(".SH FILES") && page.contains("NO_COLOR")
    );
}

#[test]
fn absurd_files_are_refused_in_little_memory() {
    let user = User::new();
    user.write(
        "long.toml",
        format!("{} = [{}]", "k".repeat(400_000), "1,".repeat(300_000)),
    );
    user.write("many.toml", format!("k = [{}]", "1,".repeat(500_000)));
    user.write(
        "key.toml",
        format!("{} = [{}]", "k".repeat(10_000), "1,".repeat(50_000)),
    );
    user.write("big.txt", "no record ".repeat(6_000_000));
    for (args, cause) in [
        ("--config long.toml", "too long"),
        ("--config many.toml", "too many"),
        ("--config key.toml", "too long"),
        ("review big.txt", "not a record"),
    ] {
        let output = user.run(
            "sh",
            "",
            format!("ulimit -d 50000; exec '{ARCADE}' {args} </dev/null"),
        );
        assert!(
            output.status == Some(2) && output.stderr.contains(cause),
            "{args}: {}",
            output.stderr
        );
    }
}

#[test]
fn names_of_files_and_keys_are_escaped_in_json_and_toml() {
    let user = User::new();
    user.arcade("play jungle", "explore\ne\n");
    let record = &user.records("finished")[0];
    let renamed = record.with_file_name("a\u{9b}\u{7f}\u{202e}.txt");
    std::fs::rename(record, &renamed).unwrap();
    assert!(
        user.arcade("stats --json", "")
            .contains(r"a\u009b\u007f\u202e.txt")
    );
    assert_eq!(
        user.json("stats", "")[0]["recent"][0]["record"],
        renamed.to_str().unwrap()
    );

    user.write("config.toml", "[jungle]\n[keys]\nhint = '\u{202e}'");
    assert!(user.arcade("config", "").contains(r#"hint = ["\u202e"]"#));
}

#[test]
fn the_largest_world_that_can_be_saved_can_be_loaded() {
    let (user, name) = (User::new(), "虎".repeat(40));
    let animal = |index| {
        format!(
            "[[animal]]\nname='{name}'\nrow={}\ncol={}\n",
            index / 99,
            index % 99
        )
    };
    user.write(
        "full.toml",
        format!(
            "rows=99\ncols=99\n{}",
            String::from_iter((0..9801).map(animal))
        ),
    );
    user.arcade("play jungle --world full.toml", "4\nsaved.toml\n");
    assert!(
        user.arcade("play jungle --world saved.toml", "")
            .contains("and 9789 more")
    );
}

#[test]
fn fish_offers_only_words_that_would_work() {
    let script = User::new().arcade("completions fish", "");
    let rule_for = |start: &str| {
        let mut rules = script.split("complete -c arcade -n \"__fish_arcade_using_subcommand ");
        rules.find(|rule| rule.starts_with(start))
    };
    assert!(rule_for("completions\" -f -a").unwrap().contains("zsh"));
    assert!(rule_for("play\" -f -a").unwrap().contains("jungle"));
    assert_eq!(rule_for("review\" -f"), None);
    // A flag that takes a value says whether that is a file.
    assert!(!script.contains(" -r\n"));
    let modes = rule_for("daily\" -l mode").unwrap();
    assert!(
        modes.contains("fleet") && !modes.contains("classic"),
        "{modes}"
    );
}

#[test]
fn a_game_that_passes_over_the_map_in_its_folder_says_how_to_play_it() {
    let (user, advice) = (User::new(), "arcade play treasure --map");
    let is_advised = |args: &str| user.arcade(args, "").contains(advice);
    assert!(!is_advised("play treasure"));
    user.run(MAPGEN, "", "");
    assert!(is_advised("play treasure"));
    user.open("play treasure").sees(advice);
    assert_says(
        &user.arcade("play treasure --mode easy", ""),
        &["--map --mode easy"],
    );
    for args in ["treasure --map", "treasure --json", "0400B-AR9", "jungle"] {
        assert!(!is_advised(&format!("play {args}")), "{args}");
    }
}
