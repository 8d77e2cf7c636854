//! Files of solitaire, as people type them.

use crate::engine::board::Drawing;
use crate::engine::logic::solver::Walk;
use crate::tests::logic::loaded;

const CLEAN: &str = "fleet 3 2 1\n. . . . .  3\n. . ~ . .  0\n. . . . ^  2\n. . . . .  1\n. . . . .  0\n2 1 1 0 2\n";

fn read(text: &str) -> String {
    let lines = |session: crate::engine::game::Session| {
        session.setup().board.drawing().unwrap().lines.join("/")
    };
    loaded("solitaire", text).map_or_else(|fault| fault.to_string(), lines)
}

#[test]
fn every_way_of_typing_it_gives_the_same_puzzle() {
    let single = CLEAN.replace("  ", " ");
    let (fleet, grid) = single.split_once('\n').unwrap();
    let labelled = String::from_iter(
        grid.lines()
            .zip(["A", "B", "C", "D", "E", " "])
            .map(|(row, label)| format!("{label} {row}\n")),
    );
    for text in [
        CLEAN.to_uppercase(),
        format!("Fleet puzzle no. 4...\n-----\n# from the paper\n{CLEAN}\nSolution on page 12.\n"),
        format!("{grid}\nFleet: 1, 2, 3"),
        format!("{fleet}\n{}", grid.replace(' ', "")),
        format!("{fleet}\n  1 2 3 4 5\n{labelled}"),
        single.replace(' ', ","),
        single.replace(' ', "\t").replace('\n', "\t\t\n"),
        single.replace(' ', ";").replace('.', ""),
        single.replace('.', "_"),
        single.replace('.', "-"),
        CLEAN.replace("  ", " | "),
        CLEAN.replace('.', "•"),
        format!("# 2026-12-31\n# -----\n{CLEAN}"),
        format!("Sunday\n======\nBattleships\n___________\n{CLEAN}"),
        format!("Fleet 2 puzzle\n{CLEAN}"),
        format!("# No. 128\n# ~ water, o sub\n{CLEAN}# Vol. 2\n"),
        format!("{fleet}\n2 1 1 0 2\n{grid}"),
        single.replace(' ', ",").replacen(".,.,.,.,.", ",,,,", 1),
        single
            .replace(' ', "\t")
            .replacen(".\t.\t.\t.\t.", "\t\t\t\t", 1),
        single.replace(' ', "\t\t"),
        CLEAN.replace('~', "W"),
        format!("Wow\n{CLEAN}"),
        CLEAN.replace("2 1 1 0 2", "21102"),
        CLEAN.lines().map(|line| format!("> {line}\n")).collect(),
        "fleet 3 2 1\n+ 2 1 1 0 2\n3 . . . . .\n0 . . ~ . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .".into(),
        CLEAN.replace("fleet 3 2 1", "Ships: 1x3, 1 × 2 and 1X1"),
        CLEAN.replace("fleet 3 2 1", "1x3 1x2 1x1"),
        "fleet 3 2 1\n2 1 1 0 2\n. . . . . 3\n. . ~ . . 0\n. . . . ^ 2\n. . . . . 1\n. . . . . 0".into(),
        "  2 1 1 0 2\n3 . . . . .\n0 . . ~ . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .\nfleet 3 2 1".into(),
        "fleet 3 2 1\n 21102\n3.....\n0..W..\n2....^\n1.....\n0.....".into(),
        "fleet,3,2,1,,\n,2,1,1,0,2\n3,,,,,\n0,,,~,,\n2,,,,,^\n1,,,,,\n0,,,,,".into(),
        "fleet,3,2,1,,,\n,2.0,1.0,1.0,0.0,2.0,\n3,,,,,,\n0,,,~,,,\n2,,,,,^,\n1,,,,,,\n0,,,,,,".into(),
        "fleet 3 2 1\n3 ..... 3\n0 ..~.. 0\n2 ....^ 2\n1 ..... 1\n0 ..... 0\n  21102".into(),
        "fleet 3 2 1/..... 3/..~.. 0/....^ 2/..... 1/..... 0/2 1 1 0 2".into(),
        "  0 1 2 3 4\n0 X X . . .  = 3\n1 . . ~ . .  = 0\n2 . . . . ^  = 2\n3 . . . . .  = 1\n4 . . . . .  = 0\n= 2 1 1 0 2\n\
         Fleet: 3, 2 and 1\nMarked: 3 of 6 ship cells\nShips left: 3, 2 and 1".into(),
    ] {
        assert_eq!(
            read(&text),
            "fleet 3 2 1/..... 3/..~.. 0/....^ 2/..... 1/..... 0/2 1 1 0 2",
            "{text}"
        );
    }
    assert!(read(&CLEAN.replace("^  2", "^  ?")).contains("....^ ?"));
}

#[test]
fn a_total_may_be_blank_where_it_is_plain_whose_it_is() {
    for grid in [
        ". . . . .  3\n. . ~ . .\n. . . . ^  2\n. . . . .  1\n. . . . .  0\n2 1   0 2",
        ". . . . .  3\n. . ~ . .  -\n. . . . ^  2\n. . . . .  1\n. . . . .  0\n2 1 - 0 2",
        "  2 1   0 2\n3 . . . . .\n  . . ~ . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .",
        "  2 1 . 0 2\n3 . . . . .\n. . . ~ . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .",
        "..... 3\n..~..\n....^ 2\n..... 1\n..... 0\n21 02",
        ",,,,,3\n,,~,,,\n,,,,^,2\n,,,,,1\n,,,,,0\n2,1,,0,2,",
        ",2,1,,0,2\n3,.,.,.,.,.\n,.,.,~,.,.\n2,.,.,.,.,^\n1,.,.,.,.,.\n0,.,.,.,.,.",
    ] {
        let puzzle = read(&format!("fleet 3 2 1\n{grid}"));
        assert_eq!(
            puzzle, "fleet 3 2 1/..... 3/..~.. ?/....^ 2/..... 1/..... 0/2 1 ? 0 2",
            "{grid}"
        );
    }
}

#[test]
fn a_fleet_that_is_left_out_is_the_standard_one_that_fits_and_a_warning_names_it() {
    use crate::tests::logic::{dealt, dealt_anew};
    for level in [1, 2, 4] {
        for session in [
            dealt("solitaire", level, 1),
            dealt_anew("solitaire", level, 1),
        ] {
            let (lines, mut warnings) =
                (&session.setup().board.drawing().unwrap().lines, Vec::new());
            let puzzle = super::file::read(&lines[1..].join("\n"), &mut warnings).unwrap();
            assert_eq!(&super::file::write(&puzzle), lines);
            assert!(warnings[0].to_string().contains(&format!("`{}`", lines[0])));
        }
    }
    let empty = format!("{}0 0 0 0 0 0", "...... 0\n".repeat(6));
    assert!(read(&empty).contains("no standard fleet fits"));
    for title in ["The fleet is 3 3 2 1 1", "3 3 2 1"] {
        assert!(read(&format!("{title}\n{empty}")).contains("line 1: this could be the fleet"));
    }
}

#[test]
fn a_first_row_of_empty_cells_is_kept() {
    let text =
        "fleet,3,2,1\n,,,,,0\n.,.,.,.,.,3\n.,.,~,.,.,0\n.,.,.,.,^,2\n.,.,.,.,.,1\n2,1,1,0,2\n";
    for text in [
        text.to_owned(),
        text.replace(',', "\t"),
        text.replace('.', ""),
    ] {
        assert_eq!(
            read(&text),
            "fleet 3 2 1/..... 0/..... 3/..~.. 0/....^ 2/..... 1/2 1 1 0 2",
            "{text}"
        );
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let large = format!(
        "fleet 1\n{}{}",
        format!("{} 0\n", ".".repeat(17)).repeat(17),
        "0 ".repeat(17)
    );
    for (text, cause) in [
        (CLEAN.replace("fleet 3 2 1\n", ""), "fleet is missing"),
        (
            CLEAN.replace("fleet 3", "fleet 9"),
            "line 1: a ship of 9 does not fit on 5×5",
        ),
        (
            CLEAN.replace("fleet 3", "fleet 5 5 5 5"),
            "6 ships do not fit",
        ),
        (
            CLEAN.replacen(". . . . .", "Q Q Q Q Q", 1),
            "line 2: \"Q\" is not a cell",
        ),
        (
            CLEAN.replacen(". . . . .", "xxxxx", 1),
            "line 2: \"x\" is not a cell",
        ),
        (
            CLEAN.replacen(". . . . .", "// . . . . .", 1),
            "line 2: this could be a row or a comment",
        ),
        (
            CLEAN.replacen(". . . . .", "         ", 1),
            "line 2: this row has 0 cells",
        ),
        (CLEAN.repeat(2), "line 9: a second puzzle"),
        (
            format!("{CLEAN}. . . . . 0"),
            "line 8: this could be a row, but line 7 has the totals",
        ),
        (CLEAN.replace('~', "q"), "line 3: \"q\" is not a cell"),
        (
            CLEAN.replace("~ .", "~"),
            "line 3: this row has 4 cells where the others have 5",
        ),
        (
            CLEAN.replace("3 2 1\n", "3x1 2x1 1x1\n"),
            "in 3x1 it may be the count",
        ),
        (
            "fleet 1\n1 o . .\n2 . . .\n3 . . .\n  1 0 0".into(),
            "could be labels or totals",
        ),
        (
            CLEAN.replace("2 1 1 0 2\n", ""),
            "totals of the columns are missing",
        ),
        (
            CLEAN.replace("2 1 1 0 2", "2 1 1 0"),
            "line 7: there are 4 totals for 5 columns",
        ),
        (
            CLEAN.replace("2 1 1 0 2", "2 1 1 1 2"),
            "the columns' totals add up to 7, but the fleet has 6",
        ),
        (
            CLEAN.replace('^', "v"),
            "no solution: row 1, the given at (2,4), and the fleet clash",
        ),
        (
            "fleet 1 1\n... 1\n... 0\n... 1\n1 0 1".into(),
            "more than one solution",
        ),
        ("fleet 1\no. 1\n.. 0\n1 0".into(), "nothing to play"),
        (
            format!(
                "fleet {}\n{}{}",
                "4 3 2 1 ".repeat(10),
                format!("{} ?\n", ".".repeat(16)).repeat(16),
                "? ".repeat(16)
            ),
            "search gave up",
        ),
        (CLEAN.replace("3 2 1\n", "L T 3\n"), "bent ships"),
        (CLEAN.replace('^', "◤"), "bent ships"),
        (large, "17 rows and 17 columns"),
    ] {
        assert!(read(&text).contains(cause), "{}", read(&text));
    }
}

#[test]
fn a_star_is_some_part_of_a_ship_unless_it_only_decorates_a_title() {
    let starred = CLEAN
        .replace('^', "*")
        .replacen(". . . . .", "* . . . .", 1);
    assert_eq!(
        read(&starred),
        "fleet 3 2 1/*.... 3/..~.. 0/....* 2/..... 1/..... 0/2 1 1 0 2"
    );
    let session = loaded("solitaire", &starred).unwrap();
    assert_eq!(session.json()["givens"][0]["clue"], "*");
    assert!(
        crate::tests::follow_hints(session)
            .result()
            .starts_with("won")
    );
    assert_eq!(read(&format!("*** Sea ***\n{CLEAN}")), read(CLEAN));
}

#[test]
fn a_board_that_is_packed_with_ships_is_searched_to_the_end() {
    let text = include_str!("../../../../tests/fixtures/puzzles/solitaire-packed.txt");
    assert!(
        read(text).contains("more than one solution"),
        "{}",
        read(text)
    );
}

fn walk_of(drawing: &Drawing) -> Walk {
    Walk::new(
        super::file::read(&drawing.lines.join("\n"), &mut Vec::new()).unwrap(),
        Vec::new(),
    )
}

#[test]
fn each_level_has_its_hard_steps() {
    crate::tests::logic::levels::check_levels("solitaire", walk_of);
}

#[test]
fn each_island_needs_what_it_teaches() {
    use crate::engine::logic::solver::{ClueName, Reason, ShipPart};
    crate::tests::logic::islands::check_voyage(
        &super::MODE,
        walk_of,
        &[
            ("bow-and-stern", |step| {
                matches!(step.clues()[0], ClueName::Part(_, ShipPart::End(_)))
            }),
            ("midships", |step| {
                matches!(step.clues()[0], ClueName::Part(_, ShipPart::Middle))
            }),
            ("shallow-sound", |step| {
                matches!(step.reason, Reason::NoShipFits { .. })
            }),
            ("rising-tide", |step| {
                matches!(step.reason, Reason::ShipGrows { .. })
            }),
            (
                "flagship-roads",
                |step| matches!(&step.reason, Reason::FewPlaces(own) if own.ships == 1),
            ),
            (
                "sister-ships",
                |step| matches!(&step.reason, Reason::FewPlaces(own) if own.ships > 1),
            ),
        ],
    );
}
