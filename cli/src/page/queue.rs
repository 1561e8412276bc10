//! The queue, with all that a reviewer needs beside each proposal.

use std::collections::{BTreeMap, BTreeSet};

use canon_app::meetings::{self, Meeting};
use canon_app::propose::ProposalOutput;
use canon_app::review::{is_ordinary, is_unflagged, renaming};
use canon_app::{Result, ingest, memo};
use canon_log::{Canon, Proposal};
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::doubts::for_the_page;
use super::visit::Visit;

pub fn read(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    let (workspace, snapshot) = (&visit.workspace, visit.snapshot()?);
    let pending = &snapshot.queue.proposals;
    let paths: BTreeSet<&String> = pending.iter().filter_map(|proposal| proposal.minutes.as_ref()).collect();
    let meetings: BTreeMap<_, _> =
        paths.iter().filter_map(|&path| Some((path, Meeting::at(workspace, path)?))).collect();
    let mut possibly = ingest::possibly(workspace)?;
    possibly.retain(|proposal| proposal.minutes.as_ref().is_some_and(|path| paths.contains(path)));
    let items =
        |proposals: &[Proposal]| proposals.iter().map(|one| item(visit, &snapshot.canon, one)).collect::<Vec<_>>();
    let likely = paths.iter().map(|&path| Ok((path, memo::likely_speakers(workspace, path)?)));
    Ok(json!({
        "pending": items(pending),
        "possibly": items(&possibly),
        "meetings": meetings,
        "likely_speakers": likely.collect::<Result<BTreeMap<_, _>>>()?,
        "came_up": meetings::came_up(workspace, &snapshot.canon)?,
    }))
}

fn item(visit: &Visit, canon: &Canon, proposal: &Proposal) -> Value {
    let links = proposal.changes.iter().flat_map(|change| change.links());
    let doubts: Vec<_> = proposal.doubts().iter().map(for_the_page).collect();
    let mut item = json!(ProposalOutput::of(proposal));
    item["stated_grounds"] = json!(proposal.grounds);
    item["targets"] = json!(links.filter_map(|(_, id)| canon.find(id.as_str()).ok()).collect::<Vec<_>>());
    item["neighbours"] = json!(proposal.nearest);
    item["labels"] = json!(renaming::labels(proposal));
    item["ordinary"] = json!(is_ordinary(proposal));
    item["routine"] = json!(is_unflagged(proposal));
    item["worded"] = json!({
        "title": proposal.heading().say(visit.language),
        "can_be_undone": proposal.undoing().say(visit.language),
        "hesitations": visit.say_all(&doubts),
    });
    item
}
