use super::keys::{Action, Key, Scope};
use super::*;
use crate::engine::game::ROWS;
use crate::engine::rules::Tool;
use crate::tests::fixture;
use crate::text::decode::decode;

/// The first game's size and the warnings, or the error.
fn read(text: &str) -> Result<(String, Vec<String>), String> {
    let mut warnings = Vec::new();
    let config = Config::parse(text, &mut warnings).map_err(|fault| fault.to_string())?;
    Ok((
        config.draft(games()[0]).size().to_string(),
        warnings.iter().map(Fault::to_string).collect(),
    ))
}

fn read_fixture(name: &str) -> Result<(String, Vec<String>), String> {
    read(&decode(&fixture(&format!("configs/{name}.toml"))))
}

#[test]
fn printed_settings_read_back() {
    let config = Config::parse(
        "[ui]\nmouse = false\n[keys]\nhint = ['F2', 'ctrl+t', '\"']",
        &mut Vec::new(),
    )
    .unwrap();
    assert_eq!(
        Config::parse(&config.to_toml(), &mut Vec::new())
            .unwrap()
            .to_toml(),
        config.to_toml()
    );
}

#[test]
fn files_as_people_save_them_read_alike() {
    for name in ["partial", "notepad", "loosely-typed"] {
        assert_eq!(read_fixture(name), Ok(("7×12".into(), vec![])), "{name}");
    }
    let warning = "line 4: the unknown key \"tresures\" is ignored. Did you mean `treasures`?";
    assert_eq!(
        read_fixture("warn-typo"),
        Ok(("7×12".into(), vec![warning.into()]))
    );
}

#[test]
fn faults_name_the_line_the_cause_and_the_remedy() {
    assert!(
        read_fixture("bad-syntax")
            .unwrap_err()
            .starts_with("line 3: \"cols 12\" is not valid TOML")
    );
    assert_eq!(
        read_fixture("bad-range").unwrap_err(),
        "line 2: `rows` cannot be \"0\". Use a whole number from 2 to 99."
    );
    assert!(
        read_fixture("bad-crowded")
            .unwrap_err()
            .starts_with("line 4: 10 treasures do not fit in 9 cells")
    );
    assert!(
        read("ui = 3")
            .unwrap_err()
            .starts_with("line 1: `ui` cannot be \"3\". Use a table")
    );
    assert!(
        read("[ui]\nascii = true\nASCII = false")
            .unwrap_err()
            .starts_with("line 3: \"ascii\" is already set on line 2")
    );
    assert!(
        read("[ui]\ntheme = 'pink'")
            .unwrap_err()
            .ends_with("Use dark, light, contrast or mono.")
    );
}

#[test]
fn only_a_file_with_a_table_of_ours_is_ours() {
    let table = games()[0].key;
    assert!(is_ours(&format!("[{}]\n", table.to_uppercase())));
    assert!(is_ours(&format!("[{table}]\nrows 7")));
    assert!(!is_ours(&format!(
        "title = 'blog'\n{table} = 1\n[ui]\ntheme = 'pink'"
    )));
    assert!(!is_ours("{ not toml"));
}

#[test]
fn a_binding_replaces_the_default_and_conflicts_are_reported() {
    let keys = Config::parse("[keys]\nhint = ['X', 'F2']", &mut Vec::new())
        .unwrap()
        .keys;
    let actions = [Key::Char('x'), Key::Function(2), Key::Char('t')]
        .map(|key| keys.action(key, Scope::Board));
    assert_eq!(actions, [Some(Action::Hint), Some(Action::Hint), None]);
    assert!(
        read("[keys]\nhint = 'o'")
            .unwrap_err()
            .contains("bound to both `hint` and `odds`")
    );
    assert_eq!(read("[keys]\nhint = 'o'\nodds = 't'").unwrap().1.len(), 0);
    assert!(read("[keys]\nhint = 'i'").unwrap().1[0].contains("conflicts with a menu key"));
    assert!(
        read("[keys]\nquit = []")
            .unwrap_err()
            .contains("has no key")
    );
}

#[test]
fn an_edit_changes_one_key_and_nothing_else() {
    let table = games()[0].key;
    let edited = |text: &str| {
        let text = edit::with_setting(
            &text.replace("GAME", table),
            Setting::Number(games()[0], &ROWS, 12),
        );
        text.map(|text| text.replace(table, "GAME"))
    };
    for (before, after) in [
        (
            "# mine\n[GAME]\nRows  = \"7\"   # tall\ncols = 5\n",
            "# mine\n[GAME]\nRows  = 12   # tall\ncols = 5\n",
        ),
        (
            "[GAME]\ncols = 5\n\n[ui] # look\n",
            "[GAME]\ncols = 5\nrows = 12\n\n[ui] # look\n",
        ),
        (
            "GAME = { rows = 7, cols = 5 }\n",
            "GAME = { rows = 12, cols = 5 }\n",
        ),
        ("GAME.rows = 7\n", "GAME.rows = 12\n"),
        (
            "GAME = { cols = 5 } # x\n",
            "GAME = { cols = 5, rows = 12 } # x\n",
        ),
        ("GAME = {}\n", "GAME = { rows = 12 }\n"),
        (
            "GAME.cols = 5\nui.mouse = false\nGAME.rows = 7\n",
            "GAME.cols = 5\nui.mouse = false\nGAME.rows = 12\n",
        ),
        (
            "GAME.cols = 5 # x\nui.mouse = false\n",
            "GAME.cols = 5 # x\nGAME.rows = 12\nui.mouse = false\n",
        ),
        ("[GAME] # x\n[ui]\n", "[GAME] # x\nrows = 12\n[ui]\n"),
        (
            "[GAME.fair]\nrows = 5\n",
            "[GAME.fair]\nrows = 5\n\n[GAME]\nrows = 12\n",
        ),
        (
            "[keys]\n# hint = 'x'",
            "[keys]\n# hint = 'x'\n\n[GAME]\nrows = 12\n",
        ),
        ("", "[GAME]\nrows = 12\n"),
    ] {
        assert_eq!(edited(before).as_deref(), Ok(after));
    }
    assert!(edited("GAME = 3").is_err());
}

#[test]
fn a_table_for_a_mode_sizes_that_mode_and_no_daily() {
    let game = games()[0];
    let text = format!(
        "[{0}]\nrows = 4\n[{0}.{1}]\nrows = 6\ncolumns = 7\n",
        game.key,
        game.daily_mode(None).unwrap().name
    );
    let config = Config::parse(&text, &mut Vec::new()).unwrap();
    let size_of = |mode| {
        let mut draft = config.draft(game);
        draft.set_mode(mode);
        draft.size().to_string()
    };
    assert_eq!(
        [
            game.original(),
            game.daily_mode(None).unwrap(),
            &game.modes[1]
        ]
        .map(size_of),
        ["4×9", "6×7", "7×7"]
    );
    assert!(config.to_toml().contains(&format!(
        "[{}.{}]\ncols = 7\nrows = 6\n",
        game.key,
        game.daily_mode(None).unwrap().name
    )));
    assert!(
        read(&(text.replace(['6', '7'], "2") + "treasures = 5"))
            .unwrap_err()
            .starts_with("line 6: 5 treasures do not fit")
    );
    let daily = crate::engine::game::NamedBoard::Daily(
        game,
        game.daily_mode(None).unwrap(),
        jiff::civil::date(2026, 1, 1),
    )
    .setup()
    .unwrap();
    assert_eq!(daily.size(), game.daily_mode(None).unwrap().size);
}

#[test]
fn a_newer_default_key_yields_to_a_binding_that_a_player_has() {
    let text = "[keys]\nquit = 'x'\nhint = 'f'\nreview = 'u'";
    assert_eq!(read(text).unwrap().1.len(), 0);
    let config = Config::parse(text, &mut Vec::new()).unwrap();
    let actions = ['x', 'f', 'u'].map(|key| config.keys.action(Key::Char(key), Scope::Board));
    assert_eq!(
        actions,
        [Action::Quit, Action::Hint, Action::Tool(Tool::Undo)].map(Some)
    );
    assert_eq!(
        Config::parse(&config.to_toml(), &mut Vec::new())
            .unwrap()
            .keys,
        config.keys
    );
}

#[test]
fn a_puzzle_that_cannot_be_dealt_is_refused_with_its_line() {
    let complaint = read("[treasure.puzzle]\nrows = 3\ncols = 3\nlevel = 3\ntreasures = 2");
    assert!(
        complaint
            .unwrap_err()
            .starts_with("line 5: no puzzle of level 3")
    );
}
