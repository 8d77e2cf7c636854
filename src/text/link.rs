//! The addresses of puzz.link and its copies, which hold a whole puzzle: `…?NAME/COLS/ROWS/BODY`.
//!
//! This finds one in a text and reads its frame. Each kind of puzzle reads its own body. The host
//! means nothing, and nothing is fetched.

use percent_encoding::percent_decode_str;

use super::grid::SMALLEST_SIDE;
use super::{Fault, list, quote};

const SITE: &str = "https://puzz.link/p";
/// A link that starts like this is a whole saved game, in another format.
const SAVED_GAME: &str = "pzprv3";
/// The most line breaks that a chat or a narrow window is taken to have put into one link.
const MOST_BREAKS: usize = 8;
const BITS_IN_A_DIGIT: usize = 5;
/// How many more links in a text are compared with the first.
const MOST_LINKS: usize = 8;
/// What may follow a link without a space, as at the end of a sentence.
const AFTER_A_LINK: [char; 5] = ['/', '.', ':', '-', '_'];

/// One kind of puzzle, as links call it.
#[derive(Debug)]
pub struct LinkFormat {
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    pub largest_side: usize,
}

/// What is left to read of a link whose size has been read.
pub struct Body<'a> {
    pub rows: usize,
    pub cols: usize,
    rest: &'a str,
}

impl LinkFormat {
    pub fn write(&self, rows: usize, cols: usize, body: &str) -> String {
        format!("{SITE}?{}/{cols}/{rows}/{body}", self.name)
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.after_each_name(&plain(text)).next().is_some()
    }

    /// The puzzle of such a link in a text. `None` if there is no such link.
    pub fn read<T>(
        &self,
        text: &str,
        read_body: impl Fn(&mut Body) -> Result<T, Fault>,
    ) -> Option<Result<T, Fault>> {
        let text = plain(text);
        let mut links = self.after_each_name(&text);
        let first = links.next()?;
        // A chat may give one link twice, and shorten it the second time.
        let bare = |link| {
            pieces_of(link)
                .next()
                .unwrap_or_default()
                .trim_end_matches(AFTER_A_LINK)
        };
        let is_another = |link| {
            !bare(first).starts_with(bare(link)) && self.read_frame(bare(link), &read_body).is_ok()
        };
        if links.take(MOST_LINKS).any(is_another) {
            return Some(Err(Fault::new(
                "there are two puzzles here",
                "Give one link at a time.",
            )));
        }
        let mut pieces = pieces_of(first);
        let mut link = pieces.next()?.to_owned();
        let unbroken = self.read_frame(&link, &read_body);
        if unbroken.is_err() {
            for piece in pieces.take(MOST_BREAKS) {
                link += piece;
                if let Ok(puzzle) = self.read_frame(&link, &read_body) {
                    return Some(Ok(puzzle));
                }
            }
        }
        Some(unbroken)
    }

    /// People also quote a link from its name on, which then needs a size to tell it from a title.
    fn after_each_name<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        text.match_indices(self.name).filter_map(|(at, name)| {
            let (before, after) = (&text[..at], &text[at + name.len()..]);
            let after = without_an_ending(after).strip_prefix('/')?;
            let is_in_a_path = before.ends_with(|c: char| c.is_alphanumeric() || c == '/');
            let has_a_size = Body::of(after).field().is_ok() || after.starts_with("v:");
            (before.ends_with(['?', '&']) || (has_a_size && !is_in_a_path)).then_some(after)
        })
    }

    fn read_frame<T>(
        &self,
        link: &str,
        read_body: impl Fn(&mut Body) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if link.starts_with("v:") {
            let cause = "this link is marked as a variant, whose author has changed the rules";
            return Err(Fault::new(cause, "Choose a puzzle with the usual rules."));
        }
        // A field of flags may come before the size. They only say how the page looks.
        let rest = match link.split_once('/') {
            Some((flags, rest)) if flags.starts_with(char::is_alphabetic) => rest,
            _ => link,
        };
        let mut body = Body::of(rest);
        (body.cols, body.rows) = (body.field()?, body.field()?);
        self.check_size(body.rows, body.cols)?;
        let puzzle = read_body(&mut body)?;
        match body.rest.trim_start_matches('/') {
            more if more.is_empty() || more.starts_with(AFTER_A_LINK) => Ok(puzzle),
            more => Err(damaged(&format!("{} is left over at its end", quote(more)))),
        }
    }

    fn check_size(&self, rows: usize, cols: usize) -> Result<(), Fault> {
        let too = match (rows.min(cols), rows.max(cols)) {
            (_, longer) if longer > self.largest_side => "large",
            (shorter, _) if shorter < SMALLEST_SIDE => "small",
            _ => return Ok(()),
        };
        let cause = format!("the puzzle of this link is too {too}, at {rows}×{cols}");
        let remedy = format!(
            "Choose one with {SMALLEST_SIDE} to {} rows and columns.",
            self.largest_side
        );
        Err(Fault::new(cause, remedy))
    }
}

impl<'a> Body<'a> {
    fn of(rest: &'a str) -> Self {
        Self {
            rows: 0,
            cols: 0,
            rest,
        }
    }

    /// Passes over a character, if that is what comes next.
    pub fn skip(&mut self, wanted: char) -> bool {
        self.rest
            .strip_prefix(wanted)
            .inspect(|rest| self.rest = rest)
            .is_some()
    }

    pub fn slash(&mut self) -> Result<(), Fault> {
        if self.skip('/') {
            Ok(())
        } else {
            Err(self.unexpected())
        }
    }

    pub fn digit(&mut self, base: u32) -> Result<usize, Fault> {
        self.next_digit(base).ok_or_else(|| self.unexpected())
    }

    fn next_digit(&mut self, base: u32) -> Option<usize> {
        let digit = self.rest.chars().next()?.to_digit(base)?;
        self.rest = &self.rest[1..];
        Some(digit as usize)
    }

    /// A decimal number. One that is too large to hold reads as the largest.
    pub fn number(&mut self) -> Result<usize, Fault> {
        let mut number = self.digit(10)?;
        while let Some(digit) = self.next_digit(10) {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Ok(number)
    }

    /// A number, and the slash that ends it.
    pub fn field(&mut self) -> Result<usize, Fault> {
        let number = self.number()?;
        self.slash().map(|()| number)
    }

    /// So many bits, which fill a whole number of digits.
    pub fn bits(&mut self, count: usize) -> Result<Vec<bool>, Fault> {
        let mut bits = Vec::new();
        while bits.len() < count {
            let digit = self.digit(1 << BITS_IN_A_DIGIT)?;
            bits.extend((0..BITS_IN_A_DIGIT).rev().map(|bit| digit >> bit & 1 == 1));
        }
        bits.truncate(count);
        Ok(bits)
    }

    /// The fault of a link in which what comes next does not belong.
    pub fn unexpected(&self) -> Fault {
        if !self.rest.contains(char::is_alphanumeric) {
            return cut_short();
        }
        damaged(&format!("it cannot be read from {} on", quote(self.rest)))
    }
}

/// What [`Body::bits`] reads.
pub fn write_bits(bits: impl IntoIterator<Item = bool>) -> String {
    let digit = |bits: &[bool]| {
        let set = (0..bits.len()).filter(|&place| bits[place]);
        write_digit(set.map(|place| 1 << (BITS_IN_A_DIGIT - 1 - place)).sum())
    };
    Vec::from_iter(bits)
        .chunks(BITS_IN_A_DIGIT)
        .map(digit)
        .collect()
}

pub fn write_digit(digit: usize) -> char {
    char::from_digit(digit as u32, 36).expect("no digit of a link is over 35")
}

fn cut_short() -> Fault {
    Fault::new(
        "this link is cut short",
        "Copy all of it, and paste it again.",
    )
}

pub fn damaged(how: &str) -> Fault {
    Fault::new(
        format!("this link is damaged: {how}"),
        "Copy it again from where it came.",
    )
}

/// Why the link in a text is of no use, given that it is in none of the `known` formats.
pub fn fault_of_another(text: &str, known: &[&LinkFormat]) -> Option<Fault> {
    let titles = list(known.iter().map(|format| format.title), "and");
    let remedy = format!("Only puzz.link's links to {titles} open here.");
    let text = plain(text);
    let is_a_link = |word: &&str| word.contains("://") || word.contains(".link/p");
    let first_link = text.split_whitespace().find(is_a_link);
    Some(match text.split_whitespace().find_map(name_in) {
        Some(name) if name.starts_with(SAVED_GAME) => Fault::new(
            format!("this link is a saved game ({SAVED_GAME}), and not a puzzle's own address"),
            "Open it on its site, and export the puzzle as a link.",
        ),
        Some(name) => Fault::new(
            format!("this link is to another kind of puzzle, {}", quote(name)),
            remedy,
        ),
        None if first_link?.contains(".link/p") => cut_short(),
        None => Fault::new(
            "this link does not hold a puzzle, and nothing is fetched",
            remedy,
        ),
    })
}

/// The kind of puzzle that a word names, if it is any puzzle's link: one with a query, or with a size.
fn name_in(word: &str) -> Option<&str> {
    let query = word.split_once('?').map(|(_, query)| query);
    let (name, rest) = query
        .unwrap_or(word)
        .split('&')
        .find_map(|part| part.split_once('/'))?;
    let mut size = Body::of(rest);
    let has_a_size = size.field().is_ok() && size.field().is_ok();
    let is_a_name = name.starts_with(char::is_alphabetic) && !name.contains(['=', ':']);
    (is_a_name && (query.is_some() || has_a_size || name.starts_with(SAVED_GAME))).then_some(name)
}

/// Chats encode a link that they pass on, and a phone may give it a capital.
fn plain(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_lowercase()
}

/// These only choose whether the page opens to edit or to play.
fn without_an_ending(text: &str) -> &str {
    let endings = ["_edit", "_play"].into_iter();
    endings
        .filter_map(|ending| text.strip_prefix(ending))
        .next()
        .unwrap_or(text)
}

/// The link that a text starts with, and then how each line below would go on with it.
fn pieces_of(text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_link = |c: char| c.is_ascii_alphanumeric() || AFTER_A_LINK.contains(&c);
    // A quoted message has a sign before each line, and a dialog has its frame.
    let is_margin = |c: char| c.is_whitespace() || ">|│".contains(c);
    let mut has_ended = false;
    text.split('\n').map_while(move |line| {
        let line = line.trim_matches(is_margin);
        let end = line.find(|c| !is_in_a_link(c)).unwrap_or(line.len());
        (!std::mem::replace(&mut has_ended, end < line.len())).then(|| &line[..end])
    })
}
