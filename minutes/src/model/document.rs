//! A file's text, and what is known of it.

use std::collections::BTreeMap;

use chrono::NaiveDate;

/// People's names by their ids.
pub(crate) type Users = BTreeMap<String, String>;

/// The largest file that [`Document::read`] accepts.
pub const MAX_BYTES: usize = 20_000_000;
pub(crate) const MAX_LINES: usize = 1_000_000;
/// In what one meeting says, where a sign counts as a word. It is about eighty hours of talk.
pub(crate) const MAX_WORDS: usize = 1_000_000;

/// The text of one meeting's notes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The path as the user gave it. Quotes cite it, and it may hold the meeting's date.
    pub name: String,
    /// The decoded text, with its line endings as they were.
    pub text: String,
    /// Whether the text was made from a DOCX, so that line numbers refer to it and not to the file.
    pub converted: bool,
    pub(crate) users: Users,
    pub(crate) today: Option<NaiveDate>,
}

impl Document {
    /// Lets notes that are dated without a year take the latest such day up to `today`.
    #[must_use]
    pub fn seen_on(self, today: NaiveDate) -> Self {
        Self { today: Some(today), ..self }
    }
}
