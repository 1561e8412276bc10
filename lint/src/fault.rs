//! What a rule reports: a finding whose place is still a range of bytes.

use std::ops::Range;

use canon_log::Severity;

pub(crate) struct Fault<'a> {
    pub rule: &'a str,
    pub severity: Severity,
    pub range: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
    /// What to put in place of the range, where there is no doubt of it.
    pub fix: Option<String>,
}

impl<'a> Fault<'a> {
    pub fn error(rule: &'a str, range: Range<usize>, message: impl Into<String>) -> Self {
        Self { rule, severity: Severity::Error, range, message: message.into(), hint: None, fix: None }
    }

    pub fn warning(rule: &'a str, range: Range<usize>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(rule, range, message) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}
