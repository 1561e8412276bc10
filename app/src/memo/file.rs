//! The file beside the minutes. It holds names and line numbers, and no quotes.

use std::collections::{BTreeMap, BTreeSet};

use canon_log::{Attachment, Id, Store};
use serde::{Deserialize, Serialize};

use crate::workspace::failure::Result;

pub(crate) const SUFFIX: &str = ".review.json";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memo {
    /// By label.
    pub speakers: BTreeMap<String, Speaker>,
    /// The open tasks that came up, each with the first and the last passage on it.
    pub tasks: Vec<(Id, [usize; 2])>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Speaker {
    /// As a person gave it.
    pub name: Option<String>,
    /// As a model guessed it.
    pub likely: Option<String>,
    /// Where the name stands for the label: the lines that an item quotes, and its field.
    pub places: BTreeSet<([usize; 2], Field)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Field {
    Text,
    Why,
    Owner,
    Rejected,
    Speaker,
}

impl Memo {
    /// One that is missing or damaged is empty: the review then asks again.
    pub fn of(store: &Store, minutes: &str) -> Result<Self> {
        let text = store.read_attachment(&path(minutes))?.unwrap_or_default();
        Ok(serde_json::from_str(&text).unwrap_or_default())
    }

    pub fn attachment(&self, minutes: &str) -> Attachment {
        Attachment::new(path(minutes), format!("{:#}\n", serde_json::json!(self)))
    }
}

fn path(minutes: &str) -> String {
    format!("{}{SUFFIX}", minutes.trim_end_matches(".md"))
}
