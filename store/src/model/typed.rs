//! Public fields hold English, and callers may change them. The messages that the English came from are kept apart.

use std::collections::BTreeMap;

use canon_text::Message;

/// Messages by their English. One counts only while a field still holds those very words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Typed(BTreeMap<String, Message>);

impl Typed {
    /// Keeps a message, and gives the English for the field.
    pub fn keep(&mut self, message: Message) -> String {
        let english = message.to_string();
        self.0.insert(english.clone(), message);
        english
    }

    pub fn get(&self, english: &str) -> Option<&Message> {
        self.0.get(english)
    }

    /// The message behind these words, or else the words themselves.
    pub fn behind(&self, english: &str) -> Message {
        self.get(english).cloned().unwrap_or_else(|| Message::verbatim(english))
    }
}

/// It says nothing that the fields beside it do not, so it tells no two values apart.
impl PartialEq for Typed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
