//! Islands, lessons and a day's boards, line by line.

use crate::support::*;

#[test]
fn a_first_island_says_what_to_type_and_leads_to_the_second() {
    let user = User::new();
    let begun = user.arcade("", "learn\nnext\nempty C3 C4 C5 D3\n");
    assert_says(
        &begun,
        &[
            "0 of 12 islands",
            "island 1",
            "Type empty C3 C4 C5 D3",
            "Type piece C2 D2",
        ],
    );
    let output = user.arcade(
        "",
        "learn survey 1\npiece C2 D2\nfinish C3\nB5\nA2\nnext\nmenu\nlearn survey\n",
    );
    let expected = [
        "Step 2 of 4",
        "First Landing, on one clue",
        "clean.",
        "Type next for survey island 2",
        "Column 2",
        "1 First Landing: one clue, 4x5. Solved, clean",
    ];
    assert_says(&output, &expected);
    let recent = &user.json("stats", "")[0]["recent"][0];
    assert_eq!(recent["island"], "first-landing");
    assert!(recent["seconds"].is_u64());
}

#[test]
fn every_lesson_can_be_typed_as_it_says() {
    let user = User::new();
    let mut typed = String::from("learn lessons 1\n");
    loop {
        let output = user.arcade("", &typed);
        let last = output.lines().last().unwrap();
        typed += match last.rsplit_once("Type ") {
            _ if last.ends_with("(Y/N)") => "y",
            Some((_, command)) if command.ends_with("or hint.") => "hint",
            Some((_, command)) if last.starts_with("Step ") => command,
            _ => break,
        };
        typed += "\n";
        assert!(typed.lines().count() < 100, "{output}");
    }
    assert_eq!(user.arcade("", "lessons\n").matches(". Done").count(), 14);
}

#[test]
fn a_lesson_takes_a_cell_in_any_spelling_and_refuses_another() {
    let output = User::new().arcade("", "lesson 1\nclue b2\nclue B4\nA1\nc 4\n");
    assert_says(
        &output,
        &["Step 3 of 3", "This step is about C4.", "Lesson done"],
    );
}

#[test]
fn a_day_lists_its_boards_and_its_text_opens_it_again() {
    let user = User::new();
    let listed = user.arcade("daily --date 2026-03-03", "2\n");
    assert_says(
        &listed,
        &[
            "level 2",
            "1 Treasure Hunt, survey",
            "More boards",
            "9 Battleship, puzzle",
            "habitats, level 2. Code ",
        ],
    );
    let direct = user.arcade("daily jungle --mode habitats --date 2026-03-03", "");
    assert!(listed.contains(direct.lines().next().unwrap()));
    let pasted = "Three puzzles for 2026-03-03, level 2\nsurvey: 4:12 * clean\nhabitats: not played\nsolitaire: x lost\narcade daily --date 2026-03-03\n";
    let output = user.arcade("", pasted);
    assert!(output.contains("Tuesday 2026-03-03") && !output.contains("not on the menu"));
}

#[test]
fn three_clean_wins_lead_on_to_the_next_level() {
    let user = User::new();
    let win = |seed, then| {
        let args = format!("play battleship --mode puzzle --level 2 --seed {seed}");
        let moves = User::new().coached_moves(&args).join("\n");
        user.arcade(&args, &format!("{moves}\n{then}"))
    };
    assert_says(
        &win(1, "next\n"),
        &[
            "Type next for mode solitaire.",
            "Battleship: mode solitaire",
        ],
    );
    assert!(!win(2, "").contains("level 3"));
    assert_says(
        &win(3, "next\n"),
        &["Type next for level 3.", "Battleship, puzzle, level 3."],
    );
}
