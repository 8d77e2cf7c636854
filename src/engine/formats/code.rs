//! Share codes: a whole setup in a few letters.
//!
//! A code is these bytes in Crockford's base 32, in groups of five. A *number* is unsigned LEB128.
//!
//! | Part | Holds |
//! | --- | --- |
//! | 1 byte | The mode's rules version |
//! | 1 byte | From the top: the game's place (3 bits), the mode's (3 bits), flag N and flag E |
//! | number | The seed |
//! | numbers, if N | Rows, columns and the mode's other numbers |
//! | 2 numbers, if E | The round, and how many pieces the map has: 0 without a map |
//! | the map | The gaps between its pieces. If over an eighth is filled, a bit a cell, lowest first |
//! | 2 bytes | CRC-16/IBM-3740 of all before it, high byte first |

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::{Encoding, Specification};

use crate::engine::board::{BoardPlan, BoardSource, Cell, Grid, Size};
use crate::engine::game::{Game, Setup, SetupDraft};
use crate::text::{self, Fault};

const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
// A code's second byte, its head, has three bits for the game, three for the mode, and two flags.
/// The flag for a size or count that is not the mode's standard one.
const HAS_NUMBERS: u8 = 0b10;
/// The flag for a later round, or for a board that came from a file.
const HAS_EXTRAS: u8 = 0b01;
/// How many characters stand between two hyphens.
const GROUP: usize = 5;

/// Crockford's base 32, which reads any letter case and takes O for 0, and I or L for 1.
static ALPHABET: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    spec.translate.from.push_str("OIL");
    spec.translate.to.push_str("011");
    spec.encoding().expect("these are 32 different symbols")
});

/// The code that restarts this game. A sandbox has none, and nor has a drawn puzzle.
pub fn encode(games: &[&'static Game], setup: &Setup) -> Option<String> {
    if !setup.mode.can_be_won || setup.board.is_drawn() {
        return None;
    }
    let game_place = games.iter().position(|game| *game == setup.game)?;
    let mode_place = setup.game.place_of(setup.mode);
    let standard = SetupDraft::new(setup.game, setup.mode).with_rules(setup.rules);
    let is_unusual = |parameter| setup.value(parameter) != standard.value(parameter);
    let has_numbers = setup.mode.parameters().any(is_unusual);
    let has_extras = setup.round > 0 || setup.board.plan().is_some();

    let mut head = (game_place << 5 | mode_place << 2) as u8;
    if has_numbers {
        head |= HAS_NUMBERS;
    }
    if has_extras {
        head |= HAS_EXTRAS;
    }
    let mut bytes = vec![setup.rules.0, head];
    push_number(&mut bytes, setup.seed);
    if has_numbers {
        for parameter in setup.mode.parameters() {
            push_number(&mut bytes, setup.value(parameter) as u64);
        }
    }
    if has_extras {
        push_number(&mut bytes, setup.round.into());
        push_plan(&mut bytes, setup.board.plan());
    }
    Some(spell(bytes))
}

/// Adds the checksum, and writes it all as letters and digits.
pub fn spell(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    let letters = ALPHABET.encode(&bytes);
    let groups = letters.as_bytes().chunks(GROUP);
    let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
    groups.join("-")
}

/// The bytes that [`spell`] was given. `None` if the checksum does not match.
fn unspell(letters: &str) -> Option<Vec<u8>> {
    let bytes = ALPHABET.decode(letters.to_uppercase().as_bytes()).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    (CHECKSUM.checksum(body).to_be_bytes() == *sum).then(|| body.to_vec())
}

/// Whether these letters and digits end in their own checksum, as those of a whole code do.
pub fn checks_out(letters: &str) -> bool {
    unspell(letters).is_some()
}

/// Whether text is more likely a code, even a mistyped one, than a word.
pub fn resembles(text: &str) -> bool {
    // Every code starts with its rules version, which is a digit.
    text.len() >= 8 && text.contains(|c: char| c.is_ascii_digit())
}

/// The setup that a code stands for. Letter case, hyphens and spaces do not matter.
pub fn decode(games: &[&'static Game], code: &str) -> Result<Setup, Fault> {
    let typo = || {
        let cause = format!("{} is not a valid game code", text::quote(code.trim()));
        Fault::new(cause, "Check it for a mistyped or missing character.")
    };
    let letters: String = code.chars().filter(|c| c.is_alphanumeric()).collect();
    let body = unspell(&letters).ok_or_else(typo)?;
    let [version @ 1..=u8::MAX, head, ref rest @ ..] = *body else {
        return Err(typo());
    };

    let newer = || {
        let cause = "this code is from a newer grid-arcade";
        Fault::new(cause, "Upgrade to play it.")
    };
    let (game_place, mode_place) = (usize::from(head >> 5), usize::from(head >> 2 & 0b111));
    let game = *games.get(game_place).ok_or_else(newer)?;
    let mode = game.modes.get(mode_place).ok_or_else(newer)?;
    let rules = mode.rules(version).map_err(|_| newer())?;
    let draft = SetupDraft::new(game, mode).with_rules(rules);
    read_setup(draft, head, rest).ok_or_else(typo)
}

/// Reads the bytes after the head. `None` if they do not make a valid setup.
fn read_setup(mut draft: SetupDraft, flags: u8, mut bytes: &[u8]) -> Option<Setup> {
    let seed = take_number(&mut bytes)?;
    if flags & HAS_NUMBERS != 0 {
        for parameter in draft.mode.parameters() {
            let value = take_number(&mut bytes).filter(|value| parameter.range.contains(value))?;
            draft.chosen.insert(parameter.key, value);
        }
    }
    let mut round = 0;
    if flags & HAS_EXTRAS != 0 {
        round = take_number(&mut bytes)?;
        draft.board = take_board(&mut bytes, draft.size())?;
    }
    let mut setup = draft.resolve(seed).ok()?;
    setup.round = round;
    (bytes.is_empty() && setup.mode.can_be_won).then_some(setup)
}

fn push_number(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a vector takes any write");
}

/// Reads a number that [`push_number`] wrote, and moves `bytes` past it.
fn take_number<T: TryFrom<u64>>(bytes: &mut &[u8]) -> Option<T> {
    leb128::read::unsigned(bytes).ok()?.try_into().ok()
}

/// A crowded board is shorter as one bit a cell than as the gaps between its pieces.
fn is_crowded(pieces: usize, size: Size) -> bool {
    pieces * 8 > size.area()
}

fn push_plan(bytes: &mut Vec<u8>, plan: Option<&BoardPlan>) {
    push_number(bytes, plan.map_or(0, |plan| plan.pieces.len() as u64));
    let Some(&BoardPlan { size, ref pieces }) = plan else {
        return;
    };
    if is_crowded(pieces.len(), size) {
        let marks = Grid::marking(size, pieces.keys().copied());
        let pack = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        bytes.extend(marks.values().chunks(8).map(pack));
    } else {
        let mut previous = 0;
        for index in pieces.keys().map(|&cell| size.index(cell)) {
            push_number(bytes, (index - previous) as u64);
            previous = index;
        }
    }
}

/// Reads what [`push_plan`] wrote. `None` for a damaged code.
fn take_board(bytes: &mut &[u8], size: Size) -> Option<BoardSource> {
    let count = usize::from(take_number::<u16>(bytes)?);
    if count == 0 {
        return Some(BoardSource::Seed);
    }
    let mut cells: Vec<Cell> = Vec::new();
    if is_crowded(count, size) {
        let bits = bytes.split_off(..size.area().div_ceil(8))?;
        let is_set = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
        cells.extend(size.cells().filter(|&cell| is_set(size.index(cell))));
    } else {
        let mut index = 0;
        for _ in 0..count {
            index += usize::from(take_number::<u16>(bytes)?);
            cells.push(size.cell_at(index));
        }
    }
    let pieces = BTreeMap::from_iter(cells.into_iter().map(|cell| (cell, String::new())));
    (pieces.len() == count).then_some(BoardSource::Placed(BoardPlan { size, pieces }))
}
