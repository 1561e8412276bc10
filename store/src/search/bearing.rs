//! Whether two sentences are on one matter.

use canon_text::statement::{Contrast, Statement};

use super::nearest::Near;
use crate::model::{Bearing, Kind};

/// A reviewer is already looking at a proposal, so a hint costs little there.
pub(crate) const FOR_A_PROPOSAL: f32 = 0.52;
/// Among all the pairs of a store, only a closer one is worth a person's time.
pub(crate) const FOR_ANY_PAIR: f32 = 0.6;
/// Many tasks are alike and still separate.
const FOR_A_TASK: f32 = 0.62;

/// How close two sentences are beyond their shared words. Two rules on one subject share words and little else, while a
/// rule in other words shares the rest.
pub(crate) fn beyond_words(later: &Statement, earlier: &Statement, near: &Near) -> Option<f32> {
    let (sentence, whole) = near.sentence.zip(near.whole)?;
    Some((sentence + whole) / 2.0 - later.terms().likeness(earlier.terms()) / 2.0)
}

/// Meaning counts above `bar`, if one is given.
pub(crate) fn bearing(kind: Kind, later: &Statement, earlier: &Statement, near: &Near, bar: Option<f32>) -> Bearing {
    let is_close = |bar: f32| beyond_words(later, earlier, near).is_some_and(|closeness| closeness > bar);
    let (terms, other) = (later.terms(), earlier.terms());
    let changes_it = later.signals_change() && terms.shared(other) >= 2 && terms.likeness(other) >= 0.35;
    match (kind, later.contrast(earlier)) {
        (_, Contrast::Sibling) => Bearing::Sibling,
        (_, Contrast::Repeats) | (Kind::Task, Contrast::Overturns) => Bearing::Repeats,
        (Kind::Task, Contrast::Other) if bar.is_some() && is_close(FOR_A_TASK) => Bearing::Clashes,
        (Kind::Task, _) => Bearing::Beside,
        (_, Contrast::Overturns) => Bearing::Overturns,
        (_, Contrast::Varies) => Bearing::Clashes,
        _ if changes_it || later.gives_up(earlier) || bar.is_some_and(is_close) => Bearing::Clashes,
        _ => Bearing::Beside,
    }
}
