//! A question, and the shape of its answer.

use canon_text::Message;
use chrono::NaiveDate;

use super::filter::Filter;
use crate::model::{Id, Record, Typed};

/// What to ask.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// A topic, an id or plain words.
    pub text: String,
    /// The most results to give.
    pub limit: usize,
    /// Answer as the canon stood on this day.
    pub as_of: Option<NaiveDate>,
    /// Which records may answer.
    pub filter: Filter,
    /// Whether a rejected proposal may be a result. It is of the kind `rejection`.
    pub rejections: bool,
    /// Whether meaning may be used, where the store has it and words do not settle the question.
    pub by_meaning: bool,
    /// Whether to fill in [`Hit::later`], which can cost a reading of the logs.
    pub with_later: bool,
}

impl Question {
    /// A question about the present, with up to five results.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            limit: 5,
            as_of: None,
            filter: Filter::default(),
            rejections: false,
            by_meaning: true,
            with_later: false,
        }
    }
}

/// What the canon says on a question.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// Whether a relevant record exists, whatever its status. If not, the results are only the nearest.
    pub found: bool,
    /// The best first.
    pub results: Vec<Hit>,
    /// How many more records answer it than the limit let through.
    pub more: usize,
    /// What is amiss in the logs, and may bear on the answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip)]
    typed: Typed,
}

impl Answer {
    /// Its `warnings`, to be said in any language.
    pub fn cautions(&self) -> Vec<Message> {
        self.warnings.iter().map(|english| self.typed.behind(english)).collect()
    }

    pub(super) fn new(results: Vec<Hit>, more: usize) -> Self {
        let found = results.iter().any(|hit| hit.relevant);
        Self { found, results, more, warnings: Vec::new(), typed: Typed::default() }
    }

    pub(super) fn warned(mut self, cautions: Vec<Message>) -> Self {
        self.warnings.extend(cautions.into_iter().map(|caution| self.typed.keep(caution)));
        self
    }
}

/// One record of an [`Answer`].
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Hit {
    /// The record at the end of the chain that matched.
    #[serde(flatten)]
    pub record: Record,
    /// Whether it answers the question, as opposed to being merely near it.
    pub relevant: bool,
    /// How it was found.
    pub matched: Match,
    /// What it replaced and what befell it, newest first.
    pub history: Vec<Record>,
    /// The open tasks that came from it, or from what it replaced.
    pub tasks: Vec<Record>,
    /// The decisions that will replace it, on their day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upcoming: Vec<Record>,
    /// Later valid decisions that may have changed it, though nobody has linked them. That is a guess.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<Record>,
}

/// How a [`Hit`] was found.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Match {
    /// Whether the question was its id, topic, number, name or sentence.
    pub exact: bool,
    /// Whether meaning alone made it the answer, as it has none of the question's words.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_meaning: bool,
    /// Its share, from 0 to 1, of the score that the question could reach.
    pub score: f32,
    /// How close it is in meaning, from -1 to 1, if that was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closeness: Option<f32>,
    /// The record that matched, when that is another in its chain, such as a retired one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub through: Option<Id>,
    /// The alternative that matched, which was turned down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<String>,
    /// The part of a long record that matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passage: Option<String>,
    /// Weighty words of the question that it does not mention, so that it may be about something else.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<String>,
}
