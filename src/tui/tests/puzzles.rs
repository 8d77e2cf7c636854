//! The logic puzzles on the full screen.

use ratatui::layout::Position;

use super::{Player, game};
use crate::engine::game::Session;
use crate::engine::rules::MouseButton;
use crate::graphics::Depth;
use crate::tests::logic::{MODES, dealt, sample};
use crate::tui::input::Input;

/// The position in which the next hint is of this technique.
fn before(technique: &str, mut session: Session) -> Session {
    loop {
        let advice = session.coach().advise().unwrap();
        let step = advice.deduction.as_ref().unwrap();
        if step.technique == technique {
            return session;
        }
        session.play(&advice.hint.command).unwrap();
    }
}

impl Player {
    /// Where a cell of a board with numbered rows and columns is on the screen.
    fn cell(&mut self, row: usize, col: usize) -> Position {
        let screen = self.screen();
        let lines = Vec::from_iter(screen.lines());
        let heading = lines
            .iter()
            .position(|line| line.trim_start().starts_with("0 "))
            .unwrap();
        let x = lines[heading].find(&col.to_string()).unwrap();
        let is_its_row = |line: &&str| line.trim_start().starts_with(&format!("{row} "));
        let y = heading + 1 + lines[heading + 1..].iter().position(is_its_row).unwrap();
        Position::new(x as u16, y as u16)
    }
}

#[test]
fn every_level_is_whole_at_80_by_24_and_at_the_smallest_size() {
    for mode in MODES {
        for level in 1..=5 {
            for depth in [Depth::Rgb, Depth::None] {
                let mut player = Player::with("", depth, game(dealt(mode, level, 0)));
                assert!(
                    !player.draw(80, 24).contains("more:")
                        && !player.draw(60, 16).contains("more:"),
                    "{mode} {level}"
                );
            }
        }
    }
}

#[test]
fn a_hint_takes_three_presses_and_the_last_makes_its_marks() {
    let mut player = Player::in_game(before("within", dealt("habitats", 2, 0)));
    // A habitat goes by its own name and letter, so the legend stays.
    let question = player.press("t").sees("Hint 1 of 3");
    assert!(!question.contains("[a]") && question.contains("A  Arbour"));
    player.press("t").sees("Hint: within");
    assert!(!player.press("t").sees("Marked: ").contains("Hint"));
}

#[test]
fn a_what_if_is_told_link_by_link() {
    let what_ifs = (0..).map(|seed| before("what if", dealt("survey", 5, seed)));
    let has_links = |session: &Session| {
        let reason = session.clone().coach().advise().unwrap().reason;
        reason.matches("Then ").count() > 1
    };
    let mut player = Player::in_game(what_ifs.take(20).find(has_links).unwrap());
    player.press("t").sees("Suppose that");
    player.press("t").sees("What if: 1 of");
    player.press("t").sees("What if: 2 of");
}

#[test]
fn the_ways_to_fit_two_animals_are_drawn_beside_the_board() {
    let mut session = sample("pairs");
    while let Some(advice) = session
        .coach()
        .advise()
        .filter(|own| !own.reason.contains("fit in 2 ways"))
    {
        session.play(&advice.hint.command).unwrap();
    }
    let screen = Player::in_game(session)
        .press("t t")
        .sees("Hint: placements");
    assert!(screen.matches('◆').count() >= 2 * 2, "{screen}");
}

#[test]
fn on_the_smallest_tiles_habitats_keep_their_walls_and_crossed_cells_their_letters() {
    let mut session = sample("pairs");
    session.play("empty 0,0").unwrap();
    let screen = Player::with("", Depth::Rgb, game(session))
        .press("Down")
        .draw(60, 16);
    assert!(screen.contains("a×") && screen.contains("B▐"), "{screen}");
}

#[test]
fn the_keys_of_paper_undo_redo_restart_check_and_try_an_idea() {
    let mut player = Player::in_game(sample("habitats"));
    player.press("Enter").sees("Animals: 1 of 7");
    player.press("u").sees("Animals: 0 of 7");
    player.press("r").sees("Animals: 1 of 7");
    player
        .press("i Down Right Enter")
        .sees("(0,0) and (1,1) touch.");
    assert!(
        !player
            .press("n")
            .sees("Animals: 1 of 7")
            .contains("Trying an idea")
    );
    player.press("i x").sees("Trying an idea");
    player.press("y e").sees("Erased (1,1).");
    assert!(
        !player
            .press("b")
            .sees("Cleared 1 mark")
            .contains("EXPLORER  assisted")
    );
    assert!(
        !player
            .press("v")
            .sees("no mark to check")
            .contains("assisted")
    );
    player.press("x v").sees("EXPLORER  assisted");
}

#[test]
fn a_check_offers_to_go_back_to_before_the_first_wrong_mark() {
    let mut session = dealt("habitats", 3, 1);
    let right = session.coach().advise().unwrap().hint.command;
    session.play(&right).unwrap();
    let sound = session.json()["board"].clone();
    assert!(session.check("rewind").is_err());
    for command in ["piece 0,0 0,1", "empty 5,5", "check"] {
        session.play(command).unwrap();
    }
    let mut player = Player::in_game(session.clone());
    player.sees("y rewind");
    assert!(!player.press("y").sees("Rewound").contains("y rewind"));
    player.press("v").sees("Every mark so far is right.");
    player.press("u").sees("Animals: 2 of");

    session.play("rewind").unwrap();
    assert_eq!(session.json()["board"], sound);
}

#[test]
fn a_drag_lays_a_ship_and_with_the_other_button_water() {
    let mut player = Player::in_game(dealt("solitaire", 2, 0));
    // It starts on a part that is given.
    let (first, last) = (player.cell(2, 0), player.cell(2, 2));
    player
        .drag(MouseButton::Choosing, first, last)
        .sees("(2,1) and (2,2) each hold a ship");
    player
        .drag(MouseButton::Choosing, first, last)
        .sees("Erased");
    player
        .drag(MouseButton::Marking, first, last)
        .sees("(2,1) and (2,2) are water");
    player.press("u").sees("Undone: (2,1) and (2,2).");
}

#[test]
fn no_drag_and_no_held_key_plays_a_survey() {
    let mut player = Player::in_game(dealt("survey", 3, 1));
    let (first, last) = (Position::new(10, 7), Position::new(30, 7));
    for button in [MouseButton::Marking, MouseButton::Choosing] {
        player.drag(button, first, last).sees("a drag plays none");
        player.after(1000, Input::ButtonDown(button, first));
        player.after(10, Input::Drag(last));
        player
            .after(10, Input::ButtonUp(first))
            .sees("a drag plays none");
    }
    player.press("t t").sees("makes the marks");
    for _ in 0..20 {
        player.after(30, Input::Key(crate::config::keys::Key::Char('t')));
    }
    player.wait(1000).sees("Hint");
    assert!(player.screen().contains("0 of 20 found"));
}

#[test]
fn habitats_differ_without_colour_and_in_ascii() {
    let screen = Player::with("[ui]\nascii = true", Depth::None, game(sample("habitats"))).screen();
    insta::assert_snapshot!(screen);
}

#[test]
fn the_review_shows_the_first_wrong_mark_and_walks_through_the_reasoning() {
    let mut session = sample("solitaire");
    session
        .play("empty 0,0 0,1 0,2 0,3 0,4 0,5 0,6 0,7")
        .unwrap();
    let mut player = Player::in_game(crate::tests::follow_hints(session));
    player.sees("Review");
    player.press("r").sees("First mistake");
    player.press("Enter").sees(": wrong");
    player.press("e").sees("Step 1 of");
    assert!(!player.press("Down").sees("REASONING").contains("One clue"));
}

#[test]
fn a_slow_deal_leaves_the_screen_alive_and_then_opens_the_game() {
    let mut player = Player::at_menu();
    player.press("3 End Up 5 Enter").sees("solitaire · level 5");
}

#[test]
fn undo_and_redo_bring_the_cursor_to_what_changed() {
    for mode in ["habitats", "solitaire"] {
        let mut player = Player::in_game(dealt(mode, 2, 1));
        player
            .press("Down Right Right x Down Down u")
            .sees("At (1,2)");
        player.press("End r e").sees("Erased (1,2).");
    }
    let mut player = Player::in_game(dealt("survey", 3, 1));
    player.press("PageDown Up f PageUp End u").sees("At G1");
}

#[test]
fn go_to_only_moves_in_a_puzzle_and_says_what_it_does_in_a_search() {
    let mut player = Player::in_game(dealt("survey", 3, 1));
    player.press("g G1 Enter").sees("At G1");
    player.sees("none so far");
    for mode in ["habitats", "solitaire"] {
        let mut player = Player::in_game(dealt(mode, 2, 1));
        let screen = player.press("g 1,2 Enter").sees("At (1,2)");
        assert!(!screen.contains("Marked"));
    }
    let mut player = Player::in_game(crate::tests::start(crate::catalog::games()[2], "fleet", 1));
    player.press("g").sees("Go to a cell and fire");
    player.press("1,2 Enter").sees("1 shot");
}

#[test]
fn a_drag_stays_on_its_line_and_shortens_on_the_way_back() {
    let laid_by = |path: &[(usize, usize)]| {
        let mut player = Player::in_game(dealt("solitaire", 2, 1));
        let points = Vec::from_iter(path.iter().map(|&(row, col)| player.cell(row, col)));
        player.after(1000, Input::ButtonDown(MouseButton::Marking, points[0]));
        for &point in &points {
            player.after(10, Input::Drag(point));
        }
        player.after(10, Input::ButtonUp(points[points.len() - 1]));
        let saved = player.app.context.store.saved(&mut Vec::new());
        let text = std::fs::read_to_string(&saved[0].path).unwrap();
        text.lines().last().unwrap().to_owned()
    };
    assert_eq!(
        laid_by(&[(2, 0), (2, 1), (3, 2), (2, 3)]),
        "empty 2,0 2,1 2,2 2,3"
    );
    assert_eq!(laid_by(&[(2, 0), (2, 1), (5, 2)]), "empty 2,0 2,1 2,2");
    assert_eq!(laid_by(&[(2, 3), (2, 0), (2, 2)]), "empty 2,2 2,3");
    assert_eq!(laid_by(&[(2, 0), (4, 0), (3, 5)]), "empty 2,0 3,0");
    assert_eq!(laid_by(&[(2, 0), (2, 3), (2, 0)]), "empty 2,0");
}
