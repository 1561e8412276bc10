//! From a team's existing records to one proposal.

mod adr;
mod changes;
mod claim;
mod drift;
mod earlier;
mod entry;
mod file;
mod gist;
mod handkept;
mod label;
mod links;
mod page;
mod parts;
mod reference;
mod rejected;
mod report;
mod standing;
mod statements;
mod status;
mod title;

use std::sync::atomic::{AtomicUsize, Ordering};

use canon_log::{Attribution, Canon, Error, Kind, Proposal, Store};
use canon_text::{Message, msg};
use rayon::prelude::*;

pub use self::drift::{Drift, drift};
use self::entry::Found;
use self::rejected::Rejected;
pub use self::report::{Import, Note};
use crate::model::Document;

/// The store's limit on one field.
const MAX_BODY_BYTES: usize = 1_000_000;
const MOST_RECORDS: usize = 150_000;
const EXAMPLES_IN_A_HESITATION: usize = 3;

/// Prepares ADRs and hand-kept files for the queue, leaving out what was imported or rejected before.
///
/// A document's name is the path that its records cite, with `/` between folders. `kind` says what hand-kept files
/// hold, where their names do not.
pub fn import(
    store: &Store,
    canon: &Canon,
    documents: &[Document],
    kind: Option<Kind>,
    proposer: &Attribution,
) -> canon_log::Result<Import> {
    prepare(store, canon, read_all(documents, kind)?, &Rejected::load(canon), proposer)
}

/// As [`import`], with what was rejected before.
pub fn import_again(
    store: &Store,
    canon: &Canon,
    documents: &[Document],
    kind: Option<Kind>,
    proposer: &Attribution,
) -> canon_log::Result<Import> {
    prepare(store, canon, read_all(documents, kind)?, &Rejected::none(), proposer)
}

fn read_all(documents: &[Document], kind: Option<Kind>) -> canon_log::Result<Vec<Found>> {
    let refusal = |problem| Error::invalid(problem).advising(msg!("import-in-parts-hint"));
    if let Some(problem) = documents.par_iter().find_map_first(file::excess) {
        return Err(refusal(problem));
    }
    let count = AtomicUsize::new(0);
    let read = |document| {
        let found = file::read(document, kind, documents.len() == 1);
        let own = found.entries.len() + found.skipped.len();
        (count.fetch_add(own, Ordering::Relaxed) + own <= MOST_RECORDS).then_some(found)
    };
    let found: Option<Vec<Found>> = documents.par_iter().map(read).collect();
    found.ok_or_else(|| refusal(msg!("import-too-many-records", most = MOST_RECORDS)))
}

fn prepare(
    store: &Store,
    canon: &Canon,
    found: Vec<Found>,
    rejected: &Rejected,
    proposer: &Attribution,
) -> canon_log::Result<Import> {
    let (mut import, mut entries) = (Import::default(), Vec::new());
    for file in found {
        import.skipped.extend(file.skipped);
        for entry in file.entries {
            if entry.body.len() > MAX_BODY_BYTES {
                import.skipped.push(entry.note(msg!("import-too-long")));
            } else {
                entries.push(entry);
            }
        }
    }
    let earlier = earlier::load(store, canon)?;
    let changes = changes::plan(store, canon, entries, &earlier, rejected, proposer.at.date_naive(), &mut import)?;
    if !changes.is_empty() {
        let mut proposal = Proposal::new(proposer.clone(), changes);
        doubts(&import.guessed).into_iter().for_each(|doubt| proposal.hesitate(doubt));
        import.proposal = Some(proposal);
    }
    Ok(import)
}

fn doubts(guessed: &[Note]) -> Vec<Message> {
    const MOST: usize = 12;
    let mut all = Note::summary(guessed, EXAMPLES_IN_A_HESITATION);
    if all.len() > MOST {
        let more = all.split_off(MOST).len();
        all.push(msg!("import-more-guesses", more));
    }
    all
}
