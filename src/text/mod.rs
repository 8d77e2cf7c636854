//! Text in and out: reading it as people save it, and wording it safely for a terminal.

pub mod decode;
mod fault;
pub mod grid;
pub mod link;
pub mod loose_toml;
mod phrase;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use fault::{Fault, Refused};
pub use phrase::{Phrase, Tone};

/// The longest line that is accepted from a keyboard, a paste or a pipe, in bytes.
pub const MAX_LINE: usize = 4096;

/// Whether a character could steer a terminal, or reverse the direction of what follows it.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes untrusted text safe to show on one line: nothing in the result can steer a terminal.
pub fn clean(text: &str) -> String {
    // Some terminals drop this character.
    clean_typed(text).replace(char::REPLACEMENT_CHARACTER, "?")
}

/// Like [`clean`], for text that has yet to be read. It keeps the sign of a byte that was not
/// UTF-8, so that a name with one is refused and not stored with a `?`.
pub fn clean_typed(text: &str) -> String {
    let safe = |c| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        c if is_unsafe(c) => '?',
        c => c,
    };
    text.chars().map(safe).collect()
}

/// Makes JSON or TOML safe to print, without changing what it means. The libraries that write
/// those formats escape only the control characters of ASCII.
pub fn escape(data: &impl ToString) -> String {
    let mut escaped = String::new();
    for c in data.to_string().chars() {
        if is_unsafe(c) && c != '\n' {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Untrusted text as an error message repeats it: clean, short and in quotes.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", clean(&start))
}

/// Drops letter case and accents, so that "Élan" compares as "elan".
pub fn fold(text: &str) -> String {
    let unaccented = text.nfkd().filter(|&c| !is_combining_mark(c));
    let mut folded = String::new();
    for c in unaccented.flat_map(char::to_lowercase) {
        // Unicode does not split these into a letter and a mark.
        match c {
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            _ => folded.push(c),
        }
    }
    folded
}

/// The same text for a terminal that has only ASCII.
pub fn ascii(text: &str) -> String {
    text.chars().map(to_ascii).collect()
}

/// The ASCII character that looks most like this one, or else `?`.
pub fn to_ascii(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '×' => 'x',
        '\u{a0}' => ' ',
        '★' | '●' => '*',
        '○' | '◐' => 'o',
        '✓' => '+',
        '━' => '=',
        '…' | '◇' | '░' | '☆' => '.',
        '─' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '←' | '◂' => '<',
        '→' | '▸' | '▶' => '>',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        '▁'..='▃' => '_',
        '◆' | '▀' | '▄'..='█' => '#',
        // An accented letter splits into the plain letter and then its accent.
        _ => match c.nfkd().next() {
            Some(plain) if plain.is_ascii_alphanumeric() => plain,
            _ => '?',
        },
    }
}

/// "1 dig", "2 digs".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "950", "16,950".
pub fn thousands(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// "A", "A and B", "A, B and C".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A chance in percent that never rounds "unlikely" to 0% or "likely" to 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        p if p <= 0.0 => "0%".into(),
        p if p < 0.05 => "<0.1%".into(),
        p if p > 100.0 - 1e-9 => "100%".into(),
        p if p >= 99.95 => ">99.9%".into(),
        p => format!("{p:.1}%").replace(".0%", "%"),
    }
}

/// Whether one chance is still the higher once both are written in percent.
pub fn reads_higher(one: f64, other: f64) -> bool {
    one > other && percent(one) != percent(other)
}

/// A figure with its article: "a 7%", "an 8%", "an 11×11".
pub fn with_article(figure: &str) -> String {
    let whole: String = figure.chars().take_while(char::is_ascii_digit).collect();
    let starts_with_vowel = whole.starts_with('8') || whole == "11" || whole == "18";
    format!("{} {figure}", if starts_with_vowel { "an" } else { "a" })
}

pub fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}

/// Splits off the first word: `"rows  9"` gives `("rows", "9")`.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// The known word that `typed` is most likely a typo for.
pub fn closest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let start = typed.chars().take(40);
    let typed: String = start.flat_map(char::to_lowercase).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&typed, word);
    let alike = known.iter().copied().filter(|word| likeness(word) > 0.8);
    alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Advice about an unknown word: the known word that was probably meant, or else all of them.
pub fn suggest(typed: &str, known: &[&str]) -> String {
    match closest(typed, known) {
        Some(word) => format!("Did you mean `{word}`?"),
        None if known.is_empty() => "Leave it out.".into(),
        None => format!("Use {}.", list(known, "or")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clean_text_holds_no_codes() {
        assert_eq!(clean("a\x1b[2J\u{9b}\tb\u{202e}虎"), "a?[2J? b?虎");
    }

    #[test]
    fn percentages_keep_doubt_visible() {
        let shown = [0.0, 1e-6, 0.125, 0.5, 0.99999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "12.5%", "50%", ">99.9%", "100%"]);
    }

    #[test]
    fn figures_take_the_article_that_they_are_spoken_with() {
        assert_eq!(
            ["8.3%", "11%", "1.8%", "<0.1%"].map(with_article),
            ["an 8.3%", "an 11%", "a 1.8%", "a <0.1%"]
        );
    }

    #[test]
    fn typos_get_a_suggestion_and_strangers_the_list() {
        assert_eq!(
            suggest("Tresures", &["rows", "treasures"]),
            "Did you mean `treasures`?"
        );
        assert_eq!(suggest("zebra", &["rows", "cols"]), "Use rows or cols.");
    }
}
