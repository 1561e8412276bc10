//! What earlier imports brought in, and which of it each entry is.

use std::collections::{HashMap, HashSet, VecDeque};

use canon_log::{Canon, Content, Id, Kind, Record, Source, Status, Store, Via};
use canon_text::fold::{fold, squeeze};
use chrono::NaiveDate;

use super::entry::Entry;
use super::page::{folder_and_file, stem};

/// The key under which a record names the earlier import of the same text, which it stands in for.
pub(super) const REIMPORTS: &str = "reimports";

#[derive(Clone, PartialEq, Eq)]
pub(super) enum State {
    /// In the canon, and nothing has replaced or withdrawn it.
    Open(Status),
    Closed,
    /// This proposal would add or change it.
    Waiting(Id),
}

pub(super) struct Known {
    pub id: Id,
    pub kind: Kind,
    pub content: Content,
    pub source: Source,
    pub date: NaiveDate,
    pub state: State,
    pub fingerprint: blake3::Hash,
}

impl Known {
    /// Its status, while a change can still act on it.
    pub fn status(&self) -> Option<Status> {
        if let State::Open(status) = self.state { Some(status) } else { None }
    }
}

pub(super) struct Earlier {
    pub known: Vec<Known>,
    /// The titles of altered records, which show nothing else to know them by.
    pub altered: HashSet<String>,
}

/// The same for texts that differ only in white space, in how their letters are composed, or in a key left out.
pub(super) fn fingerprint(body: &str) -> blake3::Hash {
    let composed: String = unicode_normalization::UnicodeNormalization::nfc(canon_log::masked(body).as_str()).collect();
    blake3::hash(composed.split_whitespace().collect::<Vec<_>>().join(" ").as_bytes())
}

fn known(id: &Id, kind: Kind, mut content: Content, date: NaiveDate, state: State) -> Option<Known> {
    let (source, fingerprint) = (content.source.take()?, fingerprint(&content.body.take()?));
    Some(Known { id: id.clone(), kind, content, source, date, state, fingerprint })
}

pub(super) fn load(store: &Store, canon: &Canon) -> canon_log::Result<Earlier> {
    let (corrections, records): (Vec<_>, Vec<_>) =
        canon.records_with_body().into_iter().partition(|record| record.kind == Kind::Correction);
    let altered = canon.records(|kind, status| kind.is_fact() && status == Status::Altered);
    let altered = altered.into_iter().map(|record| record.content.title).collect();
    let imported = |record: Record| {
        record.proposed.filter(|proposed| proposed.via == Via::Import)?;
        let is_open =
            record.superseded_by.is_empty() && record.retracted_by.is_empty() && record.contested_with.is_empty();
        let state = if is_open { State::Open(record.status) } else { State::Closed };
        known(&record.id, record.kind, record.content, record.date, state)
    };
    let mut all: Vec<Known> = records.into_iter().filter_map(imported).collect();

    let mut places: HashMap<Id, usize> = all.iter().enumerate().map(|(at, known)| (known.id.clone(), at)).collect();
    for correction in corrections {
        let subject = correction.concerns.iter().find_map(|id| places.get(id).copied());
        places.extend(subject.map(|at| (correction.id, at)));
    }
    let mut pending = store.queue_files()?.proposals;
    pending.retain(|proposal| proposal.proposed.via == Via::Import && canon.verdict(proposal.id.as_str()).is_empty());
    for proposal in pending {
        for change in &proposal.changes {
            let waiting = State::Waiting(proposal.id.clone());
            let new = known(change.id(), change.kind(), change.content(), change.date(), waiting.clone());
            for &at in change.links().iter().filter_map(|(_, target)| places.get(target)) {
                all[at].state = waiting.clone();
                if let Some(new) = new.as_ref().filter(|new| new.kind == Kind::Correction) {
                    (all[at].fingerprint, all[at].source) = (new.fingerprint, new.source.clone());
                }
            }
            all.extend(new.filter(|new| new.kind.is_fact()));
        }
    }
    let fields = all.iter().flat_map(|known| &known.content.other);
    let outdated: HashSet<String> = fields.filter(|(key, _)| key == REIMPORTS).map(|(_, id)| id.clone()).collect();
    all.retain(|known| !outdated.contains(known.id.as_str()));
    Ok(Earlier { known: all, altered })
}

/// What an entry and a known record are compared by.
struct Traits<'a> {
    kind: Kind,
    source: &'a Source,
    title: &'a str,
    number: Option<&'a str>,
    fingerprint: blake3::Hash,
}

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    PathAndText,
    NameAndText,
    PathAndTitle,
    Path,
    NameAndTitle,
    Text,
    Name,
    FolderAndNumber,
    NameAndNumber,
    NameAndLine,
}

impl Clue {
    const SUREST_FIRST: [Self; 10] = [
        Self::PathAndText,
        Self::NameAndText,
        Self::PathAndTitle,
        Self::Path,
        Self::NameAndTitle,
        Self::Text,
        Self::Name,
        Self::FolderAndNumber,
        Self::NameAndNumber,
        Self::NameAndLine,
    ];

    fn key(self, of: &Traits) -> Option<(Kind, String, String)> {
        let path = &of.source.path;
        let place = match self {
            Self::PathAndText | Self::PathAndTitle | Self::Path => path,
            Self::FolderAndNumber => folder_and_file(path).0,
            Self::Text => "",
            _ => stem(path),
        };
        let detail = match self {
            Self::PathAndText | Self::NameAndText | Self::Text => of.fingerprint.to_string(),
            Self::PathAndTitle | Self::NameAndTitle => fold(of.title),
            Self::FolderAndNumber | Self::NameAndNumber => of.number?.into(),
            Self::NameAndLine => of.source.lines[0].to_string(),
            Self::Path | Self::Name => String::new(),
        };
        Some((of.kind, fold(place), detail))
    }
}

/// For each entry, the known record that it is a copy or a later version of.
pub(super) fn pair(store: &Store, entries: &[Entry], known: &[Known]) -> Vec<Option<usize>> {
    let mut pairs = vec![None; entries.len()];
    if known.is_empty() {
        return pairs;
    }
    let fingerprints: Vec<_> = entries.iter().map(|entry| fingerprint(&entry.body)).collect();
    let mut taken = vec![false; known.len()];
    let still_there = |old: &Known| store.root().parent().is_some_and(|parent| parent.join(&old.source.path).exists());
    for clue in Clue::SUREST_FIRST {
        let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (at, old) in known.iter().enumerate().filter(|(at, _)| !taken[*at]) {
            let (title, number) = (&old.content.title, old.content.number.as_deref());
            let traits = Traits { kind: old.kind, source: &old.source, title, number, fingerprint: old.fingerprint };
            clue.key(&traits).into_iter().for_each(|key| free.entry(key).or_default().push_back(at));
        }
        for (at, entry) in entries.iter().enumerate() {
            if pairs[at].is_some() {
                continue;
            }
            let (title, number) = (&entry.title, entry.number.as_deref());
            let traits =
                Traits { kind: entry.kind, source: &entry.source, title, number, fingerprint: fingerprints[at] };
            let Some(candidates) = clue.key(&traits).and_then(|key| free.get_mut(&key)) else { continue };
            let fits = |&old: &usize| {
                let old = &known[old];
                let same_day = entry.date.is_none_or(|date| date == old.date);
                // Two projects often have a file of one name.
                let has_moved = || same_day || old.source.path == entry.source.path || !still_there(old);
                match clue {
                    Clue::PathAndText | Clue::NameAndText | Clue::Text => true,
                    Clue::PathAndTitle => entry.is_whole_file || same_day || entry.kind != Kind::Decision,
                    Clue::Path => entry.is_whole_file,
                    Clue::NameAndTitle => has_moved(),
                    Clue::Name => entry.is_whole_file && has_moved(),
                    Clue::FolderAndNumber => {
                        entry.is_whole_file && same_day && !still_there(old) && are_alike(title, &old.content.title)
                    }
                    Clue::NameAndNumber | Clue::NameAndLine => same_day && are_alike(title, &old.content.title),
                }
            };
            if let Some(old) = candidates.front().copied().filter(fits) {
                candidates.pop_front();
                (pairs[at], taken[old]) = (Some(old), true);
            }
        }
    }
    pairs
}

/// Whether two titles share most of their letter pairs.
fn are_alike(one: &str, other: &str) -> bool {
    let pairs = |text: &str| -> HashSet<_> {
        let letters = squeeze(text);
        letters.chars().zip(letters.chars().skip(1)).collect()
    };
    let (one, other) = (pairs(one), pairs(other));
    3 * one.intersection(&other).count() >= one.len() + other.len()
}
