//! Breaks a phrase into lines, keeping each word's tone.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::text::Phrase;

pub fn width(phrase: &Phrase) -> u16 {
    columns_of(phrase.parts().map(|(_, text)| text.width()).sum())
}

pub fn columns(text: &str) -> u16 {
    columns_of(text.width())
}

/// A count of columns or lines as the screen measures them.
pub fn columns_of(count: usize) -> u16 {
    count.min(usize::from(u16::MAX / 4)) as u16
}

pub fn wrap(phrase: &Phrase, room: u16) -> Vec<Phrase> {
    let room = usize::from(room).max(2);
    if usize::from(width(phrase)) <= room {
        return vec![phrase.clone()];
    }
    let mut lines = Vec::new();
    let (mut line, mut used) = (Phrase::default(), 0);
    for (tone, text) in phrase.parts() {
        for word in text.split_inclusive(' ') {
            let is_too_long = word.trim_end().width() > room;
            let pieces = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                if used + piece.trim_end().width() > room && piece != " " {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line = line.then(tone, piece);
                used += piece.width();
            }
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, room: u16) -> Vec<String> {
        wrap(&text.into(), room).iter().map(|line| line.to_string().trim_end().to_owned()).collect()
    }

    #[test]
    fn lines_break_between_words_and_long_words_by_width() {
        assert_eq!(lines("one two three", 7), ["one two", "three"]);
        assert_eq!(lines("虎虎虎虎虎", 5), ["虎虎", "虎虎", "虎"]);
    }
}
