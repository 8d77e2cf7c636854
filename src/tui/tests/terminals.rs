//! What is sent to terminals that have quirks.

use ratatui::style::Color;

use super::*;

/// The ink and the paper of each letter, as the Linux kernel would work them out.
fn as_the_console_draws(sent: &[u8]) -> Vec<(char, Color, Color)> {
    let (mut ink, mut paper, mut is_bold) = (7, 0, false);
    let mut letters = Vec::new();
    for piece in str::from_utf8(sent).unwrap().split("\x1b[").skip(1) {
        let (codes, rest) = piece.split_at(piece.find(char::is_alphabetic).unwrap());
        for code in codes.split(';').filter(|_| rest.starts_with('m')) {
            match code.parse().unwrap_or(0) {
                0 => (ink, paper, is_bold) = (7, 0, false),
                1 => is_bold = true,
                code @ 30..=37 => ink = code - 30,
                code @ 90..=97 => (ink, is_bold) = (code - 90, true),
                code @ (40..=47 | 100..=107) => paper = code % 10,
                code => panic!("code {code} was not expected"),
            }
        }
        let shown = Color::Indexed(if is_bold { ink + 8 } else { ink });
        let text = rest[1..].chars().filter(char::is_ascii_graphic);
        letters.extend(text.map(|letter| (letter, shown, Color::Indexed(paper))));
    }
    letters
}

#[test]
fn every_letter_is_readable_on_the_linux_console() {
    for theme in ["dark", "light", "contrast"] {
        for (own, mode) in all_modes() {
            let session = play_at_random(start(own, mode.name, 3), 3, 4);
            let config = format!("[ui]\ntheme = '{theme}'");
            let player = Player::with(&config, Depth::Console, game(session));
            let letters = as_the_console_draws(&player.sent);
            assert!(letters.len() > 100);
            for (letter, ink, paper) in letters {
                let ratio = Depth::Console.contrast(ink, paper).unwrap();
                assert!(ratio >= 4.5, "{theme}, {}: {letter} has {ratio}", mode.name);
            }
        }
    }
}

#[test]
fn a_terminal_that_may_have_more_colours_is_told_how_to_get_the_pictures() {
    let remedy = "TERM=xterm-256color arcade";
    let mut player = Player::with("", Depth::Sixteen, |_| Opening::Menu);
    assert!(player.draw(LEAST_WIDTH, LEAST_HEIGHT).contains(remedy));
    player.press("1 Enter ? End").sees(remedy);
    for (config, depth) in [
        ("", Depth::Indexed),
        ("", Depth::Console),
        ("[ui]\nascii = true", Depth::Sixteen),
    ] {
        let screen = Player::with(config, depth, |_| Opening::Menu).screen();
        assert!(!screen.contains("TERM"));
    }
}

#[test]
fn a_resize_is_one_frame_and_clears_only_if_it_leaves_gaps() {
    for (theme, should_clear) in [("dark", false), ("mono", true)] {
        let config = format!("[ui]\ntheme = '{theme}'");
        let mut player = Player::with(&config, Depth::Rgb, game(first_game()));
        player.draw(100, 30);
        let sent = String::from_utf8(player.sent).unwrap();
        assert!(sent.starts_with("\x1b[?2026h") && sent.ends_with("\x1b[?2026l"));
        assert_eq!(sent.contains("\x1b[2J"), should_clear, "{theme}");
    }
}
