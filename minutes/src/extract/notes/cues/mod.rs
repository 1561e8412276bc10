//! Sentences that decide or assign without a marker, and those that only look as if they did.

mod cue;
mod english;
mod japanese;
mod korean;
mod unsettled;

use canon_text::script::{is_hangul, is_japanese_or_mark};

use self::cue::Cue;
pub(super) use self::unsettled::{is_finished, is_placeholder, is_put_off, is_question, is_undecided};

pub(crate) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    if is_question(sentence) {
        None
    } else if sentence.contains(is_hangul) {
        korean::read(sentence, attendees)
    } else if sentence.contains(is_japanese_or_mark) {
        japanese::read(sentence, attendees)
    } else {
        english::read(sentence, attendees)
    }
}
