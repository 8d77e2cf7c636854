//! Changes one key in the text of a config file, and nothing else.

use toml_edit::{DocumentMut, Item, TableLike};

use super::{Config, Setting};
use crate::text::Fault;
use crate::text::loose_toml::standard_key;

pub fn with_setting(text: &str, setting: Setting) -> Result<String, Fault> {
    // The file may have been edited since it was loaded. A broken one is reported, not rewritten.
    Config::parse(text, &mut Vec::new())?;
    let not_editable = || Fault::new("it is not standard TOML", "Change it in an editor.");
    let mut document: DocumentMut = text.parse().map_err(|_| not_editable())?;

    let name = spelling(document.as_table(), setting.table());
    if !document.contains_key(&name) {
        // A new table would be put above any comment that ends the file.
        let gap = if text.trim().is_empty() { "" } else { "\n" };
        let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        return with_setting(&format!("{text}{line_end}{gap}[{name}]\n"), setting);
    }
    let table =
        document.get_mut(&name).and_then(Item::as_table_like_mut).ok_or_else(not_editable)?;
    let key = spelling(table, setting.key());
    let mut value = setting.value();
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, value.into())),
    }
    let edited = document.to_string();
    Config::parse(&edited, &mut Vec::new())?;
    Ok(edited)
}

/// The key as the file spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| standard_key(own) == key).unwrap_or(key).to_owned()
}
