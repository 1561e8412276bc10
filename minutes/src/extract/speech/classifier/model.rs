//! Two logistic regressions over one set of features.

use super::clause::Clause;
use super::features::{Features, Group, WORD_IDS};

/// Rows of a feature's key and its two weights, sorted by key, and read where they lie.
static WEIGHTS: &[u8] = include_bytes!("weights.bin");
const BIAS: u32 = u32::MAX;

/// The log-odds that a clause gives a decision, and that it gives a task.
type Scores = [f32; 2];

/// Every clause's score as a decision, and as a task.
pub(super) fn scores(clauses: &[Clause]) -> [Vec<f32>; 2] {
    let (mut features, by_word) = (Features::new(clauses), ByWord::new());
    let score = |(at, clause)| {
        if !Clause::says_something(clause) {
            return (f32::NEG_INFINITY, f32::NEG_INFINITY);
        }
        let mut scores = weights(BIAS);
        features.of(at, clause, |group, keys, value| {
            keys.iter()
                .for_each(|&key| add(&mut scores, by_word.get(group, key).unwrap_or_else(|| weights(key)), value));
        });
        scores.into()
    };
    <(Vec<f32>, Vec<f32>)>::from_iter(clauses.iter().enumerate().map(score)).into()
}

/// Most features are single words, so their weights are laid out by group and word, and need no search.
struct ByWord(Vec<Vec<Scores>>);

impl ByWord {
    fn new() -> Self {
        let mut groups = Vec::new();
        for group in Group::OF_WORDS {
            groups.resize(group as usize, Vec::new());
            groups.push((0..WORD_IDS).map(|id| weights(group.key(id, 0))).collect());
        }
        Self(groups)
    }

    fn get(&self, group: Group, key: u32) -> Option<Scores> {
        self.0.get(group as usize)?.get((key / WORD_IDS % WORD_IDS) as usize).copied()
    }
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
