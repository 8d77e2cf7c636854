//! A byte that is not UTF-8 harms nothing in a comment, and is refused by name anywhere else.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::home::Home;
use super::{fixture, start};
use crate::catalog::games;
use crate::config::Setting;
use crate::engine::formats::Record;
use crate::engine::game::board_text::ModeChoice;
use crate::engine::game::{SetupDraft, find_game};
use crate::engine::play::Request;
use crate::graphics::ThemeName;
use crate::plain;
use crate::store::{ConfigFile, WorkingFolder, boards};
use crate::text::Fault;

const COMMENT: &[u8] = b"# caf\xe9\n";
/// "Тигр" in Windows-1251.
const OLD_CYRILLIC: &[u8] = b"\xd2\xe8\xe3\xf0";
const NOT_UTF8: &str = "has a character that is not UTF-8. Save the file as UTF-8.";
const NO_MARK: &str = "UTF-16 without a byte order mark. Save the file as UTF-8.";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Fault>, ending: &str) {
    let message = outcome.err().expect("it was accepted").to_string();
    assert!(message.ends_with(ending), "{message}");
}

fn load(game: &str, mode: &str, bytes: &[u8]) -> Result<SetupDraft, Fault> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, bytes).unwrap();
    let game = find_game(games(), game)?;
    let (mut draft, mut warnings) = (SetupDraft::new(game, game.mode(mode)?), Vec::new());
    boards::load_into(&mut draft, &path, ModeChoice::Fixed, &mut warnings)?;
    assert_eq!(warnings, []);
    Ok(draft)
}

fn world(name: &[u8]) -> Vec<u8> {
    let start = b"rows = 2\ncols = 2\n[[animal]]\nrow = 0\ncol = 1\nname = '";
    [start, name, b"' ", COMMENT].concat()
}

#[test]
fn a_worlds_names_are_read_right_or_refused() {
    let draft = load("jungle", "sandbox", &world("虎 Élan".as_bytes())).unwrap();
    let names = Vec::from_iter(draft.board.plan().unwrap().pieces.values());
    assert_eq!(names, ["虎 Élan"]);
    let refused = load("jungle", "sandbox", &world(OLD_CYRILLIC));
    assert_refused(refused, &format!("line 6: it {NOT_UTF8}"));
}

#[test]
fn a_board_is_the_same_with_a_bad_comment_or_in_utf16_with_its_mark() {
    for (game, mode, name) in [
        ("treasure", "classic", "maps/spaced.txt"),
        ("jungle", "sandbox", "../../assets/samples/world.toml"),
        ("jungle", "habitats", "../../assets/samples/habitats.txt"),
        ("jungle", "pairs", "../../assets/samples/pairs.txt"),
        (
            "battleship",
            "solitaire",
            "../../assets/samples/solitaire.txt",
        ),
    ] {
        let board = |bytes: &[u8]| load(game, mode, bytes).map(|draft| draft.board);
        let text = String::from_utf8(fixture(name)).unwrap();
        let clean = board(text.as_bytes());
        assert!(clean.is_ok());
        assert_eq!(board(&[COMMENT, text.as_bytes(), COMMENT].concat()), clean);
        assert_eq!(board(&utf16(&format!("\u{feff}{text}"))), clean);
        assert_refused(board(&utf16(&text)), NO_MARK);
    }
}

#[test]
fn a_bad_byte_in_a_row_is_named() {
    let refused = load("treasure", "classic", b"~ ~ X\n~ \xb7 X\n~ ~ ~\n");
    assert_refused(refused, &format!("line 2: it {NOT_UTF8}"));
}

fn config_of(bytes: &[u8]) -> (TempDir, Result<ConfigFile, Fault>) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config.toml"), bytes).unwrap();
    // Every file here counts as the arcade's, so the user's own is never looked for.
    let file = ConfigFile::load(None, &WorkingFolder::at(folder.path()), &mut Vec::new());
    (folder, file)
}

#[test]
fn a_config_with_a_bad_value_or_without_its_mark_says_so() {
    for value in [&b"[ui]\ntheme = 'd\xe4rk'"[..], b"[keys]\nhint = '\xe9'"] {
        let (_, file) = config_of(&[b"[jungle]\n", value].concat());
        assert_refused(file, &format!("line 3: it {NOT_UTF8}"));
    }
    assert_refused(config_of(&utf16("[jungle]\n")).1, NO_MARK);
}

#[test]
fn a_config_with_a_bad_comment_is_used_and_never_rewritten() {
    let bytes = [b"[jungle]\n", COMMENT, b"[ui]\ntheme = 'light'\n"].concat();
    let (folder, file) = config_of(&bytes);
    let mut file = file.unwrap();
    assert_eq!(file.config.theme, ThemeName::Light);
    let saved = file.save(Setting::Theme(ThemeName::Mono));
    assert_refused(saved, &format!("line 2: it {NOT_UTF8}"));
    assert_eq!(fs::read(folder.path().join("config.toml")).unwrap(), bytes);
}

#[test]
fn a_setting_is_saved_as_the_rest_of_its_file_was() {
    let ways: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").replace('\n', "\r\n").into(),
        |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n")),
    ];
    for saved_so in ways {
        let (_folder, file) = config_of(&saved_so("[ui] # 虎\n[jungle]\n"));
        let mut file = file.unwrap();
        let path = file.save(Setting::Theme(ThemeName::Mono)).unwrap();
        let expected = saved_so("[ui] # 虎\ntheme = \"mono\"\n[jungle]\n");
        assert_eq!(fs::read(path).unwrap(), expected);
    }
}

/// A sandbox's record, with these lines before and after the line `moves`.
fn stored(home: &Home, setup: &[u8], moves: &[u8]) -> (PathBuf, Vec<u8>) {
    let text = Record::new(start(games()[1], "sandbox", 0)).to_text();
    let header = text.strip_suffix("moves\n").unwrap().as_bytes();
    let bytes = [header, setup, b"moves\n", moves].concat();
    let path = home.folder.path().join("playing/a.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, &bytes).unwrap();
    (path, bytes)
}

#[test]
fn a_record_with_a_bad_comment_keeps_its_names_and_its_bytes() {
    let home = Home::new();
    let (path, bytes) = stored(&home, COMMENT, "insert 0 1 虎 Élan\r\n".as_bytes());
    let mut game = home.store.resume(&path).unwrap();
    game.apply(Request::Command("insert 1 1 Owl".into()));
    let moves = Vec::from_iter(game.session().moves());
    assert_eq!(moves, ["insert 0 1 虎 Élan", "insert 1 1 Owl"]);
    assert_eq!(
        fs::read(path).unwrap(),
        [&bytes[..], b"insert 1 1 Owl\n"].concat()
    );
}

#[test]
fn a_record_in_utf16_plays_on() {
    let home = Home::new();
    let (path, bytes) = stored(&home, b"", "insert 0 1 虎\n".as_bytes());
    let text = String::from_utf8(bytes).unwrap();
    fs::write(&path, utf16(&text)).unwrap();
    assert_refused(home.store.resume(&path), NO_MARK);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = format!("\u{feff}{text}");
        fs::write(&path, Vec::from_iter(marked.encode_utf16().flat_map(order))).unwrap();
        let mut game = home.store.resume(&path).unwrap();
        game.apply(Request::Command("explore".into()));
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            text.clone() + "explore\n"
        );
    }
}

#[test]
fn a_record_with_a_bad_name_is_refused_and_left_as_it_is() {
    let line = |start: &str| [start.as_bytes(), OLD_CYRILLIC, b"\n"].concat();
    for (setup, moves) in [(line("piece 0,1 "), vec![]), (vec![], line("insert 0 1 "))] {
        let home = Home::new();
        let (path, bytes) = stored(&home, &setup, &moves);
        assert_refused(home.store.resume(&path), NOT_UTF8);
        assert_eq!(home.history().1, 1);
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn piped_commands_are_utf8() {
    let reply = |input: &[u8]| {
        let (session, mut output) = (start(games()[1], "sandbox", 0), Vec::new());
        plain::json::play(session, &mut &*input, &mut output).unwrap();
        String::from_utf8(output).unwrap()
    };
    assert!(reply("\u{feff}insert 0 1 虎\r\n".as_bytes()).contains("Inserted 虎"));
    let refusal = reply(&[b"insert 0 1 ", OLD_CYRILLIC].concat());
    assert!(refusal.contains("save the file as UTF-8") && !refusal.contains("Inserted"));
    assert!(reply(&utf16("\u{feff}explore\n")).contains("Send commands as UTF-8"));
}
