//! Finding the proposals that a verdict is on.

use canon_log::{ErrorKind, FileChange, Kind, Proposal, Queue, Shown};
use canon_text::msg;

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// The pending proposals that have these parts in their ids, each once.
pub fn named<'a>(workspace: &Workspace, queue: &'a Queue, parts: &[String]) -> Result<Vec<&'a Proposal>> {
    let mut proposals: Vec<&Proposal> = Vec::new();
    for part in parts {
        let found = queue.find(part).map_err(|error| match error.kind() {
            ErrorKind::NotFound => already_decided(workspace, part).unwrap_or(error.into()),
            _ => error.into(),
        })?;
        if proposals.iter().all(|known| known.id != found.id) {
            proposals.push(found);
        }
    }
    Ok(proposals)
}

fn already_decided(workspace: &Workspace, part: &str) -> Option<Failure> {
    let canon = workspace.store.load().ok()?;
    let record = canon.verdict(part).pop().or_else(|| canon.find(part).ok())?;
    let problem = match record.kind {
        Kind::Rejection => msg!("review-rejected-already", part),
        _ => msg!("review-approved-already", part),
    };
    Some(Failure::new(problem, msg!("review-decided-hint", id = record.id)).of_kind(FailureKind::Conflict))
}

/// A proposal as someone was shown it, some time ago.
#[derive(serde::Deserialize)]
pub struct Seen {
    pub id: String,
    pub digest: String,
}

impl Seen {
    /// The proposal, provided that it is still the same.
    pub fn among<'a>(&self, pending: &'a [Proposal]) -> Result<&'a Proposal> {
        let id = &self.id;
        let failure = match pending.iter().find(|proposal| proposal.id.as_str() == id) {
            Some(proposal) if proposal.digest() == self.digest => return Ok(proposal),
            Some(_) => Failure::new(msg!("review-changed", id), msg!("review-changed-hint")),
            None => Failure::new(msg!("review-gone", id), msg!("review-gone-hint")),
        };
        Err(failure.of_kind(FailureKind::Conflict))
    }
}

/// What was seen, if none of it has changed. Several go together only if each is unflagged.
pub fn still_as_seen(workspace: &Workspace, seen: &[Seen]) -> Result<Vec<Shown>> {
    let (store, together) = (&workspace.store, seen.len() > 1);
    let queue = if together { store.queue(&store.load()?)? } else { store.queue_files()? };
    let admit = |seen: &Seen| match seen.among(&queue.proposals)? {
        proposal if together && !is_unflagged(proposal) => {
            Err(Failure::new(msg!("review-needs-a-look", id = &proposal.id), msg!("review-needs-a-look-hint")))
        }
        proposal => Ok(proposal.shown()),
    };
    seen.iter().map(admit).collect()
}

/// Whether one key may approve it. An outward act, a redaction or a change of policy is confirmed first.
pub fn is_ordinary(proposal: &Proposal) -> bool {
    let can_be_undone =
        |kind: Kind| kind.is_fact() || matches!(kind, Kind::Correction | Kind::Retraction | Kind::Topic);
    proposal.changes.iter().all(|change| can_be_undone(change.kind()))
}

/// Whether it may be approved together with others, unread.
pub fn is_unflagged(proposal: &Proposal) -> bool {
    is_ordinary(proposal) && proposal.all_hesitations().next().is_none()
}

/// What approving it would do to the logs, as a unified diff.
pub fn diff(workspace: &Workspace, proposal: &Proposal) -> Result<String> {
    let diff = |file: &FileChange| {
        let lines = similar::TextDiff::from_lines(&file.before, &file.after);
        lines.unified_diff().context_radius(1).header(file.name, file.name).to_string()
    };
    Ok(workspace.store.preview(proposal)?.iter().map(diff).collect())
}
