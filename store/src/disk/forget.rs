//! Takes redacted text out of what this machine keeps beside the logs.

use std::fs;

use super::folder::Folder;
use super::ledger::Ledger;
use super::patience::patiently;
use super::writer::Writer;
use crate::model::{Status, id};
use crate::replay::Canon;

impl Folder {
    /// Makes the index and the ledger afresh after a redaction, made here or merged in, as both keep deleted bytes.
    pub fn forget_redacted(&self, writer: &Writer, canon: &Canon) {
        let redacted = canon.ids(&canon.nodes(|_, status| status == Status::Redacted).collect::<Vec<_>>());
        let Some(cache) = self.cache.as_ref().filter(|_| !redacted.is_empty()) else { return };
        let (note, listed) = (cache.path("redacted"), id::join(&redacted));
        if fs::read_to_string(&note).is_ok_and(|done| done == listed) {
            return;
        }
        let _ = patiently(|| fs::remove_dir_all(cache.path("index")));
        let _ = patiently(|| fs::remove_dir_all(cache.path("vectors")));
        let _ = patiently(|| fs::remove_file(cache.path("overview")));
        let _ = self.cut_from_copies(&redacted);
        if Ledger::open(self, writer).and_then(|ledger| ledger.afresh_without(&redacted)).is_some() {
            let _ = fs::write(note, listed);
        }
    }
}
