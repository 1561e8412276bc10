//! The imported files that no longer say what their records say.

use std::collections::{BTreeMap, HashSet};

use canon_log::{Canon, Status, Store, body_mark};
use rayon::prelude::*;

use super::earlier::{self, Known, fingerprint};
use super::file;
use super::rejected::Rejected;
use crate::model::Document;

/// How the imported files stand, each by the path that its records cite.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Drift {
    /// Those that a new import would propose something for.
    pub changed: Vec<String>,
    /// How many were compared.
    pub compared: usize,
    /// How many `open` did not give.
    pub unread: usize,
}

/// Compares the imported records with their files, which `open` reads.
pub fn drift(store: &Store, canon: &Canon, open: impl Fn(&str) -> Option<Document> + Sync) -> canon_log::Result<Drift> {
    let (earlier, rejected) = (earlier::load(store, canon)?, Rejected::load(canon));
    let rejected = rejected.marks();
    let mut by_file: BTreeMap<&str, Vec<&Known>> = BTreeMap::new();
    earlier.known.iter().for_each(|known| by_file.entry(&known.source.path).or_default().push(known));
    by_file.retain(|_, records| records.iter().any(|known| known.status().is_some()));
    let compare = |(path, records): (&&str, &Vec<&Known>)| {
        Some(((*path).to_owned(), has_changed(&open(path)?, records, &rejected)))
    };
    let compared: Vec<_> = by_file.par_iter().filter_map(compare).collect();
    Ok(Drift {
        unread: by_file.len() - compared.len(),
        compared: compared.len(),
        changed: compared.into_iter().filter_map(|(path, has_changed)| has_changed.then_some(path)).collect(),
    })
}

fn has_changed(document: &Document, records: &[&Known], rejected: &HashSet<&str>) -> bool {
    let known: HashSet<_> = records.iter().map(|known| known.fingerprint).collect();
    if known.contains(&fingerprint(&document.text)) {
        return false;
    }
    if file::excess(document).is_some() {
        return true;
    }
    let entries = file::read(document, Some(records[0].kind), true).entries;
    let prints: Vec<_> = entries.iter().map(|entry| fingerprint(&entry.body)).collect();
    let unknown = entries.iter().zip(&prints).filter(|(_, print)| !known.contains(print));
    let (turned_down, new): (Vec<_>, Vec<_>) =
        unknown.partition(|(entry, _)| rejected.contains(&*body_mark(entry.kind, &entry.body)));
    let present: HashSet<_> = prints.iter().collect();
    let missing: Vec<Status> =
        records.iter().filter(|old| !present.contains(&old.fingerprint)).filter_map(|old| old.status()).collect();
    // A change to a record that has ended inside canon calls for nothing.
    let has_news = !new.is_empty() && (!missing.is_empty() || entries.len() > records.len());
    has_news || missing.iter().filter(|status| status.binds()).count() > turned_down.len()
}
