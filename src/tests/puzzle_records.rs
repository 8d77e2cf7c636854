//! Records that hold their puzzle.

use std::fs;

use super::drawn;
use super::home::{Home, play_well};
use crate::catalog::games;
use crate::engine::formats::Record;
use crate::engine::game::{Session, SetupDraft};
use crate::engine::play::Request;

fn odd_puzzle(seed: u64) -> Session {
    let mut draft = SetupDraft::standard(games()[2], games()[2].mode("puzzle").unwrap(), Some(2));
    draft.chosen.extend([("rows", 6), ("cols", 11)]);
    draft.start(seed).unwrap()
}

#[test]
fn a_saved_puzzle_is_listed_and_resumed_without_being_dealt() {
    let home = Home::new();
    let game = play_well(home.store.begin(Record::new(odd_puzzle(1))), 2);
    let (board, path) = (game.session().letters(), home.files("playing").remove(0));
    let saved = home.store.saved_with_latest(&mut Vec::new()).remove(0);
    assert!(!saved.setup.needs_dealing());
    assert_eq!(saved.progress.as_deref(), Some("2 of 3 found"));
    drop(game);

    // A stored puzzle that has been edited is dealt again, as is one from an older release.
    let text = fs::read_to_string(&path).unwrap();
    for changed in [text.replacen('?', ".", 1), text.replace("#dealt", "# ")] {
        fs::write(&path, changed).unwrap();
        let saved = home.store.saved_with_latest(&mut Vec::new()).remove(0);
        assert_eq!(saved.progress.as_deref(), Some("2 picks"));
        assert_eq!(home.store.resume(&path).unwrap().session().letters(), board);
    }
    home.store
        .resume(&path)
        .unwrap()
        .apply(Request::Command("0,0".into()));
    assert!(!home.store.saved(&mut Vec::new())[0].setup.needs_dealing());
}

#[test]
fn listing_does_not_try_to_deal_a_puzzle_that_cannot_be_dealt() {
    let home = Home::new();
    let setup = "rules 1\ngame treasure\nmode puzzle\nseed 1\nround 0\nrows 2\ncols 2\nlevel 3\ntreasures 1";
    let path = home.folder.path().join("playing/a.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("grid-arcade record 1\n{setup}\nmoves\n")).unwrap();
    let mut faults = Vec::new();
    assert_eq!(
        (
            home.store.saved_with_latest(&mut faults).len(),
            faults.len()
        ),
        (1, 0)
    );
    assert!(
        home.store
            .resume(&path)
            .is_err_and(|fault| fault.to_string().contains("no puzzle of level 3"))
    );
}

#[test]
fn a_drawn_puzzle_is_saved_and_resumed_and_a_faulty_drawing_is_refused() {
    let home = Home::new();
    let puzzle = drawn(games()[0], "* . . .\n? . ? .\n. . . ?\n. ? . *").unwrap();
    drop(play_well(home.store.begin(Record::new(puzzle)), 1));
    let text = fs::read_to_string(&home.files("playing")[0]).unwrap();
    assert!(text.starts_with("grid-arcade record 2\n") && text.contains("\nboard ? . ? .\n"));
    let resumed = home.store.resume_latest(&mut Vec::new()).unwrap();
    assert_eq!(resumed.session().progress(), "1 of 2 found");
    drop(play_well(resumed, 1));
    let history = home.history().0;
    assert_eq!(
        (history.won(), history.games[0].variant.as_str()),
        (1, "puzzle · 4×4 · drawn")
    );

    let faults = [
        ("board * . . .\n", "", "is not drawn as 4×4"),
        ("* . . .", "* . . z", "\"z\" is not a cell"),
        ("*", ".", "has 0 treasures"),
        ("?", ".", "without a guess"),
        ("mode puzzle", "mode fair", "`pirates` is missing"),
    ];
    for (old, new, complaint) in faults {
        let fault = Record::parse(games(), &text.replace(old, new), &mut Vec::new()).err();
        assert!(
            fault.unwrap().to_string().contains(complaint),
            "{complaint}"
        );
    }
}

#[test]
fn water_is_drawn_only_in_a_game_that_has_it_and_cuts_nothing_off() {
    let complaint = |game, rows| {
        drawn(games()[game], rows)
            .err()
            .map(|fault| fault.to_string())
    };
    assert!(
        complaint(2, "? # ?\n. * .\n? . .")
            .unwrap()
            .contains("\"#\" is not a cell")
    );
    assert!(
        complaint(1, "? * # .\n? ? # .\n? ? # #")
            .unwrap()
            .contains("reached from (0,3)")
    );
    assert_eq!(complaint(1, "? * # #\n? ? # #\n? ? # #"), None);
}
