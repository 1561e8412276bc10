//! What goes into one call, and how it can end, whatever carries it.

use std::time::Duration;

use canon_minutes::Reply;
use canon_text::Message;
use serde_json::Value;

use crate::workspace::failure::{Failure, FailureKind};

pub struct Prompt<'a> {
    /// What the reply is called, for providers that want its schema named.
    pub name: &'static str,
    pub system: &'a str,
    pub user: &'a str,
    /// The JSON Schema of the reply, with every field required.
    pub schema: &'a Value,
    /// The same with only the needed fields required, which spares the model the empty ones.
    pub loose_schema: &'a Value,
}

impl Prompt<'_> {
    pub fn schema(&self, is_strict: bool) -> &Value {
        if is_strict { self.schema } else { self.loose_schema }
    }
}

/// How one call ended, short of failing for good.
pub enum Attempt {
    Answered(Reply),
    /// The server refused the form of the request, and the next one will differ.
    Adjusted,
    Busy {
        problem: Message,
        wait: Option<Duration>,
    },
}

/// A failure of the model, and not of what canon was given.
pub fn failed(problem: Message, advice: Message) -> Failure {
    Failure::new(problem, advice).of_kind(FailureKind::Outside)
}

/// A failure that any other prompt would have met too.
pub fn unavailable(problem: Message, advice: Message) -> Failure {
    Failure::new(problem, advice).of_kind(FailureKind::Unavailable)
}

/// Enough of another program's words for a message, on one line.
pub fn excerpt(text: &str) -> String {
    text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(300).collect()
}
