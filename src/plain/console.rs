//! A conversation in lines of text, with no escape codes.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::lines::{InputLine, LineReader};
use crate::text;

/// Why a conversation is over.
#[derive(Debug)]
pub enum Stop {
    /// The player quit, or the input ended.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Console<'a> {
    input: LineReader<'a>,
    output: &'a mut dyn Write,
    ascii: bool,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, ascii: bool) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            ascii,
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        // Screen readers spell out the typographic signs that the full screen uses.
        let mut line = text::clean(&line.to_string()).replace(" · ", ", ");
        line = line.replace('×', "x").replace('★', "*").replace('✓', "+");
        if self.ascii {
            line = text::ascii(&line);
        }
        writeln!(self.output, "{}", line.trim_end())
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Asks until the player types a line. The answer `quit` ends the conversation.
    pub fn ask(&mut self, question: impl Display) -> Result<String, Stop> {
        loop {
            self.say(&question)?;
            if let Some(answer) = self.listen()? {
                return unless_quit(answer);
            }
        }
    }

    /// Reads a line without asking for it. `None` if it was refused.
    pub fn listen(&mut self) -> Result<Option<String>, Stop> {
        self.flush()?;
        match self.input.next()?.ok_or(Stop::Quit)? {
            InputLine::Command(line) => return Ok(Some(line)),
            InputLine::Refused(why) => self.say(why)?,
        }
        Ok(None)
    }

    pub fn confirm(&mut self, question: &str) -> Result<bool, Stop> {
        loop {
            let answer = self.ask(format!("{question} (Y/N)"))?;
            match answer.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.say("Please answer Y or N.")?,
            }
        }
    }
}

/// Passes an answer on, unless it is `quit`.
pub fn unless_quit(answer: String) -> Result<String, Stop> {
    match answer.to_lowercase().as_str() {
        "quit" => Err(Stop::Quit),
        _ => Ok(answer),
    }
}
