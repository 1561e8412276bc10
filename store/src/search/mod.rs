//! Answers to questions.
//!
//! Invariant: the index only says where to look. Each record in an answer is read from its log, checked against its
//! seal and replayed, so a cache cannot make a record valid.

mod ahead;
mod answer;
pub(crate) mod bearing;
mod build;
mod chain;
mod closeness;
mod conflicts;
mod filter;
mod fresh;
mod governing;
mod index;
mod leads;
mod map;
pub(crate) mod nearest;
mod passage;
mod plan;
mod question;
mod rank;
mod relevance;
mod vectors;

pub(crate) use ahead::Ahead;
pub(crate) use answer::ask;
pub use conflicts::Conflict;
pub(crate) use conflicts::conflicts;
pub use filter::Filter;
pub(crate) use governing::governing;
pub use nearest::{Near, Subject};
pub use question::{Answer, Hit, Match, Question};
pub(crate) use vectors::Vectors;
