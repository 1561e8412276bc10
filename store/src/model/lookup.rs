//! Finding one thing by a part of its id.

use canon_text::msg;

use super::error::{Error, ErrorKind, Result};
use super::id::{Id, SHORTEST_PART};

#[derive(Clone, Copy)]
pub(crate) enum Sought {
    Record,
    Proposal,
}

/// The one match for a part of an id.
pub(crate) fn only_match<T>(mut found: Vec<(Id, T)>, part: &str, sought: Sought) -> Result<T> {
    found.dedup_by(|a, b| a.0 == b.0);
    if let count @ 2.. = found.len() {
        let problem = match sought {
            Sought::Record => msg!("store-several-records", count, part),
            Sought::Proposal => msg!("store-several-proposals", count, part),
        };
        let ids: Vec<&Id> = found.iter().take(5).map(|(id, _)| id).collect();
        return Err(Error::invalid(problem).advising(msg!("store-several-hint", ids)));
    }
    found.pop().map(|(_, one)| one).ok_or_else(|| {
        let (problem, command) = match sought {
            Sought::Record => (msg!("store-no-record", part), "canon log"),
            Sought::Proposal => (msg!("store-no-proposal", part), "canon queue"),
        };
        Error::new(ErrorKind::NotFound, problem).advising(msg!("store-no-match-hint", least = SHORTEST_PART, command))
    })
}
