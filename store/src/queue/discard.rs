//! Takes a meeting that was added by mistake out of the store. No log is touched.

use std::fs;

use canon_text::msg;

use crate::disk::{Access, IoContext, is_in, optional, queue_file};
use crate::model::{Content, Error, Kind, Proposal, Result};
use crate::replay::Canon;
use crate::store::Store;

fn quotes(content: &Content, source: &str) -> bool {
    content.source.iter().chain(&content.why_source).any(|quoted| quoted.path == source)
}

impl Canon {
    /// Fails if an approved record quotes this source.
    fn require_unquoted(&self, source: &str) -> Result<()> {
        let mut quoting = self.quotes().into_iter().filter(|(_, quoted)| quoted.path == source);
        let approved = quoting.find_map(|(id, _)| self.find(id.as_str()).ok().filter(|it| it.kind != Kind::Rejection));
        approved
            .map_or(Ok(()), |record| Err(Error::conflict(msg!("store-meeting-approved", title = record.content.title))))
    }
}

impl Store {
    /// Removes the minutes, the files beside them, their source and the proposals that wait. Returns how many those were.
    #[doc(hidden)]
    pub fn discard_meeting(&self, minutes: &str, source: &str, beside: &[String]) -> Result<usize> {
        let (_writer, canon) = self.folder.begin()?;
        canon.require_unquoted(source)?;
        // The minutes go last, so that a removal which was cut short can be asked for again.
        let files: Vec<&str> = beside.iter().map(String::as_str).chain([source, minutes]).collect();
        if let Some(&path) = files.iter().find(|path| !is_in("sources", path) && !is_in("minutes", path)) {
            return Err(Error::invalid(msg!("store-bad-attachment", path)));
        }
        let is_from_it = |proposal: &&Proposal| {
            proposal.minutes.as_deref() == Some(minutes)
                || proposal.changes.iter().any(|it| quotes(&it.content(), source))
        };
        let waiting: Vec<_> =
            self.queue_files()?.proposals.iter().filter(is_from_it).map(|it| queue_file(&it.id)).collect();
        for path in waiting.iter().map(String::as_str).chain(files).map(|name| self.root().join(name)) {
            optional(fs::remove_file(&path)).to(Access::Remove, &path)?;
        }
        Ok(waiting.len())
    }
}
