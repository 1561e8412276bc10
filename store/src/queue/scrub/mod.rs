//! Takes a redacted record's words, and a rejected proposal's keys, out of the files beside the logs.

mod files;
mod letters;
mod store;
mod wording;

pub(super) use letters::without;
pub(super) use wording::Wording;
