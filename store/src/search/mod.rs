//! Answers to questions.
//!
//! Invariant: the index only says where to look. Each record in an answer is read from its log, checked against its
//! seal and replayed, so a cache cannot make a record valid.

mod answer;
mod build;
mod filter;
mod fresh;
mod index;
mod map;
pub(crate) mod nearest;
mod passage;
mod plan;
mod rank;
mod vectors;

pub(crate) use answer::ask;
pub use answer::{Answer, Hit, Match, Question};
pub use filter::Filter;
pub use nearest::{Near, Subject};
pub(crate) use vectors::Vectors;
