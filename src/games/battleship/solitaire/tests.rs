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
            "line 1: \"9\" is not the length of a ship on 5×5",
        ),
        (
            CLEAN.replace("fleet 3", "fleet 5 5 5 5"),
            "6 ships do not fit",
        ),
        (
            CLEAN.replacen(". . . . .", "W W W W W", 1),
            "line 2: \"W\" is not a cell",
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
        (CLEAN.replace("^  2", "^"), "line 4: this row has no total"),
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
        super::file::read(&drawing.lines.join("\n")).unwrap(),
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
