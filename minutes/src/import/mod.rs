//! From a team's existing records to one proposal.

mod adr;
mod changes;
mod earlier;
mod entry;
mod gist;
mod handkept;
mod label;
mod links;
mod page;
mod parts;
mod reference;
mod report;
mod standing;
mod title;

use canon_log::{Attribution, Canon, Kind, Proposal, Store};
use canon_text::{Message, msg};
use rayon::prelude::*;

use self::entry::Found;
use self::page::Page;
pub use self::report::{Import, Note};
use crate::model::Document;

/// The store's limit on one field.
const MAX_BODY_BYTES: usize = 1_000_000;
const EXAMPLES_IN_A_HESITATION: usize = 3;

/// Prepares ADRs and hand-kept files for the queue, leaving out what was imported before.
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
    let found: Vec<Found> = documents.par_iter().map(|document| read(document, kind, documents.len() == 1)).collect();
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
    let changes = changes::plan(store, canon, entries, &earlier, proposer.at.date_naive(), &mut import)?;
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

fn read(document: &Document, kind: Option<Kind>, alone: bool) -> Found {
    let path = &document.name;
    let text = document.text.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains("\n<!-- seal v1 ") && !text.contains("\ncanon-id: ") {
        return Found::nothing(path, msg!("import-other-canon"));
    }
    let page = Page::read(path, &text);
    if page.is_spreadsheet() {
        return handkept::read(&page, kind);
    }
    if kind.is_none_or(|kind| kind == Kind::Decision) && adr::is_one(&page) {
        return adr::read(&page);
    }
    if !alone && (adr::is_index(&page) || adr::has_template_name(&page)) {
        Found::nothing(path, msg!("import-index-or-template"))
    } else if alone || kind.is_some() || handkept::kind_by_name(&page).is_some() {
        handkept::read(&page, kind)
    } else {
        Found::nothing(path, msg!("import-not-a-record"))
    }
}
