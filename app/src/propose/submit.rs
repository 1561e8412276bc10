//! What every way of proposing has in common.

use canon_log::{Canon, Change, Proposal};
use chrono::NaiveDate;

use crate::memo::name_late_items;
use crate::workspace::actor::Actor;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// What a proposer tells the reviewer.
#[derive(Default)]
pub struct Notes {
    pub grounds: Option<String>,
    pub hesitations: Vec<String>,
}

/// Proposals that now wait, and the canon that they were made against.
pub struct Queued {
    pub canon: Canon,
    pub proposals: Vec<Proposal>,
}

impl Notes {
    pub(crate) fn add_to(&self, proposal: &mut Proposal) {
        proposal.grounds = proposal.grounds.take().or(self.grounds.clone());
        proposal.hesitations.extend(self.hesitations.iter().cloned());
    }
}

/// Queues the changes that `make` builds, from the canon and today, as one proposal.
pub fn submit(
    workspace: &Workspace,
    actor: &Actor,
    notes: &Notes,
    make: impl FnOnce(&Canon, NaiveDate) -> Result<Vec<Change>>,
) -> Result<Queued> {
    let (canon, proposer) = (workspace.load()?, workspace.attribute(actor)?);
    let changes = make(&canon, proposer.at.date_naive())?;
    let mut proposal = Proposal::new(proposer, changes);
    notes.add_to(&mut proposal);
    queue(workspace, canon, vec![proposal])
}

pub(crate) fn queue(workspace: &Workspace, canon: Canon, mut proposals: Vec<Proposal>) -> Result<Queued> {
    let attachments = name_late_items(&workspace.store, &mut proposals)?;
    Ok(Queued { proposals: workspace.store.propose(proposals, &attachments)?, canon })
}
