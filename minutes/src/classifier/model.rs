//! Two logistic regressions over one set of features. `train/features.py` must change with this file.

use super::clause::{Clause, Word};
use super::measures::{NEAR, Talk, WIDE};

/// Rows of a feature's key and its two weights, sorted by key, and read where they lie.
static WEIGHTS: &[u8] = include_bytes!("weights.bin");
const BIAS: u32 = u32::MAX;
const MEASURE_VALUE: f32 = 0.25;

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
}

impl Group {
    fn key(self, first: u32, second: u32) -> u32 {
        (self as u32) << 20 | first << 10 | second
    }
}

/// Every clause's score as a decision, and as a task.
pub(super) fn scores(clauses: &[Clause]) -> [Vec<f32>; 2] {
    let talk = Talk::new(clauses);
    let pairs = clauses.iter().enumerate().map(|(at, clause)| <(f32, f32)>::from(score(&talk, at, clause)));
    <(Vec<f32>, Vec<f32>)>::from_iter(pairs).into()
}

fn score(talk: &Talk, at: usize, clause: &Clause) -> Scores {
    if !clause.says_something() {
        return [f32::NEG_INFINITY; 2];
    }
    let words = |group: Group, start: usize, end: usize| -> Vec<u32> {
        talk.between(start, end).iter().flat_map(|clause| &clause.words).map(|word| group.key(word.id, 0)).collect()
    };
    let own = || clause.words.iter();
    let pairs = [Word::EDGE].iter().chain(own()).zip(own().chain([Word::EDGE].iter()));
    let near_pairs = (1..=NEAR).flat_map(|gap| own().zip(own().skip(gap)));
    let bags = [
        words(Group::Word, at, at + 1),
        words(Group::Before, at.saturating_sub(NEAR), at),
        words(Group::After, at + 1, at + 1 + NEAR),
        words(Group::Around, at.saturating_sub(WIDE), at + 1 + WIDE),
        pairs.map(|(first, second)| Group::Pair.key(first.id, second.id)).collect(),
        own().map(|word| Group::Kin.key(word.family, 0)).collect(),
        near_pairs.map(|(first, second)| Group::KinPair.key(first.family, second.family)).collect(),
    ];

    let mut scores = weights(BIAS);
    let mut add = |key: u32, value: f32| {
        for (score, weight) in scores.iter_mut().zip(weights(key)) {
            *score += weight * value;
        }
    };
    for mut keys in bags {
        keys.sort_unstable();
        keys.dedup();
        let value = ((keys.len() + 4) as f32).sqrt().recip();
        keys.into_iter().for_each(|key| add(key, value));
    }
    for (which, (count, steps)) in (0..).zip(talk.measures(at, clause)) {
        for (step, _) in (0..).zip(steps).filter(|(_, least)| count >= **least) {
            add(Group::Measure.key(which, step), MEASURE_VALUE);
        }
    }
    scores
}

fn weights(key: u32) -> Scores {
    let (rows, _) = WEIGHTS.as_chunks::<4>().0.as_chunks::<3>();
    let found = rows.binary_search_by_key(&key, |[key, ..]| u32::from_le_bytes(*key));
    found
        .ok()
        .and_then(|at| rows.get(at))
        .map_or([0.0; 2], |&[_, decision, task]| [decision, task].map(f32::from_le_bytes))
}
