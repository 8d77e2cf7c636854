//! Files of habitats, as people type them.

use crate::engine::board::Drawing;
use crate::engine::logic::solver::Walk;
use crate::tests::logic::loaded;

const CLEAN: &str = "ABBBB\nAACCC\nDDECE\nDDEEE\nDDDEE\n";

fn read(text: &str) -> String {
    loaded("habitats", text).map_or_else(
        |fault| fault.to_string(),
        |session| session.json()["habitats"].to_string(),
    )
}

/// The clean file with each row rewritten.
fn rewritten(row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells = |line: &str| line.chars().map(String::from).collect();
    CLEAN
        .lines()
        .enumerate()
        .map(|(index, line)| row(index, cells(line)) + "\n")
        .collect()
}

#[test]
fn every_way_of_typing_it_gives_the_same_puzzle() {
    let as_numbers = |first: u8| {
        CLEAN
            .bytes()
            .map(move |c| {
                if c == b'\n' {
                    "\n".into()
                } else {
                    format!("{} ", c - b'A' + first)
                }
            })
            .collect::<String>()
    };
    let mut texts = vec![
        CLEAN.to_lowercase(),
        format!("Queens\n{CLEAN}"),
        format!("Today\n{CLEAN}"),
        format!("Puzzle 12, from the paper\n=====\n5\n\n{CLEAN}\nGood luck!\n"),
        format!("```\n# level one\n{CLEAN}```"),
        format!(
            "  1 2 3 4 5\n{}",
            rewritten(|row, cells| format!("{} {}", row + 1, cells.join(" ")))
        ),
        rewritten(|row, cells| format!("{row}: {}", cells.concat())),
        format!(
            "[{}]",
            rewritten(|_, cells| format!("{cells:?},")).replace('\n', " ")
        ),
        format!("Fleet 2 puzzle\n{CLEAN}"),
        format!("A B C D E\n{CLEAN}"),
        format!("0 1 2 3 4\n{}", as_numbers(1)),
        format!("1 2 3 4 5\n{}1 2 3 4 5\n", as_numbers(1)),
        CLEAN.replacen('\n', "\n\n", 2),
        as_numbers(0),
        as_numbers(8),
    ];
    for separator in [" ", ",", ";", "\t", " | "] {
        texts.push(rewritten(|_, cells| cells.join(separator) + separator));
    }
    for text in texts {
        assert_eq!(
            read(&text),
            r#"["ABBBB","AACCC","DDECE","DDEEE","DDDEE"]"#,
            "{text}"
        );
    }
    assert!(read(&CLEAN.replace('C', "y")).contains("AAYYY"));
}

#[test]
fn a_grid_is_read_from_one_line_from_a_chat_and_from_any_json() {
    let rows = Vec::from_iter(CLEAN.lines());
    let numbers = Vec::from_iter(
        rows.iter()
            .map(|row| Vec::from_iter(row.bytes().map(|c| c - b'A'))),
    );
    let spaced = rewritten(|_, cells| cells.join(" "));
    let as_names = |names: [&str; 5]| {
        ('A'..)
            .zip(names)
            .fold(CLEAN.to_owned(), |text, (letter, name)| {
                text.replace(letter, name)
            })
    };
    let squares = as_names(["⬜️", "🟥", "🟦", "🟧", "🟨"]);
    let flat = Vec::from_iter(numbers.concat().iter().map(u8::to_string)).join(",");
    let mut texts = vec![
        rows.concat(),
        format!("Can you do {}? I gave up", rows.concat().to_lowercase()),
        format!("Here is a {flat} I like"),
        spaced.replace('\n', " "),
        format!(
            "Try this one: {}. Good luck",
            spaced.trim().replace('\n', " / ")
        ),
        squares.clone(),
        format!("[10:32] Sam: {squares}"),
        format!("try this {} any idea?", CLEAN.trim()),
        format!(
            "Sam wrote:\n{}Hard!",
            rewritten(|_, cells| format!("> {}", cells.concat()))
        ),
        format!("From [1], see [[wiki]]\n{CLEAN}"),
        as_names(["red ", "blue ", "pink ", "teal ", "white "]),
        format!("Queens #12 | 0:42\n{squares}lnkd.in/queens"),
        squares.replace('\n', ""),
        as_names([
            ":a_square:",
            ":b_square:",
            ":c_circle:",
            ":dd_heart:",
            ":e_square:",
        ]),
        format!("{rows:?}"),
        format!("{rows:#?}"),
        format!("{numbers:#?}"),
        format!("{:#?}", numbers.concat()),
        format!(
            "{:#}",
            serde_json::json!({ "size": 5, "regions": numbers, "stars": 1 })
        ),
        format!("{}", serde_json::json!({ "size": 5, "regions": numbers })),
        format!(
            "{}",
            serde_json::json!({ "grid": rows.concat(), "name": "Sunday" })
        ),
        format!("[\n{},\n{}\n]", &flat[..29], &flat[30..]),
        format!(
            "    0  1  2  3  4\n{}Marked: 1 of 5 animals",
            rewritten(|row, cells| format!(
                "{row} {}.",
                cells.join(if row == 2 { "- " } else { ". " })
            ))
            .replacen("B.", "BX", 1)
        ),
    ];
    for joiner in ["/", " / ", "|", ";", ",", " ", "\\n"] {
        let joined = rows.join(joiner);
        texts.extend([
            format!("stuck on {joined}, any idea?"),
            format!("Try {joined}."),
            joined,
        ]);
    }
    for text in texts {
        assert_eq!(
            read(&text),
            r#"["ABBBB","AACCC","DDECE","DDEEE","DDDEE"]"#,
            "{text}"
        );
    }
}

#[test]
fn a_grid_that_may_have_been_misread_is_shown() {
    for (text, cause, first_row) in [
        (
            "ABBBBAACCCDDECEDDEEEDDDE",
            "24 cells, and a square has 16 or 25",
            "  A B B B B",
        ),
        (
            "ABBBBAACCCDDECEDDEEEDDDEF",
            "needs 5 habitats, and this has 6",
            "  A B B B B",
        ),
        ("1111/2222/3333/4444", "more than one solution", "  AAAA"),
    ] {
        let lines = loaded("habitats", text).err().unwrap().lines();
        assert!(lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines[1..3], ["It was read as:", first_row]);
    }
}

#[test]
fn a_heading_is_not_taken_for_the_first_row() {
    let text = "0 1 2 3 4\n1 1 1 2 2\n1 1 1 2 2\n1 3 3 2 2\n4 4 4 4 2\n4 4 4 5 5\n";
    let mut session = loaded("habitats", text).unwrap();
    session.play("piece 0,1 1,4 2,2 3,0 4,3").unwrap();
    assert!(session.result().starts_with("won"));
}

#[test]
fn a_first_row_that_looks_like_a_heading_is_a_row_if_the_square_needs_it() {
    let puzzle = (super::KIND.read)("Queens\nABCD\nABCD\nABBD\nAADD\n", &mut Vec::new()).unwrap();
    assert_eq!(super::file::rows(&puzzle), ["ABCD", "ABCD", "ABBD", "AADD"]);
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let large = "ABCDEFGHIJKLMNOPQ\n".repeat(17);
    for (text, cause) in [
        ("", "no puzzle here"),
        (
            &CLEAN.replace("DDECE", "DDEC"),
            "line 3: this row has 4 cells where the others have 5",
        ),
        (
            &CLEAN.replace("ABBBB", "ABBB"),
            "line 1: this row has 4 cells",
        ),
        (
            &CLEAN.replace("DDDEE", "DDDE"),
            "line 5: this row has 4 cells",
        ),
        (
            &CLEAN.replace("DDECE", "DD\x1bCE"),
            "line 3: \"?\" is not the name",
        ),
        (
            &format!("{CLEAN}DDDEE\n"),
            "line 6: the puzzle has 6 rows and 5 columns",
        ),
        (&format!("{CLEAN}\n{CLEAN}"), "line 7: a second puzzle"),
        (
            &format!("{CLEAN}Next\n1122\n1122\n3344\n3344\n"),
            "a second puzzle",
        ),
        (
            &CLEAN.replace("DDECE", "# DDECE"),
            "line 3: this could be a row or a comment",
        ),
        (
            &format!("ABCDE\n{}", CLEAN.replace("DDDEE", "lost")),
            "line 6: this could be a row or a caption",
        ),
        (&CLEAN.replace("ABBBB\n", ""), "4 rows and 5 columns"),
        (
            &CLEAN.replace("DDECE", "DDEFE"),
            "needs 5 habitats, and this has 6",
        ),
        ("ABBBB/AACCC/DDEC/DDEEE/DDDEE", "this row has 4 cells"),
        (
            "A A B B B B / A A C C C / D D E C E / D D E E E / D D D E E",
            "this row has 6 cells",
        ),
        (
            &format!("{0}\n{1}", CLEAN.replace('\n', ""), "AAAABBBBCCCDCCCD"),
            "line 2: a second puzzle",
        ),
        (&"ABCDE\n".repeat(99), "99 rows and 5 columns"),
        (&large, "17 rows and 17 columns. Give it 2 to 16 of each"),
        (
            "AABBC\nCCCCC\nCCCCC\nDDDDD\nEEEEE",
            "no solution: habitats A and B, and row 0 clash",
        ),
        (
            "AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE",
            "more than one solution: one has animals at",
        ),
    ] {
        assert!(read(text).contains(cause), "{}", read(text));
    }
}

fn walk_of(drawing: &Drawing) -> Walk {
    Walk::new(
        (super::KIND.read)(&drawing.lines.join("\n"), &mut Vec::new()).unwrap(),
        Vec::new(),
    )
}

#[test]
fn each_level_has_its_hard_steps() {
    crate::tests::logic::levels::check_levels("habitats", walk_of);
}

#[test]
fn each_island_of_pairs_needs_what_it_teaches() {
    use crate::engine::logic::solver::{Bound, ClueName, Reason, Step};
    fn is_a_band(step: &Step, bound: Bound) -> bool {
        matches!(&step.reason, Reason::Band { band, .. } if band.bound == bound)
    }
    let read = super::pairs::KIND.read;
    crate::tests::logic::islands::check_voyage(
        &super::pairs::MODE,
        |drawing| {
            Walk::new(
                read(&drawing.lines.join("\n"), &mut Vec::new()).unwrap(),
                Vec::new(),
            )
        },
        &[
            ("dog-rock", |step| {
                matches!(step.clues()[0], ClueName::Area(_))
            }),
            ("snake-spit", |step| {
                matches!(step.clues()[0], ClueName::Line(_))
            }),
            ("crescent-sands", |step| is_a_band(step, Bound::Fewest)),
            ("lone-tree", |step| is_a_band(step, Bound::Most)),
        ],
    );
}

#[test]
fn each_island_needs_what_it_teaches() {
    use crate::engine::logic::solver::{ClueName, Step};
    // The first clue of a step is the one that lies within another, or that would be starved.
    fn starts_from_a_habitat(step: &Step) -> bool {
        matches!(step.clues()[0], ClueName::Area(_))
    }
    crate::tests::logic::islands::check_voyage(
        &super::MODE,
        walk_of,
        &[
            ("long-meadow", starts_from_a_habitat),
            ("high-ridge", |step| !starts_from_a_habitat(step)),
            ("thorn-thicket", |step| {
                starts_from_a_habitat(step) && step.clues().len() == 1
            }),
            ("narrow-pass", |step| !starts_from_a_habitat(step)),
            ("slanting-falls", |step| step.clues().len() > 1),
            ("twin-terraces", |step| step.clues().len() == 4),
            ("three-sisters", |step| step.clues().len() >= 6),
        ],
    );
}
