//! Two logistic regressions over one set of features. `train/features.py` must change with this file.

use super::clause::{Clause, Word};
use super::measures::{NEAR, Talk, WIDE};

/// Rows of a feature's key and its two weights, sorted by key, and read where they lie.
static WEIGHTS: &[u8] = include_bytes!("weights.bin");
const BIAS: u32 = u32::MAX;
const MEASURE_VALUE: f32 = 0.25;
/// As many as a key has room for.
const WORD_IDS: u32 = 1 << 10;

/// The log-odds that a clause gives a decision, and that it gives a task.
type Scores = [f32; 2];

#[derive(Clone, Copy)]
enum Group {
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
    fn key(self, first: u32, second: u32) -> u32 {
        (self as u32) << 20 | first << 10 | second
    }
}

/// The weights of single words laid out by word, so that a window of clauses is read without sorting or searching.
struct Windows {
    /// For a clause's own words, and for those before, after and around it.
    weights: [Vec<Scores>; 4],
    /// For each word, the last window that counted it.
    counted_in: Vec<usize>,
    window: usize,
}

impl Windows {
    fn new() -> Self {
        let by_word = |group: Group| (0..WORD_IDS).map(|id| weights(group.key(id, 0))).collect();
        let weights = [Group::Word, Group::Before, Group::After, Group::Around].map(by_word);
        Self { weights, counted_in: vec![0; WORD_IDS as usize], window: 0 }
    }

    /// What the words of a clause, and those before, after and around it, add to its scores.
    fn scores(&mut self, talk: &Talk, at: usize) -> Scores {
        let (near, wide) = (at.saturating_sub(NEAR), at.saturating_sub(WIDE));
        let spans = [(at, at + 1), (near, at), (at + 1, at + 1 + NEAR), (wide, at + 1 + WIDE)];
        let mut scores = [0.0; 2];
        for (weights, (start, end)) in self.weights.iter().zip(spans) {
            self.window += 1;
            let (mut sum, mut count) = ([0.0; 2], 0);
            for word in talk.between(start, end).iter().flat_map(|clause| &clause.words) {
                if let Some(counted_in) = self.counted_in.get_mut(word.id as usize)
                    && std::mem::replace(counted_in, self.window) != self.window
                    && let Some(&weights) = weights.get(word.id as usize)
                {
                    add(&mut sum, weights, 1.0);
                    count += 1;
                }
            }
            add(&mut scores, sum, share(count));
        }
        scores
    }
}

/// Every clause's score as a decision, and as a task.
pub(super) fn scores(clauses: &[Clause]) -> [Vec<f32>; 2] {
    let (talk, mut windows) = (Talk::new(clauses), Windows::new());
    let score = |(at, clause)| <(f32, f32)>::from(score(&talk, &mut windows, at, clause));
    <(Vec<f32>, Vec<f32>)>::from_iter(clauses.iter().enumerate().map(score)).into()
}

fn score(talk: &Talk, windows: &mut Windows, at: usize, clause: &Clause) -> Scores {
    if !clause.says_something() {
        return [f32::NEG_INFINITY; 2];
    }
    let own = || clause.words.iter();
    let edged = || [Word::EDGE].iter().chain(own()).chain([Word::EDGE].iter());
    let near_pairs = (1..=NEAR).flat_map(|gap| own().zip(own().skip(gap)));
    let runs = edged().zip(own()).zip(edged().skip(2));
    let bags: [Vec<u32>; 4] = [
        edged().zip(edged().skip(1)).map(|(first, second)| Group::Pair.key(first.id, second.id)).collect(),
        own().map(|word| Group::Kin.key(word.family, 0)).collect(),
        near_pairs.map(|(first, second)| Group::KinPair.key(first.family, second.family)).collect(),
        runs.map(|((a, b), c)| Group::KinRun.key(0, (a.family * 100 + b.family) * 100 + c.family)).collect(),
    ];

    let mut scores = windows.scores(talk, at);
    add(&mut scores, weights(BIAS), 1.0);
    for mut keys in bags {
        keys.sort_unstable();
        keys.dedup();
        let value = share(keys.len());
        keys.into_iter().for_each(|key| add(&mut scores, weights(key), value));
    }
    for (which, (count, steps)) in (0..).zip(talk.measures(at, clause)) {
        for (step, _) in (0..).zip(steps).filter(|(_, least)| count >= **least) {
            add(&mut scores, weights(Group::Measure.key(which, step)), MEASURE_VALUE);
        }
    }
    scores
}

/// The value of each feature in a bag of `count`.
fn share(count: usize) -> f32 {
    ((count + 4) as f32).sqrt().recip()
}

fn add([decision, task]: &mut Scores, [for_decision, for_task]: Scores, value: f32) {
    *decision += for_decision * value;
    *task += for_task * value;
}

fn weights(key: u32) -> Scores {
    let (rows, _) = WEIGHTS.as_chunks::<4>().0.as_chunks::<3>();
    let found = rows.binary_search_by_key(&key, |[key, ..]| u32::from_le_bytes(*key));
    found
        .ok()
        .and_then(|at| rows.get(at))
        .map_or([0.0; 2], |&[_, decision, task]| [decision, task].map(f32::from_le_bytes))
}
