//! What a rule reports: a finding whose place is still a range of bytes.

use std::ops::Range;

use canon_log::Severity;
use canon_text::{Message, msg};

pub(crate) struct Fault<'a> {
    pub rule: &'a str,
    pub severity: Severity,
    pub range: Range<usize>,
    pub message: Message,
    pub hint: Option<Message>,
    /// What to put in place of the range, where there is no doubt of it.
    pub fix: Option<String>,
}

impl<'a> Fault<'a> {
    pub fn error(rule: &'a str, range: Range<usize>, message: Message) -> Self {
        Self { rule, severity: Severity::Error, range, message, hint: None, fix: None }
    }

    pub fn warning(rule: &'a str, range: Range<usize>, message: Message) -> Self {
        Self { severity: Severity::Warning, ..Self::error(rule, range, message) }
    }

    pub fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

/// The spellings in quotes, with "or" between them.
pub(crate) fn any_of<'a>(spellings: impl IntoIterator<Item = &'a str>) -> Message {
    let quoted = spellings.into_iter().map(|text| msg!("lint-quoted", text));
    quoted.reduce(|one, other| msg!("lint-or", one, other)).unwrap_or_else(|| Message::verbatim(""))
}
