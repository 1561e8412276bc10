//! Turns what people typed into the logs into proposals, and puts the sealed text back.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashMap;

use super::splice::{current, splice};
use super::typed::proposal;
use super::{row, unsigned};
use crate::disk::Ledger;
use crate::format::scan::{Entry, Flaw, decode, line_end, lines_starting, scan, split_seal};
use crate::model::{Attribution, Id, Log, Proposal, Result, Status};
use crate::queue::hesitation;
use crate::replay::derived::Redraw;
use crate::store::Store;

/// What [`Store::adopt`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Adopted {
    /// One for each entry that was typed or changed.
    pub proposals: Vec<Proposal>,
    /// Records whose approved text is back.
    pub restored: Vec<Id>,
    /// Altered or deleted records of which no approved copy was found.
    pub unrestored: Vec<Id>,
}

impl Store {
    /// Moves hand-typed entries, hand edits and unsigned records out of the logs and into the queue.
    ///
    /// A record's approved text comes from the ledger, or from `older`, which gives earlier versions of a log by its name,
    /// and only if it matches the seal. A deleted record is put back too: with `by_ledger` any that the ledger has, and
    /// otherwise any of the first of those versions, or that a heading still points to.
    pub fn adopt<I: IntoIterator<Item = Vec<u8>>>(
        &self,
        proposer: &Attribution,
        by_ledger: bool,
        older: impl Fn(&str) -> I,
    ) -> Result<Adopted> {
        let (writer, canon) = self.folder.begin()?;
        self.refuse_conflicts(&canon)?;
        let ledger = Ledger::open(&self.folder, &writer);
        let (mut files, mut adopted, mut typed) = (current(&canon), Adopted::default(), Vec::new());
        let mut rows = Vec::new();
        let vanished = if by_ledger { self.no_longer_here(&canon) } else { canon.dropped().cloned().collect() };
        let lost: Vec<Id> = vanished.into_iter().chain(canon.lost_successors().map(|(_, id)| id)).collect();
        let unsigned = unsigned::as_proposals(&canon, proposer);
        for (log, (file, bytes)) in Log::ALL.into_iter().filter_map(|log| Some((log, canon.logs.file(log)?))) {
            let is_redacted = |entry: &Entry| {
                entry
                    .id
                    .iter()
                    .flat_map(|id| canon.state.with_id(id))
                    .any(|node| canon.status(node) == Status::Redacted)
            };
            let flawed: Vec<&Entry> = canon
                .logs
                .entries_in(file)
                .iter()
                .filter(|entry| entry.flaw.is_some_and(|flaw| flaw != Flaw::Unsigned) && !is_redacted(entry))
                .collect();
            let mut versions = older(log.file_name()).into_iter().peekable();
            let latest = versions.peek().filter(|_| !by_ledger).map(|bytes| scan(0, bytes)).unwrap_or_default();
            let kept = latest.into_iter().filter_map(|entry| Some(entry.sealed?.0.id));
            let mut gone: BTreeSet<Id> = kept.filter(|id| canon.state.with_id(id).is_empty()).collect();
            gone.extend(lost.iter().filter(|id| Log::of(id) == log).cloned());
            let wanted = flawed
                .iter()
                .filter_map(|entry| Some((entry.id.clone()?, entry.sealed.as_ref().map(|sealed| sealed.1))));
            let wanted: HashMap<_, _> = wanted.chain(gone.iter().map(|id| (id.clone(), None))).collect();
            let in_ledger = wanted.keys().filter_map(|id| ledger.as_ref()?.copy(id));
            let saved = intact_copies(&wanted, in_ledger.chain(versions));

            let mut edits: Vec<(_, &[u8])> = Vec::new();
            for entry in flawed {
                let (span, text) = with_its_heading(bytes, canon.logs.entries_in(file), entry);
                // Beside an intact record, an entry with its id and no seal is a new one, typed over a copy.
                let is_intact = |node| canon.state.entry(&canon.logs, node).flaw.is_none();
                let is_new = |id: &&Id| split_seal(&text).1.is_none() && canon.state.with_id(id).any(is_intact);
                match (entry.id.as_ref().filter(|id| !is_new(id)).map(|id| (id, saved.get(id))), split_seal(&text).1) {
                    (Some((id, Some(copy))), _) => {
                        edits.push((span, copy));
                        adopted.restored.push(id.clone());
                        let has_words = entry.flaw != Some(Flaw::Blanked) && !split_seal(&text).0.is_empty();
                        typed.extend(has_words.then(|| (log, Some(id.clone()), text)));
                    }
                    (Some((id, None)), Some(_)) => adopted.unrestored.push(id.clone()),
                    _ => {
                        edits.push((span, &[]));
                        typed.push((log, None, text));
                    }
                }
            }
            let unsigned = unsigned.iter().map(|(entry, _)| entry).filter(|entry| entry.file == file);
            let unsigned_ids: Vec<&Id> = unsigned.clone().flat_map(|entry| &entry.id).collect();
            edits.extend(unsigned.map(|entry| (entry.span.clone(), &[][..])));
            let Redraw { table, foreign_rows, .. } = Redraw::of(&canon, log, self.config().language);
            for start in lines_starting(bytes, "|").filter(|start| table.contains(start)) {
                let row = decode(&bytes[start..line_end(bytes, start)]);
                let is_typed =
                    foreign_rows.contains(&start) || adopted.restored.iter().any(|id| row.contains(id.as_str()));
                let is_spent = unsigned_ids.iter().any(|id| row.contains(id.as_str()));
                if (is_typed || is_spent) && edits.iter().all(|(taken, _)| !taken.contains(&start)) {
                    rows.extend(is_typed.then(|| (log, table.clone(), row)));
                    edits.push((start..line_end(bytes, start), &[]));
                }
            }
            edits.sort_by_key(|(span, _)| span.start);
            let back: Vec<&[u8]> = gone.iter().filter_map(|id| saved.get(id)).map(Vec::as_slice).collect();
            files[log as usize] = splice(bytes, edits, &back);
            for id in gone {
                if saved.contains_key(&id) { &mut adopted.restored } else { &mut adopted.unrestored }.push(id);
            }
        }
        drop(ledger);

        let mended = self.folder.replay_files(files, &canon)?;
        for (log, edited, text) in typed {
            adopted.proposals.extend(proposal(&mended, log, edited.as_ref(), &text, proposer)?);
        }
        for (log, table, text) in rows {
            // A search and replace changes a record and its row alike.
            if !adopted.proposals.iter().any(|made| row::is_told_by(&text, made)) {
                let table = canon.logs.file(log).map(|(_, bytes)| decode(&bytes[table])).unwrap_or_default();
                adopted.proposals.extend(match row::as_change(&mended, log, &table, &text, proposer) {
                    Some(changed) => changed,
                    None => proposal(&mended, log, None, &row::as_entry(log, &text), proposer)?,
                });
            }
        }
        adopted.proposals.extend(unsigned::regrouped(unsigned.into_iter().map(|(_, proposal)| proposal)));
        hesitation::notice(self, &mended, &mut adopted.proposals);
        adopted.proposals =
            adopted.proposals.iter().map(|new| self.stage_proposal(&writer, new)).collect::<Result<_>>()?;
        self.folder.replace_logs(&writer, &canon, &mended)?;
        // What nothing can bring back has now been told of.
        self.folder
            .keep
            .iter()
            .filter(|_| !adopted.unrestored.is_empty())
            .for_each(|it| _ = it.note([].iter(), &adopted.unrestored));
        Ok(adopted)
    }
}

/// Looks through `versions` until it has a copy of each wanted record that verifies, with the wanted envelope if known.
fn intact_copies(
    wanted: &HashMap<Id, Option<blake3::Hash>>,
    mut versions: impl Iterator<Item = Vec<u8>>,
) -> HashMap<Id, Vec<u8>> {
    let mut saved = HashMap::default();
    while let Some(version) = (saved.len() < wanted.len()).then(|| versions.next()).flatten() {
        for entry in scan(0, &version).into_iter().filter(|entry| entry.flaw.is_none()) {
            let Some((envelope, digest)) = entry.sealed else { continue };
            if wanted.get(&envelope.id).is_some_and(|pinned| pinned.is_none_or(|pinned| pinned == digest)) {
                saved.entry(envelope.id).or_insert_with(|| version[entry.span].to_vec());
            }
        }
    }
    saved
}

/// An entry's place and text. If its `###` was changed, the scanner found only its seal, and the rest stands above that.
fn with_its_heading(log: &[u8], entries: &[Entry], entry: &Entry) -> (Range<usize>, String) {
    let before = entries.partition_point(|other| other.span.start < entry.span.start);
    let from = entries[..before].last().map_or(0, |previous| previous.span.end);
    let above = entry.id.as_ref().filter(|_| !log[entry.span.clone()].starts_with(b"### ")).and_then(|id| {
        let at = from + memchr::memmem::rfind(&log[from..entry.span.start], id.as_str().as_bytes())?;
        let start = memchr::memrchr(b'\n', &log[..at]).map_or(0, |newline| newline + 1);
        (log[start] != b'|').then(|| (start..entry.span.end, format!("### {}", decode(&log[at..entry.span.end]))))
    });
    above.unwrap_or_else(|| (entry.span.clone(), decode(&log[entry.span.clone()]).into()))
}
