//! The deadline that a sentence gives, counted from the day on which it was said.

use canon_text::dates::{Calendar, Reading};

use super::talk::Sentence;

pub(super) fn read(calendar: Calendar, sentence: &Sentence) -> Option<Reading> {
    Calendar { today: sentence.utterance.date.or(calendar.today), ..calendar }.spoken_deadline(&sentence.text)
}
