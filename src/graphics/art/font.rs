//! Letters made of pixels, for the clues on large tiles.
//!
//! assets/font.txt has a block for each size, the largest first. The first line of a block names
//! its letters, and the other lines draw them side by side.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The rows of each letter, in one size. A `#` is a pixel of ink.
type Font = BTreeMap<char, Vec<&'static str>>;

static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/font.txt");
    text.split("\n\n").map(read).collect()
});

fn read(block: &'static str) -> Font {
    let mut lines = block.lines();
    let names = lines
        .next()
        .expect("each size in the font begins with its letters")
        .replace(' ', "");
    let mut font = Font::new();
    for line in lines {
        for (name, row) in names.chars().zip(line.split(' ')) {
            font.entry(name).or_default().push(row);
        }
    }
    font
}

/// The rows of pixels of a text, in the largest size that fits. `None` if none does, or if one of
/// its letters is not in the font.
pub fn typeset(text: &str, width: usize, height: usize) -> Option<Vec<String>> {
    let fits =
        |rows: &Vec<String>| rows.len() <= height && rows.iter().all(|row| row.len() <= width);
    FONTS
        .iter()
        .filter_map(|font| rows_of(text, font))
        .find(fits)
}

fn rows_of(text: &str, font: &Font) -> Option<Vec<String>> {
    let mut letters = Vec::new();
    for letter in text.chars() {
        letters.push(font.get(&letter)?);
    }
    let row = |y: usize| Vec::from_iter(letters.iter().map(|letter| letter[y])).join(".");
    Some((0..letters.first()?.len()).map(row).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_gets_the_largest_size_that_fits() {
        let height = |text, width| typeset(text, width, 10).map(|rows| rows.len());
        assert_eq!(
            [11, 10, 6].map(|width| height("12", width)),
            [Some(7), Some(5), None]
        );
        assert_eq!([height("", 99), height("?", 99)], [None, None]);
        assert_eq!(typeset("H!", 5, 5).unwrap()[2], "###.#");
    }

    #[test]
    fn every_letter_is_a_rectangle_as_high_as_the_others() {
        for (font, height) in FONTS.iter().zip([7, 5]) {
            assert!(font.keys().eq(FONTS[0].keys()));
            for (name, rows) in font {
                assert_eq!(rows.len(), height, "{name}");
                assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{name}");
            }
        }
    }
}
