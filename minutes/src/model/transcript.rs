//! Who said what.

use std::ops::Range;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Serialize;

use super::meeting::Quote;
use super::prose::within;

/// A conversation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Transcript {
    /// The kind of export, such as `teams-vtt`.
    pub format: String,
    /// The meeting's title, if the export gives one.
    pub title: Option<String>,
    /// The meeting's day, if the export or its name gives one. For a chat, that of its last message.
    pub date: Option<NaiveDate>,
    /// What was said, in order.
    pub utterances: Vec<Utterance>,
}

/// One stretch of one person's speech.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Utterance {
    /// The name or the label that the export gives.
    pub speaker: Option<String>,
    /// The words.
    pub text: String,
    /// When it began, as `hh:mm:ss`.
    pub start: Option<String>,
    /// The day on which it was said, in a chat that runs over several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// Its first and last line in the file, counted from 1.
    pub lines: [usize; 2],
    /// Which thread of a chat it stands in. Only what is in the same one can answer it.
    #[serde(skip)]
    pub(crate) thread: Option<usize>,
}

impl Utterance {
    /// Part of its text, as a quote of the document `path`.
    pub(crate) fn quote(&self, path: &str, span: Range<usize>) -> Quote {
        Quote { path: path.into(), lines: self.lines, quote: within(&self.text, span).trim().into() }
    }
}
