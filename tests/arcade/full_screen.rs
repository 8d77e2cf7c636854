//! Whole games, played with keys.

use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::*;

#[test]
fn treasure_hunt_is_won_and_replayed_on_a_generated_map() {
    let user = User::new();
    user.write("config.toml", "[treasure]\npirates = 0\n");
    assert_eq!(
        user.run(MAPGEN, "--rows 6 --cols 11 --treasures 3", "")
            .status,
        Some(0)
    );
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send("1")
        .sees("treasures.txt")
        .send("\r")
        .sees("classic · 6×11");
    for (letter, row) in ('A'..).zip(user.read("treasures.txt").lines()) {
        for (number, _) in (1..).zip(row.split(' ')).filter(|(_, mark)| *mark == "X") {
            terminal.send(&format!("g{letter}{number}\r"));
        }
    }
    terminal
        .sees("You win!")
        .sees("Replay this map? (Y/N)")
        .answer("Y", "0 digs, 3 to find")
        .send("q");
    assert!(terminal.exit().success());
}

#[test]
fn a_capture_reveals_the_map_and_its_review_gives_a_verdict() {
    let user = User::new();
    let args = "play treasure --mode fair --seed 2";
    let pirate = user.json(args, "")[0]["pirates"][0]
        .as_str()
        .unwrap()
        .to_owned();
    let mut terminal = user.open(args);
    terminal
        .sees("lookout")
        .send(&format!("g{pirate}\r"))
        .sees("Captured!")
        .sees("No, show the map");
    terminal
        .answer("r", "avoidable")
        .send("\r")
        .sees("reckless")
        .sees("What you knew")
        .send("v")
        .sees("The truth");
}

#[test]
fn the_jungle_is_built_saved_explored_and_built_again() {
    let user = User::new();
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send(&format!("2\t3{DOWN}4\r"))
        .sees("Welcome to the jungle world creator!")
        .sees("3×4");
    terminal.send("2").sees("There are no animals");
    terminal
        .send("d1\r")
        .sees("cannot be empty")
        .send("zebra q\r")
        .sees("Inserted zebra q");
    terminal
        .send("1")
        .sees("already occupied")
        .send("d1Élan\r")
        .sees("Inserted Élan");
    terminal
        .send("s\r\rOwl\r")
        .sees("Inserted Owl at (1,2)")
        .send("\r\ry")
        .sees("Removed Owl");
    terminal
        .send("4\r")
        .sees("Saved the world")
        .send("3dd")
        .sees("Observed: zebra q, Élan");
    terminal
        .send("w")
        .sees("out of bounds")
        .send("s")
        .sees("You did not encounter anything :(");
    terminal
        .send("n")
        .sees("Observed: Élan, zebra q")
        .send("e")
        .sees("You saw 2 of 2 animals");
    terminal.answer("y", "building, 2 animals");
    assert_eq!(
        user.json("play jungle --world world.toml", "explore\nd\n")[2]["observed"][0],
        "zebra q"
    );
}

#[test]
fn battleship_is_sized_in_its_dialog_and_won_with_the_cursor() {
    let user = User::new();
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send("31\r")
        .sees("cannot be")
        .send(&format!("5{DOWN}6\r"))
        .sees("5×6");
    terminal.send("\r").until("a reading or a hit", |t| {
        t.text().contains("columns.") || t.text().contains("column.") || t.text().contains("Sunk")
    });
    if let Some((_, reading)) = terminal.text().split_once("was off by ") {
        let numbers: Vec<usize> = reading
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        terminal.send(&format!(
            "{}{} ",
            "j".repeat(numbers[0]),
            RIGHT.repeat(numbers[1])
        ));
    }
    terminal.sees("You Sunk My Battleship!").sees("You win!");
}

#[test]
fn keys_plain_and_json_play_the_same_game() {
    for game in [
        "treasure --mode hard",
        "battleship --mode fleet",
        "jungle --mode expedition",
        "jungle --mode puzzle --level 4",
    ] {
        let (user, args) = (User::new(), format!("play {game} --seed 9"));
        let moves = user.coached_moves(&args);
        let last = user.json(&args, &moves.join("\n")).pop().unwrap();
        let message = last["message"].as_str().unwrap();
        assert!(user.arcade(&args, &moves.join("\n")).contains(message));

        let keys = moves.iter().map(|own| {
            if own.len() == 1 {
                own.clone()
            } else {
                format!("g{own}\r")
            }
        });
        user.open(&args)
            .sees("t hint")
            .send(&String::from_iter(keys))
            .sees(message.get(..40).unwrap_or(message));
        let records = user.records("finished");
        assert_eq!(
            [user.moves(&records[0]), user.moves(&records[1])],
            [moves.clone(), moves]
        );
    }
}

#[test]
fn a_code_pasted_at_the_menu_starts_its_game_whatever_the_config() {
    let user = User::new();
    let code = user.json("play treasure --rows 5 --seed 1", "")[0]["code"]
        .as_str()
        .unwrap()
        .to_owned();
    user.write("config.toml", "[treasure]\nrows = 20\npirates = 4\n");
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send(&format!("\x1b[200~{}\n\x1b[201~", code.to_lowercase()))
        .sees("Play a shared board");
    terminal
        .send("\r")
        .sees("classic · 5×9")
        .send(&format!("?{}", DOWN.repeat(6)))
        .sees(&code);
}

#[test]
fn settings_change_one_key_and_keep_the_rest_of_the_file() {
    let user = User::new();
    let text = "\u{feff}# mine\r\n[ui]\r\ntheme = 'dark' # for now\r\n\r\n[jungle]\r\nrows = 5\r\n";
    user.write("real.toml", text);
    std::fs::set_permissions(user.path("real.toml"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.toml", user.path("config.toml")).unwrap();
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send(&format!("{DOWN}{DOWN}{RIGHT}{RIGHT}\r{RIGHT}"))
        .sees("Saved to config.toml");
    let edited = text.replace("'dark'", "\"light\"");
    assert_eq!(user.read("real.toml"), edited);
    assert!(user.path("config.toml").is_symlink());
    assert_eq!(
        user.path("real.toml")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );

    std::fs::set_permissions(user.path("real.toml"), PermissionsExt::from_mode(0o444)).unwrap();
    terminal.send(RIGHT).sees("contrast").sees("read-only");
    assert_eq!(user.read("real.toml"), edited);
}

#[test]
fn settings_create_the_users_file_and_take_effect_at_once() {
    let user = User::new();
    let mut terminal = user.open("");
    terminal
        .sees("games of finding")
        .send(&format!("{DOWN}{DOWN}{RIGHT}{RIGHT}\r{DOWN}{DOWN}\r"))
        .sees("Saved to");
    assert_eq!(
        terminal.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    assert_eq!(
        user.read(".config/grid-arcade/config.toml"),
        "[ui]\nmouse = false\n"
    );
}

#[test]
fn a_config_warning_is_on_the_screen() {
    let user = User::new();
    user.write(
        "config.toml",
        include_str!("../fixtures/configs/warn-typo.toml"),
    );
    user.open("play treasure").sees("7×12").sees("`treasures`?");
}

#[cfg(target_os = "linux")]
#[test]
fn copy_uses_the_first_clipboard_program_that_works_and_is_honest_without_one() {
    let lose = |user: &User| {
        let mut terminal = user.open("play jungle --mode expedition --seed 1");
        terminal.sees("Esc menu").send("eyc");
        terminal
    };
    let user = User::new();
    let path = format!("{}:/bin:/usr/bin", user.path("bin").display());
    let user = user.with("PATH", path).with("DISPLAY", "none");
    let install = |name, script| {
        user.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(user.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    };
    install("bin/xclip", "exit 1");
    install("bin/xsel", "cat > clipboard");
    lose(&user).sees("Copied.");
    assert!(user.read("clipboard").contains("\narcade play 0"));

    install("bin/xsel", "exit 1");
    let mut terminal = lose(&user);
    terminal.sees("Quitting").send("q").exit();
    assert!(terminal.text().contains("\narcade play 0"));

    install("bin/tmux", "[ $2 != -w ] && cat > buffer");
    let user = user.with("TMUX", "older than 3.2");
    lose(&user).sees("Quitting");
    assert!(user.read("buffer").contains("\narcade play 0"));
}

#[test]
fn on_a_terminal_the_map_generator_asks_before_it_replaces_a_file() {
    let user = User::new();
    user.write("treasures.txt", "mine");
    for (answer, is_kept) in [("n\r", true), ("y\r", false)] {
        let mut terminal = user.open_program(MAPGEN, []);
        assert!(
            terminal
                .sees("Replace it? (Y/N)")
                .send(answer)
                .exit()
                .success()
        );
        assert_eq!(user.read("treasures.txt") == "mine", is_kept);
    }
}
