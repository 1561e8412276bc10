//! Chooses the records that a judge compares some sentences with.

use std::collections::BTreeSet;

use super::aids::{Case, Offered};
use super::guess::Neighbours;
use super::known::Known;

pub(super) const SENTENCES_A_CASE: usize = 20;
/// Beside the nearest of each sentence, a case is topped up to so many former decisions, the latest first.
const FORMER: usize = 16;
/// How many former decisions, and how many valid ones, a sentence brings by its words and again by its meaning.
const NEAREST: usize = 2;

/// The case, and the place among the known decisions of each of its records.
pub(super) fn case<'a>(known: &'a Known, sentences: &[(&'a str, &Neighbours)]) -> (Case<'a>, Vec<usize>) {
    let nearest = |holds: bool| -> BTreeSet<usize> {
        let wanted = move |place: &usize| known.entries[*place].holds() == holds;
        let of_one = |(_, near): &(&str, &Neighbours)| -> Vec<usize> {
            let by_words = near.by_words.iter().map(|it| it.place).filter(wanted).take(NEAREST);
            by_words.chain(near.by_meaning.iter().map(|it| it.place).filter(wanted).take(NEAREST)).collect()
        };
        sentences.iter().flat_map(of_one).collect()
    };
    let (mut former, valid) = (nearest(false), nearest(true));
    // The wording that a sentence states may be further off than what replaced it.
    let replaced = |&place: &usize| known.entries[place].record.supersedes.iter().filter_map(|id| known.place(id));
    let earlier: Vec<usize> = valid.iter().chain(&former).flat_map(replaced).collect();
    let others = earlier.into_iter().chain((0..known.entries.len()).rev());
    for place in others.filter(|&place| !known.entries[place].holds()) {
        if former.len() >= FORMER {
            break;
        }
        former.insert(place);
    }
    let successors = former.iter().flat_map(|&place| known.successors(place));
    let places: BTreeSet<usize> = successors.chain(&former).chain(&valid).copied().collect();
    let places = Vec::from_iter(places);
    let offer = |&place: &usize| {
        let entry = &known.entries[place];
        let successors = known.successors(place).iter().filter_map(|it| places.binary_search(it).ok()).collect();
        Offered { text: entry.wording(), holds: entry.holds(), successors, rejected: &entry.record.content.rejected }
    };
    let case = Case {
        sentences: sentences.iter().map(|(text, _)| *text).collect(),
        records: places.iter().map(offer).collect(),
    };
    (case, places)
}
