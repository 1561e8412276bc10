//! Checks the whole store, trusting no cache.

use canon_text::{Arg, msg};

use super::fault::{Fault, fault, locate};
use crate::disk::{self, Ledger, Writer};
use crate::format::scan::{Entry, Flaw};
use crate::model::{Finding, Id, Log, Result, Status};
use crate::replay::derived::{Part, Redraw};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

impl Store {
    /// Checks seals, links and derived text, and that the queue can be read. Paths are relative to the store.
    pub fn verify(&self, canon: &Canon) -> Result<Vec<Finding>> {
        let mut faults = Vec::new();
        let mut conflicted = Vec::new();
        let in_place = !disk::committed(self.root()).exists();
        for log in Log::ALL {
            if canon.logs.missing.contains(&log) {
                faults.push(fault(log, 0, "missing", msg!("verify-missing"), msg!("verify-restore-hint")));
            } else if let Some(offset) = canon.logs.conflict(log) {
                conflicted.push(log);
                faults.push(fault(
                    log,
                    offset,
                    "conflict",
                    msg!("verify-unmerged"),
                    msg!("store-run", command = "canon resolve"),
                ));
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
            findings.push(
                Finding::of("conflict", &copy.name, 1, copy.problem())
                    .advising(msg!("store-run", command = "canon resolve")),
            );
        }
        for path in self.attachments("minutes")? {
            let text = self.read_attachment(&path).ok().flatten().unwrap_or_default();
            let Some(line) = text.lines().position(|line| line.starts_with("<<<<<<< ")) else { continue };
            findings.push(
                Finding::of("conflict", &path, line + 1, msg!("verify-unmerged")).advising(msg!("verify-minutes-hint")),
            );
        }
        for error in self.queue_files()?.unreadable {
            let finding = Finding::of("proposal", "queue", 1, error.problem());
            findings.push(finding.advising(error.advice().unwrap_or_else(|| msg!("verify-proposal-hint"))));
        }
        Ok(findings)
    }

    /// The records that were approved on this machine and are no longer in the logs. `None` without a ledger.
    ///
    /// Under git, a branch switch makes records vanish quite rightly, so this is for stores outside it.
    pub fn vanished(&self, canon: &Canon) -> Result<Option<Vec<Finding>>> {
        let Some(keep) = &self.folder.keep else { return Ok(None) };
        let Some(writer) = Writer::try_lock(self.root()) else { return Ok(None) };
        // Opening it carries over what an earlier release kept.
        if !keep.knows_this_copy() && Ledger::open(&self.folder, &writer).is_none_or(|_| !keep.knows_this_copy()) {
            return Ok(None);
        }
        // An approval since `canon` was read is in the ledger, and would seem to be gone.
        let reloaded = (canon.logs.stamps != self.folder.stamps()).then(|| self.load()).transpose()?;
        let canon = reloaded.as_ref().unwrap_or(canon);
        let finding = |id: Id| {
            Finding::of("vanished", Log::of(&id).file_name(), 1, msg!("verify-vanished", id))
                .advising(msg!("verify-vanished-hint"))
        };
        Ok(Some(self.no_longer_here(canon).into_iter().map(finding).collect()))
    }

    pub(crate) fn no_longer_here(&self, canon: &Canon) -> Vec<Id> {
        let approved = self.folder.keep.iter().flat_map(|keep| keep.approved());
        approved
            .filter(|id| canon.state.with_id(id).is_empty())
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}

fn derived_faults(redraw: &Redraw, faults: &mut Vec<Fault>) {
    for edit in &redraw.edits {
        let message = match edit.part {
            Part::Table => msg!("verify-table"),
            Part::Redacted => msg!("verify-redacted-is-back"),
            _ => msg!("verify-heading", heading = String::from_utf8_lossy(&edit.bytes)),
        };
        faults.push(fault(redraw.log, edit.range.start, "derived", message, msg!("verify-derived-hint")));
    }
    for &offset in &redraw.foreign_rows {
        let message = msg!("verify-foreign-row");
        faults.push(fault(redraw.log, offset, "unsealed", message, msg!("verify-adopt-hint")));
    }
}

fn flaw_fault(canon: &Canon, entry: &Entry, flaw: Flaw) -> Option<Fault> {
    let name = entry.id.as_ref().map_or_else(|| msg!("verify-this-entry").into(), Arg::from);
    let (rule, message) = match flaw {
        Flaw::Text => ("altered", msg!("verify-text", name)),
        Flaw::Approval => ("altered", msg!("verify-approval", name)),
        Flaw::BrokenSeal => ("altered", msg!("verify-seal", name)),
        Flaw::Blanked => ("altered", msg!("verify-blanked", name)),
        Flaw::Unsealed => ("unsealed", msg!("verify-unsealed", name)),
        Flaw::Unsigned => ("unsigned", msg!("verify-unsigned", name)),
    };
    let hint = if flaw == Flaw::Unsigned { msg!("verify-unsigned-hint") } else { msg!("verify-adopt-hint") };
    Some(fault(canon.logs.files[entry.file].log?, entry.span.start, rule, message, hint))
}

fn record_faults(canon: &Canon, node: NodeIx, faults: &mut Vec<Fault>) {
    let (state, logs, id) = (&canon.state, &canon.logs, canon.id(node));
    for copy in state.copies(logs, node) {
        faults.extend(state.flaw(node, copy).and_then(|flaw| flaw_fault(canon, copy, flaw)));
    }
    let entry = state.entry(logs, node);
    let Some(log) = logs.files[entry.file].log else { return };
    let mut add = |rule, message, hint| faults.push(fault(log, entry.span.start, rule, message, hint));
    if entry.sealed.is_some() && log != Log::of(id) {
        add("misplaced", msg!("verify-misplaced", id, file = Log::of(id).file_name()), msg!("verify-misplaced-hint"));
    }
    if canon.status(node) == Status::Contested {
        let rivals = canon.ids(&state.nodes[node].ties().rivals);
        match rivals.is_empty() {
            true => add("contested", msg!("verify-two-verdicts", id), msg!("verify-two-verdicts-hint")),
            false => add("contested", msg!("store-contested", id, rivals), msg!("verify-contested-hint")),
        }
    }
    for link in state.envelope(logs, node).iter().flat_map(|envelope| &envelope.links) {
        let mut digests = state.with_id(&link.target).map(|target| state.digest(logs, target)).peekable();
        if digests.peek().is_none() {
            let message = msg!("verify-unknown-target", id, target = &link.target);
            add("unknown-target", message, msg!("verify-unknown-target-hint"));
        } else if digests.all(|digest| digest.is_some_and(|digest| digest != link.pin)) {
            let message = msg!("verify-pin", target = &link.target, id);
            add("pin", message, msg!("verify-restore-hint"));
        }
    }
}
