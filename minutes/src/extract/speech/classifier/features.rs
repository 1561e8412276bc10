//! What the model sees of a clause. Scoring and training both take it from here.

use super::clause::{Clause, Word};
use super::measures::{NEAR, Talk, WIDE};

const MEASURE_VALUE: f32 = 0.25;
/// As many as a key has room for.
pub(super) const WORD_IDS: u32 = 1 << 10;

/// A kind of feature. Its number is the top of each of its keys.
#[derive(Clone, Copy, Debug)]
pub(super) enum Group {
    Word,
    Pair,
    Before,
    After,
    Around,
    Measure,
    Kin,
    KinPair,
    KinRun,
}

impl Group {
    /// Those that count single words: a clause's own, and those before, after and around it.
    pub const OF_WORDS: [Self; 4] = [Self::Word, Self::Before, Self::After, Self::Around];

    pub fn key(self, first: u32, second: u32) -> u32 {
        (self as u32) << 20 | first << 10 | second
    }
}

/// The features of a conversation's clauses.
pub(super) struct Features<'a> {
    talk: Talk<'a>,
    /// For each word, the last window that counted it, so that a window of clauses is read without sorting.
    counted_in: Vec<usize>,
    window: usize,
}

impl<'a> Features<'a> {
    pub fn new(clauses: &'a [Clause<'a>]) -> Self {
        Self { talk: Talk::new(clauses), counted_in: vec![0; WORD_IDS as usize], window: 0 }
    }

    /// Gives `take` each group of one clause: the keys, each once, and the value that they all have.
    pub fn of(&mut self, at: usize, clause: &'a Clause<'a>, mut take: impl FnMut(Group, &[u32], f32)) {
        let (near, wide) = (at.saturating_sub(NEAR), at.saturating_sub(WIDE));
        let spans = [(at, at + 1), (near, at), (at + 1, at + 1 + NEAR), (wide, at + 1 + WIDE)];
        let mut keys = Vec::new();
        for (group, (start, end)) in Group::OF_WORDS.into_iter().zip(spans) {
            self.window += 1;
            keys.clear();
            for word in self.talk.between(start, end).iter().flat_map(|clause| &clause.words) {
                if let Some(counted_in) = self.counted_in.get_mut(word.id as usize)
                    && std::mem::replace(counted_in, self.window) != self.window
                {
                    keys.push(group.key(word.id, 0));
                }
            }
            take(group, &keys, share(keys.len()));
        }
        for (group, mut keys) in sequences(clause) {
            keys.sort_unstable();
            keys.dedup();
            take(group, &keys, share(keys.len()));
        }
        keys.clear();
        for (which, (count, steps)) in (0..).zip(self.talk.measures(at, clause)) {
            let reached = (0..).zip(steps).filter(|(_, least)| count >= **least);
            keys.extend(reached.map(|(step, _)| Group::Measure.key(which, step)));
        }
        take(Group::Measure, &keys, MEASURE_VALUE);
    }
}

/// A clause's pairs of words, and its families of words alone, in pairs and in threes.
fn sequences(clause: &Clause) -> [(Group, Vec<u32>); 4] {
    let own = || clause.words.iter();
    let edged = || [Word::EDGE].iter().chain(own()).chain([Word::EDGE].iter());
    let pairs = edged().zip(edged().skip(1)).map(|(first, second)| Group::Pair.key(first.id, second.id));
    let near_pairs = (1..=NEAR).flat_map(|gap| own().zip(own().skip(gap)));
    let runs = edged().zip(own()).zip(edged().skip(2));
    let runs = runs.map(|((a, b), c)| Group::KinRun.key(0, (a.family * 100 + b.family) * 100 + c.family));
    [
        (Group::Pair, pairs.collect()),
        (Group::Kin, own().map(|word| Group::Kin.key(word.family, 0)).collect()),
        (Group::KinPair, near_pairs.map(|(first, second)| Group::KinPair.key(first.family, second.family)).collect()),
        (Group::KinRun, runs.collect()),
    ]
}

/// The value of each feature in a bag of `count`.
fn share(count: usize) -> f32 {
    ((count + 4) as f32).sqrt().recip()
}
