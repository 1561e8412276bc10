//! Under the `signed` policy: who may sign, and which records they have signed.
//!
//! Invariant: a record that no listed key vouches for loses its seal before replay, so it neither holds nor acts.

use blake3::Hash;
use foldhash::HashSet;
use rayon::prelude::*;
use ssh_key::public::KeyData;

use crate::format::logs::Logs;
use crate::format::scan::Entry;
use crate::format::signature::{Trust, envelopes_in, message, needs_signature, signer};
use crate::model::{Approver, Kind, Policy, Text, key};

struct Rule {
    digest: Hash,
    replaces: Vec<Hash>,
    text: Text,
    /// Empty unless it is `signed`.
    approvers: Vec<Approver>,
    /// The keys that it, or a policy before it, took off the list.
    removed: Vec<KeyData>,
}

/// The approvers of rival policies. A key that one of them removed stays out, unless nobody would be left.
fn joint(rules: &[&Rule]) -> Vec<Approver> {
    let mut all: Vec<Approver> = Vec::new();
    for approver in rules.iter().flat_map(|rule| &rule.approvers) {
        all.extend((!all.contains(approver)).then(|| approver.clone()));
    }
    let is_kept = |approver: &&Approver| rules.iter().all(|rule| !rule.removed.contains(&approver.data));
    let kept: Vec<Approver> = all.iter().filter(is_kept).cloned().collect();
    if kept.is_empty() { all } else { kept }
}

/// Takes the seal from each entry that lacks a signature which the policy asks of it.
pub(crate) fn apply(logs: &mut Logs, store_id: &str) {
    let mut waiting: Vec<Rule> = of_kind(logs, Kind::Policy).into_iter().filter_map(|it| rule(logs, it)).collect();
    if waiting.iter().all(|rule| rule.approvers.is_empty()) {
        return;
    }
    let check = |entry: &Entry| {
        let text = logs.text(entry);
        let key = signer(&message(store_id, text.get(key::COVERS)?), text.get(key::SIGNATURE)?)?;
        Some((key, envelopes_in(text.get(key::COVERS)).collect()))
    };
    let signatures = of_kind(logs, Kind::Signature).into_par_iter().filter_map(check).collect();
    let mut trust = Trust { signatures, ..Trust::default() };

    let (mut accepted, mut refused) = (Vec::<Rule>::new(), HashSet::default());
    // Each policy is judged after those that it replaces, and by their approvers. The first is judged by its own.
    while let Some(next) = waiting.iter().position(|rule| !waiting.iter().any(|it| rule.replaces.contains(&it.digest)))
    {
        let mut rule = waiting.remove(next);
        let replaced: Vec<&Rule> = accepted.iter().filter(|earlier| rule.replaces.contains(&earlier.digest)).collect();
        let known = replaced.iter().flat_map(|it| it.approvers.iter().map(|one| &one.data).chain(&it.removed));
        rule.removed = known.filter(|&key| rule.approvers.iter().all(|one| one.data != *key)).cloned().collect();
        let judges = joint(&replaced);
        let judges = if judges.is_empty() { &rule.approvers } else { &judges };
        let is_signed = trust.signed_by(judges).contains(&rule.digest);
        if rule.replaces.iter().any(|earlier| refused.contains(earlier)) || !(is_signed || judges.is_empty()) {
            refused.insert(rule.digest);
            continue;
        }
        if is_signed {
            trust.endorsed.extend(envelopes_in(rule.text.get(key::ENDORSES)).chain([rule.digest]));
        }
        accepted.push(rule);
    }
    let in_force = accepted.iter().filter(|rule| !accepted.iter().any(|later| later.replaces.contains(&rule.digest)));
    let approvers = joint(&in_force.collect::<Vec<_>>());
    let signed = trust.signed_by(&approvers);
    for entry in &mut logs.entries {
        let Some((envelope, digest)) = &entry.sealed else { continue };
        let is_vouched_for = signed.contains(digest) || trust.endorsed.contains(digest);
        if refused.contains(digest) || (!approvers.is_empty() && needs_signature(envelope) && !is_vouched_for) {
            entry.mark_unsigned();
        }
    }
    logs.trust = Trust { approvers, ..trust };
}

fn of_kind(logs: &Logs, kind: Kind) -> Vec<&Entry> {
    logs.entries.iter().filter(|entry| entry.sealed.as_ref().is_some_and(|sealed| sealed.0.kind == kind)).collect()
}

fn rule(logs: &Logs, entry: &Entry) -> Option<Rule> {
    let (envelope, digest) = entry.sealed.as_ref().filter(|_| entry.flaw.is_none())?;
    let text = logs.text(entry);
    let approvers = Approver::listed_in(&text).flatten().filter(|_| text.title == Policy::Signed.word()).collect();
    let replaces = envelope.links.iter().map(|link| link.pin).collect();
    Some(Rule { digest: *digest, replaces, text, approvers, removed: Vec::new() })
}
