//! The choices that stand so far in a meeting.

use canon_text::Message;

use crate::extract::speech::confidence::FIRM;
use crate::extract::speech::talk::Talk;
use crate::extract::speech::terms::Terms;

/// A ruling this soon after a choice may only be saying it again.
pub(super) const ECHO_REACH: usize = 4;

pub(super) struct Choice {
    /// The sentence that states it.
    pub at: usize,
    /// The last sentence that confirmed it.
    pub closed_at: usize,
    pub words: String,
    pub terms: Terms,
    pub confidence: f64,
    /// Whether a trouble led to it. Choices made in passing are the ones that get reversed.
    pub is_argued: bool,
    pub rejected: Vec<String>,
    pub hesitation: Option<Message>,
}

impl Choice {
    pub(super) fn new(at: usize, words: &str, confidence: f64) -> Self {
        let (words, terms) = (words.to_owned(), Terms::of(words));
        Self { at, closed_at: at, words, terms, confidence, is_argued: true, rejected: Vec::new(), hesitation: None }
    }

    pub(super) fn echoes(&self, last: &Self) -> bool {
        let is_brief = self.terms.len() <= 1 && self.at <= last.closed_at + 2;
        let is_near = self.at <= last.closed_at + if last.confidence < FIRM { ECHO_REACH } else { 2 };
        is_brief || is_near && self.terms.shared(&last.terms) > 0
    }
}

pub(super) struct Floor<'a> {
    pub talk: &'a Talk<'a>,
    pub is_task: &'a dyn Fn(usize) -> bool,
    pub choices: Vec<Choice>,
    pub challenge: Option<Challenge>,
}

/// Bad news about an earlier choice.
pub(super) struct Challenge {
    pub at: usize,
    /// Where the choice was stated.
    pub choice_at: usize,
}
