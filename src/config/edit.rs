//! Changes one key in the text of a config file. Every other byte stays where it is.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Config, Setting};
use crate::text::Fault;
use crate::text::loose_toml::standard_key;

pub fn with_setting(text: &str, setting: Setting) -> Result<String, Fault> {
    // The file may have been edited since it was loaded. A broken one is reported, not rewritten.
    Config::default().updated_by(text, &mut Vec::new())?;
    let not_editable = || Fault::new("it is not standard TOML", "Change it in an editor.");
    let edited = match place_of(text, setting) {
        Some(place) => format!(
            "{}{}{}",
            &text[..place.start],
            setting.value(),
            &text[place.end..]
        ),
        None => {
            let mut candidates = additions(text, setting)
                .ok_or_else(not_editable)?
                .into_iter();
            candidates
                .find(|candidate| place_of(candidate, setting).is_some())
                .ok_or_else(not_editable)?
        }
    };
    Config::default().updated_by(&edited, &mut Vec::new())?;
    Ok(edited)
}

fn find<'a, 'i>(
    table: &'a DeTable<'i>,
    key: &str,
) -> Option<(&'a Spanned<DeString<'i>>, &'a Spanned<DeValue<'i>>)> {
    table
        .iter()
        .find(|(own, _)| standard_key(own.get_ref()) == key)
}

/// Where the setting's value is written, if the text is valid and has it.
fn place_of(text: &str, setting: Setting) -> Option<Range<usize>> {
    let document = DeTable::parse(text).ok()?;
    let (_, table) = find(document.get_ref(), setting.table())?;
    let (_, value) = find(table.get_ref().as_table()?, setting.key())?;
    Some(value.span())
}

/// The text with the setting added, once for each way in which its table may be written: inline,
/// under a heading, with dotted keys, or not at all. Only the right way gives valid TOML that has it.
fn additions(text: &str, setting: Setting) -> Option<Vec<String>> {
    let document = DeTable::parse(text).ok()?;
    let pair = format!("{} = {}", setting.key(), setting.value());
    let insert = |at: usize, new: String| format!("{}{new}{}", &text[..at], &text[at..]);
    let line_end = |at: usize| {
        text[at..]
            .find('\n')
            .map_or(text.len(), |length| at + length)
    };

    let mut candidates = Vec::new();
    let mut name = setting.table();
    if let Some((key, table)) = find(document.get_ref(), name) {
        name = &text[key.span()];
        let values = table
            .get_ref()
            .as_table()?
            .values()
            .filter(|value| !value.get_ref().is_table());
        let last_end = values.map(|value| value.span().end).max();
        if text[table.span()].starts_with('{') {
            let start = table.span().start + 1;
            candidates.extend(last_end.map(|end| insert(end, format!(", {pair}"))));
            candidates.extend([
                insert(start, format!(" {pair} ")),
                insert(start, format!(" {pair},")),
            ]);
        }
        let end = line_end(last_end.unwrap_or(key.span().end));
        candidates.extend([
            insert(end, format!("\n{pair}")),
            insert(end, format!("\n{name}.{pair}")),
        ]);
    }
    let last_line_end = if text.is_empty() || text.ends_with('\n') {
        ""
    } else {
        "\n"
    };
    let gap = if text.trim().is_empty() { "" } else { "\n" };
    candidates.push(format!("{text}{last_line_end}{gap}[{name}]\n{pair}\n"));
    Some(candidates)
}
