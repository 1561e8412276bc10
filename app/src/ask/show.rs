//! Whatever an id names: a record, a proposal that waits, or one that has had its verdict.

use canon_log::{Canon, ErrorKind, Proposal, Record};
use canon_text::msg;

use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

pub enum Found {
    Record(Box<Record>),
    Pending(Box<Proposal>),
    /// The records that a proposal became, or its rejection.
    Decided(Vec<Record>),
}

/// Fails as not found if nothing has `part` in its id.
pub fn show(workspace: &Workspace, canon: &Canon, part: &str) -> Result<Found> {
    let queue = workspace.store.queue(canon)?;
    let is_missing = |error: &canon_log::Error| error.kind() == ErrorKind::NotFound;
    match (canon.find(part), queue.find(part)) {
        (Ok(record), Ok(pending)) => {
            let problem = msg!("ask-two-ids", record = record.id, proposal = &pending.id, part = part);
            Err(Failure::new(problem, msg!("ask-two-ids-hint")))
        }
        (_, Ok(pending)) => Ok(Found::Pending(pending.clone().into())),
        (Ok(record), _) => Ok(Found::Record(record.into())),
        (Err(error), _) | (_, Err(error)) if !is_missing(&error) => Err(error.into()),
        (Err(error), _) => match canon.verdict(part) {
            records if records.is_empty() => Err(error.into()),
            records => Ok(Found::Decided(records)),
        },
    }
}
