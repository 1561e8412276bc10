//! Compares the canon with an earlier one that is trusted. This is the one check that recomputed seals do not pass.

use canon_text::{Message, msg};
use foldhash::HashSet;

use super::fault::{Fault, fault, locate};
use crate::format::signature::{envelopes_in, needs_signature};
use crate::model::{Approver, Finding, Kind, Log, Result, Status, config, key};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

impl Store {
    /// Checks that each record of `trusted`, which messages call `name`, is still there and unchanged.
    ///
    /// If its policy is `signed`, each new record must be signed by one of its approvers, or by someone whom they added.
    pub fn verify_against(&self, canon: &Canon, trusted: &Self, name: &str) -> Result<Vec<Finding>> {
        let earlier = trusted.load()?;
        let mut faults: Vec<Fault> =
            (0..earlier.state.nodes.len()).filter_map(|node| lost(canon, &earlier, node, name)).collect();
        faults.extend(unsigned(canon, &earlier, name));
        let mut findings = locate(canon, faults);
        if self.config().id != trusted.config().id {
            let finding = Finding::of("changed", config::FILE_NAME, 1, msg!("verify-store-id", name));
            findings.push(finding.advising(msg!("verify-store-id-hint")));
        }
        Ok(findings)
    }
}

fn counterpart(canon: &Canon, other: &Canon, node: NodeIx) -> Option<NodeIx> {
    let digest = other.state.digest(&other.logs, node);
    canon.state.with_id(other.id(node)).find(|&same| canon.state.digest(&canon.logs, same) == digest)
}

fn at_record(canon: &Canon, node: NodeIx, rule: &str, message: Message, hint: Message) -> Option<Fault> {
    let entry = canon.state.entry(&canon.logs, node);
    Some(fault(canon.logs.files[entry.file].log?, entry.span.start, rule, message, hint))
}

fn lost(canon: &Canon, earlier: &Canon, node: NodeIx, name: &str) -> Option<Fault> {
    let (id, was) = (earlier.id(node), earlier.state.entry(&earlier.logs, node));
    was.sealed.as_ref()?;
    let Some(named) = canon.state.with_id(id).next() else {
        let hint = msg!("verify-removed-hint");
        return Some(fault(Log::of(id), 0, "removed", msg!("verify-removed", id, name), hint));
    };
    let holds = counterpart(canon, earlier, node).is_some_and(|same| {
        let now = canon.state.entry(&canon.logs, same);
        let is_untouched =
            canon.logs.bytes(now) == earlier.logs.bytes(was) && earlier.state.copies(&earlier.logs, node).count() == 1;
        let is_intact = canon.state.flaw(same, now).is_none() || earlier.state.flaw(node, was).is_some();
        let is_revived = earlier.status(node) == Status::Redacted && canon.status(same) != Status::Redacted;
        let keeps_approvals = || {
            let approvals = canon.approvals(same);
            canon.status(same) == Status::Altered || earlier.approvals(node).iter().all(|one| approvals.contains(one))
        };
        is_intact && !is_revived && (is_untouched || keeps_approvals())
    });
    let message = msg!("verify-changed", id, name);
    at_record(canon, named, "changed", message, msg!("verify-changed-hint")).filter(|_| !holds)
}

fn unsigned(canon: &Canon, earlier: &Canon, name: &str) -> Vec<Fault> {
    let mut approvers = earlier.approvers();
    if approvers.is_empty() {
        return Vec::new();
    }
    let is_new = |&node: &NodeIx| {
        canon.state.envelope(&canon.logs, node).is_some_and(needs_signature)
            && counterpart(earlier, canon, node).is_none()
    };
    let mut new: Vec<NodeIx> = (0..canon.state.nodes.len()).filter(is_new).collect();
    let mut endorsed = HashSet::default();
    // A policy that passes brings its approvers, who may have signed more.
    loop {
        let signed = canon.logs.trust.signed_by(&approvers);
        let passes = |node: &mut NodeIx| {
            let digest = canon.state.digest(&canon.logs, *node);
            digest.is_some_and(|digest| signed.contains(&digest) || endorsed.contains(&digest))
        };
        let mut policies: Vec<NodeIx> = new.extract_if(.., passes).collect();
        policies.retain(|&node| canon.kind(node) == Kind::Policy && canon.status(node) != Status::Altered);
        if policies.is_empty() {
            break;
        }
        // What a policy settles is spent, whoever signed it.
        let settled: Vec<NodeIx> =
            policies.iter().flat_map(|&it| canon.state.reach(it, |ties| &ties.replaces)).collect();
        new.retain(|node| !settled.contains(node));
        for text in policies.into_iter().map(|node| canon.own_text(node)) {
            approvers.extend(Approver::listed_in(&text).flatten());
            endorsed.extend(envelopes_in(text.get(key::ENDORSES)));
        }
    }
    let report = |node| {
        let message = msg!("verify-unsigned-there", id = canon.id(node), name);
        at_record(canon, node, "unsigned", message, msg!("verify-unsigned-there-hint"))
    };
    new.into_iter().filter_map(report).collect()
}
