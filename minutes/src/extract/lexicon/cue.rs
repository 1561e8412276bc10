//! One entry of a lexicon, and how it is looked for.

use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;

use crate::model::prose::{Words, regex};

/// A way of saying something, looked for in lower-case text. One that a language lacks is never found.
#[derive(Default, Deserialize)]
pub(crate) struct Cue {
    pattern: Option<String>,
    #[serde(default)]
    starts: Vec<String>,
    #[serde(default)]
    ends: Vec<String>,
    #[serde(default)]
    holds: Vec<String>,
    #[serde(default)]
    is: Vec<String>,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Cue {
    fn regex(&self) -> Option<&Regex> {
        let pattern = self.pattern.as_ref()?;
        Some(self.compiled.get_or_init(|| {
            let joined: String = pattern.lines().collect();
            regex(&joined.replace(r"\b", r"(?-u:\b)").replace(';', "(?:[ ,.!?、。]|$)"))
        }))
    }

    /// Whether the language has no such cue.
    pub fn is_lacking(&self) -> bool {
        self.pattern.is_none() && [&self.starts, &self.ends, &self.holds, &self.is].iter().all(|words| words.is_empty())
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().map_or_else(|| self.find(text).is_some(), |regex| regex.is_match(text))
    }

    /// Where it first stands. Of several endings, the one listed first counts.
    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        if let Some(regex) = self.regex() {
            return regex.find(text).map(|found| found.range());
        }
        let start = || self.starts.iter().find(|word| Words(word).starts(text)).map(|word| 0..word.len());
        let end =
            || self.ends.iter().find(|word| Words(word).ends(text)).map(|word| text.len() - word.len()..text.len());
        let inside = || {
            let held = self.holds.iter().filter(|word| text.contains(*word));
            held.filter_map(|word| Words(word).find(text)).min_by_key(|at| (at.start, !at.end))
        };
        self.is.iter().any(|word| word == text).then_some(0..text.len()).or_else(start).or_else(end).or_else(inside)
    }

    /// Each place where its pattern stands.
    pub fn find_all(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        self.regex().into_iter().flat_map(move |regex| regex.find_iter(text)).map(|found| found.range())
    }
}
