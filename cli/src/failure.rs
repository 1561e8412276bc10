//! How a command ends.

use std::io;
use std::path::Path;

pub type Result<T = Outcome> = std::result::Result<T, Failure>;

pub enum Outcome {
    Done,
    /// Nothing was found, or a check has findings.
    Negative,
}

impl Outcome {
    pub fn done_if(good: bool) -> Self {
        if good { Self::Done } else { Self::Negative }
    }
}

#[derive(Debug)]
pub enum Failure {
    Error {
        message: String,
        hint: Option<String>,
    },
    /// The reader has what it wanted, as in `canon log | head`.
    StdoutClosed,
}

impl Failure {
    pub fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::Error { message: message.into(), hint: Some(hint.into()) }
    }

    pub fn plain(message: impl ToString) -> Self {
        Self::Error { message: message.to_string(), hint: None }
    }

    pub fn io(action: &str, path: impl AsRef<Path>, cause: &io::Error) -> Self {
        Self::plain(format!("cannot {action} {}: {cause}", path.as_ref().display()))
    }
}

impl From<canon_log::Error> for Failure {
    fn from(error: canon_log::Error) -> Self {
        Self::Error { message: error.to_string(), hint: error.hint().map(String::from) }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::StdoutClosed } else { Self::plain(error) }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Error { message, hint: Some(hint) } => write!(f, "{message}; {hint}"),
            Self::Error { message, hint: None } => f.write_str(message),
            Self::StdoutClosed => f.write_str("standard output was closed"),
        }
    }
}
