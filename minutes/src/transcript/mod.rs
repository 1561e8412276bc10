//! Who said what, out of the files that meeting tools export.

use std::ops::Range;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::source::Source;
use crate::text::within;
use crate::{Document, Quote};

/// A conversation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Transcript {
    /// The kind of export, such as `teams-vtt`.
    pub format: String,
    /// The meeting's title, if the export gives one.
    pub title: Option<String>,
    /// The meeting's day, if the export or its name gives one.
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
    /// Its first and last line in the file, counted from 1.
    pub lines: [usize; 2],
}

impl Utterance {
    /// Part of its text, as a quote of the document `path`.
    pub(crate) fn quote(&self, path: &str, span: Range<usize>) -> Quote {
        Quote { path: path.into(), lines: self.lines, quote: within(&self.text, span).trim().into() }
    }
}

/// Reads a conversation. `None` if the document is written notes.
pub fn transcript(document: &Document) -> Option<Transcript> {
    let source = Source::new(document);
    let lines: Vec<(usize, &str)> =
        (1..).zip(source.text.split('\n')).filter(|(_, line)| !line.trim().is_empty()).collect();
    let turn = |&(number, line): &(usize, &str)| {
        let (name, text) =
            line.split_once(": ").or_else(|| line.split_once('：')).filter(|(name, _)| name.len() < 40)?;
        Some(Utterance { speaker: Some(name.trim().into()), text: text.trim().into(), start: None, lines: [number; 2] })
    };
    let utterances: Vec<Utterance> = lines.iter().filter_map(turn).collect();
    let date = crate::dates::full_date(document.name.rsplit(['/', '\\']).next()?, false).map(|(date, _)| date);
    let is_talk = utterances.len() >= 10 && utterances.len() * 4 >= lines.len() * 3;
    is_talk.then(|| Transcript { format: "plain".into(), title: None, date, utterances })
}
