//! Finds the known name that is one letter, jamo or kanji away from another, without trying them all.

use std::collections::HashMap;

use canon_text::fold::fold;
use canon_text::script::is_japanese_or_mark;
use unicode_normalization::UnicodeNormalization;

/// In letters. Anything longer is no name.
const LONGEST: usize = 60;

pub(super) struct NearMisses {
    spellings: Vec<String>,
    /// Two spellings that are one step apart are the same once each has lost at most one letter.
    by_remainder: HashMap<String, Vec<usize>>,
}

impl NearMisses {
    pub fn among<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let (spellings, mut by_remainder) = (Vec::from_iter(names.map(letters)), HashMap::<_, Vec<_>>::new());
        let mut seen = std::collections::HashSet::new();
        for (place, spelling) in spellings.iter().enumerate().filter(|(_, spelling)| seen.insert(*spelling)) {
            remainders(spelling).for_each(|rest| by_remainder.entry(rest).or_default().push(place));
        }
        Self { spellings, by_remainder }
    }

    /// The place of the first such name.
    pub fn of(&self, name: &str) -> Option<usize> {
        let typed = letters(name);
        let long_enough = typed.chars().count() >= if typed.contains(is_japanese_or_mark) { 2 } else { 4 };
        let is_near = |&place: &usize| strsim::osa_distance(&self.spellings[place], &typed) == 1;
        let first = |rest: String| self.by_remainder.get(&rest)?.iter().copied().find(is_near);
        remainders(&typed).filter(|_| long_enough).filter_map(first).min()
    }
}

fn letters(name: &str) -> String {
    fold(name).nfd().collect()
}

fn remainders(spelling: &str) -> impl Iterator<Item = String> {
    let count = spelling.chars().count();
    let without = |lost| spelling.chars().enumerate().filter(|&(at, _)| at != lost).map(|(_, c)| c).collect();
    (0..=count).filter(move |_| count <= LONGEST).map(without)
}
