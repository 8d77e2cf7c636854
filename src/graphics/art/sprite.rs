//! Sprites, which are the text files in assets/sprites. palette.txt there explains them.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::graphics::colour::Rgb;

/// The colour of each letter in a sprite's file.
static PALETTE: LazyLock<BTreeMap<u8, Rgb>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let (letter, colour) = line.split_once(' ')?;
        Some((*letter.as_bytes().first()?, colour.parse().ok()?))
    };
    let text = include_str!("../../../assets/sprites/palette.txt");
    text.lines().filter_map(entry).collect()
});

/// The sprite of a file in assets/sprites, by its name without the ending.
macro_rules! sprite {
    ($name:literal) => {
        $crate::graphics::art::Sprite::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/sprites/",
            $name,
            ".txt"
        )))
    };
}
pub(crate) use sprite;

/// A small picture, which may be drawn in several sizes.
pub struct Sprite {
    text: &'static str,
    /// Read when it is first drawn.
    sizes: OnceLock<Vec<Image>>,
}

/// One size of a sprite.
pub struct Image {
    pub width: i32,
    pub height: i32,
    rows: Vec<&'static [u8]>,
}

impl Sprite {
    pub const fn new(text: &'static str) -> Self {
        let sizes = OnceLock::new();
        Self { text, sizes }
    }

    /// The image that best fills some room, and how many times to magnify it. `None` if none fits.
    /// An image with more detail beats a magnified one of the same size.
    pub fn fitting(&self, width: i32, height: i32) -> Option<(&Image, i32)> {
        let read = || self.text.split("\n\n").filter_map(Image::read).collect();
        let sizes = self.sizes.get_or_init(read).iter();
        sizes
            .map(|image| (image, (width / image.width).min(height / image.height)))
            .filter(|&(_, scale)| scale > 0)
            .max_by_key(|&(image, scale)| image.width * image.height * scale)
    }
}

impl Image {
    fn read(text: &'static str) -> Option<Self> {
        let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max()? as i32;
        let height = rows.len() as i32;
        Some(Self {
            width,
            height,
            rows,
        })
    }

    /// The colour of a pixel, or `None` where it is see-through. Digits take theirs from `coat`.
    pub fn colour_at(&self, x: i32, y: i32, coat: [Rgb; 3]) -> Option<Rgb> {
        match *self.rows.get(y as usize)?.get(x as usize)? {
            digit @ b'1'..=b'3' => Some(coat[usize::from(digit - b'1')]),
            letter => PALETTE.get(&letter).copied(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use super::*;

    fn files(folder: &Path) -> Vec<PathBuf> {
        let mut found = Vec::new();
        for entry in folder.read_dir().unwrap() {
            match entry.unwrap().path() {
                path if path.is_dir() => found.extend(files(&path)),
                path => found.push(path),
            }
        }
        found
    }

    #[test]
    fn every_sprite_is_a_rectangle_of_known_colours() {
        let mut paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sprites"));
        paths.retain(|path| !path.ends_with("palette.txt") && !path.ends_with("portraits.txt"));
        assert!(paths.len() > 30);
        for path in paths {
            for size in std::fs::read_to_string(&path).unwrap().split("\n\n") {
                let width = size.lines().next().unwrap().len();
                assert!(size.lines().all(|row| row.len() == width), "{path:?}");
                assert!(
                    size.bytes()
                        .all(|letter| b"\n.123".contains(&letter) || PALETTE.contains_key(&letter)),
                    "{path:?}"
                );
            }
        }
    }
}
