//! What the review of a meeting remembers: who its speakers were, and which open tasks came up.

mod file;
mod speakers;

pub(crate) use file::{Memo, SUFFIX};
pub use speakers::{likely_speakers, named_speakers};
pub(crate) use speakers::{name_late_items, replace_in, with_attendee};
