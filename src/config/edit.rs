//! Changes one key in the text of a config file. Every other byte stays where it is.
//!
//! The toml_edit crate would not do: it reorders dotted keys, and adds a missing last line end.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Config, Setting};
use crate::text::Fault;
use crate::text::loose_toml::standard_key;

/// The text of a config file with one setting changed, or added if it was not there.
pub fn with_setting(text: &str, setting: Setting) -> Result<String, Fault> {
    // The file may have been edited since it was loaded. A broken one is reported, not rewritten.
    Config::default().updated_by(text, &mut Vec::new())?;
    let edited = if let Some(place) = place_of(text, setting) {
        let (before, after) = (&text[..place.start], &text[place.end..]);
        format!("{before}{}{after}", setting.value())
    } else {
        // There are none if the text was read only by forgiving it, as with curly quotes.
        let mut candidates = additions(text, setting).into_iter().flatten();
        let valid = candidates.find(|candidate| place_of(candidate, setting).is_some());
        valid.ok_or_else(|| Fault::new("it is not standard TOML", "Change it in an editor."))?
    };
    Config::default().updated_by(&edited, &mut Vec::new())?;
    Ok(edited)
}

fn find<'a, 'i>(
    table: &'a DeTable<'i>,
    key: &str,
) -> Option<(&'a Spanned<DeString<'i>>, &'a Spanned<DeValue<'i>>)> {
    let mut entries = table.iter();
    entries.find(|(written, _)| standard_key(written.get_ref()) == key)
}

/// Where the setting's value is written, if the text is valid and has it.
fn place_of(text: &str, setting: Setting) -> Option<Range<usize>> {
    let document = DeTable::parse(text).ok()?;
    let (_, table) = find(document.get_ref(), setting.table())?;
    let (_, value) = find(table.get_ref().as_table()?, setting.key())?;
    Some(value.span())
}

/// Several tries at adding the setting to the text, one for each way in which its table may be
/// written: inline, under a heading, with dotted keys, or not at all. The caller takes the first
/// that is valid TOML and holds the setting.
fn additions(text: &str, setting: Setting) -> Option<Vec<String>> {
    let document = DeTable::parse(text).ok()?;
    let pair = format!("{} = {}", setting.key(), setting.value());
    let insert = |at: usize, new: String| format!("{}{new}{}", &text[..at], &text[at..]);

    let mut candidates = Vec::new();
    let mut name = setting.table();
    if let Some((key, table)) = find(document.get_ref(), name) {
        name = &text[key.span()];
        let values = table.get_ref().as_table()?.values();
        let values = values.filter(|value| !value.get_ref().is_table());
        let last_end = values.map(|value| value.span().end).max();
        if text[table.span()].starts_with('{') {
            let start = table.span().start + 1;
            candidates.extend(last_end.map(|end| insert(end, format!(", {pair}"))));
            candidates.push(insert(start, format!(" {pair} ")));
            candidates.push(insert(start, format!(" {pair},")));
        }
        let last = last_end.unwrap_or(key.span().end);
        let line_end = text[last..].find('\n').map_or(text.len(), |at| last + at);
        candidates.push(insert(line_end, format!("\n{pair}")));
        candidates.push(insert(line_end, format!("\n{name}.{pair}")));
    }
    let is_ended = text.is_empty() || text.ends_with('\n');
    let last_line_end = if is_ended { "" } else { "\n" };
    let gap = if text.trim().is_empty() { "" } else { "\n" };
    candidates.push(format!("{text}{last_line_end}{gap}[{name}]\n{pair}\n"));
    Some(candidates)
}
