//! The features in the form that `train/train.py` fits.

use serde_json::{Value, json};

use super::clause;
use super::features::Features;
use crate::model::Transcript;

/// For each clause that the model would score: its place among all clauses, its line, and its features by group.
#[doc(hidden)]
pub fn training_rows(transcript: &Transcript) -> Vec<Value> {
    let clauses = clause::split(&transcript.utterances);
    let mut features = Features::new(&clauses);
    let row = |(place, clause)| {
        let mut groups = Vec::new();
        features.of(place, clause, |group, keys, value| {
            groups.push(json!({ "name": format!("{group:?}"), "keys": keys, "value": value }));
        });
        json!({ "place": place, "line": clause.utterance.lines[0], "groups": groups })
    };
    clauses.iter().enumerate().filter(|(_, clause)| clause.says_something()).map(row).collect()
}
