//! No input makes a parser panic or hang, and no complaint about it carries a control code.

use proptest::prelude::*;

use super::{TestClock, all_modes, fixture, seeded, start};
use crate::catalog::games;
use crate::config::{self, Config, Setting};
use crate::engine::formats::{Record, code};
use crate::engine::game::Session;
use crate::graphics::ThemeName;
use crate::plain::{self, Arcade, Console};
use crate::store::{GameStore, WorkingFolder};
use crate::text::decode::decode;

/// Random bytes rarely get past a first line, so valid files are damaged too.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let records = super::shipped_modes()
        .into_iter()
        .map(|(game, mode)| fixture(&format!("pinned/1/{}-{}.txt", game.key, mode.name)));
    let others = [
        fixture("maps/labelled.txt"),
        fixture("../../assets/samples/habitats.txt"),
        fixture("../../assets/samples/solitaire.txt"),
        fixture("../../assets/samples/pairs.txt"),
        fixture("pinned/2/jungle-pairs-drawn.txt"),
        fixture("pinned/2/battleship-solitaire-drawn.txt"),
        fixture("maps/powershell-utf16.txt"),
        Config::default().to_toml().into_bytes(),
        fixture("../../assets/samples/world.toml"),
    ];
    let edits = proptest::collection::vec(
        (
            any::<usize>(),
            0..4_usize,
            prop_oneof![any::<u8>(), b'0'..=b'9', Just(b'\n')],
        ),
        1..5,
    );
    let damaged = (
        proptest::sample::select(Vec::from_iter(records.chain(others))),
        edits,
    )
        .prop_map(|(mut bytes, edits)| {
            for (place, length, byte) in edits {
                let place = place % bytes.len();
                bytes.splice(place..(place + length).min(bytes.len()), [byte]);
            }
            bytes
        });
    prop_oneof![1 => proptest::collection::vec(any::<u8>(), 0..200), 3 => damaged]
}

fn is_clean(text: &str) -> bool {
    text.chars().all(|c| c == '\n' || !c.is_control())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn files_are_read_or_refused(bytes in any_bytes()) {
        let text = decode(&bytes);
        let mut faults = Vec::new();
        let mut errors = vec![Config::parse(&text, &mut faults).err(), Record::parse(games(), &text, &mut Vec::new()).err(), code::decode(games(), &text).err()];
        errors.push(config::edit::with_setting(&text, Setting::Theme(ThemeName::Mono)).err());
        errors.extend(all_modes().iter().filter_map(|(_, mode)| mode.file).map(|kind| (kind.read)(&text, &mut faults).err()));
        config::is_ours(&text);
        prop_assert!(errors.into_iter().flatten().chain(faults).all(|fault| is_clean(&fault.to_string())));
    }

    #[test]
    fn commands_are_played_or_refused(bytes in any_bytes(), (game, mode) in proptest::sample::select(all_modes())) {
        // That command would save a world under a name that could lead anywhere.
        prop_assume!(bytes.split(|&byte| byte == b'\n').all(|line| decode(line).trim() != "4"));
        let mut output = Vec::new();
        plain::json::play(start(game, mode.name, 0), &mut &bytes[..], &mut output).unwrap();
        let (config, store, input) = (&Config::default(), &GameStore::at(None, TestClock::new().clock()), &mut &bytes[..]);
        let autosaved = store.begin(Record::new(start(game, mode.name, 0)));
        let empty = tempfile::TempDir::new().unwrap();
        let folder = &WorkingFolder::at(empty.path());
        Arcade { console: Console::new(input, &mut output, false), config, store, folder, unsaved: Default::default() }.run((bytes.len() % 2 == 0).then_some(autosaved));
        prop_assert!(is_clean(&String::from_utf8(output).unwrap()));
    }

    /// A checksum stops random text early, so these have a true one.
    #[test]
    fn forged_codes_are_played_or_refused(body in proptest::collection::vec(prop_oneof![0..12_u8, any::<u8>()], 0..14)) {
        let code = code::spell([&[1], &body[..]].concat());
        if let Ok(setup) = code::decode(games(), &code) {
            prop_assert!(!Session::start(setup).unwrap().status().is_over());
        }
    }
}
