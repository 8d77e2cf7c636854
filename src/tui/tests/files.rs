//! Choosing a file.

use std::fs;

use super::*;

const WORLD: &str = "rows = 2\ncols = 2\nanimal = [{ name = 'Owl', row = 0, col = 1 }]";

/// A sandbox whose dialog for `key` lists a folder that holds these worlds.
fn browsing(key: &str, names: &[&str]) -> Player {
    let mut player = Player::in_game(start(games()[1], "sandbox", 0));
    for name in names {
        fs::write(player.home.path().join(name), WORLD).unwrap();
    }
    let folder = format!("{}/", player.home.path().display());
    player.press(key).after(1000, Input::Paste(folder));
    player
}

#[test]
fn down_reaches_the_first_file_and_enter_opens_the_highlighted_one() {
    let names = ["alps.toml", "bog.toml"];
    let mut player = browsing("5", &names);
    assert!(!player.sees("alps.toml").contains('▶'));
    player.press("Down").sees("▶ alps.toml");
    player.press("Enter").sees("alps.toml: 2×2");

    let mut player = browsing("5", &names);
    player.press("bo").sees("▶ bog.toml");
    player.press("Enter").sees("bog.toml: 2×2");

    let mut player = browsing("5", &names);
    let row = player.find("bog.toml");
    player.click_after(1000, row).click_after(100, row);
    player.sees("bog.toml: 2×2");
}

#[cfg(unix)]
#[test]
fn every_listed_name_opens() {
    for name in [
        " a.toml",
        "'a.toml",
        "\"a\".toml",
        "a\\ b.toml",
        "a\nb.toml",
    ] {
        browsing("5", &[name]).press("Down Enter").sees("Loaded");
    }
}

#[test]
fn a_world_is_found_among_thousands_of_other_files() {
    let folder = TempDir::new().unwrap();
    for number in 0..6000 {
        let ending = if number % 100 == 0 { "toml" } else { "jpg" };
        fs::write(folder.path().join(format!("{number}.{ending}")), "").unwrap();
    }
    let kind = games()[1].original().file.unwrap();
    // The one more is the way up.
    let listed = WorkingFolder::at(folder.path()).list("".as_ref(), kind);
    assert_eq!(listed.len(), 60 + 1);
}

#[test]
fn saving_takes_a_new_name_as_typed_and_replaces_a_file_only_for_a_yes() {
    let mut player = browsing("4", &["alps.toml"]);
    player.press("al Enter").sees("Saved the world");
    assert!(player.home.path().join("al").is_file());

    let mut player = browsing("4", &["alps.toml"]);
    let file = player.home.path().join("alps.toml");
    player.press("Down Enter Enter Enter").sees("Replace it?");
    assert_eq!(fs::read_to_string(&file).unwrap(), WORLD);
    player.press("y").sees("Saved the world");
    assert!(!fs::read_to_string(&file).unwrap().contains("Owl"));
}

#[test]
fn a_map_in_the_working_folder_is_offered_beside_a_new_one_and_chosen_until_it_is_played() {
    assert!(
        !Player::at_menu()
            .press("1")
            .screen()
            .contains("treasures.txt")
    );
    let mut player = Player::at_menu();
    let file = player.home.path().join("work/treasures.txt");
    fs::write(&file, "X ~ ~\n~ ~ ~\n").unwrap();
    player.press("1").sees("◂ treasures.txt ▸  a new map");
    player.press("Right Enter").sees("classic · 9×9");
    player.press("Esc 1 Enter Enter").sees("You win!");
    player.press("Enter").sees("classic · 9×9");

    player.press("Esc 1").sees("treasures.txt  ◂ a new map ▸");
    player.press("Left Enter").sees("classic · 2×3");
    fs::write(&file, "~ X ~\n~ ~ ~\n").unwrap();
    player.press("Esc 1").sees("◂ treasures.txt ▸");
}

#[test]
fn a_bare_name_is_saved_listed_and_loaded_in_the_working_folder() {
    let mut player = Player::in_game(start(games()[1], "sandbox", 0));
    player
        .press("4 bog.toml Enter")
        .sees("Saved the world to bog.toml.");
    assert!(player.home.path().join("work/bog.toml").is_file());
    player.press("5 bo").sees("▶ bog.toml");
    player.press("Enter").sees("Loaded bog.toml");
}

#[test]
fn a_name_that_is_typed_or_pasted_in_another_encoding_is_refused() {
    let bad = char::REPLACEMENT_CHARACTER;
    for input in [Input::Key(Key::Char(bad)), Input::Paste(bad.into())] {
        let mut player = Player::in_game(start(games()[1], "sandbox", 0));
        player.press("1 Enter").sees("What is its name?");
        player.press("Caf").after(1000, input).sees("Caf?");
        player.press("Enter").sees("UTF-8");
    }
}

#[test]
fn a_file_of_pairs_that_is_opened_under_habitats_moves_the_row_to_pairs() {
    let mut player = Player::at_menu();
    let path = player.home.path().join("puzzle.txt");
    fs::write(&path, include_str!("../../../assets/samples/pairs.txt")).unwrap();
    player.press("2 End Up Tab Down Down Down");
    player.after(1000, Input::Paste(path.display().to_string()));
    player.press("Enter Esc").sees("habitats  ◂ pairs ▸");
    player.press("Down Left").sees("7×7 · a gentle start");
}
