//! Turns bytes into text. No encoding is guessed: a byte that cannot be read becomes U+FFFD, which
//! harms nothing in a comment and is refused wherever it would matter.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Fault;

const BYTE_ORDER_MARK: char = '\u{feff}';
const SAVE_AS_UTF8: &str = "Save the file as UTF-8.";

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark. Every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    tidy(&UTF_8.decode(bytes).0)
}

/// The same for a line or a paste, which is always UTF-8.
pub fn decode_typed(bytes: &[u8]) -> String {
    tidy(&UTF_8.decode_without_bom_handling(bytes).0)
}

/// Takes out what only tells which editor saved the text.
fn tidy(saved: &str) -> String {
    let mut text = String::with_capacity(saved.len());
    for (line, end) in lines(saved) {
        text.push_str(line);
        text.push_str(if end.is_empty() { "" } else { "\n" });
    }
    // Old DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    text
}

/// Each line, and the characters that end it.
fn lines(saved: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = saved.trim_start_matches(BYTE_ORDER_MARK);
    std::iter::from_fn(move || {
        let (line, tail) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let ends = ["\r\r\n", "\r\n", "\r", "\n"];
        let end = ends.into_iter().find(|end| tail.starts_with(end));
        let end = end.unwrap_or("");
        rest = &tail[end.len()..];
        (line.len() + end.len() > 0).then_some((line, end))
    })
}

/// Whether some byte of this text could not be read.
pub fn has_bad_byte(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

pub fn bad_byte_fault() -> Fault {
    Fault::new("it has a character that is not UTF-8", SAVE_AS_UTF8)
}

/// Refuses UTF-16 without its mark, which would otherwise be reported as baffling bad syntax. Each
/// of its line ends has a zero byte, so the first two lines tell.
pub fn check_is_text(text: &str) -> Result<(), Fault> {
    if text.lines().take(2).any(|line| line.contains('\0')) {
        let cause = "it has zero bytes, so it is not text, or is UTF-16 without a byte order mark";
        return Err(Fault::new(cause, SAVE_AS_UTF8).of_damage());
    }
    Ok(())
}

/// Names the true cause of a parser's fault, if its line has a bad byte outside a `#` comment.
pub fn blame_bad_byte(fault: Fault, text: &str) -> Fault {
    let mut numbered = (1..).zip(text.lines());
    let Some((number, line)) = numbered.find(|&(number, _)| Some(number) == fault.line()) else {
        return fault;
    };
    if line.split('#').take(1).any(has_bad_byte) {
        return bad_byte_fault().at(number).of_damage();
    }
    fault
}

/// Edits the text of a file, and returns its new bytes, with the mark and the line ends that it
/// had. A file with a bad byte is refused, because that byte could not be written back.
pub fn edit_file(
    bytes: &[u8],
    edit: impl FnOnce(&str) -> Result<String, Fault>,
) -> Result<Vec<u8>, Fault> {
    let (saved, encoding, has_errors) = UTF_8.decode(bytes);
    let text = tidy(&saved);
    check_is_text(&text)?;
    if has_errors {
        let sound_lines = text.lines().take_while(|line| !has_bad_byte(line));
        return Err(bad_byte_fault().at(sound_lines.count() + 1));
    }
    let mut edited = with_line_ends_of(&saved, &edit(&text)?);
    if Encoding::for_bom(bytes).is_some() {
        edited.insert(0, BYTE_ORDER_MARK);
    }
    // The library reads UTF-16, but does not write it.
    Ok(if encoding == UTF_16LE {
        edited.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        edited.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        edited.into_bytes()
    })
}

/// Each line of an edited text gets back its own end, and a new line gets that of the first.
fn with_line_ends_of(saved: &str, edited: &str) -> String {
    let (old, mut ends): (Vec<&str>, Vec<&str>) = lines(saved).unzip();
    let new: Vec<&str> = edited.lines().collect();
    let first_end = ends.iter().find(|end| !end.is_empty());
    let usual_end = first_end.copied().unwrap_or("\n");

    // Any lines that the edit added are together, at the first line that differs.
    let pairs = old.iter().zip(&new);
    let unchanged = pairs.take_while(|(old, new)| old == new).count();
    let added = new.len().saturating_sub(old.len());
    ends.splice(unchanged..unchanged, vec![usual_end; added]);

    let mut text = String::new();
    for (index, (line, end)) in new.iter().zip(ends).enumerate() {
        // Only the last line may go without a line end.
        let lacks_end = end.is_empty() && index + 1 < new.len();
        text.push_str(line);
        text.push_str(if lacks_end { usual_end } else { end });
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike_and_is_written_back_unchanged() {
        let files: [&[u8]; 6] = [
            "ab é\nc\n".as_bytes(),
            "\u{feff}ab é\r\nc\r\n".as_bytes(),
            "ab é\rc\r".as_bytes(),
            "ab é\r\nc\n".as_bytes(),
            &utf16("\u{feff}ab é\r\nc\r\n", u16::to_le_bytes),
            &utf16("\u{feff}ab é\nc\n", u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(bytes), "ab é\nc\n");
            assert_eq!(edit_file(bytes, |text| Ok(text.into())).unwrap(), bytes);
        }
    }

    #[test]
    fn a_bad_byte_spoils_only_itself() {
        let bytes = [b"\xe9\n", "虎 Élan".as_bytes()].concat();
        assert_eq!(decode(&bytes), "\u{fffd}\n虎 Élan");
        assert_eq!(decode_typed(&bytes), decode(&bytes));
        assert_eq!(decode_typed(b"\xff\xfeab"), "\u{fffd}\u{fffd}ab");
    }

    #[test]
    fn utf16_without_its_mark_is_refused_whatever_it_starts_with() {
        for text in ["X ~", "虎\nX ~\n", "虎\r\n"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert!(check_is_text(&decode(&utf16(text, order))).is_err());
            }
        }
    }

    #[test]
    fn an_added_line_takes_the_usual_line_end() {
        assert_eq!(
            with_line_ends_of("a\r\nb\nc", "a\nnew\nb\nc\n"),
            "a\r\nnew\r\nb\nc"
        );
        assert_eq!(
            with_line_ends_of("a\r\nb", "a\nb\nnew\n"),
            "a\r\nb\r\nnew\r\n"
        );
    }
}
