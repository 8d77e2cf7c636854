//! Sprites, which are the text files in assets/sprites. palette.txt there explains them.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::graphics::colour::Rgb;

static PALETTE: LazyLock<BTreeMap<u8, Rgb>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let (letter, colour) = line.split_once(' ')?;
        Some((*letter.as_bytes().first()?, colour.parse().ok()?))
    };
    include_str!("../../../assets/sprites/palette.txt")
        .lines()
        .filter_map(entry)
        .collect()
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
        Self {
            text,
            sizes: OnceLock::new(),
        }
    }

    /// The size and the magnification that come out largest within some room. Detail counts for
    /// a little more than bulk.
    pub fn fitting(&self, width: i32, height: i32) -> Option<(&Image, i32)> {
        let sizes = self
            .sizes
            .get_or_init(|| self.text.split("\n\n").filter_map(Image::read).collect());
        let scaled = sizes
            .iter()
            .map(|image| (image, (width / image.width).min(height / image.height)));
        scaled
            .filter(|&(_, scale)| scale > 0)
            .max_by_key(|&(image, scale)| image.width * image.height * scale)
    }
}

impl Image {
    fn read(text: &'static str) -> Option<Self> {
        let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max()?;
        Some(Self {
            width: width as i32,
            height: rows.len() as i32,
            rows,
        })
    }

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
        let paths = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .flat_map(|path| {
                if path.is_dir() {
                    files(&path)
                } else {
                    vec![path]
                }
            })
            .collect()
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
