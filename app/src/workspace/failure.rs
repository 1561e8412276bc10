//! Why a use did not happen, and what to do next.

use std::path::Path;
use std::{fmt, io};

use canon_log::ErrorKind;
use canon_text::{Arg, Message, msg};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub kind: FailureKind,
    pub problem: Message,
    pub advice: Option<Message>,
}

/// The class of a failure, from which a front end takes its exit code or its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    /// The input is malformed, or breaks a rule of the canon.
    Invalid,
    NotFound,
    /// It has changed since it was seen, or someone else holds it.
    Conflict,
    /// The policy does not allow it.
    Refused,
    /// A request has errors, and is approved only with a reason.
    NeedsOverride,
    TooLarge,
    /// The store was written by a newer release.
    NewerFormat,
    /// A file could not be read or written.
    Io,
    /// A model, git or another program failed.
    Outside,
    /// A model is down or set up wrongly, whatever it is asked. To a script that is `Outside`.
    #[serde(rename = "outside")]
    #[schemars(skip)]
    Unavailable,
    /// The reader has what it wanted, as in `canon log | head`. Only writing a result can give this.
    #[schemars(skip)]
    OutputClosed,
}

impl Failure {
    /// Input that will not do.
    pub fn new(problem: Message, advice: Message) -> Self {
        Self { kind: FailureKind::Invalid, problem, advice: Some(advice) }
    }

    /// For a problem whose own words give the next step.
    pub fn bare(problem: Message) -> Self {
        Self { kind: FailureKind::Invalid, problem, advice: None }
    }

    /// Another program's or a library's own account of what went wrong.
    pub fn outside(words: impl ToString) -> Self {
        Self::bare(Message::verbatim(words)).of_kind(FailureKind::Outside)
    }

    #[must_use]
    pub fn of_kind(self, kind: FailureKind) -> Self {
        Self { kind, ..self }
    }

    pub fn reading(path: impl AsRef<Path>, cause: &io::Error) -> Self {
        Self::bare(msg!("system-cannot-read", path = path.as_ref(), cause = cause)).of_kind(match cause.kind() {
            io::ErrorKind::NotFound => FailureKind::NotFound,
            _ => FailureKind::Io,
        })
    }

    pub fn writing(path: impl AsRef<Path>, cause: &io::Error) -> Self {
        Self::bare(msg!("system-cannot-write", path = path.as_ref(), cause = cause)).of_kind(FailureKind::Io)
    }

    /// A file that is not what it was taken for.
    pub fn in_file(path: impl Into<Arg>, error: &canon_minutes::Error) -> Self {
        Self::bare(msg!("system-in-file", path = path, problem = error.problem())).of_kind(match error {
            canon_minutes::Error::TooLarge => FailureKind::TooLarge,
            _ => FailureKind::Invalid,
        })
    }

    /// The problem and the advice as one line.
    pub fn message(&self) -> Message {
        match &self.advice {
            Some(advice) => msg!("system-with-advice", problem = &self.problem, advice),
            None => self.problem.clone(),
        }
    }
}

impl From<canon_log::Error> for Failure {
    fn from(error: canon_log::Error) -> Self {
        let kind = match error.kind() {
            _ if error.is_conflict() => FailureKind::Conflict,
            ErrorKind::Io => FailureKind::Io,
            ErrorKind::NotFound => FailureKind::NotFound,
            ErrorKind::NewerFormat => FailureKind::NewerFormat,
            ErrorKind::Refused => FailureKind::Refused,
            ErrorKind::NeedsOverride => FailureKind::NeedsOverride,
            _ => FailureKind::Invalid,
        };
        Self { kind, problem: error.problem(), advice: error.advice() }
    }
}

impl From<canon_lint::BadRule> for Failure {
    fn from(bad: canon_lint::BadRule) -> Self {
        Self::new(bad.fault(), bad.advice())
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::bare(msg!("system-failed", cause)).of_kind(FailureKind::Io)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
