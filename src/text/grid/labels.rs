//! The labels that count off a grid's rows or columns.

#[derive(Clone, Copy)]
pub enum Counting {
    FromZero,
    FromOne,
    /// A to Z, and then AA.
    Letters,
}

impl Counting {
    pub const ALL: [Self; 3] = [Self::FromZero, Self::FromOne, Self::Letters];

    pub fn label(self, place: usize) -> String {
        match self {
            Self::FromZero => place.to_string(),
            Self::FromOne => (place + 1).to_string(),
            Self::Letters => {
                let letter = char::from(b'A' + (place % 26) as u8);
                match place / 26 {
                    0 => letter.into(),
                    rounds => format!("{}{letter}", self.label(rounds - 1)),
                }
            }
        }
    }

    pub fn names(self, word: &str, place: usize) -> bool {
        let (word, label) = (word.trim_end_matches('.'), self.label(place));
        word.eq_ignore_ascii_case(&label) || word.trim_start_matches('0') == label
    }
}

/// Whether a word could label some row.
pub fn is_label(word: &str) -> bool {
    let word = word.strip_suffix('.').unwrap_or(word);
    let is_made_of = |most, test: fn(&u8) -> bool| {
        (1..=most).contains(&word.len()) && word.as_bytes().iter().all(test)
    };
    is_made_of(3, u8::is_ascii_digit) || is_made_of(2, u8::is_ascii_alphabetic)
}

/// Whether some words count off rows or columns: `0 1 2`, `1 2 3` or `A B C`.
pub fn count_off(words: &[impl AsRef<str>]) -> bool {
    let counts = |counting: Counting| {
        let mut places = words.iter().enumerate();
        places.all(|(place, word)| counting.names(word.as_ref(), place))
    };
    words.len() > 1 && Counting::ALL.into_iter().any(counts)
}
