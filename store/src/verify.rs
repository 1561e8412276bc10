//! Checks the whole store, trusting no cache.

use crate::derived::{Part, Redraw};
use crate::disk::{self, Writer};
use crate::error::Result;
use crate::format::block::Heading;
use crate::format::scan::{Entry, Flaw};
use crate::format::seal::Link;
use crate::ledger::Ledger;
use crate::replay::NodeIx;
use crate::vocabulary::Log;
use crate::{Canon, Id, Kind, Status, Store, id};

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth a look.
    Warning,
    /// Something is wrong.
    Error,
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// The name of the check.
    pub rule: String,
    /// How much it matters.
    pub severity: Severity,
    /// The file.
    pub path: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// The line as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    /// The next step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

impl Finding {
    /// An error at the start of a line.
    pub fn new(rule: &str, path: impl Into<String>, line: usize, message: impl Into<String>) -> Self {
        let (rule, path, message) = (rule.into(), path.into(), message.into());
        Self { rule, severity: Severity::Error, path, line, column: 1, message, excerpt: None, hint: None }
    }

    /// Adds the next step.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

/// A finding whose line is still a byte offset.
pub(crate) struct Fault {
    log: Log,
    offset: usize,
    finding: Finding,
}

pub(crate) fn fault(log: Log, offset: usize, rule: &str, message: impl Into<String>, hint: &str) -> Fault {
    Fault { log, offset, finding: Finding::new(rule, log.file_name(), 1, message).with_hint(hint) }
}

const ADOPT: &str = "run `canon adopt` to turn the hand edit into a proposal";

impl Store {
    /// Checks seals, links and derived text, and that the queue can be read. Paths are relative to the store.
    pub fn verify(&self, canon: &Canon) -> Result<Vec<Finding>> {
        let mut faults = Vec::new();
        let mut conflicted = Vec::new();
        let in_place = !disk::committed(self.root()).exists();
        for log in Log::ALL {
            if canon.logs.missing.contains(&log) {
                faults.push(fault(
                    log,
                    0,
                    "missing",
                    "this log is missing or empty",
                    "restore it from git or a backup",
                ));
            } else if let Some(offset) = canon.logs.conflict(log) {
                conflicted.push(log);
                faults.push(fault(log, offset, "conflict", "a merge is unfinished here", "run `canon resolve`"));
            } else if in_place {
                derived_faults(&Redraw::of(canon, log, self.config().language), &mut faults);
            }
        }
        for entry in canon.logs.entries.iter().filter(|entry| entry.id.is_none()) {
            faults.extend(entry.flaw.and_then(|flaw| flaw_fault(canon, entry, flaw)));
        }
        for node in 0..canon.state.nodes.len() {
            record_faults(canon, node, &mut faults);
        }
        // Conflict markers cut through records, which `resolve` makes whole again.
        faults.retain(|it| it.finding.rule == "conflict" || !conflicted.contains(&it.log));
        let mut findings = locate(canon, faults);
        for copy in self.copies() {
            findings.push(Finding::new("conflict", &copy.name, 1, copy.message()).with_hint("run `canon resolve`"));
        }
        for error in self.queue_files()?.unreadable {
            let finding = Finding::new("proposal", "queue", 1, error.to_string());
            findings.push(finding.with_hint(error.hint().unwrap_or("correct or delete that file")));
        }
        Ok(findings)
    }

    /// The records that were approved on this machine and are no longer in the logs. `None` without a ledger.
    ///
    /// Under git, a branch switch makes records vanish quite rightly, so this is for stores outside it.
    pub fn vanished(&self, canon: &Canon) -> Result<Option<Vec<Finding>>> {
        let Some(cache) = self.cache.as_ref().filter(|cache| cache.path("ledger").exists()) else { return Ok(None) };
        let Some(writer) = Writer::try_lock(self.root()) else { return Ok(None) };
        // An approval since `canon` was read is in the ledger, and would seem to be gone.
        let reloaded = (canon.logs.stamps != self.stamps()).then(|| self.load()).transpose()?;
        let canon = reloaded.as_ref().unwrap_or(canon);
        let finding = |id: Id| {
            Finding::new("vanished", Log::of(&id).file_name(), 1, format!("{id} was approved here, and is gone"))
                .with_hint("run `canon adopt` to put it back")
        };
        Ok(Ledger::open(cache, &writer).map(|ledger| ledger.vanished(canon).into_iter().map(finding).collect()))
    }
}

impl Canon {
    /// What a reader should know before trusting an answer, one sentence each.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for log in Log::ALL {
            let (name, Some((file, _))) = (log.file_name(), self.logs.file(log)) else { continue };
            let unsound = |entry: &&Entry| entry.flaw.is_some_and(|flaw| flaw != Flaw::Blanked);
            if self.logs.missing.contains(&log) {
                warnings.push(format!("{name} is missing or empty; restore it from git or a backup"));
            } else if self.logs.conflict(log).is_some() {
                warnings.push(format!("{name} has an unfinished merge in it; run `canon resolve`"));
            } else if let count @ 1.. = self.logs.entries_in(file).iter().filter(unsound).count() {
                let entries = if count == 1 { "entry that was" } else { "entries that were" };
                let is_unsigned = self.logs.entries_in(file).iter().any(|entry| entry.flaw == Some(Flaw::Unsigned));
                let fault = if is_unsigned { "not signed, or changed by hand" } else { "typed or changed by hand" };
                warnings.push(format!("{name} has {count} {entries} {fault}; run `canon verify`"));
            }
        }
        let mut linking = self.logs.entries.iter().filter_map(|entry| Some(&entry.sealed.as_ref()?.0));
        let dangles = |link: &Link| self.state.with_id(&link.target).is_empty();
        if let Some(envelope) = linking.find(|envelope| envelope.links.iter().any(dangles)) {
            let id = &envelope.id;
            warnings.push(format!(
                "{id} names a missing record, so one that it replaced may show as valid; run `canon verify`"
            ));
        }
        if let Some((id, gone)) = self.lost_successors().next() {
            warnings.push(format!("{id} points to {gone}, which is gone, so it may not hold; run `canon adopt`"));
        }
        if self.count(|kind, status| kind == Kind::Policy && status == Status::Contested) > 0 {
            warnings
                .push("two branches changed the policy; settle it with `canon policy`, naming the one you want".into());
        }
        warnings
    }

    /// A pointer decides nothing, but one that leads nowhere is the only trace of a successor deleted by hand.
    pub(crate) fn lost_successors(&self) -> impl Iterator<Item = (&Id, Id)> {
        self.nodes(|_, status| status.binds()).filter_map(|node| self.lost_successor(node))
    }

    fn lost_successor(&self, node: NodeIx) -> Option<(&Id, Id)> {
        let line = self.logs.first_line(self.state.entry(&self.logs, node));
        let heading = line.starts_with("### ⚠".as_bytes()).then(|| Heading::parse(str::from_utf8(line).ok()?))??;
        let mut later = heading.pointers.split_once('→')?.1.split([' ', ',']).filter_map(Id::parse);
        Some((self.id(node), later.find(|id| self.state.with_id(id).is_empty())?))
    }
}

fn derived_faults(redraw: &Redraw, faults: &mut Vec<Fault>) {
    for edit in &redraw.edits {
        let message = match edit.part {
            Part::Table => "the table does not match the log".into(),
            Part::Redacted => "this record was redacted, and its text is back".into(),
            _ => format!("this heading should read: {}", String::from_utf8_lossy(&edit.bytes)),
        };
        faults.push(fault(redraw.log, edit.range.start, "derived", message, "run `canon resolve` to draw it afresh"));
    }
    for &offset in &redraw.foreign_rows {
        let message = "this row stands for no approved record";
        faults.push(fault(redraw.log, offset, "unsealed", message, ADOPT));
    }
}

fn flaw_fault(canon: &Canon, entry: &Entry, flaw: Flaw) -> Option<Fault> {
    let name = entry.id.as_ref().map_or("this entry", Id::as_str);
    let (rule, message) = match flaw {
        Flaw::Text => ("altered", format!("{name} is not the text that was approved")),
        Flaw::Approval => ("altered", format!("the approval of {name} does not match its seal")),
        Flaw::BrokenSeal => ("altered", format!("the seal of {name} is damaged, or comes from a newer canon")),
        Flaw::Blanked => ("altered", format!("the text of {name} was removed, and no redaction accounts for that")),
        Flaw::Unsealed => ("unsealed", format!("{name} was never approved")),
        Flaw::Unsigned => ("unsigned", format!("{name} is not signed by a listed approver")),
    };
    let hint = if flaw == Flaw::Unsigned { "run `canon adopt` to put it back in the queue" } else { ADOPT };
    Some(fault(canon.logs.files[entry.file].log?, entry.span.start, rule, message, hint))
}

fn record_faults(canon: &Canon, node: NodeIx, faults: &mut Vec<Fault>) {
    let (state, logs, id) = (&canon.state, &canon.logs, canon.id(node));
    for copy in state.copies(logs, node) {
        faults.extend(state.flaw(node, copy).and_then(|flaw| flaw_fault(canon, copy, flaw)));
    }
    let entry = state.entry(logs, node);
    let Some(log) = logs.files[entry.file].log else { return };
    let mut add = |rule, message: String, hint| faults.push(fault(log, entry.span.start, rule, message, hint));
    if entry.sealed.is_some() && log != Log::of(id) {
        add("misplaced", format!("{id} belongs in {}", Log::of(id).file_name()), "move it there, whole");
    }
    if canon.status(node) == Status::Contested {
        let rivals = id::join(&canon.ids(&state.nodes[node].ties().rivals));
        let (with, hint) = match rivals.is_empty() {
            true => (": it also has another verdict".into(), "supersede it to keep it, or retract it"),
            false => (
                format!(" with {rivals}"),
                "settle it with one record that names them all, as `canon decide … --supersedes ID --supersedes ID` does",
            ),
        };
        add("contested", format!("{id} is contested{with}"), hint);
    }
    for link in state.envelope(logs, node).iter().flat_map(|envelope| &envelope.links) {
        let mut digests = state.with_id(&link.target).map(|target| state.digest(logs, target)).peekable();
        if digests.peek().is_none() {
            let message = format!("{id} names {}, which is not in the log", link.target);
            add(
                "unknown-target",
                message,
                "merge or cherry-pick the commit that has it; if it was deleted, restore it",
            );
        } else if digests.all(|digest| digest.is_some_and(|digest| digest != link.pin)) {
            let message = format!("{} is not the record that {id} was approved against", link.target);
            add("pin", message, "restore it from git or a backup");
        }
    }
}

/// Turns offsets into lines, in one pass over each log.
pub(crate) fn locate(canon: &Canon, mut faults: Vec<Fault>) -> Vec<Finding> {
    faults.sort_by_key(|fault| (fault.log, fault.offset));
    let mut counted = (Log::Decisions, 0, 1);
    let place = |Fault { log, offset, mut finding }: Fault| {
        let bytes = canon.logs.file(log).map_or(&[][..], |(_, bytes)| bytes);
        let (from, line) = if counted.0 == log { (counted.1, counted.2) } else { (0, 1) };
        finding.line = line + memchr::memchr_iter(b'\n', &bytes[from..offset]).count();
        counted = (log, offset, finding.line);
        let excerpt = &bytes[offset..crate::format::scan::line_end(bytes, offset)];
        finding.excerpt = (!["missing", "removed"].contains(&finding.rule.as_str()))
            .then(|| String::from_utf8_lossy(excerpt).trim_end().into());
        finding
    };
    faults.into_iter().map(place).collect()
}
