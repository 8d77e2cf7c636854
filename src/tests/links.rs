//! Puzzles as puzz.link addresses: in, out, and damaged on the way.

use proptest::prelude::*;

use super::logic::{dealt, dealt_anew, loaded};
use super::seeded;
use crate::catalog::{games, paper_puzzles};
use crate::engine::formats::{Shared, share};
use crate::engine::game::{Portable, Session, Voyage};
use crate::text::Fault;

const SITE: &str = "https://puzz.link/p?";
/// Each link with the puzzle that it holds.
const LINKS: [(&str, &str); 5] = [
    ("starbattle/4/4/1/028vs0", "AAAA/BBBB/CCCD/CCCD"),
    ("starbattle/5/5/1/26rg0v86", "AAAAB/AAAAB/CDDEC/CCDEC/CCCCC"),
    (
        "starbattle/8/8/2/22gk51g41e806300u7v0382g",
        "stars 2/AAAABBBB/AACCBBBB/DDCCBBBB/DDCCEEEE/DDCFFFFF/GGGFFFFF/GGGHHFHF/GGGHHHHH",
    ),
    (
        "battleship/4/3/110120g3h0n/2/11g/21o",
        "fleet 2 1/<..~ 2/.... 0/.... ?/1 1 0 1",
    ),
    (
        "battleship/6/6/312h3411202g5o2n.r6h//c",
        "fleet 3 2 2 1 1 1/.#.... 4/.....v 1/...... 1/..*... 2/...... 0/...o.. 2/3 1 2 ? ? 3",
    ),
];

fn open(text: &str) -> Result<Session, Fault> {
    match share::read(games(), text, &mut Vec::new())? {
        Shared::Board(draft) => draft.start(0),
        _ => panic!("{text} is no link or grid"),
    }
}

/// The puzzle's lines, or why there is none.
fn read(text: &str) -> String {
    let lines = |game: Session| game.setup().board.drawing().unwrap().lines.join("/");
    open(text).map_or_else(|fault| fault.to_string(), lines)
}

#[test]
fn a_link_gives_its_puzzle_and_the_puzzle_gives_its_link() {
    for (link, puzzle) in LINKS {
        let link = format!("{SITE}{link}");
        assert_eq!(read(&link), puzzle);
        assert_eq!(
            open(puzzle).unwrap().setup().portable(),
            Some(Portable::Link(link))
        );
    }
}

#[test]
fn a_link_is_found_however_it_is_passed_on() {
    for (link, puzzle) in LINKS {
        let ((name, rest), (start, end)) = (link.split_once('/').unwrap(), link.split_at(19));
        for text in [
            link.to_owned(),
            format!("http://pzv.jp/p.html?{link}/"),
            format!("puzz.link/p?type=player&{name}_play/{rest}"),
            format!("{SITE}{name}/b/{rest}&fbclid=0400"),
            format!("Stuck at 0:45 on {SITE}{link}. Any idea?"),
            format!("[{SITE}{link}]({SITE}{link})\n...\nloooooooooooooooool\n..."),
            format!("<{SITE}{link}|a puzzle> via https://example.org/?a/1/2/3"),
            format!("> Look: {SITE}{start}\r\n> {end} is hard\n> really"),
            format!("│  {SITE}{start}  │\n│  {end}      │"),
            format!(
                "https://example.org/go?to=puzz.link%2Fp%3F{}",
                link.replace('/', "%2F")
            ),
            format!("{SITE}{link}").to_uppercase(),
        ] {
            assert_eq!(read(&text), puzzle, "{text}");
        }
    }
}

#[test]
fn a_code_comes_before_a_link_and_a_grid_before_the_link_in_its_title() {
    let link = format!("{SITE}{}", LINKS[0].0);
    let both = share::read(games(), &format!("{link} or 0400B-AR9"), &mut Vec::new());
    assert!(matches!(both, Ok(Shared::Code(_))));
    let rows = LINKS[1].1;
    assert_eq!(
        read(&format!("After {link}\n{}", rows.replace('/', "\n"))),
        rows
    );
}

#[test]
fn a_link_in_a_title_neither_hides_a_faulty_grid_nor_spoils_a_sound_one() {
    for (link, _) in LINKS {
        for (_, puzzle) in [LINKS[1], LINKS[4]] {
            let text = format!(
                "Battleship/2024 notes\n# from {SITE}{link}\n{}",
                puzzle.replace('/', "\n")
            );
            assert_eq!(read(&text), puzzle);
            let faulty = text.replace("CDDEC", "CDDE").replace("..*...", "..*..");
            assert!(read(&faulty).contains("this row has"), "{faulty}");
        }
    }
}

#[test]
fn two_different_links_are_refused() {
    for other in [LINKS[1].0, LINKS[3].0] {
        assert!(read(&format!("{SITE}{}\n{SITE}{other}", LINKS[0].0)).contains("There are two"));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    for (link, _) in LINKS {
        for end in link.find('/').unwrap() + 1..link.len() {
            for text in [
                format!("{SITE}{}", &link[..end]),
                format!("{SITE}{}… or so\nthanks", &link[..end]),
            ] {
                assert!(read(&text).contains("cut short"), "{text}: {}", read(&text));
            }
        }
    }
}

#[test]
fn a_link_that_cannot_be_played_names_the_cause() {
    for (link, cause) in [
        ("starbattle/17/17/1/0", "too large, at 17×17"),
        ("battleship/5/99999999999999999999999/0", "too large"),
        ("battleship/1/5/0", "too small"),
        ("starbattle/v:/4/4/1/028vs0", "marked as a variant"),
        ("starbattle/v:hex/4/4/1/028vs0", "marked as a variant"),
        ("starbattle/4/4/3/028vs0", "three stars"),
        ("starbattle/4/4/1/000vs0", "3 habitats on 4×4"),
        ("starbattle/4/3/1/00vs", "on 3×4"),
        ("starbattle/4/4/1/000vvo", "more than one solution"),
        ("starbattle/4/4/1/028vs00", "\"0\" is left over"),
        ("starbattle/4/4/1/028zs0", "cannot be read from \"zs0\""),
        ("nurikabe/5/5/g1h2", "another kind of puzzle, \"nurikabe\""),
        ("retroships/5/5/g1h2", "another kind of puzzle"),
        ("pzprv3/starbattle/4/4/1/0", "a saved game"),
        ("battleship/4/3/110120g7h0n/2/11g/21o", "bent ships"),
        ("battleship/4/3/110120g3h0n/1/22s", "bent ships"),
        ("battleship/4/3/110120g3h0n//p", "bent ships"),
        ("battleship/4/3/110120g3h0n//z", "no ships"),
        (
            "battleship/4/3/110120g3h0n/1/51v",
            "A ship of 5 does not fit",
        ),
        ("battleship/4/3/110120g3h0z//c", "more cells than its size"),
        ("battleship/4/3/-ff10120g3h0n//c", "the total 255"),
        ("battleship/6/6///c", "more than one solution"),
    ] {
        let fault = read(&format!("{SITE}{link}"));
        assert!(fault.contains(cause), "{link}: {fault}");
    }
    assert!(read("try nurikabe/5/5/g1h2").contains("another kind"));
    assert!(read("hello there").contains("no code, link or grid"));
    assert!(read("https://example.org/queens?day=12").contains("nothing is fetched"));
    let named = loaded("pairs", &format!("{SITE}{}", LINKS[0].0));
    assert!(
        named
            .err()
            .unwrap()
            .to_string()
            .contains("of habitats, not of pairs")
    );
}

#[test]
fn a_habitat_in_pieces_is_passed_on_as_its_grid() {
    let grid = "AAAB/BBBB/CCCD/CCAD";
    let (.., kind) = paper_puzzles()[1];
    let puzzle = (kind.read)(grid, &mut Vec::new()).unwrap();
    assert_eq!(kind.portable(&puzzle), Portable::Grid(grid.into()));
}

/// A link does not hold the letters of the habitats, so they are lettered in order.
fn relettered(lines: &[String]) -> String {
    let (text, mut seen) = (lines.join("/"), Vec::new());
    let in_order = |c: char| {
        if !c.is_ascii_uppercase() {
            return c;
        }
        seen.extend(Some(c).filter(|c| !seen.contains(c)));
        char::from(b'A' + seen.iter().position(|&own| own == c).unwrap() as u8)
    };
    text.chars().map(in_order).collect()
}

#[test]
fn every_dealt_board_and_island_survives_the_trip_out_and_back() {
    for (game, mode, _) in paper_puzzles() {
        let voyage = Voyage { game, mode };
        let mut sessions = Vec::from_iter(
            voyage
                .islands()
                .iter()
                .map(|island| Session::start(voyage.setup(island).unwrap()).unwrap()),
        );
        for (level, seed) in
            (1..=mode.level_count()).flat_map(|level| (0..3).map(move |seed| (level, seed)))
        {
            sessions.extend([
                dealt(mode.name, level, seed),
                dealt_anew(mode.name, level, seed),
            ]);
        }
        for setup in sessions.iter().map(Session::setup) {
            let portable = setup.portable().unwrap();
            let lines = &setup.board.drawing().unwrap().lines;
            assert_eq!(read(portable.link().unwrap()), relettered(lines));
        }
    }
}

/// Links and grids with a few bytes changed, and bytes that only start as a link does.
fn damaged_texts() -> impl Strategy<Value = String> {
    let byte = || {
        prop_oneof![
            any::<u8>(),
            b'0'..=b'9',
            b'a'..=b'z',
            proptest::sample::select(b"/.-\n ,,[[[]]]%?>".to_vec())
        ]
    };
    let texts = Vec::from_iter(
        LINKS
            .iter()
            .flat_map(|&(link, grid)| [link.to_owned(), grid.to_owned(), grid.replace('/', "\n")]),
    );
    let edits = proptest::collection::vec((any::<usize>(), 0..3_usize, byte()), 1..4);
    let edited = (proptest::sample::select(texts), edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, length, byte) in edits {
            let place = place % bytes.len();
            bytes.splice(place..(place + length).min(bytes.len()), [byte]);
        }
        bytes
    });
    let starts = proptest::sample::select(vec![
        "",
        "],",
        "?starbattle/",
        "?starbattle/4/4/1/",
        "?battleship/3/2/",
    ]);
    let random = (starts, proptest::collection::vec(byte(), 0..40))
        .prop_map(|(start, bytes)| [start.as_bytes(), &bytes].concat());
    prop_oneof![edited, random].prop_map(|bytes| crate::text::decode::decode(&bytes))
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_bytes_are_refused_or_give_a_puzzle_that_can_be_passed_on(text in damaged_texts()) {
        match share::read(games(), &text, &mut Vec::new()) {
            Ok(Shared::Board(draft)) => {
                let game = draft.start(0).unwrap();
                let (portable, lines) = (game.setup().portable().unwrap(), &game.setup().board.drawing().unwrap().lines);
                let back = open(portable.text()).unwrap();
                prop_assert_eq!(relettered(&back.setup().board.drawing().unwrap().lines), relettered(lines));
            }
            Ok(_) => {}
            Err(fault) => prop_assert!(!fault.lines().concat().contains(char::is_control)),
        }
    }
}
