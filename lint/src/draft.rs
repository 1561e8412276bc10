//! A text to check, and where it lies.

use std::path::Path;

use canon_text::markup::{MOST_MARKS, marks};
use canon_text::{Message, msg};
use chrono::NaiveDate;

/// A text to check.
#[derive(Clone, Debug)]
pub struct Draft<'a> {
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
    pub(crate) today: NaiveDate,
    pub(crate) folder: Option<&'a Path>,
    pub(crate) may_silence: bool,
}

impl<'a> Draft<'a> {
    /// Markdown, unless `path` ends as a plain text's does. `today` stands in where the draft has no date of its own.
    pub fn new(path: &'a str, text: &'a str, today: NaiveDate) -> Self {
        Self { path, text, today, folder: None, may_silence: true }
    }

    /// Why it is too much to check, if it is.
    #[doc(hidden)]
    pub fn excess(&self) -> Option<Message> {
        (marks(self.text) > MOST_MARKS).then(|| msg!("lint-too-intricate", path = self.path, most = MOST_MARKS))
    }

    /// Follows relative links from this folder.
    #[must_use]
    pub fn in_folder(self, folder: &'a Path) -> Self {
        Self { folder: Some(folder), ..self }
    }
}
