//! The queue, with all that a reviewer needs beside each proposal.

use std::collections::{BTreeMap, BTreeSet};

use canon_app::meetings::{self, Meeting};
use canon_app::propose::ProposalOutput;
use canon_app::review::{is_ordinary, is_unflagged, renaming};
use canon_app::{Result, ingest, memo};
use canon_log::{Canon, Proposal};
use serde_json::{Value, json};

use super::visit::Visit;

/// How long a meeting's doubtful items stay beside the queue once nothing of it waits, and for how many meetings.
const RECENT_DAYS: i64 = 7;
const RECENT_MEETINGS: usize = 5;

#[derive(serde::Deserialize)]
pub struct Place {
    /// The minutes of the meeting that the reviewer last had in hand.
    after: Option<String>,
}

pub fn read(visit: &Visit, Place { after }: Place) -> Result<Value> {
    let (workspace, snapshot) = (&visit.workspace, visit.snapshot()?);
    let (pending, today, mut possibly) = (&snapshot.queue.proposals, workspace.today()?, ingest::possibly(workspace)?);
    let mut recent: Vec<_> =
        possibly.iter().filter(|it| (today - it.proposed.at.date_naive()).num_days() <= RECENT_DAYS).collect();
    recent.sort_by_key(|it| std::cmp::Reverse((it.proposed.at, &it.minutes)));
    recent.dedup_by(|a, b| a.minutes == b.minutes);
    let listed = pending.iter().chain(recent.into_iter().take(RECENT_MEETINGS));
    let paths: BTreeSet<String> = listed.filter_map(|proposal| proposal.minutes.clone()).chain(after).collect();
    let meetings: BTreeMap<_, _> =
        paths.iter().filter_map(|path| Some((path, Meeting::at(workspace, path)?))).collect();
    possibly.retain(|proposal| proposal.minutes.as_ref().is_some_and(|path| paths.contains(path)));
    let items =
        |proposals: &[Proposal]| proposals.iter().map(|one| item(visit, &snapshot.canon, one)).collect::<Vec<_>>();
    let named = meetings.keys().map(|&path| Ok((path, memo::named_speakers(workspace, path)?)));
    let likely = meetings.keys().map(|&path| Ok((path, memo::likely_speakers(workspace, path)?)));
    Ok(json!({
        "pending": items(pending),
        "possibly": items(&possibly),
        "meetings": meetings,
        "likely_speakers": likely.collect::<Result<BTreeMap<_, _>>>()?,
        "named_speakers": named.collect::<Result<BTreeMap<_, _>>>()?,
        "came_up": meetings::came_up(workspace, &snapshot.canon)?,
    }))
}

fn item(visit: &Visit, canon: &Canon, proposal: &Proposal) -> Value {
    let links = proposal.changes.iter().flat_map(|change| change.links());
    let doubts = proposal.doubts();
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
