//! Reads TOML forgivingly: keys may have any letter case, and numbers may be in quotes.
//! Every entry remembers its line, so that an error can point to it.

use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::decode::{bad_byte_fault, has_bad_byte};
use super::{Fault, MAX_LINE, quote, suggest};

/// Enough for the largest file that the arcade writes: a jungle world full of animals.
const MOST_TOKENS: usize = 200_000;
const LONGEST_KEY: usize = 200;
const WRONG_FILE: &str = "Check that it is the right file.";

/// One `key = value`, or one table with its entries.
#[derive(Debug)]
pub struct Entry {
    /// The key in its standard spelling.
    pub key: String,
    pub line: usize,
    value: Value,
}

#[derive(Debug)]
enum Value {
    /// A string, number or boolean, as text: what it must be depends on the key.
    Scalar(String),
    List(Vec<Entry>),
    Table(Vec<Entry>),
}

/// The top-level entries, in the order of the file.
pub fn parse(text: &str) -> Result<Vec<Entry>, Fault> {
    check_tokens(text)?;
    let mut text = text.to_owned();
    if DeTable::parse(&text).is_err() {
        // Word processors and web pages put these where a person typed the plain ones.
        text = text.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
        text = text.replace('\u{a0}', " ");
    }
    let line_ends = LineEnds::of(&text);
    let table = DeTable::parse(&text).map_err(|error| {
        let line = line_ends.line_at(error.span().map_or(0, |span| span.start));
        let found = quote(text.lines().nth(line - 1).unwrap_or("").trim());
        let cause = format!("{found} is not valid TOML ({})", error.message());
        let remedy = "Write each setting once, as `key = value`, with words in quotes.";
        Fault::new(cause, remedy).at(line)
    })?;
    line_ends.entries(table.get_ref())
}

/// Parsing takes hundreds of bytes for each token, so an absurd file is refused before that.
/// So is a bad byte outside a comment, which the parser would take for part of a string.
fn check_tokens(text: &str) -> Result<(), Fault> {
    use TokenKind::{Comment, Newline, Whitespace};
    let tokens = Source::new(text).lex();
    let tokens = tokens.filter(|token| !matches!(token.kind(), Whitespace | Newline | Comment));
    for (count, token) in tokens.enumerate() {
        let span = token.span();
        let fault = if count > MOST_TOKENS {
            Fault::new("the file has too many keys and values", WRONG_FILE)
        } else if span.len() > 4 * MAX_LINE {
            Fault::new("a key or value is too long", WRONG_FILE)
        } else if text.get(span.start()..span.end()).is_some_and(has_bad_byte) {
            bad_byte_fault()
        } else {
            continue;
        };
        return Err(fault.at(LineEnds::of(text).line_at(span.start())));
    }
    Ok(())
}

/// The spelling in which keys are compared: lower case, with `columns` shortened to `cols`.
pub fn standard_key(key: &str) -> String {
    match key.trim().to_lowercase().as_str() {
        "columns" => "cols".into(),
        "column" => "col".into(),
        other => other.into(),
    }
}

/// The byte offset of each line end in a file. The parser gives offsets, but people want lines.
struct LineEnds(Vec<usize>);

impl LineEnds {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    fn line_at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }

    fn entries(&self, table: &DeTable) -> Result<Vec<Entry>, Fault> {
        let mut entries = Vec::new();
        for (key, value) in table {
            let (key, offset) = (key.get_ref(), key.span().start);
            if key.len() > LONGEST_KEY {
                let cause = format!("the key {} is too long", quote(key));
                return Err(Fault::new(cause, WRONG_FILE).at(self.line_at(offset)));
            }
            entries.push(self.entry(&standard_key(key), offset, value.get_ref())?);
        }
        // TOML takes `Rows` and `rows` for two keys, so the parser has not caught such a repeat.
        entries.sort_by(|a, b| (&a.key, a.line).cmp(&(&b.key, b.line)));
        if let Some([first, again]) = entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
            let key = quote(&again.key);
            let cause = format!("{key} is already set on line {}", first.line);
            return Err(Fault::new(cause, "Remove one of the two.").at(again.line));
        }
        entries.sort_by_key(|entry| entry.line);
        Ok(entries)
    }

    fn entry(&self, key: &str, offset: usize, value: &DeValue) -> Result<Entry, Fault> {
        let value = match value {
            DeValue::String(text) => Value::Scalar(text.trim().to_owned()),
            DeValue::Integer(number) => {
                let decimal = i64::from_str_radix(number.as_str(), number.radix());
                Value::Scalar(decimal.map_or(number.as_str().into(), |value| value.to_string()))
            }
            DeValue::Float(number) => Value::Scalar(number.as_str().to_owned()),
            DeValue::Boolean(flag) => Value::Scalar(flag.to_string()),
            DeValue::Datetime(moment) => Value::Scalar(moment.to_string()),
            DeValue::Table(table) => Value::Table(self.entries(table)?),
            DeValue::Array(items) => {
                let mut list = Vec::new();
                for item in items {
                    list.push(self.entry(key, item.span().start, item.get_ref())?);
                }
                Value::List(list)
            }
        };
        Ok(Entry {
            key: key.to_owned(),
            line: self.line_at(offset),
            value,
        })
    }
}

impl Entry {
    pub fn table(&self) -> Result<&[Entry], Fault> {
        let key = &self.key;
        match &self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.wrong(&format!("a table: a line [{key}] with its keys below"))),
        }
    }

    /// The items of a list. A single value counts as a list of one.
    pub fn items(&self) -> &[Entry] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self, range: RangeInclusive<usize>) -> Result<usize, Fault> {
        let text = self.text().unwrap_or("");
        let (min, max) = (range.start(), range.end());
        match text.strip_suffix(".0").unwrap_or(text).parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.wrong(&format!("a whole number from {min} to {max}"))),
        }
    }

    pub fn switch(&self) -> Result<bool, Fault> {
        match self.text().map(str::to_lowercase).as_deref() {
            Some("true" | "yes" | "on" | "1") => Ok(true),
            Some("false" | "no" | "off" | "0") => Ok(false),
            _ => Err(self.wrong("true or false")),
        }
    }

    /// The fault for a value that is not what `wanted` describes.
    pub fn wrong(&self, wanted: &str) -> Fault {
        let found = match &self.value {
            Value::Scalar(text) => quote(text),
            Value::List(_) => "a list".into(),
            Value::Table(_) => "a table".into(),
        };
        let cause = format!("`{}` cannot be {found}", self.key);
        Fault::new(cause, format!("Use {wanted}.")).at(self.line)
    }

    /// The warning for a key that is none of `known`.
    pub fn unknown(&self, known: &[&str]) -> Fault {
        let cause = format!("the unknown key {} is ignored", quote(&self.key));
        Fault::new(cause, suggest(&self.key, known)).at(self.line)
    }
}
