//! Putting logs right after a merge or a hand edit. Nothing here approves: it only moves text that is sealed already.

pub(crate) mod adopt;
mod copies;
mod merge;
mod notes;
mod row;
mod typed;
mod unsigned;

use crate::derived::Redraw;
use crate::disk::Writer;
use crate::error::{Error, Result};
use crate::format::scan::lines_starting;
use crate::logs::Logs;
use crate::queue::folder::is_in;
use crate::queue::minutes;
use crate::vocabulary::Log;
use crate::{Canon, Id, Status, Store};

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
    /// The file names of the five logs.
    pub const LOGS: [&'static str; 5] = ["decisions.md", "tasks.md", "glossary.md", "people.md", "verdicts.md"];

    /// Unites logs with other versions of them and with their conflicted copies, as sets of records, and draws all derived text afresh.
    pub fn resolve(&self, versions: &[Version]) -> Result<Resolved> {
        let (writer, canon) = self.begin()?;
        let (mut files, mut removed) = (current(&canon), Vec::new());
        for Version { name, base, ours, theirs } in versions {
            let log = Log::ALL.into_iter().find(|log| log.file_name() == name);
            let log = log.ok_or_else(|| Error::invalid(format!("{name} is not a log")))?;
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
        let copies = self.copies();
        for copy in &copies {
            let file = &mut files[copy.log as usize];
            *file = merge::three_ways(copy.log, [&[], file, &copy.bytes], &mut removed);
        }
        let mended = self.replay_files(files.into_iter().map(merge::unite_approvals).collect(), &canon)?;
        let written = self.replace_logs(&writer, &canon, &mended)?;
        copies.iter().try_for_each(|copy| self.set_aside(copy))?;
        self.forget_redacted(&writer, &mended);
        Ok(Resolved { written, removed, united: copies.into_iter().map(|copy| copy.name).collect() })
    }

    /// Merges three versions of a log or of minutes, and writes nothing. `name` is the file's path in the store.
    ///
    /// `None` for any other file, and for minutes whose words both sides changed.
    pub fn merge(&self, name: &str, base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Merged> {
        let mut merged = Merged::default();
        let Some(log) = Log::ALL.into_iter().find(|log| log.file_name() == name) else {
            let [base, ours, theirs] = [base, ours, theirs].map(|bytes| str::from_utf8(bytes).ok());
            merged.bytes = minutes::merge(base?, ours?, theirs?).filter(|_| is_in("minutes", name))?.into();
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

    fn replay_files(&self, files: Vec<Vec<u8>>, before: &Canon) -> Result<Canon> {
        Ok(Canon::replay(self.scan(files.into_iter().map(Some).collect(), before.logs.stamps)?))
    }

    /// Commits whatever is staged, and then moves the mended logs into place. If that is cut short, the logs are as they
    /// were, and mending them again is safe.
    fn replace_logs(&self, writer: &Writer, before: &Canon, after: &Canon) -> Result<Vec<&'static str>> {
        let mut staged = Vec::new();
        for log in Log::ALL {
            let bytes = Redraw::of(after, log, self.config().language).pieces().concat();
            if before.logs.file(log).is_some_and(|(_, old)| old != bytes) {
                writer.stage(log.file_name(), &[&bytes])?;
                staged.push(log);
            }
        }
        if staged.is_empty() {
            return Ok(Vec::new());
        }
        writer.commit()?;
        writer.sync_commit()?;
        writer.install_files()?;
        for &log in &staged {
            if !writer.install_log(log.file_name(), before.logs.stamps[log as usize])? {
                writer.finish(&[])?;
                return Err(Error::invalid(format!("{} was saved meanwhile", log.file_name()))
                    .with_hint("run the command again"));
            }
        }
        writer.finish(&[])?;
        Ok(staged.into_iter().map(Log::file_name).collect())
    }
}

fn current(canon: &Canon) -> Vec<Vec<u8>> {
    Log::ALL.map(|log| canon.logs.file(log).map(|(_, bytes)| bytes.to_vec()).unwrap_or_default()).into()
}

/// Replaces spans of a log, given in order, and adds entries at its end.
fn splice(log: &[u8], edits: Vec<(std::ops::Range<usize>, &[u8])>, added: &[&[u8]]) -> Vec<u8> {
    let is_crlf = log.windows(2).any(|pair| pair == b"\r\n");
    let newline: &[u8] = if is_crlf { b"\r\n" } else { b"\n" };
    let put = |out: &mut Vec<u8>, text: &[u8]| {
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            out.extend([line.trim_ascii_end(), newline].concat());
        }
    };
    let (mut out, mut done) = (Vec::new(), 0);
    for (span, text) in edits {
        out.extend(&log[done.min(span.start)..span.start]);
        put(&mut out, text);
        // An entry that goes takes its blank line with it.
        let leaves_a_gap = text.is_empty() && out.ends_with(&newline.repeat(2)) && log[span.end..].starts_with(newline);
        done = done.max(span.end + if leaves_a_gap { newline.len() } else { 0 });
    }
    let closing = lines_starting(&log[done..], "<!-- prettier-ignore-end").last();
    let end = closing.map_or(log.len(), |at| done + at);
    out.extend(&log[done..end]);
    for text in added {
        out.extend(if out.ends_with(b"\n") { &[] } else { newline });
        put(&mut out, text);
        out.extend(newline);
    }
    [&out, &log[end..]].concat()
}
