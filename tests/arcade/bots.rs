//! Judging a bot with `arcade simulate --bot`.

use std::io::{BufRead, BufReader, Read};
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::examples::example;
use crate::support::{ARCADE, User, assert_says};

fn simulation(user: &User, args: &str, bot: &str) -> Command {
    let mut command = user.command(ARCADE, &format!("simulate {args}"));
    command.args(["--bot", bot]);
    command
}

/// The report on a bot, and the warnings.
fn judge(user: &User, args: &str, bot: &str) -> (Value, String) {
    let output = simulation(user, args, bot).arg("--json").output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    (serde_json::from_slice(&output.stdout).unwrap(), warnings)
}

fn judge_script(user: &User, args: &str, script: &str) -> (Value, String) {
    user.write("my bot.sh", script);
    judge(user, args, "sh 'my bot.sh'")
}

#[test]
fn a_bot_is_reported_beside_the_coach_and_its_records_are_reviewed() {
    let (user, args) = (User::new(), "battleship --mode warmer --games 20 --seed 5");
    let bot = shlex::try_quote(&example("json_bot")).unwrap().into_owned();
    let (report, warnings) = judge(&user, &format!("{args} --records kept/games"), &bot);
    let alone = &user.json(&format!("simulate {args}"), "")[0];
    for field in ["wins", "mean_moves", "max_moves"] {
        assert_eq!(report["coach"][field], alone[field]);
    }
    assert_eq!(
        (warnings.as_str(), &report["coach"]["mean_skill"]),
        ("", &100.0.into())
    );

    let (mut wins, mut skill) = (0, 0.0);
    for seed in 5..25 {
        let review = &user.json(
            &format!("review kept/games/battleship-warmer-{seed}.txt"),
            "",
        )[0];
        wins += u64::from(review["status"] == "won");
        skill += review["skill"].as_f64().unwrap();
    }
    assert!(wins >= 10);
    assert_eq!(
        (&report["wins"], &report["mean_skill"]),
        (&wins.into(), &(skill / 20.0).into())
    );
    assert_eq!(user.json("stats", "")[0]["played"], 0);

    let table = String::from_utf8(simulation(&user, args, &bot).output().unwrap().stdout).unwrap();
    assert_says(
        &table,
        &[
            "Skill",
            "Bot",
            &format!("{wins} of 20"),
            "Coach",
            "20 of 20",
        ],
    );
}

#[test]
fn a_bot_hears_the_protocol_without_the_code_a_hint_or_a_check() {
    let (user, setup) = (User::new(), "jungle --mode habitats --level 1");
    let moves = user.coached_moves(&format!("play {setup} --seed 0"));
    let commands = format!("{}\nHINT\nCheck\n{}\n", moves[0], moves[1..].join("\n"));
    user.write("moves", &commands);
    let script = r#"while read -r line && read -r move <&3; do printf '%s\n' "$line" >> heard; echo "$move"; done 3< moves"#;
    let (report, warnings) = judge_script(&user, &format!("{setup} --games 1"), script);
    assert_eq!((&report["wins"], warnings.as_str()), (&1.into(), ""));
    assert_eq!(report["refused"], 2);

    let heard = user.read("heard");
    let mut heard = Vec::from_iter(heard.lines().map(|line| line.parse::<Value>().unwrap()));
    for refusal in heard.drain(2..4) {
        assert_says(refusal["error"].as_str().unwrap(), &["no help"]);
        assert!(
            ["hint", "wrong", "code"]
                .iter()
                .all(|field| refusal.get(field).is_none())
        );
    }
    let mut usual = user.json(&format!("play {setup} --seed 0"), &moves.join("\n"));
    // The script writes down only the lines that it answers.
    usual.pop();
    for reply in &mut usual {
        reply.as_object_mut().unwrap().remove("code");
    }
    assert_eq!(heard, usual);
}

#[test]
fn a_bot_that_fails_loses_that_game_and_is_told_why() {
    for (script, kind, words) in [
        ("echo 0,0; exit 3", "crashed", "status: 3"),
        ("kill -9 $$", "crashed", "signal: 9"),
        ("exec >&-; sleep 600", "stopped", "closed its output"),
        ("echo quit; cat > /dev/null", "quit", "sent quit"),
        (
            "printf '\\033[2J\\n'",
            "nonsense",
            "1 line in a row without",
        ),
        ("yes board", "nonsense", "1000 lines"),
        (
            "while read line; do echo 0,0; done",
            "endless",
            "after 180 moves",
        ),
    ] {
        let (user, args) = (
            User::new(),
            "--mode fleet --rows 3 --cols 3 --games 2 --records kept",
        );
        let (report, warnings) = judge_script(&user, &format!("battleship {args}"), script);
        assert_says(&warnings, &["seed 0", words, "seed 1", words]);
        assert!(!warnings.contains('\x1b'));
        assert_eq!(
            (&report["wins"], &report["mean_skill"]),
            (&0.into(), &Value::Null)
        );
        assert_eq!(report["forfeits"][1]["kind"], kind, "{script}");

        assert_says(&user.read("kept/battleship-fleet-1.txt"), &[words]);
        let review = user.run(ARCADE, "review kept/battleship-fleet-1.txt", "");
        assert_eq!((review.status, review.stderr.as_str()), (Some(0), ""));
    }
}

/// Reading the warnings to their end waits for every process that holds that pipe, so these two
/// tests also show that none is left behind.
#[test]
fn a_bot_that_hangs_is_killed_with_all_that_it_started() {
    let args = "treasure --pirates 0 --rows 99 --cols 99 --games 1 --timeout 0.2";
    // The second never reads, so that writing to it blocks.
    for script in ["sleep 600; true", "seq -f A%g 99; sleep 600"] {
        let (report, warnings) = judge_script(&User::new(), args, script);
        assert_eq!(report["forfeits"][0]["kind"], "hung");
        assert_says(&warnings, &["0.2 s", "flush"]);
    }
}

#[test]
fn a_stray_line_is_reported_although_the_bot_plays_on() {
    let user = User::new();
    user.write("bot.sh", "echo starting; echo 0,0; cat > /dev/null");
    let mut command = simulation(&user, "battleship --shots 1 --games 2", "sh bot.sh");
    let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert_says(
        &report,
        &["refused 2 lines", "\"starting\"", "standard error"],
    );
    assert!(!report.contains("forfeited"));
}

#[test]
fn a_bot_ends_with_the_simulation_whatever_ends_that() {
    for signal in [Signal::INT, Signal::HUP, Signal::TERM, Signal::KILL] {
        let (user, bot) = (
            User::new(),
            "sh -c 'read _; echo started >&2; sleep 600; true'",
        );
        let mut child = simulation(&user, "treasure --timeout 600", bot)
            .spawn()
            .unwrap();
        let (mut warnings, mut text) =
            (BufReader::new(child.stderr.take().unwrap()), String::new());
        warnings.read_line(&mut text).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        warnings.read_to_string(&mut text).unwrap();
        assert_eq!(
            (text.as_str(), child.wait().unwrap().code()),
            ("started\n", None)
        );
    }
}

#[test]
fn a_bot_may_write_to_a_terminal_that_stops_background_jobs() {
    let user = User::new();
    user.write("bot.sh", "echo thinking >&2; echo quit; cat > /dev/null");
    let script = format!("stty tostop; '{ARCADE}' simulate treasure --games 1 --bot 'sh bot.sh'");
    let mut terminal = user.open_program("sh", ["-c", &script]);
    terminal.sees("thinking").sees("sent quit");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_bot_until_the_simulation_goes_on() {
    let user = User::new();
    let bot = "echo $$ > pid; read _; echo thinking >&2; until [ -e done ]; do :; done; echo quit";
    user.write("bot.sh", bot);
    let script = format!(
        "set -m; '{ARCADE}' simulate treasure --games 1 --timeout 600 --bot 'sh bot.sh'; \
         until grep -q '(stopped)' /proc/$(cat pid)/status; do :; done; echo resting; touch done; fg"
    );
    let mut shell = user.open_program("sh", ["-c", &script]);
    shell
        .sees("thinking")
        .send("\x1a")
        .sees("resting")
        .sees("sent quit");
}

#[test]
fn a_bad_command_or_a_used_folder_is_an_error_and_loses_no_record() {
    let user = User::new();
    user.write("kept/treasure-classic-999.txt", "mine");
    for (args, bot, words) in [
        (
            "treasure",
            "no-such-bot --fast",
            "\"no-such-bot\" cannot be started",
        ),
        ("treasure", "python3 'bot", "is not a command"),
        ("treasure", "", "is not a command"),
        ("treasure --timeout nan", "true", "from 0.01"),
        ("jungle", "true", "cannot be won"),
        ("treasure --records kept", "true", "exists already"),
    ] {
        let output = simulation(&user, args, bot).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8(output.stderr).unwrap(), &[words]);
    }
    assert_eq!(user.read("kept/treasure-classic-999.txt"), "mine");
    assert!(!user.path("kept/treasure-classic-0.txt").exists());
}

#[test]
fn the_bot_of_the_library_mostly_wins_and_its_record_is_reviewed() {
    let user = User::new();
    let output = user.run(&example("bot"), "game.txt", "").stdout;
    let wins: u32 = output.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(wins > 120, "{output}");
    assert!(user.json("review game.txt", "")[0]["skill"].is_number());
}

#[test]
fn the_exchange_in_the_manual_is_what_the_program_says() {
    let page = include_str!("../../docs/bots.md");
    let marked = |mark: &'static str| page.lines().filter_map(move |line| line.strip_prefix(mark));
    let args = marked("$ arcade ").next().unwrap();
    let output = User::new().arcade(args, &Vec::from_iter(marked("> ")).join("\n"));
    assert_eq!(Vec::from_iter(output.lines()), Vec::from_iter(marked("< ")));
}
