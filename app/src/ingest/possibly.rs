//! The items that minutes list under "Possibly", outside the queue.

use canon_log::{Proposal, Queue};
use canon_text::msg;

use crate::memo::name_late_items;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

pub fn possibly(workspace: &Workspace) -> Result<Vec<Proposal>> {
    Ok(canon_minutes::possibly(&workspace.store)?)
}

/// Queues those that have these parts in their ids.
pub fn promote(workspace: &Workspace, parts: &[String]) -> Result<Vec<Proposal>> {
    let mut doubtful = Queue::default();
    doubtful.proposals = possibly(workspace)?;
    let named = |part: &String| {
        let missing = Failure::new(msg!("ingest-not-possibly", part), msg!("ingest-not-possibly-hint"));
        doubtful.find(part).cloned().map_err(|_| missing.of_kind(FailureKind::NotFound))
    };
    let mut chosen = parts.iter().map(named).collect::<Result<Vec<_>>>()?;
    chosen.sort_by(|a, b| a.id.cmp(&b.id));
    chosen.dedup();
    let attachments = name_late_items(&workspace.store, &mut chosen)?;
    Ok(workspace.store.propose(chosen, &attachments)?)
}
