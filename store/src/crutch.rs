//! CRUTCH: the typed API, not yet typed.
#![allow(missing_docs)]
use crate::*;
fn all(texts: impl IntoIterator<Item = impl ToString>) -> Vec<Message> {
    texts.into_iter().map(Message::verbatim).collect()
}
impl Error {
    pub fn problem(&self) -> Message {
        Message::verbatim(self)
    }
    pub fn advice(&self) -> Option<Message> {
        self.hint().map(Message::verbatim)
    }
}
impl Finding {
    pub fn of(rule: &str, path: impl Into<String>, line: usize, problem: Message) -> Self {
        Self::new(rule, path, line, problem.to_string())
    }
    pub fn advising(self, advice: Message) -> Self {
        self.with_hint(advice.to_string())
    }
    pub fn problem(&self) -> Message {
        Message::verbatim(&self.message)
    }
    pub fn advice(&self) -> Option<Message> {
        self.hint.as_ref().map(Message::verbatim)
    }
}
impl Canon {
    pub fn cautions(&self) -> Vec<Message> {
        all(self.warnings())
    }
}
impl Answer {
    pub fn cautions(&self) -> Vec<Message> {
        all(&self.warnings)
    }
}
impl Store {
    pub fn cautions(&self) -> Vec<Message> {
        all(self.conflicted_copies())
    }
}
impl Secret {
    pub fn name(&self) -> Message {
        Message::verbatim(self.what)
    }
}
impl Proposal {
    pub fn doubts(&self) -> Vec<Message> {
        all(self.all_hesitations())
    }
    pub fn hesitate(&mut self, doubt: Message) {
        self.hesitations.push(doubt.to_string())
    }
    pub fn heading(&self) -> Message {
        Message::verbatim(self.title())
    }
    pub fn basis(&self) -> Message {
        Message::verbatim(self.grounds_or_default())
    }
    pub fn undoing(&self) -> Message {
        Message::verbatim(self.reversibility())
    }
}
