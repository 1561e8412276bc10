//! Finds the names that are one edit from a word, however many there are.
//!
//! Two words are that close only if they become the same when at most one letter is left out of each.

use std::hash::BuildHasher;
use std::ops::Range;

use canon_text::script::is_hangul_syllable;
use foldhash::{HashMap, HashSet};
use unicode_normalization::char::decompose_canonical;

/// Where a name is nearly written, and the names that it is near.
pub(crate) type Miss<'a> = (Range<usize>, Vec<&'a str>);

/// No name is longer, so no longer word is looked up.
const LONGEST: usize = 64;
const FIRST_CJK: char = '\u{3001}';

#[derive(Default)]
pub(super) struct Near {
    names: Vec<String>,
    /// From the hash of a shortened name to its latest entry in `chain`.
    shortened: HashMap<u64, usize>,
    /// A name, and the entry before it with the same hash.
    chain: Vec<(usize, Option<usize>)>,
    added: HashSet<u64>,
    known: HashSet<u64>,
    /// The first and the last characters of Korean and Japanese names. One edit leaves one of the two.
    firsts: HashSet<char>,
    lasts: HashSet<char>,
}

impl Near {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn add(&mut self, name: &str) {
        let letters = letters(name);
        let hash = self.known.hasher().hash_one(&letters);
        self.known.insert(hash);
        if letters.len() <= LONGEST && self.added.insert(hash) {
            self.firsts.extend(name.chars().next());
            self.lasts.extend(name.chars().next_back());
            for key in keys(&letters) {
                self.chain.push((self.names.len(), self.shortened.insert(key, self.chain.len())));
            }
            self.names.push(name.into());
        }
    }

    /// Takes a word as right, without looking for misses of it.
    pub fn accept(&mut self, word: &str) {
        self.known.insert(self.hash(word));
    }

    pub fn knows(&self, word: &str) -> bool {
        self.known.contains(&self.hash(word))
    }

    /// The names that are one letter, jamo or kanji from `word`, or have two of them swapped. None, if it is known.
    pub fn near(&self, word: &str) -> Vec<&str> {
        let has = |set: &HashSet<char>, end: Option<char>| end.is_some_and(|c| c < FIRST_CJK || set.contains(&c));
        if !has(&self.firsts, word.chars().next()) && !has(&self.lasts, word.chars().next_back()) {
            return Vec::new();
        }
        let written = letters(word);
        let mut found = Vec::new();
        for key in keys(&written).take(if written.len() <= LONGEST { usize::MAX } else { 0 }) {
            let entries = std::iter::successors(self.shortened.get(&key).copied(), |&entry| self.chain[entry].1);
            found.extend(entries.map(|entry| self.chain[entry].0));
        }
        if found.is_empty() || self.knows(word) {
            return Vec::new();
        }
        found.sort_unstable();
        found.dedup();
        let names = found.into_iter().map(|index| self.names[index].as_str());
        names.filter(|name| one_edit_apart(&letters(name), &written)).collect()
    }

    fn hash(&self, word: &str) -> u64 {
        self.known.hasher().hash_one(letters(word))
    }
}

/// Lower-case letters and jamo. Spaces do not count: Korean and Japanese names are written with and without one.
fn letters(word: &str) -> Vec<char> {
    let mut letters = Vec::with_capacity(word.len());
    for c in word.chars().filter(|c| !c.is_whitespace()) {
        match c {
            '\0'..='\x7f' => letters.push(c.to_ascii_lowercase()),
            '’' => letters.push('\''),
            _ if is_hangul_syllable(c) => decompose_canonical(c, |jamo| letters.push(jamo)),
            FIRST_CJK.. => letters.push(c),
            _ => letters.extend(c.to_lowercase()),
        }
    }
    letters
}

/// The hash of the word without each letter in turn, and then whole.
fn keys(letters: &[char]) -> impl Iterator<Item = u64> {
    let mix = |sum: u64, &letter: &char| (sum ^ u64::from(letter)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23);
    (0..=letters.len()).map(move |gap| letters[..gap].iter().chain(letters.iter().skip(gap + 1)).fold(1, mix))
}

fn one_edit_apart(a: &[char], b: &[char]) -> bool {
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[same..], &b[same..]) {
        ([], []) => false,
        ([x, y, a @ ..], [v, w, b @ ..]) if (x, y) == (w, v) && a == b => true,
        (a, b) => a.get(1..) == Some(b) || b.get(1..) == Some(a) || a.get(1..).is_some_and(|a| b.get(1..) == Some(a)),
    }
}
