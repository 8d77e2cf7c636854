//! Lessons, and the hints of a puzzle.

use super::*;
use crate::engine::board::Cell;
use crate::engine::game::Goal;
use crate::engine::game::SetupDraft;
use crate::engine::rules::Status;
use crate::tests::drawn;

impl Player {
    /// Checks that the first card beside the board has all of a text, and the line after it.
    pub(super) fn reads_at_the_smallest_size(&mut self, text: &str) {
        let screen = self.draw(LEAST_WIDTH, LEAST_HEIGHT);
        let inside = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
        let words = Vec::from_iter(inside.flat_map(str::split_whitespace)).join(" ");
        let after = words.split_once(text).map(|(_, after)| after);
        let is_a_step = screen.contains("Step ");
        assert!(
            after.is_some_and(|after| !is_a_step || !after.is_empty()),
            "{text}\n{screen}"
        );
    }

    fn point_at(&mut self, cell: Cell) -> &mut Self {
        self.press(&format!(
            "Home PageUp{}{}",
            " Down".repeat(cell.row),
            " Right".repeat(cell.col)
        ))
    }
}

#[test]
fn every_lesson_is_played_to_its_end_and_leads_to_the_next() {
    let mut player = Player::at_menu();
    player.click("Learn").press("Enter");
    let mut lessons = crate::catalog::lessons();
    lessons.sort_by_key(|(game, lesson)| {
        (
            game.group_of(lesson.mode(game)),
            crate::catalog::place_of(game),
        )
    });
    let originals = lessons
        .iter()
        .take(FIRST_GAMES)
        .map(|(game, lesson)| lesson.mode(game).name);
    assert_eq!(Vec::from_iter(originals), ["classic", "sandbox", "classic"]);
    for (game, lesson) in lessons {
        let mut copy = lesson.start(game);
        for (number, step) in (1..).zip(&lesson.steps) {
            player.sees(&format!("Step {number} of {}", lesson.steps.len()));
            player.reads_at_the_smallest_size(&step.say);
            let before = copy.clone();
            if let Goal::Play(command) = &step.goal {
                copy.play(command).unwrap();
            }
            let Some(cell) = game.labels.parse(step.goal.target()) else {
                let mut items = before.controls().menu().into_iter();
                let item = items.find(|item| item.intent.command() == Some(step.goal.target()));
                player.press(&item.unwrap().key.to_string());
                continue;
            };
            player.point_at(cell);
            match step.goal {
                Goal::Look(_) => &mut player,
                Goal::Flag(_) => player.press("f"),
                Goal::Cross(_) | Goal::Empty(_) => player.press("x"),

                Goal::Play(_) | Goal::Piece(_) => player.press("Enter"),
            };
        }
        assert!(matches!(copy.status(), Status::Won | Status::Finished));
        player.sees("Lesson done");
        player.reads_at_the_smallest_size(&lesson.moral);
        player.press("Enter");
    }
    player.sees("14 of 14 done");
    assert!(!player.press("Esc").sees("Grand Tour").contains("Continue"));
}

#[test]
fn a_lesson_names_the_players_own_keys() {
    let config = "[keys]\nflag = 'z'\nselect = 'F5'";
    let mut player = Player::with(config, Depth::Rgb, |_| Opening::Menu);
    player
        .click("Learn")
        .click("Flags and")
        .press("Down")
        .sees("z flags it");
    player
        .press("Up z Down Down Down End z")
        .sees("F5 on that cell");
}

#[test]
fn a_lesson_refuses_a_wrong_move_and_points_at_the_right_cell() {
    let mut player = Player::with("", Depth::None, |_| Opening::Menu);
    assert!(
        player
            .click("Learn")
            .click("Clues that")
            .press("Enter")
            .sees("Not that. This step is about B2.")
            .replace(' ', "")
            .contains("{C}")
    );
}

#[test]
fn a_hint_teaches_in_three_presses_after_naming_a_wrong_mark() {
    let session = drawn(games()[0], "? . . .\n. * . .\n. . ? .\n. . . .").unwrap();
    let mut player = Player::with("", Depth::None, game(session));
    assert!(!player.press("o").sees("no odds").contains("assisted  "));
    assert!(
        !player
            .press("d f t")
            .sees("Your flag at A2 is")
            .contains("B2")
    );
    assert!(!player.press("u t").sees("Hint 2 of 3").contains("B2"));
    player.press("t").sees("It is B2.");
    player.press("Enter").sees("Solved!");
}

#[test]
fn a_hint_about_a_wrong_flag_never_leads_enter_onto_it() {
    let puzzle = || {
        let draft = SetupDraft::standard(games()[2], games()[2].mode("puzzle").unwrap(), Some(5));
        Player::with("", Depth::None, game(draft.start(4).unwrap()))
    };
    let mut moved_on = puzzle();
    moved_on.press("f d t").sees("Your flag at (0,0) is");
    assert!(
        moved_on
            .press("Enter")
            .sees("(0,1) is a clue")
            .contains("none so far")
    );

    let mut stayed = puzzle();
    assert!(
        stayed
            .press("f t Enter")
            .sees("do it anyway")
            .contains("none so far")
    );
    stayed.press("y").sees("1 of 3");
}
