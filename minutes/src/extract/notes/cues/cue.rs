//! What a sentence's wording suggests, and how strongly.

use crate::model::ItemKind;

/// The sentence says outright that something was decided or assigned.
pub(super) const STATED: f64 = 0.7;

/// Its grammar suggests so, but ordinary discussion is written the same way.
pub(super) const HINTED: f64 = 0.4;

#[derive(Debug, Clone)]
pub(crate) struct Cue {
    pub kind: ItemKind,
    pub confidence: f64,
    /// The sentence without an opening such as "We agreed to".
    pub reworded: Option<String>,
}

pub(super) fn decision(confidence: f64) -> Option<Cue> {
    Some(Cue { kind: ItemKind::Decision, confidence, reworded: None })
}

pub(super) fn task(confidence: f64) -> Option<Cue> {
    Some(Cue { kind: ItemKind::Task, confidence, reworded: None })
}
