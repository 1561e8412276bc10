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

/// The faults of one draft. Past the limit they are only known to be there, so that memory stays bounded.
#[derive(Default)]
pub(crate) struct Faults<'a> {
    pub kept: Vec<Fault<'a>>,
    pub are_too_many: bool,
}

impl<'a> Faults<'a> {
    pub const MOST: usize = 50_000;

    pub fn push(&mut self, fault: Fault<'a>) {
        if self.kept.len() < Self::MOST {
            self.kept.push(fault);
        } else {
            self.are_too_many = true;
        }
    }

    pub fn extend(&mut self, faults: impl IntoIterator<Item = Fault<'a>>) {
        faults.into_iter().for_each(|fault| self.push(fault));
    }
}

/// The spellings in quotes, with "or" between them.
pub(crate) fn any_of<'a>(spellings: impl IntoIterator<Item = &'a str>) -> Message {
    let quoted = spellings.into_iter().map(|text| msg!("lint-quoted", text));
    quoted.reduce(|one, other| msg!("lint-or", one, other)).unwrap_or_else(|| Message::verbatim(""))
}
