//! Unites versions of the logs.

use canon_text::msg;

use super::splice::{current, splice};
use super::{merge, notes};
use crate::disk::is_in;
use crate::format::logs::Logs;
use crate::format::marks;
use crate::format::scan::lines_starting;
use crate::model::{Error, Id, Log, Result, Status};
use crate::replay::Canon;
use crate::replay::derived::Redraw;
use crate::store::Store;

/// Another version of one log, to be united with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Version {
    /// The log's file name, one of [`Store::LOGS`].
    pub name: String,
    /// The version from which both came. Empty if it is not known; then nothing counts as removed.
    pub base: Vec<u8>,
    /// Our version, where the file itself holds git's conflict markers.
    pub ours: Option<Vec<u8>>,
    /// The other version.
    pub theirs: Vec<u8>,
}

impl Version {
    /// A copy of the log `name` that has gone its own way.
    pub fn new(name: &str, theirs: Vec<u8>) -> Self {
        Self { name: name.into(), base: Vec::new(), ours: None, theirs }
    }
}

/// What [`Store::resolve`] did.
#[derive(Clone, Debug, Default, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Resolved {
    /// The logs that were written.
    pub written: Vec<&'static str>,
    /// Records that one side had deleted, and that are gone from the result too.
    pub removed: Vec<Id>,
    /// The conflicted copies that were united with their logs, and moved to `.work/united`.
    pub united: Vec<String>,
}

/// One file after [`Store::merge`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Merged {
    /// Its bytes.
    pub bytes: Vec<u8>,
    /// Records that one side had deleted, and that are gone from the result too.
    pub removed: Vec<Id>,
    /// Its records that are contested.
    pub contested: Vec<Id>,
}

impl Store {
    /// Unites logs with other versions of them and with their conflicted copies, as sets of records, and draws all derived text afresh.
    pub fn resolve(&self, versions: &[Version]) -> Result<Resolved> {
        let (writer, canon) = self.folder.begin()?;
        let (mut files, mut removed) = (current(&canon), Vec::new());
        for Version { name, base, ours, theirs } in versions {
            let log = Log::ALL.into_iter().find(|log| log.file_name() == name);
            let log = log.ok_or_else(|| Error::invalid(msg!("store-not-a-log", name)))?;
            let file = &mut files[log as usize];
            let versions = [base, ours.as_ref().unwrap_or(file), theirs].map(Vec::as_slice);
            let (typed, merged) =
                (notes::typed_meanwhile(file, versions), merge::three_ways(log, versions, &mut removed));
            *file = if typed.is_empty() { merged } else { splice(&merged, Vec::new(), &[&typed]) };
        }
        // Markers that were staged or committed are all that is left of the two sides.
        for (log, file) in Log::ALL.into_iter().zip(&mut files) {
            if lines_starting(file, "<<<<<<< ").next().is_some() {
                let [ours, theirs] = notes::sides(file);
                *file = merge::three_ways(log, [&[], &ours, &theirs], &mut removed);
            }
        }
        let copies = self.folder.copies();
        for copy in &copies {
            let file = &mut files[copy.log as usize];
            *file = merge::three_ways(copy.log, [&[], file, &copy.bytes], &mut removed);
        }
        let mended = self.folder.replay_files(files.into_iter().map(merge::unite_approvals).collect(), &canon)?;
        let written = self.folder.replace_logs(&writer, &canon, &mended)?;
        copies.iter().try_for_each(|copy| self.folder.set_aside(copy))?;
        self.folder
            .cut_from_copies(&mended.ids(&mended.nodes(|_, status| status == Status::Redacted).collect::<Vec<_>>()))?;
        self.folder.forget_redacted(&writer, &mended);
        Ok(Resolved { written, removed, united: copies.into_iter().map(|copy| copy.name).collect() })
    }

    /// Merges three versions of a log or of minutes, and writes nothing. `name` is the file's path in the store.
    ///
    /// `None` for any other file, and for minutes whose words both sides changed.
    pub fn merge(&self, name: &str, base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Merged> {
        let mut merged = Merged::default();
        let Some(log) = Log::ALL.into_iter().find(|log| log.file_name() == name) else {
            let [base, ours, theirs] = [base, ours, theirs].map(|bytes| str::from_utf8(bytes).ok());
            merged.bytes = marks::merge(base?, ours?, theirs?).filter(|_| is_in("minutes", name))?.into();
            return Some(merged);
        };
        // Links stay within a log, so it can be replayed by itself.
        let mut logs = Logs::default();
        logs.add(Some(log), merge::three_ways(log, [base, ours, theirs], &mut merged.removed));
        let canon = Canon::replay(logs);
        merged.bytes = Redraw::of(&canon, log, self.config().language).pieces().concat();
        merged.contested = canon.ids(&canon.nodes(|_, status| status == Status::Contested).collect::<Vec<_>>());
        Some(merged)
    }
}
