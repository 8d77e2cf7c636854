//! Map files, however they were saved.

use super::*;

fn treasures(text: &str) -> Result<String, String> {
    let map = map::read(text).map_err(|fault| fault.to_string())?;
    Ok(format!(
        "{} {}",
        map.size,
        notation::cells(&Vec::from_iter(map.pieces.into_keys()))
    ))
}

fn read_fixture(name: &str) -> Result<String, String> {
    treasures(&decode(&fixture(&format!("maps/{name}"))))
}

#[test]
fn maps_read_alike_however_they_were_saved() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/maps")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let good: Vec<_> = names.filter(|name| !name.starts_with("bad")).collect();
    assert!(good.len() >= 9);
    for name in good {
        assert_eq!(
            read_fixture(&name).as_deref(),
            Ok("9×9 A3, C8, E5, G1 and I9"),
            "{name}"
        );
    }
}

#[test]
fn decorations_are_not_rows() {
    for text in [
        "~\t~\tX\n~\t~\t~\n",
        "--X\n---\n",
        "```csv\n~,~,X\n~,~,~\n```\n",
        ",,X\n,,\n",
        "My map,,,\n,1,2,3\nA,,,X\nB,,,\n",
        ",~,,X,\n,~,~,~,\n,,,,\n",
        "～ ～ Ｘ\n· · ·\n",
        "~~Х\n~~~",
        "_ _ x\n\n_ _ _",
        "X marks the spot\n---\n~ ~ X\n~ ~ ~\nDrawn on Monday\n",
        "# a comment\n2 3\n  0 1 2\n0 ~ ~ X\n1 ~ ~ ~\n",
        "[[~, ~, X], [~, ~, ~]]",
        "((~, ~, X), (~, ~, ~))",
        "(~, ~, X),\n(~, ~, ~),\n",
        "┌───┬───┬───┐\n│ ~ │ ~ │ X │\n├───┼───┼───┤\n│ ~ │ ~ │ ~ │\n└───┴───┴───┘\n",
        "# 2026-12-31\n# -----\n3x2\n~~X\n~~~\n",
        "===\n~~X\n~~~\n",
        "# 3 x 2\n~ ~ X\n~ ~ ~\n",
        "- ~~X\n- ~~~\n",
        "# 2020\n# X treasure, ~ water\n~~X\n~~~\n",
        "# \u{fffd}\u{fffd}\u{fffd}\n~~X\n~~~\n",
        "  A B C\n  - - -\n1 ~ ~ X\n2 ~ ~ ~\n",
        "--- My map ---\n~~X\n~~~\n",
        "| |1|2|3|\n|-|-|-|-|\n|A|~|~|X|\n|B|~|~|~|\n",
        "sep=;\n\"~\";\"~\";\"X\";\n\"~\";\"~\";\"~\";\n;;;\n",
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| A | ~ | ~ | X |\n| B | ~ | ~ | ~ |\n",
    ] {
        assert_eq!(treasures(text).as_deref(), Ok("2×3 A3"), "{text}");
    }
}

#[test]
fn a_blank_line_or_a_comment_among_the_rows_changes_nothing() {
    let clean = treasures("~X~~\n~~~~\nX~~~\n~~~X").unwrap();
    for gap in ["", "# the southern half"] {
        assert_eq!(
            treasures(&format!("~X~~\n~~~~\n{gap}\nX~~~\n~~~X")),
            Ok(clean.clone())
        );
    }
}

#[test]
fn empty_cells_of_a_spreadsheet_keep_their_places() {
    assert_eq!(
        treasures("X,X,\n,X,X\n").as_deref(),
        Ok("2×3 A1, A2, B2 and B3")
    );
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped() {
    for (text, start) in [
        (
            "..X.\n#.X.\n...X",
            "line 2: this could be a row or a comment",
        ),
        (
            "// ..X.\n..X.\n...X",
            "line 1: this could be a row or a comment",
        ),
        (
            "..X.\n...X\n..X. <- the last row",
            "line 3: \"<\" is not a cell",
        ),
        (
            "Map\n~~~\n~ X ~\n~ ~ X",
            "line 2: this could be a row or a ruler",
        ),
        (
            "Map\n- - -\n~ X ~\n~ ~ X",
            "line 2: this could be a row or a ruler",
        ),
        ("..X.\n...X\nOo0O", "line 3: \"O\" is not a cell"),
        ("~X\n~~\n\nX~\n~~\n\nXX\n~~", "line 4: a second map"),
        ("sea sea gold\n~ X ~\n~ ~ X", "line 1: \"s\" is not a cell"),
        ("~~X\n---\n~X~", "line 2: this could be a row or a ruler"),
        ("~,X\n,\nX,~\n~,~", "line 2: this could be a row or a gap"),
        (
            "1 ~X\n2 X~\n4 ~~",
            "line 3: this row is labelled \"4\" where 3",
        ),
        ("~X\n~~\n\nX~\n~~", "line 4: a second map"),
        ("~X~\n~~~\nMap 2\nX~~\n~~~", "line 3: "),
        ("~X\n~~\n# another\nX~\n~~", "line 4: a second map"),
    ] {
        let result = treasures(text);
        assert!(
            result.as_ref().is_err_and(|fault| fault.starts_with(start)),
            "{text}: {result:?}"
        );
    }
    assert_eq!(
        treasures("XX\n--\nXX").as_deref(),
        Ok("3×2 A1, A2, C1 and C2")
    );
}

#[test]
fn row_x_of_a_labelled_map_is_not_a_treasure() {
    let rows = (0..26).map(|row| {
        format!(
            "{} ~ {}\n",
            LABELS.row(row),
            if row == 0 { 'X' } else { '~' }
        )
    });
    assert_eq!(
        treasures(&String::from_iter(rows)).as_deref(),
        Ok("26×2 A2")
    );
}

#[test]
fn faulty_maps_are_refused_with_the_line_and_cause() {
    let starts = |result: Result<String, String>, start: &str| {
        assert!(
            result.as_ref().is_err_and(|fault| fault.starts_with(start)),
            "{result:?}"
        );
    };
    starts(
        read_fixture("bad-short-row.txt"),
        "line 4: this row has 8 cells where the others have 9",
    );
    starts(
        read_fixture("bad-stray-letter.txt"),
        "line 1: \"Q\" is not a cell",
    );
    starts(
        read_fixture("bad-no-treasure.txt"),
        "The map has no treasure",
    );
    starts(
        treasures("O O X\n~ ~ ~\n~ ~ X\n"),
        "line 1: \"O\" is not a cell",
    );
    starts(treasures("~ X\nnote\n~ ~\n"), "line 2: \"n\" is not a cell");
    starts(
        read_fixture("bad-other-letters-last-row.txt"),
        "line 9: \"O\" is not a cell",
    );
    for odd_row in ["O O O", "0 0 0", "# # X", "OOT", "o,,o"] {
        starts(treasures(&format!("{odd_row}\n~ ~ ~\n~ ~ X\n")), "line 1:");
        starts(treasures(&format!("~ ~ X\n~ ~ ~\n{odd_row}\n")), "line 3:");
    }
    starts(
        treasures("~ X ~\n"),
        "line 1: the map has 1 row and 3 columns",
    );
    starts(treasures(""), "There is no map here");
}
