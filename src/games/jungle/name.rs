//! An animal's name: any script, safe to show.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text;
use crate::text::decode::has_bad_byte;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("an animal's name cannot be empty")]
    Empty,
    #[error("a name can have at most {} characters", Name::LONGEST)]
    TooLong,
    #[error("a name has a character that is not UTF-8")]
    NotUtf8,
}

impl Name {
    /// Counted as a reader would: a letter with its accents is one character.
    const LONGEST: usize = 40;
    /// Room for the longest joined emoji, but not for a letter under thousands of accents.
    const MOST_BYTES: usize = Self::LONGEST * 40;

    pub fn new(typed: &str) -> Result<Self, BadName> {
        let name = text::clean(typed).trim().to_owned();
        if has_bad_byte(typed) {
            Err(BadName::NotUtf8)
        } else if name.len() > Self::MOST_BYTES || name.graphemes(true).count() > Self::LONGEST {
            Err(BadName::TooLong)
        } else if name.replace(' ', "").width() == 0 {
            Err(BadName::Empty)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its first character that can be seen.
    fn initial(&self) -> &str {
        let is_visible = |character: &&str| (1..=2).contains(&character.width());
        self.0.graphemes(true).find(is_visible).unwrap_or("?")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What stands for each name on a tile: its initial, and one more letter where another name
/// has the same.
pub fn tags<'a>(names: impl IntoIterator<Item = &'a Name>) -> BTreeMap<&'a Name, String> {
    let mut by_initial: BTreeMap<&str, BTreeSet<&Name>> = BTreeMap::new();
    for name in names {
        by_initial.entry(name.initial()).or_default().insert(name);
    }
    let mut tags = BTreeMap::new();
    for (initial, alike) in by_initial {
        let mut taken = BTreeSet::new();
        for &name in &alike {
            let mut tag = initial.to_owned();
            if alike.len() > 1 {
                let is_narrow_letter = |c: &char| c.is_alphanumeric() && c.width() == Some(1);
                let own_letters = name.0.chars().skip(1).filter(is_narrow_letter);
                let mut options = own_letters.chain('1'..='9');
                tag.extend(options.find(|&letter| taken.insert(letter)));
            }
            tags.insert(name, tag);
        }
    }
    tags
}
