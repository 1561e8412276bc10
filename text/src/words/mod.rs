//! Words and their stems.
//!
//! Korean and Japanese become overlapping pairs of characters. That needs no dictionary, and finds a word whatever
//! particle follows it and however it is spaced.

mod stop;
mod telling;
mod terms;

pub use telling::{Spellings, Word, telling_words};
pub use terms::{Cutter, characters, normalise, pairs, runs, stem};
