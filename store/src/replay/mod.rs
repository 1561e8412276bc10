//! From a set of entries to the status of each record.
//!
//! Invariant: replay touches no file or clock, and its result does not depend on the order of the entries.

mod canon;
mod contest;
pub(crate) mod derived;
mod overview;
mod state;
mod steps;
mod topics;
pub(crate) mod trust;
mod warnings;

pub use canon::{Canon, Topic};
pub use overview::{Brief, Overview, Top};
pub(crate) use state::{Day, NodeIx};
pub(crate) use steps::replay;
