//! Merges three versions of a log as sets of records. Merging their lines would interleave records that share some.

use std::collections::BTreeSet;
use std::ops::Range;

use blake3::Hash;
use foldhash::HashMap;

use super::notes;
use super::side::Side;
use super::splice::splice;
use crate::format::block::{Block, write_field};
use crate::format::scan::{Flaw, decode, scan, split_seal};
use crate::format::seal::{Seal, approval_digest};
use crate::model::key::APPROVED;
use crate::model::{Id, Log};

/// Our log with their changes since `base`. Records that `base` has and one side lacks are added to `removed`.
pub(super) fn three_ways(log: Log, versions: [&[u8]; 3], removed: &mut Vec<Id>) -> Vec<u8> {
    let [base, ours, theirs] = versions.map(|bytes| Side::read(log, bytes));
    let gone = |side: &Side, digest: &Hash| !side.copies.contains_key(digest);
    let deleted = base.sealed().filter(|(_, digest)| gone(&ours, digest) != gone(&theirs, digest));
    let deleted: BTreeSet<Id> = deleted.filter_map(|(entry, _)| entry.id.clone()).collect();

    // A copy goes if they dropped or changed it and we did not. Redacted text goes in any case.
    let (we_blanked, they_blanked) = (ours.blanked(), theirs.blanked());
    let dropped = ours.sealed().filter(|(entry, digest)| {
        let said = ours.said(entry);
        let is_outdated = they_blanked.contains(digest) || base.has(digest, &said) && !theirs.has(digest, &said);
        is_outdated && entry.flaw != Some(Flaw::Blanked)
    });
    let brought = theirs.sealed().filter(|(entry, digest)| {
        let said = theirs.said(entry);
        !we_blanked.contains(digest) && !base.has(digest, &said) && !ours.has(digest, &said)
    });
    // Once its record is gone, a row of the table would pass for one that someone typed.
    let is_spent = |row: &&Range<usize>| {
        let row = decode(&ours.bytes[(*row).clone()]);
        row.split(' ').filter_map(Id::parse).any(|id| deleted.contains(&id))
    };
    let cuts = ours.drawn.iter().filter(is_spent).chain(dropped.map(|(entry, _)| &entry.span));

    let notes = notes::merge(&base, &ours, &theirs);
    let mut edits: Vec<(_, &[u8])> = cuts.map(|span| (span.clone(), &[][..])).collect();
    edits.extend(notes.edits.iter().map(|(span, text)| (span.clone(), text.as_bytes())));
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let records = brought.map(|(entry, _)| &theirs.bytes[entry.span.clone()]);
    let added: Vec<&[u8]> = records.chain(notes.at_end.iter().map(String::as_bytes)).collect();
    removed.extend(deleted.iter().cloned());
    unite_approvals(splice(ours.bytes, edits, &added))
}

/// Makes one entry of the intact copies of a record, with the approvals of them all.
pub(super) fn unite_approvals(log: Vec<u8>) -> Vec<u8> {
    let mut copies: HashMap<_, Vec<Range<usize>>> = HashMap::default();
    for entry in scan(0, &log).into_iter().filter(|entry| matches!(entry.flaw, None | Some(Flaw::Blanked))) {
        copies.entry((entry.sealed.map(|sealed| sealed.1), entry.flaw.is_none())).or_default().push(entry.span);
    }
    let mut edits = Vec::new();
    for spans in copies.into_values().filter(|spans| spans.len() > 1) {
        let texts: Vec<_> = spans.iter().map(|span| decode(&log[span.clone()])).collect();
        let approved = |text| Block::parse(split_seal(text).0).values(APPROVED).map(String::from).collect::<Vec<_>>();
        let approvals: BTreeSet<String> = texts.iter().flat_map(|text| approved(text)).collect();
        let (first, seal) = split_seal(&texts[0]);
        let Some(mut seal) = seal.and_then(Seal::parse) else { continue };
        let mut united: String = first.split_inclusive('\n').filter(|line| !line.starts_with("- approved:")).collect();
        approvals.iter().for_each(|approval| write_field(&mut united, APPROVED, approval));
        seal.approvals = approvals.iter().map(|approval| approval_digest(&seal.digest, approval)).collect();
        seal.write(&mut united);
        edits.extend(spans.into_iter().zip(std::iter::once(united).chain(std::iter::repeat(String::new()))));
    }
    if edits.is_empty() {
        return log;
    }
    edits.sort_by_key(|(span, _)| span.start);
    splice(&log, edits.iter().map(|(span, text)| (span.clone(), text.as_bytes())).collect(), &[])
}
