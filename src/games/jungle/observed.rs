//! The list of observed animals, and the game's own sort.

use std::sync::{Arc, OnceLock};

use super::name::Name;
use crate::text::fold;

/// Sorting twice gives what the second sort alone would. So the list is put in order only when
/// someone reads it, and replaying a game that sorted a thousand times sorts once.
#[derive(Debug, Clone, Default)]
pub struct Observed {
    in_order_seen: Vec<Name>,
    /// How many had been seen when the player last sorted them.
    sorted_count: usize,
    /// Those in their sorted order. Copies of the game share the work.
    sorted: Arc<OnceLock<Vec<Name>>>,
}

impl Observed {
    pub fn add(&mut self, name: Name) {
        self.in_order_seen.push(name);
    }

    pub fn sort(&mut self) {
        if self.sorted_count < self.len() {
            self.sorted_count = self.len();
            self.sorted = Arc::default();
        }
    }

    pub fn len(&self) -> usize {
        self.in_order_seen.len()
    }

    pub fn latest(&self) -> Option<&Name> {
        self.in_order_seen.last()
    }

    pub fn contains(&self, name: &Name) -> bool {
        self.in_order_seen.contains(name)
    }

    /// The list as the player has it: those that were sorted, and then those seen since.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let (earlier, later) = self.in_order_seen.split_at(self.sorted_count);
        let sorted = self.sorted.get_or_init(|| selection_sort(earlier));
        sorted.iter().chain(later)
    }
}

impl PartialEq for Observed {
    fn eq(&self, other: &Self) -> bool {
        self.names().eq(other.names())
    }
}

impl Eq for Observed {}

/// Sorting by hand is one of this game's rules. Letter case and accents are ignored.
fn selection_sort(names: &[Name]) -> Vec<Name> {
    let mut unsorted: Vec<(String, &Name)> = names
        .iter()
        .map(|name| (fold(name.as_str()), name))
        .collect();
    let mut sorted = Vec::new();
    while !unsorted.is_empty() {
        // Taking the first of equal names keeps them in the order seen.
        let mut smallest = 0;
        for candidate in 1..unsorted.len() {
            if unsorted[candidate].0 < unsorted[smallest].0 {
                smallest = candidate;
            }
        }
        let (_, name) = unsorted.remove(smallest);
        sorted.push(name.clone());
    }
    sorted
}
