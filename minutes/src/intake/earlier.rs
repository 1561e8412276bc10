//! What has been proposed before, whether it was approved, was rejected or still waits.

use std::cell::Cell;

use canon_log::{Canon, Content, Id, Kind, Proposal, Store};
use canon_text::fold::{fold, squeeze};
use chrono::NaiveDate;

use super::place::Place;

struct Proposed {
    id: Id,
    kind: Kind,
    /// The quote of a decision or a task from this meeting; the name of any term or person.
    mark: String,
    /// Whether it came from this very text, and not only from a meeting on its day.
    is_of_a_copy: bool,
    was_rejected: bool,
    /// Whether an item has been taken for it, on a quote that only overlaps.
    is_taken: Cell<bool>,
}

pub(super) struct Earlier(Vec<Proposed>);

impl Earlier {
    pub fn read(
        store: &Store,
        canon: &Canon,
        place: &Place,
        date: NaiveDate,
        withdrawn: &[Proposal],
    ) -> canon_log::Result<Self> {
        let day = date.to_string();
        let is_a_copy = |path: &String| place.earlier.iter().any(|copy| copy.source == *path);
        let from_here = |path: &String| path.contains(&day) || is_a_copy(path);
        let proposed = |id: &Id, kind: Kind, content: Content| {
            let rejected =
                content.other.iter().find(|(key, _)| key == "change").and_then(|(_, kind)| Kind::parse(kind));
            let kind = rejected.unwrap_or(kind);
            let is_of_a_copy = content.source.as_ref().is_some_and(|source| is_a_copy(&source.path));
            let mark = match kind {
                Kind::Term | Kind::Person => content.title,
                _ => content.source.filter(|source| from_here(&source.path))?.quote,
            };
            Some(Proposed {
                id: id.clone(),
                kind,
                mark: folded(kind, &mark),
                is_of_a_copy,
                was_rejected: rejected.is_some(),
                is_taken: Cell::default(),
            })
            .filter(|proposed| !proposed.mark.is_empty())
        };
        let records = canon.records(|kind, _| kind.is_fact() || kind == Kind::Rejection);
        let mut all: Vec<_> =
            records.into_iter().filter_map(|record| proposed(&record.id, record.kind, record.content)).collect();
        for proposal in
            store.queue_files()?.proposals.into_iter().filter(|it| withdrawn.iter().all(|gone| gone.id != it.id))
        {
            all.extend(
                proposal.changes.iter().filter_map(|change| proposed(&proposal.id, change.kind(), change.content())),
            );
        }
        Ok(Self(all))
    }

    pub fn find(&self, kind: Kind, title: &str, quote: &str) -> Option<&Id> {
        let is_named = matches!(kind, Kind::Term | Kind::Person);
        let mark = folded(kind, if is_named { title } else { quote });
        // Another extractor may quote a little more or less of the same words.
        let within = |part: &str, whole: &str| !is_named && part.len() * 2 > whole.len() && whole.contains(part);
        let same = |known: &&Proposed| {
            known.kind == kind
                && (known.mark == mark
                    || known.is_of_a_copy && (within(&known.mark, &mark) || within(&mark, &known.mark)))
        };
        self.0.iter().find(same).inspect(|known| known.is_taken.set(true)).map(|known| &known.id)
    }

    /// An item of an earlier reading whose quote holds this one, or stands in it, and whether that was rejected.
    /// One line can hold two items, so each is found once.
    pub fn overlapping(&self, kind: Kind, quote: &str) -> Option<(&Id, bool)> {
        let mark = folded(kind, quote);
        let overlaps = |known: &&Proposed| {
            known.kind == kind
                && known.is_of_a_copy
                && (known.mark.contains(&mark) || mark.contains(&known.mark))
                && !known.is_taken.replace(true)
        };
        self.0.iter().find(overlaps).map(|known| (&known.id, known.was_rejected))
    }
}

/// A sign or a decimal point can be the whole correction in a quote, so only spacing and emphasis are dropped from one.
fn folded(kind: Kind, text: &str) -> String {
    if matches!(kind, Kind::Term | Kind::Person) {
        return squeeze(text);
    }
    let text: String = fold(text).chars().filter(|c| !c.is_whitespace() && !"*_`".contains(*c)).collect();
    text.trim_start_matches(['-', '•', '・']).trim_end_matches(['.', '。']).into()
}
