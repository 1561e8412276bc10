//! Turns records that lack a signature back into the proposals that they came from.

use std::collections::BTreeMap;

use canon_text::msg;

use crate::format::scan::{Entry, Flaw, decode, split_seal};
use crate::format::seal::Seal;
use crate::model::{Attribution, Change, Id, Log, Proposal, key};
use crate::replay::Canon;

/// Each unsigned entry as a proposal with its own ids and salt, so that approving it gives the same envelope.
pub(super) fn as_proposals<'a>(canon: &'a Canon, proposer: &Attribution) -> Vec<(&'a Entry, Proposal)> {
    let logs = &canon.logs;
    let verdicts = logs.file(Log::Verdicts).map_or(&[][..], |(file, _)| logs.entries_in(file));
    // While a signature or a policy is damaged, good records look unsigned too.
    if verdicts.iter().any(|entry| entry.id.is_some() && entry.flaw > Some(Flaw::Unsigned)) {
        return Vec::new();
    }
    let read = |entry: &'a Entry| {
        let whole = decode(logs.bytes(entry));
        let Seal { envelope, salt, .. } = Seal::parse(split_seal(&whole).1?)?;
        let mut text = logs.text(entry);
        let proposed = text.get(key::PROPOSED).and_then(Attribution::parse).unwrap_or(proposer.clone());
        text.remove(&[key::PROPOSED, key::ENDORSES, key::OVERRIDE, key::OVERRIDDEN]);
        let links = envelope.shown_links().into_iter().map(|(relation, id)| (relation, id.clone())).collect();
        let (id, kind, date, status) = (envelope.id, envelope.kind, envelope.date, envelope.status);
        let change = Change { id, kind, date, status, text, links, salt: salt?.into() };
        change.validate().ok()?;
        let mut proposal = Proposal { id: envelope.proposal, ..Proposal::new(proposed, vec![change]) };
        proposal.hesitate(msg!("doubt-unsigned"));
        Some((entry, proposal))
    };
    logs.entries.iter().filter(|entry| entry.flaw == Some(Flaw::Unsigned)).filter_map(read).collect()
}

/// Joins the changes that were proposed together.
pub(super) fn regrouped(proposals: impl Iterator<Item = Proposal>) -> Vec<Proposal> {
    let mut by_id: BTreeMap<Id, Proposal> = BTreeMap::new();
    for proposal in proposals {
        by_id
            .entry(proposal.id.clone())
            .and_modify(|known| known.changes.extend(proposal.changes.clone()))
            .or_insert(proposal);
    }
    by_id.into_values().collect()
}
