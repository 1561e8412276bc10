use std::fmt::Display;

use super::id::Id;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and what to do next.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    proposal: Option<Id>,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io,
    /// The input is malformed, or breaks a rule of the canon.
    Invalid,
    /// No record or proposal has that id.
    NotFound,
    /// The store was written by a newer release.
    NewerFormat,
    /// The approval policy does not allow it.
    Refused,
    /// A request has errors, and is approved only with an override.
    NeedsOverride,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: None, proposal: None }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn at_line(path: impl Display, line: usize, message: impl Display) -> Self {
        Self::invalid(format!("{path}:{line}: {message}"))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub(crate) fn blaming(mut self, proposal: &Id) -> Self {
        self.message = format!("{proposal} was not applied: {}", self.message);
        self.proposal = Some(proposal.clone());
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The next step for the user.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The proposal that stopped a batch of approvals. The others may pass without it.
    pub fn proposal(&self) -> Option<&Id> {
        self.proposal.as_ref()
    }
}
