//! What an import tells the person who asked for it.

use std::collections::BTreeMap;

use canon_log::Proposal;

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
}

impl Note {
    /// A remark on a line, or on the whole file.
    pub fn new(path: &str, line: Option<usize>, message: impl Into<String>) -> Self {
        Self { path: path.into(), line, message: message.into() }
    }

    /// The notes that say the same as one line each, with at most `places` places named.
    pub fn summarise(notes: &[Self], places: usize) -> Vec<String> {
        let mut groups: BTreeMap<&str, Vec<&Self>> = BTreeMap::new();
        notes.iter().for_each(|note| groups.entry(&note.message).or_default().push(note));
        let place = |note: &&Self| note.line.map_or_else(|| note.path.clone(), |line| format!("{}:{line}", note.path));
        let summary = |(message, group): (&str, Vec<&Self>)| {
            let named = group.iter().take(places).map(place).collect::<Vec<_>>().join(", ");
            match group.len().saturating_sub(places) {
                0 => format!("{named}: {message}"),
                more => format!("{named} and {more} more: {message}"),
            }
        };
        groups.into_iter().map(summary).collect()
    }
}
