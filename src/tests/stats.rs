//! What counts toward bests, streaks and the ladder, and the caches that they are read from.

use std::fs;
use std::path::PathBuf;

use jiff::civil::date;
use serde_json::json;

use super::home::{Home, play_well};
use super::{drawn, start};
use crate::catalog::games;
use crate::engine::board::BoardSource;
use crate::engine::coaching::Scores;
use crate::engine::formats::{Assistance, Record};
use crate::engine::game::NamedBoard;
use crate::engine::game::SetupDraft;
use crate::engine::play::Request;
use crate::games::treasure::generate_map;
use crate::stats::Standing;
use crate::stats::next::{Onward, Prospects};
use crate::stats::scorecard;
use crate::store::read_record;

#[test]
fn help_and_a_board_seen_before_set_no_bests() {
    let home = Home::new();
    let mut hinted = home.begin(1);
    hinted.apply(Request::Hint);
    drop(play_well(hinted, 99));
    drop(play_well(home.begin(1), 99));
    assert_eq!(Standing::all(&home.history().0)[0].best, None);

    let fair = play_well(home.begin(2), 99);
    let history = home.history().0;
    let standing = &Standing::all(&history)[0];
    assert_eq!(
        (standing.played, standing.streak, standing.best),
        (3, 3, Some(fair.session().score()))
    );
    assert!(
        scorecard(standing.mode)
            .compare(fair.record(), &history)
            .is_new_best
    );
}

#[test]
fn a_board_is_seen_whether_it_comes_from_a_seed_a_map_or_a_drawing() {
    let (game, seeded) = (games()[0], start(games()[0], "classic", 5));
    let mut draft = SetupDraft::new(game, game.original());
    draft.board = BoardSource::Placed(generate_map(seeded.setup()));
    let dealt = start(game, "puzzle", 5);
    let rows = dealt.setup().board.drawing().unwrap().lines.join("\n");
    for (one, other) in [
        (seeded, draft.start(77).unwrap()),
        (dealt, drawn(game, &rows).unwrap()),
    ] {
        for sessions in [[&one, &other], [&other, &one]] {
            let home = Home::new();
            let assistance = sessions.map(|session| {
                let game = play_well(home.store.begin(Record::new(session.clone())), 1);
                game.record().tags.assistance.clone()
            });
            assert_eq!(assistance, [vec![], vec![Assistance::Seen]]);
        }
    }
}

#[test]
fn a_streak_counts_first_attempts_played_on_their_own_day() {
    let home = Home::new();
    let daily = |home: &Home, day| {
        home.store
            .open(NamedBoard::Daily(
                games()[0],
                games()[0].daily_mode(None).unwrap(),
                date(2027, 3, day),
            ))
            .unwrap()
    };
    home.time.set("2027-03-01T12:00", 0);
    drop(play_well(daily(&home, 1), 2));
    assert_eq!(daily(&home, 1).session().move_count(), 2);
    for day in [1, 1, 9] {
        drop(play_well(daily(&home, day), 99));
    }
    home.time.set("2027-03-02T12:00", 0);
    drop(play_well(daily(&home, 2), 99));
    home.time.set("2027-03-04T12:00", 0);
    for day in [3, 4] {
        drop(play_well(daily(&home, day), 99));
    }

    let history = home.history().0;
    // The second attempt and the day that had not come are practice. The late one has a result.
    let counted = history
        .games
        .iter()
        .filter_map(|game| Some(game.daily?.day()));
    assert_eq!(Vec::from_iter(counted), [1, 2, 3, 4]);
    assert_eq!(
        [2, 3, 4, 6].map(|day| history.daily_streak(date(2027, 3, day))),
        [2, 2, 1, 0]
    );
}

#[test]
fn a_damaged_or_stale_index_is_quietly_rebuilt_at_its_own_size() {
    let home = Home::new();
    (0..3).for_each(|seed| drop(play_well(home.begin(seed), 99)));
    let index = home.folder.path().join("index.jsonl");
    let sound = fs::read(&index).unwrap();
    for damaged in [
        sound[..sound.len() - 30].to_vec(),
        vec![0; sound.len()],
        sound[..9].to_vec(),
        sound.repeat(2),
    ] {
        fs::write(&index, damaged).unwrap();
        let (history, faults) = home.history();
        assert_eq!((history.games.len(), faults), (3, 0));
        let rebuilt = fs::read_to_string(&index).unwrap();
        assert_eq!(
            rebuilt
                .lines()
                .filter(|line| line.starts_with('{') && line.ends_with('}'))
                .count(),
            4
        );
        assert_eq!(rebuilt.lines().count(), 4);
    }
    for path in home.files("finished") {
        let record = fs::File::options().write(true).open(path).unwrap();
        record
            .set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30))
            .unwrap();
    }
    home.history();
    assert_eq!(fs::read_to_string(&index).unwrap().lines().count(), 4);
}

fn finish_daily(home: &Home, day: i8) {
    let mode = games()[0].daily_mode(None).unwrap();
    drop(play_well(
        home.store
            .open(NamedBoard::Daily(games()[0], mode, date(2027, 3, day)))
            .unwrap(),
        99,
    ));
}

#[test]
fn a_streak_stays_as_it_was_earned_in_any_time_zone() {
    let home = Home::new();
    home.time.set("2027-03-01T23:00", -10);
    let mode = games()[0].daily_mode(None).unwrap();
    drop(play_well(
        home.store
            .open(NamedBoard::Daily(games()[0], mode, date(2027, 3, 1)))
            .unwrap(),
        1,
    ));
    home.time.set("2027-03-02T23:30", -10);
    finish_daily(&home, 1);
    finish_daily(&home, 2);
    let streak = || home.history().0.daily_streak(home.store.clock.today());

    // The second pass has the records as older releases wrote them.
    for _ in 0..2 {
        for (local, zone) in [
            ("2027-03-02T23:40", -10),
            ("2027-03-03T23:40", 14),
            ("2027-03-01T23:40", -12),
        ] {
            home.time.set(local, zone);
            assert_eq!(streak(), 2, "{local}");
        }
        for path in home.files("finished") {
            fs::write(
                &path,
                fs::read_to_string(&path).unwrap().replace("#ended", "# "),
            )
            .unwrap();
        }
    }
}

#[test]
fn a_daily_that_is_finished_two_days_late_builds_no_streak() {
    let home = Home::new();
    home.time.set("2027-03-01T12:00", 14);
    let mode = games()[0].daily_mode(None).unwrap();
    let begun = play_well(
        home.store
            .open(NamedBoard::Daily(games()[0], mode, date(2027, 3, 1)))
            .unwrap(),
        1,
    );
    home.time.set("2027-03-03T00:30", 14);
    drop(play_well(begun, 99));
    assert_eq!(home.history().0.games[0].streak_day(), None);
}

#[test]
fn only_a_levels_standard_board_climbs_the_ladder() {
    let (home, game) = (Home::new(), games()[0]);
    let mode = game.mode("puzzle").unwrap();
    let win = |numbers: &[(&'static str, usize)], seed| {
        let mut draft = SetupDraft::standard(game, mode, Some(2));
        draft.chosen.extend(numbers.iter().copied());
        let won = play_well(home.store.begin(Record::new(draft.start(seed).unwrap())), 9);
        let history = home.history().0;
        (
            history.ladder(game, mode)[1].clean,
            match Prospects::new(won.record(), &history).onward() {
                Some(Onward::Level(level)) => Some(level),
                _ => None,
            },
        )
    };
    for seed in 0..4 {
        assert_eq!(
            win(&[("rows", 2), ("cols", 2), ("treasures", 1)], seed),
            (0, None)
        );
        assert_eq!(win(&[("treasures", 1)], seed), (0, None));
    }
    assert_eq!(
        [0, 1, 2].map(|seed| win(&[], seed)),
        [(1, None), (2, None), (3, Some(3))]
    );
}

#[test]
fn a_lock_that_is_held_on_the_index_holds_nothing_up() {
    let home = Home::new();
    drop(play_well(home.begin(1), 99));
    let index = fs::File::open(home.folder.path().join("index.jsonl")).unwrap();
    index.lock().unwrap();
    drop(play_well(home.begin(2), 99));
    assert_eq!(home.history().0.won(), 2);
}

#[test]
fn a_cached_figure_that_no_game_could_give_is_not_believed() {
    let home = Home::new();
    drop(play_well(home.begin(1), 99));
    let game = home.history().0.games.remove(0);
    let cached = |skill, luck, times| {
        let mistakes = vec![("SlowWin".to_owned(), times)];
        home.store.keep_scores(
            &game,
            Scores {
                skill: Some(skill),
                luck: Some(luck),
                mistakes,
            },
        );
        home.store.score_book().of(&game).is_some()
    };
    assert_eq!(
        [
            cached(255, 50, 1),
            cached(50, 101, 1),
            cached(50, 50, usize::MAX),
            cached(100, 0, 1)
        ],
        [false, false, false, true]
    );

    let index = home.folder.path().join("index.jsonl");
    let sound = fs::read_to_string(&index).unwrap();
    for (old, new) in [
        ("\"rows\":9", "\"rows\":900"),
        ("won", "playing"),
        ("\"mode\":\"fair", "\"mode\":\"x"),
        ("\"score\":", "\"score\":9999999"),
    ] {
        assert!(sound.contains(old));
        fs::write(&index, sound.replace(old, new)).unwrap();
        home.history();
        assert_eq!(fs::read_to_string(&index).unwrap(), sound);
    }
}

#[test]
fn scores_that_an_older_release_cached_are_worked_out_again() {
    let home = Home::new();
    drop(play_well(home.begin(1), 99));
    let game = home.history().0.games.remove(0);
    let scores =
        json!({ "skill": 61, "luck": 40, "slips": [["NeedlessRisk", 1], ["ToldTooLittle", 3]] });
    let line = json!({ "file": game.file, "stamp": game.stamp, "scores": scores });
    for version in [1, 2] {
        let header = json!({ "format": "grid-arcade scores", "version": version });
        let cache = format!("{header}\n{line}\n");
        fs::write(home.folder.path().join("scores.jsonl"), cache).unwrap();
        assert_eq!(home.store.score_book().of(&game), None);
    }

    home.store
        .keep_scores(&game, serde_json::from_value(scores).unwrap());
    let (book, kinds) = (home.store.score_book(), games()[0].original().mistake_kinds);
    let (kind, times) = book.commonest_mistake(&[&game], kinds).unwrap();
    assert_eq!((book.usual_skill(&[&game]), times), (Some(61), 3));
    assert_eq!(kind.words, "choosing a move that tells too little");
}

#[test]
fn a_second_game_on_a_board_is_help_in_an_unfinished_first() {
    let home = Home::new();
    drop(play_well(home.begin(1), 1));
    let first = fs::File::options()
        .write(true)
        .open(&home.files("playing")[0]);
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    first.unwrap().set_modified(long_ago).unwrap();
    for seed in [2, 1] {
        drop(play_well(home.begin(seed), 1));
    }
    let assistance = |path: &PathBuf| read_record(path, &mut Vec::new()).unwrap().tags.assistance;
    let all = Vec::from_iter(home.files("playing").iter().map(assistance));
    assert_eq!(
        all,
        [vec![Assistance::Coach], vec![], vec![Assistance::Seen]]
    );
    let oldest_first = home.store.saved(&mut Vec::new()).into_iter().rev();
    assert_eq!(
        Vec::from_iter(oldest_first.map(|saved| saved.path)),
        home.files("playing")
    );
}

#[test]
fn an_index_of_version_1_is_rebuilt_with_the_times_that_it_lacks() {
    let home = Home::new();
    let mut game = home
        .store
        .begin(Record::new(start(games()[0], "puzzle", 1)));
    game.change(|game| game.spend(std::time::Duration::from_secs(75)));
    play_well(game, 100);
    let index = home.folder.path().join("index.jsonl");
    let text = fs::read_to_string(&index).unwrap();
    let older = text
        .replace(r#""version":3"#, r#""version":1"#)
        .replace(r#","time":75"#, "");
    assert!(!older.contains("time"));
    fs::write(&index, older).unwrap();
    assert_eq!(home.history().0.games[0].outcome(), "solved in 1:15");
    assert_eq!(
        fs::read_to_string(&index).unwrap().lines().next(),
        text.lines().next()
    );
}
