//! Proposals as JSON shows them.

use canon_log::{Attribution, Change, Content, Id, Kind, Proposal, Relation, Status};
use canon_text::Message;
use chrono::NaiveDate;

/// A proposal that waits in the queue.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ProposalOutput {
    id: Id,
    /// The title of its one change, or a count of them.
    title: String,
    /// Names this exact content, for `approve --digest`.
    digest: String,
    proposed: Attribution,
    grounds: String,
    can_be_undone: String,
    /// Where the reviewer should look.
    hesitations: Vec<String>,
    /// The hesitations again, in the same order, each as a code and its arguments.
    doubts: Vec<Message>,
    /// The valid or pending decisions, or the tasks, nearest to it: at most three, nearest first. That says nothing of them.
    nearest: Vec<Id>,
    /// The minutes that list it.
    minutes: Option<String>,
    changes: Vec<ChangeOutput>,
}

/// A record that is not approved yet.
#[derive(serde::Serialize, schemars::JsonSchema)]
struct ChangeOutput {
    id: Id,
    kind: Kind,
    #[serde(flatten)]
    content: Content,
    date: NaiveDate,
    /// The status that would be sealed with it, such as `done`.
    becomes: Option<Status>,
    supersedes: Vec<Id>,
    /// The records that a retraction or a correction acts on.
    concerns: Vec<Id>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ProposalsOutput {
    pub proposals: Vec<ProposalOutput>,
}

impl ProposalsOutput {
    pub fn of(proposals: &[Proposal]) -> Self {
        Self { proposals: proposals.iter().map(ProposalOutput::of).collect() }
    }
}

impl ProposalOutput {
    pub fn of(proposal: &Proposal) -> Self {
        let change = |change: &Change| {
            let named = |replaces: bool| {
                let links = change.links().iter().filter(|link| (link.0 == Relation::Supersedes) == replaces);
                links.map(|(_, id)| id.clone()).collect()
            };
            ChangeOutput {
                id: change.id().clone(),
                kind: change.kind(),
                content: change.content(),
                date: change.date(),
                becomes: change.status(),
                supersedes: named(true),
                concerns: named(false),
            }
        };
        Self {
            id: proposal.id.clone(),
            title: proposal.title(),
            digest: proposal.digest().into(),
            proposed: proposal.proposed.clone(),
            grounds: proposal.grounds_or_default(),
            can_be_undone: proposal.reversibility().into(),
            hesitations: proposal.all_hesitations().map(String::from).collect(),
            doubts: proposal.doubts(),
            nearest: proposal.nearest.iter().map(|near| near.id.clone()).collect(),
            minutes: proposal.minutes.clone(),
            changes: proposal.changes.iter().map(change).collect(),
        }
    }
}
