//! The moves of a conversation, and the words by which each language makes them.

mod english;
mod japanese;
mod korean;
mod moves;

pub(super) use self::moves::{Cue, Cues, cue};
use crate::text::{is_hangul, is_japanese};

pub(super) fn of(sentence: &str) -> &'static Cues {
    if sentence.contains(is_hangul) {
        &korean::CUES
    } else if sentence.contains(is_japanese) {
        &japanese::CUES
    } else {
        &english::CUES
    }
}
