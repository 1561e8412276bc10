//! How alike texts are. There is one measure: the Dice coefficient of their terms, from 0 to 1.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::words::{Cutter, Word, telling_words};

/// How many of a text's rarest words lead to candidates, and how many candidates each may bring.
const LEADS: usize = 4;
const PER_LEAD: usize = 50;

/// The distinct terms of one text, to compare with another's. Collect it from terms that were cut in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms<T = String>(BTreeSet<T>);

impl Terms {
    /// The terms that search would find `text` by.
    pub fn of(text: &str) -> Self {
        let mut terms = BTreeSet::new();
        Cutter::default().each_term(text, |term| _ = terms.insert(term.to_string()));
        Self(terms)
    }
}

impl<T: Ord> Terms<T> {
    /// How many terms both have.
    pub fn shared(&self, other: &Self) -> usize {
        self.0.intersection(&other.0).count()
    }

    /// How alike the two are.
    pub fn likeness(&self, other: &Self) -> f32 {
        dice(self.shared(other), self.len() + other.len())
    }

    /// The share of its terms that `other` has.
    pub fn share_in(&self, other: &Self) -> f32 {
        self.shared(other) as f32 / self.len().max(1) as f32
    }
}

impl<T: Ord> FromIterator<T> for Terms<T> {
    fn from_iter<I: IntoIterator<Item = T>>(terms: I) -> Self {
        Self(terms.into_iter().collect())
    }
}

impl<T> std::ops::Deref for Terms<T> {
    type Target = BTreeSet<T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[inline]
fn dice(shared: usize, in_all: usize) -> f32 {
    2.0 * shared as f32 / in_all.max(1) as f32
}

/// Finds short texts that share most of their terms, in time that grows with the texts and not with their pairs.
pub struct Likeness<T> {
    cutter: std::cell::RefCell<Cutter>,
    /// The words of the texts that will be asked about. No other word can make a match.
    numbers: HashMap<Box<str>, u32>,
    holders: Vec<Vec<u32>>,
    /// Each known text's numbered words, its count of words, and what it stands for.
    known: Vec<(Vec<u32>, usize, T)>,
}

impl<T: Copy> Likeness<T> {
    /// Prepares to be asked about these texts, and no others.
    pub fn for_texts<'a>(asked: impl Iterator<Item = &'a str>) -> Self {
        let (mut cutter, mut numbers) = (Cutter::default(), HashMap::default());
        for text in asked {
            cutter.each_term(text, |term| {
                if !numbers.contains_key(term) {
                    numbers.insert(term.into(), numbers.len() as u32);
                }
            });
        }
        Self { cutter: cutter.into(), holders: vec![Vec::new(); numbers.len()], numbers, known: Vec::new() }
    }

    fn numbered(&self, text: &str) -> (Vec<u32>, usize) {
        let (mut words, mut others) = (Vec::new(), 0);
        self.cutter.borrow_mut().each_term(text, |term| match self.numbers.get(term) {
            Some(&number) => words.push(number),
            None => others += 1,
        });
        words.sort_unstable();
        words.dedup();
        let count = words.len() + others;
        (words, count)
    }

    /// Makes a text known, as standing for `item`.
    pub fn add(&mut self, text: &str, item: T) {
        let (words, count) = self.numbered(text);
        if words.len() * 3 >= count {
            words.iter().for_each(|&word| self.holders[word as usize].push(self.known.len() as u32));
            self.known.push((words, count, item));
        }
    }

    /// The known texts whose likeness to `text` is `at_least`, the most alike first.
    pub fn like(&self, text: &str, at_least: f32) -> Vec<(f32, T)> {
        let (words, count) = self.numbered(text);
        let mut leads: Vec<&Vec<u32>> = words.iter().map(|&word| &self.holders[word as usize]).collect();
        leads.retain(|holders| !holders.is_empty());
        leads.sort_by_key(|holders| holders.len());
        let mut candidates: Vec<u32> =
            leads.iter().take(LEADS).flat_map(|holders| holders.iter().rev().take(PER_LEAD).copied()).collect();
        candidates.sort_unstable();
        candidates.dedup();
        let compare = |&candidate: &u32| {
            let (theirs, their_count, item) = &self.known[candidate as usize];
            let shared = theirs.iter().filter(|word| words.binary_search(word).is_ok()).count();
            (dice(shared, count + their_count), *item)
        };
        let mut alike: Vec<_> = candidates.iter().map(compare).filter(|(likeness, _)| *likeness >= at_least).collect();
        alike.sort_by(|a, b| b.0.total_cmp(&a.0));
        alike
    }
}

/// How many of the telling words of `part` also stand in `whole`, and how many it has. Word forms count as one.
pub fn shared_words(part: &str, whole: &str) -> (usize, usize) {
    let mut present = foldhash::HashSet::default();
    Cutter::default().each_term(whole, |term| _ = present.insert(term.to_string()));
    let words = telling_words(part);
    let found = |word: &&Word| {
        2 * word.pieces.iter().filter(|piece| piece.iter().any(|(term, _)| present.contains(term))).count()
            > word.pieces.len()
    };
    (words.iter().filter(found).count(), words.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_and_a_search_among_many_agree() {
        let (asked, known) = ("Large quotes need sign-off", "Every quote needs a sign-off");
        let mut many = Likeness::for_texts([asked].into_iter());
        many.add(known, 1);
        many.add("회의는 월요일에 한다", 2);
        assert_eq!(Terms::of(asked).likeness(&Terms::of(known)), 0.8);
        assert_eq!(many.like(asked, 0.1), [(0.8, 1)]);
        assert_eq!(Terms::of("").likeness(&Terms::of("")), 0.0);
    }
}
