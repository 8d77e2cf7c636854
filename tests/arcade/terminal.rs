//! The faults that terminal games are known for.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::*;

const GAME: &str = "play treasure --seed 5";

fn in_game(user: &User) -> Terminal {
    let mut terminal = user.open(GAME);
    terminal.sees("Esc menu");
    terminal
}

#[test]
fn every_way_out_restores_the_terminal() {
    for way in ["q", "Q", "\x03", "g\x03", "TERM", "INT", "HUP"] {
        let user = User::new();
        let mut terminal = in_game(&user);
        assert!(!terminal.is_restored());
        let is_key = way.len() < 3;
        let status = if is_key {
            terminal.send(way)
        } else {
            terminal.signal(way)
        }
        .exit();
        assert!(terminal.is_restored(), "{way:?}");
        assert_eq!(status.success(), is_key);
    }
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    // A script with job control, because an interactive shell changes the terminal itself.
    let script = format!(
        "set -m; '{ARCADE}' {GAME}; echo stopped; read _; bg; sleep 0.3; echo waited; read _; fg"
    );
    let user = User::new();
    let mut shell = user.open_program("sh", ["-c", &script]);
    shell.sees("Esc menu").send("\r").sees("1 dig");
    assert!(shell.send("\x1a").sees("stopped").is_restored());
    assert!(shell.send("\r").sees("waited").is_restored());
    shell
        .send("\r")
        .sees("1 dig")
        .sees("Esc menu")
        .send("dd\r")
        .sees("2 digs");
}

#[test]
fn ctrl_z_without_a_shell_does_not_strand_the_game() {
    in_game(&User::new()).send("\x1a\r").sees("1 dig");
}

#[test]
fn closing_the_window_ends_the_process_even_without_sighup() {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    // This terminal controls no session, so closing it sends no signal at all.
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
    let end = || {
        Stdio::from(
            rustix::fs::open(ptsname(&master, Vec::new()).unwrap(), flags, 0.into()).unwrap(),
        )
    };
    let user = User::new();
    let mut command: Command = user.command(ARCADE, GAME);
    let mut child = command
        .stdin(end())
        .stdout(end())
        .stderr(end())
        .spawn()
        .unwrap();
    drop(command);
    rustix::io::read(&master, &mut [0; 1]).unwrap();
    std::thread::sleep(Duration::from_millis(200));
    drop(master);

    let ended = (0..3000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap()
    });
    let _ = child.kill();
    child.wait().unwrap();
    assert_eq!(ended.and_then(|status| status.code()), Some(0));
}

#[test]
fn a_tiny_window_says_what_it_needs_and_takes_no_moves() {
    let user = User::new();
    let mut terminal = in_game(&user);
    terminal
        .resize(0, 0)
        .resize(1000, 300)
        .resize(40, 8)
        .sees("needs 60x16")
        .send("\r");
    terminal
        .settle(Duration::from_millis(600))
        .resize(80, 24)
        .sees("0 digs")
        .send("d\r")
        .sees("1 dig");
    assert_eq!(user.moves(&user.records("playing")[0]), ["A2"]);
}

#[test]
fn caps_lock_and_both_backspaces_work() {
    let user = User::new();
    in_game(&user).send("DSJL\rGb99\x7f\x087\r").sees("2 digs");
    assert_eq!(user.moves(&user.records("playing")[0]), ["C3", "B7"]);
}

#[test]
fn an_arrow_split_in_transit_is_still_that_arrow() {
    let attempt = |_| {
        let user = User::new();
        let mut terminal = user.open("play jungle");
        terminal.sees("Welcome").send("3dd").sees("2 steps");
        for piece in ["\x1b", "[", "D"] {
            terminal.send(piece);
            std::thread::sleep(Duration::from_millis(10));
        }
        terminal.send("q").exit();
        user.moves(&user.records("playing")[0])
    };
    // A busy machine can stretch a pause until the Esc rightly counts as a key of its own.
    assert!(
        (0..5)
            .map(attempt)
            .any(|moves| moves == ["explore", "d", "d", "a"])
    );
}

#[test]
fn thousands_of_keys_in_one_burst_all_arrive() {
    let user = User::new();
    user.open("play jungle")
        .sees("Welcome")
        .send(&format!("3{}", format!("d{LEFT}").repeat(3000)))
        .sees("6000 steps");
}

#[test]
fn pasted_text_fills_a_field_and_plays_nothing() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let user = User::new();
    let mut terminal = user.open("play jungle");
    terminal
        .sees("Welcome")
        .send(&paste("3ddq\r"))
        .send("1\r")
        .send(&paste("big\x1b[2J\rq"))
        .sees("big?[2J q");
    terminal
        .send(&paste(&"x".repeat(5000)))
        .sees("too long")
        .send("\r")
        .sees("building, 1 animal");
}

#[test]
fn colours_are_sent_only_in_a_form_that_the_terminal_announced() {
    let colour_codes = |user: User| {
        let raw = String::from_utf8(in_game(&user).send("\r").sees("1 dig").raw.clone())
            .unwrap_or_default();
        let codes = raw
            .split("\x1b[")
            .filter_map(|rest| rest.split_once('m'))
            .map(|(code, _)| code);
        let codes = Vec::from_iter(
            codes.filter(|code| code.chars().all(|c| c.is_ascii_digit() || c == ';')),
        );
        let has = |part: &str| codes.iter().any(|code| code.contains(part));
        [has("48;2;"), has("48;5;"), has("4")]
    };
    assert_eq!(colour_codes(User::new()), [true, false, true]);
    assert_eq!(
        colour_codes(User::new().with("COLORTERM", "")),
        [false, true, true]
    );
    assert_eq!(
        colour_codes(User::new().with("COLORTERM", "").with("TERM", "xterm")),
        [false, false, true]
    );
    assert_eq!(
        colour_codes(User::new().with("NO_COLOR", "1")),
        [false, false, false]
    );
    let with_a_theme = User::new().with("NO_COLOR", "1");
    with_a_theme.write(".config/grid-arcade/config.toml", "[ui]\ntheme = 'dark'");
    assert_eq!(colour_codes(with_a_theme), [true, false, true]);
}

#[test]
fn a_dumb_terminal_plays_plain() {
    let user = User::new().with("TERM", "dumb");
    let mut terminal = user.open(GAME);
    terminal.sees("Where do you dig?").send("e5\r").sees("Hot!");
    assert!(!terminal.raw.contains(&0x1b));
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_program_neither_wakes_nor_writes() {
    let user = User::new();
    let mut terminal = in_game(&user);
    terminal
        .send("\rot")
        .sees("Hint: ")
        .settle(Duration::from_millis(800));
    let before = (terminal.process_total("ctxt_switches"), terminal.raw.len());
    terminal.settle(Duration::from_millis(600));
    assert_eq!(
        (terminal.process_total("ctxt_switches"), terminal.raw.len()),
        before
    );
}

#[test]
fn a_locale_with_another_encoding_gets_ascii_to_the_last_line() {
    let user = User::new().with("LANG", "de_DE.ISO-8859-1");
    let mut terminal = user.open("daily jungle");
    terminal
        .sees("Esc dailies")
        .send("ey")
        .sees("Game over")
        .send("q")
        .exit();
    assert!(terminal.text().contains("Jungle Explorer daily") && terminal.raw.is_ascii());

    user.write("config.toml", "[jungle]\n[ui]\nascii = false");
    assert!(!in_game(&user).raw.is_ascii());
}

#[test]
fn the_keypad_works_and_an_unknown_key_hides_no_resize() {
    let user = User::new();
    let mut terminal = in_game(&user);
    terminal
        .send("d\x1bOM")
        .sees("1 dig")
        .send("\x1b[E")
        .settle(Duration::from_millis(50));
    terminal.resize(40, 8).sees("needs 60x16");
}

#[test]
fn ctrl_c_ends_an_unclosed_paste_and_the_program() {
    let user = User::new();
    assert!(
        in_game(&user)
            .send("\x1b[200~wasd")
            .send("\x03")
            .exit()
            .success()
    );
}

#[test]
fn a_terminal_without_a_size_says_so_and_plays() {
    let user = User::new();
    let script = format!("stty rows 0 cols 0; exec '{ARCADE}' {GAME}");
    user.open_program("sh", ["-c", &script])
        .sees("does not tell its size")
        .send("d\r")
        .sees("1 dig");
}

#[test]
fn without_an_alternate_screen_the_board_is_wiped_before_the_last_words() {
    let user = User::new();
    let mut terminal = user.open("daily jungle");
    terminal.sees("Esc dailies").send("ey").sees("Game over");
    terminal.send("q").exit();
    let raw = String::from_utf8_lossy(&terminal.raw);
    let mut plain_terminal = vt100::Parser::default();
    plain_terminal.process(
        raw.replace("\x1b[?1049h", "")
            .replace("\x1b[?1049l", "")
            .as_bytes(),
    );
    let left = plain_terminal.screen().contents();
    assert!(
        left.starts_with("Jungle Explorer daily") && !left.contains("menu"),
        "{left}"
    );
}

#[test]
fn the_wheel_is_muted_only_where_it_can_be_put_back_and_the_cursor_keeps_its_shape() {
    let wheel_codes = |user: User| {
        user.write(".config/grid-arcade/config.toml", "[ui]\nmouse = false");
        let mut terminal = in_game(&user);
        terminal.send("q").exit();
        let raw = String::from_utf8_lossy(&terminal.raw);
        let is_a_shape = |code: &str| code.trim_start_matches(char::is_numeric).starts_with(" q");
        assert!(!raw.split("\x1b[").any(is_a_shape));
        String::from_iter(raw.split("\x1b[?1007").skip(1).map(|rest| &rest[..1]))
    };
    assert_eq!(wheel_codes(User::new().with("VTE_VERSION", "7006")), "lh");
    assert_eq!(
        wheel_codes(User::new().with("XTERM_VERSION", "379")),
        "slhr"
    );
    assert_eq!(wheel_codes(User::new()), "");
}

#[test]
fn the_c_locale_gets_ascii_on_a_terminal_but_not_in_a_pipe() {
    for (name, value) in [
        ("LANG", "C"),
        ("LC_ALL", "POSIX"),
        ("TERM", "rxvt-unicode-256color"),
    ] {
        let user = User::new().with(name, value);
        assert!(in_game(&user).raw.is_ascii(), "{name}={value}");
        assert!(
            user.arcade("play jungle", "insert 0 1 Élan")
                .contains("Élan")
        );
    }
    assert!(!in_game(&User::new().with("LANG", "C.UTF-8")).raw.is_ascii());
}

#[test]
fn a_code_that_is_pasted_as_bare_keys_is_still_text() {
    let user = User::new();
    let code_of =
        |seed| user.json(&format!("play battleship --seed {seed}"), "")[0]["code"].to_string();
    let code = (0..).map(code_of).find(|code| code.contains('Q')).unwrap();
    let code = code.trim_matches('"');
    user.open("")
        .sees("games of finding")
        .send(&format!("Code {code}\r"))
        .sees("BATTLESHIP")
        .send("?")
        .sees(code);
    user.open("")
        .sees("games of finding")
        .send("0400B-AR9\rd\r")
        .sees("next to A2");
    // In a game it plays nothing, and nor does one with a typo.
    in_game(&user)
        .send(&format!("arcade play {code}Q\r"))
        .settle(Duration::from_millis(300))
        .send("\x1b[Bf\x1b[B\r")
        .sees("1 dig")
        .sees("next to C1");
}

#[test]
fn only_xterm_is_told_to_send_alt_as_esc_and_it_is_put_back() {
    let codes_sent = |user: User| {
        let mut terminal = in_game(&user);
        terminal.send("q").exit();
        let raw = String::from_utf8_lossy(&terminal.raw);
        ["?1036s", "?1036h", "?1036r"].map(|code| raw.contains(code))
    };
    assert_eq!(
        codes_sent(User::new().with("XTERM_VERSION", "379")),
        [true; 3]
    );
    assert_eq!(codes_sent(User::new()), [false; 3]);
}
