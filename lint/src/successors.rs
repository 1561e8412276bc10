//! The records that hold in place of another. Each link of a chain is followed once, however many ask.

use std::hash::Hash;

use foldhash::HashMap;

pub(crate) struct Successors<K>(HashMap<K, Vec<K>>);

impl<K: Clone + Hash + Ord> Successors<K> {
    pub fn new() -> Self {
        Self(HashMap::default())
    }

    /// `replaced_by` gives the direct successors of a record, or `None` if it holds.
    pub fn of(&mut self, start: &K, replaced_by: impl Fn(&K) -> Option<Vec<K>>) -> &[K] {
        let mut pending = vec![(start.clone(), None::<Vec<K>>)];
        while let Some((record, later)) = pending.pop() {
            if let Some(later) = later {
                let mut ends: Vec<K> = later.iter().filter_map(|next| self.0.get(next)).flatten().cloned().collect();
                ends.sort_unstable();
                ends.dedup();
                self.0.insert(record, ends);
            } else if !self.0.contains_key(&record) {
                let later = replaced_by(&record);
                self.0.insert(record.clone(), Vec::from_iter(later.is_none().then(|| record.clone())));
                if let Some(later) = later {
                    pending.push((record, Some(later.clone())));
                    pending.extend(later.into_iter().map(|next| (next, None)));
                }
            }
        }
        self.0.get(start).map_or(&[], Vec::as_slice)
    }
}
