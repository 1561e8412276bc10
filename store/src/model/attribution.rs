use std::fmt;

use canon_text::fold::one_line;
use chrono::{DateTime, FixedOffset, SecondsFormat, SubsecRound};

use super::vocabulary::Via;

/// Who proposed or approved something, when, and by which way.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Attribution {
    /// The moment, with the offset that held where it happened.
    pub at: DateTime<FixedOffset>,
    /// The name that the person or agent gave.
    pub by: String,
    /// The way.
    pub via: Via,
}

impl Attribution {
    /// An act by `by` at the moment `at`, which is kept to the second.
    pub fn new(by: &str, at: DateTime<FixedOffset>, via: Via) -> Self {
        Self { at: at.trunc_subsecs(0), by: one_line(by), via }
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
        let (at, rest) = line.split_once(" by ")?;
        let (by, via) = rest.rsplit_once(", via ")?;
        Some(Self { at: DateTime::parse_from_rfc3339(at).ok()?, by: by.into(), via: Via::parse(via)? })
    }
}

impl fmt::Display for Attribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {}, via {}", self.at.to_rfc3339_opts(SecondsFormat::Secs, false), self.by, self.via)
    }
}
