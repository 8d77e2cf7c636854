//! Turns bytes, in whatever encoding and line ends an editor chose, into text, and back.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// A decoded file that remembers how it was saved.
#[derive(Debug)]
pub struct Decoded {
    raw: String,
    encoding: Encoding,
    has_byte_order_mark: bool,
}

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Guesses the encoding from a byte order mark, or else from the bytes themselves.
pub fn decode(bytes: &[u8]) -> Decoded {
    let encoding = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Encoding::Utf16Le,
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Encoding::Utf16Be,
        [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8,
        // A file cut off in the middle of its last character is still UTF-8.
        _ if str::from_utf8(bytes).is_err_and(|e| e.error_len().is_some()) => Encoding::Windows1252,
        _ => Encoding::Utf8,
    };
    let raw = match encoding {
        Encoding::Utf8 => String::from_utf8_lossy(bytes),
        Encoding::Utf16Le => UTF_16LE.decode_without_bom_handling(bytes).0,
        Encoding::Utf16Be => UTF_16BE.decode_without_bom_handling(bytes).0,
        Encoding::Windows1252 => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    Decoded {
        has_byte_order_mark: raw.starts_with(BYTE_ORDER_MARK),
        raw: raw.trim_start_matches(BYTE_ORDER_MARK).to_owned(),
        encoding,
    }
}

impl Decoded {
    /// The text, with every line end a plain `\n`.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(self.raw.len());
        for (line, end) in self.lines() {
            text.push_str(line);
            text.push_str(if end.is_empty() { "" } else { "\n" });
        }
        // Old DOS tools end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\x1a').len());
        text
    }

    /// Encodes an edited [`text`](Self::text) as this file was saved. Lines that the edit
    /// left alone keep their own line ends.
    pub fn encode(&self, edited: &str) -> Vec<u8> {
        let (old, mut ends): (Vec<&str>, Vec<&str>) = self.lines().unzip();
        let new: Vec<&str> = edited.lines().collect();
        let first_end = ends.iter().find(|end| !end.is_empty());
        let usual_end = first_end.copied().unwrap_or("\n");

        // Any lines that the edit added are together, at the first line that differs.
        let pairs = old.iter().zip(&new);
        let unchanged = pairs.take_while(|(old, new)| old == new).count();
        let added = new.len().saturating_sub(old.len());
        ends.splice(unchanged..unchanged, vec![usual_end; added]);

        let mut text = String::from_iter(self.has_byte_order_mark.then_some(BYTE_ORDER_MARK));
        for (index, (line, end)) in new.iter().zip(ends).enumerate() {
            // Only the last line may go without a line end.
            let lacks_end = end.is_empty() && index + 1 < new.len();
            text.push_str(line);
            text.push_str(if lacks_end { usual_end } else { end });
        }
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Windows1252 => WINDOWS_1252.encode(&text).0.into_owned(),
        }
    }

    /// Each line, and the characters that end it.
    fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = self.raw.as_str();
        std::iter::from_fn(move || {
            let (line, tail) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let ends = ["\r\r\n", "\r\n", "\r", "\n"];
            let end = ends.into_iter().find(|end| tail.starts_with(end));
            let end = end.unwrap_or("");
            rest = &tail[end.len()..];
            (line.len() + end.len() > 0).then_some((line, end))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike_and_is_written_back_unchanged() {
        let files: [&[u8]; 7] = [
            "ab é\nc\n".as_bytes(),
            "\u{feff}ab é\r\nc\r\n".as_bytes(),
            "ab é\rc\r".as_bytes(),
            "ab é\r\nc\n".as_bytes(),
            b"ab \xe9\r\nc\r\n",
            &utf16("\u{feff}ab é\r\nc\r\n"),
            &utf16("ab é\nc\n"),
        ];
        for bytes in files {
            let file = decode(bytes);
            assert_eq!(file.text(), "ab é\nc\n");
            assert_eq!(file.encode(&file.text()), bytes);
        }
    }

    #[test]
    fn an_added_line_takes_the_usual_line_end() {
        assert_eq!(
            decode(b"a\r\nb\nc").encode("a\nnew\nb\nc\n"),
            b"a\r\nnew\r\nb\nc"
        );
        assert_eq!(
            decode(b"a\r\nb").encode("a\nb\nnew\n"),
            b"a\r\nb\r\nnew\r\n"
        );
    }
}
