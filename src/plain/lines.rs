//! Reads commands a line at a time, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::text::MAX_LINE;
use crate::text::decode::decode_typed;

/// How many bytes of an overlong line are skipped before giving up on the input.
const MOST_SKIPPED: u64 = 1 << 30;

/// Why a line cannot be a command.
#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum BadLine {
    #[error("That line is too long: the limit is 4096 bytes (4 KiB).")]
    TooLong,
    #[error("That line has zero bytes, as UTF-16 does. Send commands as UTF-8.")]
    NotText,
}

pub enum InputLine {
    Command(String),
    Refused(BadLine),
}

pub struct LineReader<'a> {
    input: &'a mut dyn BufRead,
    /// Whether the last line was refused as too long before its end came. The next read skips the
    /// rest of it.
    is_mid_line: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self {
            input,
            is_mid_line: false,
        }
    }

    /// The next line that is not blank, trimmed, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<InputLine>> {
        loop {
            match self.next_as_typed()? {
                Some(InputLine::Command(line)) if line.trim().is_empty() => {}
                Some(InputLine::Command(line)) => {
                    return Ok(Some(InputLine::Command(line.trim().into())));
                }
                other => return Ok(other),
            }
        }
    }

    /// The next line with its spaces, even if that is all that it has.
    pub fn next_as_typed(&mut self) -> io::Result<Option<InputLine>> {
        if std::mem::take(&mut self.is_mid_line)
            && self.input.take(MOST_SKIPPED).skip_until(b'\n')? as u64 == MOST_SKIPPED
        {
            let why = "the input has no line ends";
            return Err(io::Error::new(io::ErrorKind::InvalidData, why));
        }
        let mut bytes = Vec::new();
        // The two extra bytes are for a line end of `\r\n`.
        let mut limited = self.input.take(MAX_LINE as u64 + 2);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE {
            self.is_mid_line = line.len() == bytes.len();
            return Ok(Some(InputLine::Refused(BadLine::TooLong)));
        }
        if line.contains(&0) {
            return Ok(Some(InputLine::Refused(BadLine::NotText)));
        }
        let line = decode_typed(line.strip_suffix(b"\r").unwrap_or(line));
        Ok(Some(InputLine::Command(line)))
    }
}
