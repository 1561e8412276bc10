//! What a caller may lend to the comparison, and what it gets back beside the findings.

use std::convert::Infallible;

use canon_log::Id;

/// So many sentences of one draft are compared by meaning or put to a judge. The rest are compared by their words.
pub const MOST_SENTENCES: usize = 200;

/// Readers that see more than shared words.
#[doc(hidden)]
pub trait Aids {
    type Error;

    /// For each sentence, the decisions that are closest in meaning, whether or not they hold. `None` without meaning.
    fn closest(&self, _sentences: &[&str]) -> Result<Option<Vec<Vec<Closeness>>>, Self::Error> {
        Ok(None)
    }

    fn has_judge(&self) -> bool {
        false
    }

    /// For each case, the sentences that state a record that no longer holds, or contradict one that does.
    fn judge(&self, _cases: &[Case]) -> Result<Vec<Vec<Pick>>, Self::Error> {
        Ok(Vec::new())
    }
}

pub(crate) struct Unaided;

impl Aids for Unaided {
    type Error = Infallible;
}

#[doc(hidden)]
pub struct Closeness {
    pub id: Id,
    /// To the decision's sentence.
    pub sentence: f32,
    /// To its sentence, topic and reason together.
    pub whole: f32,
}

/// Some sentences of a draft, and the records to compare them with, oldest first.
#[doc(hidden)]
#[non_exhaustive]
pub struct Case<'a> {
    pub sentences: Vec<&'a str>,
    pub records: Vec<Offered<'a>>,
}

#[doc(hidden)]
#[non_exhaustive]
pub struct Offered<'a> {
    pub text: &'a str,
    pub holds: bool,
    /// The places in the case of what holds instead.
    pub successors: Vec<usize>,
    pub rejected: &'a [String],
}

/// A sentence and a record, by their places in a case.
#[doc(hidden)]
pub struct Pick {
    pub sentence: usize,
    pub record: usize,
}

/// A valid decision that a draft speaks of, for a person to compare. It is no finding.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// The decision.
    pub id: Id,
    /// Its words.
    pub title: String,
    /// The first line that speaks of it, counted from 1.
    pub line: usize,
}
