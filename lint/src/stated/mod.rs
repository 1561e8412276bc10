//! `decision`, where no id is cited: what a sentence states, beside what was decided.
//!
//! Invariant: whatever is found here is a warning.

mod aids;
mod amounts;
mod check;
mod fit;
mod guess;
mod known;
mod numbered;
mod numerals;
mod offer;
mod sentence;
mod stance;

pub(crate) use aids::Unaided;
pub use aids::{Aids, Case, Closeness, MOST_SENTENCES, Offered, Pick, Touch};
pub(crate) use check::{Compared, compare};
pub(crate) use known::Known;
