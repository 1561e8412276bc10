//! Decisions and tasks in speech, found by rules.

use crate::dates::Calendar;
use crate::{Item, Quote, Transcript};

/// The items, and the questions left open. `path` names the document in their quotes.
pub(crate) fn find(_path: &str, _transcript: &Transcript, _calendar: Calendar) -> (Vec<Item>, Vec<Quote>) {
    (Vec::new(), Vec::new())
}
