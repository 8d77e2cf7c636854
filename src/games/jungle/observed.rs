//! The list of observed animals, and the game's own sort.

use std::collections::VecDeque;
use std::sync::Arc;

use super::name::Name;
use crate::text::fold;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Observed {
    entries: Vec<Sighting>,
    /// How many entries at the start are in order, from the last sort.
    sorted_count: usize,
    latest: Option<Name>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Sighting {
    name: Name,
    /// The name without letter case or accents, which is what the sort compares.
    key: Arc<str>,
}

impl Observed {
    pub fn add(&mut self, name: Name) {
        self.latest = Some(name.clone());
        let key = fold(name.as_str()).into();
        self.entries.push(Sighting { name, key });
    }

    /// A selection sort, because sorting by hand is one of this game's rules: it takes out the
    /// smallest entry again and again.
    pub fn sort(&mut self) {
        let mut unsorted = VecDeque::from(std::mem::take(&mut self.entries));
        let mut in_order = self.sorted_count;
        while !unsorted.is_empty() {
            // Of the entries that are in order already, only the first can be the smallest.
            // Skipping the rest keeps a world of thousands quick to sort a second time.
            let mut smallest = 0;
            for candidate in in_order..unsorted.len() {
                if unsorted[candidate].key < unsorted[smallest].key {
                    smallest = candidate;
                }
            }
            if smallest < in_order {
                in_order -= 1;
            }
            self.entries.extend(unsorted.remove(smallest));
        }
        self.sorted_count = self.entries.len();
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn latest(&self) -> Option<&Name> {
        self.latest.as_ref()
    }

    pub fn contains(&self, name: &Name) -> bool {
        self.names().any(|own| own == name)
    }

    /// The names as the list shows them: the sorted ones first, and then any seen since the sort.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.entries.iter().map(|entry| &entry.name)
    }
}
