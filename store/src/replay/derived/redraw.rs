//! Draws the markers, the pointers and the new records of one log.

use std::fmt::Write;
use std::ops::Range;

use canon_text::Language;

use super::edit::{Edit, Part};
use super::{blank, table};
use crate::format::block::{CORRECTED, Heading};
use crate::format::scan::{self, Entry, Flaw, lines_starting};
use crate::format::template;
use crate::model::{Kind, Log, Relation, Status, id};
use crate::replay::{Canon, NodeIx};

/// The edits that bring one log up to date.
pub(crate) struct Redraw<'a> {
    pub log: Log,
    pub before: &'a [u8],
    /// In file order. Empty when the log is right as it is.
    pub edits: Vec<Edit>,
    /// Offsets of rows in the table that a person typed.
    pub foreign_rows: Vec<usize>,
    /// From the head of the table to the next heading. Empty if there is no table.
    pub table: Range<usize>,
}

impl<'a> Redraw<'a> {
    pub fn of(canon: &'a Canon, log: Log, language: Language) -> Self {
        let Some((file, before)) = canon.logs.file(log) else {
            return Self { log, before: &[], edits: Vec::new(), foreign_rows: Vec::new(), table: 0..0 };
        };
        let newline = if before[..scan::line_end(before, 0)].ends_with(b"\r\n") { "\r\n" } else { "\n" };
        let table = table::find(canon, log).unwrap_or_default();
        let ((redrawn, foreign_rows), mut edits) = rayon::join(
            || table::redraw(canon, log, table.clone(), language, newline),
            || {
                let mut edits = headings(canon, file, newline);
                edits.extend(new_records(canon, log, newline));
                edits
            },
        );
        edits.extend(redrawn);
        edits.sort_by_key(|edit| (edit.range.start, edit.part != Part::Table));
        Self { log, before, edits, foreign_rows, table }
    }

    /// The new file, in pieces, so that a large log is never copied in memory.
    pub fn pieces(&self) -> Vec<&[u8]> {
        let mut pieces = Vec::new();
        let mut done = 0;
        for edit in &self.edits {
            pieces.extend([&self.before[done..edit.range.start], &edit.bytes]);
            done = edit.range.end;
        }
        pieces.push(&self.before[done..]);
        pieces
    }
}

fn headings(canon: &Canon, file: usize, newline: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for node in 0..canon.state.nodes.len() {
        for copy in canon.state.copies(&canon.logs, node).filter(|copy| copy.file == file) {
            let is_redacted = canon.state.nodes[node].ties().redacted_by.is_some() && copy.sealed.is_some();
            if let Some(remains) = is_redacted.then(|| blank::remains(&canon.logs, copy)).flatten() {
                let (marker, id) = (marker(canon.kind(node), Status::Redacted), canon.id(node));
                let text = format!("### {marker} {id}{}\n{remains}", pointers(canon, node, Status::Redacted));
                let bytes = text.replace('\n', newline).into();
                edits.push(Edit { part: Part::Redacted, range: copy.span.clone(), bytes });
            } else if let Some(line) = changed_heading(canon, node, copy) {
                let range = copy.span.start..copy.span.start + canon.logs.first_line(copy).len();
                edits.push(Edit { part: Part::Heading, range, bytes: line.into() });
            }
        }
    }
    edits
}

fn new_records(canon: &Canon, log: Log, newline: &str) -> Option<Edit> {
    let (file, before) = canon.logs.file(log)?;
    let arriving = canon.logs.entries.iter().filter(|entry| canon.logs.files[entry.file].log.is_none());
    let mut text = String::new();
    for entry in arriving {
        let Some((envelope, digest)) = entry.sealed.as_ref().filter(|sealed| Log::of(&sealed.0.id) == log) else {
            continue;
        };
        let node = canon.state.with_id(&envelope.id).find(|&n| canon.state.digest(&canon.logs, n) == Some(*digest))?;
        if canon.state.copies(&canon.logs, node).any(|copy| copy.file == file && copy.sealed.is_some()) {
            continue;
        }
        let whole = scan::decode(canon.logs.bytes(entry));
        let (heading, rest) = whole.split_once('\n')?;
        let _ = write!(text, "{}\n{rest}\n", changed_heading(canon, node, entry).as_deref().unwrap_or(heading));
    }
    if text.is_empty() {
        return None;
    }
    let last_end = canon.logs.entries_in(file).last().map_or(0, |entry| entry.span.end);
    let closing = lines_starting(&before[last_end..], template::CLOSING).last();
    let at = closing.map_or(before.len(), |offset| last_end + offset);
    let line_ends = before[..at].iter().rev().filter(|&&byte| byte != b'\r').take(2).take_while(|&&byte| byte == b'\n');
    text.insert_str(0, &"\n".repeat(2 - line_ends.count()));
    let text = if newline == "\n" { text } else { text.replace('\n', newline) };
    Some(Edit { part: Part::NewRecords, range: at..at, bytes: text.into() })
}

/// The heading that a copy should have, if it has another. An entry without a seal belongs to whoever typed it.
fn changed_heading(canon: &Canon, node: NodeIx, copy: &Entry) -> Option<String> {
    if copy.sealed.is_none() && copy.flaw != Some(Flaw::Unsigned) {
        return None;
    }
    let line = std::str::from_utf8(canon.logs.first_line(copy)).ok()?;
    let heading = Heading::parse(line).filter(|heading| heading.id == canon.id(node).as_str())?;
    let status = if canon.state.flaw(node, copy).is_some() { Status::Altered } else { canon.status(node) };
    let (marker, pointers) = (marker(canon.kind(node), status), pointers(canon, node, status));
    (heading.marker != marker || heading.pointers != pointers)
        .then(|| format!("### {marker} {}{pointers}", heading.sealed))
}

/// The sign that leads a record: ✅ while it holds, ⚠️ once it does not, and 📝 for an event.
pub fn marker(kind: Kind, status: Status) -> &'static str {
    match status {
        Status::Valid | Status::Open | Status::Done => "✅",
        Status::Recorded if kind == Kind::Rejection => "❌",
        Status::Recorded => "📝",
        Status::Scheduled => "⏳",
        _ => "⚠️",
    }
}

fn pointers(canon: &Canon, index: NodeIx, status: Status) -> String {
    let node = &canon.state.nodes[index];
    let ties = node.ties();
    let mut out = String::new();
    let envelope = canon.state.envelope(&canon.logs, index);
    if let Some(envelope) = envelope.filter(|envelope| envelope.took_effect() && !envelope.links.is_empty()) {
        let _ = write!(out, " ← {}", id::join(envelope.shown_links().into_iter().map(|(_, id): (Relation, _)| id)));
    }
    let later = if ties.successors.is_empty() { &ties.corrected_by } else { &ties.successors };
    let later: Vec<NodeIx> = later.iter().chain(&ties.twin).chain(&ties.redacted_by).copied().collect();
    if !later.is_empty() {
        let _ = write!(out, " → {}", id::join(&canon.ids(&later)));
    }
    let label = match status {
        Status::Valid | Status::Open if node.wording != index => CORRECTED,
        Status::Valid => return out,
        Status::Superseded if !later.is_empty() => return out,
        Status::Recorded => node.kind.word(),
        _ => status.word(),
    };
    let _ = write!(out, " *({label})*");
    out
}
