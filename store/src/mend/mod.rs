//! Putting logs right after a merge or a hand edit. Nothing here approves: it only moves text that is sealed already.

mod adopt;
mod merge;
mod notes;
mod resolve;
mod row;
mod side;
mod splice;
mod typed;
mod unsigned;

pub use adopt::Adopted;
pub use resolve::{Merged, Resolved, Version};
