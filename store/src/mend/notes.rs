//! Merges what people typed around the records, a paragraph at a time. Where both sides changed one, both are kept.

use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use super::side::Side;
use crate::format::scan::{decode, line_end};

/// Their changes, for our log.
#[derive(Default)]
pub(super) struct Changes {
    pub edits: Vec<(Range<usize>, String)>,
    /// What they added below a record, which goes with their records.
    pub at_end: Vec<String>,
}

/// Paragraphs, rows, comments and hand-typed entries, each with its place.
#[derive(Default)]
struct Notes {
    texts: Vec<String>,
    spans: Vec<Range<usize>>,
}

impl Notes {
    fn of(side: &Side) -> Self {
        let (mut notes, bytes) = (Self::default(), side.bytes);
        let (mut entries, mut drawn) = (side.entries.iter().peekable(), side.drawn.iter().peekable());
        let (mut at, mut in_paragraph) = (0, false);
        while at < bytes.len() {
            let entry = entries.next_if(|entry| entry.span.start < line_end(bytes, at));
            let end = entry.map_or(line_end(bytes, at), |entry| entry.span.end);
            let is_ours = drawn.next_if(|row| row.start < end).is_some() || entry.is_some_and(|it| it.sealed.is_some());
            let text = if is_ours { Default::default() } else { decode(&bytes[at..end]) };
            let text = text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end);
            let text = text.collect::<Vec<_>>().join("\n");
            let is_prose = entry.is_none() && !text.is_empty() && !text.starts_with(['|', '<', '#']);
            match notes.texts.last_mut().zip(notes.spans.last_mut()).filter(|_| is_prose && in_paragraph) {
                Some((paragraph, span)) => (*paragraph, span.end) = (format!("{paragraph}\n{text}"), end),
                None if text.is_empty() => {}
                None => {
                    notes.texts.push(text);
                    notes.spans.push(at..end);
                }
            }
            (at, in_paragraph) = (end, is_prose);
        }
        notes
    }

    fn changes_to(&self, other: &Self) -> Vec<(DiffTag, Range<usize>, Range<usize>)> {
        capture_diff_slices(Algorithm::Myers, &self.texts, &other.texts).iter().map(DiffOp::as_tag_tuple).collect()
    }
}

fn joined(texts: &[String]) -> String {
    let gap = |pair: &[String]| if pair.iter().all(|text| text.starts_with('|')) { "\n" } else { "\n\n" };
    texts.windows(2).fold(texts.first().cloned().unwrap_or_default(), |all, pair| all + gap(pair) + &pair[1])
}

pub(super) fn merge(base: &Side, our_side: &Side, their_side: &Side) -> Changes {
    // With no base, nothing is known to have been deleted.
    let has_base = !base.bytes.is_empty();
    let [base, ours, theirs] = [if has_base { base } else { our_side }, our_side, their_side].map(Notes::of);
    let (mut unchanged, mut our_own) = (vec![None; base.texts.len()], Vec::new());
    for (tag, old, new) in base.changes_to(&ours) {
        match tag {
            DiffTag::Equal => old.zip(new).for_each(|(old, new)| unchanged[old] = Some(ours.spans[new].clone())),
            _ => our_own.extend(&ours.texts[new]),
        }
    }
    let mut changes = Changes::default();
    for (_, old, new) in base.changes_to(&theirs).into_iter().filter(|change| change.0 != DiffTag::Equal) {
        let added = &theirs.texts[new.clone()];
        // A line alone, such as a table's head, can be the same by chance.
        let is_known = |text: &String| our_own.contains(&text);
        let is_wanted = |text: &&String| !is_known(text) || text.starts_with('|') && !added.iter().all(is_known);
        let added = joined(&added.iter().filter(is_wanted).cloned().collect::<Vec<_>>());
        let replaced: Vec<_> = unchanged[old.clone()].iter().flatten().filter(|_| has_base).cloned().collect();
        let above = new.start.checked_sub(1).map_or(0, |previous| theirs.spans[previous].end);
        let between = above..theirs.spans.get(new.start).map_or(above, |span| span.start);
        let follows_a_record = their_side.entries.iter().any(|entry| between.contains(&entry.span.start));
        if let Some((first, rest)) = replaced.split_first() {
            changes.edits.push((first.clone(), added));
            changes.edits.extend(rest.iter().map(|span| (span.clone(), String::new())));
        } else if added.is_empty() {
            continue;
        } else if follows_a_record {
            changes.at_end.push(added);
        } else {
            let after = unchanged[..old.start].iter().flatten().last().map_or(0, |span| span.end);
            let in_table = added.starts_with('|') && new.start > 0 && theirs.texts[new.start - 1].starts_with('|');
            let text = if after == 0 { added + "\n\n" } else { format!("{}{added}", if in_table { "" } else { "\n" }) };
            changes.edits.push((after..after, text));
        }
    }
    changes
}

/// Both sides of a file that has git's conflict markers in it.
pub(super) fn sides(file: &[u8]) -> [Vec<u8>; 2] {
    let (mut sides, mut wanted) = ([Vec::new(), Vec::new()], [true, true]);
    for line in file.split_inclusive(|&byte| byte == b'\n') {
        match (line.get(..7), wanted) {
            (Some(b"<<<<<<<"), _) => wanted = [true, false],
            (Some(b"|||||||"), [true, false]) => wanted = [false, false],
            (Some(b"======="), [_, false]) => wanted = [false, true],
            (Some(b">>>>>>>"), [false, true]) => wanted = [true, true],
            _ => sides.iter_mut().zip(wanted).filter(|(_, wanted)| *wanted).for_each(|(side, _)| side.extend(line)),
        }
    }
    sides
}

/// The lines that someone typed into a file while it was in conflict: those that no version of it has.
pub(super) fn typed_meanwhile(file: &[u8], versions: [&[u8]; 3]) -> Vec<u8> {
    let lines = |bytes| <[u8]>::split(bytes, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let known: foldhash::HashSet<&[u8]> = versions.into_iter().flat_map(lines).collect();
    let is_marker =
        |line: &[u8]| [b"<<<<<<<", b"|||||||", b"=======", b">>>>>>>"].iter().any(|it| line.starts_with(*it));
    let typed = lines(file).filter(|line| !line.is_empty() && !known.contains(line) && !is_marker(line));
    typed.collect::<Vec<_>>().join(&b'\n')
}
