//! The decisions that a sentence may state, and the way to them from its words.

use std::sync::OnceLock;

use canon_log::{Id, Record};
use canon_text::statement::Statement;
use canon_text::words::Cutter;
use foldhash::{HashMap, HashSet};

use super::numerals::in_digits;
use crate::successors::Successors;

/// A term that more decisions have than this leads only to the latest of them, so that the work stays linear.
const MOST_FOR_A_TERM: usize = 64;
/// A sentence is compared with so many valid decisions, and as many former ones.
const MOST_CANDIDATES: usize = 6;

pub(super) struct Entry {
    pub record: Record,
    /// How many terms its wording has.
    size: usize,
    statement: OnceLock<Statement>,
    successors: Vec<usize>,
}

impl Entry {
    pub fn holds(&self) -> bool {
        self.record.status.binds()
    }

    /// What was decided. An imported record's title may only name the subject.
    pub fn wording(&self) -> &str {
        self.record.content.outcome.as_ref().unwrap_or(&self.record.content.title)
    }

    pub fn statement(&self) -> &Statement {
        self.statement.get_or_init(|| Statement::of(&in_digits(self.wording())))
    }
}

/// The valid, superseded and retracted decisions, oldest first.
pub(crate) struct Known {
    pub(super) entries: Vec<Entry>,
    places: HashMap<Id, usize>,
    holders: HashMap<Box<str>, Vec<usize>>,
}

/// A decision that shares words with a sentence.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub place: usize,
    /// About how much of the decision the sentence has, from 0 to 1.
    pub share: f32,
}

impl Known {
    pub fn new(mut records: Vec<Record>) -> Self {
        // Ids are random, and should decide nothing.
        records.sort_by(|a, b| (a.date, &a.content.title).cmp(&(b.date, &b.content.title)));
        let places = records.iter().enumerate().map(|(place, record)| (record.id.clone(), place)).collect();
        let (mut cutter, mut holders) = (Cutter::default(), HashMap::<Box<str>, Vec<usize>>::default());
        let enter = |(place, record): (usize, Record)| {
            let mut entry = Entry { record, size: 0, statement: OnceLock::new(), successors: Vec::new() };
            let mut note = |term: &str| match holders.get_mut(term) {
                Some(holders) => holders.extend((holders.last() != Some(&place)).then_some(place)),
                None => _ = holders.insert(term.into(), vec![place]),
            };
            entry.record.content.rejected.iter().for_each(|text| cutter.each_term(text, &mut note));
            let mut size = 0;
            cutter.each_term(entry.wording(), |term| {
                size += 1;
                note(term);
            });
            entry.size = size;
            entry
        };
        let mut known = Self { entries: records.into_iter().enumerate().map(enter).collect(), places, holders };
        let mut chains = Successors::new();
        for place in 0..known.entries.len() {
            if !known.entries[place].holds() {
                known.entries[place].successors = chains.of(&place, |&place| known.replaced_by(place)).to_vec();
            }
        }
        known
    }

    fn replaced_by(&self, place: usize) -> Option<Vec<usize>> {
        let entry = &self.entries[place];
        (!entry.holds()).then(|| entry.record.superseded_by.iter().filter_map(|id| self.place(id)).collect())
    }

    pub(super) fn place(&self, id: &Id) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// The valid decisions that took this one's place, over any number of steps.
    pub(super) fn successors(&self, place: usize) -> &[usize] {
        &self.entries[place].successors
    }

    /// The decisions of which the sentence has the most, best first.
    pub(super) fn candidates(&self, cutter: &mut Cutter, sentence: &str) -> Vec<Candidate> {
        let (mut shared, mut seen) = (HashMap::<usize, usize>::default(), HashSet::default());
        cutter.each_term(sentence, |term| {
            let holders = self.holders.get_key_value(term).filter(|(term, _)| seen.insert(*term));
            for &place in holders.into_iter().flat_map(|(_, holders)| holders.iter().rev().take(MOST_FOR_A_TERM)) {
                *shared.entry(place).or_default() += 1;
            }
        });
        let share = |place: usize, count: usize| (count as f32 / self.entries[place].size.max(1) as f32).min(1.0);
        let mut all: Vec<_> =
            shared.into_iter().map(|(place, count)| Candidate { place, share: share(place, count) }).collect();
        all.sort_unstable_by(|a, b| b.share.total_cmp(&a.share).then(b.place.cmp(&a.place)));
        let mut counts = [0; 2];
        all.retain(|candidate| {
            let count = &mut counts[usize::from(self.entries[candidate.place].holds())];
            *count += 1;
            *count <= MOST_CANDIDATES
        });
        all.shrink_to_fit();
        all
    }
}
