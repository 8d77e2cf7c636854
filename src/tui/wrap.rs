//! Breaks a phrase into lines, keeping each word's tone.

use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::Phrase;

pub fn width(phrase: &Phrase) -> u16 {
    columns_of(phrase.parts().map(|(_, text)| usize::from(columns(text))).sum())
}

/// The columns that text takes, measured as it is drawn.
pub fn columns(text: &str) -> u16 {
    if text.is_ascii() {
        return columns_of(text.len());
    }
    columns_of(text.graphemes(true).map(|piece| usize::from(piece.cell_width())).sum())
}

/// A count of columns or lines as the screen measures them.
pub fn columns_of(count: usize) -> u16 {
    count.min(usize::from(u16::MAX / 4)) as u16
}

pub fn wrap(phrase: &Phrase, room: u16) -> Vec<Phrase> {
    let room = room.max(2);
    if width(phrase) <= room {
        return vec![phrase.clone()];
    }
    let mut lines = Vec::new();
    let (mut line, mut used) = (Phrase::default(), 0);
    for (tone, text) in phrase.parts() {
        for word in text.split_inclusive(' ') {
            let is_too_long = columns(word.trim_end()) > room;
            let pieces = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                if used + columns(piece.trim_end()) > room && piece != " " {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line = line.then(tone, piece);
                used = (used + columns(piece)).min(room);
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
