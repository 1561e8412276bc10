//! Finds short texts that share most of their words, in time that grows with the texts and not with their pairs.

use foldhash::HashMap;

use super::words::Cutter;

/// How many of a text's rarest words lead to candidates, and how many candidates each may bring.
const LEADS: usize = 4;
const PER_LEAD: usize = 50;

pub(crate) struct Likeness<T> {
    cutter: std::cell::RefCell<Cutter>,
    /// The words of the texts that will be asked about. No other word can make a match.
    numbers: HashMap<Box<str>, u32>,
    holders: Vec<Vec<u32>>,
    /// Each known text's numbered words, its count of words, and what it stands for.
    known: Vec<(Vec<u32>, usize, T)>,
}

impl<T: Copy> Likeness<T> {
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

    pub fn add(&mut self, text: &str, item: T) {
        let (words, count) = self.numbered(text);
        if words.len() * 3 >= count {
            words.iter().for_each(|&word| self.holders[word as usize].push(self.known.len() as u32));
            self.known.push((words, count, item));
        }
    }

    /// The known texts whose Dice coefficient with `text` is `at_least`, the most alike first.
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
            (2.0 * shared as f32 / (count + their_count) as f32, *item)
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
    let words = super::plan::words(part);
    let found = |word: &&super::plan::Word| {
        2 * word.pieces.iter().filter(|piece| piece.iter().any(|(term, _)| present.contains(term))).count()
            > word.pieces.len()
    };
    (words.iter().filter(found).count(), words.len())
}
