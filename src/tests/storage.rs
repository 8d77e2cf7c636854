//! Nothing is lost.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::date;

use super::home::{Home, moves, play_well};
use super::{all_modes, play_at_random, start};
use crate::catalog::games;
use crate::engine::formats::{Record, Tags};
use crate::engine::game::{LEVEL, NamedBoard, SetupDraft, find_game};
use crate::store::{GameStore, UnsavedGames, read_record};

#[test]
fn a_move_only_appends_its_own_line() {
    let home = Home::new();
    let autosaved = play_well(home.begin(1), 1);
    let before = fs::read_to_string(&home.files("playing")[0]).unwrap();
    let autosaved = play_well(autosaved, 1);
    let added = format!("{}\n", autosaved.session().moves().last().unwrap());
    assert_eq!(
        fs::read_to_string(&home.files("playing")[0]).unwrap(),
        before + &added
    );
}

#[test]
fn a_record_cut_anywhere_opens_up_to_its_last_whole_move() {
    for (game, mode) in all_modes() {
        let session = play_at_random(start(game, mode.name, 1), 1, 60);
        let text = Record {
            session: session.clone(),
            tags: Tags::default(),
        }
        .to_text();
        let first_move = text.find("moves\n").unwrap() + "moves\n".len();
        for cut in first_move..=text.len() {
            let torn = &text.as_bytes()[..cut];
            let whole = torn[first_move..]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            let opened =
                Record::parse(games(), &crate::text::decode::decode(torn), &mut Vec::new())
                    .unwrap();
            assert_eq!(moves(&opened.session), moves(&session)[..whole]);
        }
    }
}

#[test]
fn play_goes_on_after_a_torn_line_or_an_editors_line_ends() {
    let changes: [fn(String) -> String; 2] = [
        |text| text + "B",
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ];
    for change in changes {
        let home = Home::new();
        drop(play_well(home.begin(1), 3));
        let path = &home.files("playing")[0];
        fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
        drop(play_well(home.store.resume(path).unwrap(), 2));
        assert_eq!(
            moves(home.store.resume(path).unwrap().session()),
            moves(play_well(Home::new().begin(1), 5).session())
        );
    }
}

#[test]
fn a_game_that_is_open_cannot_be_resumed_or_deleted_by_another_copy() {
    let home = Home::new();
    let first = play_well(home.begin(1), 1);
    let saved = &home.store.saved(&mut Vec::new())[0];
    assert!(
        home.store
            .resume(&saved.path)
            .is_err_and(|fault| fault.to_string().contains("another copy"))
    );
    assert!(home.store.delete(saved).is_err());
    drop(first);
    home.store.delete(saved).unwrap();
    assert_eq!(home.files("playing").len(), 0);
}

#[test]
fn a_game_that_ended_but_was_never_filed_is_still_counted() {
    let home = Home::new();
    drop(play_well(home.begin(1), 99));
    let filed = &home.files("finished")[0];
    let text = fs::read_to_string(filed).unwrap();
    fs::write(
        home.folder
            .path()
            .join("playing")
            .join(filed.file_name().unwrap()),
        &text[..text.rfind("result").unwrap()],
    )
    .unwrap();
    fs::remove_file(filed).unwrap();
    let (history, faults) = home.history();
    assert_eq!(
        (history.won(), faults, home.files("playing").len()),
        (1, 0, 0)
    );
}

#[test]
fn damaged_and_newer_files_are_reported_and_kept_while_the_rest_works() {
    let home = Home::new();
    (0..3).for_each(|seed| drop(play_well(home.begin(seed), 99)));
    drop(play_well(home.begin(3), 1));
    let newer = fs::read_to_string(&home.files("finished")[0])
        .unwrap()
        .replace("record 1", "record 12");
    let damage = [
        (home.files("finished")[0].clone(), newer.as_str()),
        (home.files("playing")[0].clone(), "\0\0garbage\n"),
    ];
    damage
        .iter()
        .for_each(|(path, text)| fs::write(path, text).unwrap());
    drop(play_well(home.begin(4), 99));
    let (history, faults) = home.history();
    assert_eq!((history.games.len(), faults), (3, 2));
    damage
        .iter()
        .for_each(|(path, text)| assert_eq!(fs::read_to_string(path).unwrap(), *text));
}

#[test]
fn a_cache_of_any_other_version_is_written_anew() {
    let home = Home::new();
    drop(play_well(home.begin(1), 99));
    let index = home.folder.path().join("index.jsonl");
    let sound = fs::read_to_string(&index).unwrap();
    fs::write(
        &index,
        "{\"format\":\"grid-arcade index\",\"version\":99}\n",
    )
    .unwrap();
    assert_eq!(home.history().0.won(), 1);
    assert_eq!(fs::read_to_string(&index).unwrap(), sound);
}

#[test]
fn failing_to_save_is_said_once_and_saving_resumes_when_it_can() {
    let home = Home::new();
    let obstacle = home.folder.path().join("playing");
    fs::write(&obstacle, "").unwrap();
    let mut autosaved = play_well(home.begin(1), 1);
    assert!(
        autosaved
            .take_complaints()
            .pop()
            .unwrap()
            .starts_with("Cannot save")
    );
    let mut autosaved = play_well(autosaved, 1);
    assert_eq!(
        (autosaved.take_complaints().pop(), autosaved.save()),
        (None, false)
    );

    fs::remove_file(obstacle).unwrap();
    drop(play_well(autosaved, 1));
    let resumed = home.store.resume_latest(&mut Vec::new()).unwrap();
    assert_eq!(
        (resumed.session().move_count(), &resumed.record().tags),
        (3, &Tags::default())
    );
}

#[test]
fn the_record_is_put_right_whatever_was_done_to_its_file() {
    let mishaps: [fn(&Home, &PathBuf); 4] = [
        |_, path| {
            let draft = path.with_extension("new");
            fs::copy(path, &draft)
                .and_then(|_| fs::rename(&draft, path))
                .unwrap();
        },
        |_, path| fs::write(path, "").unwrap(),
        |_, path| fs::remove_file(path).unwrap(),
        |home, _| {
            // Windows cannot remove the folder of an open lock.
            let _ = fs::remove_dir_all(home.folder.path());
        },
    ];
    for mishap in mishaps {
        let home = Home::new();
        let mut game = play_well(home.begin(1), 3);
        mishap(&home, &home.files("playing")[0]);
        assert!(game.save());
        assert_eq!(
            moves(
                &read_record(&home.files("playing")[0], &mut Vec::new())
                    .unwrap()
                    .session
            )
            .len(),
            3
        );

        mishap(&home, &home.files("playing")[0]);
        let mut game = play_well(game, 99);
        assert_eq!(
            (
                game.take_complaints().pop(),
                home.history().0.games[0].assisted
            ),
            (None, false)
        );
    }
}

/// Makes saving fail until the obstacle is removed.
pub fn obstruct(home: &Home) -> PathBuf {
    let obstacle = home.folder.path().join("playing");
    let _ = fs::remove_dir_all(&obstacle);
    fs::write(&obstacle, "").unwrap();
    obstacle
}

#[test]
fn every_outage_is_told_and_a_game_that_was_left_is_saved_on_quitting() {
    let home = Home::new();
    let mut game = home.begin(1);
    for _ in 0..2 {
        let obstacle = obstruct(&home);
        game = play_well(game, 1);
        assert!(game.take_complaints().pop().is_some());
        fs::remove_file(obstacle).unwrap();
        game = play_well(game, 1);
    }
    let (obstacle, mut unsaved) = (obstruct(&home), UnsavedGames::default());
    unsaved.leave(play_well(game, 99));
    assert!(unsaved.close()[0].starts_with("Not saved in full"));
    fs::remove_file(obstacle).unwrap();
    assert_eq!((unsaved.close().len(), home.history().0.won()), (0, 1));
}

#[test]
fn a_daily_that_could_not_be_recorded_is_not_used_up() {
    let home = Home::new();
    let daily = || {
        home.store
            .open(NamedBoard::Daily(
                games()[0],
                games()[0].daily_mode(None).unwrap(),
                home.store.clock.today(),
            ))
            .unwrap()
    };
    let obstacle = obstruct(&home);
    drop(play_well(daily(), 1));
    fs::remove_file(obstacle).unwrap();
    assert!(
        play_well(daily(), 99)
            .record()
            .tags
            .counted_daily()
            .is_some()
    );
}

#[test]
fn a_last_move_without_its_line_end_is_reported_and_left_in_the_file() {
    let home = Home::new();
    drop(play_well(home.begin(1), 3));
    let path = &home.files("playing")[0];
    let text = fs::read_to_string(path).unwrap().trim_end().to_owned();
    fs::write(path, &text).unwrap();
    let mut game = home.store.resume(path).unwrap();
    assert!(
        game.save()
            && game
                .take_complaints()
                .pop()
                .unwrap()
                .contains("has no line end")
    );
    assert_eq!(
        (
            game.session().move_count(),
            fs::read_to_string(path).unwrap()
        ),
        (2, text)
    );
}

#[test]
fn an_open_game_can_be_read_by_another_copy_and_is_the_daily_that_it_finds() {
    let home = Home::new();
    let daily = || {
        home.store.open(NamedBoard::Daily(
            games()[0],
            games()[0].daily_mode(None).unwrap(),
            date(2026, 3, 1),
        ))
    };
    let _open = play_well(daily().unwrap(), 1);
    // Where locks are mandatory, only an unlocked file can be read.
    fs::File::open(&home.files("playing")[0])
        .unwrap()
        .try_lock()
        .unwrap();
    assert!(daily().is_err_and(|fault| fault.to_string().contains("another copy")));
}

#[test]
fn resuming_replays_no_other_game_and_passes_over_a_damaged_one() {
    let home = Home::new();
    (0..3).for_each(|seed| drop(play_well(home.begin(seed), 1)));
    let files = home.files("playing");
    for (age, path) in (1..).zip(&files) {
        if age != 2 {
            fs::write(path, fs::read_to_string(path).unwrap() + "nonsense\n").unwrap();
        }
        let record = fs::File::options().write(true).open(path).unwrap();
        record
            .set_modified(std::time::UNIX_EPOCH + Duration::from_secs((1 << 30) - age))
            .unwrap();
    }
    let mut faults = Vec::new();
    let resumed = home.store.resume_latest(&mut faults).unwrap();
    assert_eq!((resumed.session().setup().seed, faults.len()), (1, 1));
}

#[test]
fn a_level_that_any_release_remembered_is_still_offered() {
    let home = Home::new();
    let habits = home.folder.path().join("habits");
    fs::create_dir(&habits).unwrap();
    let stored = [
        ("treasure-level", "treasure", "puzzle", 2),
        ("jungle-level", "jungle", "puzzle", 3),
        ("battleship-level", "battleship", "puzzle", 4),
        ("jungle-habitats-level", "jungle", "habitats", 5),
    ];
    for (name, .., level) in stored {
        fs::write(habits.join(name), level.to_string()).unwrap();
    }
    // The second start finds what the first has left.
    for _ in 0..2 {
        let store = GameStore::at(Some(home.folder.path().into()), home.time.clock());
        for (name, game, mode, level) in stored {
            let game = find_game(games(), game).unwrap();
            let mut draft = SetupDraft::new(game, game.original());
            store.enter_mode(&mut draft, game.mode(mode).unwrap());
            assert_eq!(draft.value(&LEVEL), level, "{name}");
        }
    }
}
