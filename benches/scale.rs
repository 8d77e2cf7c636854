//! Measures jobs of ten times the usual size, and files that must be refused.
//!
//! `cargo bench --bench scale`

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::Read;
use std::time::Instant;

use support::{ARCADE, User};

fn main() {
    many_saves();
    many_puzzles();
    many_marks();
    full_sandbox();
    long_review();
    absurd_files();
}

/// Runs the program, and prints how long it took.
fn time(label: &str, user: &User, args: &str, expected_status: i32) {
    let asked = Instant::now();
    let output = user.run(ARCADE, args, "");
    println!("{label}: {:.0} ms", asked.elapsed().as_secs_f64() * 1e3);
    assert_eq!(output.status, Some(expected_status), "{}", output.stderr);
}

fn many_saves() {
    let user = User::new();
    user.arcade(
        "play jungle --mode expedition --rows 99 --cols 99 --seed 1",
        "s\nd\ns\nd\n",
    );
    let save = &user.records("playing")[0];
    for copy in 1..1000 {
        std::fs::copy(save, save.with_file_name(format!("copy-{copy}.txt"))).unwrap();
    }
    time(
        "resume, among 1,000 saved 99×99 expeditions",
        &user,
        "resume",
        0,
    );
    time("daily, among the same", &user, "daily jungle", 0);
}

fn many_puzzles() {
    let user = User::new();
    let args = "play jungle --mode puzzle --level 5 --rows 14 --cols 14 --animals 10 --seed 1";
    user.arcade(args, "hint\n");
    let save = &user.records("playing")[0];
    for copy in 1..300 {
        std::fs::copy(save, save.with_file_name(format!("copy-{copy}.txt"))).unwrap();
    }
    let asked = Instant::now();
    assert!(user.arcade("", "saved\n").contains("300 Jungle"));
    let milliseconds = asked.elapsed().as_millis();
    println!("list 300 saved 14×14 puzzles, with their progress: {milliseconds} ms");
}

fn many_marks() {
    let user = User::new();
    user.arcade("play treasure --seed 1", "flag A1\n");
    let save = &user.records("playing")[0];
    let text = std::fs::read_to_string(save).unwrap();
    std::fs::write(save, text + &"#pencil flag 0,0\n".repeat(3_600_000)).unwrap();
    time("resume a record of 3.6 million marks", &user, "resume", 0);
}

fn full_sandbox() {
    let user = User::new();
    let mut commands = String::new();
    for place in 0..99 * 99 {
        commands += &format!(
            "insert {} {} Animal {}\n",
            place / 99,
            place % 99,
            place * 7919 % 9973
        );
    }
    commands += "explore\n";
    for row in 0..99 {
        commands += &if row % 2 == 0 { "d\n" } else { "a\n" }.repeat(98);
        commands += if row < 98 { "s\nn\n" } else { "n\n" };
    }
    user.arcade("play jungle --rows 99 --cols 99", &commands);
    time(
        "resume a sandbox of 9,801 animals, sorted 99 times",
        &user,
        "resume",
        0,
    );
}

fn long_review() {
    let user = User::new();
    let row_name = |row: u8| match row / 26 {
        0 => char::from(b'A' + row).to_string(),
        lap => format!(
            "{}{}",
            char::from(b'A' + lap - 1),
            char::from(b'A' + row % 26)
        ),
    };
    let digs: String = (0..5000_u32)
        .map(|dig| format!("{}{}\n", row_name((dig / 99) as u8), dig % 99 + 1))
        .collect();
    user.arcade(
        "play treasure --rows 99 --cols 99 --treasures 500 --pirates 0 --seed 1",
        &digs,
    );
    let asked = Instant::now();
    let record = user.records("playing")[0].display().to_string();
    let mut child = user
        .command(ARCADE, &format!("review --plain {record}"))
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_to_end(&mut Vec::new())
        .unwrap();
    assert!(child.wait().unwrap().success());
    println!(
        "review of 5,000 digs on 99×99: {:.1} s",
        asked.elapsed().as_secs_f64()
    );
}

fn absurd_files() {
    let user = User::new();
    user.write(
        "long.toml",
        format!("{} = [{}]", "k".repeat(5_000_000), "1,".repeat(2_500_000)),
    );
    time(
        "refuse a 10 MB config",
        &user,
        "--config long.toml config",
        2,
    );
    let file = std::fs::File::create(user.path("large.txt")).unwrap();
    file.set_len(630_000_000).unwrap();
    time(
        "refuse a 630 MB file as a record",
        &user,
        "review large.txt",
        2,
    );
}
