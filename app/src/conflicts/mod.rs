//! Valid decisions that seem to disagree or to repeat each other, and the two ways to settle a pair.

mod judging;
mod list;
mod settle;

pub use list::{ConflictsOutput, Pair, list};
pub use settle::{both_hold, link};
