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

pub enum Heard {
    /// With the spaces around it.
    Line(String),
    Blank,
    /// The player has been told why.
    Refused,
    End,
}

pub struct Console<'a> {
    input: LineReader<'a>,
    output: &'a mut dyn Write,
    ascii: bool,
    /// A line that was read too soon, and is the next to be heard.
    put_back: Option<String>,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, ascii: bool) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            ascii,
            put_back: None,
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
        Ok(self.ask_as_typed(question)?.trim().into())
    }

    /// The same, but the answer keeps the spaces around it.
    pub fn ask_as_typed(&mut self, question: impl Display) -> Result<String, Stop> {
        self.say(&question)?;
        loop {
            match self.listen()? {
                Heard::Line(answer) => return unless_quit(answer),
                Heard::Refused => self.say(&question)?,
                Heard::Blank => {}
                Heard::End => return Err(Stop::Quit),
            }
        }
    }

    /// Reads a line without asking for it.
    pub fn listen(&mut self) -> io::Result<Heard> {
        if let Some(line) = self.put_back.take() {
            return Ok(Heard::Line(line));
        }
        self.flush()?;
        Ok(match self.input.next_as_typed()? {
            None => Heard::End,
            Some(InputLine::Command(line)) if line.trim().is_empty() => Heard::Blank,
            Some(InputLine::Command(line)) => Heard::Line(line),
            Some(InputLine::Refused(why)) => self.say(why).map(|()| Heard::Refused)?,
        })
    }

    pub fn put_back(&mut self, line: String) {
        self.put_back = Some(line);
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
    match answer.trim().to_lowercase().as_str() {
        "quit" => Err(Stop::Quit),
        _ => Ok(answer),
    }
}
