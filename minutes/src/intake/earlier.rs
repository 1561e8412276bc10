//! What has been proposed before, whether it was approved, was rejected or still waits.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use canon_log::{Canon, Content, Id, Kind, Proposal, Store};
use canon_text::fold::{fold, squeeze};
use chrono::NaiveDate;

use super::place::Place;

struct Proposed {
    id: Id,
    kind: Kind,
    /// The quote of a decision or a task; the name of a term or a person.
    mark: String,
    source: String,
    was_rejected: bool,
    /// Whether an item has been taken for it, on a quote that only overlaps.
    is_taken: Cell<bool>,
}

#[derive(Default)]
pub(super) struct History {
    all: Vec<Proposed>,
    by_mark: HashMap<String, Vec<usize>>,
    by_source: HashMap<String, Vec<usize>>,
    withdrawn: HashSet<Id>,
}

impl History {
    pub fn read(store: &Store, canon: &Canon) -> canon_log::Result<Self> {
        let mut history = Self::default();
        for record in canon.records(|kind, _| kind.is_fact() || kind == Kind::Rejection) {
            history.add(&record.id, record.kind, record.content);
        }
        history.note(&store.queue_files()?.proposals);
        Ok(history)
    }

    pub fn note(&mut self, proposals: &[Proposal]) {
        for proposal in proposals {
            proposal.changes.iter().for_each(|change| self.add(&proposal.id, change.kind(), change.content()));
        }
    }

    pub fn withdraw(&mut self, proposals: &[Proposal]) {
        self.withdrawn.extend(proposals.iter().map(|proposal| proposal.id.clone()));
    }

    fn add(&mut self, id: &Id, kind: Kind, content: Content) {
        let rejected = content.other.iter().find(|(key, _)| key == "change").and_then(|(_, kind)| Kind::parse(kind));
        let kind = rejected.unwrap_or(kind);
        let (source, quote) = content.source.map(|source| (source.path, source.quote)).unwrap_or_default();
        let mark = folded(kind, if is_named(kind) { &content.title } else { &quote });
        if !mark.is_empty() {
            self.by_mark.entry(mark.clone()).or_default().push(self.all.len());
            self.by_source.entry(source.clone()).or_default().push(self.all.len());
            let (id, was_rejected) = (id.clone(), rejected.is_some());
            self.all.push(Proposed { id, kind, mark, source, was_rejected, is_taken: Cell::default() });
        }
    }

    /// As it bears on one meeting.
    pub fn before<'a>(&'a self, place: &Place, date: NaiveDate) -> Earlier<'a> {
        let of_copies = place.earlier.iter().flat_map(|copy| self.at(self.by_source.get(&copy.source))).collect();
        let copies = place.earlier.iter().map(|copy| copy.source.clone()).collect();
        Earlier { history: self, day: date.to_string(), copies, of_copies }
    }

    fn at<'a>(&'a self, places: Option<&'a Vec<usize>>) -> impl Iterator<Item = &'a Proposed> {
        places.into_iter().flatten().map(|&place| &self.all[place]).filter(|it| !self.withdrawn.contains(&it.id))
    }
}

pub(super) struct Earlier<'a> {
    history: &'a History,
    day: String,
    /// Where this very text is kept, and what came from it.
    copies: Vec<String>,
    of_copies: Vec<&'a Proposed>,
}

impl Earlier<'_> {
    pub fn find(&self, kind: Kind, title: &str, quote: &str) -> Option<&Id> {
        let mark = folded(kind, if is_named(kind) { title } else { quote });
        let from_here = |known: &&Proposed| {
            known.kind == kind
                && (is_named(kind) || known.source.contains(&self.day) || self.copies.contains(&known.source))
        };
        // Another extractor may quote a little more or less of the same words.
        let within = |part: &str, whole: &str| !is_named(kind) && part.len() * 2 > whole.len() && whole.contains(part);
        let nearly =
            |known: &&Proposed| known.kind == kind && (within(&known.mark, &mark) || within(&mark, &known.mark));
        let same = self.history.at(self.history.by_mark.get(&mark)).find(from_here);
        let found = same.or_else(|| self.of_copies.iter().copied().find(nearly));
        found.inspect(|known| known.is_taken.set(true)).map(|known| &known.id)
    }

    /// An item of an earlier reading whose quote holds this one, or stands in it, and whether that was rejected.
    /// One line can hold two items, so each is found once.
    pub fn overlapping(&self, kind: Kind, quote: &str) -> Option<(&Id, bool)> {
        let mark = folded(kind, quote);
        let overlaps = |known: &&Proposed| {
            known.kind == kind
                && (known.mark.contains(&mark) || mark.contains(&known.mark))
                && !known.is_taken.replace(true)
        };
        self.of_copies.iter().copied().find(overlaps).map(|known| (&known.id, known.was_rejected))
    }
}

fn is_named(kind: Kind) -> bool {
    matches!(kind, Kind::Term | Kind::Person)
}

/// A sign or a decimal point can be the whole correction in a quote, so only spacing and emphasis are dropped from one.
fn folded(kind: Kind, text: &str) -> String {
    if is_named(kind) {
        return squeeze(text);
    }
    let text: String = fold(text).chars().filter(|c| !c.is_whitespace() && !"*_`".contains(*c)).collect();
    text.trim_start_matches(['-', '•', '・']).trim_end_matches(['.', '。']).into()
}
