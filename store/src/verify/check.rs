//! Checks the whole store, trusting no cache.

use super::fault::{Fault, fault, locate};
use crate::disk::{self, Ledger, Writer};
use crate::format::scan::{Entry, Flaw};
use crate::model::{Finding, Id, Log, Result, Status, id};
use crate::replay::derived::{Part, Redraw};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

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
        for copy in self.folder.copies() {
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
        let Some(cache) = self.folder.cache.as_ref().filter(|cache| cache.path("ledger").exists()) else {
            return Ok(None);
        };
        let Some(writer) = Writer::try_lock(self.root()) else { return Ok(None) };
        // An approval since `canon` was read is in the ledger, and would seem to be gone.
        let reloaded = (canon.logs.stamps != self.folder.stamps()).then(|| self.load()).transpose()?;
        let canon = reloaded.as_ref().unwrap_or(canon);
        let finding = |id: Id| {
            Finding::new("vanished", Log::of(&id).file_name(), 1, format!("{id} was approved here, and is gone"))
                .with_hint("run `canon adopt` to put it back")
        };
        Ok(Ledger::open(cache, &writer).map(|ledger| ledger.vanished(canon).into_iter().map(finding).collect()))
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
