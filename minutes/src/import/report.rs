//! What an import tells the person who asked for it.

use std::collections::BTreeMap;

use canon_log::Proposal;
use canon_text::{Message, msg};

/// What [`import`](crate::import()) prepared. Nothing is written until the proposal is handed to [`canon_log::Store::propose`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Import {
    /// All that is new or changed, if anything is.
    pub proposal: Option<Proposal>,
    /// How many records are in the canon or the queue already.
    pub unchanged: usize,
    /// What was left out.
    pub skipped: Vec<Note>,
    /// What the files do not say for certain.
    pub guessed: Vec<Note>,
}

/// A remark on a place in a file.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Note {
    /// The file.
    pub path: String,
    /// The line, counted from 1, unless it is about the whole file.
    pub line: Option<usize>,
    /// What happened, and the next step where there is one.
    pub message: String,
    #[serde(skip)]
    remark: Message,
}

impl Note {
    /// A remark on a line, or on the whole file, in the caller's own words.
    pub fn new(path: &str, line: Option<usize>, message: impl Into<String>) -> Self {
        Self::of(path, line, Message::verbatim(message.into()))
    }

    /// A remark on a line, or on the whole file, that can be said in any language.
    pub fn of(path: &str, line: Option<usize>, remark: Message) -> Self {
        Self { path: path.into(), line, message: remark.to_string(), remark }
    }

    /// The notes that say the same as one message each, with at most `places` places named.
    pub fn summary(notes: &[Self], places: usize) -> Vec<Message> {
        let mut groups: BTreeMap<&str, (Message, Vec<String>)> = BTreeMap::new();
        for note in notes {
            groups.entry(&note.message).or_insert_with(|| (note.remark(), Vec::new())).1.push(note.place());
        }
        let summary = |(remark, mut named): (Message, Vec<String>)| match named.split_off(places.min(named.len())).len()
        {
            0 => msg!("import-note", places = named, remark),
            more => msg!("import-note-and-more", places = named, more, remark),
        };
        groups.into_values().map(summary).collect()
    }

    /// [`Self::summary`] in English.
    pub fn summarise(notes: &[Self], places: usize) -> Vec<String> {
        Self::summary(notes, places).iter().map(Message::to_string).collect()
    }

    /// A caller may have reworded `message`.
    #[doc(hidden)]
    pub fn remark(&self) -> Message {
        if self.remark.to_string() == self.message { self.remark.clone() } else { Message::verbatim(&self.message) }
    }

    fn place(&self) -> String {
        self.line.map_or_else(|| self.path.clone(), |line| format!("{}:{line}", self.path))
    }
}
