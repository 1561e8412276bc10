//! Merges three versions of a log as sets of records. Merging their lines would interleave records that share some.

use std::collections::BTreeSet;
use std::ops::Range;

use blake3::Hash;
use foldhash::{HashMap, HashSet};

use super::splice;
use crate::Id;
use crate::format::block::{APPROVED, Block, Heading, write_field};
use crate::format::scan::{Entry, Flaw, decode, line_end, lines_starting, scan, split_seal};
use crate::format::seal::{Seal, approval_digest};

struct Side<'a> {
    bytes: &'a [u8],
    sealed: Vec<(Entry, Hash)>,
    /// By envelope, what each copy says, without its derived text.
    copies: HashMap<Hash, Vec<String>>,
}

impl<'a> Side<'a> {
    fn read(bytes: &'a [u8]) -> Self {
        let sealed: Vec<_> = scan(0, bytes)
            .into_iter()
            .filter_map(|entry| Some((entry.sealed.as_ref()?.1, entry)))
            .map(|(digest, entry)| (entry, digest))
            .collect();
        let mut side = Self { bytes, sealed, copies: HashMap::default() };
        for (entry, digest) in &side.sealed {
            let said = side.said(entry);
            side.copies.entry(*digest).or_default().push(said);
        }
        side
    }

    fn said(&self, entry: &Entry) -> String {
        let text = decode(&self.bytes[entry.span.clone()]);
        text.lines()
            .map(|line| Heading::parse(line).map_or(line.trim_end(), |heading| heading.sealed))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn has(&self, digest: &Hash, said: &String) -> bool {
        self.copies.get(digest).is_some_and(|copies| copies.contains(said))
    }

    /// The paragraphs outside the sealed records. Each table row is one, and those that name a record are left out.
    fn other_text(&self) -> Vec<String> {
        let (mut text, mut done) = (String::new(), 0);
        for span in self
            .sealed
            .iter()
            .map(|(entry, _)| entry.span.clone())
            .chain(std::iter::once(self.bytes.len()..self.bytes.len()))
        {
            for line in
                decode(&self.bytes[done..span.start]).lines().map(|line| line.trim_end().trim_start_matches('\u{feff}'))
            {
                let is_drawn = line.starts_with('|') && line.split(' ').any(|word| Id::parse(word).is_some());
                let gap = if line.starts_with(['|', '<']) { "\n" } else { "" };
                text.extend([gap, if is_drawn { "" } else { line }, "\n", gap]);
            }
            text.push('\n');
            done = span.end;
        }
        text.split("\n\n")
            .map(|paragraph| paragraph.trim_matches('\n').to_string())
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }
}

/// Our log with their changes since `base`. Records that a side has deleted are added to `removed`.
pub(super) fn three_ways(base: &[u8], ours: &[u8], theirs: &[u8], removed: &mut Vec<Id>) -> Vec<u8> {
    let [base, ours, theirs] = [base, ours, theirs].map(Side::read);
    let is_blank = |entry: &Entry| entry.flaw == Some(Flaw::Blanked);
    let gone = |side: &Side, digest: &Hash| !side.copies.contains_key(digest);
    let deleted = base.sealed.iter().filter(|(_, digest)| gone(&ours, digest) != gone(&theirs, digest));
    let deleted: BTreeSet<Id> = deleted.filter_map(|(entry, _)| entry.id.clone()).collect();

    // A copy goes if they dropped or changed it and we did not. Redacted text goes in any case.
    let blanked = |side: &Side| {
        side.sealed.iter().filter(|(entry, _)| is_blank(entry)).map(|(_, digest)| *digest).collect::<HashSet<_>>()
    };
    let (we_blanked, they_blanked) = (blanked(&ours), blanked(&theirs));
    let dropped = ours.sealed.iter().filter(|(entry, digest)| {
        let said = ours.said(entry);
        !is_blank(entry) && (they_blanked.contains(digest) || base.has(digest, &said) && !theirs.has(digest, &said))
    });
    let brought = theirs.sealed.iter().filter(|(entry, digest)| {
        let said = theirs.said(entry);
        !we_blanked.contains(digest) && !base.has(digest, &said) && !ours.has(digest, &said)
    });
    let known: HashSet<String> = base.other_text().into_iter().chain(ours.other_text()).collect();
    let typed: Vec<String> = theirs.other_text().into_iter().filter(|paragraph| !known.contains(paragraph)).collect();
    let added: Vec<&[u8]> =
        brought.map(|(entry, _)| &theirs.bytes[entry.span.clone()]).chain(typed.iter().map(String::as_bytes)).collect();
    // Once its record is gone, a row of the table would pass for one that someone typed.
    let rows = lines_starting(ours.bytes, "| ").map(|start| start..line_end(ours.bytes, start));
    let is_spent = |row: &Range<usize>| {
        let named = decode(&ours.bytes[row.clone()]).split(' ').find_map(Id::parse);
        named.is_some_and(|id| deleted.contains(&id)) && row.end <= ours.sealed.first().map_or(0, |it| it.0.span.start)
    };
    let cuts = rows.filter(is_spent).chain(dropped.map(|(entry, _)| entry.span.clone()));
    let merged = splice(ours.bytes, cuts.map(|span| (span, &[][..])).collect(), &added);
    removed.extend(deleted);
    unite_approvals(merged)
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
