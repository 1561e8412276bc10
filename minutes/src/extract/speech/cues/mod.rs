//! The moves of a conversation, and the words by which each language makes them.

mod english;
mod japanese;
mod korean;
mod moves;

use canon_text::script::{is_hangul, is_japanese_or_mark};

pub(super) use self::moves::{Cue, Cues, cue};

pub(super) fn of(sentence: &str) -> &'static Cues {
    if sentence.contains(is_hangul) {
        &korean::CUES
    } else if sentence.contains(is_japanese_or_mark) {
        &japanese::CUES
    } else {
        &english::CUES
    }
}
