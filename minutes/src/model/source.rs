//! A document's text with its lines indexed.

use std::borrow::Cow;
use std::ops::Range;

use super::document::Document;
use super::meeting::Quote;
use super::prose::within;
use super::struck;

pub(crate) struct Source<'a> {
    pub document: &'a Document,
    pub name: &'a str,
    /// The document's text with every line ending as `\n`.
    pub text: String,
    /// The same with its struck-out words, where `text` has gaps for them.
    written: Option<String>,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document) -> Self {
        let text = document.text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { document, name: &document.name, text, written: None, line_starts }
    }

    /// Without what is struck out. Its quotes still show that.
    pub fn of_notes(document: &'a Document) -> Self {
        let source = Self::new(document);
        let Cow::Owned(text) = struck::blanked(&source.text) else { return source };
        Self { text, written: Some(source.text), ..source }
    }

    /// Each line, with the offset at which it starts.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.line_starts.iter().copied().zip(self.text.split('\n'))
    }

    pub fn quote(&self, span: Range<usize>) -> Quote {
        let raw = within(self.written.as_ref().unwrap_or(&self.text), span.clone());
        let start = span.end - raw.trim_start().len();
        let quote = raw.trim();
        let line_at = |offset| self.line_starts.partition_point(|&start| start <= offset);
        Quote {
            path: self.name.to_owned(),
            lines: [line_at(start), line_at(start + quote.len())],
            quote: quote.to_owned(),
        }
    }
}
