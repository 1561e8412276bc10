use std::fmt::Display;

use canon_text::{Message, msg};

use super::id::Id;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and what to do next. It displays in English.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct Error {
    kind: ErrorKind,
    is_conflict: bool,
    problem: Message,
    /// With its English, which [`hint`](Self::hint) lends out.
    advice: Option<Box<(Message, String)>>,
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
    pub(crate) fn new(kind: ErrorKind, problem: Message) -> Self {
        Self { kind, is_conflict: false, problem, advice: None, proposal: None }
    }

    /// Bad input.
    #[doc(hidden)]
    pub fn invalid(problem: Message) -> Self {
        Self::new(ErrorKind::Invalid, problem)
    }

    pub(crate) fn conflict(problem: Message) -> Self {
        Self::invalid(problem).conflicting()
    }

    pub(crate) fn conflicting(self) -> Self {
        Self { is_conflict: true, ..self }
    }

    pub(crate) fn at_line(path: impl Display, line: usize, problem: Message) -> Self {
        Self::invalid(msg!("store-at-line", path = path.to_string(), line, problem))
    }

    /// Adds the next step.
    #[doc(hidden)]
    #[must_use]
    pub fn advising(mut self, advice: Message) -> Self {
        let english = advice.to_string();
        self.advice = Some(Box::new((advice, english)));
        self
    }

    pub(crate) fn blaming(mut self, proposal: &Id) -> Self {
        self.problem = msg!("store-not-applied", id = proposal, problem = self.problem);
        self.proposal = Some(proposal.clone());
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether something else came first: a proposal changed after it was shown, a record or a verdict overtook it, or
    /// the logs are in the middle of a write or a merge. The input itself may be sound.
    pub fn is_conflict(&self) -> bool {
        self.is_conflict
    }

    /// What went wrong, to be said in any language.
    pub fn problem(&self) -> Message {
        self.problem.clone()
    }

    /// The next step for the user, to be said in any language.
    pub fn advice(&self) -> Option<Message> {
        self.advice.as_ref().map(|advice| advice.0.clone())
    }

    /// The next step for the user, in English.
    pub fn hint(&self) -> Option<&str> {
        self.advice.as_ref().map(|advice| advice.1.as_str())
    }

    /// The proposal that stopped a batch of approvals. The others may pass without it.
    pub fn proposal(&self) -> Option<&Id> {
        self.proposal.as_ref()
    }
}
