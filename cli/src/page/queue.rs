//! The queue, with all that a reviewer needs beside each proposal.

use std::collections::{BTreeMap, BTreeSet};

use canon_log::{Canon, Kind, Proposal, Store};
use serde_json::{Value, json};

use super::meeting::Meeting;
use super::snapshot::Snapshot;
use crate::failure::{Failure, Result};
use canon_app::propose::ProposalOutput;
use canon_app::review::renaming;

pub fn read(store: &Store, snapshot: &Snapshot) -> Result<Value> {
    let pending = &snapshot.queue.proposals;
    let paths: BTreeSet<&String> = pending.iter().filter_map(|proposal| proposal.minutes.as_ref()).collect();
    let meetings: BTreeMap<_, _> = paths.iter().filter_map(|&path| Some((path, Meeting::at(store, path)?))).collect();
    let mut possibly = canon_minutes::possibly(store)?;
    possibly.retain(|proposal| proposal.minutes.as_ref().is_some_and(|path| paths.contains(path)));
    let items = |proposals: &[Proposal]| proposals.iter().map(|one| item(&snapshot.canon, one)).collect::<Vec<_>>();
    Ok(json!({ "pending": items(pending), "possibly": items(&possibly), "meetings": meetings }))
}

fn item(canon: &Canon, proposal: &Proposal) -> Value {
    let links = proposal.changes.iter().flat_map(|change| change.links());
    let mut item = json!(ProposalOutput::of(proposal));
    item["stated_grounds"] = json!(proposal.grounds);
    item["targets"] = json!(links.filter_map(|(_, id)| canon.find(id.as_str()).ok()).collect::<Vec<_>>());
    item["labels"] = json!(renaming::labels(proposal));
    item["ordinary"] = json!(is_ordinary(proposal));
    item["routine"] = json!(is_routine(proposal));
    item
}

/// Whether one key may approve it. An outward act, a redaction or a change of policy is confirmed first.
fn is_ordinary(proposal: &Proposal) -> bool {
    let can_be_undone =
        |kind: Kind| kind.is_fact() || matches!(kind, Kind::Correction | Kind::Retraction | Kind::Topic);
    proposal.changes.iter().all(|change| can_be_undone(change.kind()))
}

/// Whether it may be approved together with others.
pub fn is_routine(proposal: &Proposal) -> bool {
    is_ordinary(proposal) && proposal.all_hesitations().next().is_none()
}

/// A proposal as a tab showed it.
#[derive(serde::Deserialize)]
pub struct Seen {
    pub id: String,
    pub digest: String,
}

impl Seen {
    /// The proposal, provided that it is still the same.
    pub fn among<'a>(&self, pending: &'a [Proposal]) -> Result<&'a Proposal> {
        match pending.iter().find(|proposal| proposal.id.as_str() == self.id) {
            Some(proposal) if proposal.digest() == self.digest => Ok(proposal),
            Some(_) => Err(Failure::new(format!("{} was changed after it was shown", self.id), "look at it again")),
            None => Err(Failure::new(format!("{} is no longer in the queue", self.id), "reload the page")),
        }
    }
}
