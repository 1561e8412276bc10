//! What extraction gives back.

use std::collections::BTreeMap;

use canon_text::script::head;
use canon_text::{Message, msg};
use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Serialize;

/// What was found in one meeting's notes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Meeting {
    /// The title that the notes give themselves.
    pub title: Option<String>,
    /// The day of the meeting; none if it is unknown, or ambiguous like 01/02/2024.
    pub date: Option<NaiveDate>,
    /// Whether the notes give the day without a year, so that the latest such day was taken.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub year_guessed: bool,
    /// Whether it is a transcript of speech, and not written notes.
    pub spoken: bool,
    /// Who was there, as the notes list them.
    pub attendees: Vec<String>,
    /// What the meeting was for.
    pub purpose: Option<String>,
    /// What the notes mark as still open.
    pub open_questions: Vec<Quote>,
    /// Decisions and tasks, in the order of the notes.
    pub items: Vec<Item>,
    /// How many items were dropped because their quote is not in the source.
    pub ungrounded: usize,
    /// Who a model takes each label such as `Speaker 2` to be. That is for a person to confirm.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub likely_speakers: BTreeMap<String, String>,
    /// Whether a language model found the items.
    #[serde(skip)]
    pub by_model: bool,
    #[serde(skip)]
    pub(crate) spans_days: bool,
}

impl Meeting {
    /// The day from which any "tomorrow" in it is counted. A chat over several days has none.
    pub(crate) fn only_day(&self) -> Option<NaiveDate> {
        self.date.filter(|_| !self.spans_days)
    }
}

/// Whether an item settles something or asks for work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    /// Something that the meeting settled.
    Decision,
    /// Something that is still to be done.
    Task,
    /// A word that the meeting defined.
    Term,
}

/// A decision or a task, for a person to approve.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Item {
    /// Decision or task.
    pub kind: ItemKind,
    /// The item in plain text on one line, without its marker.
    pub text: String,
    /// One to four lower-case words joined by `-`. A decision always has one.
    pub topic: Option<String>,
    /// The reason, if the notes give one.
    pub why: Option<String>,
    /// Where the notes give the reason.
    pub why_source: Option<Quote>,
    /// The alternatives that were turned down.
    pub rejected: Vec<String>,
    /// What a term means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    /// The id of the valid decision or the open task that it changes, if the extractor was shown the canon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supersedes: Option<String>,
    /// Whether it reports that the task in `supersedes` is finished.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub done: bool,
    /// Who is to do it; several people are joined by `, `.
    pub owner: Option<String>,
    /// When it is due.
    pub due: Option<NaiveDate>,
    /// The strength of the evidence, from 0 to 1. It ranks items, and is not a probability.
    pub confidence: f64,
    /// Whether it belongs in the queue. If not, it is only a "possibly" in the minutes.
    pub queued: bool,
    /// The words that it came from.
    pub source: Quote,
    /// Who said or recorded it.
    pub speaker: Option<String>,
    /// When it was said, as `hh:mm:ss`.
    pub start: Option<String>,
    /// The day on which it was said, in a chat that runs over several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// What a reviewer should check.
    pub hesitations: Vec<String>,
    /// The same hesitations, each as a code and its arguments.
    pub doubts: Vec<Message>,
    /// The decisions that a model has compared it with, so that `supersedes` is its choice among them.
    #[serde(skip)]
    pub judged: Vec<canon_log::Id>,
}

impl Item {
    /// A queued item with nothing but its words.
    pub(crate) fn new(kind: ItemKind, text: String, source: Quote) -> Self {
        Self {
            kind,
            text,
            topic: None,
            why: None,
            why_source: None,
            rejected: Vec::new(),
            definition: None,
            supersedes: None,
            done: false,
            owner: None,
            due: None,
            confidence: 1.0,
            queued: true,
            source,
            speaker: None,
            start: None,
            date: None,
            hesitations: Vec::new(),
            doubts: Vec::new(),
            judged: Vec::new(),
        }
    }

    /// Adds a hesitation, with its typed copy.
    pub fn hesitate(&mut self, doubt: Message) {
        self.hesitations.push(doubt.to_string());
        self.doubts.push(doubt);
    }

    pub(crate) fn hesitate_all(&mut self, doubts: impl IntoIterator<Item = Message>) {
        doubts.into_iter().for_each(|doubt| self.hesitate(doubt));
    }

    /// Cuts what is too long for a record, so that one item cannot stop a meeting. It is then only a "possibly".
    pub(crate) fn cut_to_fit(&mut self) {
        const TEXT_CHARS: usize = 4_990;
        const FIELD_CHARS: usize = 200_000;
        const MOST_VALUES: usize = 100;
        let mut is_cut = self.rejected.len() > MOST_VALUES;
        self.rejected.truncate(MOST_VALUES);
        let quotes = [&mut self.source].into_iter().chain(&mut self.why_source).map(|source| &mut source.quote);
        let fields = self.why.iter_mut().chain(&mut self.definition).chain(&mut self.owner).chain(&mut self.rejected);

        for (text, most) in quotes.chain(fields).map(|text| (text, FIELD_CHARS)).chain([(&mut self.text, TEXT_CHARS)]) {
            let kept = head(text, most).len();
            is_cut |= kept < text.len();
            text.truncate(kept);
        }
        if is_cut {
            self.text.push('…');
            self.queued = false;
            self.hesitate(msg!("heard-too-long", line = self.source.lines[0]));
        }
    }

    /// A doubt for each of `hesitations`, which a caller may have added to or taken from.
    pub(crate) fn current_doubts(&self) -> Vec<Message> {
        let typed = |text: &String| self.doubts.iter().find(|doubt| doubt.to_string() == *text).cloned();
        self.hesitations.iter().map(|text| typed(text).unwrap_or_else(|| Message::verbatim(text))).collect()
    }
}

/// Words of the source, and where they stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Quote {
    /// The document's name.
    pub path: String,
    /// The first and last line, counted from 1.
    pub lines: [usize; 2],
    /// A verbatim part of those lines, with each line break as `\n`.
    pub quote: String,
}
