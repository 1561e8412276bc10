//! CRUTCH: the typed API, not yet typed.
#![allow(missing_docs)]
use canon_text::Message;
impl crate::Error {
    pub fn problem(&self) -> Message {
        Message::verbatim(self)
    }
}
impl crate::Unusable {
    pub fn problem(&self) -> Message {
        Message::verbatim(self)
    }
}
impl crate::Note {
    pub fn of(path: &str, line: Option<usize>, remark: Message) -> Self {
        Self::new(path, line, remark.to_string())
    }
    pub fn summary(notes: &[Self], places: usize) -> Vec<Message> {
        Self::summarise(notes, places).into_iter().map(Message::verbatim).collect()
    }
}
