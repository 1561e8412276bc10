//! Finds the entries in a log and checks each against its seal.
//!
//! Invariant: one bad entry hides no other. An entry runs from a `### ` line to a seal line, and both are recognised
//! without regard to what came before.

use std::borrow::Cow;
use std::ops::Range;

use blake3::Hash;
use memchr::{memchr, memmem, memrchr};
use rayon::prelude::*;

use super::block::Block;
use super::escape::unescape;
use super::seal::{self, Envelope, Seal};
use crate::model::key::{APPROVED, DATE, STATUS};
use crate::model::{Id, Relation, Status, parse_date};

/// Below this many entries, starting threads costs more than it saves.
pub(crate) const PARALLEL_FROM: usize = 2000;
const PARALLEL_BYTES: usize = 2 << 20;

/// Why an entry is not what was approved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flaw {
    /// It has no salt, which is right only if a redaction names it.
    Blanked,
    /// It is sealed, and no key that the policy lists has signed it.
    Unsigned,
    Approval,
    Text,
    BrokenSeal,
    Unsealed,
}

#[derive(Debug)]
pub(crate) struct Entry {
    /// The index of the file that it stands in.
    pub file: usize,
    pub span: Range<usize>,
    /// `None` for a hand-typed entry without one.
    pub id: Option<Id>,
    /// Present while the envelope verifies, with its digest.
    pub sealed: Option<(Envelope, Hash)>,
    pub flaw: Option<Flaw>,
}

impl Entry {
    pub fn mark_unsigned(&mut self) {
        (self.sealed, self.flaw) = (None, Some(Flaw::Unsigned));
    }
}

pub(crate) fn scan(file: usize, bytes: &[u8]) -> Vec<Entry> {
    let spans = find_spans(bytes);
    let check = |span: &Range<usize>| check(file, span.clone(), &bytes[span.clone()]);
    if spans.len() < PARALLEL_FROM { spans.iter().map(check).collect() } else { spans.par_iter().map(check).collect() }
}

pub(crate) fn line_end(bytes: &[u8], from: usize) -> usize {
    memchr(b'\n', &bytes[from..]).map_or(bytes.len(), |at| from + at + 1)
}

/// The offsets at which a line starts with `prefix`.
pub(crate) fn lines_starting<'a>(bytes: &'a [u8], prefix: &'a str) -> impl Iterator<Item = usize> + 'a {
    memmem::find_iter(bytes, prefix).filter(|&at| matches!(bytes[..at], [] | [.., b'\n'] | [0xef, 0xbb, 0xbf]))
}

fn find_spans(bytes: &[u8]) -> Vec<Range<usize>> {
    let starts = |prefix| lines_starting(bytes, prefix).collect::<Vec<_>>();
    let (headings, seals) = match bytes.len() < PARALLEL_BYTES {
        true => (starts("### "), starts(seal::OPENING)),
        false => rayon::join(|| starts("### "), || starts(seal::OPENING)),
    };
    let mut headings = headings.into_iter().peekable();
    let mut spans = Vec::new();
    let unsealed = |start: usize, limit: usize| {
        let ends = ["## ", "<!-- prettier-ignore-end"].map(|end| lines_starting(&bytes[start..limit], end).next());
        start..ends.into_iter().flatten().min().map_or(limit, |at| start + at)
    };
    for seal in seals {
        let mut start = None;
        while let Some(heading) = headings.next_if(|&heading| heading < seal) {
            spans.extend(start.replace(heading).map(|earlier| unsealed(earlier, heading)));
        }
        spans.push(start.unwrap_or(seal)..line_end(bytes, seal));
    }
    while let Some(heading) = headings.next() {
        spans.push(unsealed(heading, headings.peek().copied().unwrap_or(bytes.len())));
    }
    spans
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    simdutf8::basic::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// Splits an entry into its heading and fields, and its seal line if it has one.
pub(crate) fn split_seal(entry: &str) -> (&str, Option<&str>) {
    let last = memrchr(b'\n', entry.trim_ascii_end().as_bytes()).map_or(0, |at| at + 1);
    if entry[last..].starts_with(seal::OPENING) { (&entry[..last], Some(&entry[last..])) } else { (entry, None) }
}

fn check(file: usize, span: Range<usize>, bytes: &[u8]) -> Entry {
    let text = decode(bytes);
    let (body, seal_line) = split_seal(&text);
    let block = Block::parse(body);
    let Some(seal) = seal_line.and_then(Seal::parse) else {
        let in_heading = block.heading.and_then(|heading| Id::parse(heading.id));
        let id = in_heading.or_else(|| seal_line?.split(' ').find_map(Id::parse)).filter(|id| id.letter() != 'Q');
        let flaw = Some(if seal_line.is_some() { Flaw::BrokenSeal } else { Flaw::Unsealed });
        return Entry { file, span, id, sealed: None, flaw };
    };
    let flaw = find_flaw(&block, &seal);
    Entry { file, span, id: Some(seal.envelope.id.clone()), sealed: Some((seal.envelope, seal.digest)), flaw }
}

fn find_flaw(block: &Block, seal: &Seal) -> Option<Flaw> {
    let envelope = &seal.envelope;
    let Some(heading) = block.heading.as_ref().filter(|heading| heading.id == envelope.id.as_str()) else {
        return Some(Flaw::Text);
    };
    let text_holds = match seal.salt {
        Some(salt) => {
            let (topic, title) = (unescape(heading.topic), unescape(heading.title));
            seal::text_digest(salt, &topic, &title, block.text_fields()) == envelope.text
        }
        None => heading.sealed == heading.id && block.text_fields().next().is_none(),
    };
    if !text_holds || block.stray.is_some() || !shows_its_envelope(block, envelope) {
        return Some(Flaw::Text);
    }
    let approvals = block.values(APPROVED).map(|line| seal::approval_digest(&seal.digest, line));
    if !approvals.eq(seal.approvals.iter().copied()) {
        return Some(Flaw::Approval);
    }
    seal.salt.is_none().then_some(Flaw::Blanked)
}

fn shows_its_envelope(block: &Block, envelope: &Envelope) -> bool {
    let links = block.fields.iter().filter_map(|field| Some((Relation::parse(&field.key)?, &*field.value)));
    let own_date = (envelope.date != envelope.id.date()).then_some(Some(envelope.date));
    block.values(DATE).map(parse_date).eq(own_date)
        && block.values(STATUS).eq(envelope.status.map(Status::word))
        && links.eq(envelope.shown_links().into_iter().map(|(relation, id)| (relation, id.as_str())))
}
