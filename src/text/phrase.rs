//! Words with emphasis, which each front end shows in its own way.

use std::fmt;

use serde::Deserialize;

use super::{capitalise, list};

/// What a piece of text means. A theme decides how that looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Warm,
    Cool,
    Danger,
    /// The name of a hint's first clue, its second and so on. Each has a colour of its own.
    #[serde(skip)]
    Clue(usize),
    /// The name of one of a board's areas, which has the area's colour.
    #[serde(skip)]
    Area(usize),
    /// The name of a row or a column that is lit.
    #[serde(skip)]
    Line,
    /// The letter that a clue has on the board. Bare text has no board, so it leaves this out.
    #[serde(skip)]
    Letter(usize),
    /// What stands between the entries of a list. Where there is room, a new line takes its place.
    #[serde(skip)]
    Break,
}

/// A line of text in pieces, each with its own tone. Printing it gives the bare words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Phrase(Vec<(Tone, String)>);

impl Phrase {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self::default().then(tone, text)
    }

    pub fn dim(text: impl Into<String>) -> Self {
        Self::new(Tone::Dim, text)
    }

    pub fn then(mut self, tone: Tone, text: impl Into<String>) -> Self {
        self.0.push((tone, text.into()));
        self
    }

    pub fn plain(self, text: impl Into<String>) -> Self {
        self.then(Tone::Plain, text)
    }

    pub fn followed_by(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// A sentence in which each `%` stands for the next of some phrases.
    pub fn sentence(template: &str, phrases: &[Self]) -> Self {
        Self::filled(template, phrases).capitalised()
    }

    /// The same without a capital.
    pub fn filled(template: &str, phrases: &[Self]) -> Self {
        let (mut sentence, mut phrases) = (Self::default(), phrases.iter());
        for (place, words) in template.split('%').enumerate() {
            if place > 0 {
                let phrase = phrases.next().expect("a template has a phrase for each %");
                sentence = sentence.followed_by(phrase.clone());
            }
            sentence = sentence.plain(words);
        }
        sentence
    }

    pub fn capitalised(mut self) -> Self {
        if let Some((_, first)) = self.0.iter_mut().find(|(_, text)| !text.is_empty()) {
            *first = capitalise(first);
        }
        self
    }

    /// "A", "A and B", "A, B and C".
    pub fn list(phrases: impl IntoIterator<Item = Self>, conjunction: &str) -> Self {
        let phrases = Vec::from_iter(phrases);
        Self::filled(&list(vec!["%"; phrases.len()], conjunction), &phrases)
    }

    /// The phrase with each entry of its list on a line of its own. Without a list it is one line.
    pub fn lines(&self) -> Vec<Self> {
        let lines = self.0.split(|(tone, _)| *tone == Tone::Break);
        let written = lines.filter(|parts| !parts.is_empty());
        written.map(|parts| Self(parts.to_vec())).collect()
    }

    pub fn parts(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|(tone, text)| (*tone, text.as_str()))
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::new(Tone::Plain, text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::new(Tone::Plain, text)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bare = self
            .parts()
            .filter(|(tone, _)| !matches!(tone, Tone::Letter(_)));
        bare.try_for_each(|(_, text)| f.write_str(text))
    }
}
