//! TOML as people type it: keys in any letter case, numbers in quotes, and a line for each fault.

use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{Fault, MAX_LINE, quote, suggest};

/// Room for a world that is full of animals.
const MOST_TOKENS: usize = 200_000;
const LONGEST_KEY: usize = 200;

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
    check_extent(text)?;
    let mut text = text.to_owned();
    if DeTable::parse(&text).is_err() {
        // Word processors and web pages put these where a person typed the plain ones.
        text = text
            .replace(['“', '”'], "\"")
            .replace(['‘', '’'], "'")
            .replace('\u{a0}', " ");
    }
    let lines = Lines(text.match_indices('\n').map(|(offset, _)| offset).collect());
    let table = DeTable::parse(&text).map_err(|error| {
        let line = lines.at(error.span().map_or(0, |span| span.start));
        let found = quote(text.lines().nth(line - 1).unwrap_or("").trim());
        let cause = format!("{found} is not valid TOML ({})", error.message());
        Fault::new(
            cause,
            "Write each setting once, as `key = value`, with words in quotes.",
        )
        .at(line)
    })?;
    lines.entries(table.get_ref())
}

/// Parsing takes hundreds of bytes for each token, so an absurd file is refused before that.
fn check_extent(text: &str) -> Result<(), Fault> {
    let is_content = |kind| {
        !matches!(
            kind,
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment
        )
    };
    let tokens = Source::new(text)
        .lex()
        .filter(|token| is_content(token.kind()));
    for (count, token) in tokens.enumerate() {
        let cause = if count > MOST_TOKENS {
            "the file has too many keys and values"
        } else if token.span().len() > 4 * MAX_LINE {
            "a key or value is too long"
        } else {
            continue;
        };
        let line = text
            .bytes()
            .take(token.span().start())
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        return Err(Fault::new(cause, "Check that it is the right file.").at(line));
    }
    Ok(())
}

/// The standard spelling of a key.
pub fn standard_key(key: &str) -> String {
    match key.trim().to_lowercase().as_str() {
        "columns" => "cols".into(),
        "column" => "col".into(),
        other => other.into(),
    }
}

/// The offsets of the line ends.
struct Lines(Vec<usize>);

impl Lines {
    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }

    fn entries(&self, table: &DeTable) -> Result<Vec<Entry>, Fault> {
        let mut entries = Vec::new();
        for (key, value) in table {
            if key.get_ref().len() > LONGEST_KEY {
                let cause = format!("the key {} is too long", quote(key.get_ref()));
                return Err(Fault::new(cause, "Check that it is the right file.")
                    .at(self.at(key.span().start)));
            }
            entries.push(self.entry(
                &standard_key(key.get_ref()),
                key.span().start,
                value.get_ref(),
            )?);
        }
        entries.sort_by(|a, b| (&a.key, a.line).cmp(&(&b.key, b.line)));
        if let Some([first, again]) = entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
            let cause = format!(
                "{} is already set on line {}",
                quote(&again.key),
                first.line
            );
            return Err(Fault::new(cause, "Remove one of the two.").at(again.line));
        }
        entries.sort_by_key(|entry| entry.line);
        Ok(entries)
    }

    fn entry(&self, key: &str, offset: usize, value: &DeValue) -> Result<Entry, Fault> {
        let value = match value {
            DeValue::String(text) => Value::Scalar(text.trim().to_owned()),
            DeValue::Integer(number) => Value::Scalar(
                i64::from_str_radix(number.as_str(), number.radix())
                    .map_or_else(|_| number.as_str().to_owned(), |number| number.to_string()),
            ),
            DeValue::Float(number) => Value::Scalar(number.as_str().to_owned()),
            DeValue::Boolean(flag) => Value::Scalar(flag.to_string()),
            DeValue::Datetime(moment) => Value::Scalar(moment.to_string()),
            DeValue::Table(table) => Value::Table(self.entries(table)?),
            DeValue::Array(items) => {
                let items = items
                    .iter()
                    .map(|v| self.entry(key, v.span().start, v.get_ref()));
                Value::List(items.collect::<Result<_, _>>()?)
            }
        };
        Ok(Entry {
            key: key.to_owned(),
            line: self.at(offset),
            value,
        })
    }
}

impl Entry {
    pub fn table(&self) -> Result<&[Entry], Fault> {
        match &self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.wrong(&format!(
                "a table: a line [{}] with its keys below",
                self.key
            ))),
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
        let digits = self
            .text()
            .map(|text| text.strip_suffix(".0").unwrap_or(text));
        let number = digits
            .and_then(|digits| digits.parse().ok())
            .filter(|n| range.contains(n));
        let (min, max) = range.into_inner();
        number.ok_or_else(|| self.wrong(&format!("a whole number from {min} to {max}")))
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
        Fault::new(
            format!("`{}` cannot be {found}", self.key),
            format!("Use {wanted}."),
        )
        .at(self.line)
    }

    /// The warning for a key that is none of `known`.
    pub fn unknown(&self, known: &[&str]) -> Fault {
        let cause = format!("the unknown key {} is ignored", quote(&self.key));
        Fault::new(cause, suggest(&self.key, known)).at(self.line)
    }
}
